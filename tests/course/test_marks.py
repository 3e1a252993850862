"""Each part of an answer is judged apart, earns its points, and gets a true hint."""

import re

import networkx as nx
import pytest
from course_answers import FRESH, PLAIN, change
from course_styles import STYLES
from harness import ROOT
from judging import judge

from maze_generator.course.verdict import FULL_MARK, POINTS


@pytest.mark.slow
@pytest.mark.parametrize("name", STYLES)
def test_an_answer_earns_its_parts_and_is_told_why(tmp_path, name):
    style = STYLES[name]
    verdict = judge(tmp_path, style.answer)
    assert [f"{each.step}:{each.code}" for each in verdict.failures] == style.faults.split()
    assert sorted(verdict.earned) == sorted(style.earned.split())
    assert (verdict.mark == FULL_MARK) == (not verdict.failures)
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


def as_graph(carving):
    graph = nx.empty_graph(carving.cols * carving.rows)
    for place, (_, right, bottom, _) in enumerate(carving.walls):
        graph.add_edges_from([(place, place + 1)] * (not right))
        graph.add_edges_from([(place, place + carving.cols)] * (not bottom))
    return graph


def test_a_right_answer_has_full_marks_no_remark_and_a_whole_maze_to_show(tmp_path):
    verdict = judge(tmp_path, PLAIN)
    assert (verdict.mark, FULL_MARK, verdict.remarks) == (20, 20, [])
    assert verdict.parts == dict.fromkeys(POINTS, True)
    assert (verdict.carving.cols, verdict.carving.rows) == (15, 10)
    assert nx.is_tree(as_graph(verdict.carving)) and all(verdict.carving.visited)


def test_a_search_that_stops_at_its_first_dead_end_shows_one_path(tmp_path):
    verdict = judge(tmp_path, change(PLAIN, "p.empiler(next)", "pass"))
    visited = [place for place, is_visited in enumerate(verdict.carving.visited) if is_visited]
    path = as_graph(verdict.carving).subgraph(visited)
    assert (verdict.mark, len(verdict.carving.walls)) == (13, 150)
    assert 3 < len(visited) < 150
    assert nx.is_isomorphic(path, nx.path_graph(len(visited)))


def test_a_verdict_says_whether_our_pile_made_the_maze(tmp_path):
    assert judge(tmp_path / "a", STYLES["draw-alone"].answer).used_our_pile
    assert not judge(tmp_path / "b", STYLES["makes-up-for-a-reversed-test"].answer).used_our_pile


def test_a_run_with_shuffled_neighbours_is_not_offered_for_replay(tmp_path):
    assert judge(tmp_path, STYLES["first-neighbour-and-no-way-back"].answer).failure.case is None


def test_the_untouched_exercise_earns_nothing_and_keeps_its_released_steps(tmp_path):
    verdict = judge(tmp_path, FRESH)
    assert (verdict.mark, verdict.remarks) == (0, [])
    assert list(verdict.steps.values()) == ["passed", "failed", *["skipped"] * 7]


def test_a_sketch_that_ends_the_process_keeps_what_was_found_before(tmp_path):
    dies = change(PLAIN, "noLoop()", "import os; os._exit(3)")
    verdict = judge(tmp_path / "a", dies)
    assert (verdict.earned, verdict.failure.step, verdict.failure.code) == (
        ["Pile"],
        "draw",
        "died",
    )
    assert "status 3" in verdict.failure.message
    verdict = judge(tmp_path / "b", change(dies, "pop()", "pop(0)"))
    assert [each.code for each in verdict.failures] == ["pile-order", "died"]
