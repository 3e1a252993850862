"""The files that a student starts from. A test holds them to the shipped sketch."""

from pathlib import Path

from maze_generator._files import create_all
from maze_generator.course.exercise import worksheet
from maze_generator.messages import say
from maze_generator.processing.editors import write_editor_files

SKETCH, WORKSHEET, WORKSHEET_PDF = "maze_generator.py", "fiche.txt", "fiche.pdf"
CODE = (SKETCH, "Cell.py", "Pile.py")
FILES = (*CODE, WORKSHEET, WORKSHEET_PDF)

_TEMPLATES = Path(__file__).parent / "templates"


def template(name: str) -> str:
    """The text of a file of the exercise, before any student has touched it."""
    return (_TEMPLATES / f"{name}.in").read_text(encoding="utf-8")


def write_exercise(folder: Path) -> None:
    """Write every file, or none if one of them exists."""
    from maze_generator.course.exercise.worksheet_pdf import as_pdf  # a browser has no reportlab

    if folder.exists() and not folder.is_dir():
        raise ValueError(say("course-not-a-folder", path=folder))
    if (pyde := (folder / SKETCH).with_suffix(".pyde")).exists():
        raise ValueError(say("course-would-overwrite", path=pyde))  # its tabs would be ours
    files = {name: template(name).encode() for name in (*CODE, WORKSHEET)}
    files[WORKSHEET_PDF] = as_pdf(worksheet.parse(template(WORKSHEET)))
    try:
        create_all(folder, files)
    except FileExistsError as error:
        raise ValueError(say("course-would-overwrite", path=error.filename)) from None
    write_editor_files(folder, language="fr")
