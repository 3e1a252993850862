"""Follow the sketch's objects: give each a `Node`, and note in it how the object changes."""

from array import array
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Callable, Container, Iterable, Mapping
from itertools import accumulate, chain, compress, count, islice
from operator import is_, is_not, ne
from typing import Any

from maze_generator.processing.inspector.recording import objects
from maze_generator.processing.inspector.recording.nodes import NEVER, Node, Ref
from maze_generator.processing.inspector.recording.objects import Label, Sort, is_plain

MOST_ITEMS = 100_000  # in one collection
MOST_BYTES = 130_000_000
SCOPE = Sort("", "object")  # of the variables of a module or of a call
TOO_MANY = Label(f"> {MOST_ITEMS}")  # stands for all the items of a larger one
AT_THE_END = object()  # as a hint: only the last items can have changed
AS_A_HEAP = object()  # as a hint: `heapq` has worked on it

_NODE_BYTES, _LIVE_BYTES = 350, 450
_SHORT = 32  # items: reading them all takes no longer than following a hint
_BY_VALUE = "maze", "array", "vector"


class Followed:
    """An object of the sketch, and the very keys and values that it held when it was last read."""

    __slots__ = "keys", "node", "source", "values"

    def __init__(self, node: Node, source: Any) -> None:
        self.node, self.source = node, source
        self.keys: list[Any] = []
        self.values: list[Any] = []


