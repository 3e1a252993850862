"""A tab of maze_game.py: draw a game."""

from Game import Game, Position

Colour = tuple[int, int, int]

BACK, FLOOR, WALL = (24, 26, 34), (42, 46, 60), (214, 220, 236)
INK, FAINT = (238, 240, 246), (150, 157, 178)
PLAYER, TRAIL, EXIT, GOLD = (110, 205, 255), (52, 120, 180), (70, 214, 130), (255, 200, 70)

MARGIN, BAR = 20, 50  # in pixels: beside the maze, and above and below it
HELP = tr(
    "arrows or mouse: move       h: hint       g: give up       r: new maze       space: pause",
    "flèches, souris : bouger     h : indice     g : abandon     r : rejouer     espace : pause",
)


class GameView:
    def __init__(self, game: Game) -> None:
        self.game = game
        cols, rows = game.maze.cols, game.maze.rows
        if max(cols, rows) > 100:  # a file may hold millions of cells
            raise ValueError(tr("100 cells a side at most.", "100 cases de côté au plus."))
        self.w = min((width - 2 * MARGIN) // cols, (height - 2 * BAR) // rows, 80)  # a cell's side
        self.left, self.top = (width - self.w * cols) // 2, (height - self.w * rows) // 2
        self.x, self.y = self.centre(game.cell)  # the arrow, which glides after the player's cell
        self.board = createGraphics(width, height)
        self.paint_board()

    def centre(self, cell: Position) -> tuple[float, float]:
        return self.left + (cell[0] + 0.5) * self.w, self.top + (cell[1] + 0.5) * self.w

    def cell_at(self, x: int, y: int) -> Position:
        return (x - self.left) // self.w, (y - self.top) // self.w

    def paint_board(self) -> None:
        """The walls never change, so they are drawn once, on a picture."""
        maze, w, board = self.game.maze, self.w, self.board
        thin = max(1, w // 10)  # a wall's thickness
        long, half = w + thin, thin // 2
        board.beginDraw()
        board.background(*BACK)
        board.translate(self.left - half, self.top - half)
        board.noStroke()
        board.fill(*FLOOR)
        board.rect(half, half, w * maze.cols, w * maze.rows)
        board.fill(*WALL)
        for row, line in enumerate(maze.walls.tolist()):
            for col, walls in enumerate(line):  # a sum: top 1, right 2, bottom 4, left 8
                if walls == 15:
                    board.rect(col * w, row * w, long, long)
                if walls & 1:
                    board.rect(col * w, row * w, long, thin)
                if walls & 8:
                    board.rect(col * w, row * w, thin, long)
        board.rect(maze.cols * w, 0, thin, maze.rows * w + thin)
        board.rect(0, maze.rows * w, maze.cols * w + thin, thin)
        board.endDraw()

    def glide(self, pixels: float) -> None:
        """Slide the arrow towards its cell. It lags by one cell at most, so it crosses no wall."""
        x, y = self.centre(self.game.cell)
        gap = dist(self.x, self.y, x, y)
        if gap > 0:
            kept = constrain(gap - pixels, 0.0, self.w) / gap
            self.x, self.y = lerp(x, self.x, kept), lerp(y, self.y, kept)

    def show(self) -> None:
        if self.game.paused:  # nobody may study the maze while the clock is stopped
            background(*BACK)
            write(tr("Paused", "En pause"), 34, width / 2, height / 2)
        else:
            self.show_maze()
        self.show_bars()
        if self.game.won:
            self.show_victory()

    def show_maze(self) -> None:
        game, w = self.game, self.w
        image(self.board, 0, 0)
        noStroke()
        fill(*TRAIL)
        for cell in game.abandoned:
            circle(*self.centre(cell), w * 0.2)
        self.show_path([*map(self.centre, game.trail[:-1]), (self.x, self.y)], TRAIL, w * 0.3)
        shown = game.solution if game.given_up else game.hint
        self.show_path([self.centre(cell) for cell in shown], GOLD, w * 0.16)
        noStroke()
        fill(*EXIT)
        side = max(8, w * 0.6)
        for cell in game.maze.goals:
            x, y = self.centre(cell)
            rect(x - side / 2, y - side / 2, side, side, side / 4)
        self.show_arrow()

    def show_path(self, points: list[tuple[float, float]], colour: Colour, weight: float) -> None:
        noFill()
        stroke(*colour)
        strokeWeight(max(1.5, weight))
        strokeJoin(ROUND)
        with beginShape():
            for x, y in points:
                vertex(x, y)

    def show_arrow(self) -> None:
        across, down = self.game.facing
        with pushMatrix():
            translate(self.x, self.y)
            rotate(atan2(down, across))
            scale(max(self.w, 18) / 100)  # so that the shape is in hundredths of a cell
            fill(*PLAYER)
            quad(38, 0, -30, 32, -15, 0, -30, -32)

    def show_bars(self) -> None:
        game = self.game
        minutes, seconds = divmod(game.milliseconds // 1000, 60)
        write(f"{tr('Time', 'Temps')} {minutes}:{seconds:02}", 22, 100, BAR / 2)
        write(f"{tr('Moves', 'Déplacements')} {game.moves}", 22, width / 2, BAR / 2)
        write(f"{tr('Hints', 'Indices')} {game.hints}", 22, width - 100, BAR / 2)
        if game.given_up:
            message = tr(
                f"The way out takes {game.fewest} moves. Click or r: new maze. u: play on.",
                f"Il fallait {game.fewest} déplacements. Clic ou r : nouveau jeu. u : reprendre.",
            )
            write(message, 15, width / 2, height - BAR / 2, GOLD)
        else:
            write(HELP, 15, width / 2, height - BAR / 2, FAINT)

    def show_victory(self) -> None:
        game, seconds = self.game, ceil(self.game.applause / 1000)
        with pushMatrix():
            translate(width / 2, height / 2)
            fill(*BACK, 240)
            rect(-220, -115, 440, 230, 18)
            for index in range(3):
                fill(*(GOLD if index < game.stars() else FLOOR))
                show_star(64 * (index - 1), -62)
            write(f"{tr('Your moves:', 'Vos déplacements :')} {game.moves}", 32, 0, 0)
            write(f"{tr('Fewest possible:', 'Minimum possible :')} {game.fewest}", 20, 0, 38)
            message = tr(
                f"A new maze in {seconds}, or click, or press r",
                f"Nouveau labyrinthe dans {seconds} s, ou cliquez, ou tapez r",
            )
            write(message, 15, 0, 84, FAINT)


def write(words: str, size: int, x: float, y: float, colour: Colour = INK) -> None:
    fill(*colour)
    textSize(size)
    textAlign(CENTER, CENTER)
    text(words, x, y)


def show_star(x: float, y: float) -> None:
    with beginClosedShape():
        for corner in range(10):
            radius, angle = (12 if corner % 2 else 27), corner * TWO_PI / 10
            vertex(x + radius * sin(angle), y - radius * cos(angle))
