"""Breadth-first search at the top level, with a deque, a matrix of distances and parents."""

from collections import deque

grille = [
    [0, 0, 0, 1, 0, 0],
    [0, 1, 0, 0, 0, 1],
    [0, 1, 1, 1, 0, 0],
    [0, 0, 0, 1, 0, 0],
]
distance = [[-1] * 6 for _ in range(4)]
pere = {}
file = deque([(0, 0)])
distance[0][0] = 0
while file:
    i, j = file.popleft()
    for a, b in (i + 1, j), (i, j + 1), (i - 1, j), (i, j - 1):
        if 0 <= a < 4 and 0 <= b < 6 and grille[a][b] == 0 and distance[a][b] == -1:
            distance[a][b] = distance[i][j] + 1
            pere[a, b] = i, j
            file.append((a, b))
print(distance[3][5])
