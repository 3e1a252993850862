"""What a check can do with `work`, and what a student is told when it fails."""

from textwrap import dedent

import lessons
import pytest
from course_answers import write

from maze_generator import generate
from maze_generator.course import matrix_picture, maze_picture
from maze_generator.course.lesson import find_lesson

pytestmark = [pytest.mark.slow, pytest.mark.everywhere]

TWO = """
@check
def first(work):
    assert work.f(1) == 1

@check(points=2)
def second(work):
    assert work.g(1) == 1
"""
G = "def g(x): return x\n"


@pytest.fixture
def judge(tmp_path):
    def run(checks, program, **how):
        blank = "def f(x): pass\ndef g(x): pass\n"
        checks = f"from maze_generator.course import *\n{dedent(checks)}"
        lesson = find_lesson(str(write(tmp_path / "lesson", {"a.py": blank, "checks.py": checks})))
        return lessons.judge(tmp_path, lesson, {"a.py": dedent(program)}, **how)

    return run


@pytest.mark.parametrize(
    ("body", "code", "told"),
    [
        ("return 2", "wrong", "f(1) returns 2."),
        ("print(x)", "wrong", "f(1) returns None, that is nothing."),
        ("pass", "unwritten", "a.py, line 1: f() is not written yet."),
        ("return y", "crash", "This is during the call f(1)."),
        ("assert False", "crash", "a.py, line 2, in f"),
        ("return f(x)", "crash", "a base case"),
        ("while True: x += 1", "endless", "a.py, line 2, in f"),
        ("return input()", "input", "waits for someone"),
        ("exit()", "exit", "ends the program"),
        ("import os; os._exit(3)", "died", "status 3"),
    ],
)
def test_a_fault_is_told_and_costs_only_its_own_check(judge, body, code, told):
    verdict = judge(TWO, f"def f(x):\n    {body}\n{G}")
    assert verdict.steps == {"load": "passed", "first": "failed", "second": "passed"}
    assert (verdict.mark, verdict.failure.code) == (2, code)
    assert told in verdict.failure.message
    assert "draw" not in verdict.failure.hint


def test_a_check_that_hangs_on_one_line_does_not_stop_the_next(judge):
    verdict = judge(TWO, f"import threading\ndef f(x): threading.Event().wait()\n{G}", timeout=4)
    assert (verdict.mark, verdict.failure.code) == (2, "timeout")


@pytest.mark.parametrize(
    ("program", "states"),
    [
        ("def f(x): pass\ndef g(x): pass", "passed failed skipped"),
        ("def f(x): return x", "passed passed failed"),
        (f"def f(x): return x\n1 / 0\n{G}", "failed passed passed"),
        (f"input()\nimport absent\ndef f(x): return x\n{G}", "failed passed passed"),
        (f"def f(x) return x\n{G}", "failed skipped skipped"),
        (f"def F(x): return x\n{G}if __name__ == '__main__': input()", "passed passed passed"),
    ],
    ids=[
        "blank",
        "one is missing",
        "an error halfway",
        "errors first",
        "a syntax error",
        "a demonstration",
    ],
)
def test_each_check_is_passed_failed_or_not_reached(judge, program, states):
    assert list(judge(TWO, program).steps.values()) == states.split()


EXPECTS_AN_ERROR = "try: work.f(1)\n    except: return\n    assert False"


@pytest.mark.parametrize(
    ("body", "program", "code"),
    [
        ("return work.f(1) == 1", "def f(x): return 0", "wrong"),
        ("if work.f(1) != 1: raise Exception('No.')", "def f(x): return 0", "wrong"),
        ("assert work.f(1) == 1, f'{typo}'", "def f(x): return 0", "wrong"),
        ("import pytest\n    with pytest.raises(ValueError): work.f(1)", "f = abs", "wrong"),
        ("assert 8 / work.f(1) == 8", "def f(x): return 0", "unusable"),
        ("if work.f(1): ok = 1\n    assert ok", "def f(x): return 0", "unusable"),
        ("assert not work.f(1)", "def f(x): pass", "unwritten"),
        (EXPECTS_AN_ERROR, "x = 1", "missing"),
        (EXPECTS_AN_ERROR, "def f(x):\n  while x: pass", "endless"),
    ],
)
def test_however_a_check_is_written_a_wrong_answer_earns_nothing(judge, body, program, code):
    verdict = judge(f"@check\ndef a(work):\n    {body}", program)
    assert (verdict.mark, verdict.failure.code, verdict.found.lesson_faults) == (0, code, {})


