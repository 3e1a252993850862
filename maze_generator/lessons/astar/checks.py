"""The checks of the lesson `astar`. Each tries its smallest cases first."""

import random
from copy import deepcopy
from itertools import pairwise, product
from math import inf

from maze_generator.course import check, matrix_picture, show, stand_in, tr

LIMIT = 30_000  # iterations in one call
WALL = "#"
ENDLESS = tr(
    "Does a cell enter the heap only when it is new, or cheaper than before?",
    "Une case n'entre-t-elle dans le tas que si elle est nouvelle, ou moins chère qu'avant ?",
)
UPWARDS = tr("Does each step move to the parent?", "Chaque pas remonte-t-il au parent ?")


def steps(a, b):
    return sum(max(pair) - min(pair) for pair in zip(a, b, strict=True))


def price(terrain, chemin):
    return sum(terrain[i][j] for _, (i, j) in pairwise(chemin))


def way_to(parents, arrivee):
    return [] if arrivee is None else [*way_to(parents, parents.get(arrivee)), arrivee]


def least_costs(land, start):
    """What each cell costs to reach. Every cost is lowered, again and again, until none changes."""
    least = {(i, j): inf for i, row in enumerate(land) for j, x in enumerate(row) if x != WALL}
    least[start], before = 0, None
    while least != before:
        before = dict(least)
        for i, j in before:
            around = (i - 1, j), (i + 1, j), (i, j - 1), (i, j + 1)
            least[i, j] = min(least[i, j], land[i][j] + min(least.get(x, inf) for x in around))
    return least


def cases(count, costs):
    """A terrain, a start and a goal that can be reached, with the least cost of each cell."""
    for seed in range(count):
        chance, rows = random.Random(seed), 3 + 3 * seed // count
        land = [chance.choices([*costs, WALL], k=rows + 1) for _ in range(rows)]
        start, goal = (chance.randrange(rows), seed % 2), (chance.randrange(rows), rows)
        start, goal = (goal, start) if seed % 3 == 2 else (start, goal)
        land[start[0]][start[1]] = land[goal[0]][goal[1]] = 1
        if (least := least_costs(land, start))[goal] < inf:
            yield land, start, goal, least


def draw(work, land, cells=()):
    """The terrain, with a star beside each of these cells."""
    stars = {(i, j): f"*{x}" for i, row in enumerate(land) for j, x in enumerate(row)}
    show(work, matrix_picture(land, {x: stars[x] for x in cells if x in stars}, WALL))


def run(work, search, land, start, goal):
    draw(work, land)
    found = search(deepcopy(land), start, goal)
    assert isinstance(found, tuple | list) and len(found) == 2, tr(
        "Return two things, in every case: the path, then the cells explored.",
        "Renvoyez deux choses, dans tous les cas : le chemin, puis les cases explorées.",
    )
    return found


def judge_path(work, land, start, goal, least, path, hint):
    assert path, tr(
        "There is a path here. Does your search go on until the heap is empty?",
        "Il y a un chemin ici. Votre recherche continue-t-elle tant que le tas n'est pas vide ?",
    )
    draw(work, land, path := [tuple(cell) for cell in path])
    assert (path[0], path[-1]) == (start, goal), tr(
        "The path must begin with the start, and end with the goal.",
        "Le chemin doit commencer par le départ, et finir par l'arrivée.",
    )
    assert set(path) <= set(least) and all(steps(*x) == 1 for x in pairwise(path)), tr(
        "Your path (*) goes through a wall, leaves the terrain or skips a cell.",
        "Votre chemin (*) traverse un mur, sort du terrain ou saute une case.",
    )
    paid, best = price(land, path), least[goal]
    assert paid == best, tr(
        f"Your path (*) costs {paid}, and another only {best}. {hint}",
        f"Votre chemin (*) coûte {paid}, et un autre seulement {best}. {hint}",
    )


def judge_explored(work, land, goal, priority, explored, hint):
    """A priority below the goal's means explored, and one above it not. Ties may go either way."""
    assert isinstance(explored, set | list | tuple | dict), tr(
        "Return the explored cells themselves, in a set or a list.",
        "Renvoyez les cases explorées elles-mêmes, dans un ensemble ou une liste.",
    )
    explored = {tuple(cell) for cell in explored}
    draw(work, land, extra := {x for x in explored if priority.get(x, inf) > priority[goal]})
    assert not extra, tr(
        f"The cells marked * need no exploring. {hint}",
        f"Les cases marquées * sont explorées pour rien. {hint}",
    )
    # A search may stop as soon as it sees the goal, one step early.
    draw(work, land, missed := {x for x in priority if priority[x] < priority[goal] - 1} - explored)
    assert not missed, tr(
        "The cells marked * should have been explored. Is each cell noted as it leaves the heap? "
        "Is its priority too high?",
        "Les cases marquées * auraient dû être explorées. Notez-vous chaque case qui sort du tas ? "
        "Sa priorité est-elle trop grande ?",
    )


def use_our_tools(work):
    stand_in(work, unless=cout_du_chemin, cout=price)
    stand_in(work, unless=remontee, remonter=way_to)


