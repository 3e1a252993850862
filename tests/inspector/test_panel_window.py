"""The controls, the panel and the zoom in a real window, driven by real keys and a real mouse."""

import ast

import numpy as np
import pytest
from course_answers import MAIN, PLAIN, RIGHT
from course_answers import write as write_answer
from harness import eventually, write
from panel_reader import PROGRAMS, Reader
from PIL import Image

from maze_generator.processing.inspector.layout import FILMED_PANEL

YELLOW, RED, BLUE = (255, 210, 63), (255, 138, 112), (124, 196, 255)
PATH, FLOOR = (22, 104, 220), (250, 248, 242)
SIZE = 1280, 984  # of the panel, on the tests' screen

# Added to an answer whose Pile is made of linked cells, to print the real stack, top first.
TELLING = """
def draw(plain_draw=draw):
    plain_draw()
    cells, link = "", p.tete
    while link:
        cells, link = f"{cells}{link.valeur.i, link.valeur.j},", link.suite
    print("frame", frameCount, w, ":", cells)
"""


def has(picture, colour):
    return (np.abs(np.asarray(picture).astype(int) - colour) < 12).all(axis=2)


def size_of(shown):
    left, top, right, bottom = shown.box
    return right - left, bottom - top


def twin(path, **how):
    """The same sketch with no window, to tell where the panel's controls are."""
    reader = Reader.of(path, size=SIZE, **how)
    reader.read()
    return reader


