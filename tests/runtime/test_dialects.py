"""`from p5 import *` and `from processing import *`. Expected values are p5.js's and Trinket's."""

from pathlib import Path

import pytest
from harness import write
from headless import Sketch, play
from PIL import Image, ImageColor

from maze_generator.processing.api.color_names import COLOR_NAMES
from maze_generator.processing.errors import SketchError
from maze_generator.processing.inputs import Event

P5, TRINKET = "from p5 import *\n", "from processing import *\n"


@pytest.fixture
def start(tmp_path):
    return lambda source, **tabs: play(
        write(tmp_path, {"main.py": source} | {f"{name}.py": text for name, text in tabs.items()})
    )


def test_the_window_gives_the_answers_of_p5_js(py5):
    done = py5(Path(__file__).parent / "sketches" / "p5_answers.py", "--frames", 1)
    assert (done.stdout, done.stderr) == ("34 right\n", "")


def test_a_raspberry_pi_project_gets_its_image_and_a_browsers_keys(window, tmp_path):
    Image.new("RGB", (100, 200), (0, 160, 0)).save(tmp_path / "grass.png")
    source = """
def preload():
    global grass
    grass = load_image("grass.png")
def setup():
    size(grass.width * 2, grass.height)
    image(grass, 0, 0)
    print(width, get(5, 5).hex, Color(get(5, 5)) == Color(0, 160, 0), get(160, 5).red)
def draw():
    if frameCount == 2: print("ready")
def keyPressed(): print("key", key, keyCode, keyCode == ESCAPE)
def mouseWheel(event):
    print("wheel", event.delta)
    load_image("lost.png")
run(frame_rate=30)
"""
    shown = window(write(tmp_path, {"main.py": P5 + source}))
    shown.expect("ready")
    assert shown.lines[0] == "200 #00A000 True 255"
    shown.key("Escape", "Return", "Left", "r")  # Escape must not close the window
    shown.expect("key r 82")
    heard = ["key Escape 27 True", "key Enter 13 False", "key ArrowLeft 37 False", "key r 82 False"]
    assert [line for line in shown.lines if line.startswith("key")] == heard
    shown.click(9, 9, button=5)
    shown.expect("The image 'lost.png' could not be loaded")
    assert {"wheel 100", "main.py, line 15, in mouseWheel"} < set(shown.lines)


def test_run_takes_its_hooks_under_any_name(start):
    source = """
log = []
def charger(): log.append("preload")
def debut(): log.append("setup"); side = 10 * 3; createCanvas(side, 20); log.append(width)
def boucle(): log.append("draw")
if __name__ == "__main__":
    run(debut, boucle, preload=charger)
"""
    assert start(P5 + source)["log"] == ["preload", "setup", 30, "draw"]


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("p5.py", f"{P5}def setup(): createCanvas(30, 20)\nrun()"),
        ("s.py", "from pyp5js import *\ndef setup(): createCanvas(30, 20)"),
        ("s.py", "import p5\ndef go(): p5.size(30, 20)\np5.run(sketch_setup=go)"),
        ("s.py", f"{P5}def main(): createCanvas(30, 20); background(0)\nmain()"),
    ],
)
def test_other_ways_to_start_p5(tmp_path, name, source):
    assert play(write(tmp_path, {name: source})).host.width == 30


@pytest.mark.parametrize("rate", ["frame_rate=4", "4"])
def test_run_takes_a_frame_rate(start, rate):
    sketch = start(f"{P5}def draw(): global now; now = deltaTime, frameRate()\nrun({rate})")
    delta, measured = sketch.draw(200)["now"]
    assert (sketch.engine.frame_rate, round(delta, -1), round(measured)) == (4, 250, 4)


def test_stop_is_a_call_and_never_a_hook(start):
    assert not start(f"{P5}def draw(): stop()\nrun()").host.is_looping()
    assert not start(f"{P5}def draw(): pass\ndef stop(): 1 / 0\nrun()").engine.has_last_hooks


def test_a_held_key_is_heard_once_and_the_controls_leave_the_keyboard(start):
    source = """
presses = 0
def keyPressed(): global presses; presses += 1
def draw(): global now; now = keyIsPressed, keyIsDown(ord("N")), keyIsDown(UP_ARROW), key
run()
"""
    sketch = start(P5 + source)
    assert sketch["now"] == (False, False, False, "")
    for key in ("n", "n", "UP"):
        sketch.hold(key)
    assert sketch.draw()["now"] == (True, True, True, "ArrowUp")
    assert sketch["presses"] == 2


