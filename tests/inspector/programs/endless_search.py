"""A search that forgets to note where it has been, and so never ends."""

laby = [[0, 0, 0, 1], [0, 1, 0, 1], [0, 0, 0, 1], [1, 1, 1, 0]]
pile = [(0, 0)]
print("départ")
while pile:
    i, j = pile.pop()
    for a, b in (i + 1, j), (i, j + 1), (i - 1, j), (i, j - 1):
        if 0 <= a < 4 and 0 <= b < 4 and laby[a][b] == 0:
            pile.append((a, b))