def on_the_path(shown, w):
    """The cells of the panel's grid whose middle has the colour of the stack's path."""
    picture = shown.screenshot().crop((0, 40, 758, 860))
    down, across = np.nonzero(has(picture, FLOOR))
    if not len(down):
        return None
    side, marked = (across.max() - across.min() - 10) / (610 // w), has(picture, PATH)
    left, top = across.min() + 5.5 + side / 2, down.min() + 5.5 + side / 2
    cells = np.ndindex(610 // w, 410 // w)
    return {(i, j) for i, j in cells if marked[int(top + j * side), int(left + i * side)]}


def test_the_stack_on_the_screen_is_the_real_one_through_pause_steps_and_typing(window, tmp_path):
    def check(frame, w=40):
        stack = ast.literal_eval(shown.expect(f"frame {frame} {w} :").partition(":")[2].strip())
        eventually(lambda: on_the_path(shown, w) == set(stack), f"frame {frame}")
        return stack

    files = RIGHT["linked-stack-own-names"]
    write_answer(tmp_path, files | {MAIN: files[MAIN] + TELLING})
    before, controls = (tmp_path / MAIN).read_bytes(), twin(tmp_path / MAIN)
    shown = window(MAIN, "--inspect", "--set=frameRate=10")
    shown.expect("frame 12 ")
    eventually(lambda: on_the_path(shown, 40), "the panel")
    shown.click(*controls.place("pause"))
    eventually(lambda: "(paused)" in shown.title, "the pause")
    shown.key("s")
    shown.expect("Saved")  # by then, the last frame has printed its line
    now = int(shown.expect("frame").split()[1])
    assert len(check(now)) > 2
    shown.key("n")
    check(now + 1)
    shown.click(*controls.place("step"))
    check(now + 2)
    shown.key(*"bbbbb")
    shown.click(*controls.place("back"))
    check(now - 4)
    shown.key("n")
    check(now - 3)
    assert shown.expect("frame").startswith(f"frame {now + 2} ")

    shown.click(*controls.place("type w"))
    eventually(lambda: has(shown.screenshot(), YELLOW)[860:, :400].any(), "the field")
    shown.key("6", "0", "Return")
    eventually(lambda: shown.expect("frame").split()[1:3] == ["1", "60"], "the new w")
    for frame in range(2, 6):
        shown.key("n")
        check(frame, 60)
    assert shown.process.poll() is None
    assert (tmp_path / MAIN).read_bytes() == before


def test_back_opens_the_panel_on_the_frame_before(window, tmp_path):
    files = RIGHT["linked-stack-own-names"]
    write_answer(tmp_path, files | {MAIN: files[MAIN] + TELLING})
    shown = window(MAIN, "--pause-at=6")
    shown.expect("frame 6 ")
    stack = ast.literal_eval(shown.expect("frame 5 ").partition(":")[2].strip())
    shown.key("b")
    eventually(lambda: size_of(shown) == SIZE and on_the_path(shown, 40) == set(stack), "frame 5")


def test_a_script_that_never_ends_can_be_stepped_through(window):
    def running_line():
        rows = np.nonzero(has(shown.screenshot(), YELLOW)[160:500, 1200])[0]
        return rows.min() if len(rows) else None

    shown = window(PROGRAMS / "endless_search.py", "--inspect")
    eventually(lambda: has(shown.screenshot(), YELLOW)[:40, :20].any(), "the word of the limit")
    before = eventually(running_line, "the running line")
    shown.key("Left")
    eventually(lambda: running_line() not in (before, None), "another line")


def test_a_scripts_moves_are_filmed(py5, tmp_path):
    script = write(tmp_path, {"s.py": "p = []\nfor n in range(6):\n    k = n\n    p.append(k)"})
    assert py5(script, "--inspect", "--record=s.gif").returncode == 0
    with Image.open(tmp_path / "s.gif") as film:
        assert (film.size, film.n_frames) == (FILMED_PANEL, 6 + 1)


@pytest.mark.parametrize("wait", ["delay(600_000)", "import time; time.sleep(600)"])
def test_a_wait_shows_the_canvas_as_it_stands(window, tmp_path, wait):
    text = f"def setup():\n    size(200, 150)\n    background(0, 99, 0)\n    {wait}"
    shown = window(write(tmp_path, {"s.py": text}))
    eventually(lambda: shown.screenshot().getpixel((100, 75)) == (0, 99, 0), "the canvas")


def test_the_mouse_reaches_the_canvas_within_the_panel(window, tmp_path):
    sketch = write(tmp_path, {"s.py": DISC.format("", "")})
    shown = window(sketch, "--inspect")

    def middle_of_the_disc():
        """While the window opens, other parts of it may be white."""
        picture = shown.screenshot()
        down, across = np.nonzero((np.asarray(picture)[:860, :700] == 255).all(axis=2))
        is_whole = picture.size == SIZE and len(down) > 9999
        is_round = is_whole and abs(len(down) / np.ptp(across) ** 2 - np.pi / 4) < 0.03
        return is_round and (across.mean() + 2, down.mean() + 2)

    shown.click(*eventually(middle_of_the_disc, "the disc"))
    assert shown.expect("at") == "at 100 75 200 150"


def test_a_mistake_at_the_top_level_is_shown_in_the_panel(window, tmp_path):
    shown = window(write(tmp_path, {"s.py": "p = []\np.pop()\ndef draw(): pass"}), "--inspect")
    shown.expect("The window stays open")
    eventually(lambda: has(shown.screenshot(), RED)[:, 1200].any(), "the faulty line")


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
    eventually(lambda: size_of(shown) == SIZE, "the panel")
    eventually(lambda: shown.screenshot().getpixel((350, 430)) == (40, 0, 0), "the picture")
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
        assert (film.size, film.n_frames) == (FILMED_PANEL, 6)
        assert has(film.convert("RGB"), PATH)[100:].any()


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
    controls = twin(sketch := write(tmp_path, {"s.py": text}))
    shown = window(sketch, "--inspect")
    shown.expect("The window stays open")
    shown.key("b")
    eventually(lambda: shown.screenshot().getpixel((350, 500)) == (100,) * 3, "frame 2")
    shown.click(*controls.place("slider w", 0.99))
    shown.expect("frame 5")
    shown.click(*controls.place("slider w", 0.01))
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
    shown.click(*twin(sketch).place("slider w", 0.99))
    shown.expect("first 12")
    write(tmp_path, {"s/Tab.py": "word = 'second'"})
    shown.expect("second 12")
    for w in (5, 3):  # going back to the first text does not bring the turned value back
        write(tmp_path, {"s.py": text.replace("w = 3", f"w = {w}")})
        shown.expect(f"second {w}")
