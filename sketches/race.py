"""Drive the fastest lap that you can, against the ghost of your best one.

A lap counts if you cross the far line, then the start line, both forwards.

Keys: left and right steer, up accelerates, down brakes and reverses.
      Space pauses, n makes one step, r goes back to the start.
Try: beat 5 seconds. Make the car lose speed by itself, in Car.py. Widen LAWN, in Circuit.py.
"""

import py5_run  # lets an editor's Run button start this sketch
from Car import Car, show_car
from Chrono import STEP, Chrono, as_time
from Circuit import SIDE, show_circuit

zoom = 2.0  # the window is 300 pixels a side, times this <1.0 to 6.0>

REPEAT = 3  # a held key acts once every REPEAT steps
LONGEST_FRAME = 2000  # in milliseconds: a longer gap (the computer slept) is cut to this
# The medal for a lap of fewer steps than each number.
MEDALS = {800: tr("bronze", "le bronze"), 550: tr("silver", "l'argent"), 400: tr("gold", "l'or")}
KEYS = tr(
    "arrows: drive      space: pause      r: back to the start",
    "flèches : conduire      espace : pause      r : retour au départ",
)

car = Car()
chrono = Chrono()
held: dict[int, int] = {}  # for each arrow that is down, the steps since it was pressed
pressed: list[int] = []  # the arrows pressed since the last step, even if they are up again
clock: int  # the time, in milliseconds, that the steps have reached


def setup() -> None:
    global clock
    size(round(SIDE * zoom), round(SIDE * zoom))
    pixelDensity(displayDensity())
    controlKeys(" bsi")  # we handle n and r: a step is not a frame, and r keeps the best lap
    clock = millis()


def draw() -> None:
    global clock
    if not focused:
        held.clear()  # the key releases will go to another window
    now = millis()
    clock = max(clock, now - LONGEST_FRAME)
    while clock + STEP <= now:  # a slow frame makes more steps, never longer ones
        clock += STEP
        step()
    show()


def show() -> None:
    with pushMatrix():
        scale(zoom)
        show_circuit()
        show_times()
        if chrono.running and chrono.steps < len(chrono.ghost):
            show_car(chrono.ghost[chrono.steps], color(255), 110)
        show_car(car.pose, color(255, 0, 0))


def step() -> None:
    """Ten milliseconds of the race."""
    before = car.pose
    for arrow in arrows_due():
        if arrow in (LEFT, RIGHT):
            car.steer(1 if arrow == RIGHT else -1)
        else:
            car.accelerate(1 if arrow == UP else -1)
    reversing = car.speed < 0  # before roll(), since a bounce reverses the speed
    car.roll()
    chrono.watch(before, car.pose, reversing)


def arrows_due() -> list[int]:
    """The arrows that act in this step. We repeat them ourselves: each system has its own pace."""
    due = pressed.copy()
    pressed.clear()
    for arrow, steps in held.items():
        if steps > 0 and steps % REPEAT == 0:
            due.append(arrow)
        held[arrow] += 1
    return due


def show_times() -> None:
    textAlign(CENTER)
    best = as_time(min(chrono.laps)) if chrono.laps else tr("--:--:--.-", "--:--:--,-")
    show_time(tr("BEST", "RECORD"), best, 96)
    show_time(f"{tr('LAP', 'TOUR')} {len(chrono.laps) + 1}", as_time(chrono.steps), 140)
    fill(255)
    textSize(9)
    if chrono.laps:
        text(f"{tr('last lap', 'dernier tour')} {as_time(chrono.laps[-1])}", 155, 180)
    text(advice(), 155, 206)
    text(challenge(), 155, 220)
    text(KEYS, SIDE / 2, 293)


def show_time(title: str, time: str, y: int) -> None:
    fill(255)
    textSize(10)
    text(title, 155, y)
    fill(255, 235, 70)
    textSize(22)
    text(time, 155, y + 21)


def advice() -> str:
    if not chrono.running:
        return tr("Cross the line to start the clock", "Passez la ligne pour lancer le chrono")
    if chrono.follows_record and chrono.steps < 200:
        return tr("A new record!", "Nouveau record !")
    return ""


def challenge() -> str:
    """The next medal to win."""
    for steps, medal in MEDALS.items():
        if not chrono.laps or min(chrono.laps) >= steps:
            time = f"{steps * STEP / 1000:g} s".replace(".", tr(".", ","))
            return tr(f"Beat {time} for {medal}", f"Moins de {time} pour {medal}")
    return tr("The gold medal is yours", "La médaille d'or est à vous")


def keyPressed() -> None:
    global car
    if keyCode in (LEFT, RIGHT, UP, DOWN) and key == CODED:
        if keyCode not in held:  # if it is, this is only the system repeating it
            held[keyCode] = 0
            pressed.append(keyCode)
    elif key == "n":
        setPaused(True)
        step()
        show()  # no draw() comes during a pause
    elif key == "r":
        car = Car()
        pressed.clear()
        chrono.reset(running=False)
        setPaused(False)


def keyReleased() -> None:
    held.pop(keyCode, None)
