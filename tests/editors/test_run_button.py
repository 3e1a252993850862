"""`import py5_run`, under plain Python and inside an editor's own process."""

import signal
import subprocess
import sys

import psutil
import pytest
from harness import environment, eventually, is_running, write
from headless import play
from PIL import Image

# As IDLE and Thonny do: exec in their own process, on streams that are no files.
EDITOR = """
import builtins, io, os, sys

class Shell(io.TextIOBase):
    def __init__(self, real):
        self.write, self.flush, self.readline = real.write, real.flush, real.readline

sys.stdin, sys.stdout, sys.stderr = map(Shell, (sys.stdin, sys.stdout, sys.stderr))
plain_import = builtins.__import__
builtins.__import__ = lambda *how, **named: plain_import(*how, **named)
sys.argv.pop(0)
sys.path.insert(0, os.path.dirname(os.path.abspath(sys.argv[0])))
for _ in range(int(os.environ.get("RUNS", 1))):
    try:
        with open(sys.argv[0], "rb") as file:
            exec(file.read(), {"__name__": "__main__", "__file__": sys.argv[0]})
    except SystemExit as end:
        status = end.code
sys.exit(status)
"""
PLAIN, IN_EDITOR = [sys.executable], [sys.executable, "-P", "-c", EDITOR]
both_ways = pytest.mark.parametrize("python", [PLAIN, IN_EDITOR], ids=["plain", "in an editor"])
HIDING = dict.fromkeys(
    ("maze_generator.py", "random.py", "subprocess.py", "queue.py", "argparse.py"),
    "raise ValueError('a file of the student was imported')",
)
LINE = "import py5_run\n"


@pytest.fixture
def press_run(tmp_path, display):
    def run(python, *arguments, input="", **variables):
        return subprocess.run(
            [*python, *map(str, arguments)],
            cwd=tmp_path,
            env=environment(DISPLAY=display, **variables),
            input=input,
            capture_output=True,
            encoding="utf-8",
            timeout=120,
            check=False,
        )

    return run


@both_ways
def test_a_sketch_gets_its_options_and_input_whatever_its_folder_holds(python, press_run, tmp_path):
    source = LINE + "w = 1\nsize(30, 20)\nbackground(w, 0, 0)\nprint(input('nom ? '), input())"
    sketch = write(tmp_path / "mes dessins d'été", {"s.py": source, **HIDING})
    options = "--set", "w=200", "--save", "out.png"
    done = press_run(python, sketch, *options, input="Zoé\nAda\n", PYTHONPATH=sketch.parent)
    assert (done.returncode, done.stdout) == (0, "nom ? Zoé Ada\n"), done.stderr
    assert Image.open(tmp_path / "out.png").convert("RGB").getcolors() == [(600, (200, 0, 0))]


def test_an_editor_runs_twice_with_the_commands_status_and_message(press_run, tmp_path):
    """The first run reads the only line of input, so the second one fails."""
    sketch = write(tmp_path, {"s.py": LINE + "def draw():\n    print(input(), width); exit()"})
    done = press_run(IN_EDITOR, sketch, input="Zoé\n", RUNS=2)
    assert (done.returncode, done.stdout) == (1, "Zoé 100\n")
    assert done.stderr.splitlines() == [
        "s.py, line 3, in draw",
        "    print(input(), width); exit()",
        "EOFError: EOF when reading a line",
    ]


def test_a_tab_imported_above_the_line_still_gets_processings_names(press_run, tmp_path):
    tab = "def show(): print(width); exit(7)"
    done = press_run(
        PLAIN, write(tmp_path, {"s.py": f"import Tab\n{LINE}Tab.show()", "Tab.py": tab})
    )
    assert (done.returncode, done.stdout, done.stderr) == (7, "100\n", "")


@both_ways
@pytest.mark.parametrize("how", ["SIGINT", "SIGKILL"], ids=["Ctrl-C", "Stop"])
def test_no_process_is_left_behind(python, how, tmp_path, display):
    stuck = "9 ** 9 ** 9" if how == "SIGKILL" else "noLoop()"
    source = f"{LINE}def draw():\n    print('drawing')\n    {stuck}\ndef stop(): print('stopped')"
    command = [*python, write(tmp_path, {"s.py": source})]
    with subprocess.Popen(
        command, env=environment(DISPLAY=display), stdout=subprocess.PIPE, encoding="utf-8"
    ) as editor:
        family = [psutil.Process(editor.pid)]
        try:
            assert editor.stdout.readline() == "drawing\n"
            family += family[0].children(recursive=True)
            editor.send_signal(signal.Signals[how])
            eventually(lambda: not any(map(is_running, family)), "the end of every process")
        finally:
            for process in filter(is_running, family):
                process.kill()
        if how == "SIGINT":
            assert (editor.stdout.read(), editor.wait()) == ("stopped\n", 130)


@pytest.mark.parametrize("name", ["s.py", "s.pyde"])
def test_the_line_does_nothing_under_the_runtime(name, tmp_path, monkeypatch):
    monkeypatch.delitem(sys.modules, "py5_run", raising=False)
    assert play(write(tmp_path, {name: LINE + "def draw(): pass\nw = 3"}))["w"] == 3


def test_the_line_does_nothing_in_a_sketch_that_is_imported(tmp_path):
    main = write(tmp_path, {"main.py": "import s\nprint(s.w)", "s.py": LINE + "w = 3"})
    assert subprocess.check_output([*PLAIN, main], encoding="utf-8") == "3\n"


def test_a_sketch_that_has_no_file_is_told_to_save(tmp_path):
    write(tmp_path, HIDING)
    done = subprocess.run([*PLAIN, "-c", LINE], cwd=tmp_path, capture_output=True, check=True)
    assert done.stderr.startswith(b"Save the sketch in a file")


def test_the_exercise_starts_from_the_run_button(maze, press_run, tmp_path):
    maze("course", ".")
    done = press_run(PLAIN, "maze_generator.py", "--frames", 1, "--save", "grid.png")
    assert done.returncode == 0, done.stderr
    assert Image.open(tmp_path / "grid.png").size == (610, 410)
