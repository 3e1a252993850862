"""Draw a stack or a queue in the panel, and outline its cells on the canvas."""

from collections.abc import Sequence
from itertools import pairwise

from maze_generator.messages import say
from maze_generator.processing.api.constants import NAMES
from maze_generator.processing.inspector.observer import Stack
from maze_generator.processing.inspector.widgets import (
    BACKGROUND,
    CENTER,
    DIM,
    GREEN,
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

_ROW = 31
_CHART = 66
_SMALLEST_OUTLINE = 7  # in pixels of the screen: smaller cells get only the line that joins them


def show_stack(pen: Pen, box: Box, stack: Stack | None, depths: Sequence[int], behind: int) -> None:
    if not (stack and stack.is_readable):
        words = say("panel-unreadable", name=stack.name) if stack else say("panel-no-stack")
        for number, line in enumerate(wrapped(pen, words.split(" "), box.width, 19)):
            write(pen, line, box.row(26 * number, 30), DIM, size=19)
        return
    kind = "queue" if stack.is_queue else "stack"
    width = write(pen, str(stack.depth), box.row(0, 30), YELLOW, RIGHT, 30)
    title = box.row(0, 30).column(0, box.width - width - 8)
    write(pen, say(f"panel-{kind}", name=stack.name), title, DIM)
    if stack.came:
        newest = (stack.last_labels if stack.is_queue else stack.labels)[0]
        write(pen, _change(f"panel-{kind}-came", newest, stack.came), box.row(32, 26), GREEN)
    if stack.left:
        row = box.row(58 if stack.came else 32, 26)
        write(pen, _change(f"panel-{kind}-left", stack.left_label, stack.left), row, RED)
    elements = box.row(88, box.height - 88 - _CHART - 12)
    (_show_queue if stack.is_queue else _show_pile)(pen, elements, stack)
    _show_depths(pen, box.row(box.height - _CHART, _CHART), depths, behind)


def _change(key: str, label: str, count: int) -> str:
    return say(key, what=label if count == 1 else say("panel-elements", count=count))


def _show_pile(pen: Pen, box: Box, stack: Stack) -> None:
    """Draw a stack, bottom up. If it is too tall, its deepest elements are only counted."""
    pile, rows = box.column(0, box.width - 84), min(int(box.height // _ROW), len(stack.labels) + 1)
    shown = (
        stack.labels if stack.depth <= min(rows, len(stack.labels)) else stack.labels[: rows - 1]
    )
    hidden = stack.depth - len(shown)
    _walls(pen, pile, has_floor=True)
    top = box.height - 3 - _ROW * (len(shown) + bool(hidden))
    for number, label in enumerate(shown):
        color = GREEN if number < stack.came else YELLOW if number == 0 else RAISED
        _element(pen, pile.row(top + _ROW * number, _ROW), label, color)
    if hidden:
        row = pile.row(box.height - 3 - _ROW, _ROW)
        write(pen, say("panel-more", count=hidden), row, DIM, CENTER)
    if shown:
        _tag(pen, box.row(top, _ROW), pile.right, say("panel-top"))
    else:
        write(pen, say("panel-empty"), pile.row(box.height - 3 - _ROW, _ROW), DIM, CENTER)


def _show_queue(pen: Pen, box: Box, stack: Stack) -> None:
    """Draw a queue as a tube: elements come in at the top, and leave at the bottom."""
    tube, rows = box.column(0, box.width - 84), min(int(box.height // _ROW), 2 * len(stack.labels))
    backs = stack.depth // 2 if stack.depth <= rows else (rows - 1) // 2
    fronts = stack.depth - backs if stack.depth <= rows else rows - 1 - backs
    hidden = [None] * (stack.depth > rows)
    labels = [*stack.last_labels[:backs], *hidden, *stack.labels[:fronts][::-1]]
    _walls(pen, tube, has_floor=False)
    top = box.height - _ROW * len(labels)
    for number, label in enumerate(labels):
        row = tube.row(top + _ROW * number, _ROW)
        from_back = number if number < backs else stack.depth - len(labels) + number
        if label is None:
            write(pen, say("panel-more", count=stack.depth - backs - fronts), row, DIM, CENTER)
        else:
            is_front = number == len(labels) - 1
            _element(
                pen, row, label, GREEN if from_back < stack.came else YELLOW if is_front else RAISED
            )
    if not labels:
        write(pen, say("panel-empty"), tube.row(box.height - _ROW, _ROW), DIM, CENTER)
        return
    _tag(pen, box.row(box.height - _ROW, _ROW), tube.right, say("panel-front"))
    arrow(pen, tube.x + tube.width / 2, box.bottom + 4, 0, 5, DIM)
    if len(labels) > 1:
        _tag(pen, box.row(top, _ROW), tube.right, say("panel-back"))


def _walls(pen: Pen, box: Box, *, has_floor: bool) -> None:
    for wall in (box.column(0, 3), box.column(box.width - 3, 3)):
        plate(pen, wall, DIM, 0)
    if has_floor:
        plate(pen, box.row(box.height - 3, 3), DIM, 0)


def _element(pen: Pen, row: Box, label: str, color: int) -> None:
    plate(pen, row.inset(6, 2), color, 4)
    write(pen, label, row.inset(10), INK if color == RAISED else BACKGROUND, CENTER)


def _tag(pen: Pen, row: Box, left: float, text: str) -> None:
    arrow(pen, left + 8, row.middle, -4, 0, YELLOW)
    write(pen, text, Box(left + 15, row.y, row.right - left - 10, row.height), YELLOW, size=19)


def _show_depths(pen: Pen, box: Box, depths: Sequence[int], behind: int) -> None:
    plate(pen, box, WELL)
    plot, span = box.row(20, box.height - 20).inset(6, 5), max(len(depths) - 1, 100)
    stride = 1 + len(depths) // int(plot.width)
    most = max(depths, default=0)

    def place(at: int) -> tuple[float, float]:
        return plot.x + plot.width * at / span, plot.bottom - plot.height * depths[at] / max(
            most, 8
        )

    if depths:
        pen.fill(YELLOW, 110)
        pen.beginShape()
        pen.vertex(float(plot.x), float(plot.bottom))
        for at in (*range(0, len(depths), stride), len(depths) - 1):
            pen.vertex(*place(at))
        pen.vertex(place(len(depths) - 1)[0], float(plot.bottom))
        pen.endShape()
    if behind < len(depths):
        pen.fill(YELLOW)
        pen.circle(*place(len(depths) - 1 - behind), 8)
    write(pen, say("panel-depths", most=most), box.inset(6).row(2, 18), DIM, size=16)


def show_cells(pen: Pen, stack: Stack, zoom: float) -> None:
    """Outline the stack's cells on the canvas: `i` is the column and `j` the row."""
    side = stack.side * zoom
    if not side:
        return
    centres = [(number + 0.5) * side for number in stack.cells]
    points = list(zip(centres[::2], centres[1::2], strict=True))
    weight, inner = max(1.0, side / 20), 0.44 * side
    pen.noFill()
    pen.strokeWeight(weight)
    pen.strokeCap(NAMES["SQUARE"])  # round ends are several times slower to draw
    pen.stroke(YELLOW, 90 if stack.is_queue else 255)
    for start, end in pairwise(points):
        pen.line(*start, *end)
    pen.stroke(YELLOW)
    for x, y in points if side >= _SMALLEST_OUTLINE else ():
        pen.rect(x - inner / 2, y - inner / 2, inner, inner)
    inner = max(inner, 5.0)
    if stack.left_cell:
        i, j = stack.left_cell
        pen.stroke(RED)
        pen.rect((i + 0.5) * side - inner / 2, (j + 0.5) * side - inner / 2, inner, inner)
    if points:
        x, y = points[0 if stack.is_queue else -1]
        color = GREEN if stack.came and not stack.is_queue else YELLOW
        plate(pen, Box(x - inner / 2, y - inner / 2, inner, inner), color, 0)
