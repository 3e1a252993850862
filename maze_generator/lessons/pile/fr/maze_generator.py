"""Creuser un labyrinthe par un parcours en profondeur, un pas à chaque image.

D'après le cours « Labyrinthes » de Stéphan Van Zuijlen.

À faire : l'onglet Pile.py, puis la fin de draw(). Tout est expliqué dans fiche.txt.
À essayer ensuite : diviser w par deux, augmenter frameRate, partir de la case du milieu.
"""

import py5_run  # permet au bouton « Exécuter » d'un éditeur de lancer ce sketch

from Cell import Cell
from Pile import Pile

w = 40  # côté d'une case, en pixels <1 à 410>

grid = []  # les cases, ligne après ligne
p = Pile()  # le chemin du retour


def setup():
    """Appelée une fois, au début : construit la grille et se place sur la première case."""
    global cols, rows, current
    size(610, 410)
    frameRate(30)
    cols = width // w
    rows = height // w
    for j in range(rows):
        for i in range(cols):
            grid.append(Cell(j, i, w))
    current = grid[0]
    p.empiler(current)


def draw():
    """Appelée à chaque image : dessine la grille, puis fait un pas du parcours."""
    global current
    background(51)
    for cell in grid:
        cell.show()
    current.highlight()

    # BEGIN SOLUTION: un pas du parcours (partie 3 de fiche.txt).
    current.visited = True
    voisines = voisinage(current.checkVoisin())
    if voisines:
        suivante = voisines[int(random(len(voisines)))]
        p.empiler(suivante)
        removeWalls(current, suivante)
        current = suivante
    elif not p.est_vide():
        current = p.depiler()
    else:
        noLoop()
    # END SOLUTION


def voisinage(liste):
    """Parmi les cases qui ont ces indices, celles qui ne sont pas encore visitées."""
    return [grid[index] for index in liste if not grid[index].visited]


def removeWalls(a, b):
    """Ouvre le passage entre deux cases voisines.

    À EXPLIQUER ici, avec vos mots (partie 2 de fiche.txt).
    """
    x = a.i - b.i
    y = a.j - b.j
    if x == 1:
        a.walls[3] = b.walls[1] = False
    elif x == -1:
        a.walls[1] = b.walls[3] = False
    elif y == 1:
        a.walls[0] = b.walls[2] = False
    elif y == -1:
        a.walls[2] = b.walls[0] = False
