"""Knight's tours: which exist, and one on every board that has one."""

from maze_generator.knight._construction import knights_tour
from maze_generator.knight._existence import why_no_tour

__all__ = ["knights_tour", "why_no_tour"]
