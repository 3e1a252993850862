"""The search of knights_tour.py and its thread, with no frames."""

import builtins
import math
import random
import threading
import time
from itertools import islice, pairwise

import pytest
from harness import eventually
from tour_verifier import all_squares, is_jump, verify


@pytest.fixture
def tabs(tour):
    """The tab Search.py, left with Python's names only: a thread that drew would fail."""
    sketch = tour()
    sketch.stop()
    for name in sketch.program.names.keys() - vars(builtins).keys():
        del sketch.program.names[name]
    return sketch.tab("Search")


def finish(search):
    search.allow(math.inf, math.inf)
    ending = search.endings.get(timeout=120)
    search.thread.join()
    assert search.endings.empty()
    return ending


def trail(snapshot, cols):
    return [(current % cols, current // cols) for current in snapshot.trail]


def check_consistent(snapshot, cols):
    path = trail(snapshot, cols)
    assert all(map(is_jump, path, path[1:]))
    assert len(path) == 1 + snapshot.steps - snapshot.retreats
    written = {current: number for current, number in enumerate(snapshot.numbers) if number}
    assert written == {current: number for number, current in enumerate(snapshot.trail, 1)}


@pytest.mark.parametrize("warnsdorff", [False, True])
def test_all_64_starts_of_the_chessboard_finish(tabs, warnsdorff):
    for start in all_squares(8, 8):
        search = tabs.Search(8, 8, start, warnsdorff, False)
        assert finish(search)[0] == "found"
        verify(trail(search.snapshot, 8), 8, 8, start)
        assert search.snapshot.steps < 60_000


@pytest.mark.parametrize("warnsdorff", [False, True])
@pytest.mark.parametrize(("start", "tours"), [((0, 0), 304), ((2, 2), 64), ((1, 1), 56)])
def test_5x5_has_its_known_numbers_of_tours(tabs, warnsdorff, start, tours):
    search = tabs.Search(5, 5, start, warnsdorff, True)
    assert finish(search) == ("found", f"Tours from this square: {tours}.")
    assert search.snapshot.steps == search.snapshot.retreats


def test_a_start_with_no_tour_is_explained_without_a_step(tabs):
    search = tabs.Search(29, 29, (1, 0), False, False)
    ending, reason = search.endings.get(timeout=60)
    assert (ending, search.snapshot.steps) == ("none exists", 0)
    assert "colour" in reason


def test_the_search_itself_can_prove_that_there_is_no_tour(tabs, monkeypatch):
    monkeypatch.setattr(tabs, "why_no_tour", lambda *_: None)
    assert finish(tabs.Search(4, 4, (0, 0), False, False))[0] == "none exists"


def test_destinations_are_sorted_by_their_number_of_origins(tabs):
    cases = tabs.Board(8, 8, False).cases
    assert (cases[0].nborigine, cases[27].nborigine) == (2, 8)
    assert (cases[10].ligne, cases[10].colonne) == (1, 2)
    assert [cases[other].nborigine for other in cases[10].possibilites] == [2, 4, 4, 6, 8, 8]


def test_a_free_square_with_no_origin_is_a_dead_end_though_the_knight_can_move(tabs):
    cases = tabs.Board(8, 8, False).cases
    cases[10].Step(tabs.NOWHERE)
    cases[27].Step(10)
    assert not cases[27].Impasse()
    cases[17].Step(27)
    cases[34].Step(17)  # both ways into the corner are now behind the knight
    assert cases[0].nborigine == 0
    assert any(cases[34].CanIStep(tent) for tent in range(8))
    assert cases[34].Impasse()


@pytest.mark.parametrize("warnsdorff", [False, True])
def test_each_single_move_keeps_the_counts_and_resumes_after_contrainte(tabs, warnsdorff):
    search = tabs.Search(5, 5, (0, 0), warnsdorff, True)
    cases, squares = search.board.cases, all_squares(5, 5)
    sorted_once = [case.possibilites.copy() for case in cases]
    seen = set()
    search.cancel()  # the moves are made from here instead, to look between them
    for _ in islice(search.explore(), 1500):
        now = search.take_snapshot()
        check_consistent(now, 5)
        for case in cases:
            near = [i for i, other in enumerate(squares) if is_jump(other, squares[case.current])]
            assert case.nborigine == len(set(near) - set(now.trail))
            assert case.free == (case.current not in now.trail)
        for before, after in pairwise(now.trail):
            assert cases[before].order[cases[before].contrainte] == after
            assert cases[after].origine == before
        here = cases[now.trail[-1]]
        assert (now.trail, here.contrainte) not in seen
        seen.add((now.trail, here.contrainte))
        counts = [cases[other].nborigine for other in here.order]
        assert counts == sorted(counts) if warnsdorff else here.order == here.possibilites
    assert search.retreats > 100
    assert [case.possibilites for case in cases] == sorted_once


def test_a_turn_of_one_move_makes_one_move(tabs):
    search = tabs.Search(8, 8, (0, 0), False, False)
    for _ in range(5):
        search.allow(1, 0)
    eventually(lambda: search.snapshot.steps == 5)
    search.cancel()
    assert (search.snapshot.steps, search.snapshot.retreats) == (5, 0)


def test_snapshots_taken_during_a_search_are_consistent(tabs):
    search = tabs.Search(8, 8, (3, 3), False, True)
    for _ in range(2000):
        search.allow(37, 1)
    seen = set()
    while len(seen) < 20:
        now = search.snapshot
        check_consistent(now, 8)
        seen.add(now)
        search.allow(37, 1)
    search.cancel()


def test_an_exception_in_the_thread_is_signalled(tabs, monkeypatch):
    monkeypatch.setattr(tabs.CaseNB, "Impasse", lambda self: 1 / 0)
    ending, error = finish(tabs.Search(8, 8, (0, 0), False, False))
    assert (ending, type(error)) == ("failed", ZeroDivisionError)


def test_hundreds_of_restarts_give_one_signal_each_and_leave_no_thread(tabs):
    dice = random.Random(5)
    threads = set(threading.enumerate())
    ended = []
    for _ in range(600):
        side = dice.choice([5, 6, 8])
        start = dice.randrange(side), dice.randrange(side)
        search = tabs.Search(side, side, start, dice.random() < 0.5, dice.random() < 0.3)
        for _ in range(dice.randrange(3)):
            search.allow(dice.choice([1, 30, math.inf]), dice.choice([0, 0.001, math.inf]))
        time.sleep(dice.choice([0, 0, 0.001]))  # varies where the cancel lands
        for _ in range(dice.randint(1, 2)):
            search.cancel()
        assert not search.thread.is_alive()
        ended.append((search, search.snapshot, side))
    assert set(threading.enumerate()) <= threads
    assert [search.endings.qsize() for search, _, _ in ended] == [1] * 600
    endings = {search.endings.get()[0] for search, _, _ in ended}
    assert endings == {"found", "none exists", "cancelled"}
    for search, last, side in ended:
        check_consistent(last, side)
        assert search.take_snapshot() == last, "no other search wrote on this board"
