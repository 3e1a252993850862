"""The companions, played in English and in French, share no word on screen or in print."""

import re

import networkx as nx
import pytest
from harness import SKETCHES, eventually
from headless import Sketch
from playing import arrows_along, graph

from maze_generator.mazes import GENERATORS, SOLVERS

THE_SAME_IN_FRENCH = {"pause", "centre", "possible", "record", "bronze", "warnsdorff", "tour"}
THE_SAME_IN_FRENCH |= {"tours", *re.findall(r"\w+", " ".join(GENERATORS + SOLVERS))}


def astar(sketch):
    sketch.draw(2).key("f", "f")
    for _ in SOLVERS:
        sketch.key("s")
        sketch.draw(2).key("f")
    sketch["maze"].goals = [(3, 3), (4, 4)]
    sketch["maze"].walls[:] = 15
    sketch.key("s", "f")


def knights_tour(sketch):
    sketch.draw().key(" ", " ", "w", "c")
    sketch.draw().key("r", *["UP"] * 5)
    eventually(lambda: sketch.draw()["verdict"])
    sketch.program.namespace.update(cols=5, rows=5, count_all=True)
    for start in ((2, 2), (1, 0)):
        sketch.program.namespace["start"] = start
        sketch.key("r")
        eventually(lambda: sketch.draw()["verdict"])


def maze_game(sketch):
    for key in "  gr":
        sketch.draw().key(key)
    path = nx.shortest_path(graph(sketch["game"].maze.walls), (0, 0), (19, 14))
    sketch.key(*map(str.upper, arrows_along(path)))
    sketch.draw()


def race(sketch):
    chrono = sketch.draw()["chrono"]
    for chrono.steps in (700, 500, 300):
        chrono.count_lap()
        sketch.draw()


def solar_system(sketch):
    sketch.draw()


@pytest.mark.parametrize("script", [astar, knights_tour, maze_game, race, solar_system])
def test_no_word_is_left_in_english(script, monkeypatch, capsys):
    def words_in(language):
        monkeypatch.setenv("LANGUAGE", language)
        shown = set()
        script(Sketch(SKETCHES / f"{script.__name__}.py", text=lambda words, *_: shown.add(words)))
        return set(re.findall(r"[^\W\d]{3,}", " ".join([*shown, capsys.readouterr().out]).lower()))

    english, french = words_in("en"), words_in("fr")
    assert {"space", "espace"} <= english ^ french
    assert english & french <= THE_SAME_IN_FRENCH
