"""The `py5` command."""

import math
import sys
from contextlib import suppress
from pathlib import Path
from types import SimpleNamespace

from maze_generator.cli import command_line, console
from maze_generator.cli.parameters import Command, Parameter
from maze_generator.messages import say
from maze_generator.processing import Options, UsageError, copy_shipped, find_sketch, shipped
from maze_generator.processing.hosts.py5 import launch_sketch, watch_and_restart

PICTURES = (".png", ".jpg", ".jpeg", ".bmp", ".tif", ".tiff", ".webp")
LEAST_ZOOM, MOST_ZOOM = 0.1, 16

PARAMETERS = (
    Parameter("sketch", "help-sketch", "value-sketch", optional=True),
    Parameter("--set", "help-set", "value-setting", repeated=True),
    Parameter("--seed", "help-sketch-seed", "value-number", int),
    Parameter("--frames", "help-frames", "value-number", int),
    Parameter("--save", "help-save", "value-picture", Path),
    Parameter("--record", "help-record", "value-animation", Path),
    Parameter("--web", "help-web", "value-page", Path),
    Parameter("--watch", "help-watch"),
    Parameter("--inspect", "help-inspect"),
    Parameter("--pause-at", "help-pause-at", "value-number", int),
    Parameter("--call", "help-call", "value-code", default=""),
    Parameter("--zoom", "help-zoom", "value-zoom", default="1"),
    Parameter("--full-redraw", "help-full-redraw"),
    Parameter("--list", "help-list"),
    Parameter("--copy", "help-copy", "value-name-and-folder", words=2),
    Parameter("--doctor", "help-doctor"),
    Parameter("--version", "help-version"),
)


def py5(**values: object) -> None:
    asked = SimpleNamespace(**values)
    if sum(map(bool, (asked.sketch, asked.list, asked.copy, asked.doctor, asked.version))) != 1:
        raise UsageError("one-thing-at-a-time")
    if asked.sketch:
        _run(asked)
    elif asked.copy:
        files = copy_shipped(asked.copy[0], Path(asked.copy[1]))
        print(say("copied", files=", ".join(file.name for file in files), sketch=files[0]))
    elif asked.list:
        for name in shipped():
            print(f"{name:16}" + say(f"summary-{name}"))
    else:
        from maze_generator.cli import doctor

        if asked.version:
            print(doctor.versions())
        elif not doctor.examine():
            sys.exit(console.FAILED)


def _run(asked: SimpleNamespace) -> None:
    for option, frames, least in (("--frames", asked.frames, 1), ("--pause-at", asked.pause_at, 0)):
        if frames is not None and frames < least:
            raise UsageError("too-few-frames", option=option, frames=frames, least=least)
    path = find_sketch(asked.sketch)
    if Path(asked.sketch).suffix.lower() == ".zip" and not asked.web:
        console.tell(say("running-a-copy", folder=path.parent))
    options = Options(
        knobs=dict(map(_knob, asked.set)),
        seed=asked.seed,
        frames=asked.frames,
        save=asked.save and console.output(asked.save, "--save", PICTURES),
        record=asked.record and console.output(asked.record, "--record", (".gif",)),
        full_redraw=asked.full_redraw,
        inspect=asked.inspect,
        zoom=_zoom(asked.zoom),
        pause_at=asked.pause_at,
        call=asked.call,
    )
    if asked.web:
        _write_page(asked, path, options)
        return
    # -P, because a student's maze_generator.py in the working folder would hide ours.
    again = [sys.executable, "-P", "-m", "maze_generator.cli.py5"]
    again += (word for word in sys.argv[1:] if word != "--watch")
    if asked.watch:
        sys.exit(watch_and_restart(path, options, again))
    launch_sketch(path, options, again)


def _write_page(asked: SimpleNamespace, path: Path, options: Options) -> None:
    from maze_generator.processing.hosts.browser.export import write_sketch_page

    for option in ("save", "record", "watch"):
        if getattr(asked, option):
            raise UsageError("page-with-option", option=f"--{option}")
    page = console.output(asked.web, "--web", console.PAGES)
    with console.writing(page):
        if not write_sketch_page(path, options, page, console.progress):
            sys.exit(console.FAILED)
    console.tell_of_page(page)


def _knob(setting: str) -> tuple[str, str]:
    name, equals, value = setting.partition("=")
    if not equals or not name.strip():
        raise UsageError("set-needs-equals", text=setting)
    return name.strip(), value


def _zoom(text: str) -> float:
    if text.lower() == "fit":
        return math.inf
    with suppress(ValueError):
        if LEAST_ZOOM <= (zoom := float(text.replace(",", "."))) <= MOST_ZOOM:
            return zoom
    raise UsageError("bad-zoom", text=text, least=LEAST_ZOOM, most=MOST_ZOOM)


PY5 = Command("py5", "help-py5", PARAMETERS, py5)


def main() -> None:
    command_line.main(PY5)


if __name__ == "__main__":
    main()
