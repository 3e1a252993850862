"""Knight's tours: which exist, and one on every board that has one.

`__all__` is the public surface, which docs/knights-tour.md describes. The second group of imports
is for the `maze` command: those names are not public, and may change with any release.
"""

from maze_generator.knight._construction import knights_tour
from maze_generator.knight._existence import why_no_tour

__all__ = ["knights_tour", "why_no_tour"]

# For the command. They stay out of `__all__`, or `import *` would hide a program's own names.
from maze_generator.knight._board import checked_size as checked_size
from maze_generator.knight._formats import TourReport as TourReport
from maze_generator.knight._formats import check_output as check_output
