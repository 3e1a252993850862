"""A verdict does not depend on the machine's speed, and a check leaves no process running."""

import json
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress

import psutil
import pytest
from course_answers import MAIN, completed, write
from course_faults import WRONG
from course_styles import STYLES
from harness import environment, eventually, is_running
from judging import judge

from maze_generator.course.marking import processes
from maze_generator.course.verdict import Findings


@contextmanager
def children_slowed_five_times():
    """They are suspended for four fifths of the time. Yields the ids of those that were."""
    done, slowed = threading.Event(), set()

    def slow_down():
        while not done.wait(0.02):
            with suppress(psutil.Error):
                children = psutil.Process().children(recursive=True)
                checks = [
                    each for each in children if "maze_generator.course.checks" in each.cmdline()
                ]
                for child in checks:
                    with suppress(psutil.Error):
                        child.suspend()
                        slowed.add(child.pid)
                time.sleep(0.08)
                for child in checks:
                    with suppress(psutil.Error):
                        child.resume()

    thread = threading.Thread(target=slow_down)
    thread.start()
    try:
        yield slowed
    finally:
        done.set()
        thread.join()


@pytest.mark.slow
def test_a_child_slowed_five_times_gives_the_very_same_verdict(tmp_path):
    usual = judge(tmp_path / "usual", WRONG["while-true-pass"])
    with children_slowed_five_times() as slowed:
        assert judge(tmp_path / "slow", WRONG["while-true-pass"]) == usual
    assert slowed
    assert usual.failure.code == "endless"


LIKE_A_BROWSER = """
import itertools, json, os, signal, sys, threading, time
from pathlib import Path
sys.modules.update(dict.fromkeys(["numpy", "resource"]))
from dataclasses import asdict
from maze_generator.course.checks import suite
from maze_generator.course.checks.checking import Checking
from maze_generator.course.lesson import shipped
from maze_generator.course.verdict import Findings
import subprocess
threading.Thread = signal.signal = subprocess.Popen = os.fork = sys.settrace = None
time.monotonic = time.process_time = time.perf_counter = itertools.count(0, 3600).__next__
steps, found, lesson = set(), Findings(), shipped("pile")
post = lambda step="load", saved=None: steps.add(step)
suite.run(suite.load(lesson), Checking(Path(sys.argv[1]), lesson, found, post))
os.write(1, json.dumps([asdict(found), sorted(steps)]).encode())
os._exit(0)
"""


@pytest.mark.slow
@pytest.mark.everywhere
def test_the_checks_need_no_thread_or_signal_and_ignore_a_racing_clock(tmp_path):
    answer = STYLES["gradient-at-every-frame"].answer
    sketch = write(tmp_path.resolve() / "page", answer) / MAIN
    command = [sys.executable, "-c", LIKE_A_BROWSER, sketch]
    found, steps = json.loads(subprocess.check_output(command, env=environment(), timeout=200))
    assert Findings.read(found) == (verdict := judge(tmp_path, answer)).found
    assert found["failures"] == []
    assert steps == sorted(verdict.scale.steps)


HANG = "import threading\nthreading.Event().wait()\n"
# One operation that never ends, during which no thread of the check can run.
STUCK = completed(top="import os\nopen('id', 'w').write(f'{os.getpid()}.')\nsum(range(10**18))\n")


def stuck_process(folder):
    note = folder / "copy" / "id"
    eventually(lambda: note.exists() and note.read_bytes().endswith(b"."), "the check's start")
    return psutil.Process(int(note.read_bytes()[:-1]))


@pytest.mark.slow
@pytest.mark.everywhere
def test_memory_is_limited_where_the_system_would_give_it(tmp_path, monkeypatch):
    monkeypatch.setattr(processes, "MAX_MEMORY_BYTES", 300 * 2**20)  # the child keeps its own
    failure = judge(tmp_path, completed(top=f"kept = b'x' * 2**29\n{HANG}")).failure
    assert (failure.step, failure.code) == ("load", "memory")


@pytest.mark.slow
@pytest.mark.everywhere
def test_a_stuck_check_ends_when_it_is_cancelled(tmp_path):
    cancelled = threading.Event()
    with ThreadPoolExecutor() as pool:
        verdict = pool.submit(judge, tmp_path, STUCK, cancelled)
        check = stuck_process(tmp_path)
        assert is_running(check)
        cancelled.set()
    assert verdict.result().failure.code == "timeout"
    eventually(lambda: not is_running(check), "its end")


@pytest.mark.slow
@pytest.mark.everywhere
def test_a_stuck_check_ends_with_a_command_that_is_killed(tmp_path):
    sketch = write(tmp_path.resolve() / "copy", STUCK) / MAIN
    program = (
        "import pathlib, sys, threading\n"
        "from maze_generator.course.marking.processes import check_in_child\n"
        "from maze_generator.course.lesson import shipped\n"
        "check_in_child(pathlib.Path(sys.argv[1]), shipped('pile'), threading.Event())"
    )
    command = [sys.executable, "-c", program, sketch]
    with subprocess.Popen(command, env=environment(TMPDIR=tmp_path)) as parent:
        check = stuck_process(tmp_path)
        assert is_running(check)
        parent.kill()
    eventually(lambda: not is_running(check), "its end")
