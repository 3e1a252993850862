"""A tab of maze_game.py: the rules. Nothing here draws or reads a key."""

from maze_generator import Maze, solve

Position = tuple[int, int]  # column and row
Direction = tuple[int, int]  # (1, 0) is to the right, (0, 1) is down

HINT = 6  # how many moves a hint shows


def directions(cell: Position, target: Position) -> list[Direction]:
    """The directions that lead nearer to `target`: none, one or two, and the main one first."""
    across, down = target[0] - cell[0], target[1] - cell[1]
    found = []
    if across:
        found.append((1 if across > 0 else -1, 0))
    if down:
        found.append((0, 1 if down > 0 else -1))
    return found if abs(across) >= abs(down) else found[::-1]


def beside(cell: Position, direction: Direction) -> Position:
    return cell[0] + direction[0], cell[1] + direction[1]


class Game:
    def __init__(self, maze: Maze) -> None:
        if maze.shape != "square":
            raise ValueError(
                tr("The game needs square cells.", "Le jeu demande des cases carrées.")
            )
        self.maze = maze
        self.cell = maze.start
        self.solution = self.way_out()
        if not self.solution:
            raise ValueError(tr("This maze has no way out.", "Ce labyrinthe n'a pas d'issue."))
        if self.won:
            raise ValueError(tr("The start is on the exit.", "Le départ est sur la sortie."))
        self.fewest = len(self.solution) - 1
        self.facing = directions(self.cell, maze.neighbours(self.cell)[0])[0]
        self.trail = [self.cell]  # a stack: the way back to the start, without the dead ends
        self.abandoned: set[Position] = set()  # the cells that were taken off it
        self.hint: list[Position] = []
        self.moves = self.hints = self.milliseconds = 0
        self.applause = 6000  # milliseconds for which the score stays, after a win
        self.given_up = self.saw_way_out = self.paused = False

    @property
    def won(self) -> bool:
        return self.cell in self.maze.goals

    @property
    def over(self) -> bool:
        return self.won or self.given_up

    def tick(self, elapsed: int) -> None:
        """Advance the clock by `elapsed` milliseconds. It starts at the first move."""
        if self.won:
            self.applause -= elapsed
        elif self.moves and not self.given_up:
            self.milliseconds += elapsed

    def is_open(self, cell: Position, direction: Direction) -> bool:
        return beside(cell, direction) in self.maze.neighbours(cell)

    def move(self, direction: Direction) -> bool:
        """Go one cell, unless there is a wall. Every move is made here, so none crosses a wall."""
        if self.over or self.paused:
            return False
        self.facing = direction
        if not self.is_open(self.cell, direction):
            return False
        self.cell = beside(self.cell, direction)
        self.moves += 1
        if len(self.trail) > 1 and self.cell == self.trail[-2]:
            self.abandoned.add(self.trail.pop())
        else:
            self.trail.append(self.cell)
        self.hint = self.hint[1:] if self.cell in self.hint[1:2] else []
        if self.won:
            print(self.score())
        return True

    def direct_way(self, target: Position) -> list[Direction]:
        """Moves that each lead nearer to `target`, and reach it; none if a wall stops them."""
        cell, way = self.cell, []
        while cell != target:
            choices = [each for each in directions(cell, target) if self.is_open(cell, each)]
            if not choices:
                return []
            way.append(choices[0])
            cell = beside(cell, choices[0])
        return way

    def way_out(self) -> list[Position]:
        """The shortest way from the player to an exit."""
        found = solve(self.maze, start=self.cell)
        return found.path if found else []

    def ask_hint(self) -> None:
        hint = self.way_out()[: HINT + 1]
        if not self.over and hint != self.hint:  # a key held down asks only once
            self.hint = hint
            self.hints += 1

    def give_up(self) -> None:
        if not self.over:
            self.given_up = self.saw_way_out = True

    def resume(self) -> None:
        """Play on after giving up."""
        self.given_up = False

    def score(self) -> str:
        time = f"{self.milliseconds / 1000:.1f} s".replace(".", tr(".", ","))
        return tr(
            f"Out in {self.moves} moves (fewest possible: {self.fewest}) and {time}",
            f"Sortie en {self.moves} déplacements (minimum possible : {self.fewest}) et {time}",
        )

    def stars(self) -> int:
        """Three for the fewest moves with no help, two for up to 50% more, else one."""
        if self.moves == self.fewest and not self.hints and not self.saw_way_out:
            return 3
        return 2 if self.moves <= 1.5 * self.fewest else 1
