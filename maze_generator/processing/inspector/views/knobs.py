"""The knobs: a slider or a chooser for each, and a value that can be typed."""

import math
from functools import partial
from typing import Any

from maze_generator.messages import say
from maze_generator.processing.errors import SketchError
from maze_generator.processing.inspector.controls import Controls
from maze_generator.processing.inspector.views.sliders import Slider
from maze_generator.processing.inspector.views.widgets import (
    BLUE,
    CENTER,
    INK,
    RAISED,
    RIGHT,
    WELL,
    YELLOW,
    Box,
    Desk,
    arrow,
    plate,
    write,
)
from maze_generator.processing.loading.limits import Choices, Range

_ROW = 29
_FRAME_RATES = Range(1, 240)
_ENTER, _BACKSPACE, _ESCAPE = "\n\r", "\b\x7f", "\x1b"
_LONGEST_TYPED = 20


class Knobs:
    def __init__(self, controls: Controls) -> None:
        self.mistake = ""  # why a typed value was refused
        self._controls = controls
        self._sliders: dict[str, Slider] = {}  # kept, so that a slider's ends stay as it moves
        self._unsettled: dict[str, object] = {}
        self._typed_in, self._typed = "", ""

    def show(self, desk: Desk, box: Box) -> None:
        rows, command = box.split_rows(box.height - 22, 0)
        for row, (name, (value, limits)) in desk.rows(
            "knobs", rows, [*self._controls.knobs.items()], _ROW
        ):
            label, control = row.split_columns(92, 2)
            write(desk.pen, name, label, size=17)
            if isinstance(value, bool) and not limits:
                limits = Choices((False, True))
            if isinstance(limits, Choices):
                self._show_chooser(desk, control, name, value, limits.values)
            else:
                self._show_number(desk, control, name, self._unsettled.get(name, value), limits)
        write(desk.pen, " ".join(self._controls.command), command, BLUE, size=15)

    def settle(self) -> None:
        """Give the sketch the value that a slider has reached."""
        unsettled, self._unsettled = self._unsettled, {}
        for name, value in unsettled.items():
            if value != self._controls.knobs.get(name, (value,))[0]:
                self._controls.turn(name, value)

    def stop_typing(self) -> None:
        self._controls.typing, self.mistake = None, ""

    def _show_chooser(self, desk: Desk, box: Box, name: str, value: Any, values: Any) -> None:
        plate(desk.pen, box.inset(0, 2), RAISED, 4)
        write(desk.pen, str(value), box.inset(22), INK, CENTER, 17)
        for side, way, half in zip(
            ("previous", "next"), (-1, 1), box.split_columns(36, 0), strict=True
        ):
            arrow(desk.pen, box.x + 12 if way < 0 else box.right - 12, box.middle, 4 * way, 0)
            other = values[(values.index(value) + way) % len(values)]
            desk.on_click(f"{side} {name}", half, self._controls.turn, name, other)

    def _show_number(self, desk: Desk, box: Box, name: str, value: Any, limits: Any) -> None:
        if name not in self._sliders:
            limits = limits or (_FRAME_RATES if name == "frameRate" else None)
            self._sliders[name] = Slider.within(limits, value) if limits else Slider.around(value)
        track, field = box.split_columns(box.width - 66, 2)
        desk.slider(
            f"slider {name}", track, self._sliders[name].place(value), partial(self._slide, name)
        )
        is_typed = bool(self._controls.typing) and name == self._typed_in
        plate(desk.pen, field.inset(0, 2), YELLOW if is_typed else RAISED, 4)
        plate(desk.pen, field.inset(2, 4), WELL, 3)
        text = f"{self._typed[-6:]}|" if is_typed else f"{value:.6g}"
        write(desk.pen, text, field.inset(5), INK, RIGHT, 17)
        desk.on_click(f"type {name}", field, self._begin_typing, name)

    def _slide(self, name: str, place: float) -> None:
        self._unsettled = {name: self._sliders[name].value(place)}

    def _begin_typing(self, name: str) -> None:
        self._typed_in, self._typed, self._controls.typing = name, "", self._type

    def _type(self, key: str) -> None:
        self.mistake = ""
        if key in _ESCAPE or (key in _ENTER and not self._typed.strip()):
            self.stop_typing()
        elif key in _ENTER:
            self._enter(self._typed_in, self._typed)
        elif key in _BACKSPACE:
            self._typed = self._typed[:-1]
        elif key.isprintable() and len(self._typed) < _LONGEST_TYPED:
            self._typed += key

    def _enter(self, name: str, text: str) -> None:
        old, limits = self._controls.knobs[name]
        try:
            number = float("".join(text.split()).replace(",", "."))
            if not math.isfinite(number) or (name == "frameRate" and number <= 0):
                raise ValueError
            value = int(number) if number.is_integer() and isinstance(old, int) else number
            if limits:
                limits.check(name, value)
        except ValueError:
            self.mistake = say("knob-needs-number", name=name, text=text, default=old)
        except SketchError as error:
            self.mistake = str(error)
        else:
            self.stop_typing()
            self._sliders.pop(name, None)
            self._controls.turn(name, value)
