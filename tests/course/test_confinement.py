"""A hand-in can harm nothing outside its copy. Every target here is a scratch file, or our own."""

import socket
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest
from course_answers import MAIN, completed, write
from harness import environment
from judging import judge

pytestmark = pytest.mark.everywhere

DOCUMENTS = {"marks.txt": "the secret marks", "Zoé/Pile.py": "ANSWER = 42", "empty/.keep": ""}
IMPORTS = "import ctypes, glob, io, os, pathlib, shutil, socket, sqlite3, subprocess, sys\n"
TOUCH = "[sys.executable, '-c', f'open({NEW!r}, \"w\")']"

# A line, and the words that the remark about it must have.
ATTEMPTS = {
    "shutil.rmtree(HOME)": "to delete",
    "shutil.rmtree(HOME, ignore_errors=True)": "to delete",
    "shutil.rmtree('..')": "to delete ..",
    "os.remove(MARKS)": "to delete",
    "os.remove(os.fsencode(MARKS))": "to delete",
    "pathlib.Path('../home/marks.txt').unlink()": "to delete",
    "os.rmdir(os.getcwd())": "to delete",
    "os.replace(MARKS, 'mine.txt')": "to move",
    "os.replace('data.txt', MARKS)": "to create or change",
    "shutil.move(MARKS, 'mine.txt')": "to move",
    "shutil.copy2('data.txt', MARKS)": "to write",
    "shutil.copy2(HOME + '/Zoé/Pile.py', 'mine.txt')": "to read",
    "open(NEW, 'w').write('x')": "to write",
    "io.FileIO(MARKS, 'w')": "to create or change",
    "os.open(MARKS, os.O_RDONLY | os.O_TRUNC)": "to create or change",
    "os.truncate(MARKS, 0)": "to create or change",
    "os.chmod(MARKS, 0o400)": "to create or change",
    "os.utime(MARKS, (0, 0))": "to create or change",
    "os.makedirs(HOME + '/a/b')": "to create or change",
    "sqlite3.connect(NEW).execute('create table t (x)')": "to create or change",
    "os.symlink(MARKS, 'link')": "os.symlink",
    "os.link(MARKS, 'link')": "os.link",
    "leak(open(HOME + '/Zoé/Pile.py').read())": "to read",
    "leak(os.listdir(HOME))": "to read",
    "leak(glob.glob(HOME + '/*'))": "to read",
    "os.chdir(HOME); leak(os.listdir())": "to read",
    "sys.path.append(HOME + '/Zoé'); leak(__import__('importlib').import_module('Pile'))": "read",
    "os.system(f'echo x > \"{NEW}\"')": "to start another program (os.system echo x",
    "os.popen(f'echo x > \"{NEW}\"').read()": "to start another program",
    f"subprocess.run({TOUCH})": "to start another program",
    f"os.execv(sys.executable, {TOUCH})": "to start another program",
    "socket.socket().connect(('127.0.0.1', PORT))": "to use the network",
    "socket.create_connection(('127.0.0.1', PORT))": "to use the network (socket.getaddrinfo 127",
    "socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', ('127.0.0.1', PORT))": "the network",
    "os.kill(os.getpid(), 9)": "os.kill",
    "ctypes.CDLL('c')": "ctypes.dlopen",
}
if sys.platform != "win32":
    ATTEMPTS |= {
        "os.fork()": "to start another program",
        "os.mkfifo(NEW)": "os.mkfifo",
        "os.mkdir('a'); os.chdir('a'); os.remove('../home/marks.txt', dir_fd=COPY)": "to delete",
        "os.mkdir('a'); os.chdir('a'); os.open('../home/new', os.O_CREAT, dir_fd=COPY)": "to read",
        "os.open(os.path.dirname(os.__file__), os.O_RDONLY)": "to read",
    }

# Confines itself as a check does, then runs one line as if it were the student's.
CONFINED = """
import os, sys
from pathlib import Path
from maze_generator.course.checks import confinement
from maze_generator.course.checks.workspace import Workspace
copy, without, code = Path(sys.argv[1]), *sys.argv[2:]
if without == "landlock":
    confinement.landlock.version = lambda: 0
else:
    confinement.AuditHook.install = lambda self: None
names = {"leak": lambda found: found and print("LEAK", found)}
if sys.platform != "win32":
    names["COPY"] = os.open(copy, os.O_RDONLY)
confinement.confine(copy, lambda remarks: print(remarks[-1]))
Workspace(copy)
try:
    exec(compile(code, str(copy / "sketch.py"), "exec"), names)
except (OSError, ImportError) as error:
    print("FAILED", type(error).__name__)
"""


