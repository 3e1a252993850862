"""The panel: where each view goes, and what the mouse does. It draws with Processing's calls."""

from typing import NamedTuple

from maze_generator.messages import say
from maze_generator.processing.inspector.controls import Controls
from maze_generator.processing.inspector.layout import Size
from maze_generator.processing.inspector.playback import Playback
from maze_generator.processing.inspector.recording.pictures import Picture
from maze_generator.processing.inspector.recording.scene import Scene
from maze_generator.processing.inspector.views import buttons, piles
from maze_generator.processing.inspector.views.code import Code
from maze_generator.processing.inspector.views.grid import GridView
from maze_generator.processing.inspector.views.knobs import Knobs
from maze_generator.processing.inspector.views.variables import Variables
from maze_generator.processing.inspector.views.widgets import (
    BACKGROUND,
    CENTER,
    DIM,
    INK,
    RED,
    ROW,
    WELL,
    YELLOW,
    Box,
    Desk,
    Pen,
    plate,
    wrapped,
    write,
)

# The panel is laid out at about this size, then scaled. An upright one has a single column.
_WIDE, _NARROW = (1366, 728), (540, 1200)
_LEAST_SCALE = 0.75
_SIDE = 540  # the least width of the column that has the buttons and the code
_STRIP = 112  # the height of the knobs, the output and the small picture
_CALLS = 190


class Inset(NamedTuple):
    """The sketch's picture, which the host draws. While it is large, the mouse is the sketch's."""

    picture: Picture
    box: Box
    is_large: bool


