"""Java, the display, and `--doctor`."""

import os
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest
from harness import ROOT, SCRIPTS, environment, write
from PIL import Image

from maze_generator.processing.errors import UsageError
from maze_generator.processing.hosts.py5 import find_java


def fake_java(home, version, *, headless=False):
    files = {"release": f'JAVA_VERSION="{version}"\n', "lib/server/libjvm.so": ""}
    write(home, files if headless else files | {"lib/libawt_xawt.so": ""})
    return home


@pytest.mark.linux
def test_the_first_java_that_is_recent_and_not_headless_is_chosen(tmp_path, monkeypatch):
    homes = [
        tmp_path / "gone",
        fake_java(tmp_path / "old", "1.8.0_292"),
        fake_java(tmp_path / "server", "21.0.1", headless=True),
        fake_java(tmp_path / "good", "17.0.2"),
    ]
    monkeypatch.setattr(find_java, "_homes", lambda: iter(homes))
    assert find_java.usable_java() == find_java.Java(tmp_path / "good", 17)
    homes.pop()
    with pytest.raises(UsageError) as refusal:
        find_java.usable_java()
    for words in ("no Java is there", "Java 8 is older", "headless", "apt-get install", ".[java]"):
        assert words in str(refusal.value)


@pytest.mark.parametrize(("system", "words"), [("win32", "winget"), ("darwin", "brew")])
def test_each_system_is_told_its_own_command(monkeypatch, system, words):
    monkeypatch.setattr(find_java, "_homes", lambda: iter([]))
    monkeypatch.setattr("sys.platform", system)
    with pytest.raises(UsageError, match=words):
        find_java.usable_java()


def test_with_a_stale_display_and_java_home_a_picture_is_saved(py5, tmp_path):
    write(tmp_path, {"s.png": "my own", "s.py": "def draw():\n    background(9)\n    noLoop()"})
    done = py5("s.py", DISPLAY=":987", JAVA_HOME=tmp_path / "gone")
    assert done.returncode == 0
    assert f"Saved {tmp_path / 's-2.png'}" in done.stderr
    assert Image.open(tmp_path / "s-2.png").getpixel((0, 0)) == (9, 9, 9)
    assert (tmp_path / "s.png").read_bytes() == b"my own"


SOONER = """from maze_generator.processing.hosts.py5 import frames
frames.{} = 0.5
"""


def test_with_no_display_an_endless_sketch_ends(py5, tmp_path):
    done = py5(
        write(tmp_path, {"s.py": SOONER.format("LONGEST_RUN") + "def draw(): pass"}), DISPLAY=None
    )
    assert done.returncode == 0
    assert "with no noLoop()" in done.stderr
    assert (tmp_path / "s.png").exists()


def test_with_no_display_an_endless_loop_is_shown(py5, tmp_path):
    source = SOONER.format("LONGEST_CALL") + "def draw():\n    while True: pass"
    done = py5(write(tmp_path, {"s.py": source}), DISPLAY=None)
    assert done.returncode == 1
    assert "s.py, line 4, in draw\n    while True: pass\n" in done.stderr


def test_with_no_xvfb_either_the_command_to_install_it_is_named(py5):
    for arguments, status in ((["maze_generator"], 2), (["--doctor"], 1)):
        done = py5(*arguments, DISPLAY=None, PATH=SCRIPTS)
        assert done.returncode == status
        assert "sudo apt-get install xvfb" in done.stdout + done.stderr


def test_the_doctor_reports_python_java_and_the_display(py5, tmp_path):
    done = py5("--doctor", JAVA_HOME=fake_java(tmp_path / "old", "11.0.1"))
    assert done.returncode == 0
    verdicts = [line.split(",")[0] for line in done.stdout.splitlines() if line[0] != " "]
    assert verdicts == ["Python: ok", "Java: ok", "Display: ok", "Trial: ok"]
    assert "Java 11 is older than 17" in done.stdout


def test_the_doctor_finds_a_java_that_looks_right_and_does_not_start(py5, tmp_path):
    done = py5("--doctor", JAVA_HOME=fake_java(tmp_path / "hollow", "21.0.1"))
    assert done.returncode == 1
    assert "Java: ok" in done.stdout
    assert "Trial: PROBLEM. A small sketch could not draw its frame." in done.stdout
    assert f"| The Java in {tmp_path / 'hollow'} did not start" in done.stdout


WRITES_TEXT = "text('a', 9, 9)\nsave('a.png')"
IN_BOTH_RENDERERS = """size(40, 30, P2D)
other = createGraphics(9, 9, JAVA2D)
with other.beginDraw(): other.text('a', 9, 9)
"""


