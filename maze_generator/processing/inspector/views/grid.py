"""The program's grid, with its legend and the buttons that tell rows from columns."""

from functools import partial

from maze_generator.messages import say
from maze_generator.processing.inspector.recording.marks import Mark
from maze_generator.processing.inspector.recording.scene import Scene, Scenes
from maze_generator.processing.inspector.views.board import (
    AXIS,
    BLOCK,
    COLORS,
    COST,
    VALUE,
    Board,
    draw_sample,
)
from maze_generator.processing.inspector.views.shaped_board import ShapedBoard
from maze_generator.processing.inspector.views.widgets import FADED, INK, Box, Desk, write


class GridView:
    def __init__(self) -> None:
        self._hidden: set[tuple[str, str]] = set()

    def show(self, desk: Desk, box: Box, scene: Scene, scenes: Scenes) -> None:
        assert scene.places
        grid = scene.places.grid
        counts = dict.fromkeys(COLORS, 0)
        marks = []
        for mark in scene.marks:
            colors = COLORS[mark.role]
            marks.append((mark, colors[counts[mark.role] % len(colors)]))
            counts[mark.role] += 1
        legend, body = box.split_rows(28, 2)
        self._show_legend(desk, self._show_order(desk, legend, scene, scenes), scene, marks)
        room = Box(body.x + AXIS + 6, body.y + AXIS, body.width - AXIS - 12, body.height - AXIS - 6)
        board = (ShapedBoard if grid.drawing else Board)(desk.pen, room, grid)
        shown = [each for each in marks if each[0][:2] not in self._hidden]
        board.draw(sorted(shown, key=lambda each: list(COLORS).index(each[0].role)), scene)

    def _show_order(self, desk: Desk, box: Box, scene: Scene, scenes: Scenes) -> Box:
        """Draw the buttons that say which number is the row. Returns the room that is left."""
        places = scene.places
        assert places
        grid, words = places.grid, [say("panel-column"), say("panel-row")]
        texts = {"swap": "({}, {})".format(*(words[::-1] if places.rows_first else words))}
        if grid.form == "rows":
            name = scene.moment.named[grid.ref].rpartition(".")[2][:12]
            texts["turn"] = name + "[{}][{}]".format(*(words if grid.is_turned else words[::-1]))
        desk.pen.textSize(16)
        for name, text in texts.items():
            box, button = box.split_columns(box.width - desk.pen.textWidth(text) - 22, 6)
            desk.button(name, button, text, partial(scenes.swap, whole_grid=name == "turn"))
        return box

    def _show_legend(
        self, desk: Desk, box: Box, scene: Scene, marks: list[tuple[Mark, int]]
    ) -> None:
        """A click on a name hides its marks, or shows them again."""
        assert scene.places
        pen, grid = desk.pen, scene.places.grid
        color = COST if grid.has_costs else VALUE
        own = [(Mark(repr(grid.block), "block"), BLOCK)] * (grid.block is not None)
        own += [(Mark(scene.moment.named[grid.ref], "value"), color)] * bool(
            grid.values and (grid.is_a_maze or grid.has_costs)
        )
        entries = list({each[0][:2]: each for each in (*own, *marks)}.values())
        names = [mark.name.rpartition(".")[2] for mark, _ in entries]
        pen.textSize(16)
        needed = sum(pen.textWidth(name) + 34 for name in names)
        scale = max(0.6, min(1, box.width / (needed or 1)))
        for (mark, color), name in zip(entries, names, strict=True):
            if box.width < 40:
                return
            side = 22 * scale
            draw_sample(pen, Box(box.x, box.middle - side / 2, side, side), mark.role, color)
            ink = FADED if mark[:2] in self._hidden else INK
            label = box.column(side + 3, box.width - side - 3)
            width = side + 12 * scale + write(pen, name, label, ink, size=16 * scale)
            desk.on_click(f"hide {name}", box.column(0, width), self._toggle, mark)
            box = box.column(width, box.width - width)

    def _toggle(self, mark: Mark) -> None:
        self._hidden ^= {mark[:2]}