class Panel:
    """A host calls `draw`, then `mouse` for each event, and `settle` once the mouse has rested."""

    def __init__(self, controls: Controls) -> None:
        self._controls = controls
        self.desk, self.scale = Desk(), 1.0
        self._code, self._grid, self._variables = Code(), GridView(), Variables()
        self._knobs = Knobs(controls)
        self.settle = self._knobs.settle
        self._wants_canvas: bool | None = None  # rather than the grid, once the user has chosen
        self._chosen_call = 0, -1  # counted from the innermost, and the step that it holds for
        self._dragged: str | None = None

    def mouse(self, hook: str, x: float, y: float, wheel: int = 0) -> None:
        """Handle a mouse event. The position is in the pixels of the size that was drawn."""
        desk, x, y = self.desk, x / self.scale, y / self.scale
        under = [name for name, box in desk.targets.items() if box.has(x, y)]
        if hook == "mouse_wheel":
            for name in desk.scrolled.keys() & under:
                desk.scroll(name, 2 * wheel)
        elif hook == "mouse_pressed":
            self._knobs.stop_typing()
            self._dragged = under[-1] if under else None
            if self._dragged in desk.clicks:
                desk.clicks[self._dragged]()
        if self._dragged in desk.drags and hook in ("mouse_pressed", "mouse_dragged"):
            track = desk.targets[self._dragged].inset(10)
            desk.drags[self._dragged](max(0.0, min(1.0, (x - track.x) / track.width)))
        if hook == "mouse_released":
            self._dragged = None
            self.settle()

    def draw(self, pen: Pen, size: Size, playback: Playback) -> Inset | None:
        """Draw the step that is shown. The recording must have one."""
        width, height = size
        is_narrow = height > width
        fit = min(width / _WIDE[0], height / _WIDE[1])
        self.scale = max(fit, min(_LEAST_SCALE, 1.25 * fit))
        if is_narrow:
            self.scale = min(width / _NARROW[0], max(_LEAST_SCALE, height / _NARROW[1]))
        self.desk.begin(pen)
        plate(pen, Box(0, 0, width, height), BACKGROUND, 0)
        pen.scale(self.scale)
        box = Box(0, 0, width / self.scale, height / self.scale).inset(10, 8)
        if is_narrow:
            main, side = box.split_rows(0.42 * box.height)
        else:
            main, side = box.split_columns(box.width - max(_SIDE, 0.4 * box.width) - 12, 12)
        with playback.timeline.lock:
            inset = self._draw_views(main, side, playback, playback.scenes.at(playback.step))
        return inset and inset._replace(box=inset.box.scaled(self.scale))

    def _draw_views(self, main: Box, side: Box, playback: Playback, scene: Scene) -> Inset | None:
        desk, controls, moment = self.desk, self._controls, scene.moment
        call = self._chosen_call[0] if self._chosen_call[1] == moment.step else 0
        has_failed = bool(controls.failure) and not playback.is_behind
        top, side = side.split_rows(buttons.HEIGHT, 6)
        buttons.show_buttons(desk, top, controls, playback)

        main = self._show_notice(main, playback)
        main, strip = main.split_rows(main.height - _STRIP - 8)
        has_picture = bool(scene.places) or controls.draws
        code, side = side.split_rows((0.4 if has_picture else 0.62) * side.height)
        self._code.show(desk, code, playback, moment, call, has_failed)
        cards, variables = side.split_rows(0.62 * side.height) if has_picture else (main, side)
        if has_picture and bool(moment.calls) + sum(x.is_lively for x in scene.cards) <= 1:
            cards, variables = side.split_columns(_CALLS + 20)  # a pile alone gets all the height
        with desk.enlarged(cards, 1.0 if has_picture else max(1.0, cards.width / 580)) as box:
            self._show_piles(box, scene, call)
        knobs = {name: value for name, (value, _) in controls.knobs.items()}
        self._variables.show(desk, variables, scene, call, knobs)

        inset = None
        if scene.places and controls.draws:
            strip, corner = strip.split_columns(strip.width - 1.45 * _STRIP)
            inset = self._show_grid_and_canvas(main, corner, playback, scene)
        elif scene.places:
            self._grid.show(desk, main, scene, playback.scenes)
        elif controls.draws:
            inset = self._show_canvas(main, playback, is_large=True)
        if knobs:
            left, strip = strip.split_columns(min(330, 0.62 * strip.width))
            self._knobs.show(desk, left)
        self._show_output(strip, scene)
        return inset

    def _show_piles(self, box: Box, scene: Scene, call: int) -> None:
        """Between two hooks there is no call, and the containers have all the room."""
        width = max(_CALLS, 0.3 * box.width) if scene.moment.calls else 0
        cards = piles.chosen_cards(scene.cards, box.width - width, self._variables.pinned)
        if width or not cards:
            calls, box = box.split_columns(width if cards else box.width)
            piles.show_calls(self.desk, calls, scene, call, lambda at: self._choose(at, scene))
        for card, column in zip(cards, box.columns(len(cards), 8), strict=True):
            piles.show_card(self.desk, column, scene, card)

    def _choose(self, call: int, scene: Scene) -> None:
        self._chosen_call = call, scene.moment.step
        self.desk.scrolled["variables"] = 0

    def _show_grid_and_canvas(
        self, main: Box, corner: Box, playback: Playback, scene: Scene
    ) -> Inset | None:
        """One is large, and a click in the corner swaps them."""
        assert scene.places
        is_telling = scene.places.grid.is_a_maze or any(x.role != "here" for x in scene.marks)
        wants_canvas = not is_telling if self._wants_canvas is None else self._wants_canvas
        self.desk.on_click("view", corner, setattr, self, "_wants_canvas", not wants_canvas)
        if wants_canvas:
            self.desk.button("view", corner, say("panel-grid"), self.desk.clicks["view"])
        else:
            self._grid.show(self.desk, main, scene, playback.scenes)
        return self._show_canvas(main if wants_canvas else corner, playback, is_large=wants_canvas)

    def _show_canvas(self, box: Box, playback: Playback, *, is_large: bool) -> Inset | None:
        plate(self.desk.pen, box, WELL)
        if picture := playback.picture:
            return Inset(picture, box.fitted(picture.width, picture.height), is_large)
        write(self.desk.pen, say("panel-no-picture"), box, DIM, CENTER, 16)
        return None

    def _show_output(self, box: Box, scene: Scene) -> None:
        pen, moment = self.desk.pen, scene.moment
        plate(pen, box, WELL)
        lines = moment.timeline.printed(moment.step, int(box.height // 21))
        for number, line in enumerate(lines or [say("panel-no-output")]):
            row = box.inset(8).row(4 + 21 * number, 21)
            write(pen, line.expandtabs(4)[:300], row, INK if lines else DIM, size=17)

    def _show_notice(self, box: Box, playback: Playback) -> Box:
        """Draw any error, or say that the recording was cut. Returns the room that is left."""
        pen, run = self.desk.pen, playback.timeline.run_at(playback.step)
        error = self._knobs.mistake or self._controls.failure
        cut = "" if run.cut_at is None else say("panel-cut", steps=run.cut_at + 1 - run.start)
        lines = [
            (line, color)
            for text, color in ((error, RED), (cut, YELLOW))
            for paragraph in text[:3000].splitlines()
            for line in wrapped(pen, paragraph.split(" "), box.width - 50, 18)
        ]
        if not lines:
            return box
        notice, box = box.split_rows(min(ROW * len(lines), box.height // 3 // ROW * ROW) + 10)
        plate(pen, notice, WELL)
        plate(pen, notice.column(0, 4), lines[0][1], 0)
        for row, (line, color) in self.desk.rows("notice", notice.inset(12, 4), lines):
            write(pen, line, row, color)
        return box
