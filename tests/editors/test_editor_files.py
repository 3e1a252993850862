"""The real pyright and ruff, on the folders that `maze course` and `py5 --copy` write."""

import json
import os
import subprocess
import sys

import pytest
from course_answers import PLAIN
from harness import SCRIPTS, environment, write

from maze_generator.processing import copy_shipped, shipped

# pyright takes the first Python on the PATH, and must not ask the network for a newer self.
ENVIRONMENT = environment(
    PATH=f"{SCRIPTS}{os.pathsep}{os.environ['PATH']}", PYRIGHT_PYTHON_IGNORE_WARNINGS=1
)


def output(folder, *command):
    command = [sys.executable, "-P", "-m", *command]
    done = subprocess.run(command, cwd=folder, env=ENVIRONMENT, capture_output=True, check=False)
    return json.loads(done.stdout)


def pyright(folder):
    report = output(folder, "pyright", "--outputjson")
    assert report["summary"]["filesAnalyzed"]
    return [each["message"].splitlines()[0] for each in report["generalDiagnostics"]]


def ruff(folder):
    return [each["message"] for each in output(folder, "ruff", "check", "--output-format=json")]


def hovers(path, names):
    """What an editor shows over each name, from pyright's language server."""
    server = subprocess.Popen(
        [sys.executable, "-P", "-m", "pyright.langserver", "--stdio"],
        env=ENVIRONMENT,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
    )

    def send(method, params, **id):
        body = json.dumps({"jsonrpc": "2.0", "method": method, "params": params, **id}).encode()
        server.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        server.stdin.flush()

    def ask(method, params):
        send(method, params, id=method)
        while True:
            length = int(server.stdout.readline().split()[1])
            server.stdout.readline()
            if (answer := json.loads(server.stdout.read(length))).get("id") == method:
                return answer["result"]

    with server:
        folders = [{"uri": path.parent.as_uri(), "name": "sketch"}]
        ask("initialize", {"processId": None, "capabilities": {}, "workspaceFolders": folders})
        send("initialized", {})
        send("workspace/didChangeConfiguration", {"settings": {}})
        file = {"uri": path.as_uri(), "languageId": "python", "version": 1}
        send("textDocument/didOpen", {"textDocument": file | {"text": "\n".join(names)}})
        places = ({"line": line, "character": len(name) - 1} for line, name in enumerate(names))
        asked = ({"textDocument": file, "position": place} for place in places)
        return [ask("textDocument/hover", each)["contents"]["value"] for each in asked]


@pytest.mark.slow
def test_the_exercise_is_clean_before_and_after_it_is_done(maze, tmp_path):
    maze("course", "tp")
    assert pyright(tmp_path / "tp") == ruff(tmp_path / "tp") == []
    shown = {path.name for path in (tmp_path / "tp").iterdir() if path.name[0] != "."}
    assert shown == {*PLAIN, "fiche.txt", "fiche.pdf", "__builtins__.pyi"}
    write(tmp_path / "tp", PLAIN)
    assert pyright(tmp_path) == ruff(tmp_path) == []  # as when the editor has the parent open


@pytest.mark.slow
def test_all_copies_are_clean_in_one_folder_though_one_is_named_like_the_library(tmp_path):
    for name in sorted(shipped(), key=lambda name: name != "maze_generator"):
        copy_shipped(name, tmp_path)
    with (tmp_path / "astar.py").open("a", encoding="utf-8") as sketch:
        sketch.write("from Pile import Pile\nfrom maze_generator import knights_tour\n")
        sketch.write("print(Pile(), knights_tour(5, 5, no_such_thing=1))\n")
    (only,) = pyright(tmp_path)
    assert "no_such_thing" in only
    assert ruff(tmp_path) == []


SHARED_WITH_PYTHON = """
seen: set[int] = {1} | set([2])
set(1, 2, color(0))
a, b = map(int, ["1", "2"])
print(map(a, 0, 10, 0, width) + 1, list(filter(lambda n: n > 1, seen)), hex(255, 2))
filter(BLUR, 2)
frameRate(frameRate / 2)
def mousePressed():
    if mousePressed and keyPressed and key in (CODED, "a"):
        exit()
with pushMatrix():
    v = PVector.add(PVector(1, 2), PVector.random2D()) * 2
    circle(v.x, mouse_y, v.mag())
picture: PImage = get(0, 0, 5, 5)
table: Table = loadTable("t.csv")
no_stroke()
"""


@pytest.mark.slow
def test_real_mistakes_are_reported_and_nothing_else(tmp_path):
    copy_shipped("astar", tmp_path)
    write(tmp_path, {"s.py": SHARED_WITH_PYTHON + "rectt(1)\ncircle(1, 2)\nprint(Any)\n"})
    assert ruff(tmp_path) == ["Undefined name `rectt`", "Undefined name `Any`"]
    assert pyright(tmp_path) == [
        '"rectt" is not defined',
        "Expected 1 more positional argument",
        '"Any" is not defined',
    ]


@pytest.mark.slow
def test_hovering_shows_the_signature_and_the_help(tmp_path, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "fr")
    copy_shipped("solar_system", tmp_path)
    words = ["un cercle", "un rectangle", "bord gauche", "par seconde", "longueur", "pixel"]
    names = ["circle", "rect", "mouseX", "frameRate", "PVector().mag", "set"]
    shown = hovers(tmp_path / "solar_system.py", names)
    assert [word for word, text in zip(words, shown, strict=True) if word not in text] == []
    assert "x:float,y:float,diameter:float" in "".join(shown[0].split())
    assert "https://processing.org/reference/rect_.html" in shown[1]


def test_a_copys_help_is_in_the_users_language_and_the_exercises_in_french(maze, tmp_path):
    copy_shipped("solar_system", tmp_path / "copy")
    assert "Draw a circle" in (tmp_path / "copy/__builtins__.pyi").read_text(encoding="utf-8")
    maze("course", "tp")
    assert "Dessine un cercle" in (tmp_path / "tp/__builtins__.pyi").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "own",
    [
        {"__builtins__.pyi": "mine", ".ruff.toml": "# mine", "pyrightconfig.json": "{}"},
        {"__builtins__.pyi": "mine", "ruff.toml": "", "pyproject.toml": "[tool.pyright]"},
        {"__builtins__.pyi": "mine", "pyproject.toml": "[tool.ruff.lint]\n[tool.pyright]"},
    ],
)
def test_a_users_own_settings_are_neither_overwritten_nor_overridden(own, tmp_path):
    write(tmp_path, own)
    copy_shipped("race", tmp_path)
    assert {path.name for path in tmp_path.iterdir()} == {*own, "race", "race.py"}
    assert {name: (tmp_path / name).read_text(encoding="utf-8") for name in own} == own
