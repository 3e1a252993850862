"""A cell of the grid, with its four walls. This tab is complete: just read it."""


class Cell:
    def __init__(self, j, i, w=30):
        self.i = i  # column
        self.j = j  # row
        self.w = w  # side, in pixels
        self.walls = [True, True, True, True]  # top, right, bottom, left
        self.visited = False

    def show(self):
        """Draws the walls that still stand, and colours the cell if it is visited."""
        w = self.w
        x, y = self.i * w, self.j * w
        top, right, bottom, left = self.walls
        stroke(255)
        if top:
            line(x, y, x + w, y)
        if right:
            line(x + w, y, x + w, y + w)
        if bottom:
            line(x + w, y + w, x, y + w)
        if left:
            line(x, y + w, x, y)
        if self.visited:
            noStroke()
            fill(255, 0, 255, 100)
            rect(x, y, w, w)

    def highlight(self):
        """Colours the cell blue."""
        noStroke()
        fill(0, 0, 255, 100)
        rect(self.i * self.w, self.j * self.w, self.w, self.w)

    def index(self, i, j):
        """The place, in grid, of the cell of column i and row j; -1 outside the grid."""
        cols, rows = width // self.w, height // self.w
        if 0 <= i < cols and 0 <= j < rows:
            return j * cols + i
        return -1

    def checkVoisin(self):
        """The neighbours' indices: top, right, bottom, left. At an edge there are fewer."""
        i, j = self.i, self.j
        around = [
            self.index(i, j - 1),
            self.index(i + 1, j),
            self.index(i, j + 1),
            self.index(i - 1, j),
        ]
        return [index for index in around if index != -1]

    def __repr__(self):
        """What print() shows for a cell."""
        return f"Cell(j={self.j}, i={self.i})"
