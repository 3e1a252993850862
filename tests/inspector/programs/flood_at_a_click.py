"""A flood fill of a NumPy array, in a handler."""

import numpy as np

terrain = np.zeros((6, 9), int)
terrain[:, 5] = terrain[3, 5:] = 1


def remplir(ligne, colonne):
    if 0 <= ligne < 6 and 0 <= colonne < 9 and terrain[ligne, colonne] == 0:
        terrain[ligne, colonne] = 2
        for a, b in (1, 0), (0, 1), (-1, 0), (0, -1):
            remplir(ligne + a, colonne + b)


def setup():
    size(450, 300)


def draw():
    for (ligne, colonne), valeur in np.ndenumerate(terrain):
        fill(["#FFFFFF", "#000000", "#3080FF"][valeur])
        square(50 * colonne, 50 * ligne, 50)


def mousePressed():
    remplir(mouseY // 50, mouseX // 50)
    print((terrain == 2).sum())
