"""The search of knights_tour.py and its thread, with no frames."""

import builtins
import math
import random
import threading
import time
from itertools import islice, pairwise
from types import SimpleNamespace

import pytest
from harness import eventually
from tour_verifier import all_squares, is_jump, verify


@pytest.fixture
def tabs(tour):
    """The tabs' names, left with Python's built-in ones and tr(): a search that drew would fail."""
    sketch = tour()
    sketch.stop()
    for name in sketch.program.names.keys() - vars(builtins).keys() - {"tr"}:
        del sketch.program.names[name]
    return SimpleNamespace(**vars(sketch.tab("Search")) | vars(sketch.tab("SearchThread")))


def finish(tabs, search):
    worker = tabs.SearchThread(search)
    worker.allow(math.inf, math.inf)
    ending = search.board.endings.get(timeout=120)
    worker.thread.join()
    assert search.board.endings.empty()
    return ending


def trail(search):
    return [(case.colonne, case.ligne) for case in search.trail]


def check_consistent(search):
    path = trail(search)
    assert all(map(is_jump, path, path[1:]))
    assert len(path) == 1 + search.steps - search.retreats
    written = {case: case.label for case in search.board.cases if case.label}
    assert written == {case: str(number) for number, case in enumerate(search.trail, 1)}


@pytest.mark.parametrize("warnsdorff", [False, True])
def test_all_64_starts_of_the_chessboard_finish(tabs, warnsdorff):
    for start in all_squares(8, 8):
        search = tabs.Search(8, 8, start, warnsdorff, False)
        assert finish(tabs, search)[0] == "found"
        verify(trail(search), 8, 8, start)
        assert search.steps < 60_000


@pytest.mark.parametrize("warnsdorff", [False, True])
@pytest.mark.parametrize(("start", "tours"), [((0, 0), 304), ((2, 2), 64), ((1, 1), 56)])
def test_5x5_has_its_known_numbers_of_tours(tabs, warnsdorff, start, tours):
    search = tabs.Search(5, 5, start, warnsdorff, True)
    assert finish(tabs, search) == ("found", f"Tours from this square: {tours}.")
    assert search.steps == search.retreats


def test_a_start_with_no_tour_is_explained_without_a_step(tabs):
    search = tabs.Search(29, 29, (1, 0), False, False)
    tabs.SearchThread(search)
    ending, reason = search.board.endings.get(timeout=60)
    assert (ending, search.steps) == ("none exists", 0)
    assert "colour" in reason


def test_the_search_itself_can_prove_that_there_is_no_tour(tabs):
    search = tabs.Search(4, 4, (0, 0), False, False)
    search.obstacle = None
    assert finish(tabs, search) == ("none exists", "Every path gets stuck.")


def count_tours(jumps, left, here):
    """By trying every path, with no shortcut. `left` has the squares still to visit."""
    reached = {(here[0] + right, here[1] + down) for right, down in jumps} & left
    return sum(count_tours(jumps, left - {each}, each) for each in reached) if left else 1


ROOK = [(1, 0), (0, 1), (-1, 0), (0, -1)]


@pytest.mark.parametrize(
    "jumps",
    [ROOK, [*ROOK, (1, 1), (1, -1), (-1, 1), (-1, -1)], [(1, 0), (0, 1), (-2, 1)], ROOK * 2],
    ids=["one step", "keeps its colour", "cannot jump back", "listed twice"],
)
def test_with_other_jumps_no_rule_about_knights_hides_a_tour(tabs, jumps):
    tabs.Board.__init__.__globals__["JUMPS"] = jumps
    squares, total = set(all_squares(3, 3)), 0  # where a knight has no tour
    for start in squares:
        search = tabs.Search(3, 3, start, False, True)
        list(search.explore())
        assert search.tours == count_tours(jumps, squares - {start}, start)
        assert search.tours or search.ending()[1] == "Every path gets stuck."
        total += search.tours
    assert total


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
    for _ in islice(search.explore(), 1500):
        check_consistent(search)
        now = tuple(case.current for case in search.trail)
        for case in cases:
            near = [i for i, other in enumerate(squares) if is_jump(other, squares[case.current])]
            assert case.nborigine == len(set(near) - set(now))
            assert case.free == (case.current not in now)
        for before, after in pairwise(now):
            assert cases[before].order[cases[before].contrainte] == cases[before].destination
            assert cases[before].destination == after
            assert cases[after].origine == before
        here = cases[now[-1]]
        assert (now, here.contrainte) not in seen
        seen.add((now, here.contrainte))
        counts = [cases[other].nborigine for other in here.order]
        assert counts == sorted(counts) if warnsdorff else here.order == here.possibilites
    assert search.retreats > 100
    assert [case.possibilites for case in cases] == sorted_once


def test_a_turn_of_one_move_makes_one_move(tabs):
    search = tabs.Search(8, 8, (0, 0), False, False)
    worker = tabs.SearchThread(search)
    for _ in range(5):
        worker.allow(1, 0)
    eventually(lambda: search.steps == 5)
    worker.cancel()
    assert (search.steps, search.retreats) == (5, 0)


def test_whoever_holds_the_lock_sees_no_half_move(tabs):
    search = tabs.Search(8, 8, (3, 3), False, True)
    worker = tabs.SearchThread(search)
    seen = set()
    while len(seen) < 20:
        worker.keep_pace(3000, 1)
        with worker.lock:
            check_consistent(search)
            seen.add(search.steps)
    worker.cancel()


def test_hundreds_of_restarts_give_one_signal_each_and_leave_no_thread(tabs):
    dice = random.Random(5)
    threads = set(threading.enumerate())
    ended = []
    for _ in range(600):
        side = dice.choice([5, 6, 8])
        start = dice.randrange(side), dice.randrange(side)
        search = tabs.Search(side, side, start, dice.random() < 0.5, dice.random() < 0.3)
        worker = tabs.SearchThread(search)
        for _ in range(dice.randrange(3)):
            worker.allow(dice.choice([1, 30, math.inf]), dice.choice([0, 0.001, math.inf]))
        time.sleep(dice.choice([0, 0, 0.001]))  # varies where the cancel lands
        for _ in range(dice.randint(1, 2)):
            worker.cancel()
        assert not worker.thread.is_alive()
        ended.append((search, trail(search)))
    assert set(threading.enumerate()) <= threads
    assert [search.board.endings.qsize() for search, _ in ended] == [1] * 600
    endings = {search.board.endings.get()[0] for search, _ in ended}
    assert endings == {"found", "none exists", "cancelled"}
    for search, last in ended:
        check_consistent(search)
        assert trail(search) == last, "no other search wrote on this board"
