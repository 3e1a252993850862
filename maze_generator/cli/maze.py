"""The `maze` command."""

from maze_generator.cli import command_line
from maze_generator.cli.check import CHECK
from maze_generator.cli.course import COURSE
from maze_generator.cli.generate import GENERATE
from maze_generator.cli.parameters import Command
from maze_generator.cli.solve import SOLVE
from maze_generator.cli.tour import TOUR

MAZE = Command("maze", "help-maze", subcommands=(GENERATE, SOLVE, TOUR, COURSE, CHECK))


def main() -> None:
    command_line.main(MAZE)
