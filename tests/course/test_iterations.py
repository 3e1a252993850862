"""Counting iterations changes nothing that a program does, and the count is the true one."""

import ast
from collections import Counter
from textwrap import indent

from hypothesis import given
from hypothesis import strategies as st

from maze_generator.lessons.pile.judging.long_loops import CUT, with_cuts
from maze_generator.processing.runaway import iterations

# Every pass through a loop, and every call, appends "iteration" to the log exactly once.
SIMPLE = st.sampled_from(
    [
        "log.append(len(log))",
        "log.append([iteration() for _ in range(2)])",
        "log.append({k: iteration() for k in 'ab'})",
        "log.append((lambda x: iteration() or x)(0))",
        "class A:\n    squares = [iteration() or k * k for k in range(3)]\nlog.append(A.squares)",
    ]
)
ENDINGS = ["", "if len(log) % 3 == 0: break", "if len(log) % 2: continue\nlog.append('on')"]


@st.composite
def nested(draw, inner):
    body = "iteration()\n" + "\n".join(draw(st.lists(inner, min_size=1, max_size=2))) + "\n"
    loop = indent(body + draw(st.sampled_from(ENDINGS)), "    ")
    choices = [
        f"for _ in range({draw(st.integers(0, 3))}):\n{loop}\nelse:\n    log.append('else')",
        f"while len(log) % 5 and len(log) < 200:\n{loop}",
        f"def f():\n    'Told.'\n{indent(body, '    ')}\nlog.append((f.__doc__, f()))",
    ]
    return draw(st.sampled_from(choices))


def run(tree, cut=()):
    log, sites = [0], Counter()
    names = {
        "log": log,
        "iteration": lambda: log.append("iteration"),
        iterations.ITERATION: bool,
        CUT: cut,
    }
    names[iterations.COUNT] = lambda site: sites.update([site]) or True
    exec(compile(tree, "s.py", "exec"), names)
    return log, sites


@given(st.recursive(SIMPLE, nested, max_leaves=6))
def test_a_counted_program_does_the_same_and_counts_each_iteration_once(source):
    log, _ = run(ast.parse(source))
    counted_log, sites = run(iterations.count_iterations(ast.parse(source), "s.py"))
    assert counted_log == log
    assert sites.total() == log.count("iteration")


def test_a_loop_that_is_cut_makes_one_iteration_and_the_others_make_all():
    source = "for x in range(3):\n    for y in 'abcd':\n        log.append((x, y))"
    log, sites = run(with_cuts(ast.parse(source), "s.py"), cut={("loop", "s.py", 2)})
    assert log[1:] == [(0, "a"), (1, "a"), (2, "a")]
    assert sites == {("range", "s.py", 1): 3, ("loop", "s.py", 2): 3}
