"""`maze check` as a student and a teacher use it: folders, languages, limits and exit statuses."""

import _thread
import json
import os
import signal
import subprocess
import threading

import psutil
import pytest
from course_answers import FRESH, MAIN, PILE, PLAIN, RIGHT, SHIPPED, change, completed, write
from course_faults import WRONG
from harness import SCRIPTS, environment, eventually, run

from maze_generator.course import marking

STUCK = {MAIN: "import threading\nthreading.Event().wait()\n"}


def verdict_of(folder, **how):
    (verdict,) = marking.check_all([folder], None, lambda: None, **how)
    return verdict


def test_a_student_checks_from_inside_the_folder_whatever_its_files_are_named(tmp_path):
    write(tmp_path, SHIPPED | {"json.py": "1 / 0", "time.py": "1 / 0"})
    done = run("maze", "check", ".", cwd=tmp_path)
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.startswith("maze_generator.py\n  ok    load\n  ok    Pile\n")
    assert "\nSuggested mark: 20/20\n  6/6  Pile is a stack\n  4/4  draw() carves\n" in done.stdout
    assert "Every step passes" in done.stdout


def test_a_class_gets_a_table_that_bad_folders_do_not_stop(maze, tmp_path):
    write(tmp_path / "Zoé [1]", PLAIN)
    write(tmp_path / "file", WRONG["queue"])
    write(tmp_path / "binary", {MAIN: b"\0\1\2"})
    write(tmp_path / "empty", {"notes.txt": ""})
    done = maze("check", "absent", "binary", "empty", "empty/notes.txt", "file", "Zoé [1]")
    assert done.returncode == 1
    lines = done.stdout.replace(os.sep, "/").splitlines()
    assert [" ".join(line.split()) for line in lines[:9]] == [
        "Folder Mark Stack Carves Backs up Reaches all Stops Stuck at Judged",
        "absent - - - - - - not checked",
        "binary 0/20 0 0 0 0 0 load maze_generator.py",
        "empty - - - - - - not checked",
        "empty/notes.txt - - - - - - not checked",
        "file 14/20 0 4 4 3 3 Pile maze_generator.py",
        "Zoé [1] 20/20 6 4 4 3 3 maze_generator.py",
        "",
        "Passed: 1 of 6.",
    ]
    assert "== absent\n   There is no folder absent." in done.stdout
    assert "\n   maze_generator.py is not a text file." in done.stdout
    assert "== file (Pile)\n" in done.stdout


def test_an_empty_folder_is_not_taken_for_the_shipped_sketch_or_for_its_neighbour(maze, tmp_path):
    write(tmp_path, PLAIN)
    (tmp_path / "maze_generator").mkdir()
    done = maze("check", "maze_generator")
    assert (done.returncode, done.stdout) == (2, "")
    assert "has no maze_generator.py or maze_generator.pyde" in done.stderr


def test_json_is_printed_even_when_there_is_nothing_to_check(maze):
    done = maze("check", "absent", "--json")
    (verdict,) = json.loads(done.stdout)
    assert (done.returncode, verdict["status"], verdict["sketch"]) == (2, "error", None)
    assert set(verdict["steps"].values()) == {"skipped"}


def test_the_folder_of_a_whole_class_gets_the_command_that_checks_it(maze, tmp_path):
    for name in "ab":
        write(tmp_path / "classe" / name, FRESH)
    done = maze("check", "classe")
    assert done.returncode == 2
    assert done.stderr.endswith('maze check --class "classe"\n')


@pytest.mark.slow
def test_of_a_pyde_and_a_py_the_one_that_was_checked_is_named(maze, tmp_path):
    write(tmp_path, FRESH | {"maze_generator.pyde": "print 'bonjour'"})
    assert "maze_generator.pyde was checked, not maze_generator.py" in maze("check", ".").stdout
    assert maze("check", MAIN).stdout.startswith("maze_generator.py\n")


@pytest.mark.slow
def test_a_right_pyde_passes_though_the_cache_folder_cannot_be_made(maze, tmp_path):
    write(tmp_path, RIGHT["python2-pyde"] | {"file": ""})
    done = maze("check", "maze_generator", XDG_CACHE_HOME=tmp_path / "file" / "cache")
    assert (done.returncode, done.stderr) == (0, "")
    assert "Every step passes" in done.stdout


