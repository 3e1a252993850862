"""Read the elements of a container, whether Python's or a student's own `Pile` or `File`.

A student's is read from how it is built: one list, an array with an index, linked cells, or two
stacks. None of its methods is called. `habits` tells which end is the top.
"""

import re
from collections.abc import Callable, Sequence
from typing import Any

from maze_generator.processing.inspector.recording.heap import TOO_MANY, Heap
from maze_generator.processing.inspector.recording.moment import Moment
from maze_generator.processing.inspector.recording.nodes import Ref
from maze_generator.processing.inspector.recording.objects import Sort
from maze_generator.processing.loading.hooks import plain_name

# What students call the methods, as `plain_name` spells them. The checker looks for the same.
PUSH_NAMES = {"empiler", "empile", "push"}
POP_NAMES = {"depiler", "depile", "desempiler", "pop"}
PEEK_NAMES = {"sommet", "top", "peek"}
EMPTY_NAMES = {"vide", "estvide", "pilevide", "estpilevide", "empty", "isempty"}
_DEQUEUE_NAMES = {"defiler", "defile", "dequeue", "popleft"}

_HEAD = re.compile("tete|debut|premier|head|front|first|start")
_TAIL = re.compile("queue|fin|dernier|tail|rear|last|end")
_WAY_OUT = re.compile("sort|out|avant|front")


def kind_by_name(sort: Sort) -> str:
    """ "stack", "queue" or "heap", if a class or its methods are named so. Else ""."""
    words = re.sub("([a-z])([A-Z])", r"\1_\2", sort.name).lower().split("_")
    if {"tas", "heap", "priority", "priorite"} & set(words):
        return "heap"
    if {"pile", "stack", "lifo"} & set(words):
        return "stack"
    if words[-1] in ("file", "queue") or sort.methods & _DEQUEUE_NAMES:
        return "queue"
    return "stack" if sort.methods & POP_NAMES else ""


def elements_of(moment: Moment, value: Any) -> Sequence[Any] | None:
    """The elements as they are stored, or a dictionary's keys. None if it is no container."""
    shape = moment.shape(value) if type(value) is Ref else ""
    if shape in ("list", "set", "dict"):
        items = moment.items(value)
        return None if items and items[0] is TOO_MANY else items[:: 2 if shape == "dict" else 1]
    if shape != "object" or not (kind := kind_by_name(moment.node(value).sort)):
        return None
    fields = moment.fields(value)
    inner = {name: x for name, x in fields.items() if _is_store(moment, x, value)}
    if len(inner) == 2 and kind == "queue":
        return _of_two_stacks(moment, inner)
    if len(inner) == 1:
        return _of_one_store(moment, value, *inner.values())
    chains = [_chain(moment, each) for each in fields.values()]
    chain = max(chains, key=len, default=[])
    return None if inner else chain if kind == "queue" else chain[::-1]


def watch(container: object) -> Callable[[], bool]:
    """For the checker: a test of whether a live container has changed since the last test."""
    heap = Heap(lambda: {kind.__module__ for kind in type(container).__mro__[:-1]})
    heap.keep(container)

    def has_changed() -> bool:
        heap.moved = None
        heap.sweep()
        return heap.moved is not None

    return has_changed


def stores_of(moment: Moment, ref: Ref) -> list[Ref]:
    """The objects that a student's container is made of, at this moment."""
    if moment.shape(ref) != "object":
        return []
    inner = [each for each in moment.fields(ref).values() if type(each) is Ref]
    deeper = (stores_of(moment, x) for x in inner if _is_store(moment, x, ref))
    return [*inner, *(each for stores in deeper for each in stores)]


def is_two_stacks(moment: Moment, ref: Ref) -> bool:
    fields = moment.fields(ref).values() if moment.shape(ref) == "object" else ()
    return sum(_is_store(moment, each, ref) for each in fields) == 2


def _is_store(moment: Moment, value: Any, owner: Ref) -> bool:
    if moment.shape(value) != "object":
        return moment.shape(value) in ("list", "dict")
    kinds = [kind_by_name(moment.node(each).sort) for each in (value, owner)]
    return kinds == ["stack", "queue"]


def _of_one_store(moment: Moment, owner: Ref, store: Ref) -> Sequence[Any] | None:
    if moment.shape(store) != "list":
        is_dict = moment.shape(store) == "dict"
        return moment.items(store)[1::2] if is_dict else elements_of(moment, store)
    node, items = moment.node(store), elements_of(moment, store)
    numbers = {name: x for name, x in moment.fields(owner).items() if type(x) is int}
    if (
        not items
        or node.is_resized
        or node.previous
        or not numbers
        or "unfinished_tasks" in numbers
    ):
        return items
    # An array of fixed size. A number that equals its size at both ends of time is its capacity.
    times = moment.node(owner).times
    ends = [Moment(moment.timeline, step).fields(owner) for step in (times[:10][-1], times[-1])]
    indices = {n: x for n, x in numbers.items() if any(e.get(n) != len(items) for e in ends)}
    if len(indices) < 2:
        index = next(iter(indices.values()), len(items))
        return items[: max(0, index + moment.node(owner).sort.starts_at_minus_one)]
    heads = [indices.pop(name) for name in list(indices) if _HEAD.search(plain_name(name))]
    tails = [indices.pop(name) for name in list(indices) if _TAIL.search(plain_name(name))]
    if len(heads) != 1 or len(indices) > 1:
        return None
    count = next(iter(indices.values())) if indices else (tails[0] - heads[0]) % len(items)
    return [items[(heads[0] + each) % len(items)] for each in range(min(count, len(items)))]


def _of_two_stacks(moment: Moment, stacks: dict[str, Any]) -> list[Any]:
    """A queue whose elements enter one stack, and leave from the other."""
    way_in, way_out = sorted(stacks, key=lambda name: bool(_WAY_OUT.search(plain_name(name))))
    entered, leaving = (elements_of(moment, stacks[name]) or () for name in (way_in, way_out))
    return [*leaving[::-1], *entered]


def _chain(moment: Moment, link: Any) -> list[Any]:
    """The values of linked cells, or of nested pairs, from this one on."""
    values, seen = [], set()
    while moment.shape(link) == "tuple" and len(pair := moment.items(link)) == 2:
        values.append(pair[0])
        link = pair[1]
    while moment.shape(link) == "object":
        seen.add(link)
        sort, parts = moment.node(link).sort, moment.items(link)[1::2]
        links = [x for x in parts if type(x) is Ref and moment.node(x).sort is sort]
        if not (held := [x for x in parts if x is not None and x not in links]):
            break  # a cell that is still being made, or that only marks the end
        values.append(held[0])
        link = next((each for each in links if each not in seen), None)
    return values
