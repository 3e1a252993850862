"""`maze course` hands out a lesson, as a folder or as one page, and copies one to adapt."""

from pathlib import Path
from typing import TYPE_CHECKING

from maze_generator.cli import console
from maze_generator.cli.parameters import Command, Parameter
from maze_generator.messages import language, say

if TYPE_CHECKING:
    from maze_generator.course.lesson import Lesson

LESSON = Parameter("--lesson", "help-lesson", "value-lesson")


def course(
    folder: Path | None, web: Path | None, lesson: str | None, list_: bool, copy: list[str] | None
) -> None:
    from maze_generator.course import handout
    from maze_generator.course import lesson as lessons

    if sum(map(bool, (folder, web, list_, copy))) != 1 or (lesson and (list_ or copy)):
        raise ValueError(say("course-what"))
    if list_:
        for name in lessons.SHIPPED:
            print(f"{name:12}{handout.worksheet.title_of(lessons.shipped(name))}")
    elif copy:
        if copy[0] not in lessons.SHIPPED:
            raise ValueError(say("lesson-unknown", name=copy[0], known=", ".join(lessons.SHIPPED)))
        files = handout.copy_source(lessons.shipped(copy[0]), Path(copy[1]).expanduser())
        console.tell(say("lesson-copied", files=", ".join(files), folder=copy[1]))
    else:
        chosen = lessons.shipped(lessons.DEFAULT) if lesson is None else lessons.find_lesson(lesson)
        if folder:  # with no --lesson, it is the French course's own exercise
            _write_folder(chosen, folder.expanduser(), language() if lesson else "fr")
        elif web:
            _write_page(chosen, console.output(web, "--web", console.PAGES))


def _verify(lesson: "Lesson") -> None:
    from maze_generator.course import marking

    if lesson.checks and not lesson.is_shipped:  # our tests verify those
        with console.progress(say("check-progress")):
            marks = marking.verify_lesson(lesson)
        console.tell(marks)


def _write_page(lesson: "Lesson", page: Path) -> None:
    from maze_generator.course.web.export import write_lesson_page

    _verify(lesson)
    with console.writing(page):
        write_lesson_page(lesson, page, console.progress)
    console.tell_of_page(page)


def _write_folder(lesson: "Lesson", folder: Path, tongue: str) -> None:
    from maze_generator.course import handout

    _verify(lesson)
    files = handout.write_folder(lesson, folder, tongue)
    lines = [say("course-written", files=", ".join(files))]
    if lesson.worksheets:
        pdf = next(name for name in files if name.endswith(".pdf"))
        lines.append(say("course-to-read", path=folder / pdf))
    inspect = " --inspect" * lesson.panel
    lines.append(say("course-to-run", command=f'py5 "{folder / lesson.main}"{inspect}'))
    if lesson.checks:
        key = "course-to-check" if lesson.is_shipped else "course-teacher-checks"
        own = "" if lesson.is_shipped else f' --lesson "{lesson.folder}"'
        lines.append(say(key, command=f'maze check "{folder}"{own}'))
    console.tell("\n".join(lines))


COURSE = Command(
    "maze course",
    "help-course",
    [
        Parameter("folder", "help-course-folder", "value-folder", Path, optional=True),
        Parameter("--web", "help-course-web", "value-page", Path),
        LESSON,
        Parameter("--list", "help-course-list", keyword="list_"),
        Parameter("--copy", "help-course-copy", "value-name-and-folder", words=2),
    ],
    course,
)
