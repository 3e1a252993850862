"""Take notes in the place of Processing's simplest drawing functions.

After an opaque background() in draw(), simple shapes are noted instead of being sent to Java. The
notes are settled at the end of the frame, or before any other use of the canvas.
"""

import struct
import threading
from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import Any

import jpype

from maze_generator.processing.hosts.py5.objects import Block
from maze_generator.processing.hosts.py5.repaint import styles
from maze_generator.processing.hosts.py5.repaint.budget import Budget
from maze_generator.processing.hosts.py5.repaint.canvas import Canvas
from maze_generator.processing.hosts.py5.repaint.damage import SHAPE
from maze_generator.processing.hosts.py5.repaint.styles import Function, Matrix, State

MOST_SHAPES = 2_000_000  # noted in one frame: an endless loop must not fill the memory
_MOST_LEARNT = 50_000  # likewise
_MOST_PUSHES = 30  # Java's limit is 32, and Java must be the one to report it
_MISSING: Any = object()

# They concern only text and pictures, and draw nothing, so they need not wait for the notes.
_HARMLESS = """imageMode noTint tint textAlign textAscent textDescent textFont textLeading textSize
textWidth""".split()


class Repaint:
    """Replaces the `canvas_names` among a sketch's `names`, once, by functions that take notes."""

    def __init__(self, applet: Any, names: dict[str, Any], canvas_names: Iterable[str]) -> None:
        self._applet = applet
        self._budget = Budget()
        self._canvas: Canvas | None = None
        self._is_possible = True
        self._drawing_thread: int | None = None  # set during draw()
        self._state: State | None = None  # set while notes are taken
        self._shapes: list[bytes] = []
        self._pushed: list[Matrix] = []
        self._learnt = 0
        # For each style function: from a state, and by arguments, the state that it leads to.
        self._moves: list[defaultdict[State, dict[Any, State]]] = []

        special = self._special_functions(names)
        for name in canvas_names:  # by identity, so that `no_stroke` follows `noStroke`
            names[name] = special.get(id(names[name])) or self._after_settling(names[name])

    def around(self, draw: Callable[[], object]) -> Callable[[], None]:
        """The sketch's draw(), with its notes settled at the end."""

        def frame() -> None:
            if self._is_possible and self._budget.allows_recording():
                self._drawing_thread = threading.get_ident()
            try:
                draw()
            finally:
                self._settle()
                self._drawing_thread = None

        return frame

    def give_up(self) -> None:
        """For good: the sketch can now draw in a way that would overtake the notes."""
        self._settle()
        self._is_possible, self._drawing_thread = False, None

    def _special_functions(self, names: dict[str, Any]) -> dict[int, Function]:
        special = {name: self._in_present_style(names[name]) for name in _HARMLESS}
        special |= {name: self._style(names[name], part) for name, part in styles.CHANGES.items()}
        special |= {
            "background": self._background(names["background"]),
            "line": self._shape(names["line"], styles.LINE),
            "rect": self._shape(names["rect"], styles.RECT),
            "ellipse": self._shape(names["ellipse"], styles.ELLIPSE),
            "square": self._short_shape(names["square"], styles.RECT, 3),
            "circle": self._short_shape(names["circle"], styles.ELLIPSE, 3),
            "point": self._short_shape(names["point"], styles.POINT, 2),
            **self._matrix_stack(names["pushMatrix"], names["popMatrix"]),
        }
        return {id(names[name]): function for name, function in special.items()}

    def _after_settling(self, direct: Function) -> Function:
        def call(*arguments: Any, **named: Any) -> Any:
            if self._state is not None:
                self._settle()
            return direct(*arguments, **named)

        return call

    def _in_present_style(self, direct: Function) -> Function:
        def call(*arguments: Any) -> Any:
            if self._state and self._canvas and self._drawing_thread == threading.get_ident():
                self._canvas.styles.apply(self._state.style)
            return direct(*arguments)

        return call

    def _background(self, direct: Function) -> Function:
        def background(*color: Any) -> None:
            self._settle()
            direct(*color)
            if self._drawing_thread == threading.get_ident() and self._applet.recorder is None:
                self._start()

        return background

    def _start(self) -> None:
        if self._canvas is None:
            if type(self._applet.g) is not jpype.JClass("processing.awt.PGraphicsJava2D"):
                self.give_up()
                return
            self._canvas = Canvas(self._applet.g)
        known = self._canvas.styles
        self._shapes.clear()
        self._learnt = 0
        self._state = self._canvas.begin()
        if self._canvas.styles is not known:
            for moves in self._moves:
                moves.clear()

    def _settle(self) -> None:
        """Draw what is noted, and leave Java as if every call had gone straight to it."""
        state, canvas = self._state, self._canvas
        if state is None or canvas is None or self._drawing_thread != threading.get_ident():
            return
        self._state = self._drawing_thread = None
        count = len(self._shapes)
        redrawn = canvas.update(b"".join(self._shapes))
        for matrix in self._pushed:
            canvas.styles.apply(state.style._replace(matrix=matrix))
            self._applet.pushMatrix()
        canvas.styles.apply(state.style)
        self._shapes.clear()
        self._pushed.clear()
        self._budget.account(shapes=count, redrawn=redrawn, learnt=self._learnt, area=canvas.area)
        if canvas.styles.size > 1000 + 4 * count:  # mostly styles that are no longer used
            canvas.forget()

    def _shape(self, direct: Function, kind: int) -> Function:
        """`line`, `rect` or `ellipse`. A fine maze calls these 300,000 times a frame."""
        shapes, pack = self._shapes, SHAPE.pack

        def shape(
            a: Any = _MISSING, b: Any = _MISSING, c: Any = _MISSING, d: Any = _MISSING, *more: Any
        ) -> None:
            state = self._state
            if state is not None:
                try:  # packing also checks that these are numbers
                    if not more and len(shapes) < MOST_SHAPES:
                        return shapes.append(pack(state.brushes[kind], a, b, c, d))
                except (struct.error, TypeError, OverflowError):
                    if self._makes_brush(state, kind):
                        return shape(a, b, c, d)
                self._settle()
            if more or d is _MISSING:
                direct(*[each for each in (a, b, c, d, *more) if each is not _MISSING])
            else:
                direct(a, b, c, d)
            return None

        return shape

    def _short_shape(self, direct: Function, kind: int, count: int) -> Function:
        """`square`, `circle` or `point`: one of the above, with its last numbers repeated."""
        shapes, pack = self._shapes, SHAPE.pack

        def shape(*numbers: Any) -> None:
            state = self._state
            if state is not None:
                try:
                    if len(numbers) == count and len(shapes) < MOST_SHAPES:
                        return shapes.append(
                            pack(state.brushes[kind], *numbers, *numbers[count - 4 :])
                        )
                except (struct.error, TypeError, OverflowError):
                    if self._makes_brush(state, kind):
                        return shape(*numbers)
                self._settle()
            direct(*numbers)
            return None

        return shape

    def _makes_brush(self, state: State, kind: int) -> bool:
        """If packing failed for want of a brush, make it. Otherwise an argument is wrong."""
        if state.brushes[kind] is not None or self._canvas is None:
            return False
        self._canvas.styles.brush(state, kind)
        return True

    def _style(self, direct: Function, part: str) -> Function:
        moves: defaultdict[State, dict[Any, State]] = defaultdict(dict)
        self._moves.append(moves)

        def change(*arguments: Any) -> None:
            state = self._state
            if state is None:
                direct(*arguments)
                return
            try:
                self._state = moves[state][arguments]
            except (KeyError, TypeError):
                self._change_slowly(state, moves[state], direct, part, arguments)

        return change

    def _change_slowly(
        self,
        state: State,
        known: dict[Any, State],
        direct: Function,
        part: str,
        arguments: tuple[Any, ...],
    ) -> None:
        canvas = self._canvas
        is_plain = all(isinstance(each, int | float | str) for each in arguments)
        if canvas is None or not is_plain or self._learnt > _MOST_LEARNT:
            self._settle()
            direct(*arguments)
            return
        key: Any = arguments
        is_one_number = 0 < len(arguments) < 3 and not isinstance(arguments[0], str)
        if (
            part in ("fill", "stroke")
            and is_one_number
            and not 0 <= arguments[0] <= canvas.gray_limit
        ):
            key = arguments, isinstance(arguments[0], float)  # -1 is white, but -1.0 is black
        if key not in known:
            known[key] = canvas.styles.learn(state, part, direct, arguments)
            self._learnt += 1
        self._state = known[key]

    def _matrix_stack(self, push: Function, pop: Function) -> dict[str, Function]:
        pushed = self._pushed

        def pushMatrix(*wrong: Any) -> Any:
            if self._state is None or wrong or len(pushed) >= _MOST_PUSHES:
                self._settle()
                push(*wrong)
            else:
                pushed.append(self._state.style.matrix)
            return block

        def popMatrix(*wrong: Any) -> None:
            if self._state is None or self._canvas is None or wrong or not pushed:
                self._settle()
                pop(*wrong)
            else:
                style = styles.Style(*self._state.style[:-1], pushed.pop())
                self._state = self._canvas.styles.state(style)

        block = Block(popMatrix)
        return {"pushMatrix": pushMatrix, "popMatrix": popMatrix}
