"""The lesson `cavalier`: its solution, right answers in many styles, and the usual mistakes."""

import random
import runpy

import pytest
import tour_verifier
from lessons import answer, failed, judge

from maze_generator.course.lesson import shipped

pytestmark = pytest.mark.slow


def edited(*edits):
    """The solution after each (old, new) replacement, where `old` occurs once."""
    text = answer("cavalier")["cavalier.py"]
    for old, new in edits:
        assert text.count(old) == 1, old
        text = text.replace(old, new)
    return {"cavalier.py": text}


RIGHT = {
    "the solution": "",
    "moves by a scan of the board": """
        def sauts(p, c):
            return [(i, j) for i in range(len(p)) for j in range(len(p[0]))
                    if (i - c[0]) ** 2 + (j - c[1]) ** 2 == 5 and p[i][j] == 0]
    """,
    "squares as lists": """
        def sauts(plateau, case):
            liste = []
            for a in range(-2, 3):
                for b in range(-2, 3):
                    i, j = case[0] + a, case[1] + b
                    if abs(a * b) == 2 and i in range(len(plateau)):
                        if j in range(len(plateau[i])) and not plateau[i][j]:
                            liste = liste + [[i, j]]
            return liste
    """,
    "a new order at every call": """
        from random import sample
        def sauts(plateau, case):
            cases = [(case[0] + a, case[1] + b) for a, b in sample(SAUTS, 8)]
            return [(i, j) for i, j in cases
                    if 0 <= i < len(plateau) and 0 <= j < len(plateau[0]) and not plateau[i][j]]
        def sauts_tries(plateau, case):
            return sorted(sauts(plateau, case), key=lambda c: len(sauts(plateau, c)))
    """,
    "a flag, a while loop and a count of calls": """
        appels = 0
        def parcourir(plateau, case, numero):
            global appels
            appels += 1
            print(numero, case)
            plateau[case[0]][case[1]] = numero
            fini = True
            for ligne in plateau:
                for valeur in ligne:
                    if valeur == 0:
                        fini = False
            k = 0
            while not fini and k < len(sauts(plateau, case)):
                fini = parcourir(plateau, sauts(plateau, case)[k], numero + 1)
                k += 1
            if not fini:
                plateau[case[0]][case[1]] = 0
            return fini
    """,
    "a copy at each call": """
        def parcourir(plateau, case, numero):
            copie = [ligne[:] for ligne in plateau]
            copie[case[0]][case[1]] = numero
            if all(map(all, copie)) or any(
                parcourir(copie, c, numero + 1) for c in sauts(copie, case)
            ):
                plateau[:] = copie
                return True
            return False
    """,
    "a stack": """
        def parcourir(plateau, case, numero):
            plateau[case[0]][case[1]] = numero
            pile = [(case, sauts(plateau, case))]
            while 0 < len(pile) < len(plateau) * len(plateau[0]):
                (i, j), restent = pile[-1]
                if restent:
                    i, j = restent.pop()
                    plateau[i][j] = numero + len(pile)
                    pile.append(((i, j), sauts(plateau, (i, j))))
                else:
                    plateau[i][j] = 0
                    pile.pop()
            return pile != []
    """,
    "backtracking with the rule": """
        def parcourir(plateau, case, numero):
            plateau[case[0]][case[1]] = numero
            for c in sauts_tries(plateau, case):
                if parcourir(plateau, c, numero + 1):
                    return True
            if numero < len(plateau) * len(plateau[0]):
                plateau[case[0]][case[1]] = 0
            return numero == len(plateau) * len(plateau[0])
    """,
    "a bubble sort that counts again each time": """
        def sauts(p, c):
            return [(i, j) for i in range(len(p)) for j in range(len(p[0]))
                    if abs((i - c[0]) * (j - c[1])) == 2 and p[i][j] == 0]
        def sauts_tries(plateau, case):
            t = sauts(plateau, case)
            for _ in t:
                for k in range(len(t) - 1):
                    if len(sauts(plateau, t[k])) >= len(sauts(plateau, t[k + 1])):
                        t[k], t[k + 1] = t[k + 1], t[k]
            return t
    """,
    "buckets, and a trial move": """
        def sauts_tries(plateau, case):
            paquets = {n: () for n in range(9)}
            for i, j in sauts(plateau, case):
                plateau[i][j] = -1
                paquets[len(sauts(plateau, (i, j)))] += ((i, j),)
                plateau[i][j] = 0
            return list(sum(paquets.values(), ()))
    """,
    "a loop": """
        def glouton(plateau, case, numero):
            plateau[case[0]][case[1]] = numero
            while len(sauts(plateau, case)) > 0:
                case = sauts_tries(plateau, case)[0]
                numero += 1
                plateau[case[0]][case[1]] = numero
            return numero
    """,
    "its own minimum, with ties going to the centre": """
        def glouton(plateau, case, numero):
            plateau[case[0]][case[1]] = numero
            def rang(c):
                return len(sauts(plateau, c)), abs(c[0] - 3.5) + abs(c[1] - 3.5)
            if not sauts(plateau, case):
                return max(map(max, plateau))
            return glouton(plateau, min(sauts(plateau, case), key=rang), numero + 1)
    """,
}

