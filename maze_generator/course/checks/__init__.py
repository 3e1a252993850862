"""Runs a student's sketch on the headless host, and checks it step by step.

`check` changes the interpreter that it runs in, so it is for one that is then thrown away: the
child process of `__main__`, or a browser's worker. It needs no thread, signal or subprocess.
"""

from maze_generator.course.checks.checker import check

__all__ = ["check"]
