"""Lead the arrow to the green exit, in as few moves as you can. Each game has a new maze.

Keys: the arrows move, h gives a hint, g gives up, r starts a new game, space pauses.
Mouse: point at a cell that the arrow can go straight to, or press in the direction to take.
Try: set generator to "prim". Make the maze grow after each win. Show only the nearby cells.
"""

if __name__ == "__main__":  # an editor's Run button
    raise SystemExit(f'Run this sketch with:  py5 "{__file__}"')

from Game import Direction, Game, Position, directions
from GameView import GameView

from maze_generator import Maze, generate, load

cols = 20
rows = 15
generator = "backtracker"
maze_file = ""  # a maze to play first, as text or PNG

MAX_SIDE = 100  # beyond this, a cell is too small to play in
PACE = 80  # milliseconds from one move to the next
FIRST_WAIT = 180  # longer after a press, so that a tap makes one move only
APPLAUSE = 6000  # how long the score stays
ARROWS = {LEFT: (-1, 0), RIGHT: (1, 0), UP: (0, -1), DOWN: (0, 1)}

game: Game
view: GameView
held: list[Direction] = []  # the arrows that are down, latest first
pointer: Position | None = None  # the cell under the mouse, unless a key was used since
route: list[Direction] = []  # the moves left to the last cell pointed at that could be reached
button_down = False
wait = 0  # milliseconds until the next move or, after a win, the next game
last_frame = 0
paused = False


def setup() -> None:
    size(800, 655)
    pixelDensity(displayDensity())
    try:
        check_size(cols, rows)
        start(generate(cols, rows, generator))  # even with a file: a bad knob must show at once
        if maze_file:
            start(load(maze_file))
    except OSError as error:
        raise SystemExit(f"Cannot read {maze_file}: {error.strerror}.") from None
    except ValueError as error:
        raise SystemExit(str(error)) from None


def check_size(across: int, down: int) -> None:
    if not all(isinstance(side, int) and 1 <= side <= MAX_SIDE for side in (across, down)):
        raise ValueError(f"This game takes 1 to {MAX_SIDE} cells a side, not {across} x {down}.")


def start(maze: Maze) -> None:
    global game, view, wait, paused
    check_size(maze.cols, maze.rows)
    game = Game(maze)
    view = GameView(game)
    wait, paused = 0, False
    forget_mouse()


def new_game() -> None:
    start(generate(cols, rows, generator))


def draw() -> None:
    global last_frame
    now = millis()
    elapsed, last_frame = now - last_frame, now
    if not focused:
        held.clear()  # another window will hear that the keys are released
    if paused:
        view.show_pause()
        return
    play(elapsed)
    view.glide(view.w * elapsed / PACE)
    view.show()
    if game.won:
        view.show_victory(ceil(wait / 1000))


def play(elapsed: int) -> None:
    """Let so many milliseconds pass. We repeat held keys ourselves: systems differ in pace."""
    global wait
    wait -= min(elapsed, PACE)  # one slow frame must not turn a tap into a held key
    if game.moves and not game.over:
        game.milliseconds += elapsed
    if wait > 0:
        return
    late, wait = -wait, 0
    if game.won:
        new_game()
    elif direction := wish():
        move(direction, max(0, PACE - late))  # so that the pace does not depend on the frames


def wish() -> Direction | None:
    """Where the keys or the mouse ask to go."""
    global route
    for direction in held:  # with two keys down, the arrow takes the turn as soon as it can
        if game.is_open(game.cell, direction):
            return direction
    if pointer is None or pointer == game.cell:
        route = []
        return None
    route = game.direct_way(pointer) or route
    if route:
        return route.pop(0)
    return directions(game.cell, pointer)[0] if button_down else None


def move(direction: Direction, then_wait: int) -> None:
    global wait
    if paused or not game.move(direction):
        return
    wait = then_wait
    if game.won:
        wait = APPLAUSE
        seconds = game.milliseconds / 1000
        print(f"Out in {game.moves} moves (fewest possible: {game.fewest}) and {seconds:.1f} s")


def forget_mouse() -> None:
    """A mouse that lies still must not pull against the keys."""
    global pointer, route
    pointer, route = None, []


def keyPressed() -> None:
    global paused
    if key == CODED:
        if keyCode in ARROWS and ARROWS[keyCode] not in held:  # else the system is repeating it
            forget_mouse()
            held.insert(0, ARROWS[keyCode])
            move(held[0], FIRST_WAIT if len(held) == 1 else PACE)
    elif key == " ":
        paused = not paused
    elif key in "hH":
        game.ask_hint()
    elif key in "gG":
        game.give_up()
    elif key in "rR":
        new_game()


def keyReleased() -> None:
    if keyCode in ARROWS and ARROWS[keyCode] in held:
        held.remove(ARROWS[keyCode])


def mouseMoved() -> None:
    global pointer
    pointer = view.cell_at(mouseX, mouseY)


def mouseDragged() -> None:
    mouseMoved()


def mousePressed() -> None:
    global button_down
    button_down = not game.over
    if game.over:
        new_game()
    elif not paused:
        mouseMoved()
        if direction := wish():
            move(direction, FIRST_WAIT)


def mouseReleased() -> None:
    global button_down
    button_down = False
