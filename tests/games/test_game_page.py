"""The game's page: its rules, its keys and its result."""

import networkx as nx
import numpy as np
from game_page import HINT, corridors
from playing import EXIT, GOLD, PLAYER, graph

from maze_generator import generate, load, solve


def test_keys_win_and_the_result_stays_until_the_player_moves_on(play):
    maze = generate(20, 15, seed=3)
    pupil = play(maze)
    assert np.array_equal(pupil.look().walls, maze.walls)
    path = pupil.seen.way_out()
    pupil.press("ArrowUp", "ArrowLeft")
    pupil.skip(30_000)  # a wall starts no clock
    pupil.walk(path[:2])
    pupil.skip(65_000)
    pupil.walk(path[1:])
    pupil.skip(600_000)
    pupil.press("ArrowUp", "ArrowLeft", "Space", "h", "g")
    moves = len(path) - 1
    assert pupil.result == [
        "★★★",
        f"Your moves: {moves}",
        f"Fewest possible: {moves}",
        "Your time: 1:05",
    ]
    pupil.push("New maze")
    assert (pupil.result, pupil.moves, pupil.text("time")) == ([], 0, "0:00")
    following = pupil.look().walls
    assert nx.is_tree(graph(following)) and (following != maze.walls).any()


def test_a_held_key_runs_to_the_wall_and_no_further(play):
    pupil = play(corridors(9, 2, [(0, 0), (8, 0), (8, 1)]))
    pupil.page.keyboard.down("ArrowRight")  # Playwright sends no repeats
    assert pupil.moves == 1
    pupil.wait(2000)
    assert (pupil.look().cells(PLAYER), pupil.moves) == ({(8, 0)}, 8)


def test_a_hint_shows_six_moves_in_its_own_colour_and_counts_once(play):
    maze = generate(10, 8, seed=1)
    pupil = play(maze, solution=solve(maze))
    path = pupil.look().way_out()
    pupil.press("h")
    pupil.push("Hint")
    seen = pupil.look()
    assert (seen.cells(HINT), seen.cells(GOLD)) == (set(path[1:7]), set(path[7:-1]))
    pupil.walk(path[:3])
    assert (pupil.look().cells(HINT), pupil.text("hints")) == (set(path[3:7]), "1")


def test_giving_up_at_once_shows_all_the_way_and_ends_the_game(play):
    pupil = play(generate(10, 8, seed=1))
    path = pupil.look().way_out()
    pupil.press("g")
    pupil.walk(path)
    assert (pupil.look().cells(GOLD), pupil.moves) == (set(path[1:-1]), 0)
    assert pupil.text("message") == f"The way out takes {len(path) - 1} moves."


def test_giving_up_after_a_hint_draws_one_path_and_counts_from_the_arrow(play):
    pupil = play(corridors(9, 4, [(0, 0), (8, 0)], [(5, 0), (5, 3)]))
    pupil.press(*["ArrowRight"] * 5, *["ArrowDown"] * 3, "h", "g")
    seen = pupil.look()
    assert (seen.cells(GOLD), seen.cells(HINT)) == ({(5, 2), (5, 1), (5, 0), (6, 0), (7, 0)}, set())
    assert pupil.text("message") == "The way out takes 6 moves from here."


def test_later_mazes_keep_the_generator_and_never_run_out(play):
    pupil = play(generate(8, 8, "kruskal", seed=1, braid=1))
    pupil.press("r")
    second = graph(pupil.look().walls)
    assert min(degree for _, degree in second.degree) == 2  # braided: no dead end
    pupil.press(*"r" * 40)
    carved = []
    for _ in range(3):
        pupil.press("r")
        carved.append(pupil.look().walls)
    assert all(nx.is_tree(graph(walls)) for walls in carved)
    assert len({walls.tobytes() for walls in carved}) == 3


def test_a_maze_keeps_its_own_ends_and_a_solution_is_drawn_as_a_guide(play):
    maze = generate(7, 7, seed=4)
    maze.start, maze.goals = (3, 3), [(0, 6), (6, 0)]
    ways = [nx.shortest_path(graph(maze.walls), (3, 3), goal) for goal in maze.goals]
    path = min(ways, key=len)
    pupil = play(maze, solution=solve(maze))
    seen = pupil.look()
    assert (seen.cells(PLAYER), seen.cells(EXIT)) == ({(3, 3)}, {(0, 6), (6, 0)})
    assert seen.cells(GOLD) == set(path[1:-1])
    pupil.walk(path)
    assert pupil.result[:2] == ["★★★", f"Your moves: {len(path) - 1}"]


def test_a_maze_of_blocks_can_be_played(play, tmp_path):
    (tmp_path / "blocks.txt").write_text("#####\n#S#G#\n# # #\n#   #\n#####\n", encoding="utf-8")
    pupil = play(load(tmp_path / "blocks.txt"))
    pupil.press(*(f"Arrow{key}" for key in "Right Down Right Down Right Up Right Up Up".split()))
    assert pupil.result[1:3] == ["Your moves: 6", "Fewest possible: 6"]
