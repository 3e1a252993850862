"""The window says, as the sketch starts, what the checker finds by running it."""

import pytest
from course_styles import MOVE, PUSH, REMOVE, with_step
from harness import write
from headless import Sketch
from judging import judge


@pytest.mark.parametrize(
    ("lines", "is_too_soon"),
    [
        ([PUSH, MOVE, REMOVE], True),
        ([MOVE, PUSH, "next.visited = True", "removeWalls(next, current)"], True),
        ([PUSH, REMOVE, MOVE], False),
        ([PUSH, "avant = current", MOVE, "removeWalls(avant, current)"], False),
        ([PUSH, "avant = current", "current = [next][0]", "removeWalls(avant, current)"], False),
    ],
)
def test_a_wall_removed_after_the_move_is_remarked_on(tmp_path, lines, is_too_soon):
    answer = with_step("\n    ".join([PUSH, REMOVE, MOVE]), "\n    ".join(lines))
    remarks = Sketch(write(tmp_path, answer)).remarks
    verdict = judge(tmp_path, answer)
    assert len(remarks) == len(verdict.failures) == is_too_soon
    assert verdict.remarks == []
    for (line, remark), failure in zip(remarks, verdict.failures, strict=True):
        assert failure.hint == f"maze_generator.py, line {line}: {remark}"
