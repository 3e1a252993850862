"""The options of the `py5` command."""

from functools import partial
from importlib.metadata import version

import pytest
from harness import SKETCHES, run_py5_here, write
from PIL import Image

COUNTER = """
last = 0
def setup():
    size(40, 30)
    frameRate(5)
def draw():
    background(frameCount * 10, 0, 0)
    print(frameCount)
    if frameCount == last:
        noLoop()
"""


@pytest.fixture
def py5_here(tmp_path):
    return partial(run_py5_here, cwd=tmp_path)


def test_frames_ends_after_so_many_and_saves_the_last_in_the_working_folder(py5, tmp_path):
    write(tmp_path, {"mon été/s.pyde": COUNTER})
    done = py5("mon été", "--frames", 3, "--save", "à.png", LC_ALL="C")
    assert (done.returncode, done.stdout) == (0, "1\n2\n3\n")
    assert Image.open(tmp_path / "à.png").getcolors() == [(40 * 30, (30, 0, 0))]


def test_call_runs_after_setup_in_the_place_of_the_frames_and_of_the_demonstration(py5, tmp_path):
    more = "def f(x): return [last, width, *x]\nif __name__ == '__main__': print('demo')\n"
    write(tmp_path, {"s.pyde": COUNTER + more})
    done = py5("s.pyde", "--call", "last = 7; f([last])", "--frames", 1)
    assert (done.returncode, done.stdout) == (0, "f([last]) -> [0, 40, 7]\n")
    done = py5("s.pyde", "--call", "x = 1")
    assert (done.returncode, "This is not a call" in done.stderr) == (2, True)


def test_record_ends_at_no_loop_and_keeps_each_frame_at_the_set_rate(py5, tmp_path):
    sketch = write(tmp_path, {"s.py": COUNTER})
    done = py5(sketch, "--set", "last=4", "--set", "frameRate=20", "--record", "a.gif")
    assert done.returncode == 0
    gif = Image.open(tmp_path / "a.gif")
    assert (gif.n_frames, gif.info["duration"]) == (4, 50)
    gif.seek(3)
    assert gif.convert("RGB").getpixel((0, 0)) == (40, 0, 0)


def test_a_long_recording_is_thinned_and_keeps_its_last_frame(py5, tmp_path):
    source = "def draw():\n    background(frameCount % 256)"
    done = py5(
        write(tmp_path, {"s.py": source}),
        "--set",
        "frameRate=5000",
        "--frames",
        1202,
        "--record",
        "a.gif",
    )
    assert done.returncode == 0
    gif = Image.open(tmp_path / "a.gif")
    assert gif.n_frames == 602
    gif.seek(601)
    assert gif.convert("RGB").getpixel((0, 0)) == (1202 % 256,) * 3


def test_a_seed_fixes_every_generator(py5, in_java, tmp_path):
    source = (
        "import random as r, numpy\nfrom maze_generator import generate\n"
        "print(random(1), noise(0.5), r.random(), numpy.random.rand(), random_int(10**9),"
        " generate(9, 9).walls.tobytes().hex(), PVector.random2D().x)"
    )
    sketch = write(tmp_path, {"s.py": source})
    other = py5(sketch, "--seed", 42, "--frames", 1).stdout.split()
    first, again = (in_java(source + "\nnoLoop()")[0][0].split() for _ in range(2))
    assert first == again
    assert all(a != b for a, b in zip(first, other, strict=True))
    assert float(other[0]) == pytest.approx(0.7275637)  # new java.util.Random(42).nextFloat()


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["maze_generatr"], "Did you mean 'maze_generator'?"),
        (["maze_generator", "--set", "x=1"], "You can set: w, steps"),
        (["maze_generator", "--set", "w"], "NAME=VALUE"),
        (["maze_generator", "--save", "work.py"], "ends in .png"),
        (["maze_generator", "--save", "nowhere/m.png"], "nowhere"),
        (["maze_generator", "--frames", "0"], "--frames"),
        (["maze_generator", "--list"], "Give one sketch"),
        (["--copy", "snake", "here"], "There are: "),
    ],
)
def test_bad_usage_exits_2_and_names_the_cause(py5_here, tmp_path, arguments, complaint):
    done = py5_here(*arguments)
    assert (done.returncode, done.stdout) == (2, "")
    assert complaint in done.stderr
    assert not list(tmp_path.iterdir())


def test_list_and_version(py5_here):
    listed = [line.split()[0] for line in py5_here("--list").stdout.splitlines()]
    assert listed == "astar knights_tour maze_game maze_generator race solar_system".split()
    assert version("maze_generator") in py5_here("--version").stdout


def test_copy_hands_over_the_tabs_and_never_overwrites(py5_here, tmp_path):
    assert py5_here("--copy", "maze_generator", "mine").returncode == 0
    copies = {path.name: path.read_bytes() for path in (tmp_path / "mine").glob("*.py")}
    assert copies == {
        n: (SKETCHES / n).read_bytes() for n in ("maze_generator.py", "Cell.py", "Pile.py")
    }
    write(tmp_path, {"other/Pile.py": "my work"})
    assert py5_here("--copy", "maze_generator", "other").returncode == 2
    assert [path.read_bytes() for path in (tmp_path / "other").iterdir()] == [b"my work"]


SCRIPTS_FOR_PY5 = {
    "module": "import py5\ndef setup():\n    'doc'\n    py5.size(40, 30)\n"
    "def draw():\n    py5.background(py5.frame_count, 0, 0)\npy5.run_sketch()\nprint('after')",
    "class": "from py5 import Sketch\nclass S(Sketch):\n    def settings(s): s.size(40, 30)\n"
    "    def draw(s): s.background(s.frame_count, 0, 0)\n"
    "if __name__ == '__main__':\n    S().run_sketch()\n    print('after')",
}


@pytest.mark.parametrize("mode", SCRIPTS_FOR_PY5)
def test_a_script_that_imports_py5_runs_with_our_options(py5, tmp_path, mode):
    done = py5(write(tmp_path, {"s.py": SCRIPTS_FOR_PY5[mode]}), "--frames", 7, "--save", "s.png")
    assert (done.returncode, done.stdout) == (0, "after\n"), done.stderr
    assert Image.open(tmp_path / "s.png").getcolors() == [(40 * 30, (7, 0, 0))]


def test_exit_finishes_the_frame_then_stop_runs_and_no_written_line_is_lost(py5, tmp_path):
    source = (
        "notes = open('notes.txt', 'w')\nwriter = createWriter('java.txt')\n"
        "def draw():\n    exit()\n    notes.write('draw ')\n    writer.print('unflushed')\n"
        "def stop():\n    notes.write('stop')"
    )
    assert py5(write(tmp_path, {"s.py": source})).returncode == 0
    assert (tmp_path / "notes.txt").read_bytes() == b"draw stop"
    assert (tmp_path / "java.txt").read_bytes() == b"unflushed"


def test_accents_are_printed_even_with_no_locale(py5, tmp_path):
    sketch = write(tmp_path, {"s.py": "print('été')\nexit()"})
    assert py5(sketch, LC_ALL="C", PYTHONUTF8=0).stdout == "été\n"


def test_no_loop_from_a_thread_ends_a_saving_run(in_java):
    source = "def draw():\n    if frameCount == 2: thread(lambda: (delay(99), noLoop()))"
    printed, picture = in_java(source)
    assert (printed, picture.size) == ([], (100, 100))
