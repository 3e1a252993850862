"""The panel: its buttons, its knobs and the sketch's variables, drawn with Processing's calls."""

from collections.abc import Callable, Sequence
from functools import partial
from math import pi
from typing import Any, TypeVar

from maze_generator.messages import say
from maze_generator.processing.inspector.controls import Controls
from maze_generator.processing.inspector.describe import brief
from maze_generator.processing.inspector.history import Shown
from maze_generator.processing.inspector.layout import PANEL_WIDTH, Layout
from maze_generator.processing.inspector.observer import Variable
from maze_generator.processing.inspector.sliders import Slider
from maze_generator.processing.inspector.stack_view import show_cells, show_stack
from maze_generator.processing.inspector.widgets import (
    BACKGROUND,
    BLUE,
    CENTER,
    DIM,
    INK,
    RAISED,
    RED,
    RIGHT,
    WELL,
    YELLOW,
    Box,
    Pen,
    arrow,
    plate,
    wrapped,
    write,
)
from maze_generator.processing.loading.limits import Choices, Range

Row = TypeVar("Row")

_MARGIN = 12
_STACK_WIDTH = 262
_KNOB_ROW, _VARIABLE_ROW, _TITLE_ROW = 33, 28, 30
_FRAME_RATES = Range(1, 240)


