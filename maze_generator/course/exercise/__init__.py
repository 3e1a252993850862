"""The files that a student starts from. A test holds them to the shipped sketch."""

from pathlib import Path

from maze_generator._files import create_all
from maze_generator.messages import say
from maze_generator.processing.editors import write_editor_files

SKETCH, WORKSHEET = "maze_generator.py", "fiche.txt"
FILES = (SKETCH, "Cell.py", "Pile.py", WORKSHEET)

_TEMPLATES = Path(__file__).parent / "templates"


def write_exercise(folder: Path) -> None:
    """Write every file, or none if one of them exists."""
    if folder.exists() and not folder.is_dir():
        raise ValueError(say("course-not-a-folder", path=folder))
    if (pyde := (folder / SKETCH).with_suffix(".pyde")).exists():
        raise ValueError(say("course-would-overwrite", path=pyde))  # its tabs would be ours
    files = {name: (_TEMPLATES / f"{name}.in").read_bytes() for name in FILES}
    try:
        create_all(folder, files)
    except FileExistsError as error:
        raise ValueError(say("course-would-overwrite", path=error.filename)) from None
    write_editor_files(folder, language="fr")
