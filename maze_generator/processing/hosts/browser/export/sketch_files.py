"""Choose the files that go into a sketch's page. Its other neighbours may be private."""

import ast
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from maze_generator.processing.hosts.browser.export.survey import Survey
from maze_generator.processing.options import Options

_READS_A_FILE = re.compile(
    r"open|read_(text|bytes)|create(Input|Reader)|load(?!s$|.*[pP]ixels$)\w*"
)
_HIDDEN = ".", "__pycache__"
_CODE = ".py", ".pyde", ".html", ".properties"
_UNKNOWN = "\0"  # a part of a name that is computed
_FIELD = re.compile(r"%[-\d.]*[dsi]|\{[^{}]*\}")


def files_of(survey: Survey, home: Path) -> dict[str, Path]:
    """The code, data/, and the files whose names the code has, whole or in pieces."""
    named = [home / "data", *(each for text in sorted(survey.texts) for each in _named(home, text))]
    named += _composed(survey, home)
    inside = (each for path in named for each in (path, *sorted(path.rglob("*"))))
    found = {path.relative_to(home).as_posix(): path for path in (*survey.trees, *inside)}
    return {
        name: path
        for name, path in found.items()
        if path in survey.trees
        or (path.is_file() and not any(part.startswith(_HIDDEN) for part in name.split("/")))
    }


def computed_reads(survey: Survey) -> Iterator[tuple[Path, int]]:
    """The lines that read a file whose name is computed, and so could be any in the folder."""
    for file, tree in survey.trees.items():
        for node in ast.walk(tree):
            match node:
                case ast.Call(ast.Name(function) | ast.Attribute(attr=function), arguments):
                    is_spelt_out = bool(arguments) and isinstance(arguments[0], ast.Constant)
                    if _READS_A_FILE.fullmatch(function) and not is_spelt_out:
                        yield file, node.lineno


def left_out(home: Path, files: dict[str, Path]) -> list[str]:
    """The names of the sketch's neighbours that are neither in its page nor code."""
    packed = {name.partition("/")[0] for name in files}
    return [
        path.name + "/" * path.is_dir()
        for path in sorted(home.iterdir())
        if path.name not in packed and not path.name.startswith(_HIDDEN)
        if any(map(_may_be_data, path.glob("*") if path.is_dir() else [path]))
    ]


def with_knob_files(
    files: dict[str, Path], options: Options, home: Path
) -> tuple[dict[str, Path], dict[str, str]]:
    """Embed the file of `--set file=maze.txt` beside the sketch, and point the knob at it."""
    knobs = dict(options.knobs)
    for knob, text in options.knobs.items():
        with suppress(OSError, ValueError):
            given = Path(text.strip("'\"")).expanduser()
            if path := next(filter(Path.is_file, (given, home / given)), None):
                is_free = files.get(path.name, path).samefile(path)
                knobs[knob] = path.name if is_free else f"{knob}-{path.name}"
                files[knobs[knob]] = path
    return files, knobs


def _may_be_data(path: Path) -> bool:
    return not path.name.startswith(_HIDDEN) and path.suffix.lower() not in _CODE


def _named(home: Path, text: str) -> Iterator[Path]:
    """The file that a string names, or the folder that it begins with, as in `"images/" + name`."""
    first, slash, _ = text.replace("\\", "/").removeprefix("./").partition("/")
    with suppress(OSError, ValueError):
        if (
            first.strip(".")
            and ":" not in first
            and ((home / first).is_dir() if slash else (home / first).is_file())
        ):
            yield home / first


def _composed(survey: Survey, home: Path) -> list[Path]:
    """The files that `f"card{n}.png"` or `name + ".png"` can name.

    Each computed part stands for a short number, or for one of the sketch's own strings.
    """
    if not any(computed_reads(survey)):
        return []
    nodes = (node for tree in survey.trees.values() for node in ast.walk(tree))
    forms = {form for form in map(_form, nodes) if re.search(rf"{_UNKNOWN}.*\.\w+$", form)}
    words = (re.escape(text) for text in survey.texts if 0 < len(text) < 50)
    part = "(?:" + "|".join([r"\d{1,4}", *words]) + ")"
    patterns = [part.join(map(re.escape, form.split(_UNKNOWN))) for form in forms]
    return [
        path
        for path in sorted(home.iterdir())
        if path.is_file() and any(re.fullmatch(pattern, path.name) for pattern in patterns)
    ]


def _form(node: ast.AST) -> str:
    """The text that an expression builds, with _UNKNOWN for each part that is computed."""
    match node:
        case ast.Constant(str(text)):
            return text
        case ast.JoinedStr(parts):
            return "".join(map(_form, parts))
        case ast.BinOp(left, ast.Add(), right):
            return _form(left) + _form(right)
        case ast.BinOp(ast.Constant(str(text)), ast.Mod()):
            return _FIELD.sub(_UNKNOWN, text)
        case ast.Call(ast.Attribute(ast.Constant(str(text)), "format")):
            return _FIELD.sub(_UNKNOWN, text)
    return _UNKNOWN