def test_a_check_waits_for_those_that_it_needs(judge):
    verdict = judge(TWO.replace("points=2", "needs=first"), f"def f(x): return 0\n{G}")
    assert (verdict.steps["second"], verdict.mark) == ("skipped", 0)


def test_a_value_of_the_wrong_kind_is_the_students_fault(judge):
    verdict = judge("@check\ndef a(work): assert len(work.f(1)) == 1", "def f(x): return 5")
    assert (verdict.mark, verdict.failure.code, verdict.remarks) == (0, "unusable", [])


def test_each_check_gets_a_fresh_program_and_a_memory_of_earlier_calls_is_named(judge):
    checks = """
        @check
        def twice(work):
            assert [work.f(1), work.f(2)] == [1, 1]
        @check
        def once(work):
            assert work.f(1) == 1
    """
    verdict = judge(checks, "def f(x, seen=[]):\n    seen.append(x)\n    return len(seen)")
    assert lessons.failed(verdict) == ["twice"]
    assert "from earlier calls" in verdict.failure.message
    assert verdict.failure.replay is None


def test_the_replay_has_the_arguments_as_they_were_before_the_call(judge):
    checks = "@check\ndef a(work):\n    show(work, 'o')\n    assert work.f([[0] * 4] * 2, n={1})"
    failure = judge(checks, "def f(grille, n):\n    grille.clear()").failure
    assert failure.replay["call"] == "grille = [[0, 0, 0, 0], [0, 0, 0, 0]]; f(grille, n={1})"
    assert (failure.picture, failure.file, failure.line) == ("o", "a.py", 1)


def test_a_stand_in_keeps_one_fault_from_costing_twice(judge):
    checks = TWO.replace("    assert work.g", "    stand_in(work, first, f=abs)\n    assert work.g")
    verdict = judge(checks, "def f(x): return 0\ndef g(x): return f(x)")
    assert (verdict.mark, len(verdict.found.stand_ins)) == (2, 1)


def test_a_stand_in_that_is_never_called_is_not_told_and_leaves_the_replay(judge):
    checks = TWO.replace("    assert work.g", "    stand_in(work, first, f=abs)\n    assert work.g")
    verdict = judge(checks, "def f(x): return 0\ndef g(x): return 0")
    assert (verdict.found.stand_ins, verdict.failures[1].replay["call"]) == ([], "g(1)")


def test_a_function_that_works_in_place_is_told_by_what_it_leaves(judge):
    checks = "@check\ndef a(work):\n    work.f(x := [2, 1, 3])\n    assert x == [1, 2, 3]"
    message = judge(checks, "def f(x): x.reverse()").failure.message
    assert message == "f([2, 1, 3]) returns nothing, and changes its argument to [3, 1, 2]."


def test_a_limit_of_iterations_has_its_own_hint(judge):
    checks = "@check(iterations=5000, if_endless='Too many.')\ndef a(work): work.f(10**5)"
    failure = judge(checks, "def f(n):\n    for i in range(n): pass").failure
    assert (failure.code, failure.hint, failure.line) == ("endless", "Too many.", 2)
    assert "5,000 iterations" in failure.message


def test_a_check_that_waits_for_ever_for_an_answer_is_stopped(judge):
    checks = "@check\ndef a(work):\n    while work.f(1): pass"
    assert judge(checks, "def f(x): return True").failure.code == "endless"


def test_a_sketch_is_checked_by_its_frames_its_knobs_and_what_it_prints(judge):
    checks = """
        @check
        def a(work):
            restart(work, seed=3, speed=4)
            frames(work, 5)
            assert (work.x, printed(work)) == (20, "é\\n")
            assert evaluate(work, "y = 2; x * y") == 40
            frames(work)
            assert work.x == 0, "It should wrap."
    """
    sketch = "speed = 1\nx = 0\ndef setup(): print('é')\ndef draw():\n  global x\n  x += speed"
    failure = judge(checks, sketch).failure
    assert failure.hint == "It should wrap."
    assert failure.replay == {"seed": 3, "knobs": {"speed": "4"}, "pause_at": 6}


def test_the_pictures_of_a_matrix_and_of_a_maze():
    assert matrix_picture([[0, 1], [12, 0]], {(1, 1): "x"}).split("\n") == [
        "     0  1",
        " 0   .  #",
        " 1  12  x",
    ]
    maze = generate(2, 1, seed=1)
    assert maze_picture(maze.graph(), {(1, 0): "x"}).split("\n") == [
        "     0   1",
        "   +---+---+",
        " 0 |     x |",
        "   +---+---+",
    ]
