"""The buttons that play and step, the slider of time, and the line that says where we are."""

from math import pi

from maze_generator.messages import say
from maze_generator.processing.inspector.controls import Controls
from maze_generator.processing.inspector.playback import Playback
from maze_generator.processing.inspector.views.widgets import (
    BACKGROUND,
    CENTER,
    DIM,
    FADED,
    INK,
    RAISED,
    RIGHT,
    WELL,
    YELLOW,
    Box,
    Desk,
    Pen,
    arrow,
    plate,
    write,
)

HEIGHT = 132

_LINE_STEPS = "out back", "over back", "into back", "into on", "over on", "out on"


def show_buttons(desk: Desk, box: Box, controls: Controls, playback: Playback) -> None:
    *boxes, speed = box.row(0, 38).columns(5)
    for action, place in zip(("back", "pause", "step", "restart"), boxes, strict=True):
        is_lit = action == "pause" and not controls.is_running and controls.can(action)
        face = "play" if action == "pause" and not controls.is_running else action
        color = _button(desk, place, controls, action, is_lit=is_lit)
        _icon(desk.pen, face, place.x + 16, place.middle, color)
        write(desk.pen, say(f"button-{face}"), place.column(30, place.width - 31), color, size=17)
    _show_speed(desk, speed, controls)

    for action, place in zip(_LINE_STEPS, box.row(44, 32).columns(6), strict=True):
        (how, way), color = action.split(), _button(desk, place, controls, action)
        is_back = way == "back"
        x = place.x + 12 if is_back else place.right - 12
        arrow(desk.pen, x, place.middle, -4 if is_back else 4, 0, color)
        label = place.column(18 if is_back else 2, place.width - 20)
        write(desk.pen, say(f"button-{how}"), label, color, CENTER, 16)

    again, track = box.row(82, 28).split_columns(38, 2)
    _icon(desk.pen, "replay", again.x + 20, again.middle, _button(desk, again, controls, "replay"))
    first, span = playback.timeline.first, playback.timeline.last - playback.timeline.first
    share = (playback.step - first) / span if span else 1.0
    desk.slider("time", track, share, lambda to: playback.go_to(first + round(to * span)))
    _show_state(desk.pen, box.row(110, 22), controls, playback)


def _button(desk: Desk, box: Box, controls: Controls, action: str, *, is_lit: bool = False) -> int:
    """Draw a button with nothing on it, and return the colour for its face."""
    is_enabled = controls.can(action)
    plate(desk.pen, box, YELLOW if is_lit else RAISED if is_enabled else WELL)
    if is_enabled:
        desk.on_click(action, box, controls.do, action)
    return BACKGROUND if is_lit else INK if is_enabled else FADED


def _show_speed(desk: Desk, box: Box, controls: Controls) -> None:
    speed = controls.speed
    plate(desk.pen, box, RAISED)
    times = f"× {speed:g}" if speed >= 1 else f"÷ {1 / speed:g}"
    write(desk.pen, times, box, INK if speed == 1 else YELLOW, CENTER, 17)
    for action, sign, left in (("slower", "–", 0), ("faster", "+", box.width - 30)):
        color = INK if controls.can(action) else FADED
        write(desk.pen, sign, box.column(left, 30), color, CENTER, 26)
        desk.on_click(
            action, box.column(left and box.width / 2, box.width / 2), controls.do, action
        )


def _show_state(pen: Pen, box: Box, controls: Controls, playback: Playback) -> None:
    timeline, step = playback.timeline, playback.step
    run = timeline.run_at(step)
    count = say("panel-step", step=step + 1, steps=timeline.last + 1)
    box = box.column(0, box.width - 10 - write(pen, count, box, DIM, RIGHT, 16))
    width = 12 + write(pen, say("panel-frame", frame=run.frame), box, size=16) if run.frame else 0
    rest = box.column(width, box.width - width)
    if playback.awaited:
        write(pen, say("panel-awaited", line=playback.awaited[1]), rest, YELLOW, size=16)
    elif not run.has_lines and run.hook == "draw":
        write(pen, say("panel-no-lines"), rest, DIM, size=16)
    elif playback.can_go_on and not (controls.is_running or controls.is_paused):
        write(pen, say("panel-no-loop"), rest, DIM, size=16)


def _icon(pen: Pen, face: str, x: float, y: float, color: int) -> None:
    if face == "restart":
        pen.noFill()
        pen.stroke(color)
        pen.strokeWeight(2.5)
        pen.arc(x, y + 1, 14.0, 14.0, 0.0, 1.5 * pi)
        arrow(pen, x + 3, y - 6, 4, 0, color)
        return
    way = -1 if face in ("back", "replay") else 1
    for offset in {"pause": (), "replay": (-3, 6)}.get(face, (-2 * way,)):
        arrow(pen, x + offset, y, (5 if face == "replay" else 6) * way, 0, color)
    for offset in {"pause": (-4, 4), "play": (), "replay": (-10,)}.get(face, (6 * way,)):
        plate(pen, Box(x + offset - 1.5, y - 7, 3, 14), color, 0)
