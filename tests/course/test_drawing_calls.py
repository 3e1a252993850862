"""The headless host refuses the drawing calls that the real window refuses, and no other."""

import json

import pytest
from harness import write
from headless import Sketch

from maze_generator.processing.hosts.headless.signatures import FORMS

# In this order, as some depend on those before them.
USUAL = """\
fill('vert')
fill('green'); fill('#F80', 9); fill(0xFF00FF00); fill(color(9), 9); fill(9.5, True, 0)
fill((255, 0, 0))
fill(r=255)
stroke('red', 0, 0)
rect(1, 2, 3)
rect(1, 2, 3, '4')
rect(1, 2, 3, None)
rect(1.5, 2, -3, 4, 5)
rect(1, 2, 3, rect)
rect(picture.width, textWidth('a'), 3, 4)
text('a', 1)
text([1], 1, 2); text(None, 1, 2); text(2.5, 1, 2); text('a', 1, 2, 3, 4)
textAlign('center')
textAlign(CENTER, TOP); text_size(9.5); textFont(font, 9)
textFont('Arial')
image('a.png', 0, 0)
image(picture, 0, 0); set(1, 2, picture); set(1.5, 2, 'red'); get(1, 2)
imageMode(RADIUS)
strokeWeight(-1)
stroke_weight(0); box(9); translate(1, 2, 3)
noLoop(1)
popMatrix()
pop_style()
pop()
push(); popStyle(); popMatrix()
with pushMatrix(), pushStyle(): pass
popMatrix()
for k in range(32): pushMatrix()
pushMatrix()
for k in range(32): popMatrix()
curveVertex(1, 2)
beginShape(); bezierVertex(1, 2, 3, 4, 5, 6)
vertex(1, 2); bezierVertex(1, 2, 3, 4, 5, 6); endShape(CLOSE)
with beginShape(): curveVertex(1, 2)
with beginClosedShape(): curveVertex(1, 2)
second_canvas.beginDraw(); second_canvas.fill('red'); second_canvas.rect(1, 2, 3, 4)
second_canvas.rect(1, 2, 3)
second_canvas.popMatrix()
second_canvas.endDraw(); image(second_canvas, 0, 0)""".splitlines()
AT_THE_TOP = ["fill(0)", "color(0)", "createGraphics(9, 9)", "createImage(9, 9, RGB)", "noLoop()"]
AT_THE_TOP += ["size(9, 9)"]

# These change what later calls may do, or leave the renderer unfit to go on.
STATEFUL = "push pushMatrix pushStyle beginShape clip size smooth noSmooth".split()
ODD = ["2.5", "-1", "0", "True", "None", "'red'", "'vert'", "[1, 2]", "picture"]


def call(name, *arguments):
    return f"{name}({', '.join(arguments)})"


NAMES = [name for name in FORMS if name not in STATEFUL]
EVERY_COUNT = [call(name, *"2" * count) for name in NAMES for count in range(13)]
ODD_ARGUMENTS = [
    call(name, *arguments)
    for name in NAMES
    for count in sorted({len(form) - 1 for form in FORMS[name] if form})
    for odd in ODD
    for arguments in ([odd, *"2" * count], [*"2" * count, odd])
]

SKETCH = f"""
import json

def is_refused(call):
    try:
        exec(call, globals())
    except Exception:
        return True
    return False

early = [is_refused(call) for call in {AT_THE_TOP!r}]

def setup():
    global picture, font, second_canvas
    size(100, 100)
    picture, font = createImage(4, 4, RGB), createFont("Serif", 9)
    second_canvas = createGraphics(9, 9)
    calls = {[USUAL, EVERY_COUNT, ODD_ARGUMENTS]!r}
    print(json.dumps([early, *([is_refused(call) for call in each] for each in calls)]))
    exit()

def draw():
    pass
"""


def refused(printed):
    (line,) = (line for line in printed.splitlines() if line.startswith("[["))
    groups = zip([AT_THE_TOP, USUAL, EVERY_COUNT, ODD_ARGUMENTS], json.loads(line), strict=True)
    return [{each for each in enumerate(calls) if answers[each[0]]} for calls, answers in groups]


def test_the_window_and_the_headless_host_refuse_the_same_calls(tmp_path, py5, capsys):
    path = write(tmp_path, {"s.py": SKETCH})
    *window, window_counts, window_odd = refused(py5(path).stdout)
    Sketch(path)
    *ours, our_counts, our_odd = refused(capsys.readouterr().out)
    assert ours == window
    assert our_counts <= window_counts
    assert our_odd <= window_odd
    # Java cannot copy from a canvas that the calls before have turned.
    assert [each for _, each in window_counts - our_counts if "copy" not in each] == []


def test_a_push_that_is_never_popped_fails_in_the_same_frame_as_in_the_window(tmp_path):
    sketch = Sketch(write(tmp_path, {"s.py": "def draw():\n    pushMatrix()"})).draw(32)
    with pytest.raises(Exception, match="Is a pop missing"):
        sketch.draw()
