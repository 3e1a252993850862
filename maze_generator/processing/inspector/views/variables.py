"""The variables of the chosen call, then the global ones. A click opens a value."""

from collections.abc import Iterator
from itertools import islice
from typing import Any, NamedTuple

from maze_generator.messages import say
from maze_generator.processing.inspector.recording import containers
from maze_generator.processing.inspector.recording.moment import Moment
from maze_generator.processing.inspector.recording.nodes import Ref
from maze_generator.processing.inspector.recording.scene import Scene
from maze_generator.processing.inspector.recording.timeline import MODULE
from maze_generator.processing.inspector.views.widgets import (
    BLUE,
    DIM,
    INK,
    RIGHT,
    YELLOW,
    Box,
    Desk,
    arrow,
    write,
)

MOST_PARTS = 1000  # of an opened value
_ROW, _SIZE = 22, 17


class _Row(NamedTuple):
    path: tuple[str, ...]  # the scope, the variable, and the parts that lead to the value
    value: Any
    has_changed: bool = False
    is_first: bool = False  # of its scope


class Variables:
    def __init__(self) -> None:
        self.pinned: Ref | None = None  # the container that was last opened
        self._opened: set[tuple[str, ...]] = set()

    def show(self, desk: Desk, box: Box, scene: Scene, call: int, knobs: dict[str, Any]) -> None:
        """A knob is left out while it has the value that its own control shows."""
        pen = desk.pen
        for row, each in desk.rows("variables", box, list(self._rows(scene, call, knobs)), _ROW):
            indent, color = 14 * (len(each.path) - 1), YELLOW if each.has_changed else INK
            if each.is_first:
                width = write(pen, each.path[0], row.column(row.width - 150, 150), DIM, RIGHT, 14)
                row = row.column(0, row.width - width - 6)
            can_open = type(each.value) is Ref and scene.moment.shape(each.value) != "vector"
            if can_open:
                is_open = each.path in self._opened
                arrow(pen, row.x + indent - 8, row.middle, 4 * (not is_open), 4 * is_open, BLUE)
                name = "".join(each.path[1:])
                desk.on_click(f"open:{name}", row, self._toggle, scene.moment, each)
            row = row.column(indent, row.width - indent)
            width = 5 + write(pen, each.path[-1], row.column(0, row.width / 2), BLUE, size=_SIZE)
            text = f"= {scene.describer.brief(each.value)}"
            write(pen, text, row.column(width, row.width - width), color, size=_SIZE)

    def _rows(self, scene: Scene, call: int, knobs: dict[str, Any]) -> Iterator[_Row]:
        moment, timeline = scene.moment, scene.moment.timeline
        is_traced = bool(moment.calls) and moment.step > timeline.first
        before = Moment(timeline, moment.step - 1 if is_traced else moment.since)
        scopes = [(say("panel-globals"), moment.globals, before.globals)]
        if moment.calls and (own := moment.calls[call][0]).name != MODULE:
            local = moment.variables(own.scope), before.variables(own.scope)
            scopes.insert(0, (f"{own.name}()", *local))
        for title, now, was in scopes:
            shown = (
                x for x in now.items() if now is not moment.globals or knobs.get(x[0], ...) != x[1]
            )
            for number, (name, value) in enumerate(shown):
                is_edited = type(value) is Ref and any(
                    moment.node(part).changed_at(moment.step) > before.step
                    for part in (value, *containers.stores_of(moment, value))
                )
                has_changed = bool(was) and (is_edited or was.get(name, ...) != value)
                yield _Row((title, name), value, has_changed, number == 0)
                yield from self._parts(scene, (title, name), value)

    def _parts(self, scene: Scene, path: tuple[str, ...], value: Any) -> Iterator[_Row]:
        if path in self._opened:
            for name, part in islice(scene.describer.parts(value), MOST_PARTS):
                yield _Row((*path, name), part)
                yield from self._parts(scene, (*path, name), part)

    def _toggle(self, moment: Moment, row: _Row) -> None:
        self._opened ^= {row.path}
        self.pinned = row.value if row.path in self._opened else None
