"""A stack and a queue that are plain lists, used through functions. It fails at the end."""


def empiler(p, element):
    p.insert(0, element)


def depiler(p):
    return p.pop(0)


def renverser(f):
    p = []
    while f:
        empiler(p, f.pop(0))
    for _ in range(5):
        f.append(depiler(p))


attente = ["Ana", "Bob", "Cléo", "Dan"]
print(attente)
renverser(attente)
