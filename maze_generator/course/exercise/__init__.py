"""The files that a student starts from. A test checks that they agree with the shipped sketch.

`maze course DIR` writes them in French. The lesson's page has them in English too.
"""

import re
import tomllib
from functools import cache
from pathlib import Path

from maze_generator._files import create_all
from maze_generator.course.exercise import worksheet
from maze_generator.messages import say
from maze_generator.processing.editors import write_editor_files

SKETCH, WORKSHEET, WORKSHEET_PDF = "maze_generator.py", "fiche.txt", "fiche.pdf"
CODE = (SKETCH, "Cell.py", "Pile.py")
FILES = (*CODE, WORKSHEET, WORKSHEET_PDF)
LANGUAGES = ("fr", "en")

_TEMPLATES = Path(__file__).parent / "templates"


@cache
def template(name: str, language: str = "fr") -> str:
    """The text of one of the files of CODE, before any student has touched it."""
    text = _read(f"{name}.in")
    if language == "en":
        for french, english in tomllib.loads(_read("english.toml")).items():
            text = text.replace(french, english)
    return text


def worksheet_for_page(language: str) -> str:
    return _french_worksheet("page") if language == "fr" else _read("worksheet.txt.in")


def _french_worksheet(medium: str) -> str:
    """A line that begins with `[terminal]` or `[page]` is for that medium alone."""
    chosen = re.sub(rf"(?m)^\[{medium}\] ?", "", _read(f"{WORKSHEET}.in"))
    return re.sub(r"(?m)^\[\w+\].*\n", "", chosen)


def _read(name: str) -> str:
    return (_TEMPLATES / name).read_text(encoding="utf-8")


def write_exercise(folder: Path) -> None:
    """Write every file, or none if one of them exists."""
    from maze_generator.course.exercise.worksheet_pdf import as_pdf  # a browser has no reportlab

    if folder.exists() and not folder.is_dir():
        raise ValueError(say("course-not-a-folder", path=folder))
    if (pyde := (folder / SKETCH).with_suffix(".pyde")).exists():
        raise ValueError(say("course-would-overwrite", path=pyde))  # it would use our tabs
    sheet = _french_worksheet("terminal")
    files = {name: template(name).encode() for name in CODE}
    files |= {WORKSHEET: sheet.encode(), WORKSHEET_PDF: as_pdf(worksheet.parse(sheet))}
    try:
        create_all(folder, files)
    except FileExistsError as error:
        raise ValueError(say("course-would-overwrite", path=error.filename)) from None
    write_editor_files(folder, language="fr")