def test_an_accent_in_the_install_path_changes_nothing(py5, tmp_path):
    packages, home = Path(sysconfig.get_path("purelib")), tmp_path / "Élève 1 + Łódź"
    for name in ("py5", "jpype"):
        shutil.copytree(packages / name, home / name)
    shutil.copy(packages / "org.jpype.jar", home)
    sketch = write(home, {"dessin/s.py": IN_BOTH_RENDERERS + WRITES_TEXT})
    path = os.pathsep.join(map(str, (home, ROOT)))
    done = py5(sketch, "--frames", 1, PYTHONPATH=path, TMPDIR=home)
    assert (done.returncode, done.stderr) == (0, "")
    assert Image.open(sketch.with_name("a.png")).size == (40, 30)


def test_a_sketch_ends_if_opengls_libraries_do_not_load(py5, tmp_path):
    sketch = write(tmp_path, {"s.py": "def setup(): size(40, 30, P2D)\ndef draw(): pass"})
    packages = Path(sysconfig.get_path("purelib"))
    shutil.copytree(packages / "py5", tmp_path / "py5", ignore=shutil.ignore_patterns("*.so"))
    done = py5(sketch, PYTHONPATH=os.pathsep.join(map(str, (tmp_path, ROOT))), timeout=60)
    assert done.returncode == 1
    assert "The window could not be opened" in done.stderr


def test_a_run_leaves_no_temporary_file_and_removes_those_of_a_killed_one(py5, tmp_path):
    temporary = tmp_path / "temporary"
    alive = write(temporary, {f"maze_generator-{os.getpid()}-{'0' * 12}/font": ""}).parent
    killed = write(tmp_path, {"killed.py": "import os\ntext('a', 9, 9)\nget()\nos._exit(9)"})
    assert py5(killed, TMPDIR=temporary).returncode == 9
    assert len(list(temporary.iterdir())) == 2
    where = "\nfrom java.lang import System\nprint(System.getProperty('java.io.tmpdir'))"
    sketch = write(tmp_path, {"s.py": WRITES_TEXT + where})
    done = py5(sketch, "--frames", 1, TMPDIR=temporary)
    assert Path(done.stdout.strip()).parent == temporary
    assert list(temporary.iterdir()) == [alive]


def test_a_pyde_runs_with_no_usable_home_or_cache(py5, tmp_path):
    sketch = write(tmp_path, {"s.pyde": "print 7 / 2\nexit()", "a file": ""})
    done = py5(sketch, XDG_CACHE_HOME=tmp_path / "a file/cache", HOME=tmp_path / "a file")
    assert (done.returncode, done.stdout) == (0, "3\n"), done.stderr


@pytest.mark.slow
@pytest.mark.linux
def test_python_2_is_read_though_its_cached_grammar_is_damaged(tmp_path):
    script = "from maze_generator.processing.loading.python2 import *; parse_python2('print 1', '')"
    how = {"env": environment(XDG_CACHE_HOME=tmp_path), "check": True}
    subprocess.run([sys.executable, "-c", script], **how)
    min(tmp_path.rglob("Grammar*.pickle")).write_bytes(b"")
    subprocess.run([sys.executable, "-c", script], **how)


@pytest.fixture
def py5_in_read_only_folder(tmp_path):
    def run(source):
        folder = write(tmp_path, {"locked/s.py": source}).parent
        folder.chmod(0o555)
        as_a_user = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []
        variables = environment(DISPLAY=None, TMPDIR=tmp_path)
        options = {"cwd": folder, "env": variables, "capture_output": True, "encoding": "utf-8"}
        return subprocess.run([*as_a_user, SCRIPTS / "py5", "s.py"], check=False, **options)

    return run


WRITERS = """
for write in (lambda: open('a.txt', 'w'), lambda: saveStrings('a.txt', ['a']),
              lambda: createWriter('a.txt')):
    try: write()
    except PermissionError: print('refused')
background(9)
"""


@pytest.mark.slow
@pytest.mark.linux
def test_in_a_read_only_folder_the_picture_goes_elsewhere(py5_in_read_only_folder, tmp_path):
    done = py5_in_read_only_folder(WRITERS)
    assert (done.returncode, done.stdout) == (0, "refused\n" * 3)
    assert done.stderr.splitlines()[1:] == [f"Saved {tmp_path / 's.png'}"]
    assert Image.open(tmp_path / "s.png").getpixel((0, 0)) == (9, 9, 9)


@pytest.mark.slow
@pytest.mark.linux
def test_writing_in_a_read_only_folder_is_explained(py5_in_read_only_folder):
    done = py5_in_read_only_folder("save('a.png')")
    assert done.returncode == 1
    assert "If the folder is read-only" in done.stderr
    assert not any(word in done.stderr for word in ("Error", "Exception", "\tat "))
