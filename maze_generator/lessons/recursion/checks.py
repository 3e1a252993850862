"""The scale of the lesson on recursion. Any valid way out passes."""

import random
from copy import deepcopy
from itertools import permutations

from maze_generator.course import check, matrix_picture, restart, show, stand_in, tr

# The panel draws a matrix of at least 3×3, with at least two walls.
SIZES = [(3, 3), (3, 4), (5, 3), (4, 6)]
FORK = [[0, 0, 0], [1, 0, 1], [1, 0, 1]]
SPLIT = [[0, 0, 0], [1, 1, 1], [0, 0, 0]]
LOOP = [[0, 0, 1], [0, 0, 1], [1, 1, 0]]
RING = [[0, 0, 0, 0], [0, 1, 1, 0], [0, 0, 0, 0]]
PAINTED = [[0, 0, 1], [3, 3, 1], [0, 0, 0]]
CIRCLES = tr(
    "Is each cell marked before its neighbours are tried? Are all the marked cells avoided?",
    "Chaque case est-elle marquée avant de passer à ses voisines ? L'évite-t-on ensuite ?",
)
LIMIT = {"iterations": 50_000, "if_endless": CIRCLES}


def cells(maze, holding=None):
    found = {(r, c): value for r, row in enumerate(maze) for c, value in enumerate(row)}
    return [cell for cell in found if holding in (None, found[cell])]


def touch(a, b):
    return abs(a[0] - b[0]) + abs(a[1] - b[1]) == 1


def beside(maze, cell):
    return [other for other in cells(maze, 0) if touch(cell, other)]


def zone_of(maze, cell):
    zone = [tuple(cell)] if tuple(cell) in cells(maze, 0) else []
    for each in zone:  # it grows as it is read
        zone += [other for other in beside(maze, each) if other not in zone]
    return zone


def paint(maze, cell, colour):
    for r, c in (zone := zone_of(maze, cell)):
        maze[r][c] = colour
    return len(zone)


