"""Run a student's sketch on the headless host, and check it step by step.

`check` modifies the interpreter (streams, `open`, `input`), so call it only in a disposable one:
the child process of `__main__`, or a browser's worker. It needs no thread, signal or subprocess.
"""

from maze_generator.course.checks.checker import check

__all__ = ["check"]
