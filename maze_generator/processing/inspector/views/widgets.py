"""The panel's colours, its boxes, and the functions that draw its text and shapes."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any, NamedTuple, Protocol, TypeVar

from maze_generator.processing.api.constants import NAMES

BACKGROUND, WELL, RAISED = 0xFF1B1F2B, 0xFF11141C, 0xFF39415A
INK, DIM, FADED = 0xFFF4F6FA, 0xFFB0B8CC, 0xFF596178
YELLOW, GREEN, RED, BLUE = 0xFFFFD23F, 0xFF5BE38B, 0xFFFF8A70, 0xFF7CC4FF
LEFT, CENTER, RIGHT = (NAMES[name] for name in ("LEFT", "CENTER", "RIGHT"))

TEXT_SIZE = 18
ROW = 23  # the height of a line of text

Item = TypeVar("Item")


class Pen(Protocol):
    """Has Processing's drawing functions, and `textWidth`."""

    def __getattr__(self, name: str) -> Callable[..., Any]: ...


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def middle(self) -> float:
        return self.y + self.height / 2

    def has(self, x: float, y: float) -> bool:
        return self.x <= x < self.right and self.y <= y < self.bottom

    def row(self, top: float, height: float) -> "Box":
        """A horizontal strip of this box. `top` is relative to the box."""
        return Box(self.x, self.y + top, self.width, height)

    def column(self, left: float, width: float) -> "Box":
        return Box(self.x + left, self.y, width, self.height)

    def split_rows(self, height: float, gap: float = 8) -> tuple["Box", "Box"]:
        """The top of this box, of that height, and what is left below it."""
        return self.row(0, height), self.row(height + gap, self.height - height - gap)

    def split_columns(self, width: float, gap: float = 8) -> tuple["Box", "Box"]:
        return self.column(0, width), self.column(width + gap, self.width - width - gap)

    def columns(self, count: int, gap: float = 6) -> list["Box"]:
        width = (self.width + gap) / max(count, 1)
        return [self.column(number * width, width - gap) for number in range(count)]

    def fitted(self, width: float, height: float) -> "Box":
        """The largest box of these proportions, in the middle of this one."""
        scale = min(self.width / width, self.height / height)
        return self.inset((self.width - scale * width) / 2, (self.height - scale * height) / 2)

    def scaled(self, times: float) -> "Box":
        return Box(*(times * each for each in self))

    def inset(self, across: float, down: float = 0) -> "Box":
        return Box(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)


def plate(pen: Pen, box: Box, color: int, radius: float = 6) -> None:
    """Draw a filled rectangle with round corners."""
    pen.noStroke()
    pen.fill(color)
    pen.rect(*map(float, (*box, radius) if radius else box))


def write(
    pen: Pen, text: str, box: Box, color: int = INK, align: int = LEFT, size: float = TEXT_SIZE
) -> float:
    """Write one line, cut short if need be, and return its width."""
    pen.textSize(size)
    if (width := pen.textWidth(text)) > box.width:
        text = text[: max(0, int(len(text) * 1.2 * box.width / (width or 1)))]
        while (width := pen.textWidth(f"{text}…")) > box.width and text:
            text = text[:-1]
        text += "…"
    left = box.x + (box.width - width) * {LEFT: 0, CENTER: 0.5, RIGHT: 1}[align]
    pen.fill(color)
    pen.text(text, float(left), box.middle + 0.33 * size)
    return float(width)


def squeeze(pen: Pen, text: str, box: Box, color: int, align: int = LEFT, size: float = 17) -> None:
    """Write one line, and make it a little smaller before cutting it short."""
    pen.textSize(size)
    share = box.width / (pen.textWidth(text) + 1)
    write(pen, text, box, color, align, max(size - 4, min(size, int(size * share))))


def wrapped(pen: Pen, words: list[str], width: float, size: float) -> list[str]:
    pen.textSize(size)
    lines: list[str] = []
    for word in words:
        if lines and pen.textWidth(f"{lines[-1]} {word}") <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def arrow(pen: Pen, x: float, y: float, across: float, down: float, color: int = INK) -> None:
    """Draw a triangle centred on (x, y), with its tip at (x + across, y + down)."""
    pen.noStroke()
    pen.fill(color)
    back_x, back_y = x - across, y - down
    pen.triangle(
        x + across, y + down, back_x - down, back_y - across, back_x + down, back_y + across
    )


class Desk:
    """What the views share: the pen, where their controls were last drawn, and how lists scroll."""

    def __init__(self) -> None:
        self.pen: Pen
        self.targets: dict[str, Box] = {}
        self.clicks: dict[str, Callable[[], object]] = {}
        self.drags: dict[str, Callable[[float], object]] = {}  # they take a place, from 0 to 1
        self.scrolled: dict[str, int] = {}  # for each list, its first row

    def begin(self, pen: Pen) -> None:
        self.pen, self.targets, self.clicks, self.drags = pen, {}, {}, {}

    @contextmanager
    def enlarged(self, box: Box, times: float) -> Iterator[Box]:
        """What is drawn in the box that this gives fills `box`, so many times larger."""
        others, self.targets = self.targets, {}
        self.pen.pushMatrix()
        self.pen.scale(times)
        yield box.scaled(1 / times)
        self.pen.popMatrix()
        self.targets = others | {name: each.scaled(times) for name, each in self.targets.items()}

    def on_click(self, name: str, box: Box, action: Callable[..., object], *given: object) -> None:
        self.targets[name], self.clicks[name] = box, partial(action, *given)

    def button(self, name: str, box: Box, text: str, action: Callable[[], object]) -> None:
        plate(self.pen, box, RAISED, 4)
        write(self.pen, text, box.inset(4), INK, CENTER, 16)
        self.on_click(name, box, action)

    def slider(self, name: str, box: Box, place: float, action: Callable[[float], object]) -> None:
        track = box.inset(10, box.height / 2 - 3)
        plate(self.pen, track, RAISED, 3)
        self.pen.fill(BLUE)
        self.pen.circle(track.x + track.width * place, track.middle, 18.0)
        self.targets[name], self.drags[name] = box, action

    def scroll(self, name: str, rows: int) -> None:
        self.scrolled[name] = self.scrolled.get(name, 0) + rows

    def rows(
        self, name: str, box: Box, items: Sequence[Item], height: float = ROW
    ) -> list[tuple[Box, Item]]:
        """The items that fit, each with its row. A longer list scrolls, and has two arrows."""
        count = max(1, int(box.height // height))
        first = self.scrolled[name] = max(0, min(self.scrolled.get(name, 0), len(items) - count))
        self.targets[name] = box
        if len(items) > count:
            box, bar = box.split_columns(box.width - 24, 2)
            halves = bar.split_rows(bar.height / 2 - 1, 2)
            for half, way, has_more in zip(
                halves, (-1, 1), (first, first + count < len(items)), strict=True
            ):
                arrow(
                    self.pen,
                    half.x + 11,
                    half.middle + way * (half.height / 2 - 12),
                    0,
                    5 * way,
                    DIM if has_more else RAISED,
                )
                side = "up" if way < 0 else "down"
                self.on_click(f"{side} {name}", half, self.scroll, name, way * max(1, count - 1))
        shown = items[first : first + count]
        return [(box.row(number * height, height), item) for number, item in enumerate(shown)]