class Heap:
    """Changes are dated `step`. `own_modules` names the modules whose classes are looked into."""

    def __init__(self, own_modules: Callable[[], Container[str]]) -> None:
        self.nodes: dict[Ref, Node] = {}
        self.step = 0
        self.size = 0  # roughly, in bytes
        self.work = 0  # items compared so far
        self.moved: Ref | None = None  # the last container or object that has changed
        self.has_finalizers = False  # an object that we hold does something when it is freed
        self.followed: dict[int, Followed] = {}  # by the object's id
        self.filled_by_reading: list[Any] = []  # each `defaultdict`
        self._own_modules = own_modules
        self._sorts: dict[type, Sort] = {}
        self._saw_finalizer = False
        self._unread: list[Followed] = []
        self._change_steps, self._change_refs = array("q"), list[Ref]()
        self._index_afresh()

    # Reading.

    def keep(self, value: object) -> Any:
        """What a recording keeps of a value. All that the value reaches is followed from now on."""
        kept = self._kept(value)
        self._read_new()
        return kept

    def follow_scope(self, variables: Mapping[str, Any], *, lasts: bool) -> Followed:
        """Follow a module's variables or, unless it `lasts`, a call's, which no sweep reads."""
        scope = Followed(node := Node(SCOPE), variables)
        self.nodes[node.ref] = node
        self.size += _NODE_BYTES
        if lasts:
            self.followed[id(variables)] = scope
            self._read_one_by_one.append(scope)
        self.read(scope)
        return scope

    def check(self, value: object, hint: Any = None) -> None:
        """Note how an object has changed, if it is followed.

        `hint` may tell where to look: AT_THE_END, or in a 1-tuple an index or a new member.
        """
        if each := self.followed.get(id(value)):
            if hint is AS_A_HEAP:
                each.node.is_heap, hint = True, None
            if hint is None or len(each.values) < _SHORT or not self._read_at(each, hint):
                self._read(each)
            self._read_new()

    def read(self, each: Followed) -> None:
        self._read(each)
        if self._unread:
            self._read_new()

    def sweep(self) -> None:
        """Check every object. Simple ones are compared all at once, with no loop in Python."""
        views, copies, owners = self._views, self._copies, self._owners
        resized = compress(owners, map(ne, map(len, views), map(len, copies)))
        for each in [*self._read_one_by_one, *resized]:
            self._read(each)
        differences = map(is_not, chain.from_iterable(views), chain.from_iterable(copies))
        if places := list(compress(count(), differences)):
            ends = list(accumulate(map(len, copies)))
            for index in dict.fromkeys(bisect_right(ends, place) for place in places):
                self._read(owners[index])
        self.work += 20 * len(views) + 200 * len(self._read_one_by_one)
        self._read_new()

    def changed_between(self, first: int, last: int) -> list[Ref]:
        """What has changed after one step, and up to another. Variables are left out."""
        steps = self._change_steps
        return self._change_refs[bisect_right(steps, first) : bisect_right(steps, last)]

    def _kept(self, value: Any) -> Any:
        if each := self.followed.get(id(value)):
            return each.node.ref
        kind = type(value)
        if is_plain(value):
            self.size += 50 + len(value) if kind is str else 120 if kind is tuple else 16
            return value
        if not (sort := self._sorts.get(kind)):
            sort = self._sorts[kind] = objects.sort_of(kind, self._own_modules())
        if not sort.shape or (sort.shape == "array" and not value.shape):
            self.size += 100 + (objects.LONGEST_TEXT if kind is str else 0)
            self._saw_finalizer |= sort.has_finalizer
            return objects.stand_in(value)
        if kind is dict and "__build_class__" in value:  # the built-in names
            return objects.CODE
        if sort.base is tuple and is_plain(unnamed := tuple(islice(tuple.__iter__(value), 9))):
            return unnamed
        if self.size > MOST_BYTES or (sort.shape == "array" and value.size > MOST_ITEMS):
            return Label(sort.name)
        each = self.followed[id(value)] = Followed(node := Node(sort), value)
        self.nodes[node.ref] = node
        self.size += _NODE_BYTES + _LIVE_BYTES
        self.has_finalizers |= sort.has_finalizer
        self._unread.append(each)
        return node.ref

    def _read_new(self) -> None:
        while self._unread:
            self._read(each := self._unread.pop())
            self._index(each)

    def _read(self, each: Followed) -> None:
        node, source = each.node, each.source
        sort = node.sort
        if sort is SCOPE:
            self._note_pairs(each, list(source), list(source.values()))
        elif sort.shape == "object":
            found = objects.own_fields(source) if sort.is_simple else objects.fields(source)
            self._note_pairs(each, list(found), list(found.values()))
        elif sort.shape in _BY_VALUE:
            if (now := list(objects.by_value(source, sort.shape))) != node.latest:
                self.size += sum(len(item) for item in now if type(item) is bytes)
                self._change(node, 0, len(node.latest), now)
        elif (length := sort.base.__len__(source)) > MOST_ITEMS:
            if node.latest[:1] != [TOO_MANY]:
                each.keys[:] = each.values[:] = [TOO_MANY]
                self._change(node, 0, len(node.latest), [TOO_MANY] * (1 + (sort.base is dict)))
                self._index_afresh()
        elif sort.base is dict:
            self.work += 2 * length
            self._note_pairs(each, list(dict.keys(source)), list(dict.values(source)))
        else:
            self.work += length * (20 if sort.shape == "set" else 1)
            self._note_items(each, list(sort.base.__iter__(source)))

    def _note_items(self, each: Followed, values: list[Any]) -> None:
        node, old = each.node, each.values
        if node.times and len(values) == len(old) and all(map(is_, values, old)):
            return
        if node.sort.shape == "set":  # its members stay in the order in which they came
            members = dict.fromkeys(map(self._kept, values))
            kept = list(dict.fromkeys(filter(members.__contains__, node.latest)) | members)
            start, left, came = _difference(node.latest, kept)
            if start < max(left, came) or not node.times:
                self._change(node, start, left, kept[start:came])
        else:
            start, left, came = _difference(old, values)
            self._change(node, start, left, list(map(self._kept, values[start:came])))
        old[:] = values

    def _note_pairs(self, each: Followed, keys: list[Any], values: list[Any]) -> None:
        node, old = each.node, each.values
        has_same_keys = len(keys) == len(each.keys) and all(map(is_, keys, each.keys))
        if has_same_keys and node.times:
            for index in list(compress(count(), map(is_not, values, old))):
                self._replace_value(node, 2 * index + 1, values[index], old[index])
        else:
            pairs = zip(_difference(each.keys, keys), _difference(old, values), strict=True)
            starts, lefts, cames = pairs
            start, left, came = min(starts), max(lefts), max(cames)
            new = chain.from_iterable(zip(keys[start:came], values[start:came], strict=False))
            self._change(node, 2 * start, 2 * left, list(map(self._kept, new)))
            each.keys[:] = keys
        old[:] = values

    def _replace_value(self, node: Node, place: int, value: Any, old: Any) -> None:
        was, kept = node.latest[place], self._kept(value)
        if type(kept) is type(was) and type(kept) is not tuple and kept == was:
            return
        is_edit = type(value) is type(old) is list and type(was) is type(kept) is Ref
        if is_edit and not self.nodes[kept].times:
            start, left, came = _difference(old, value)
            if left + came == 2 * start + 1:  # one item more, or one fewer
                self.nodes[kept].previous, self.moved = was, kept
        self._change(node, place, place + 1, (kept,))

    def _read_at(self, each: Followed, hint: Any) -> bool:
        """Read only what the hint points to. False if the hint does not fit."""
        node, source, old = each.node, each.source, each.values
        base, length = node.sort.base, len(old)
        if not base or (growth := base.__len__(source) - length) > 1:
            return False
        if base is dict and growth == 1:
            key, value = next(reversed(dict.items(source)))
            each.keys.append(key)
            old.append(value)
            self._change(node, 2 * length, 2 * length, (self._kept(key), self._kept(value)))
        elif base is set and growth in (0, 1) and hint is not AT_THE_END:
            if growth:
                old.append(hint[0])
                self._change(node, length, length, (self._kept(hint[0]),))
        elif node.sort.shape == "list" and hint is AT_THE_END:
            old[length + min(0, growth) :] = new = [base.__getitem__(source, -1)] * growth
            if growth:
                self._change(node, length + min(0, growth), length, list(map(self._kept, new)))
        elif node.sort.shape == "list" and not growth and type(hint[0]) is int:
            if (value := base.__getitem__(source, index := hint[0] % length)) is not old[index]:
                old[index] = value
                self._change(node, index, index + 1, (self._kept(value),))
        else:
            return False
        return True

    def _change(self, node: Node, start: int, stop: int, items: Any) -> None:
        if node.sort is not SCOPE and node.times:
            self._change_refs.append(node.ref)
            self._change_steps.append(self.step)
            self.moved = node.ref
        if self._saw_finalizer:  # such as a file's. A variable that holds one is read at each step
            self.has_finalizers |= node.sort is not SCOPE
            self._saw_finalizer = False
        self.size += node.change(self.step, start, stop, items)

    # The lists that a sweep compares: what each object holds now, and our copy of it.

    def _index_afresh(self) -> None:
        self._views: list[Any] = []
        self._copies: list[list[Any]] = []
        self._owners: list[Followed] = []
        self._read_one_by_one: list[Followed] = []
        self.filled_by_reading.clear()
        for each in self.followed.values():
            self._index(each)

    def _index(self, each: Followed) -> None:
        sort, source = each.node.sort, each.source
        if sort.name == "defaultdict":
            self.filled_by_reading.append(source)
        if not sort.is_simple or (each.values and each.values[0] is TOO_MANY):
            self._read_one_by_one.append(each)
        elif sort.base is dict:
            self._views += source.keys(), source.values()
            self._copies += each.keys, each.values
            self._owners += each, each
        elif sort.base is not tuple:
            self._views.append(source if sort.base else objects.own_fields(source).values())
            self._copies.append(each.values)
            self._owners.append(each)

    # Letting go.

    def release_all_but(self, roots: Iterable[Any]) -> None:
        """Let go of the objects that these kept values do not reach."""
        nodes, reached = self.nodes, [each for each in roots if type(each) is Ref]
        seen = set(reached)
        for ref in reached:
            for child in nodes[ref].latest:
                if type(child) is Ref and child not in seen:
                    seen.add(child)
                    reached.append(child)
        self.work += 40 * len(reached)
        unreached = [key for key, each in self.followed.items() if each.node.ref not in seen]
        dead = {each.node.ref: each for each in map(self.followed.pop, unreached)}
        self.size -= _LIVE_BYTES * len(dead)
        self._index_afresh()
        # Holders go before what they hold, so that freeing one object never frees a long chain.
        holders = Counter(each for ref in dead for each in nodes[ref].latest if type(each) is Ref)
        order = [ref for ref in dead if not holders[ref]]
        for ref in order:
            self.end(dead.pop(ref))
            for child in nodes[ref].latest:
                if type(child) is Ref:
                    holders[child] -= 1
                    if not holders[child] and child in dead:
                        order.append(child)
        for each in dead.values():  # those in a cycle
            self.end(each)

    def end(self, each: Followed) -> None:
        each.node.died, each.source = self.step, None
        each.keys, each.values = [], []

    def forget_before(self, step: int) -> None:
        self.nodes = {ref: node for ref, node in self.nodes.items() if node.died >= step}
        self.size = 0
        for node in self.nodes.values():
            node.forget_before(step)
            self.size += node.size + _NODE_BYTES + _LIVE_BYTES * (node.died == NEVER)
        old = bisect_left(self._change_steps, step)
        del self._change_steps[:old], self._change_refs[:old]


def _difference(old: list[Any], new: list[Any]) -> tuple[int, int, int]:
    """`start`, `left` and `came`, such that `new[start:came]` has replaced `old[start:left]`."""
    shortest = min(len(old), len(new))
    start = next(compress(count(), map(is_not, old, new)), shortest)
    if start == shortest:
        return start, len(old), len(new)
    same = next(compress(count(), map(is_not, reversed(old), reversed(new))), shortest)
    same = min(same, shortest - start)
    return start, len(old) - same, len(new) - same