class Panel:
    """A host calls `draw`, then `mouse` for each event, and `settle` once the mouse has rested."""

    def __init__(self, controls: Controls) -> None:
        self._controls = controls
        self.targets: dict[str, Box] = {}  # where each control was last drawn
        self._clicks: dict[str, Callable[[], None]] = {}
        self._sliders: dict[str, Slider] = {}  # kept, so that a slider's ends stay as it moves
        self._first_rows = {"knobs": 0, "variables": 0}
        self._dragged: str | None = None
        self._unsettled: dict[str, object] = {}
        self._left, self._scale = 0.0, 1.0

    # The mouse.

    def mouse(self, hook: str, x: float, y: float, wheel: int = 0) -> None:
        """Handle a mouse event. The position is in the window's coordinates."""
        x, y = (x - self._left) / self._scale, y / self._scale
        under = [name for name, box in self.targets.items() if box.has(x, y)]
        if hook == "mouse_wheel":
            for name in self._first_rows.keys() & under:
                self._scroll(name, wheel)
        elif hook == "mouse_pressed" and under:
            if under[-1] in self._clicks:
                self._clicks[under[-1]]()
            elif under[-1].startswith("slider "):
                self._dragged = under[-1]
        if self._dragged in self.targets and hook in ("mouse_pressed", "mouse_dragged"):
            track, name = self.targets[self._dragged].inset(10), self._dragged.split()[1]
            self._unsettled = {name: self._sliders[name].value((x - track.x) / track.width)}
        if hook == "mouse_released":
            self._dragged = None
            self.settle()

    def settle(self) -> None:
        """Give the sketch the value that a slider has reached."""
        for name, value in self._unsettled.items():
            if value != self._knobs()[name]:
                self._controls.turn(name, value)
        self._unsettled = {}

    def _scroll(self, name: str, rows: int) -> None:
        self._first_rows[name] += rows

    def _on_click(self, name: str, box: Box, action: Callable[..., None], *given: object) -> None:
        self.targets[name], self._clicks[name] = box, partial(action, *given)

    # Drawing.

    def draw(self, pen: Pen, layout: Layout, shown: Shown) -> None:
        """Outline the stack's cells on `shown.picture`, already drawn, and draw the panel."""
        (left, below), (width, height) = layout.canvas, layout.size
        if shown.notes.stack:
            show_cells(pen, shown.notes.stack, layout.zoom)
        plate(pen, Box(0, below, left, height - below), WELL, 0)
        self.draw_alone(pen, Box(left, 0, width - left, height), layout.panel_scale, shown)

    def draw_alone(self, pen: Pen, place: Box, scale: float, shown: Shown) -> None:
        """Draw only the panel, for a host that shows the picture elsewhere."""
        self._left, self._scale, self.targets = place.x, scale, {}
        plate(pen, place, BACKGROUND, 0)
        pen.translate(place.x, 0)
        pen.scale(scale)
        box = Box(0, 0, PANEL_WIDTH, place.height / scale).inset(_MARGIN, _MARGIN)
        self._show_buttons(pen, box.row(0, 44))
        self._show_state(pen, box.row(48, 30), shown)
        body = box.row(82, box.height - 82)
        stack = body.column(0, _STACK_WIDTH)
        show_stack(pen, stack, shown.notes.stack, shown.depths, shown.behind)
        side = body.column(_STACK_WIDTH + 20, body.width - _STACK_WIDTH - 20)
        used = self._show_knobs(pen, side)
        self._show_variables(pen, side.row(used, side.height - used), shown)

    def _show_buttons(self, pen: Pen, box: Box) -> None:
        engine = self._controls.engine
        for number, action in enumerate(("back", "pause", "step", "restart")):
            button = box.column(126 * number, 120)
            is_lit = action == "pause" and engine.is_paused
            face, color = ("play", BACKGROUND) if is_lit else (action, INK)
            plate(pen, button, YELLOW if is_lit else RAISED)
            _icon(pen, face, button.x + 20, button.middle, color)
            write(pen, say(f"button-{face}"), button.column(37, 82), color)
            self._on_click(action, button, self._controls.do, action)
        speed = box.column(504, box.width - 504)
        plate(pen, speed, RAISED)
        times = f"× {engine.speed:g}" if engine.speed >= 1 else f"÷ {1 / engine.speed:g}"
        write(pen, times, speed, INK if engine.speed == 1 else YELLOW, CENTER)
        for action, sign, left in (("slower", "–", 0), ("faster", "+", speed.width - 44)):
            write(pen, sign, speed.column(left, 44), INK, CENTER, 30)
            self._on_click(action, speed.column(left, 44), self._controls.do, action)

    def _show_state(self, pen: Pen, box: Box, shown: Shown) -> None:
        controls, engine = self._controls, self._controls.engine
        width = 14 + write(pen, say("panel-frame", frame=shown.frame), box)
        rest = box.column(width, box.width - width)
        if shown.behind:
            write(pen, say("panel-behind", frame=shown.frame + shown.behind), rest, YELLOW)
        elif controls.failure:
            write(pen, controls.failure, rest, RED, size=19)
        elif not engine.host.is_looping():
            write(pen, say("panel-no-loop"), rest, DIM)

    def _knobs(self) -> dict[str, Any]:
        """The knobs to show. If some have limits, names in capitals with none are left out."""
        engine = self._controls.engine
        knobs, limits = dict(engine.program.knobs), engine.program.limits
        names = dict.fromkeys([*limits, *knobs])
        own = {
            name: knobs[name] for name in names if name in limits or not (limits and name.isupper())
        }
        rate = engine.frame_rate
        return own | {"frameRate": knobs.get("frameRate", round(rate) if rate >= 1 else rate)}

    def _show_knobs(self, pen: Pen, box: Box) -> float:
        """Draw the knobs, and return the height that they take."""
        knobs = list((self._knobs() | self._unsettled).items())
        rows = min(len(knobs), int((box.height - 250) // _KNOB_ROW))
        area = box.row(0, _TITLE_ROW + rows * _KNOB_ROW)
        for number, (name, value) in enumerate(self._page(pen, "knobs", area, knobs, rows)):
            row = box.row(_TITLE_ROW + number * _KNOB_ROW, _KNOB_ROW)
            write(pen, name, row.column(0, 116))
            self._show_knob(pen, row.column(120, row.width - 120), name, value)
        lines = wrapped(pen, self._controls.command, box.width - 16, 18)
        well = box.row(area.height + 4, 8 + 22 * len(lines))
        plate(pen, well, WELL)
        for number, line in enumerate(lines):
            write(pen, line, well.inset(8).row(4 + 22 * number, 22), BLUE, size=18)
        return well.bottom - box.y + 6

    def _show_knob(self, pen: Pen, box: Box, name: str, value: Any) -> None:
        limits = self._controls.engine.program.limits.get(name)
        if isinstance(value, bool) and not limits:
            limits = Choices((False, True))
        if isinstance(limits, Choices):
            plate(pen, box.inset(0, 2), RAISED)
            write(pen, str(value), box.inset(26), INK, CENTER)
            values = limits.values
            for side, way, half in (
                ("previous", -1, box.column(0, 40)),
                ("next", 1, box.column(40, box.width - 40)),
            ):
                arrow(pen, box.x + 14 if way < 0 else box.right - 14, box.middle, 5 * way, 0)
                other = values[(values.index(value) + way) % len(values)]
                self._on_click(f"{side} {name}", half, self._controls.turn, name, other)
            return
        if name not in self._sliders:
            limits = limits or (_FRAME_RATES if name == "frameRate" else None)
            self._sliders[name] = Slider.within(limits, value) if limits else Slider.around(value)
        self.targets[f"slider {name}"] = slider = box.column(0, box.width - 58)
        track = slider.inset(10, slider.height / 2 - 3)
        plate(pen, track, RAISED, 3)
        pen.fill(BLUE)
        pen.circle(track.x + track.width * self._sliders[name].place(value), track.middle, 20)
        write(pen, brief(value), box.column(box.width - 58, 58), INK, RIGHT)

    def _show_variables(self, pen: Pen, box: Box, shown: Shown) -> None:
        rows = max(0, int((box.height - _TITLE_ROW) // _VARIABLE_ROW))
        variables: list[Variable] = self._page(pen, "variables", box, shown.notes.variables, rows)
        for number, (name, text, has_changed, can_be_chosen) in enumerate(variables):
            row = box.row(_TITLE_ROW + number * _VARIABLE_ROW, _VARIABLE_ROW)
            if has_changed:
                plate(pen, row.inset(-6, 1), RAISED, 4)
                plate(pen, row.inset(-6, 1).column(0, 3), YELLOW, 0)
            width = write(pen, name, row.column(0, 170), BLUE if can_be_chosen else DIM)
            value = row.column(width + 6, row.width - width - 6)
            write(pen, f"= {text}", value, YELLOW if has_changed else INK)
            if can_be_chosen:
                plate(pen, row.row(row.height - 4, 1).column(0, width), BLUE, 0)
                self._on_click(f"choose {name}", row, self._controls.choose, name)

    def _page(self, pen: Pen, name: str, box: Box, items: Sequence[Row], rows: int) -> list[Row]:
        """Draws a list's title, and its arrows if it is too long. Returns the items to show."""
        first = self._first_rows[name] = max(0, min(self._first_rows[name], len(items) - rows))
        self.targets[name], title = box, box.row(0, _TITLE_ROW)
        write(pen, say(f"panel-{name}"), title, DIM)
        if len(items) > rows:
            count = f"{first + 1}–{first + rows} / {len(items)}"
            write(pen, count, title.column(0, title.width - 90), DIM, RIGHT, 17)
            for side, way, left in (("up", -1, title.width - 82), ("down", 1, title.width - 38)):
                button = title.column(left, 38).inset(0, 2)
                plate(pen, button, RAISED)
                arrow(pen, button.x + 19, button.middle, 0, 5 * way)
                self._on_click(f"{side} {name}", button, self._scroll, name, way * rows)
        return list(items[first : first + rows])


def _icon(pen: Pen, face: str, x: float, y: float, color: int) -> None:
    if face == "restart":
        pen.noFill()
        pen.stroke(color)
        pen.strokeWeight(3)
        pen.arc(x, y + 1, 16, 16, 0.0, 1.5 * pi)
        arrow(pen, x + 3, y - 7, 4.5, 0, color)
        return
    way = -1 if face == "back" else 1
    if face != "pause":
        arrow(pen, x - 2 * way, y, 7 * way, 0, color)
    for offset in {"pause": (-5, 4), "play": ()}.get(face, (7 * way,)):
        plate(pen, Box(x + offset - 2, y - 8, 4, 16), color, 0)
