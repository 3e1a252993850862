"""Write a lesson as a folder for a student, or copy its source for a teacher."""

from pathlib import Path

from maze_generator._files import create_all
from maze_generator.course.handout import worksheet
from maze_generator.course.lesson import Lesson
from maze_generator.messages import say, translations
from maze_generator.processing.editors import write_editor_files

_NOT_SOURCE = {"__init__.py", "__pycache__", "judging"}  # our own code, in a shipped lesson


def write_folder(lesson: Lesson, folder: Path, language: str) -> list[str]:
    """Write every file, or none if one of them exists. Returns the names that matter."""
    from maze_generator.course.handout.pdf import as_pdf  # slow to import

    files = {name: text.encode() for name, text in lesson.blanks[language].items()}
    if sheet := worksheet.read(lesson, language, "terminal"):
        name = translations("lesson-worksheet-file")[language]
        files |= {f"{name}.txt": sheet.text.encode(), f"{name}.pdf": as_pdf(sheet)}
    files |= {name: path.read_bytes() for name, path in lesson.data.items()}
    if (pyde := (folder / lesson.main).with_suffix(".pyde")).exists():
        raise ValueError(say("course-would-overwrite", path=pyde))  # it would use our tabs
    _create(folder, files | {name: text.encode() for name, text in lesson.card.items()})
    write_editor_files(folder, language=language)
    return list(files)


def copy_source(lesson: Lesson, folder: Path) -> list[str]:
    """Copy a shipped lesson's folder, with its solution. Returns the names of the files."""
    paths = {path.relative_to(lesson.folder): path for path in sorted(lesson.folder.rglob("*"))}
    files = {
        name.as_posix(): path.read_bytes()
        for name, path in paths.items()
        if path.is_file() and _NOT_SOURCE.isdisjoint(name.parts)
    }
    _create(folder, files)
    return list(files)


def _create(folder: Path, files: dict[str, bytes]) -> None:
    if folder.exists() and not folder.is_dir():
        raise ValueError(say("course-not-a-folder", path=folder))
    try:
        create_all(folder, files)
    except FileExistsError as error:
        raise ValueError(say("course-would-overwrite", path=error.filename)) from None