INSIDE = "0 <= i < len(plateau) and 0 <= j < len(plateau[0])"
NEGATIVE = INSIDE, "-3 < i < len(plateau) and -3 < j < len(plateau[0])"
END = "numero == len(plateau) * len(plateau[0])"
TRY = "if parcourir(plateau, suivante, numero + 1):\n            return True"
ERASE = "    plateau[ligne][colonne] = 0\n"
SORT = "sorted(couples)"
JUMP = "return glouton(plateau, choix[0], numero + 1)"
PLAIN_SEARCH = (
    "choix = sauts_tries(plateau, case)",
    "return len(plateau) * len(plateau[0]) * parcourir(plateau, case, numero)",
)

# The checks that fail, words of the last one's message or hint, and the edits.
WRONG = {
    "negative indices": ("sauts", "negative indices", NEGATIVE),
    "row 0 is left out": ("sauts", "Which rows", ("0 <= i", "0 < i")),
    "a square board is assumed": ("sauts", "columns", ("j < len(plateau[0])", "j < len(plateau)")),
    "visited squares are offered": ("sauts", "already been", (" and plateau[i][j] == 0", "")),
    "only 1 is taken": ("sauts", "already been", ("plateau[i][j] == 0", "plateau[i][j] != 1")),
    "moves for squares": ("sauts", "lands", ("append((i, j))", "append((di, dj))")),
    "no move, ever": ("sauts", "Each possible move", ("return libres", "return []")),
    "nothing is erased": ("tour", "left these numbers", (ERASE, "")),
    "only the first move is tried": (
        "tour",
        "another move tried",
        (TRY, "return parcourir(plateau, suivante, numero + 1)"),
    ),
    "the answer of the call is dropped": (
        "tour",
        "answer of the recursive call",
        (TRY, "parcourir(plateau, suivante, numero + 1)"),
    ),
    "one square short": ("tour", "Some squares are free", (END, f"{END} - 1")),
    "one square too many": ("tour", "At what number", (END, f"{END} + 1")),
    "the number does not grow": (
        "tour",
        "what number",
        ("suivante, numero + 1", "suivante, numero"),
    ),
    "always True": ("tour", "Some squares are free", (END, "True")),
    "the square is not marked": (
        "tour",
        "number written",
        ("    plateau[ligne][colonne] = numero\n    if", "    if"),
    ),
    "None for False": ("sans_tour", "every move has failed", ("    return False\n", "")),
    "the caller erases, so the start stays": (
        "plateau_rendu",
        "Which call should erase",
        (ERASE, "        plateau[suivante[0]][suivante[1]] = 0\n"),
    ),
    "no sort": ("sauts_tries", "What is being sorted", (SORT, "couples")),
    "the most first": ("sauts_tries", "What is being sorted", (SORT, f"{SORT}[::-1]")),
    "the wrong square is counted": (
        "sauts_tries",
        "What is being sorted",
        ("len(sauts(plateau, arrivee))", "len(sauts(plateau, case))"),
    ),
    "the counts stay in": (
        "sauts_tries",
        "nothing else",
        ("[arrivee for", "[(issues, arrivee) for"),
    ),
    "a dictionary loses ties": (
        "sauts_tries",
        "same squares",
        (SORT, "sorted(dict(couples).items())"),
    ),
    "the rule is not used": ("glouton", "fewer onward", ("choix = sauts_tries", "choix = sauts")),
    "the last choice": ("glouton", "fewer onward", ("choix[0]", "choix[-1]")),
    "backtracking without the rule": ("glouton", "follow the rule", PLAIN_SEARCH),
    "a loop that stays put": ("glouton", "move on", (JUMP, "while choix:\n        numero += 1")),
    "a single move": ("glouton", "can still move", (JUMP, "return numero + 1")),
    "the number is not handed back": ("dernier_numero", "last number", (JUMP, JUMP[7:])),
    "a dead end is not foreseen": ("dernier_numero", "out of range", ("choix == []", END)),
    "two faults": ("sauts glouton", "follow the rule", NEGATIVE, PLAIN_SEARCH),
}


