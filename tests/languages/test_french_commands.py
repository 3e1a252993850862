"""Run the commands in both languages: the words change, and nothing else does."""

import json
import re
import shlex
from xml.etree import ElementTree

import pytest
from english import COMMON_WORDS, english_words, words
from harness import run_maze_here, run_py5_here, write
from PIL import Image
from pypdf import PdfReader

from maze_generator import Maze, generate, knights_tour, load, save, solve
from maze_generator.knight import why_no_tour
from maze_generator.mazes import GENERATORS, SOLVERS
from maze_generator.messages import catalogue
from maze_generator.processing import shipped

FILES = {
    "petit.txt": "+-+-+-+\n|S|   |\n+ + + +\n|   |G|\n+-+-+-+\n",
    "clos.txt": "+-+-+-+\n|S|G G|\n+-+-+-+\n",
    "boucle.txt": "+-+-+-+\n|S    |\n+ + + +\n|  G  |\n+ + + +\n|     |\n+-+-+-+",
    "faux.txt": "+-+-+\n|S x|\n+-+-+\n",
    "court.txt": "+-+-+\n|S G|\n+-+\n|   |\n+-+-+\n",
    "prose.txt": "Bonjour",
    "vide.txt": "",
    "fiche.pdf": "%PDF-1.4",
    "dossier/notes.txt": "",
}


def vocabulary(language):
    return {word for entry in catalogue().values() for word in words(entry[language])}


TYPED_NAMES = {*GENERATORS, *SOLVERS, *shipped(), "maze", "generate", "solve", "course", "check"}
ENGLISH = (COMMON_WORDS | (vocabulary("en") - vocabulary("fr"))) - TYPED_NAMES


@pytest.fixture
def typed(tmp_path):
    """Run a command line in a language, in a folder of its own that holds FILES."""

    def run_line(line, language):
        write(tmp_path / language, FILES)
        (tmp_path / language / "abime.png").write_bytes(b"\x89PNG\r\n\x1a\n\0\0\0\1IHDR\0")
        command, *arguments = shlex.split(line)
        start = run_maze_here if command == "maze" else run_py5_here
        return start(*arguments, cwd=tmp_path / language, LANGUAGE=language, DISPLAY=None)

    return run_line


LINES = {
    0: """
        py5 --help
        py5 --list
        py5 --copy race copie
        maze --help
        maze generate -h
        maze solve -h
        maze tour -h
        maze course -h
        maze check -h
        maze generate 2 2
        maze solve petit.txt
        maze tour 5 5 -o a.svg
        maze course exercice
    """,
    1: """
        maze solve clos.txt
        maze solve clos.txt --goal 1,0
        maze solve boucle.txt --algorithm wall-follower
        maze tour 5 5 --start b1
    """,
    2: """
        py5
        py5 --lsit
        py5 race --seed x
        py5 race --frames
        py5 race race
        py5 --copy race
        py5 race --save absent/a.png
        maze
        maze genrate
        maze generate 5
        maze generate cinq 5
        maze generate 5 5 5
        maze generate 5 5 --sed 1
        maze generate 5 5 --solve=1
        maze generate 5 5 --braid x
        maze generate 5 5 --braid 2
        maze generate 5 5 --count 0
        maze generate 5 5 --algorithm primm
        maze generate 0 5
        maze generate 9999 9999
        maze generate 5 5 -o a.doc
        maze generate 5 5 --count 2 -o a.png
        maze generate 2000 2 -o a.pdf
        maze generate 200 2 -o a.html
        maze solve absent.txt
        maze solve dossier
        maze solve petit.txt/a
        maze solve faux.txt
        maze solve court.txt
        maze solve prose.txt
        maze solve vide.txt
        maze solve fiche.pdf
        maze solve abime.png
        maze solve petit.txt --start 9,9
        maze solve petit.txt --goal x
        maze solve petit.txt --algorithm dijkstra
        maze solve petit.txt -o petit.txt
        maze solve clos.txt -o a.html
        maze tour 0 8
        maze tour 8 8 --start z9
        maze tour 8 8 --start 9,9
        maze tour 8 8 --start milieu
        maze tour 8 8 -o a.pdf
        maze course petit.txt/a
        maze check
        maze check absent
    """,
}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("line", "status"),
    [(line.strip(), status) for status in LINES for line in LINES[status].strip().splitlines()],
)
def test_a_command_says_nothing_in_english_and_keeps_its_status(typed, line, status):
    english, french = typed(line, "en"), typed(line, "fr")
    assert (english.returncode, french.returncode) == (status, status)
    assert english_words(english.stdout + english.stderr, ENGLISH) != []
    assert english_words(french.stdout + french.stderr, ENGLISH) == []


@pytest.mark.slow
def test_the_doctor_says_nothing_in_english(typed):
    done = typed("py5 --doctor", "fr")
    assert (done.returncode, english_words(done.stdout + done.stderr, ENGLISH)) == (0, [])
    assert "Java" in done.stdout


