"""A tab of knights_tour.py: the squares of the board (a "case" is a square, in French).

All of this runs in the search's thread, so nothing here draws.
"""

from queue import SimpleQueue

JUMPS = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]  # right, down
NOWHERE = -1


class Board:
    """What the squares of one search share. Each search has its own."""

    def __init__(self, cols: int, rows: int, warnsdorff: bool) -> None:
        self.cols = cols
        self.rows = rows
        self.warnsdorff = warnsdorff
        self.endings: SimpleQueue[tuple[str, str]] = SimpleQueue()  # from the thread to the window
        # JUMPS may be another piece's, so each shortcut first checks what it relies on.
        self.is_knight = set(JUMPS) == {
            (x, y) for x in range(-2, 3) for y in range(-2, 3) if abs(x * y) == 2
        }
        self.can_jump_back = all((-right, -down) in JUMPS for right, down in JUMPS)
        self.changes_colour = all((right + down) % 2 == 1 for right, down in JUMPS)
        self.cases = [CaseNB(self, current) for current in range(cols * rows)]
        for case in self.cases:
            case.setfree()  # this counts it as an origin of each square that it can jump to
        for case in self.cases:  # squares that are hard to reach come first
            case.possibilites.sort(key=self.nborigine)

    def nborigine(self, current: int) -> int:
        return self.cases[current].nborigine


class CaseNB:
    """One square. Squares name one another by `current`, their number in reading order."""

    def __init__(self, board: Board, current: int) -> None:
        self.board = board
        self.current = current
        self.ligne, self.colonne = divmod(current, board.cols)  # row and column
        self.colour = (self.ligne + self.colonne) % 2
        self.origine = NOWHERE  # the square before this one in the tour
        self.destination = NOWHERE  # and the one after
        self.contrainte = -1  # the place in `order` of the last destination tried
        self.Index = 0  # its place in the tour, from 1
        self.label = ""  # what is written on it
        self.free = True
        self.possibilites = [  # the squares one jump away
            (self.ligne + down) * board.cols + self.colonne + right
            for right, down in dict.fromkeys(JUMPS)  # a jump that is listed twice counts once
            if 0 <= self.colonne + right < board.cols and 0 <= self.ligne + down < board.rows
        ]
        self.order = self.possibilites  # the same squares, as this visit tries them
        self.nborigine = 0  # how many free squares have a jump to this one

    def __repr__(self) -> str:
        return f"({self.colonne}, {self.ligne})"

    def CanIStep(self, tent: int) -> bool:
        """Can the knight go from here to destination number `tent`?"""
        return tent < len(self.order) and self.board.cases[self.order[tent]].free

    def Step(self, origine: int) -> None:
        """Receive the knight from the square `origine`, or from NOWHERE at the start."""
        self.origine = origine
        self.Index = 1
        if origine != NOWHERE:
            self.board.cases[origine].destination = self.current
            self.Index += self.board.cases[origine].Index
        self.setbusy()
        self.affiche()
        if self.board.warnsdorff:  # Warnsdorff's rule: sort again, by the current counts
            self.order = sorted(self.possibilites, key=self.board.nborigine)

    def StepBack(self) -> None:
        """Undo `Step`. The square before keeps its `contrainte`, and so tries something new."""
        self.board.cases[self.origine].destination = NOWHERE
        self.origine = NOWHERE
        self.contrainte = -1
        self.Index = 0
        self.setfree()
        self.clear_affiche()

    def setbusy(self) -> None:
        """Take this square: its neighbours lose a possible origin."""
        self.free = False
        for other in self.possibilites:
            self.board.cases[other].nborigine -= 1

    def setfree(self) -> None:
        """Give this square back."""
        self.free = True
        for other in self.possibilites:
            self.board.cases[other].nborigine += 1

    def affiche(self) -> None:
        """Write the move number on this square, for the window to show."""
        self.label = str(self.Index)

    def clear_affiche(self) -> None:
        """Rub the move number out."""
        self.label = ""

    def Impasse(self) -> bool:
        """With the knight here, is the tour already lost, even though it could still move?"""
        jumps_left = len(self.board.cases) - self.Index
        last_colour = (self.colour + jumps_left) % 2  # if every jump changes colour
        last_is_taken = False
        for case in self.board.cases:
            if not case.free or case.nborigine >= 2:
                continue
            origins = case.nborigine + (case.current in self.possibilites)
            if origins == 0:  # the knight can never get there
                return True
            # With one origin it can get in but not out, so that square must be the last.
            # Without this second test, some starts on 8x8 take a very long time.
            if origins == 1 and self.board.can_jump_back:
                if last_is_taken or (self.board.changes_colour and case.colour != last_colour):
                    return True
                last_is_taken = True
        return False

    def SignalEnd(self, ending: str, verdict: str) -> None:
        """Tell the window how the search from this square ended."""
        self.board.endings.put((ending, verdict))
