"""The scale of the lesson on the knight's tour. Any order of the moves passes, and any tie-break.

Before changing a board, measure it: the length of a search depends hugely on that order.
"""

import random
from copy import deepcopy

from maze_generator.course import check, matrix_picture, show, stand_in, tr

# Rows, columns, start. In each of the 40,320 orders, backtracking makes at most 2,185 calls.
SMALL = [(3, 4, (0, 0)), (3, 4, (1, 3)), (4, 3, (3, 0)), (3, 7, (1, 1)), (3, 7, (1, 5))]
NO_TOUR = [(3, 3, (1, 1)), (3, 3, (0, 0)), (3, 4, (0, 1)), (5, 3, (2, 1))]
# In each order, backtracking needs over 130,000 calls for one of these.
LARGE = [(5, 5, (0, 0)), (5, 6, (0, 1)), (6, 6, (2, 1)), (8, 8, (0, 2)), (8, 8, (7, 7))]


def squares(board):
    return {(r, c): number for r, row in enumerate(board) for c, number in enumerate(row)}


def is_jump(a, b):
    return abs((a[0] - b[0]) * (a[1] - b[1])) == 2


def jumps(board, square):
    rows = range(len(board))[max(0, square[0] - 2) : square[0] + 3]
    free = [(r, c) for r in rows for c, number in enumerate(board[r]) if not number]
    return [other for other in free if is_jump(square, other)]


def fewest_first(board, square):
    onward = {other: len(jumps(board, other)) for other in jumps(board, square)}
    return [other for count in range(9) for other in onward if onward[other] == count]


def positions():
    """Boards with a tour under way, and the square on which the knight stands."""
    dice = random.Random(1)
    for rows, cols in (3, 3), (3, 4), (4, 3), (5, 5), (4, 7), (7, 5):
        for length in 1, 1, 2, 3, 5, 8:
            board = [[0] * cols for _ in range(rows)]
            options = list(squares(board))
            for number in range(1, length + 1):
                if options:
                    r, c = square = dice.choice(options)
                    board[r][c] = number
                    options = jumps(board, square)
            yield board, square


def play(work, function, rows, cols, start):
    """Call the student's function on an empty board. Returns its answer, and the board."""
    board = [[0] * cols for _ in range(rows)]
    show(work, matrix_picture(board, {start: "D"}))
    answer = function(board, start, 1)
    show(work, matrix_picture(board, wall=None))
    return answer, board


def path_on(board, start):
    """The numbered squares in order, which must be a knight's path from the start."""
    numbers = {square: number for square, number in squares(board).items() if number}
    path = sorted(numbers, key=numbers.get)
    assert numbers.get(start) == 1, tr(
        f"The start, {start}, must hold 1. Where is the number written, and when is it erased?",
        f"Le départ, {start}, doit porter le 1. Où écrit-on le numéro, et quand l'efface-t-on ?",
    )
    assert sorted(numbers.values()) == list(range(1, len(path) + 1)), tr(
        "The numbers must run 1, 2, 3... with no gap and no repeat.",
        "Les numéros doivent se suivre, 1, 2, 3..., sans trou ni répétition.",
    )
    assert all(map(is_jump, path, path[1:])), tr(
        "Two successive numbers are not a knight's move apart.",
        "Deux numéros qui se suivent ne sont pas à un saut de cavalier.",
    )
    return path


@check(points=4, en="The knight's possible moves.", iterations=20_000)
def sauts(work):
    """Les sauts possibles du cavalier."""
    for board, square in positions():
        show(work, matrix_picture(board, {square: "C"}, wall=None))
        found = [tuple(each) for each in work.sauts(deepcopy(board), square)]
        assert all(is_jump(square, each) for each in found), tr(
            "Give the squares where the knight (C) lands, as (row, column).",
            "Donnez les cases où arrive le cavalier (C), sous la forme (ligne, colonne).",
        )
        assert set(found) <= set(squares(board)), tr(
            "A square is off the board. Mind that Python accepts negative indices.",
            "Une case est hors du plateau. Attention, Python accepte les indices négatifs.",
        )
        assert set(found) <= set(jumps(board, square)), tr(
            "The knight has already been on one of these squares.",
            "Le cavalier est déjà passé par une de ces cases.",
        )
        assert sorted(found) == jumps(board, square), tr(
            "Each possible move must come once. Which rows exist, and which columns?",
            "Il faut chaque saut possible, une fois. Quelles lignes et colonnes existent ?",
        )


