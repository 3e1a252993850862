"""Going through a recording: by lines, by moves, by frames, and to a line."""

import pytest
from harness import SKETCHES, write
from headless import Sketch

CALLS = """\
def inner():
    return 1
def outer():
    a = inner()
    return a
b = outer()
c = b
"""


@pytest.fixture
def run(tmp_path):
    return lambda text, **how: Sketch(write(tmp_path, {"s.py": text}), **{"inspect": True} | how)


def line_of(sketch):
    return sketch.scene.moment.calls[0][1]


def go_to_line(sketch, line, file=None):
    sketch.controls.playback.go_to_line(str(file or sketch.program.path), line)


@pytest.mark.parametrize(
    ("start", "action", "reached"),
    [
        *[(6, "into on", 4), (4, "into on", 2), (6, "over on", 7), (4, "over on", 5)],
        *[(2, "out on", 5), (4, "out on", 7), (7, "into back", 5), (7, "over back", 6)],
        *[(5, "over back", 4), (2, "out back", 4), (5, "out back", 6)],
    ],
)
def test_a_step_goes_into_over_or_out_both_ways(run, start, action, reached):
    sketch = run(CALLS)
    go_to_line(sketch, start)
    sketch.controls.do(action)
    assert line_of(sketch) == reached


def test_a_script_plays_by_itself_three_moves_a_second_and_can_be_paused(run):
    sketch = run("p = []\nfor n in range(9):\n    k = 2 * n\n    p.append(k)").draw()
    sizes = []
    for tenth in range(21):
        sketch.controls.tick(tenth / 10 * 1.001)
        sizes.append(len(sketch.scene.cards[0].elements))
    assert sizes[::10] == [1, 4, 7]
    sketch.key(" ")
    assert sketch.controls.tick(9) is None and len(sketch.scene.cards[0].elements) == 7
    sketch.key("b", "b", "n")
    assert len(sketch.scene.cards[0].elements) == 6


def test_work_done_in_setup_is_replayed_without_the_building_of_its_grid(run):
    text = """
grid = []
class Cell:
    def __init__(s, i, j): s.i, s.j, s.visited = i, j, False
def setup():
    for n in range(30): grid.append(Cell(n % 6, n // 6))
    for cell in grid: cell.visited = True
def draw(): background(0)
"""
    sketch = run(text).draw(20)
    assert sketch.engine.frame_count == 10 and not sketch.controls.is_paused
    assert (len(sketch.scene.places.grid.places), sketch.scene.places.grid.visited) == (
        30,
        {(0, 0)},
    )
    for second in range(99):
        sketch.controls.tick(second)
    assert sketch.draw().engine.frame_count == 11


def test_a_sketch_that_works_frame_by_frame_is_not_held_up():
    assert Sketch(SKETCHES / "maze_generator.py", inspect=True).draw(30).engine.frame_count == 30


def test_a_step_past_the_last_asks_for_a_frame(run):
    sketch = run("def draw():\n    a = frameCount\n    b = a").draw(2)
    sketch.controls.do("over on")
    sketch.controls.do("over on")
    assert (sketch.draw(9).engine.frame_count, line_of(sketch)) == (3, 3)


def test_a_click_on_a_line_waits_for_it_even_where_drawing_is_folded(run):
    text = "def show():\n    if frameCount == 7:\n        rect(0, 0, 1, 1)\ndef draw():\n    show()"
    sketch = run(text).draw(2)
    go_to_line(sketch, 3)
    assert (sketch.draw(20).engine.frame_count, line_of(sketch)) == (7, 3)


def test_back_works_as_soon_as_the_panel_opens():
    sketch, trails = Sketch(SKETCHES / "maze_generator.py", seed=None), []
    for _ in range(20):
        trails.append([(cell.i, cell.j) for cell in sketch.draw()["p"].elements])
    for frame in (19, 18):
        sketch.key("b")
        sketch.draw(50)
        assert [x.cells for x in sketch.scene.marks if x.name == "p"] == [trails[frame - 1]]


@pytest.mark.parametrize("line", ["x = mouseX", "import time", "x = millis()", "saveFrame()"])
def test_a_run_that_could_differ_is_never_restarted_to_go_back(run, line):
    sketch = run(f"def draw():\n    {line}", inspect=False).draw(5)
    engine = sketch.engine
    sketch.key("b")
    assert sketch.engine is engine and not sketch.controls.can("back")
    sketch.key("n")
    assert sketch.controls.can("back")


def test_closing_the_panel_stops_the_recording_and_lets_a_replay_go(run):
    sketch = run("p = []\nfor n in range(20): p.append(n)\ndef draw(): pass").draw(20)
    timeline = sketch.controls.playback.timeline
    last = timeline.last
    sketch.key("i")
    assert (sketch.draw(3).engine.frame_count, timeline.last) == (13, last)
