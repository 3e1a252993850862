"""One class holds every answer, right and wrong, and is checked once by the real command."""

import json

import pytest
from course_answers import RIGHT, write
from course_faults import EXPECTED, WRONG
from harness import run

# The first test waits for the whole class.
pytestmark = [pytest.mark.slow, pytest.mark.timeout(1500)]

STEPS = "load Pile Cell setup index checkVoisin removeWalls voisinage draw".split()


def snapshot(folder):
    return {
        path: path.is_file() and (path.read_bytes(), path.stat().st_mtime_ns)
        for path in folder.rglob("*")
    }


@pytest.fixture(scope="module")
def classroom(tmp_path_factory):
    folder = tmp_path_factory.mktemp("classe")
    for name, answer in (RIGHT | WRONG).items():
        write(folder / name, answer)
    return folder, snapshot(folder)


@pytest.fixture(scope="module")
def verdicts(classroom):
    folder, _ = classroom
    names = [*WRONG, *RIGHT]
    # With no Java and no display to be found, a checker that needed either would fail them all.
    lacking = {"DISPLAY": None, "JAVA_HOME": folder, "PATH": folder}
    done = run("maze", "check", *names, "--json", cwd=folder, timeout=1500, **lacking)
    assert (done.returncode, done.stderr) == (1, "")
    found = json.loads(done.stdout)
    assert [each["folder"] for each in found] == names
    return dict(zip(names, found, strict=True))


@pytest.mark.parametrize("name", RIGHT)
def test_a_right_answer_passes_every_step(verdicts, name):
    assert verdicts[name]["failure"] is None
    assert verdicts[name]["status"] == "passed"
    assert verdicts[name]["steps"] == dict.fromkeys(STEPS, "passed")


@pytest.mark.parametrize("name", WRONG)
def test_a_planted_fault_fails_at_its_own_step(verdicts, name):
    failure, (step, code) = verdicts[name]["failure"], EXPECTED[name]
    assert (failure["step"], failure["code"]) == (step, code)
    before, after = STEPS.index(step), len(STEPS) - STEPS.index(step) - 1
    states = ["passed"] * before + ["failed"] + ["skipped"] * after
    assert list(verdicts[name]["steps"].items()) == list(zip(STEPS, states, strict=True))


def test_no_file_of_any_student_is_changed_or_added(classroom, verdicts):
    folder, before = classroom
    assert snapshot(folder) == before


def test_half_a_wall_is_shown_on_the_smallest_grid(verdicts):
    failure = verdicts["one-side"]["failure"]
    assert failure["message"] == (
        "removeWalls, cell (1,0) and cell (0,0): the right wall of (0,0) is still there."
    )
    assert failure["picture"].splitlines()[:4] == [
        "     0   1",
        "   +---+---+",
        " 0 | b : a |",
        "   +---+---+",
    ]
    assert (failure["case"]["cols"], failure["case"]["rows"]) == (2, 1)


def test_a_queue_is_shown_with_two_elements(verdicts):
    assert verdicts["queue"]["failure"]["message"].splitlines()[1:] == [
        "    p = Pile()",
        '    p.empiler("a")',
        '    p.empiler("b")',
        'p.depiler() returns "a". It should return "b".',
    ]


@pytest.mark.parametrize(
    ("name", "line"),
    [
        ("while-for-if", "while not current.visited:"),  # not a line of show(), which it calls
        ("swallows-everything", "while True:"),
        ("input-at-top", "w = int(input("),
        ("exit", "exit()"),
        ("sys-exit", "import sys; sys.exit(0)"),
        ("no-global-in-draw", "current.highlight()"),
        ("missing-colon", "def draw()"),
    ],
)
def test_a_failure_in_running_names_the_line_of_the_student(verdicts, name, line):
    lines = WRONG[name]["maze_generator.py"].splitlines()
    (number,) = (n for n, text in enumerate(lines, 1) if text.strip().startswith(line))
    first, second, *_ = verdicts[name]["failure"]["message"].splitlines()
    assert first.startswith(f"maze_generator.py, line {number}")
    assert second.strip().startswith(line)


def test_an_endless_recursion_is_called_too_deep_or_endless(verdicts):
    assert "too deep, or endless: draw()" in verdicts["endless-recursion"]["failure"]["message"]


def test_a_maze_that_never_changes_passes_with_a_remark(verdicts):
    assert "the same at every run" in verdicts["always-the-first"]["remarks"][0]
    assert verdicts["exercise-completed"]["remarks"] == []


def test_a_sketch_with_no_w_to_change_is_tried_at_its_own_size(verdicts):
    assert "only one size" in verdicts["w-set-in-setup"]["remarks"][0]
