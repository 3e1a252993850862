"""Judge knight's tours with none of the library's code."""

from itertools import pairwise


def is_jump(a, b):
    return abs((a[0] - b[0]) * (a[1] - b[1])) == 2


def all_squares(cols, rows):
    return [(col, row) for row in range(rows) for col in range(cols)]


def verify(path, cols, rows, start, closed=False):
    """Fail unless `path` is a tour of the board from `start`."""
    case = f"{cols}x{rows} from {start}, closed={closed}"
    assert path is not None, f"no tour: {case}"
    assert len(path) == len(set(path)) == cols * rows, f"a square missed or repeated: {case}"
    assert all(0 <= c < cols and 0 <= r < rows for c, r in path), f"off the board: {case}"
    assert path[0] == start, f"wrong start: {case}"
    assert all(is_jump(a, b) for a, b in pairwise(path)), f"not a knight's jump: {case}"
    assert not closed or is_jump(path[-1], path[0]), f"not closed: {case}"


def exists_by_search(cols, rows, start, closed=False):
    """Try every path. Sets of squares are bits, and a position that failed is not tried twice."""
    squares = all_squares(cols, rows)
    near = [[i for i, b in enumerate(squares) if is_jump(a, b)] for a in squares]
    reach = [sum(1 << i for i in each) for each in near]
    first = squares.index(start)
    failed = set()

    def finishes(here, free):
        if not free:
            return not closed or first in near[here]
        if (here, free) in failed:
            return False
        failed.add((here, free))
        links = free | 1 << here
        loose = [i for i, r in enumerate(reach) if free >> i & 1 and (r & links).bit_count() < 2]
        if len(loose) > 1:  # a path has only one last square
            return False
        onward = sorted(near[here], key=lambda i: (reach[i] & free).bit_count())
        return any(free >> i & 1 and finishes(i, free ^ 1 << i) for i in onward)

    return finishes(first, (1 << len(squares)) - 1 ^ 1 << first)


def exists_by_theorem(cols, rows, start, closed=False):
    """Schwenk's theorem for closed tours, and the known conditions for open ones."""
    (m, across), (n, along) = sorted(zip((cols, rows), start, strict=True))
    if closed:
        return not (m * n % 2 or m in (1, 2, 4) or (m == 3 and n in (4, 6, 8)))
    if m <= 2:
        return n == 1
    if m == 3 and n <= 8:
        return exists_by_search(cols, rows, start)
    if m == 4:
        return n > 4 and across in (0, 3)
    return m * n % 2 == 0 or (across + along) % 2 == 0


def check_answer(answer, cols, rows, start, closed=False):
    """Fail unless `answer` is a tour, or is None where the theorems allow no tour."""
    if exists_by_theorem(cols, rows, start, closed):
        verify(answer, cols, rows, start, closed)
    else:
        assert answer is None, f"a tour that cannot exist: {cols}x{rows} from {start}"
