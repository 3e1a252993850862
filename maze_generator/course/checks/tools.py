"""What a lesson's checks.py may import from `maze_generator.course`."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from maze_generator.course.checks.single import Check
from maze_generator.course.checks.trial import Work
from maze_generator.messages import language
from maze_generator.processing.api.python_names import tr as tr

Cell = tuple[int, int]


def check(
    points: float = 1,
    *,
    en: str = "",
    needs: Check | Sequence[Check] = (),
    iterations: int | None = None,
    if_endless: str = "",
) -> Any:
    """Mark a function as a check. Its docstring is its title, or `en` is, in English.

    It is run only if the checks that it `needs` have passed. A call of the student's that makes
    more `iterations` is stopped, with the hint `if_endless`.
    """

    def mark(function: Callable[[Work], object], points: float = points) -> Check:
        needed = needs if isinstance(needs, list | tuple) else [needs]
        title = en if language() == "en" else ""
        return Check(function, points, title, needed, iterations, if_endless)  # type: ignore[arg-type]

    return mark(points, 1) if callable(points) else mark


def evaluate(work: Work, code: str) -> Any:
    """Run statements, parted by `;`, and return the value of the last. They can be replayed."""
    return work.__trial__.evaluate(code)


def restart(work: Work, seed: int = 0, **knobs: object) -> None:
    """Load the program afresh, with this random seed and these values for its knobs."""
    work.__trial__.start(seed, {name: repr(value) for name, value in knobs.items()})


def frames(work: Work, count: int = 1) -> None:
    """Run setup() if it has not run yet, then this many frames, or until noLoop()."""
    work.__trial__.draw(count)


def printed(work: Work) -> str:
    """What the program has printed since it was loaded."""
    return work.__trial__.sketch.limits.printed()


def show(work: Work, picture: str) -> None:
    """Set the picture that comes with a failure, from here on."""
    work.__trial__.picture = str(picture)


def stand_in(work: Work, unless: Check, **names: object) -> None:
    """Unless that check has passed, replace these names, so that one fault costs points once."""
    if unless.name not in work.__trial__.found.earned:
        for name, value in names.items():
            work.__trial__.lend(name, value)


def matrix_picture(
    matrix: Sequence[Sequence[object]], marks: Mapping[Cell, object] | None = None, wall: object = 1
) -> str:
    """A list of rows, with `#` for a wall and `.` for 0. `marks` are by (row, column)."""
    looks: dict[object, object] = {0: ".", wall: "#"}
    rows = [
        [str((marks or {}).get((i, j), looks.get(value, value))) for j, value in enumerate(row)]
        for i, row in enumerate(matrix)
    ]
    rows = [list(map(str, range(len(rows[0])))), *rows]
    width = 1 + max(len(each) for row in rows for each in row)
    lines = ("".join(each.rjust(width) for each in row) for row in rows)
    return "\n".join(f"{i - 1 if i else '':>2} {line}" for i, line in enumerate(lines))


def maze_picture(
    graph: Mapping[Cell, Sequence[Cell]], marks: Mapping[Cell, object] | None = None
) -> str:
    """A maze with thin walls, from a graph like `Maze.graph()`'s. Cells are (column, row)."""
    cols, rows = (range(1 + max(cell[axis] for cell in graph)) for axis in (0, 1))
    lines = ["   " + "".join(f"{i:>3} " for i in cols), "   +" + "---+" * len(cols)]
    for j in rows:
        inside, below = f"{j:>2} |", "   +"
        for i in cols:
            opens_on = graph.get((i, j), ())
            inside += (
                f"{(marks or {}).get((i, j), '')!s:^3}{' ' if (i + 1, j) in opens_on else '|'}"
            )
            below += "   +" if (i, j + 1) in opens_on else "---+"
        lines += inside, below
    return "\n".join(line.rstrip() for line in lines)
