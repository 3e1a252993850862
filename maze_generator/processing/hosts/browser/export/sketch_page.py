"""Write a sketch's page, for `py5 SKETCH --web PAGE`."""

import ast
import json
import math
import re
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from maze_generator._files import is_same_file
from maze_generator.messages import say
from maze_generator.processing.diagnostics.explain import at_line, explain
from maze_generator.processing.errors import SketchError, UsageError
from maze_generator.processing.hosts.browser.export import page
from maze_generator.processing.hosts.browser.export.packages import Progress
from maze_generator.processing.hosts.browser.export.runtime import PYTHON2, python_for
from maze_generator.processing.hosts.browser.export.survey import Survey
from maze_generator.processing.loading.program import Program
from maze_generator.processing.options import Options

MOST_BYTES = 100_000_000  # of a sketch's files: the page unpacks them all at once

_READS_A_FILE = re.compile(
    r"open|read_(text|bytes)|create(Input|Reader)|load(?!s$|.*[pP]ixels$)\w*"
)
_FITS = 1000  # for `--zoom fit`: so large that only the screen limits it


def write_sketch_page(path: Path, options: Options, target: Path, progress: Progress) -> bool:
    """If the sketch has an error or cannot run in a page, print why and return False."""
    program = Program(path, options.call)
    try:
        program.compile(options.knobs)
        survey = Survey(program)
        obstacles = survey.obstacles
    except (SyntaxError, SketchError) as error:
        print(explain(error, program), file=sys.stderr)
        return False
    for file, line, name, reason in obstacles:
        why = say(f"page-lacks-{reason}", name=name)
        print(at_line(str(file), line, why), file=sys.stderr)
    if obstacles:
        print(say("page-not-written", path=target), file=sys.stderr)
        return False

    home = program.path.parent
    files, knobs = _with_knob_files(_files(home, survey), options, home)
    if _may_be_read(target, files.values(), survey, home):
        raise UsageError("page-would-replace", path=target)
    if (size := sum(each.stat().st_size for each in files.values())) > MOST_BYTES:
        raise UsageError("page-too-large", size=size // 10**6, limit=MOST_BYTES // 10**6)
    contents = python_for(survey.modules, progress, is_python2=program.is_python2)
    contents.parts |= {f"sketch/{name}": each.read_bytes() for name, each in files.items()}
    settings = {
        "sketch": program.path.name,
        "options": json.loads(replace(options, knobs=knobs, zoom=1).as_text()),
        "zoom": _FITS if options.zoom == math.inf else options.zoom,
        "preloaded": [PYTHON2] * program.is_python2,
    }
    contents.parts["settings.json"] = json.dumps(settings).encode()
    page.write_page(target, contents, page.FOLDER / "sketch", program.path.stem)
    return True


def _may_be_read(target: Path, packed: Iterable[Path], survey: Survey, home: Path) -> bool:
    """Whether the sketch may read `target`. A computed file name could be any in its folder."""
    if any(is_same_file(target, each) for each in packed):
        return True
    is_near = any(is_same_file(home, folder) for folder in target.resolve().parents)
    if not (is_near and target.exists()) or page.is_ours(target):
        return False
    nodes = (node for tree in survey.trees.values() for node in ast.walk(tree))
    return any(map(_reads_a_computed_name, nodes))


def _reads_a_computed_name(node: ast.AST) -> bool:
    match node:
        case ast.Call(ast.Name(function) | ast.Attribute(attr=function), arguments):
            is_spelt_out = bool(arguments) and isinstance(arguments[0], ast.Constant)
            return bool(_READS_A_FILE.fullmatch(function)) and not is_spelt_out
    return False


def _files(home: Path, survey: Survey) -> dict[str, Path]:
    """The files to embed: the code, data/, and files named in the code. Others may be private."""
    named = [home / "data", *(each for text in sorted(survey.texts) for each in _named(home, text))]
    inside = (each for path in named for each in (path, *sorted(path.rglob("*"))))
    found = {path.relative_to(home).as_posix(): path for path in (*survey.trees, *inside)}
    is_hidden = (".", "__pycache__")
    return {
        name: path
        for name, path in found.items()
        if path in survey.trees
        or (path.is_file() and not any(part.startswith(is_hidden) for part in name.split("/")))
    }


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


def _with_knob_files(
    files: dict[str, Path], options: Options, home: Path
) -> tuple[dict[str, Path], dict[str, str]]:
    """Embed the file of `--set file=maze.txt` beside the sketch, and point the knob at it."""
    knobs = dict(options.knobs)
    for knob, text in options.knobs.items():
        with suppress(OSError, ValueError):
            given = Path(text.strip("'\"")).expanduser()
            if path := next(filter(Path.is_file, (given, home / given)), None):
                knobs[knob] = (
                    path.name
                    if files.get(path.name, path).samefile(path)
                    else f"{knob}-{path.name}"
                )
                files[knobs[knob]] = path
    return files, knobs
