import networkx as nx
import pytest
from harness import SKETCHES
from headless import Sketch
from hypothesis import example, given
from hypothesis import strategies as st
from playing import ARROWS, graph

from maze_generator import Maze, generate

mazes = st.builds(
    generate, st.integers(2, 6), st.integers(1, 6), seed=st.integers(0, 999), braid=st.floats(0, 1)
)
RIGHT, LEFT, DOWN = (1, 0), (-1, 0), (0, 1)


@pytest.fixture(scope="module")
def Game():
    return Sketch(SKETCHES / "maze_game.py")["Game"]


def test_a_maze_of_other_cells_is_refused(Game):
    with pytest.raises(ValueError, match="square cells"):
        Game(generate(5, 5, shape="hex"))


@given(mazes, st.lists(st.sampled_from(list(ARROWS)), max_size=80))
def test_no_input_gets_through_a_wall_and_only_real_moves_count(Game, maze, directions):
    game, passages = Game(maze), graph(maze.walls)
    cell, moves = maze.start, 0
    for across, down in directions:
        game.move((across, down))
        wanted = cell[0] + across, cell[1] + down
        if passages.has_edge(cell, wanted) and cell not in maze.goals:
            cell, moves = wanted, moves + 1
        assert (game.cell, game.moves, game.won) == (cell, moves, cell in maze.goals)
    assert nx.is_path(passages, game.trail) and (game.trail[0], game.trail[-1]) == ((0, 0), cell)
    assert game.fewest == nx.shortest_path_length(passages, maze.start, maze.goals[0])


@given(mazes, st.tuples(st.integers(-2, 7), st.integers(-2, 7)))
@example(Maze([[0, 0, 0], [0, 0, 0]]), (2, 1))
def test_pointing_leads_along_a_clear_way_but_never_by_a_detour(Game, maze, target):
    def distance(cell):
        return abs(cell[0] - target[0]) + abs(cell[1] - target[1])

    nearer = graph(maze.walls).to_directed()
    nearer.remove_edges_from([(a, b) for a, b in nearer.edges if distance(b) > distance(a)])
    last_cells = {cell for cell in nx.dfs_tree(nearer, maze.start) if not nearer[cell]}
    way = Game(maze).direct_way(target)
    path = [maze.start]
    for across, down in way:
        path.append((path[-1][0] + across, path[-1][1] + down))
    if way or last_cells == {target}:  # whichever nearer cell is chosen, no wall stops the way
        assert nx.is_path(nearer, path) and path[-1] == target


def test_pointing_turns_a_corner_but_does_not_go_round_a_wall(Game):
    game = Game(Maze([[11, 9, 3], [12, 6, 14]]))  # one corridor: down, right, up...
    assert game.direct_way((1, 1)) == [DOWN, RIGHT]
    assert game.direct_way((1, 0)) == []


def test_a_hint_shows_six_moves_is_counted_once_and_shrinks_as_it_is_followed(Game):
    game = Game(generate(12, 1))
    game.ask_hint()
    game.ask_hint()
    assert (game.hint, game.hints) == ([(col, 0) for col in range(7)], 1)
    game.move(RIGHT)
    assert game.hint == [(col, 0) for col in range(1, 7)]
    game.move(LEFT)
    assert game.hint == []


def test_a_game_given_up_cannot_be_won(Game):
    game = Game(generate(2, 1))
    game.give_up()
    assert not game.move(RIGHT) and not game.won


def test_a_maze_with_no_way_out_is_refused(Game):
    with pytest.raises(ValueError, match="no way out"):
        Game(Maze([[15, 15]]))
