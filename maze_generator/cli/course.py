"""`maze course` writes the exercise, as a folder or as one page."""

from pathlib import Path

from maze_generator.cli import console
from maze_generator.cli.parameters import Command, Parameter
from maze_generator.course import exercise
from maze_generator.messages import say


def course(folder: Path | None, web: Path | None) -> None:
    if web and not folder:
        _write_page(console.output(web, "--web", console.PAGES))
    elif folder and not web:
        _write_folder(folder.expanduser())
    else:
        raise ValueError(say("course-what"))


def _write_page(page: Path) -> None:
    from maze_generator.course.web.export import write_lesson_page

    with console.writing(page):
        write_lesson_page(page, console.progress)
    console.tell_of_page(page)


def _write_folder(folder: Path) -> None:
    exercise.write_exercise(folder)
    files, worksheet = ", ".join(exercise.FILES), folder / exercise.WORKSHEET
    sketch = folder / exercise.SKETCH
    console.tell(
        say("course-written", files=files, worksheet=worksheet, sketch=sketch, folder=folder)
    )


COURSE = Command(
    "maze course",
    "help-course",
    [
        Parameter("folder", "help-course-folder", "value-folder", Path, optional=True),
        Parameter("--web", "help-course-web", "value-page", Path),
    ],
    course,
)
