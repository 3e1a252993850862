"""A knight's tour by backtracking, on a board of numbers."""

n = 5
echiquier = [[0] * n for _ in range(n)]
SAUTS = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]


def libres(ligne, colonne):
    cases = [(ligne + a, colonne + b) for a, b in SAUTS]
    return [(a, b) for a, b in cases if 0 <= a < n and 0 <= b < n and not echiquier[a][b]]


def sauter(ligne, colonne, numero):
    echiquier[ligne][colonne] = numero
    if numero == n * n:
        return True
    for a, b in sorted(libres(ligne, colonne), key=lambda case: len(libres(*case))):
        if sauter(a, b, numero + 1):
            return True
    echiquier[ligne][colonne] = 0
    return False


print(sauter(0, 0, 1))
