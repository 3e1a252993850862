"""The `py5` command. It uses argparse, since importing Typer would delay every sketch."""

import argparse
import math
import sys
from contextlib import suppress
from pathlib import Path

from maze_generator._files import check_writable
from maze_generator.cli import console
from maze_generator.messages import say
from maze_generator.processing import (
    Options,
    UsageError,
    copy_shipped,
    find_sketch,
    shipped,
    summary,
)
from maze_generator.processing.hosts.py5 import launch_sketch, watch_and_restart

PICTURES = (".png", ".jpg", ".jpeg", ".bmp", ".tif", ".tiff", ".webp")
LEAST_ZOOM, MOST_ZOOM = 0.1, 16


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        "py5",
        usage="py5 SKETCH [options]",
        description="Run a Processing sketch written in Python.",
        allow_abbrev=False,
    )
    add = parser.add_argument

    def flag(name: str, help: str) -> None:
        add(name, action="store_true", help=help)

    add(
        "sketch",
        nargs="?",
        metavar="SKETCH",
        help="A .py or .pyde file, its folder, or a name from --list.",
    )
    add(
        "--set",
        action="append",
        metavar="NAME=VALUE",
        help="Set a top-level variable, or frameRate.",
    )
    add("--seed", type=int, metavar="N", help="Draw the same random numbers on each run.")
    add("--frames", type=int, metavar="N", help="End after N frames, or at noLoop().")
    add("--save", type=Path, metavar="OUT.png", help="End at noLoop(); save the last frame.")
    add("--record", type=Path, metavar="OUT.gif", help="End at noLoop(); save the animation.")
    flag("--watch", "Restart each time the sketch or a tab is saved.")
    flag("--inspect", "Open the panel: the stack, the variables and the knobs.")
    add("--pause-at", type=int, metavar="N", help="Go straight to frame N, and pause there.")
    add("--zoom", default="1", metavar="N|fit", help="Enlarge the window, for a projector.")
    flag("--full-redraw", "Draw every shape of every frame.")
    flag("--list", "List the shipped sketches.")
    add(
        "--copy",
        nargs=2,
        metavar=("NAME", "DIR"),
        help="Copy a shipped sketch and its tabs, to edit them.",
    )
    flag("--doctor", "Check Python, Java and the display.")
    flag("--version", "Show the version.")
    return parser


def py5() -> None:
    parser = _parser()
    if len(sys.argv) == 1:
        console.fail(parser.format_help().rstrip())
    asked = parser.parse_args()
    if sum(map(bool, (asked.sketch, asked.list, asked.copy, asked.doctor, asked.version))) != 1:
        raise UsageError("one-thing-at-a-time")
    if asked.sketch:
        _run(asked)
    elif asked.copy:
        files = copy_shipped(asked.copy[0], Path(asked.copy[1]))
        print(say("copied", files=", ".join(file.name for file in files), sketch=files[0]))
    elif asked.list:
        for name, path in shipped().items():
            print(f"{name:16}{summary(path)}")
    else:
        from maze_generator.cli import doctor

        if asked.version:
            print(doctor.versions())
        elif not doctor.examine():
            sys.exit(console.FAILED)


def _run(asked: argparse.Namespace) -> None:
    for option, frames in (("--frames", asked.frames), ("--pause-at", asked.pause_at)):
        if frames is not None and frames < 1:
            raise UsageError("too-few-frames", option=option, frames=frames)
    path = find_sketch(asked.sketch)
    options = Options(
        knobs=dict(map(_knob, asked.set or [])),
        seed=asked.seed,
        frames=asked.frames,
        save=_output(asked.save, "--save", PICTURES),
        record=_output(asked.record, "--record", (".gif",)),
        full_redraw=asked.full_redraw,
        inspect=asked.inspect,
        zoom=_zoom(asked.zoom),
        pause_at=asked.pause_at,
    )
    # -P, because a student's maze_generator.py in the working folder would hide ours.
    again = [sys.executable, "-P", "-m", "maze_generator.cli.py5"]
    again += (word for word in sys.argv[1:] if word != "--watch")
    if asked.watch:
        sys.exit(watch_and_restart(path, options, again))
    launch_sketch(path, options, again)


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


def _output(path: Path | None, option: str, suffixes: tuple[str, ...]) -> Path | None:
    """Refuse now what could not be written at the end."""
    if path is None:
        return None
    if path.suffix.lower() not in suffixes:
        raise UsageError("wrong-suffix", option=option, suffixes=", ".join(suffixes), path=path)
    path = path.expanduser()
    check_writable(path)
    return path.absolute()


def main() -> None:
    console.run(py5)


if __name__ == "__main__":
    main()
