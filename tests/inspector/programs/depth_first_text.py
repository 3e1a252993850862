"""A maze typed as text, searched with a plain list as a stack. Cells are (x, y)."""

PLAN = [
    "###########",
    "#D  #     #",
    "# # # ### #",
    "# #   #   #",
    "# ##### ###",
    "#     #  A#",
    "###########",
]


def chercher(depart):
    pile, vus = [depart], {depart}
    while pile:
        x, y = pile.pop()
        if PLAN[y][x] == "A":
            return x, y
        for case in (x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1):
            if PLAN[case[1]][case[0]] != "#" and case not in vus:
                vus.add(case)
                pile.append(case)
    return None


print(chercher((1, 1)))
