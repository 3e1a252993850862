"""Find the sketch that the user means: a file, a folder, a zip, or one of ours by name."""

import ast
import difflib
import re
from pathlib import Path

from maze_generator._files import create_all
from maze_generator._text import decode
from maze_generator.messages import say
from maze_generator.processing.editors import write_editor_files
from maze_generator.processing.errors import UsageError
from maze_generator.processing.loading.tabs import tab_folder

SUFFIXES = (".pyde", ".py")

_IMPORT = re.compile(r"(?m)^[ \t]*(?:from|import) +((?:\w+, *)*\w+)")
_PACKAGE = Path(__file__).resolve().parents[2]
# A wheel carries the sketches inside the package; in a clone they stand beside it.
INSTALLED = _PACKAGE / "_sketches"
SHIPPED = INSTALLED if INSTALLED.is_dir() else _PACKAGE.parent / "sketches"


def shipped() -> dict[str, Path]:
    """Our sketches, by name. A capitalised file is a tab."""
    return {path.stem: path for path in sorted(SHIPPED.glob("*.py")) if path.stem[0].islower()}


def find_sketch(wanted: str) -> Path:
    """The sketch's main file. The user's own files come before ours."""
    path = Path(wanted).expanduser()
    if path.is_file() and path.suffix.lower() == ".zip":
        from maze_generator.processing.loading.zipped import unpacked

        if main := _main_file(folder := unpacked(path)) or lone_script(folder):
            return main
        raise UsageError("no-sketch-in-zip", path=path)
    if path.is_file():
        if path.suffix.lower() not in SUFFIXES:
            raise UsageError("java-sketch" if path.suffix == ".pde" else "not-a-sketch", path=path)
        return path
    if path.is_dir() and (main := _main_file(path)):
        return main
    stem = path.resolve() if path.name in ("", "..") else path  # `py5 .` in a folder of tabs
    for suffix in SUFFIXES:
        if Path(f"{stem}{suffix}").is_file():
            return Path(f"{stem}{suffix}")
    if wanted in shipped():
        return shipped()[wanted]
    if path.is_dir():
        if main := lone_script(path):
            return main
        raise UsageError("no-main-file", path=path, name=path.resolve().name)
    nearby = [str(each) for suffix in SUFFIXES for each in path.parent.glob(f"*{suffix}")]
    close = difflib.get_close_matches(str(path), [*nearby, *shipped()], n=1)
    hint = say("did-you-mean", name=close[0]) if close else say("see-list")
    raise UsageError("no-such-sketch", path=wanted, folder=Path.cwd(), hint=hint)


def _main_file(folder: Path) -> Path | None:
    """The file named after the folder, else its one .pyde, else its one .py with a draw()."""
    for suffix in SUFFIXES:
        if (named := folder / f"{folder.resolve().name}{suffix}").is_file():
            return named
    visible = [path for path in folder.iterdir() if path.is_file() and path.name[0] != "."]
    candidates = [path for path in visible if path.suffix == ".pyde"] or [
        path for path in visible if path.suffix == ".py" and b"\ndef draw(" in path.read_bytes()
    ]
    return candidates[0] if len(candidates) == 1 else None


def lone_script(folder: Path) -> Path | None:
    """The folder's one file of code that no other imports."""
    files = [path for path in folder.glob("[!.]*") if path.suffix in SUFFIXES and path.is_file()]
    imported = {name for path in files for name in imported_by(decode(path.read_bytes()))}
    left = [path for path in files if path.stem not in imported]
    return left[0] if len(left) == 1 else None


def imported_by(text: str) -> list[str]:
    """The modules that a file imports. It need not be valid Python."""
    return re.findall(r"\w+", " ".join(_IMPORT.findall(text)))


def with_tabs(sketch: Path) -> list[Path]:
    """A shipped sketch, and its folder's tabs or else those that it imports, directly or not."""
    if folder := tab_folder(sketch):
        return [sketch, *sorted(folder.glob("*.py"))]
    files = [sketch]
    for file in files:
        for node in ast.walk(ast.parse(file.read_bytes())):
            match node:
                case ast.ImportFrom(str(name)) | ast.Import([ast.alias(name)]):
                    tab = SHIPPED / f"{name}.py"
                    if name[0].isupper() and tab.is_file() and tab not in files:
                        files.append(tab)
    return files


def copy_shipped(name: str, folder: Path) -> list[Path]:
    """Copy a shipped sketch and its tabs, unless that would overwrite a file."""
    sketch = shipped().get(name.removesuffix(".py"))
    if sketch is None:
        raise UsageError("no-shipped-sketch", name=name, known=", ".join(shipped()))
    files = {file.relative_to(SHIPPED).as_posix(): file.read_bytes() for file in with_tabs(sketch)}
    for file in files:
        if (beside := folder / Path(file).name).exists():  # it would hide the tab in the folder
            raise UsageError("copy-would-overwrite", path=beside)
    try:
        create_all(folder, files)
    except FileExistsError as error:
        raise UsageError("copy-would-overwrite", path=error.filename) from None
    with_folder = [each for each, path in shipped().items() if tab_folder(path)]
    write_editor_files(folder, with_folder if tab_folder(sketch) else ())
    return [folder / file for file in files]
