"""Find each student's sketch, check it in a child process, and report the verdicts."""

from maze_generator.course.marking.check import check_all
from maze_generator.course.marking.report import as_json, for_class, for_one

__all__ = ["as_json", "check_all", "for_class", "for_one"]