@pytest.mark.parametrize(
    ("opening", "prefix"),
    [(P5, ""), ("import p5\n", "p5."), ("from p5 import mouseButton, keyIsPressed, run\n", "")],
)
def test_variables_stay_live_however_they_are_imported(start, opening, prefix):
    source = "def draw(): global now; now = {0}mouseButton, {0}keyIsPressed\n{0}run()"
    sketch = start(opening + source.format(prefix))
    sketch.click(3, 4, "RIGHT")
    sketch.mouse("moved", 5, 5)
    sketch.hold("r")
    assert sketch.draw()["now"] == ("right", True)


@pytest.mark.parametrize(
    ("imports", "sine"), [(f"from math import *\n{P5}", 1), (f"{P5}from math import *\n", 0.894)]
)
def test_the_later_import_wins(start, imports, sine):
    source = "from random import choice\n" + imports + "angleMode(DEGREES); x = sin(choice([90]))"
    assert round(start(source)["x"], 3) == sine


def test_a_teachers_tab_may_hold_the_import_and_the_hooks(start):
    tab = f"{P5}def setup(): createCanvas(windowWidth, 50)\ndef go(): run()"
    assert start("from alien import *\ngo()", alien=tab).host.width == 800


def test_a_tab_named_p5_is_only_a_tab(start):
    assert start(f"{P5}x = run(), hex(255, 2)", p5="def run(): return 7")["x"] == (7, "FF")


def test_another_sketch_has_none_of_it(start):
    start(f"{P5}def setup(): colorMode(HSB); angleMode(DEGREES)\nrun()")
    plain = start("x = color(255, 0, 0) == 0xFFFF0000, round(sin(90), 3), ENTER, LEFT")
    assert plain["x"] == (True, 0.894, "\n", 37)
    assert {"run", "createCanvas", "mouse", "keyIsPressed"}.isdisjoint(plain.program.names)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("createSlider(0, 9)", "createSlider is part of p5, but is not available here."),
        ("createCanvas(9, 9, WEBGL)", "WEBGL is part of p5"),
        ("create_graphics(9, 9)", "create_graphics is part of p5"),
        ("loadPixels(); pixels[0] = 0", "pixels is part of p5"),
        ("from p5 import erase", "erase is part of p5"),
        ("import p5; p5.saveStrings([], 'a')", "saveStrings is part of p5"),
        ("import p5; p5.elipse(1, 2, 3)", "p5 has no attribute 'elipse'."),
        ("createImage(1, 1).pixels", "Image has no attribute 'pixels'."),
        ("fill('rouge')", "'rouge' is not a colour."),
        ("fill(1, None, 3)", "Argument 2 of fill() must be a number, not None."),
        ("createCanvas(9)", "createCanvas() takes 2 arguments, not 1."),
        ("angleMode(360)", "angleMode() takes one of DEGREES, RADIANS, not 360."),
        ("textAlign()", "textAlign() "),
        ("keyIsDown('a')", "keyIsDown() takes a key's code"),
        ("run(draw='draw')", "run() takes the function draw itself"),
    ],
)
def test_a_mistake_is_named_at_its_line(start, line, cause):
    with pytest.raises(Exception) as failure:
        start(f"{P5}def setup():\n    {line}\nrun()")
    assert failure.value.explanation.startswith(f"main.py, line 3, in setup\n    {line}\n{cause}")


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("def draw(): pass\ndef doubleClicked(): pass", r"doubleClicked is part of p5"),
        ("def Setup(): pass", r"run\(\) needs a function setup\(\)"),
    ],
)
def test_a_function_that_nothing_would_call_is_refused(start, source, cause):
    with pytest.raises(SketchError, match=cause):
        start(f"{P5}{source}\nrun()")


def test_trinket_has_processings_names_and_its_own_objects(start):
    source = """
log = []
def setup(): size(70, 50)
def mouseOver(): log.append("over")
def draw(): log.append((mouse.x, mouse.pressed, keyboard.key, environment.frameCount, screen.width))
run()
"""
    sketch = start(TRINKET + source)
    sketch.host.send(Event("mouse_entered"))
    sketch.mouse("pressed", 3, 4)
    sketch.hold("n")
    assert sketch.draw()["log"][1:] == ["over", (3, True, "n", 2, 70)]


def test_without_run_processing_is_still_the_java_package(tmp_path):
    source = "def draw(): pass\ndef unused(): import processing"
    assert Sketch(write(tmp_path, {"s.py": source})).program.dialect is None


def test_the_named_colours_are_pillows_in_any_case(start):
    assert {name: ImageColor.getrgb(each) for name, each in COLOR_NAMES.items()} == {
        name: ImageColor.getrgb(name) for name in ImageColor.colormap
    }
    assert start("x = hex(color('Gold', 128)), green('TEAL')")["x"] == ("80FFD700", 128)