def scattered():
    """Mazes with walls at random, so with loops and closed zones."""
    dice = random.Random(1)
    for rows, cols in sorted(SIZES * 2, key=sum):
        walls = dice.sample(range(rows * cols), rows * cols // 3)
        yield [[int(r * cols + c in walls) for c in range(cols)] for r in range(rows)]


def corridors():
    """Mazes of one zone with no loop: a cell is opened only if it touches one open cell."""
    dice = random.Random(2)
    for rows, cols in SIZES:
        maze = [[int((r, c) != (0, 0)) for c in range(cols)] for r in range(rows)]
        while growing := [cell for cell in cells(maze, 1) if len(beside(maze, cell)) == 1]:
            r, c = dice.choice(growing)
            maze[r][c] = 0
        yield maze


def ask(work, maze, start, goal):
    """Call chemin in a fresh program and on a copy: only `deux_appels` judges what it leaves."""
    restart(work)
    show(work, matrix_picture(maze, {start: "D", goal: "S"}))
    return work.chemin(deepcopy(maze), start, goal)


def verify(work, maze, start, goal, answer):
    assert answer, tr(
        "There is a way out. After a dead end, are the other neighbours tried? "
        "Is what the recursive call finds returned?",
        "Il y a un chemin. Après une impasse, les autres voisines sont-elles essayées ? "
        "Ce que trouve l'appel récursif est-il renvoyé ?",
    )
    is_list = isinstance(answer, list | tuple) and all(isinstance(x, list | tuple) for x in answer)
    assert is_list, tr("A path is a list of cells.", "Un chemin est une liste de cases.")
    path = [tuple(cell) for cell in answer]
    show(work, matrix_picture(maze, dict.fromkeys(path, "o") | {start: "D", goal: "S"}))
    is_free = set(path) <= set(cells(maze, 0))
    assert is_free, tr("It crosses a wall or an edge.", "Il franchit un mur ou un bord.")
    assert (path[0], path[-1]) == (start, goal), tr(
        "A path goes from the start (D) to the exit (S). What does each call add, and where?",
        "Un chemin va du départ (D) à la sortie (S). Quelle case chaque appel ajoute-t-il, et où ?",
    )
    assert len(set(path)) == len(path), tr(
        "A cell comes twice. Is each one noted as seen, and added to the path only once?",
        "Une case revient deux fois. Chacune est-elle notée comme vue, et ajoutée une seule fois ?",
    )
    assert all(map(touch, path, path[1:])), tr(
        "Two successive cells do not touch. Is a cell missing, or has a dead end stayed in?",
        "Deux cases de suite ne se touchent pas. En manque-t-il une ? Reste-t-il une impasse ?",
    )


@check(points=3, en="The free neighbours of a cell.", iterations=20_000)
def voisines(work):
    """Les voisines libres d'une case."""
    for maze in FORK, RING, *scattered(), PAINTED:
        for cell in cells(maze, 0):
            show(work, matrix_picture(maze, {cell: "x"}))
            found = [tuple(each) for each in work.voisines(deepcopy(maze), cell)]
            assert set(found) <= set(cells(maze)), tr(
                "A cell is outside the matrix. Mind that Python accepts the index -1.",
                "Une case est hors de la matrice. Attention, Python accepte l'indice -1.",
            )
            assert all(touch(cell, each) for each in found), tr(
                "A neighbour shares a side with x, and is written (row, column).",
                "Une voisine touche x par un côté, et se note (ligne, colonne).",
            )
            are_free = set(found) <= set(cells(maze, 0))
            assert are_free, tr("One of these cells does not hold 0.", "Une case ne vaut pas 0.")
            assert sorted(found) == beside(maze, cell), tr(
                "Each free neighbour must come once. Check the indices' order and bounds.",
                "Il faut chaque voisine libre, une fois. Revoyez les indices : ordre et bornes.",
            )


@check(points=4, en="A way out, past dead ends.", **LIMIT)
def chemin(work):
    """Un chemin vers la sortie, malgré les impasses."""
    stand_in(work, unless=voisines, voisines=beside)
    gives_lists = list in map(type, work.voisines(deepcopy(FORK), (0, 0)))
    for maze in FORK, *corridors():
        free = sorted(cells(maze, 0), key=lambda cell: len(beside(maze, cell)))
        for start, goal in permutations([*free[:3], free[-1]], 2):  # dead ends, and a fork
            answer = ask(work, maze, start, goal)
            assert answer or not gives_lists, tr(
                "There is a way out. Your neighbours are lists: is [0, 1] equal to (0, 1)?",
                "Il y a un chemin. Vos voisines sont des listes : [0, 1] est-il égal à (0, 1) ?",
            )
            verify(work, maze, start, goal, answer)


@check(points=2, en="Already at the exit, or no way out.", needs=chemin, **LIMIT)
def cas_limites(work):
    """Déjà à la sortie, ou sans issue."""
    stand_in(work, unless=voisines, voisines=beside)
    assert ask(work, FORK, (0, 1), (0, 1)) in ([(0, 1)], [[0, 1]], ((0, 1),)), tr(
        "The start is the exit. How many cells has the path?",
        "Le départ est la sortie. Combien de cases le chemin a-t-il ?",
    )
    for maze in [[0, 1, 0], [1, 1, 0], [1, 0, 0]], SPLIT:
        assert ask(work, maze, (0, 0), (2, 2)) is None, tr(
            "There is no way out. What does the docstring promise then?",
            "Il n'y a pas de chemin. Que promet alors la docstring ?",
        )


@check(points=2, en="A maze with loops.", needs=chemin, **LIMIT)
def boucles(work):
    """Un labyrinthe qui a des boucles."""
    stand_in(work, unless=voisines, voisines=beside)
    for maze in LOOP, RING, *scattered():
        start, *_, goal = cells(maze, 0)
        if (answer := ask(work, maze, start, goal)) or goal in zone_of(maze, start):
            verify(work, maze, start, goal, answer)


@check(points=1, en="Two searches in a row.", needs=chemin, **LIMIT)
def deux_appels(work):
    """Deux recherches de suite."""
    stand_in(work, unless=voisines, voisines=beside)
    for start, goal in ((0, 0), (0, 2)), ((0, 2), (1, 1)):
        show(work, matrix_picture(FORK, {start: "D", goal: "S"}))
        answer = work.chemin(given := deepcopy(FORK), start, goal)
        show(work, matrix_picture(given, {start: "D", goal: "S"}))
        assert given == FORK, tr(
            "The search has changed laby. Where else can it note the cells that it has seen?",
            "La recherche a modifié laby. Où peut-elle noter les cases vues, sans y toucher ?",
        )
        assert answer and len(answer) == 3, tr(
            "This is the second search. Does it begin with new, empty lists?",
            "C'est la deuxième recherche. Commence-t-elle avec des listes neuves et vides ?",
        )
        verify(work, FORK, start, goal, answer)


def fillings(work):
    """Call remplir on a few cells of each maze. Gives what it did, and what it should have done."""
    stand_in(work, unless=voisines, voisines=beside)
    for maze in FORK, SPLIT, LOOP, PAINTED, *scattered():
        for colour, cell in enumerate([*cells(maze, 0)[::5], cells(maze)[3]], 4):
            theirs, ours = deepcopy(maze), deepcopy(maze)
            restart(work)
            show(work, matrix_picture(maze, {cell: "x"}))
            count = work.remplir(theirs, cell, colour)
            show(work, matrix_picture(theirs))
            yield theirs, count, ours, paint(ours, cell, colour)


@check(points=3, en="Paint a zone.", **LIMIT)
def remplir(work):
    """Peindre une zone."""
    for theirs, _, ours, size in fillings(work):
        assert size or theirs == ours, tr(
            "This cell did not hold 0, so nothing should change. What is the base case?",
            "Cette case ne valait pas 0 : rien ne devait changer. Quel est le cas de base ?",
        )
        assert set(cells(theirs, 0)) <= set(cells(ours, 0)), tr(
            "Part of the zone is still 0. Does the paint spread to every neighbour?",
            "Une partie de la zone vaut encore 0. La peinture gagne-t-elle toutes les voisines ?",
        )
        assert theirs == ours, tr(
            "Only the zone must change, and it must take the colour that was asked for.",
            "Seule la zone doit changer, et elle doit prendre la couleur demandée.",
        )


@check(points=2, en="Count the painted cells.", needs=remplir, **LIMIT)
def taille(work):
    """Compter les cases peintes."""
    for _, count, _, size in fillings(work):
        assert count == size, tr(
            f"Cells painted: {size}. What does each call count, and what does it add to that?",
            f"Cases peintes : {size}. Que compte chaque appel, et qu'y ajoute-t-il ?",
        )


@check(points=3, en="All the zones.", iterations=50_000)
def zones(work):
    """Toutes les zones."""
    stand_in(work, unless=voisines, voisines=beside)
    stand_in(work, unless=taille, remplir=paint)
    for maze in FORK, SPLIT, *scattered():
        expected = {frozenset(zone_of(maze, cell)) for cell in cells(maze, 0)}
        show(work, matrix_picture(maze))
        sizes = work.zones(theirs := deepcopy(maze))
        show(work, matrix_picture(theirs))
        assert not cells(theirs, 0), tr(
            "Some cells are still 0. Is every row looked at, and every column?",
            "Des cases valent encore 0. Toutes les lignes et colonnes sont-elles examinées ?",
        )
        colours = {value for row in theirs for value in row} - {1}
        assert {frozenset(cells(theirs, each)) for each in colours} == expected, tr(
            "Each zone needs a colour of its own, from 2 up.",
            "Il faut à chaque zone sa propre couleur, à partir de 2.",
        )
        assert isinstance(sizes, list | tuple) and sorted(sizes) == sorted(map(len, expected)), tr(
            "The list must hold one size for each zone, and nothing else.",
            "La liste doit contenir une taille par zone, et rien d'autre.",
        )
