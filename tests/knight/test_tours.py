import subprocess
import sys

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from tour_verifier import (
    all_squares,
    check_answer,
    exists_by_search,
    exists_by_theorem,
    is_jump,
    verify,
)

from maze_generator import knights_tour
from maze_generator.knight import _construction, why_no_tour

SMALL = [(cols, rows) for cols in range(1, 11) for rows in range(1, 11) if cols * rows <= 27]


@st.composite
def cases(draw, short, long):
    sides = draw(st.permutations([draw(short), draw(long)]))
    dice = draw(st.randoms(use_true_random=False))
    return *sides, tuple(dice.randrange(side) for side in sides), draw(st.booleans())


@pytest.mark.parametrize(("cols", "rows"), SMALL)
def test_a_small_board_has_a_tour_exactly_where_trying_every_path_finds_one(cols, rows):
    for start in all_squares(cols, rows):
        for closed in (False, True):
            exists = exists_by_search(cols, rows, start, closed)
            assert exists_by_theorem(cols, rows, start, closed) == exists
            assert (why_no_tour(cols, rows, start, closed) is None) == exists
            check_answer(knights_tour(cols, rows, start, closed), cols, rows, start, closed)


@settings(max_examples=400)
@given(cases(st.integers(1, 20), st.integers(1, 20)))
def test_boards_up_to_20x20_are_answered_rightly(case):
    check_answer(knights_tour(*case), *case)


@settings(max_examples=150)
@given(cases(st.integers(3, 7), st.integers(8, 600)))
def test_strips_are_answered_rightly(case):
    check_answer(knights_tour(*case), *case)


@settings(max_examples=30)
@given(cases(st.integers(21, 150), st.integers(21, 150)))
def test_large_boards_are_answered_rightly(case):
    check_answer(knights_tour(*case), *case)


@pytest.mark.parametrize(("cols", "rows"), [(7, 7), (3, 30), (31, 3), (4, 25), (5, 23), (17, 17)])
def test_every_start_is_answered_rightly(cols, rows):
    for start in all_squares(cols, rows):
        check_answer(knights_tour(cols, rows, start), cols, rows, start)


@pytest.mark.parametrize(
    ("cols", "rows"), [(3, 150), (4, 150), (5, 151), (41, 41), (52, 52), (59, 59), (74, 74)]
)
def test_boards_that_can_defeat_warnsdorffs_rule_have_their_tour(cols, rows):
    verify(knights_tour(cols, rows), cols, rows, (0, 0))


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ((2, 9), "half of the rows"),
        ((3, 3), "centre"),
        ((4, 4), "stuck"),
        ((7, 7, (1, 0)), "colour"),
        ((4, 150, (1, 7)), "inner column"),
        ((150, 4, (0, 0), True), "outer and inner rows"),
    ],
)
def test_a_board_with_no_tour_has_its_own_reason(arguments, words):
    assert words in why_no_tour(*arguments)


def cores(cutting, lengths):
    """Each (length, start) that the core can have along one side."""
    found = set()
    for length in lengths:
        for start in range(length):
            before, core, after = cutting.cut(length, start)
            assert before <= start < before + core
            assert sum(cutting.blocks(before)) + core + sum(cutting.blocks(after)) == length
            found.add((core, start - before))
    return found


def test_every_core_that_any_board_needs_is_found_with_corners_to_sew_on():
    """This and the next two tests are the finite part of the proof in docs/knights-tour.md."""
    wide = cores(_construction.WIDE, range(5, 100))
    assert wide == cores(_construction.WIDE, range(5, 23)), "long sides bring no new core"
    shapes = [(*along, *across) for along in wide for across in wide]
    for width, shortest in (3, 9), (4, 6):
        along = cores(_construction.NARROW[width], range(shortest, 100))
        shapes += [(*each, width, y) for each in along for y in range(width)]
    for length, x, width, y in shapes:
        if exists_by_theorem(length, width, (x, y)):
            verify(knights_tour(length, width, (x, y)), length, width, (x, y))
            path = _construction.open_core(length, width, (x, y), False)
            verify(path, length, width, (x, y))
            in_corner = [
                c in (0, length - 1) and r in (0, width - 1) for c, r in (path[0], path[-1])
            ]
            assert not (in_corner[1] and (in_corner[0] or width == 4))


def test_every_closed_core_is_found():
    sizes = [(cols, rows) for cols in range(5, 11) for rows in range(5, 11) if cols * rows % 2 == 0]
    for cols, rows in [*sizes, (10, 3), (12, 3)]:
        verify(_construction.closed_core(cols, rows)[:-1], cols, rows, (0, 0), closed=True)


def test_every_detour_is_found_and_keeps_its_far_corners():
    sizes = [(length, width) for length in (6, 8, 10) for width in range(5, 12)]
    for length, width in [*sizes, (4, 3), (3, 4)]:
        path = _construction.detour(length, width)
        assert all(map(is_jump, path, path[1:]))
        inside = list(path[1:-1])
        if width == 4:
            inside += [(x, 3 - y) for x, y in inside]
        assert sorted(inside) == sorted(all_squares(length, width))
        assert max(path[1][0], path[-2][0]) < length - 1


def test_an_open_tour_of_the_chessboard_does_not_close():
    for start in all_squares(8, 8):
        assert not is_jump(knights_tour(8, 8, start)[-1], start)


def test_spoiling_one_answer_does_not_change_the_next():
    first = knights_tour(8, 8)
    kept = first.copy()
    first.clear()
    assert knights_tour(8, 8) == kept


def test_another_process_finds_the_same_tour_without_java():
    code = (
        "import sys, maze_generator; print(maze_generator.knights_tour(9, 14, (4, 7)));"
        "assert not {'py5', 'jpype'} & set(sys.modules)"
    )
    printed = subprocess.check_output([sys.executable, "-c", code], encoding="utf-8")
    assert printed.strip() == str(knights_tour(9, 14, (4, 7)))


def test_numpy_integers_and_lists_give_plain_pairs():
    tour = knights_tour(np.uint8(20), np.uint8(20), [np.int64(1), 2])
    verify(tour, 20, 20, (1, 2))
    assert {type(number) for square in tour for number in square} == {int}


@pytest.mark.parametrize(
    ("arguments", "error", "words"),
    [
        ((0, 8), ValueError, "at least 1"),
        ((8, -1), ValueError, "at least 1"),
        ((2001, 2000), ValueError, "4,000,000"),
        ((8, 8, (8, 0)), ValueError, "off the 8x8 board"),
        ((8, 8, (0, -1)), ValueError, "off the 8x8 board"),
        ((8.0, 8), TypeError, "cols must be a whole number"),
        ((8, True), TypeError, "rows must be a whole number"),
        ((8, 8, "a1"), TypeError, "pair"),
        ((8, 8, (1, 2, 3)), TypeError, "pair"),
        ((8, 8, None), TypeError, "pair"),
    ],
)
def test_bad_arguments_are_refused_with_their_cause(arguments, error, words):
    with pytest.raises(error, match=words):
        knights_tour(*arguments)


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda path: path[:-1], "missed"),
        (lambda path: [*path[:-1], path[-3]], "repeated"),
        (lambda path: [(col + 1, row) for col, row in path], "off the board"),
        (lambda path: path[::-1], "wrong start"),
        (lambda path: [*path[:-2], path[-1], path[-2]], "jump"),
        (lambda path: path, "not closed"),
    ],
)
def test_the_verifier_rejects_a_spoilt_tour(spoil, words):
    with pytest.raises(AssertionError, match=words):
        verify(spoil(knights_tour(5, 5)), 5, 5, (0, 0), closed=True)
