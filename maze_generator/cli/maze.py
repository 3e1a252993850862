"""The `maze` command."""

import typer

from maze_generator.cli import console
from maze_generator.cli.course import check, course
from maze_generator.cli.generate import generate
from maze_generator.cli.solve import solve
from maze_generator.cli.tour import tour

app = typer.Typer(
    help="Make and solve mazes, find knight's tours, and check the course's exercise.",
    add_completion=False,
    no_args_is_help=True,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for command in (generate, solve, tour, course, check):
    app.command()(command)


def main() -> None:
    console.run(lambda: app(prog_name="maze"))