def test_a_stack_is_checked_before_the_sketch_that_will_use_it_is_begun(tmp_path):
    for answer in ({MAIN: "", "Pile.py": PILE}, {MAIN: PILE}):
        failure = verdict_of(write(tmp_path / str(len(answer)), answer)).failure
        assert (failure.step, failure.code) == ("Cell", "missing-class")


def test_a_french_user_is_answered_in_french(maze, tmp_path):
    write(tmp_path, WRONG["one-side"])
    french = {"LANGUAGE": None, "LC_ALL": None, "LC_MESSAGES": None, "LANG": "fr_FR.UTF-8"}
    report = maze("check", ".", PYTHONUTF8=1, **french).stdout
    assert "  ÉCHEC  removeWalls\n" in report
    assert "case (1,0) et case (0,0) : le mur de droite de (0,0) est toujours là." in report


@pytest.mark.slow
@pytest.mark.everywhere
def test_what_a_sketch_writes_by_its_full_path_does_not_reach_the_real_file(tmp_path):
    notes = tmp_path / "notes.txt"
    top = f"""
from pathlib import Path
assert open("data/titre.txt").read() == "Labyrinthe"
Path({str(notes)!r}).write_text("new")
assert open({str(notes)!r}).read() == "new"
open(__file__ + ".bak", "x").close()
"""
    write(tmp_path, completed(top=top) | {"notes.txt": "old", "data/titre.txt": "Labyrinthe"})
    assert verdict_of(tmp_path).failure is None
    assert notes.read_bytes() == b"old"
    assert not list(tmp_path.glob("*.bak"))


@pytest.mark.slow
def test_text_from_a_sketch_is_cut_short_and_cannot_drive_the_terminal(maze, tmp_path):
    write(tmp_path, {MAIN: r"raise ValueError('\x1b[2J' + ('x' * 9999 + '\n') * 999)"})
    report = maze("check", ".").stdout
    assert "ValueError: ?[2Jxxx" in report
    assert len(report) < 10_000


@pytest.mark.slow
def test_a_sketch_that_hangs_on_one_line_is_ended_and_reported(tmp_path):
    failure = verdict_of(write(tmp_path, STUCK), timeout=1).failure
    assert (failure.step, failure.code) == ("load", "timeout")
    left = [each.cmdline() for each in psutil.Process().children()]
    assert not [command for command in left if "maze_generator.course.checks" in command]


@pytest.mark.slow
@pytest.mark.linux
def test_a_sketch_that_fills_the_memory_is_reported_at_its_line(tmp_path):
    answer = change(PLAIN, "background(51)", "x = bytes(4 * 2**30)")
    failure = verdict_of(write(tmp_path, answer)).failure
    assert failure.message.endswith("x = bytes(4 * 2**30)\nMemoryError")


@pytest.mark.slow
@pytest.mark.linux
@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM])
def test_no_child_outlives_an_interrupted_check(tmp_path, ending):
    write(tmp_path / "tp", STUCK)
    scratch = write(tmp_path / "scratch", {"keep": ""})
    with subprocess.Popen(
        [SCRIPTS / "maze", "check", tmp_path / "tp"],
        env=environment(TMPDIR=scratch),
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as command:
        (child,) = eventually(psutil.Process(command.pid).children, "the child process")
        command.send_signal(ending)
        assert command.wait(25) != 0
    assert not child.is_running()
    assert [path.name for path in scratch.iterdir()] == ["keep"]


@pytest.mark.slow
def test_ctrl_c_ends_a_stuck_check_even_if_it_wakes_no_thread(tmp_path):
    """On Windows, Ctrl-C never interrupts a wait. If the check misses it, this test hangs."""
    interrupt = threading.Timer(0.5, _thread.interrupt_main)
    with pytest.raises(KeyboardInterrupt):
        interrupt.start()
        marking.check_all([write(tmp_path, STUCK)], None, lambda: None, timeout=10**6)
