"""The rule for "depth-first", against searches written here, over every choice they can make."""

import random
from functools import partial

import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from maze_generator.lessons.pile.judging.depth_first import first_order_violation, is_search_tree
from maze_generator.lessons.pile.judging.maze import without_loops


def search(graph, choose, *, push="next", take=-1):
    """The course's algorithm. `push="current"` makes it strict, and `take=0` makes it a queue."""
    current = (0, 0)
    stack, visited, passages = [current], {current}, []
    while True:
        if fresh := [position for position in graph[current] if position not in visited]:
            chosen = choose(fresh)
            stack.append(chosen if push == "next" else current)
            passages.append((current, chosen))
            visited.add(current := chosen)
        elif stack:
            current = stack.pop(take)
        else:
            return passages


def every_run(graph, **how):
    def choose(plan, made, options):
        if len(made) >= len(plan):
            plans.extend([*made, other] for other in range(1, len(options)))
        made.append(plan[len(made)] if len(made) < len(plan) else 0)
        return options[made[-1]]

    plans = [[]]
    while plans:
        yield search(graph, partial(choose, plans.pop(), []), **how)


def violation(graph, passages):
    either_way = [tuple(sorted(passage)) for passage in passages]
    return first_order_violation(either_way, (0, 0), lambda position: list(graph[position]))


@pytest.mark.parametrize("push", ["next", "current"])
@pytest.mark.parametrize("shape", [(2, 1), (3, 2), (4, 4), (5, 4)])
def test_every_possible_run_of_the_course_is_accepted_and_reaches_every_cell(shape, push):
    graph = nx.grid_2d_graph(*shape)
    for passages in every_run(graph, push=push):
        assert len(passages) == len(graph) - 1
        assert violation(graph, passages) is None


@given(st.integers(2, 15), st.integers(1, 10), st.integers(), st.sampled_from(["next", "current"]))
def test_the_course_is_accepted_on_any_grid_with_any_seed(cols, rows, seed, push):
    graph = nx.grid_2d_graph(cols, rows)
    passages = search(graph, random.Random(seed).choice, push=push)
    assert nx.is_tree(nx.Graph(passages)) and len(passages) == cols * rows - 1
    assert violation(graph, passages) is None


def test_the_course_is_accepted_even_where_it_is_not_a_strict_search():
    graph, differing = nx.grid_2d_graph(15, 10), 0
    for seed in range(200):
        course = search(graph, random.Random(seed).choice)
        differing += course != search(graph, random.Random(seed).choice, push="current")
        assert violation(graph, course) is None
    assert differing > 0


def test_a_queue_is_accepted_only_in_runs_that_a_stack_could_also_make():
    graph = nx.grid_2d_graph(4, 4)
    by_stack = {tuple(run) for push in ("next", "current") for run in every_run(graph, push=push)}
    by_queue = list(every_run(graph, take=0))
    accepted = {tuple(run) for run in by_queue if violation(graph, run) is None}
    assert accepted == by_stack.intersection(map(tuple, by_queue))
    assert len(accepted) < len(by_queue) / 2


@given(st.integers())
def test_a_queue_is_refused_on_the_grid_of_the_course(seed):
    graph = nx.grid_2d_graph(15, 10)
    assert violation(graph, search(graph, random.Random(seed).choice, take=0))


def test_the_searches_of_networkx_are_told_apart():
    graph = nx.grid_2d_graph(5, 5)
    assert violation(graph, nx.dfs_edges(graph, (0, 0))) is None
    found = violation(graph, nx.bfs_edges(graph, (0, 0)))
    assert (found.count, found.source, found.expected) == (1, (0, 0), (1, 0))


def test_by_its_shape_alone_a_maze_is_depth_first_just_when_no_wall_parts_two_branches():
    """The theorem: a tree is a search's if every other edge joins a cell to an ancestor."""
    graph = nx.grid_2d_graph(3, 3)
    answers = []
    for tree in nx.SpanningTreeIterator(graph):
        rooted = (nx.bfs_tree(tree, root) for root in graph)
        expected = any(
            all(nx.has_path(each, a, b) or nx.has_path(each, b, a) for a, b in graph.edges)
            for each in rooted
        )
        assert is_search_tree(list(tree.edges), lambda cell: list(graph[cell])) == expected
        answers.append(expected)
    assert len(answers) == 192 and set(answers) == {True, False}


@given(st.randoms(), st.integers(0, 31))
def test_dropping_the_passages_that_close_a_loop_leaves_the_forest_of_kruskal(chance, count):
    passages = chance.sample(list(nx.grid_2d_graph(5, 4).edges), count)
    graph = nx.Graph([(a, b, {"weight": rank}) for rank, (a, b) in enumerate(passages)])
    forest = nx.minimum_spanning_tree(graph)
    assert without_loops(passages) == [each for each in passages if forest.has_edge(*each)]
