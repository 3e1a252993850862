"""The panel's colours, its boxes, and the functions that draw its text and shapes."""

from collections.abc import Callable
from typing import Any, NamedTuple, Protocol

from maze_generator.processing.api.constants import NAMES

BACKGROUND, WELL, RAISED = 0xFF1B1F2B, 0xFF11141C, 0xFF39415A
INK, DIM = 0xFFF4F6FA, 0xFFB0B8CC
YELLOW, GREEN, RED, BLUE = 0xFFFFD23F, 0xFF5BE38B, 0xFFFF8A70, 0xFF7CC4FF
LEFT, CENTER, RIGHT = (NAMES[name] for name in ("LEFT", "CENTER", "RIGHT"))

TEXT_SIZE = 21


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

    def inset(self, across: float, down: float = 0) -> "Box":
        return Box(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)


def plate(pen: Pen, box: Box, color: int, radius: float = 6) -> None:
    """Draw a filled rectangle with round corners."""
    pen.noStroke()
    pen.fill(color)
    pen.rect(*box, radius)


def write(
    pen: Pen, text: str, box: Box, color: int = INK, align: int = LEFT, size: float = TEXT_SIZE
) -> float:
    """Write one line, cut short if need be, and return its width."""
    pen.textSize(size)
    if (width := pen.textWidth(text)) > box.width:
        text = text[: int(len(text) * 1.2 * box.width / width)]
        while (width := pen.textWidth(f"{text}…")) > box.width and text:
            text = text[:-1]
        text += "…"
    left = box.x + (box.width - width) * {LEFT: 0, CENTER: 0.5, RIGHT: 1}[align]
    pen.fill(color)
    pen.text(text, float(left), box.middle + 0.33 * size)
    return float(width)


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