@check(points=2, en="The cost of a path.", iterations=LIMIT)
def cout_du_chemin(work):
    """Le coût d'un chemin."""
    land = [[2, 3, 1, 1], [7, 5, 9, 4], [1, WALL, 6, 8]]
    walk = [(0, 0), (0, 1), (1, 1), (1, 2), (2, 2), (2, 3), (1, 3)]
    for path in walk[:2], walk[:3], walk[:1], walk, walk[::-1]:
        draw(work, land, path)
        found = work.cout(deepcopy(land), list(path))
        assert found != price(land, path) + land[path[0][0]][path[0][1]], tr(
            "Do you have to enter the first cell?", "Faut-il entrer dans la première case ?"
        )
        assert found == price(land, path), tr(
            "Each cell that you enter is paid for, the last one too. A cell is (row, column).",
            "On paie chaque case où l'on entre, même la dernière. Une case est (ligne, colonne).",
        )


@check(points=3, en="From the parents to the path.", iterations=LIMIT // 3, if_endless=UPWARDS)
def remontee(work):
    """Des parents au chemin."""
    walk = [(1, 1), (1, 2), (0, 2), (0, 1), (0, 0), (1, 0)]
    for length in 2, 3, 1, 6:
        parents = {b: a for a, b in pairwise([None, *walk[:length]])}
        parents |= {(2, 1): (1, 1)} if length > 2 else {}  # a cell that is not on the path
        found = [tuple(cell or ()) for cell in work.remonter(parents, walk[length - 1]) or ()]
        assert length == 1 or found != walk[:length][::-1], tr(
            "Your path is backwards.", "Votre chemin est à l'envers."
        )
        assert found == walk[:length], tr(
            "Return the start, the goal and the cells between them, and nothing else.",
            "Renvoyez le départ, l'arrivée et les cases entre les deux, et rien d'autre.",
        )


@check(points=5, en="Dijkstra: a cheapest path.", iterations=LIMIT, if_endless=ENDLESS)
def dijkstra_chemin(work):
    """Dijkstra : un chemin de coût minimal."""
    use_our_tools(work)
    hint = tr(
        "Does the heap give the cell that is cheapest to reach from the start?",
        "Le tas donne-t-il la case la moins chère à atteindre depuis le départ ?",
    )
    for land, start, goal, least in cases(40, [1, 1, 1, 2, 5, 9]):
        path, _ = run(work, work.dijkstra, land, start, goal)
        judge_path(work, land, start, goal, least, path, hint)


@check(points=2, en="Dijkstra: the cells explored.", iterations=LIMIT, if_endless=ENDLESS)
def dijkstra_explorees(work):
    """Dijkstra : les cases explorées."""
    use_our_tools(work)
    hint = tr(
        "Do you stop at the goal? A cell is explored when it leaves the heap, cheapest first.",
        "Vous arrêtez-vous à l'arrivée ? Une case est explorée quand elle sort du tas, "
        "la moins chère d'abord.",
    )
    for land, start, goal, least in cases(
        24, [1] * 6
    ):  # all 1s, so that wrong costs fail only once
        _, explored = run(work, work.dijkstra, land, start, goal)
        judge_explored(work, land, goal, least, explored, hint)


@check(points=1, en="Dijkstra: when there is no path.", iterations=LIMIT, if_endless=ENDLESS)
def sans_chemin(work):
    """Dijkstra : quand il n'y a pas de chemin."""
    use_our_tools(work)
    for gap in range(3):
        land = [[1, 1, 1 if row == gap else WALL, 1] for row in range(3)]
        path, _ = run(work, work.dijkstra, land, (0, 0), (2, 3))
        assert path, tr("There is a path here.", "Il y a un chemin ici.")
        land[gap][2] = WALL
        path, _ = run(work, work.dijkstra, land, (0, 0), (2, 3))
        assert path is None, tr(
            "There is no path here: return None in its place.",
            "Il n'y a pas de chemin ici : renvoyez None à sa place.",
        )


@check(points=2, en="The Manhattan distance.", iterations=LIMIT)
def estimation(work):
    """La distance de Manhattan."""
    for a, b in product([(0, 0), (0, 1), (2, 0), (1, 3), (5, 2)], repeat=2):
        assert work.manhattan(a, b) == steps(a, b), tr(
            "Count the steps, up or down, then left or right. None counts as negative.",
            "Comptez les pas, à la verticale puis à l'horizontale. Aucun ne compte en négatif.",
        )


@check(points=5, en="A*: as cheap, with fewer cells.", iterations=LIMIT, if_endless=ENDLESS)
def a_etoile(work):
    """A* : aussi peu cher, en explorant moins."""
    use_our_tools(work)
    stand_in(work, unless=estimation, manhattan=steps)
    path_hint = tr(
        "Is the priority just the cost so far plus the estimate? Can a known cost be lowered?",
        "La priorité est-elle le coût payé plus l'estimation ? Un coût connu peut-il baisser ?",
    )
    cells_hint = tr(
        "Does a cell's priority include its own distance to the goal? Do you stop at the goal?",
        "La priorité d'une case compte-t-elle sa distance à l'arrivée ? Vous y arrêtez-vous ?",
    )
    tried = list(cases(80, [1, 1, 1, 1, 2, 3, 5]))
    for land, start, goal, least in tried:
        path, _ = run(work, work.a_etoile, land, start, goal)
        judge_path(work, land, start, goal, least, path, path_hint)
    for land, start, goal, least in tried:
        _, explored = run(work, work.a_etoile, land, start, goal)
        priority = {cell: cost + steps(cell, goal) for cell, cost in least.items()}
        judge_explored(work, land, goal, priority, explored, cells_hint)
