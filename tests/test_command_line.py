"""The spellings that both commands accept, and their complaints."""

import shlex
from pathlib import Path

import pytest

from maze_generator.cli import command_line
from maze_generator.cli.help_page import help_page
from maze_generator.cli.maze import MAZE
from maze_generator.cli.py5 import PY5


def read(line):
    """The values that a command line gives to its command, which is not run."""
    values = {}
    spies = [each._replace(run=values.update) for each in MAZE.subcommands]
    commands = {"py5": PY5._replace(run=values.update), "maze": MAZE._replace(subcommands=spies)}
    name, *words = shlex.split(line)
    command_line.run(commands[name], words)
    return values


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("maze generate 3 4", {"cols": 3, "rows": 4, "seed": None, "solve": False}),
        ("maze generate --solve 3 --seed 1 4", {"cols": 3, "rows": 4, "seed": 1, "solve": True}),
        ("maze generate 3.0 4 --seed -5 --braid .5", {"cols": 3, "seed": -5, "braid": 0.5}),
        ("maze generate 3 4 --seed=-5 --braid=0,5", {"seed": -5, "braid": 0.5}),
        ("maze generate 3 4 --seed 1 --seed 2", {"seed": 2}),
        ("maze generate 3 4 -o a.txt", {"output": Path("a.txt")}),
        ("maze generate 3 4 -oa=b.txt", {"output": Path("a=b.txt")}),
        ("maze generate 3 4 --output=a=b.txt", {"output": Path("a=b.txt")}),
        ("maze tour 8 8 --start -1,0 --json", {"start": "-1,0", "as_json": True}),
        ("maze solve --goal 1,1 a --goal=2,2", {"file": Path("a"), "goal": ["1,1", "2,2"]}),
        ("maze check a --json b -- -c", {"folders": [Path("a"), Path("b"), Path("-c")]}),
        ("py5 --set w=1 race --set=x=-2", {"sketch": "race", "set": ["w=1", "x=-2"]}),
        ("py5 --copy race 'my folder'", {"sketch": None, "copy": ["race", "my folder"]}),
        ("py5 race --full-redraw --pause-at 3", {"full_redraw": True, "pause_at": 3}),
    ],
)
def test_a_command_gets_its_values(line, expected):
    values = read(line)
    assert {name: values[name] for name in expected} == expected


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("maze genrate", "No such command 'genrate'. Did you mean 'generate'?"),
        ("maze --json solve a", "No such command '--json'."),
        ("maze solve a --jsn=1", "No such option '--jsn'. Did you mean '--json'?"),
        ("maze generate 3 4 -o --solve", "Option '--output' requires an argument: FILE."),
        ("maze generate 3", "Missing argument 'ROWS'."),
        ("maze generate 3 4 5 6", "Got unexpected extra arguments (5 6)"),
        ("maze generate 3 4.5", "Invalid value for 'ROWS': '4.5' is not a whole number."),
        ("maze generate 3 4 --braid=", "Invalid value for '--braid': '' is not a number."),
        ("maze generate 3 4 --see 1", "No such option '--see'. Did you mean '--seed'?"),
        ("maze generate 3 4 --solve=no", "Option '--solve' does not take a value."),
        ("maze generate 3 4 -o", "Option '--output' requires an argument: FILE."),
        ("py5 --copy race", "Option '--copy' requires 2 arguments: NAME DIR."),
    ],
)
def test_a_mistake_gives_the_usage_the_cause_and_status_2(capsys, line, complaint):
    with pytest.raises(SystemExit) as end:
        read(line)
    out, err = capsys.readouterr()
    assert (end.value.code, out) == (2, "")
    assert err.startswith("Usage: ") and err.endswith(f"\nError: {complaint}\n")


def test_help_comes_before_any_missing_or_bad_value(capsys):
    assert read("maze generate x --help --seed y") == {}
    assert capsys.readouterr().out.startswith("Usage: maze generate [OPTIONS] COLS ROWS\n")


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("command", [PY5, MAZE, *MAZE.subcommands], ids=lambda each: each.name)
def test_help_names_everything_and_fits_the_terminal(monkeypatch, command, language):
    monkeypatch.setenv("LANGUAGE", language)
    monkeypatch.setenv("COLUMNS", "60")
    page = help_page(command)
    names = [each.name for each in command.options] + [c.last_word for c in command.subcommands]
    assert set(names) <= set(page.split())
    assert max(map(len, page.splitlines())) < 60


def test_wildcards_are_expanded_for_windows_whose_shells_do_not(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    for name in ("class/ada", "class/alan"):
        Path(name).mkdir(parents=True)
    words = command_line.expand_wildcards(["check", "class/*", "absent/*"])
    expected = ["absent/*", "check", "class/ada", "class/alan"]
    assert sorted(Path(word).as_posix() for word in words) == expected
