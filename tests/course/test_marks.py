"""Each part of an answer is judged apart, earns its points, and gets a true hint."""

import re

import networkx as nx
import pytest
from course_answers import FRESH, PLAIN, change
from course_styles import STYLES
from harness import ROOT
from judging import judge

POINTS = {"Pile": 6, "carves": 4, "backs-up": 4, "reaches-all": 3, "stops": 3}


@pytest.mark.slow
@pytest.mark.parametrize("name", STYLES)
def test_an_answer_earns_its_parts_and_is_told_why(tmp_path, name):
    style = STYLES[name]
    verdict = judge(tmp_path, style.answer)
    assert [f"{each.step}:{each.code}" for each in verdict.failures] == style.faults.split()
    assert sorted(verdict.found.earned) == sorted(style.earned.split())
    assert (verdict.mark == 20) == (not verdict.failures)
    told = [*verdict.remarks, *(f"{each.message} {each.hint}" for each in verdict.failures)]
    assert style.told in "\n".join(told)
    if style.line:
        last = verdict.failures[-1]
        assert style.answer[last.file].splitlines()[last.line - 1].strip() == style.line


def test_french_has_its_space_between_a_line_and_what_is_said_of_it(tmp_path, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "fr")
    hint = judge(tmp_path, STYLES["moves-too-soon"].answer).failure.hint
    assert re.match(r"maze_generator\.py, ligne \d+ : ", hint)


def test_the_manual_gives_the_scale():
    page = (ROOT / "docs" / "checker.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| `([\w-]+)` \| (\d+) \|", page, re.M)
    assert {part: int(points) for part, points in rows} == POINTS


def as_graph(figure):
    graph = nx.grid_2d_graph(figure.cols, figure.rows)
    for x, y, way in re.findall(r"M(\d+) (\d+)([hv])", figure.walls):
        x, y = int(x), int(y)
        graph.remove_edges_from([((x, y), (x, y - 1) if way == "h" else (x - 1, y))])
    return graph


def painted(figure):
    return [(int(x), int(y)) for x, y in re.findall(r"M(\d+) (\d+)", figure.floor)]


def test_a_right_answer_has_full_marks_no_remark_and_a_whole_maze_to_show(tmp_path):
    verdict = judge(tmp_path, PLAIN)
    assert (verdict.mark, verdict.scale.full_mark, verdict.remarks) == (20, 20, [])
    assert verdict.points == POINTS
    assert (verdict.found.figure.cols, verdict.found.figure.rows) == (15, 10)
    assert nx.is_tree(as_graph(verdict.found.figure))
    assert len(painted(verdict.found.figure)) == 150


def test_a_search_that_stops_at_its_first_dead_end_shows_one_path(tmp_path):
    verdict = judge(tmp_path, change(PLAIN, "p.empiler(next)", "pass"))
    visited, graph = painted(verdict.found.figure), as_graph(verdict.found.figure)
    path = graph.subgraph(visited)
    assert (verdict.mark, len(graph)) == (13, 150)
    assert 3 < len(visited) < 150
    assert nx.is_isomorphic(path, nx.path_graph(len(visited)))


def test_a_verdict_says_whether_our_pile_made_the_maze(tmp_path):
    found = judge(tmp_path / "a", STYLES["draw-alone"].answer).found
    assert all("the checker's Pile" in each for each in (found.stand_ins[0], found.figure.caption))
    assert not judge(tmp_path / "b", STYLES["makes-up-for-a-reversed-test"].answer).found.stand_ins


def test_a_run_with_shuffled_neighbours_is_not_offered_for_replay(tmp_path):
    assert judge(tmp_path, STYLES["first-neighbour-and-no-way-back"].answer).failure.case is None


def test_the_untouched_exercise_earns_nothing_and_keeps_its_released_steps(tmp_path):
    verdict = judge(tmp_path, FRESH)
    assert (verdict.mark, verdict.remarks) == (0, [])
    assert list(verdict.steps.values()) == ["passed", "failed", *["skipped"] * 7]


def test_a_sketch_that_ends_the_process_keeps_what_was_found_before(tmp_path):
    dies = change(PLAIN, "noLoop()", "import os; os._exit(3)")
    verdict = judge(tmp_path / "a", dies)
    assert (verdict.found.earned, verdict.failure.step, verdict.failure.code) == (
        ["Pile"],
        "draw",
        "died",
    )
    assert "status 3" in verdict.failure.message
    verdict = judge(tmp_path / "b", change(dies, "pop()", "pop(0)"))
    assert [each.code for each in verdict.failures] == ["pile-order", "died"]


FUNCTIONS = """
def creer_pile():
    return []
def empiler(p, e):
    p.append(e)
def depiler(p):
    return p.pop()
def est_vide(p):
    return p == []
"""
WITH_FUNCTIONS = change(
    PLAIN | {"Pile.py": FUNCTIONS},
    *("from Pile import Pile", "from Pile import *", "p = Pile()", "p = creer_pile()"),
    *("p.empiler(current)", "empiler(p, current)", "p.empiler(next)", "empiler(p, next)"),
    *("p.est_vide()", "est_vide(p)", "p.depiler()", "depiler(p)"),
)


@pytest.mark.parametrize(
    "changes",
    [
        (),
        ("def creer_pile():\n    return []", "", "p = creer_pile()", "p = []"),
        ("def creer_pile", "def Pile", "p = creer_pile()", "p = Pile()"),
        (
            *("return []", "return {'l': []}", "p.append(e)", "p['l'].append(e)"),
            *("p.pop()", "p['l'].pop()", "p == []", "not p['l']"),
        ),
    ],
    ids=["a list", "nothing to make one", "named Pile", "a dictionary"],
)
def test_a_stack_may_be_written_as_functions(tmp_path, changes):
    verdict = judge(tmp_path, change(WITH_FUNCTIONS, *changes))
    assert (verdict.failures, verdict.mark, verdict.remarks) == ([], 20, [])


def test_a_faulty_stack_of_functions_is_told_in_its_own_style_and_costs_only_its_points(tmp_path):
    verdict = judge(tmp_path, change(WITH_FUNCTIONS, "p.pop()", "p.pop(0)"))
    assert verdict.mark == 14
    assert verdict.failure.message.split("\n")[1:] == [
        "    p = creer_pile()",
        '    empiler(p, "a")',
        '    empiler(p, "b")',
        'depiler(p) returns "a". It should return "b".',
    ]
