"""Check one answer in a real child process, without the search for a student's files."""

import threading

from course_answers import MAIN, write

from maze_generator.course.marking.processes import check_in_child
from maze_generator.course.verdict import read_verdict


def judge(folder, answer, cancelled=None, **how):
    copy = write(folder.resolve() / "copy", answer)
    found = check_in_child(copy / MAIN, cancelled or threading.Event(), **how)
    return read_verdict(found, "folder", MAIN)
