"""The sketch's values at one step of a recording."""

from collections.abc import Sequence
from functools import cached_property
from itertools import islice
from typing import Any

from maze_generator.processing.inspector.recording.nodes import Node, Ref
from maze_generator.processing.inspector.recording.objects import CODE
from maze_generator.processing.inspector.recording.timeline import MODULE, Call, Timeline

_MOST_NAMED = 300
_DEEPEST_NAME = 3  # as in `search.board.cases`
_FEW = 8  # items: each has a name of its own, as in `towers[0]`


class Moment:
    """A value is plain, a `Label`, or a `Ref` that these methods look into."""

    def __init__(self, timeline: Timeline, step: int) -> None:
        self.timeline, self.step = timeline, step
        self._nodes = timeline.heap.nodes

    def node(self, ref: Ref) -> Node:
        return self._nodes[ref]

    def shape(self, value: Any) -> str:
        """As in `Sort.shape`. Empty for a value that holds no other."""
        if type(value) is Ref:
            return self._nodes[value].sort.shape
        return "tuple" if type(value) is tuple else ""

    def items(self, value: Any) -> Sequence[Any]:
        return self._nodes[value].at(self.step) if type(value) is Ref else value

    def fields(self, ref: Ref) -> dict[Any, Any]:
        """The items of a dictionary, the attributes of an object, or the variables of a scope."""
        items = self._nodes[ref].at(self.step)
        return dict(zip(items[::2], items[1::2], strict=False))

    def variables(self, scope: Ref) -> dict[str, Any]:
        """Without the functions, the classes and the modules."""
        if self._nodes[scope].times[0] > self.step:
            return {}
        found = self.fields(scope).items()
        return {name: x for name, x in found if x is not CODE and str(name)[:2] != "__"}

    @cached_property
    def globals(self) -> dict[str, Any]:
        """Those of the sketch, then of its tabs. Constants come last."""
        found: dict[str, Any] = {}
        for scope in self.timeline.modules.values():
            found |= {name: x for name, x in self.variables(scope).items() if name not in found}
        return dict(sorted(found.items(), key=lambda item: item[0].isupper()))

    @cached_property
    def calls(self) -> list[tuple[Call, int]]:
        """The calls in progress, innermost first, each with its line."""
        return list(self.timeline.calls_at(self.step))

    @cached_property
    def since(self) -> int:
        """What has changed after this step is news: it is the last move's, or the last hook's."""
        timeline = self.timeline
        start = timeline.run_at(self.step).start
        if timeline.call_at(self.step):
            start = max(start, next(timeline.moves_from(self.step + 1, -1), (0,))[0])
        return max(start - 1, timeline.first)

    @cached_property
    def named(self) -> dict[Ref, str]:
        """The objects that the variables hold, and their attributes, by their outermost names.

        Once a hook is over, the variables of its main calls are still among them.
        """
        innermost = {call.name: call for call, _ in self.calls[::-1]}  # of a recursion
        calls = list(innermost.values()) or self.timeline.run_at(self.step).main_calls
        scopes = (self.variables(call.scope) for call in calls if call.name != MODULE)
        level = [each for scope in (self.globals, *scopes) for each in scope.items()]
        found: dict[Ref, str] = {}
        for _ in range(_DEEPEST_NAME):
            level, parents = [], level
            for name, value in parents:
                if type(value) is Ref and value not in found and len(found) < _MOST_NAMED:
                    found[value] = name
                    level += self._parts(name, value)
        return found

    def _parts(self, name: str, ref: Ref) -> list[tuple[str, Any]]:
        shape, parts = self.shape(ref), list[tuple[str, Any]]()
        if shape == "object":
            return [(f"{name}.{key}", x) for key, x in islice(self.fields(ref).items(), 50)]
        if len(self.node(ref).latest) <= _FEW and shape in ("list", "tuple", "dict"):
            pairs = self.fields(ref).items() if shape == "dict" else enumerate(self.items(ref))
            parts = [(f"{name}[{key!r}]", x) for key, x in pairs if type(key) in (int, str)]
        return parts
