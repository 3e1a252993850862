"""The terrains of the worksheet, and two tools. This tab is complete: you only need to read it."""

MUR = "#"

# A digit is the cost of its cell. D (the start) and A (the goal) cost 1.
CARTES = {
    "exemple": """
        1 1 1 1
        1 D 5 A
        1 2 # 1
    """,
    "marais": """
        1 1 1 1 1 1 1 1 1 1
        1 1 1 1 # 1 1 1 1 1
        1 1 1 1 3 3 3 1 1 1
        1 1 D 1 3 9 3 1 A 1
        1 1 1 1 3 9 3 1 1 1
        1 1 1 1 # 3 3 1 1 1
        1 1 1 1 # 1 1 1 1 1
    """,
    "plaine": """
        1 1 1 1 1 1 1 1 1 1
        1 1 1 1 1 1 1 1 1 1
        1 1 1 1 1 1 1 1 1 1
        1 1 D 1 1 1 1 1 A 1
        1 1 1 1 1 1 1 1 1 1
        1 1 1 1 1 1 1 1 1 1
        1 1 1 1 1 1 1 1 1 1
    """,
    "serpent": """
        1 1 1 # 1 1 1 # 1 1
        1 # 1 # 1 # 1 # 1 1
        1 # 1 # 1 # 1 # 1 1
        1 # D # 1 # 1 # A 1
        1 # # # 1 # 1 # # 1
        1 1 1 1 1 # 1 1 1 1
        1 1 1 1 1 # 1 1 1 1
    """,
}


def voisines(terrain, case):
    """Return the cells that are one step away: neither walls, nor outside the terrain."""
    ligne, colonne = case
    return [
        (i, j)
        for i, j in (
            (ligne - 1, colonne),
            (ligne, colonne + 1),
            (ligne + 1, colonne),
            (ligne, colonne - 1),
        )
        if 0 <= i < len(terrain) and 0 <= j < len(terrain[0]) and terrain[i][j] != MUR
    ]


def lire(nom):
    """Return the terrain (a matrix), the start and the goal of the map that has this name."""
    texte = CARTES[nom].strip()
    signes = "".join(texte.split())
    largeur = len(texte.split("\n")[0].split())
    terrain = [
        [MUR if x == MUR else 1 if x in "DA" else int(x) for x in ligne.split()]
        for ligne in texte.split("\n")
    ]
    return terrain, divmod(signes.index("D"), largeur), divmod(signes.index("A"), largeur)
