"""Check one answer to the lesson `pile` in a real child process."""

import lessons
from course_answers import LESSON, write


def judge(folder, answer, cancelled=None, **how):
    write(folder.resolve() / "copy", answer)
    return lessons.judge(folder, LESSON, {}, cancelled, **how)
