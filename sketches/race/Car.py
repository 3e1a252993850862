"""The car of race.py. It never enters the grass, so it can never stick there."""

from math import ceil, cos, radians, sin

from Circuit import on_tarmac

Pose = tuple[float, float, int]  # the x and y of the car's centre, and its heading in degrees

TURN = 4  # in degrees
# The points that must stay on the tarmac, as (ahead, to the right) of the centre. Wheels count.
PROBES = [(ahead, right) for ahead in (-7.5, -2.5, 2.5, 7.5) for right in (-4.5, 0, 4.5)]
# Small shifts, shortest first, that let the car turn when it touches the grass.
NUDGES = [(0.0, 0.0)] + [
    (gap * cos(radians(towards)), gap * sin(radians(towards)))
    for gap in (0.5, 1)
    for towards in range(0, 360, 45)
]


def fits(x: float, y: float, heading: int) -> bool:
    """Whether a car placed so is wholly on the tarmac. The probes turn with it."""
    dx, dy = cos(radians(heading)), sin(radians(heading))
    return all(
        on_tarmac(x + ahead * dx - right * dy, y + ahead * dy + right * dx)
        for ahead, right in PROBES
    )


class Car:
    def __init__(self) -> None:
        self.x, self.y = 137.5, 257.5  # just behind the start line
        self.heading = 0  # 0 is to the right of the screen, 90 to the bottom
        self.speed = 0.0  # in twentieths of a unit for each step; below 0 in reverse

    @property
    def pose(self) -> Pose:
        return self.x, self.y, self.heading

    def steer(self, side: int) -> None:
        """Turn to the left (-1) or to the right (1)."""
        heading = (self.heading + side * TURN) % 360
        for dx, dy in NUDGES:
            if fits(self.x + dx, self.y + dy, heading):
                self.x, self.y, self.heading = self.x + dx, self.y + dy, heading
                return

    def accelerate(self, change: int) -> None:
        """Speed up (1) or slow down (-1). The car stops between going forwards and reversing."""
        speed = self.speed + change
        self.speed = 0.0 if speed * self.speed < 0 else speed

    def roll(self) -> None:
        """Move for one step, in small hops, so that a fast car cannot jump over the grass."""
        distance = self.speed / 20
        hops = ceil(abs(distance))
        for _ in range(hops):
            x = self.x + cos(radians(self.heading)) * distance / hops
            y = self.y + sin(radians(self.heading)) * distance / hops
            if not fits(x, y, self.heading):
                self.speed = -self.speed / 4
                return
            self.x, self.y = x, y


def show_car(pose: Pose, paint: int, opacity: int = 255) -> None:
    x, y, heading = pose
    with pushMatrix():
        translate(x, y)
        rotate(radians(heading))
        noStroke()
        fill(0, opacity)
        for axle in (-7, 2.5):
            rect(axle, -4.5, 3.5, 2, 0.7)
            rect(axle, 2.5, 3.5, 2, 0.7)
        fill(paint, opacity)
        rect(-7.5, -2.5, 15, 5, 0.5, 2.5, 2.5, 0.5)
        fill(255, 255, 0, opacity)
        circle(-1.5, 0, 4)  # the driver's helmet
