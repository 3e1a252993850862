"""Draw the calls as a pile, and beside it the stacks, queues, heaps, sets and dictionaries."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from maze_generator.messages import say
from maze_generator.processing.inspector.recording.cards import Card
from maze_generator.processing.inspector.recording.nodes import Ref
from maze_generator.processing.inspector.recording.scene import Scene
from maze_generator.processing.inspector.recording.timeline import MODULE, Call
from maze_generator.processing.inspector.views.widgets import (
    BACKGROUND,
    BLUE,
    CENTER,
    DIM,
    GREEN,
    INK,
    LEFT,
    RAISED,
    RED,
    RIGHT,
    WELL,
    YELLOW,
    Box,
    Desk,
    Pen,
    plate,
    squeeze,
    write,
)

_ROW, _SIZE = 25, 17
_NARROWEST = 112  # of a container
_MOST_CARDS = 3
_NEXT_OUT = {"stack": "panel-top", "queue": "panel-front", "heap": "panel-smallest"}

Entry = tuple[str, int]  # a text, and the colour behind it


def chosen_cards(cards: list[Card], width: float, pinned: Ref | None) -> list[Card]:
    """Those that fit, of those that changed last. They keep their order, so as not to jump."""
    lively = [each for each in cards if each.is_lively or each.ref is pinned]
    count = max(1, min(_MOST_CARDS, int(width // _NARROWEST)))

    def rank(card: Card) -> tuple[bool, bool, bool, int]:
        return card.ref is pinned, card.is_news, card.habit.kind in _NEXT_OUT, card.changed_at

    best = {each.ref for each in sorted(lively, key=rank, reverse=True)[:count]}
    return [each for each in lively if each.ref in best]


def show_calls(
    desk: Desk, box: Box, scene: Scene, chosen: int, choose: Callable[[int], None]
) -> None:
    """`chosen` counts from the innermost call."""
    pen, calls, step = desk.pen, scene.moment.calls, scene.moment.step
    note, body = _frame(pen, box, say("panel-calls"), len(calls), is_news=False)
    if calls and calls[0][0].end == step:
        result = scene.describer.brief(calls[0][0].result)
        squeeze(pen, say("panel-returns", value=result), note, GREEN, size=16)
    _walls(pen, body, has_floor=True)
    body = body.inset(5, 0).row(0, body.height - 4)
    body = body.row(max(0, body.height - _ROW * len(calls)), min(body.height, _ROW * len(calls)))
    for row, index in desk.rows("calls", body, range(len(calls)), _ROW):
        call = calls[index][0]
        color = GREEN if call.end == step else YELLOW if index == chosen else RAISED
        _element(pen, row, (_call_text(scene, call), color), LEFT)
        desk.on_click(f"call {index}", row, choose, index)


def show_card(desk: Desk, box: Box, scene: Scene, card: Card) -> None:
    pen, kind, count = desk.pen, card.habit.kind, len(card.elements)
    title = say(f"panel-{kind}", name=card.name.rpartition(".")[2])
    note, body = _frame(pen, box, title, count, is_news=card.is_news)
    _show_news(pen, note, scene, card)
    if kind in _NEXT_OUT:
        tag, body = body.split_rows(18, 0)
        _walls(pen, body, has_floor=kind != "queue")
    body = body.inset(5, 0).row(0, body.height - 4)
    rows = max(2, int(body.height // _ROW))
    # A queue shows both its ends: its front at the top, where a stack has its top.
    last = (rows - 1) // 2 if kind == "queue" else 0
    indices: list[int | None] = list(range(count if count <= rows else rows - 1 - last))
    indices += [None, *range(count - last, count)] if count > rows else []
    top = body.height - _ROW * max(1, len(indices)) if kind == "stack" else 0
    for number, index in enumerate(indices):
        row = body.row(top + _ROW * number, _ROW)
        if index is None:
            write(pen, say("panel-more", count=count - rows + 1), row, DIM, CENTER, 16)
        else:
            _element(pen, row, _entry(scene, card, index), LEFT if kind == "list" else CENTER)
    if not count:
        write(pen, say("panel-empty"), body.row(top, _ROW), DIM, CENTER, 16)
    elif kind in _NEXT_OUT:
        write(pen, say(_NEXT_OUT[kind]), tag._replace(y=body.y + top - 18), YELLOW, CENTER, 15)


def _entry(scene: Scene, card: Card, index: int) -> Entry:
    kind, element, count = card.habit.kind, card.elements[index], len(card.elements)
    text = scene.describer.brief(element, 1)
    if kind == "dict":
        value = scene.moment.fields(card.ref)[element]
        told = scene.describer.brief(value, 1)
        is_about_the_key = type(value) is Ref and told.endswith(f" {text}")
        text += f": {scene.describer.numbers(value) if is_about_the_key else told}"
    elif kind == "list":
        text = f"[{count - 1 - index if card.habit.is_reversed else index}]  {text}"
    is_newest_first = kind == "stack" or (kind == "list" and card.habit.is_reversed)
    from_newest = count - 1 - index if kind == "queue" else index * is_newest_first
    if from_newest < len(card.came) and element in card.came:
        return text, GREEN
    return text, YELLOW if index == 0 and kind in _NEXT_OUT else RAISED


def _show_news(pen: Pen, box: Box, scene: Scene, card: Card) -> None:
    kind = card.habit.kind if card.habit.kind in ("stack", "queue") else "other"
    elements: list[Any] = card.left or card.came
    if elements:
        what = say("panel-elements", count=len(elements))
        what = scene.describer.brief(elements[0], 1) if len(elements) == 1 else what
        text = say(f"panel-{kind}-{'left' if card.left else 'came'}", what=what)
        squeeze(pen, text, box, RED if card.left else GREEN, size=16)


def _frame(pen: Pen, box: Box, title: str, count: int, *, is_news: bool) -> tuple[Box, Box]:
    """Draw a card and its title. Returns the boxes of its last change, and of its elements."""
    if is_news:
        plate(pen, box.inset(-2, -2), BLUE, 8)
    plate(pen, box, WELL)
    inner = box.inset(6, 3)
    width = write(pen, str(count), inner.row(0, 24), YELLOW, RIGHT, 19)
    squeeze(pen, title, inner.row(0, 24).column(0, inner.width - width - 4), INK, size=_SIZE)
    return inner.row(23, 20), inner.row(44, inner.height - 46)


def _call_text(scene: Scene, call: Call) -> str:
    if call.name == MODULE:
        return Path(call.file).name
    return f"{call.name}({', '.join(_argument(scene, each) for each in call.arguments)})"


def _argument(scene: Scene, value: Any) -> str:
    """A container or an object is clearer by its variable's name. A cell is not."""
    is_cell = scene.places and scene.places.of(value)
    name = None if is_cell or type(value) is not Ref else scene.moment.named.get(value)
    return name or scene.describer.brief(value, 0)


def _walls(pen: Pen, box: Box, *, has_floor: bool) -> None:
    for wall in (box.column(0, 2), box.column(box.width - 2, 2)):
        plate(pen, wall, DIM, 0)
    if has_floor:
        plate(pen, box.row(box.height - 2, 2), DIM, 0)


def _element(pen: Pen, row: Box, entry: Entry, align: int) -> None:
    text, color = entry
    plate(pen, row.inset(0, 1), color, 4)
    squeeze(pen, text, row.inset(4), INK if color == RAISED else BACKGROUND, align, _SIZE)
