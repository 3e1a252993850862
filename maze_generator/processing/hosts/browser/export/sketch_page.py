"""Write a sketch's page, for `py5 SKETCH --web PAGE`."""

import json
import sys
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from maze_generator._files import is_same_file
from maze_generator.messages import say
from maze_generator.processing.diagnostics.explain import at_line, explain
from maze_generator.processing.errors import SketchError, UsageError
from maze_generator.processing.hosts.browser.export import page, sketch_files
from maze_generator.processing.hosts.browser.export.packages import Progress
from maze_generator.processing.hosts.browser.export.runtime import PANEL, PYTHON2, python_for
from maze_generator.processing.hosts.browser.export.survey import Survey
from maze_generator.processing.loading.program import Program
from maze_generator.processing.options import Options

MOST_BYTES = 100_000_000  # of a sketch's files: the page unpacks them all at once

_MOST_NAMED = 8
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
    files, knobs = sketch_files.with_knob_files(sketch_files.files_of(survey, home), options, home)
    if _may_be_read(target, files.values(), survey, home):
        raise UsageError("page-would-replace", path=target)
    if (size := sum(each.stat().st_size for each in files.values())) > MOST_BYTES:
        raise UsageError("page-too-large", size=size // 10**6, limit=MOST_BYTES // 10**6)
    contents = python_for(survey.modules, progress, is_python2=program.is_python2)
    contents.parts |= {f"sketch/{name}": each.read_bytes() for name, each in files.items()}
    settings = {
        "sketch": program.path.name,
        "options": json.loads(
            replace(options, knobs=knobs, zoom=min(options.zoom, _FITS)).as_text()
        ),
        "preloaded": [PYTHON2] * program.is_python2 + [PANEL] * options.inspect,
    }
    contents.parts["settings.json"] = json.dumps(settings).encode()
    page.write_page(target, contents, page.FOLDER / "sketch", program.path.stem)
    place = next(sketch_files.computed_reads(survey), None)
    if place and (others := sketch_files.left_out(home, files)):
        names = ", ".join(others[:_MOST_NAMED]) + "…" * (len(others) > _MOST_NAMED)
        remark = say("page-files-left-out", names=names)
        print(at_line(str(place[0]), place[1], remark), file=sys.stderr)
    return True


def _may_be_read(target: Path, packed: Iterable[Path], survey: Survey, home: Path) -> bool:
    """Whether the sketch may read `target`. A computed file name could be any in its folder."""
    if any(is_same_file(target, each) for each in packed):
        return True
    is_near = any(is_same_file(home, folder) for folder in target.resolve().parents)
    if not (is_near and target.exists()) or page.is_ours(target):
        return False
    return any(sketch_files.computed_reads(survey))