@check(
    points=5,
    en="A tour, by backtracking.",
    iterations=300_000,
    if_endless=tr(
        "Is the square marked before the search goes on? Is each move tried only once?",
        "La case est-elle marquée avant de continuer ? Chaque saut n'est-il essayé qu'une fois ?",
    ),
)
def tour(work):
    """Un tour, par retour sur trace."""
    stand_in(work, unless=sauts, sauts=jumps)
    for rows, cols, start in SMALL:
        answer, board = play(work, work.parcourir, rows, cols, start)
        numbered = sum(map(bool, squares(board).values()))
        assert answer or numbered <= 1, tr(
            "There is a tour, but the search gave up and left these numbers. "
            "Is success returned? After a failure, is another move tried, or the square erased?",
            "Il y a un tour, mais la recherche abandonne en laissant ces numéros. Le succès est-il "
            "renvoyé ? Après un échec, essaie-t-on un autre saut, ou efface-t-on la case ?",
        )
        assert answer, tr(
            "There is a tour. At what number is it finished? "
            "Is every move tried, and the answer of the recursive call used?",
            "Il y a un tour. À quel numéro est-il fini ? "
            "Tous les sauts sont-ils essayés, et la réponse de l'appel récursif utilisée ?",
        )
        assert numbered == rows * cols, tr(
            "Some squares are free. Is each number written and kept? Where does the tour end?",
            "Des cases sont libres. Chaque numéro est-il écrit et gardé ? Quand finit le tour ?",
        )
        path_on(board, start)


@check(points=2, en="False when there is no tour.", needs=tour, iterations=300_000)
def sans_tour(work):
    """False quand il n'y a pas de tour."""
    stand_in(work, unless=sauts, sauts=jumps)
    for rows, cols, start in NO_TOUR:
        answer, _ = play(work, work.parcourir, rows, cols, start)
        assert answer is False, tr(
            "There is no tour from this square. What is returned once every move has failed?",
            "Aucun tour ne part de cette case. Que renvoyer quand tous les sauts ont échoué ?",
        )


@check(points=1, en="A failed search leaves no trace.", needs=tour, iterations=300_000)
def plateau_rendu(work):
    """Une recherche qui échoue ne laisse pas de trace."""
    stand_in(work, unless=sauts, sauts=jumps)
    for rows, cols, start in NO_TOUR:
        answer, board = play(work, work.parcourir, rows, cols, start)
        assert answer or not any(squares(board).values()), tr(
            "The board was empty before the call. Which call should erase what is left?",
            "Le plateau était vide avant l'appel. Quel appel devrait effacer ce qui reste ?",
        )


@check(points=4, en="The fewest onward moves first.", iterations=50_000)
def sauts_tries(work):
    """Les cases qui ont le moins d'issues d'abord."""
    stand_in(work, unless=sauts, sauts=jumps)
    for board, square in positions():
        show(work, matrix_picture(board, {square: "C"}, wall=None))
        given, options = deepcopy(board), jumps(board, square)
        found = [tuple(each) for each in work.sauts_tries(given, square)]
        assert given == board, tr("The board must not change.", "Le plateau ne doit pas changer.")
        assert len(found) == len(options) and set(found) == set(options), tr(
            "The list must hold the same squares as sauts, each once, and nothing else.",
            "La liste doit contenir les mêmes cases que sauts, une fois chacune, et rien d'autre.",
        )
        counts = [len(jumps(board, each)) for each in found]
        assert counts == sorted(counts), tr(
            f"In your order, their numbers of onward moves are {counts}. What is being sorted?",
            f"Dans votre ordre, leurs nombres d'issues sont {counts}. Sur quoi porte le tri ?",
        )


def walks(work, cases):
    """Call glouton on each case. Gives its answer, its board and the start."""
    stand_in(work, unless=sauts, sauts=jumps)
    stand_in(work, unless=sauts_tries, sauts_tries=fewest_first)
    for rows, cols, start in cases:
        yield *play(work, work.glouton, rows, cols, start), start


@check(
    points=3,
    en="A large board, without going back.",
    iterations=200_000,
    if_endless=tr(
        "One move for each square is enough. Does the knight follow the rule, and move on?",
        "Un saut par case suffit. Le cavalier suit-il la règle, et avance-t-il à chaque fois ?",
    ),
)
def glouton(work):
    """Un grand plateau, sans revenir en arrière."""
    for _, board, start in walks(work, LARGE):
        path = path_on(board, start)
        if all(squares(board).values()):
            continue
        # The rule itself gets stuck on 8×8 with some tie-breaks, which is no fault.
        assert not jumps(board, path[-1]), tr(
            f"The knight stops on {path[-1]}, though it can still move.",
            f"Le cavalier s'arrête en {path[-1]}, alors qu'il peut encore sauter.",
        )
        for number, square in enumerate(path[:-1], 1):
            then = [[each if each <= number else 0 for each in row] for row in board]
            best = fewest_first(then, square)[0]
            assert len(jumps(then, path[number])) == len(jumps(then, best)), tr(
                f"After number {number}, the square {best} had fewer onward moves than yours.",
                f"Après le numéro {number}, la case {best} avait moins d'issues que la vôtre.",
            )


@check(points=1, en="The last number, even when stuck.", needs=glouton, iterations=200_000)
def dernier_numero(work):
    """Le dernier numéro, même dans une impasse."""
    for answer, board, start in walks(work, [LARGE[0], *NO_TOUR]):
        assert answer == len(path_on(board, start)), tr(
            "The function must return the last number that it wrote. Does it reach the first call?",
            "Il faut renvoyer le dernier numéro écrit. Remonte-t-il jusqu'au premier appel ?",
        )
