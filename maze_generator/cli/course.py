"""`maze course` writes the exercise."""

from pathlib import Path

from maze_generator.cli import console
from maze_generator.cli.parameters import Command, Parameter
from maze_generator.course import exercise
from maze_generator.messages import say


def course(folder: Path) -> None:
    folder = folder.expanduser()
    exercise.write_exercise(folder)
    files, worksheet = ", ".join(exercise.FILES), folder / exercise.WORKSHEET
    sketch = folder / exercise.SKETCH
    console.tell(
        say("course-written", files=files, worksheet=worksheet, sketch=sketch, folder=folder)
    )


COURSE = Command(
    "maze course",
    "help-course",
    [Parameter("folder", "help-course-folder", "value-folder", Path)],
    course,
)