@pytest.mark.parametrize("style", RIGHT)
def test_a_right_answer_gets_full_marks(tmp_path, style):
    verdict = judge(tmp_path, "cavalier", answer("cavalier", RIGHT[style]))
    assert (verdict.failures, verdict.remarks, verdict.mark) == ([], [], 20)


@pytest.mark.parametrize("mistake", WRONG)
def test_a_mistake_fails_its_own_check_with_its_hint(tmp_path, mistake):
    checks, words, *edits = WRONG[mistake]
    verdict = judge(tmp_path, "cavalier", edited(*edits))
    assert failed(verdict) == checks.split()
    assert words in f"{verdict.failures[-1].message} {verdict.failures[-1].hint}"
    assert verdict.failure.picture
    assert not verdict.found.lesson_faults


def test_faulty_moves_cost_only_their_own_points(tmp_path):
    assert judge(tmp_path, "cavalier", edited(NEGATIVE)).mark == 16


@pytest.fixture
def solution():
    return runpy.run_path(shipped("cavalier").folder / "fr" / "cavalier.py")


def path_of(board):
    squares = {n: (col, row) for row, line in enumerate(board) for col, n in enumerate(line) if n}
    return [squares[n] for n in range(1, len(squares) + 1)]


@pytest.mark.parametrize("seed", range(6))
def test_in_any_order_of_the_moves_the_rule_passes_and_a_plain_search_fails(
    tmp_path, solution, seed
):
    moves = solution["SAUTS"]
    order = f"SAUTS = {moves}", f"SAUTS = {random.Random(seed).sample(moves, 8)}"
    ties = SORT, "sorted(couples, key=lambda couple: couple[0])"
    assert judge(tmp_path / "rule", "cavalier", edited(order, ties)).mark == 20
    assert failed(judge(tmp_path / "plain", "cavalier", edited(order, PLAIN_SEARCH))) == ["glouton"]


def test_a_knight_that_follows_the_rule_and_gets_stuck_loses_nothing(tmp_path, solution):
    moves, dice = solution["SAUTS"], random.Random(0)
    ties = SORT, "sorted(couples, key=lambda couple: couple[0])"
    for _ in range(2000):
        files = edited((f"SAUTS = {moves}", f"SAUTS = {dice.sample(moves, 8)}"), ties)
        exec(files["cavalier.py"], names := {"__name__": "cavalier"})
        if names["glouton"](names["creer_plateau"](8, 8), (0, 2), 1) < 64:
            break
    else:
        pytest.fail("no order gets stuck")
    assert judge(tmp_path, "cavalier", files).mark == 20


@pytest.mark.parametrize(("rows", "cols"), [(1, 1), (2, 3), (3, 3), (3, 4), (4, 4), (7, 3), (4, 5)])
def test_backtracking_finds_a_tour_wherever_there_is_one(solution, rows, cols):
    for col, row in tour_verifier.all_squares(cols, rows):
        board = solution["creer_plateau"](rows, cols)
        found = solution["parcourir"](board, (row, col), 1)
        assert found == bool(path_of(board))
        tour_verifier.check_answer(path_of(board) or None, cols, rows, (col, row))


@pytest.mark.parametrize(("rows", "cols"), [(5, 5), (5, 6), (6, 6), (8, 8), (12, 12)])
def test_the_rule_finds_a_tour_from_a_corner(solution, rows, cols):
    board = solution["creer_plateau"](rows, cols)
    assert solution["glouton"](board, (0, 0), 1) == rows * cols
    tour_verifier.verify(path_of(board), cols, rows, (0, 0))
