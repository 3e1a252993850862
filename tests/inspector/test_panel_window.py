"""The controls, the panel and the zoom in a real window, driven by real keys and a real mouse."""

import ast

import numpy as np
import pytest
from course_answers import MAIN, PLAIN, RIGHT
from course_answers import write as write_answer
from harness import eventually, write
from PIL import Image

from maze_generator.processing.inspector.layout import PANEL_HEIGHT, PANEL_WIDTH

YELLOW, GREEN, BLUE = (255, 210, 63), (91, 227, 139), (124, 196, 255)
BUTTONS = {"back": 70, "pause": 200, "step": 320, "restart": 450}  # from the panel's left
W_SLIDER = 610 + 424, 140, 156  # its left end, its height on the screen, and its length

# Added to an answer whose Pile is made of linked cells, to print the real stack, top first.
TELLING = """
chain = lambda link: [link.valeur] + chain(link.suite) if link else []
plain_draw = draw
def draw():
    plain_draw()
    print("frame", frameCount, w, ":", [(c.i, c.j) for c in chain(p.tete)])
"""


def has(picture, colour):
    return (np.abs(np.asarray(picture).astype(int) - colour) < 30).all(axis=2)


def size_of(shown):
    left, top, right, bottom = shown.box
    return right - left, bottom - top


