"""Make, solve, read and write mazes. Positions are ``(col, row)``, from 0 at the top left."""

from maze_generator.mazes._formats import load, save
from maze_generator.mazes._generate import GENERATORS, generate
from maze_generator.mazes._maze import Maze
from maze_generator.mazes._solve import SOLVERS, Solution, solve
from maze_generator.mazes._steps import Step

__all__ = ["GENERATORS", "SOLVERS", "Maze", "Solution", "Step", "generate", "load", "save", "solve"]
