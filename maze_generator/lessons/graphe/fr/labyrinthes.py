"""Les labyrinthes de la fiche, et quatre outils. Cet onglet est complet : il suffit de le lire."""

from random import sample

PLANS = {
    "A": """
+-+-+-+
|     |
+ +-+ +
|   | |
+-+-+-+
""",
    "B": """
+-+-+-+
| |   |
+ + + +
| |   |
+-+-+-+
""",
    "C": """
+-+-+-+
|     |
+ +-+ +
|     |
+-+-+-+
""",
    "D": """
+-+-+-+-+-+-+
|     |     |
+-+ + + +-+ +
|   | | |   |
+ +-+ + + +-+
| |   |     |
+ + +-+-+-+ +
|   | |     |
+-+-+-+-+-+-+
""",
}


def numero(case, colonnes):
    """Renvoie le numéro d'une case. On compte ligne après ligne, à partir de 0."""
    colonne, ligne = case
    return ligne * colonnes + colonne


def grille(colonnes, lignes):
    """Renvoie le graphe d'une grille qui a tous ses murs : aucune case n'a de voisine."""
    return {(i, j): [] for j in range(lignes) for i in range(colonnes)}


def murs_au_hasard(colonnes, lignes):
    """Renvoie les murs intérieurs d'une grille, mélangés. Un mur est un couple de cases."""
    murs = [((i, j), (i + 1, j)) for j in range(lignes) for i in range(colonnes - 1)]
    murs += [((i, j), (i, j + 1)) for j in range(lignes - 1) for i in range(colonnes)]
    return sample(murs, len(murs))


def lire(nom):
    """Renvoie le graphe du plan qui porte ce nom."""
    plan = PLANS[nom].strip().split("\n")
    colonnes, lignes = len(plan[0]) // 2, len(plan) // 2
    return {
        (i, j): [
            (i + di, j + dj)
            for di, dj in ((0, -1), (1, 0), (0, 1), (-1, 0))
            if plan[2 * j + 1 + dj][2 * i + 1 + di] == " "
        ]
        for j in range(lignes)
        for i in range(colonnes)
    }
