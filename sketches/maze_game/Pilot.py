"""A tab of maze_game.py: turn the keys and the mouse into moves, at a steady pace."""

from Game import Direction, Game, Position, directions

PACE = 80  # milliseconds from one move to the next
FIRST_WAIT = 180  # longer after a press, so that a tap makes one move only


class Pilot:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.held: list[Direction] = []  # the arrows that are down, latest first
        self.pointer: Position | None = None  # the cell under the mouse
        self.route: list[Direction] = []  # the moves left to the last reachable cell pointed at
        self.button_down = False
        self.wait = 0  # milliseconds until the next move

    def press(self, arrow: Direction) -> None:
        if arrow not in self.held:  # if it is, this is only the system repeating it
            self.pointer = None  # forget the mouse, so that it does not undo the keys' moves
            self.route = []
            self.held.insert(0, arrow)
            self.move(arrow, FIRST_WAIT if len(self.held) == 1 else PACE)

    def release(self, arrow: Direction) -> None:
        if arrow in self.held:
            self.held.remove(arrow)

    def click(self, cell: Position) -> None:
        self.pointer, self.button_down = cell, True
        self.move(self.wish(), FIRST_WAIT)

    def steer(self, elapsed: int) -> None:
        """Move if it is time. We repeat held keys ourselves, as each system has its own rate."""
        self.wait -= min(elapsed, PACE)  # one slow frame must not turn a tap into a held key
        if self.wait <= 0:
            late, self.wait = -self.wait, 0
            self.move(self.wish(), PACE - late)  # so that the pace does not depend on the frames

    def wish(self) -> Direction | None:
        """Where the keys or the mouse ask to go."""
        game = self.game
        for arrow in self.held:  # with two keys down, take the turn as soon as it comes
            if game.is_open(game.cell, arrow):
                return arrow
        if self.pointer is None or self.pointer == game.cell or game.paused:
            self.route = []
            return None
        self.route = game.direct_way(self.pointer) or self.route
        if self.route:
            return self.route.pop(0)
        return directions(game.cell, self.pointer)[0] if self.button_down else None

    def move(self, direction: Direction | None, then_wait: int) -> None:
        if direction and self.game.move(direction):
            self.wait = then_wait
