"""The `maze` command."""

from maze_generator.cli import console
from maze_generator.cli.course import check, course
from maze_generator.cli.generate import generate
from maze_generator.cli.solve import solve
from maze_generator.cli.tour import tour

app = console.new_app()
app.info.help = "Make and solve mazes, find knight's tours, and check the course's exercise."
for command in (generate, solve, tour, course, check):
    app.command()(command)


def main() -> None:
    console.run(app, "maze")
