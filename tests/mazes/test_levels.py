"""Sheets of one size and level are equally hard, and a booklet goes up through the levels."""

import re
from itertools import pairwise

import networkx as nx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from maze_truth import seeds
from pypdf import PdfReader
from shape_truth import ANY_SHAPE, doors, lattice

from maze_generator.mazes import GENERATORS, SHAPES, generate

LEVELS = 1, 2, 3, 4, 5


def measure(maze):
    """The solution's moves, and its side branches of three cells or more."""
    graph = doors(maze)
    assert nx.is_tree(graph)
    path = nx.shortest_path(graph, maze.start, maze.goals[0])
    graph.remove_nodes_from(path)
    return len(path) - 1, sum(len(branch) >= 3 for branch in nx.connected_components(graph))


@pytest.mark.parametrize("shape", SHAPES)
@settings(max_examples=8)
@given(cols=st.integers(7, 24), rows=st.integers(7, 24), seed=seeds, data=st.data())
def test_a_level_is_as_hard_for_any_seed_and_generator_and_harder_than_the_last(
    shape, cols, rows, seed, data
):
    names = st.sampled_from(GENERATORS[:-1] if shape == "square" else ANY_SHAPE[:-1])
    cells, measures = lattice(shape, cols, rows), []
    for level in LEVELS:
        one, other = (
            generate(cols, rows, data.draw(names), each, shape=shape, level=level)
            for each in (seed, seed + 1)
        )
        assert measure(one) == measure(other) and one.level == level
        assert all(cells.has_edge(*door) for door in doors(one).edges)
        measures.append(measure(one))
    assert all(a[0] < b[0] and a[1] <= b[1] for a, b in pairwise(measures))
    assert all(turnings == max(2, moves // 6) for moves, turnings in measures)


def test_the_levels_are_those_that_the_manual_gives():
    found = [measure(generate(20, 20, level=level)) for level in LEVELS]
    assert found == [(44, 7), (60, 10), (82, 13), (110, 18), (152, 25)]


@pytest.mark.parametrize(
    "request_", [{"cols": 30, "rows": 30, "shape": "triangle"}, {"cols": 200, "rows": 8}]
)
def test_a_winding_maze_is_brought_down_to_the_first_level(request_):
    """Few of its shortcuts have just the length that is needed."""
    assert len({measure(generate(**request_, seed=seed, level=1)) for seed in range(12)}) == 1


def test_a_word_has_levels_too():
    moves = [measure(generate(50, 16, mask="NSI", level=level))[0] for level in LEVELS]
    assert moves == sorted(set(moves))


def test_the_steps_of_a_level_end_on_its_maze():
    steps, graph = [], nx.Graph()
    maze = generate(12, 12, "prim", 1, level=5, on_step=steps.append)
    for step in steps:
        {"carve": graph.add_edge, "build": graph.remove_edge}[step.kind](step.cell, step.other)
    assert nx.utils.edges_equal(graph.edges, doors(maze).edges)
    assert {type(number) for step in steps for number in (*step.cell, *step.other)} == {int}
    assert maze == generate(12, 12, "prim", 1, level=5)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"level": 6}, "from 1 .* to 5, not 6"),
        ({"level": "hard"}, "level must be a whole number"),
        ({"braid": 0.5}, "perfect maze"),
        ({"algorithm": "corners"}, "perfect maze"),
        ({"cols": 4, "rows": 4}, "too small or too narrow"),
        ({"cols": 100, "rows": 1}, "too small or too narrow"),
        ({"cols": 201, "rows": 200}, "limit is 40,000"),
    ],
)
def test_a_level_that_cannot_be_had_names_its_cause(arguments, cause):
    with pytest.raises(ValueError, match=cause):
        generate(**{"cols": 9, "rows": 9, "level": 3} | arguments)


@pytest.mark.parametrize(
    ("options", "levels"),
    [("1-5", "12345"), ("2..3 --per-page 2", "2233"), ("3-5 --count 7", "3334455"), ("4", "4")],
)
def test_a_booklet_goes_up_through_its_levels(maze, tmp_path, options, levels):
    title = "Fête de l'école (2e) <b>"
    maze(
        "generate", 9, 9, "--seed", 5, "--title", title, "-o", "b.pdf", "--level", *options.split()
    )
    pages = [page.extract_text() for page in PdfReader(tmp_path / "b.pdf").pages]
    assert all(page.startswith(title) for page in pages)
    answers = re.findall(r"level (\d), seed (\d+)\nMoves: (\d+)", "".join(pages))
    assert "".join(level for level, _, _ in answers) == levels
    for level, seed, moves in (map(int, each) for each in answers):
        assert measure(generate(9, 9, seed=seed, level=level))[0] == moves


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--level 5-1", "a rising range"),
        ("--level 0", "from 1"),
        ("--level facile", "not 'facile'"),
        ("--level 1-5 --count 3 -o b.pdf", "too few for 5 levels"),
        ("--level 1-5 -o b.png", "can hold one maze"),
        ("--title Hi -o b.txt", "no place for a title"),
        ("--title Łódź -o b.pdf", "character 'Ł'"),
    ],
)
def test_a_bad_option_is_refused_and_writes_nothing(maze, tmp_path, options, cause):
    done = maze("generate", 9, 9, *options.split())
    assert done.returncode == 2 and cause in done.stderr and not list(tmp_path.glob("b.*"))
