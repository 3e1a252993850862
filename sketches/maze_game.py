"""Lead the arrow to the green exit, in as few moves as you can. Each game has a new maze.

The rules are in the tab Game.py. Pilot.py turns the keys and the mouse into moves.

Keys: the arrows move, h gives a hint, g gives up, u undoes that, r starts a new game,
space pauses.
Mouse: point at a cell that the arrow can go straight to, or press in the direction to take.
Try: set generator to "prim". Make the maze grow after each win. Show only the nearby cells.
"""

import py5_run  # lets an editor's Run button start this sketch
from Game import Game
from GameView import GameView
from Pilot import PACE, Pilot

from maze_generator import Maze, generate, load
from maze_generator.mazes import GENERATORS  # noqa: F401 (the choices of a knob, below)

cols = 20  # cells across <1 to 100>
rows = 15  # cells down <1 to 100>
generator = "backtracker"  # <GENERATORS>
maze_file = ""  # a maze to play first, as text or a picture

ARROWS = {LEFT: (-1, 0), RIGHT: (1, 0), UP: (0, -1), DOWN: (0, 1)}

game: Game
pilot: Pilot
view: GameView
last_frame: int  # when it was drawn, in milliseconds


def setup() -> None:
    size(800, 655)
    pixelDensity(displayDensity())
    controlKeys("si")  # we handle space ourselves: our pause hides the maze and forbids moves
    new_game()
    if maze_file:
        maze = load(maze_file)
        if max(maze.cols, maze.rows) > 100:  # in a scan, each pixel was taken for a cell
            maze = load(maze_file, cells=True)
        start(maze)


def new_game() -> None:
    start(generate(cols, rows, generator))


def start(maze: Maze) -> None:
    global game, pilot, view, last_frame
    game = Game(maze)
    pilot = Pilot(game)
    view = GameView(game)
    last_frame = millis()


def draw() -> None:
    global last_frame
    now = millis()
    elapsed, last_frame = now - last_frame, now
    if not focused:
        pilot.held.clear()  # the key releases will go to another window
    if not game.paused:
        game.tick(elapsed)
        pilot.steer(elapsed)
        view.glide(view.w * elapsed / PACE)
    if game.applause <= 0:
        new_game()
    view.show()


def keyPressed() -> None:
    if key == CODED:
        if keyCode in ARROWS:
            pilot.press(ARROWS[keyCode])
    elif key == " ":
        game.paused = not game.paused
    elif key in "hH":
        game.ask_hint()
    elif key in "gG":
        game.give_up()
    elif key in "uU":
        game.resume()
    elif key in "rR":
        new_game()


def keyReleased() -> None:
    if keyCode in ARROWS:
        pilot.release(ARROWS[keyCode])


def mouseMoved() -> None:
    pilot.pointer = view.cell_at(mouseX, mouseY)


def mouseDragged() -> None:
    mouseMoved()


def mousePressed() -> None:
    if game.over:
        new_game()
    else:
        pilot.click(view.cell_at(mouseX, mouseY))


def mouseReleased() -> None:
    pilot.button_down = False
