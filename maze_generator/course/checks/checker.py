"""Run the steps in order."""

from collections.abc import Callable
from dataclasses import asdict
from pathlib import Path
from typing import Any, NoReturn

from maze_generator.course.checks import cells, draw, functions, pile
from maze_generator.course.checks.failures import failure_of
from maze_generator.course.checks.limits import Limits
from maze_generator.course.checks.student_sketch import StudentSketch
from maze_generator.course.checks.workspace import Workspace
from maze_generator.course.verdict import STEPS

CHECKS: dict[str, Callable[[StudentSketch], object]] = {
    "load": StudentSketch.load,
    "Pile": pile.check_pile,
    "Cell": cells.check_cell,
    "setup": cells.check_setup,
    "index": functions.check_index,
    "checkVoisin": functions.check_neighbours,
    "removeWalls": functions.check_remove_walls,
    "voisinage": functions.check_unvisited,
    "draw": draw.check_draw,
}


def check(
    sketch: Path,
    send_heartbeat: Callable[[str], None],
    finish: Callable[[dict[str, Any]], NoReturn],
) -> NoReturn:
    """Check a copy of a sketch, and give `finish` what `verdict.read_verdict` reads."""
    step, failures = STEPS[0], []
    limits = Limits(lambda: send_heartbeat(step))
    student = StudentSketch(sketch, limits, Workspace(sketch.parent))
    try:
        for step in STEPS:
            send_heartbeat(step)
            student.case = None
            CHECKS[step](student)
    except BaseException as error:
        failures.append(asdict(failure_of(student, step, error)))
    remarks = list(dict.fromkeys(student.remarks))[:10]
    finish({"failures": failures, "remarks": remarks, "earned": [], "carving": None})