@pytest.mark.parametrize(
    "line",
    [
        "maze solve petit.txt --json",
        "maze solve boucle.txt --algorithm wall-follower --json",
        "maze tour 5 5 --json",
        "maze tour 4 4 --json",
        "maze generate 4 3 --seed 1 --solve",
        "py5 --version",
    ],
)
def test_what_a_program_reads_is_the_same_in_both_languages(typed, line):
    english, french = typed(line, "en"), typed(line, "fr")
    assert english.stdout
    assert (french.returncode, french.stdout) == (english.returncode, english.stdout)


@pytest.mark.slow
def test_a_verdict_in_json_differs_only_in_its_words_for_the_student(typed):
    verdicts = []
    for language in ("en", "fr"):
        typed("maze course exercice", language)
        (verdict,) = json.loads(typed("maze check exercice --json", language).stdout)
        assert verdict["failure"].pop("message") and verdict["failure"].pop("hint")
        verdicts.append(verdict)
    assert verdicts[0] == verdicts[1]


@pytest.mark.parametrize(
    "line",
    [
        *(f"maze generate 4 3 --seed 1 --solve -o a.{kind}" for kind in ("txt", "png", "html")),
        *(f"maze tour 5 5 -o a.{kind}" for kind in ("txt", "png", "json")),
    ],
)
def test_a_saved_file_is_the_same_in_both_languages(typed, tmp_path, line):
    for language in ("en", "fr"):
        typed(line, language)
    name = line.split()[-1]
    assert (tmp_path / "fr" / name).read_bytes() == (tmp_path / "en" / name).read_bytes()


def test_worksheets_are_french(typed, tmp_path):
    typed("maze generate 2 1 --seed 7 --braid 0.5 -o a.pdf", "fr")
    typed("maze solve clos.txt -o b.pdf", "fr")
    made, shut = (PdfReader(tmp_path / "fr" / name) for name in ("a.pdf", "b.pdf"))
    sheet, answer = (" ".join(page.extract_text().split()) for page in made.pages)
    footer = "Allez du rond au carré. 2 × 1, backtracker, boucles 0,5, graine 7"
    assert sheet == f"Labyrinthe 1 Nom : {'_' * 30} {footer}"
    assert answer == f"Solution 1 {footer} Déplacement : 1"
    assert made.metadata.title == "Labyrinthes"
    assert "Il n'y a pas de chemin" in shut.pages[1].extract_text()


@pytest.mark.parametrize(
    ("line", "title"),
    [
        ("maze generate 4 3", "Labyrinthe de 4 × 3"),
        ("maze tour 5 5", "Parcours ouvert du cavalier sur l'échiquier 5×5"),
        ("maze tour 6 6 --closed", "Parcours fermé du cavalier sur l'échiquier 6×6"),
    ],
)
def test_a_drawing_has_a_french_title(typed, tmp_path, line, title):
    typed(f"{line} -o a.svg", "fr")
    assert ElementTree.parse(tmp_path / "fr/a.svg").findtext("{*}title") == title


def test_every_reason_for_no_tour_is_french(monkeypatch):
    monkeypatch.setenv("LANGUAGE", "fr")
    reasons = {
        why_no_tour(cols, rows, (col, row), closed)
        for cols in range(1, 9)
        for rows in range(1, 9)
        for col in range(cols)
        for row in range(rows)
        for closed in (False, True)
    } - {None}
    assert english_words(" ".join(reasons), ENGLISH) == []
    # Ten arguments, three of which can be about rows or about columns.
    assert len({re.sub(r"\d", "", reason.split(" : ")[1]) for reason in reasons}) == 10 + 3


@pytest.mark.parametrize(
    ("mistake", "kind"),
    [
        (lambda: generate(2.5, 2), ValueError),
        (lambda: Maze([1, 2]), ValueError),
        (lambda: Maze([[99]]), ValueError),
        (lambda: Maze([[15, 0]]), ValueError),
        (lambda: Maze([[15]], start=3), ValueError),
        (lambda: Maze([[15]], goals=[]), ValueError),
        (lambda: Maze.from_grid([]), ValueError),
        (lambda: Maze.from_grid([1]), ValueError),
        (lambda: generate(3, 3).toggle_wall((0, 0), (2, 2)), ValueError),
        (lambda: load("gris.png"), ValueError),
        (lambda: solve("petit.txt"), TypeError),
        (lambda: save("a.txt", generate(2, 2)), TypeError),
        (lambda: knights_tour(8.0, 8), TypeError),
        (lambda: knights_tour(8, 8, "a1"), TypeError),
        (lambda: knights_tour(9999, 9999), ValueError),
    ],
)
def test_the_library_raises_the_same_exception_with_french_words(
    monkeypatch, tmp_path, mistake, kind
):
    monkeypatch.chdir(tmp_path)
    Image.new("L", (9, 9), 128).save("gris.png")
    for language in ("en", "fr"):
        monkeypatch.setenv("LANGUAGE", language)
        with pytest.raises(kind) as raised:
            mistake()
        message = str(raised.value).replace("Cell", "")  # the course's class
        assert bool(english_words(message, ENGLISH)) == (language == "en"), message
