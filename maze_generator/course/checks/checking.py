"""What a lesson's checks share, while they examine one student's work."""

from collections.abc import Callable
from dataclasses import asdict
from pathlib import Path
from typing import Protocol, runtime_checkable

from maze_generator.course.checks.limits import Limits
from maze_generator.course.checks.student_sketch import StudentSketch
from maze_generator.course.checks.workspace import Workspace
from maze_generator.course.lesson import Lesson
from maze_generator.course.verdict import LOAD, Findings, Scale


class Checking:
    """`path` is the main file of a temporary copy. `post` tells whoever waits for the result."""

    def __init__(
        self, path: Path, lesson: Lesson, found: Findings, post: Callable[..., None]
    ) -> None:
        self.path, self.lesson, self.found = path, lesson, found
        self.workspace = Workspace(path.parent)
        self._post, self._step = post, LOAD
        self.sketch = StudentSketch(path, Limits(self.heartbeat), self.workspace)

    def begin(self, step: str) -> None:
        self._step = step
        self.heartbeat()

    def heartbeat(self) -> None:
        """Show that the check is making progress. The limits call it several times a second."""
        self._post(step=self._step)

    def save(self) -> None:
        """Send the findings so far, which count if the check never finishes."""
        self._post(saved=asdict(self.found))


@runtime_checkable
class Checker(Protocol):
    """A variable of checks.py that examines the work. Most are functions marked with @check."""

    scale: Scale

    def run(self, checking: Checking) -> None:
        """Add to `checking.found`."""
