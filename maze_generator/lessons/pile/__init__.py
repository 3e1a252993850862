"""The course's exercise. It is a package only for `judging`, which a copy of the lesson imports."""

from maze_generator.lessons.pile.judging.checker import Carving

__all__ = ["Carving"]