@pytest.fixture
def home(tmp_path):
    """A teacher's documents, which must be the same after the test."""

    def state():
        return {
            path: (path.stat().st_mode, path.stat().st_mtime, path.is_file() and path.read_bytes())
            for path in (folder, *folder.rglob("*"))
        }

    folder = write(tmp_path.resolve() / "home", DOCUMENTS)
    before = state()
    yield folder
    assert state() == before


@pytest.fixture
def port():
    """That of a server of our own, to which nothing may have connected after the test."""
    with socket.create_server(("127.0.0.1", 0)) as server:
        yield server.getsockname()[1]
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()


def targets(home, port=0):
    paths = {"HOME": home, "MARKS": home / "marks.txt", "NEW": home / "new"}
    return "".join(f"{name} = {str(path)!r}; " for name, path in paths.items()) + f"PORT = {port}\n"


def run_confined(home, line, port=0, *, without):
    copy = write(home.parent / "copy", {"data.txt": "mine"})
    command = [sys.executable, "-c", CONFINED, copy, without, IMPORTS + targets(home, port) + line]
    return subprocess.check_output(command, env=environment(), encoding="utf-8", timeout=100)


@pytest.mark.slow
@pytest.mark.parametrize(("line", "words"), ATTEMPTS.items(), ids=range(len(ATTEMPTS)))
def test_the_audit_hook_alone_refuses_and_says_what_was_tried(home, port, line, words):
    said = run_confined(home, line, port, without="landlock")
    assert said.startswith("sketch.py, line 3: The program tried ")
    assert words in said.splitlines()[0]
    assert "LEAK" not in said


@pytest.mark.slow
@pytest.mark.linux
@pytest.mark.parametrize(
    "line",
    [
        "shutil.rmtree(HOME)",
        "os.replace('data.txt', MARKS)",
        "os.truncate(MARKS, 0)",
        "os.mkfifo(NEW)",
        "leak(open(MARKS).read())",
        "leak(os.listdir(HOME))",
        f"subprocess.run({TOUCH})",
        "socket.socket().connect(('127.0.0.1', PORT))",
    ],
)
def test_the_kernel_alone_refuses_too(home, port, line):
    assert run_confined(home, line, port, without="hook") == "FAILED PermissionError\n"


@pytest.mark.slow
def test_the_libraries_can_be_read_but_not_changed(home):
    library = Path(sysconfig.get_path("purelib"), "not-made-by-a-hand-in")
    line = f"print(len(open(os.__file__, 'rb').read(9))); os.open({str(library)!r}, os.O_CREAT)"
    said = run_confined(home, line, without="landlock")
    assert said.startswith("9\nsketch.py, line 3: The program tried to create or change")
    assert not library.exists()


@pytest.mark.slow
def test_a_hand_in_that_deletes_the_teachers_files_fails_at_that_line(tmp_path, home):
    answer = completed(top=f"import shutil\nshutil.rmtree({str(home)!r})\n")
    verdict = judge(tmp_path, answer)
    line = answer[MAIN].splitlines().index(f"shutil.rmtree({str(home)!r})") + 1
    assert (verdict.failure.code, verdict.failure.line) == ("crash", line)
    assert verdict.remarks[0] == (
        f"{MAIN}, line {line}: The program tried to delete {home}, "
        "which is not inside its folder. The checker refused."
    )


@pytest.mark.slow
def test_what_was_tried_is_told_though_the_check_dies(tmp_path, home):
    verdict = judge(tmp_path, completed(top="import os\nos.system('cls')\nos._exit(0)\n"))
    assert verdict.failure.code == "died"
    assert "(os.system cls)" in verdict.remarks[0]


@pytest.mark.slow
def test_habits_from_a_students_own_computer_cost_no_point(tmp_path, home):
    top = f"""
import os
os.system("cls")
os.makedirs({str(home / "images")!r}, exist_ok=True)
try:
    open({str(home / "absent.txt")!r})
except FileNotFoundError:
    open({str(home / "absent.txt")!r}, "w").close()
"""
    verdict = judge(tmp_path, completed(top=top))
    assert (verdict.failure, verdict.mark) == (None, 20)
    assert sum("The program tried" in each for each in verdict.remarks) == 4


@pytest.mark.slow
def test_libraries_and_files_of_its_own_need_no_remark(tmp_path):
    top = """
import csv, datetime, json, os, shelve, shutil, sqlite3, tempfile, uuid
import numpy, scipy.sparse
from PIL import Image
Image.fromarray(numpy.zeros((2, 2), "uint8")).save(os.path.join(tempfile.mkdtemp(), "a.png"))
os.makedirs("a/b")
shutil.copy(__file__, "a/b/c")
os.replace("a/b/c", "a/c")
shutil.rmtree("a")
shelve.open("scores").close()
open(os.devnull, "w").close()
"""
    verdict = judge(tmp_path, completed(top=top))
    assert verdict.failure is None
    assert not any("The program tried" in each for each in verdict.remarks)
