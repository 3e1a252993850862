"""Bring the canvas up to date with a frame's shapes, drawing only those near a change.

A copy of the last picture is kept. The shapes near a change are drawn whole on the freshly cleared
canvas; the changed rectangles go into the copy; the copy goes back on the canvas. No shape is ever
clipped, because Java smooths a clipped shape a little differently.
"""

from typing import Any

import jpype

from maze_generator.processing.hosts.py5.repaint.damage import SHAPE, Frames
from maze_generator.processing.hosts.py5.repaint.styles import State, Styles

_Hints = jpype.JClass("java.awt.RenderingHints")
_OPAQUE = -1  # the top byte of a signed colour


class Canvas:
    """Java's default renderer, just after a background()."""

    def __init__(self, graphics: Any) -> None:
        self._graphics = graphics
        self._image = graphics.getClass().getField("image")  # a method has the same name
        self._pushed = graphics.getClass().getDeclaredField("transformCount")
        self._pushed.setAccessible(True)
        self._conditions: tuple[Any, ...] = ()
        self.styles = Styles(graphics)
        self.area = 0

    def forget(self) -> None:
        """Start afresh at the next `begin`."""
        self._conditions = ()

    def begin(self) -> State | None:
        """The state that the frame starts in; None if its picture would depend on more than that.

        If the last picture was made in other conditions, `styles` is a new object afterwards.
        """
        graphics = self._graphics
        pen, background = graphics.g2, int(graphics.backgroundColor)
        if background >> 24 != _OPAQUE or pen.getClip() is not None:
            return None
        if graphics.fillGradient or graphics.strokeGradient or self._pushed.getInt(graphics):
            return None
        self._raster = self._image.get(graphics).getRaster()
        size = int(self._raster.getWidth()), int(self._raster.getHeight())
        state, color_mode = self.styles.begin()
        hint = pen.getRenderingHint(_Hints.KEY_STROKE_CONTROL).hashCode()
        if (size, color_mode, hint) != self._conditions:
            self._conditions = size, color_mode, hint
            self._copy = self._raster.createCompatibleWritableRaster()
            self._background = 0
            self.area = size[0] * size[1]
            self.styles = Styles(graphics)
            state, color_mode = self.styles.begin()
        if background != self._background:
            self._background = background
            self._frames = Frames(*size, lambda brush: self.styles.brushes[brush].outline)
        self.gray_limit = min(color_mode[1], 0xFFFFFF)
        return state

    def update(self, shapes: bytes) -> int:
        """Show these shapes. Returns about how many calls to Java that took."""
        damage = self._frames.advance(shapes)
        if damage is None:
            self._draw(shapes)
            self._copy.setDataElements(0, 0, self._raster)
            return len(shapes) // SHAPE.size
        self._draw(damage.shapes)
        for left, top, right, bottom in damage.rectangles:
            part = self._raster.createChild(left, top, right - left, bottom - top, 0, 0, None)
            self._copy.setDataElements(left, top, part)
        self._raster.setDataElements(0, 0, self._copy)
        return len(damage.shapes) // SHAPE.size + 3 * len(damage.rectangles)

    def _draw(self, shapes: bytes) -> None:
        brushes, apply = self.styles.brushes, self.styles.apply
        in_hand = None
        for number, a, b, c, d in SHAPE.iter_unpack(shapes):
            if number != in_hand:
                in_hand = number
                draw, style, _ = brushes[number]
                apply(style)
            draw(a, b, c, d)
