"""A tab of knights_tour.py: the backtracking. The knight advances if it can, else steps back."""

from collections import deque
from collections.abc import Iterator

from CaseNB import NOWHERE, Board, CaseNB

from maze_generator.knight import why_no_tour


class Search:
    def __init__(
        self, cols: int, rows: int, start: tuple[int, int], warnsdorff: bool, count_all: bool
    ) -> None:
        theorem = why_no_tour(cols, rows, start)  # it also refuses a start that is off the board
        self.count_all = count_all
        self.board = Board(cols, rows, warnsdorff)
        self.obstacle = theorem if self.board.is_knight else None  # if set, no search is needed
        self.trail = [self.board.cases[start[1] * cols + start[0]]]  # a stack: the knight is on top
        self.trail[0].Step(NOWHERE)
        self.ahead: list[CaseNB] = []  # the free squares that the knight has yet to try
        self.steps = self.retreats = self.tours = 0
        self.undone: deque[tuple[CaseNB, CaseNB, int]] = deque(maxlen=12)  # from, to, and when

    def explore(self) -> Iterator[None]:
        """The whole search. It waits at `yield` before each move."""
        while not self.obstacle:
            here = self.trail[-1]
            if len(self.trail) == len(self.board.cases):
                self.tours += 1
                if not self.count_all:
                    break
            tent = None if here.Impasse() else self.next_try(here)
            if tent is None and len(self.trail) == 1:
                break  # back at the start, with nothing left to try
            untried = [] if tent is None else here.order[tent:]
            self.ahead = [self.board.cases[n] for n in untried if self.board.cases[n].free]
            yield
            if tent is None:
                self.retreat()
            else:
                self.advance(here, tent)
        self.ahead = []
        self.undone.clear()

    def next_try(self, here: CaseNB) -> int | None:
        """The first free destination that this visit has not tried yet."""
        for tent in range(here.contrainte + 1, len(here.possibilites)):
            if here.CanIStep(tent):
                return tent
        return None

    def advance(self, here: CaseNB, tent: int) -> None:
        here.contrainte = tent
        there = self.board.cases[here.order[tent]]
        there.Step(here.current)
        self.trail.append(there)
        self.steps += 1

    def retreat(self) -> None:
        here = self.trail.pop()
        here.StepBack()
        self.undone.append((self.trail[-1], here, self.steps))
        self.retreats += 1

    def ending(self) -> tuple[str, str]:
        """How the search ended: a short code, and a sentence for the user."""
        if self.tours == 0:
            stuck = tr("Every path gets stuck.", "Tous les chemins mènent à une impasse.")
            return "none exists", self.obstacle or stuck
        if self.count_all:
            words = tr("Tours from this square:", "Parcours depuis cette case :")
            return "found", f"{words} {self.tours}."
        return "found", tr("Tour found.", "Parcours trouvé.")