def outlined(shown, w):
    """The cells that have a square on the screen, and those whose square is filled."""
    picture = shown.screenshot()
    marked = has(picture, YELLOW) | has(picture, GREEN)
    squares, filled = set(), set()
    for i, j in np.ndindex(610 // w, 410 // w):
        x, y, half = (i + 0.5) * w, (j + 0.5) * w, 0.22 * w
        sides = [(x - half, y + half / 2), (x + half, y - half / 2), (x - half / 2, y - half)]
        if all(marked[int(b) - 1 : int(b) + 2, int(a) - 1 : int(a) + 2].any() for a, b in sides):
            squares.add((i, j))
            if marked[
                int(y - half / 2) : int(y + half / 2), int(x - half / 2) : int(x + half / 2)
            ].all():
                filled.add((i, j))
    return squares, filled


def test_the_stack_on_the_screen_is_the_real_one_through_pause_steps_and_a_drag(window, tmp_path):
    def check(frame, w=40):
        stack = ast.literal_eval(shown.expect(f"frame {frame} {w} :").partition(":")[2].strip())
        eventually(lambda: outlined(shown, w) == (set(stack), {stack[0]}), f"frame {frame}")
        return stack

    files = RIGHT["linked-stack-own-names"]
    write_answer(tmp_path, files | {MAIN: files[MAIN] + TELLING})
    before = (tmp_path / MAIN).read_bytes()
    shown = window(MAIN, "--inspect", "--set=frameRate=10")
    shown.expect("frame 12 ")
    shown.click(610 + BUTTONS["pause"], 34)
    eventually(lambda: "(paused)" in shown.title, "the pause")
    shown.key("s")
    shown.expect("Saved")  # by then, the last frame has printed its line
    now = int(shown.expect("frame").split()[1])
    assert len(check(now)) > 2
    shown.key("n")
    check(now + 1)
    shown.click(610 + BUTTONS["step"], 34)
    check(now + 2)
    shown.key(*"bbbbb")
    shown.click(610 + BUTTONS["back"], 34)
    check(now - 4)
    shown.key("n")
    check(now - 3)
    assert shown.expect("frame").startswith(f"frame {now + 2} ")

    left, y, length = W_SLIDER
    shown.point(left + 0.5 * length, y)
    shown.xdotool("mousedown", 1)
    shown.point(left + 0.62 * length, y)
    shown.xdotool("mouseup", 1)
    eventually(lambda: shown.expect("frame").split()[1:3] == ["1", "60"], "the new w")
    for frame in range(2, 6):
        shown.key("n")
        check(frame, 60)
    assert shown.process.poll() is None
    assert (tmp_path / MAIN).read_bytes() == before


COUNTER = """
import os
def setup():
    size(200, 150{})
    frameRate(0.01)
    print("setup in", os.getpid())
def stop():
    print("stop")
def draw():
    background(frameCount * 40, 0, 0)
    print("frame", frameCount)
    {}
"""


@pytest.mark.parametrize(
    ("renderer", "more", "keys"),
    [
        ("", "", "nrsi"),
        ("", "noLoop()\ndef keyPressed(): print('heard', key)", ["F9", "F5", "F2", "F1"]),
        (", P3D", "noLoop(); frameRate(30)", ["F9", "r", "s", "i"]),
    ],
    ids=["at a crawl", "after noLoop, with keys of its own", "OpenGL"],
)
def test_the_keys_step_restart_save_and_open_the_panel(window, tmp_path, renderer, more, keys):
    step, restart, save, panel = keys
    text = COUNTER.format(renderer, more)
    shown = window(write(tmp_path, {"s.py": text.replace("0.01", "30") if renderer else text}))
    shown.expect("frame 1")
    assert f"{restart}: restart" in shown.title
    shown.key(step)
    shown.expect("frame 2")
    shown.key(save, save)
    eventually(lambda: len(list(tmp_path.glob("s-*.png"))) == 2, "two pictures")
    for path in tmp_path.glob("s-*.png"):
        assert Image.open(path).getcolors() == [(200 * 150, (80, 0, 0))]
    shown.key(restart)
    eventually(lambda: shown.lines.count("frame 1") == 2, "the restart")
    assert "stop" in shown.lines
    shown.attach().key(panel)
    eventually(lambda: size_of(shown) == (200 + PANEL_WIDTH, PANEL_HEIGHT), "the panel")
    eventually(lambda: shown.screenshot().getpixel((100, 75)) == (40, 0, 0), "the picture")
    eventually(lambda: has(shown.screenshot(), BLUE).any(), "a slider")
    if not renderer:
        shown.key(panel)
        eventually(lambda: size_of(shown) == (200, 150), "the panel's end")
        assert len({line for line in shown.lines if "setup" in line}) == 1
    assert not [line for line in shown.lines if "heard" in line or "Trace" in line]


def test_the_panel_is_in_a_recording_and_never_in_the_sketchs_pixels(py5, tmp_path):
    reading = "    loadPixels(); print(hash(tuple(pixels)), get(20, 20), width)\n"
    write_answer(tmp_path, PLAIN)
    text = (tmp_path / MAIN).read_text(encoding="utf-8")
    write(tmp_path, {MAIN: text.replace("    current.highlight()\n", reading)})
    printed = set()
    for name, more in {"plain": [], "panel": ["--inspect"], "zoom": ["--zoom=2"]}.items():
        outputs = f"--save={name}.png", f"--record={name}.gif"
        printed.add(py5(MAIN, "--seed=1", "--frames=6", *outputs, *more).stdout)
        assert (tmp_path / f"{name}.png").read_bytes() == (tmp_path / "plain.png").read_bytes()
    assert len(printed) == 1 and len(set(printed.pop().splitlines())) == 6
    with Image.open(tmp_path / "panel.gif") as film:
        assert (film.size, film.n_frames) == ((610 + PANEL_WIDTH, PANEL_HEIGHT), 6)
        assert has(film.convert("RGB"), YELLOW)[:410, :610].any()


DISC = """
def setup():
    size(200, 150{})
def draw():
    background(0); noStroke(); circle(100, 75, 99)
    {}
def mousePressed():
    print("at", mouseX, mouseY, width, height)
"""


@pytest.mark.parametrize(
    ("renderer", "more", "zoom", "size", "is_redrawn"),
    [
        ("", "", "fit", (1280, 960), True),
        ("", "get(0, 0)", "3", (600, 450), False),
        (", P2D", "", "2", (400, 300), True),
        (", P2D", "get(0, 0)", "3", (600, 450), False),
    ],
)
def test_zoom_is_sharp_and_leaves_the_mouse_as_it_was(
    window, tmp_path, renderer, more, zoom, size, is_redrawn
):
    shown = window(write(tmp_path, {"s.py": DISC.format(renderer, more)}), f"--zoom={zoom}")
    times = size[0] / 200
    eventually(lambda: size_of(shown) == size, "the larger window")
    eventually(lambda: shown.screenshot().getpixel((100 * times, 75 * times))[0] == 255, "the disc")
    grey = np.asarray(shown.screenshot())[..., 0]
    assert (grey > 127).sum() == pytest.approx(np.pi * (49.5 * times) ** 2, rel=0.02)
    if is_redrawn:  # its soft edge is about a pixel thick, not `times`
        assert ((grey > 20) & (grey < 235)).sum() < 1.5 * np.pi * 99 * times
    else:
        assert (grey == grey[::3, ::3].repeat(3, 0).repeat(3, 1)).all()
    shown.click(180.5 * times, 20.5 * times)
    assert shown.expect("at") == "at 180 20 200 150"


def test_after_a_mistake_the_panel_stays_and_a_knob_can_mend_it(window, tmp_path):
    text = """
w = 3
def setup():
    size(610, 410)
def draw():
    background(frameCount * 50)
    print("frame", frameCount, 1 / (w - frameCount))
    if frameCount == 5: noLoop()
"""
    shown = window(write(tmp_path, {"s.py": text}), "--inspect")
    shown.expect("The window stays open")
    shown.key("b")
    eventually(lambda: shown.screenshot().getpixel((9, 9)) == (100,) * 3, "the frame before")
    left, y, length = W_SLIDER
    shown.click(left + length, y)
    shown.expect("frame 5")
    shown.click(left, y)
    eventually(lambda: sum("stays open" in line for line in shown.lines) == 2, "the next mistake")
    shown.ask_to_close()
    assert shown.process.wait(30) == 1


def test_watch_sees_the_folder_of_tabs_and_keeps_a_knob_until_it_is_edited(window, tmp_path):
    text = """
from Tab import word
w = 3
def setup():
    size(610, 410); print(word, w)
def draw(): pass
"""
    sketch = write(tmp_path, {"s.py": text, "s/Tab.py": "word = 'first'"})
    shown = window(sketch, "--watch", "--inspect")
    eventually(lambda: has(shown.screenshot(), BLUE).any(), "a slider")
    left, y, length = W_SLIDER
    shown.click(left + length + 5, y)
    shown.expect("first 12")
    write(tmp_path, {"s/Tab.py": "word = 'second'"})
    shown.expect("second 12")
    for w in (5, 3):  # going back to the first text does not bring the turned value back
        write(tmp_path, {"s.py": text.replace("w = 3", f"w = {w}")})
        shown.expect(f"second {w}")
