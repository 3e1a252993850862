"""The `py5` command."""

import sys
from pathlib import Path
from typing import Annotated

import typer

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

app = console.new_app()


@app.command(no_args_is_help=True)
def py5(
    sketch: Annotated[
        str | None,
        typer.Argument(help="A .py or .pyde file, its folder, or a name from --list."),
    ] = None,
    knobs: Annotated[
        list[str] | None,
        typer.Option("--set", metavar="NAME=VALUE", help="Set a top-level variable, or frameRate."),
    ] = None,
    seed: Annotated[
        int | None, typer.Option(metavar="N", help="Draw the same random numbers on each run.")
    ] = None,
    frames: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="End after N frames, or at noLoop().")
    ] = None,
    save: Annotated[
        Path | None, typer.Option(metavar="OUT.png", help="End at noLoop(); save the last frame.")
    ] = None,
    record: Annotated[
        Path | None, typer.Option(metavar="OUT.gif", help="End at noLoop(); save the animation.")
    ] = None,
    watch: Annotated[
        bool, typer.Option("--watch", help="Restart each time the sketch or a tab is saved.")
    ] = False,
    full_redraw: Annotated[
        bool, typer.Option("--full-redraw", help="Draw every shape of every frame.")
    ] = False,
    list_: Annotated[bool, typer.Option("--list", help="List the shipped sketches.")] = False,
    copy: Annotated[
        tuple[str, Path] | None,
        typer.Option(metavar="NAME DIR", help="Copy a shipped sketch and its tabs, to edit them."),
    ] = None,
    doctor: Annotated[
        bool, typer.Option("--doctor", help="Check Python, Java and the display.")
    ] = False,
    version: Annotated[bool, typer.Option("--version", help="Show the version.")] = False,
) -> None:
    """Run a Processing sketch written in Python."""
    if sum(map(bool, (sketch, list_, copy, doctor, version))) != 1:
        raise UsageError("one-thing-at-a-time")
    if sketch:
        path = find_sketch(sketch)
        options = Options(
            knobs=dict(map(_knob, knobs or [])),
            seed=seed,
            frames=frames,
            save=_output(save, "--save", PICTURES),
            record=_output(record, "--record", (".gif",)),
            full_redraw=full_redraw,
        )
        if watch:
            # -P, because a student's maze_generator.py in the working folder would hide ours.
            command = [sys.executable, "-P", "-m", "maze_generator.cli.py5"]
            command += (word for word in sys.argv[1:] if word != "--watch")
            sys.exit(watch_and_restart(path, options, command))
        launch_sketch(path, options)
    elif copy:
        files = copy_shipped(*copy)
        print(say("copied", files=", ".join(file.name for file in files), sketch=files[0]))
    elif list_:
        for name, path in shipped().items():
            print(f"{name:16}{summary(path)}")
    else:
        from maze_generator.cli import doctor as machine

        if version:
            print(machine.versions())
        elif not machine.examine():
            sys.exit(console.FAILED)


def _knob(setting: str) -> tuple[str, str]:
    name, equals, value = setting.partition("=")
    if not equals or not name.strip():
        raise UsageError("set-needs-equals", text=setting)
    return name.strip(), value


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
    console.run(app, "py5")


if __name__ == "__main__":
    main()
