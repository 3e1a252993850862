"""A teacher's own lesson: reading its folder, verifying it, handing it out and marking it."""

import csv
import json
import re

import pytest
from course_answers import change, write
from hand_ins import inside, zipped
from harness import ROOT

pytestmark = [pytest.mark.slow, pytest.mark.everywhere]


def from_the_manual(page="lessons.md"):
    blocks = re.findall(r"(?ms)^```(?:md|py)\n(.*?)^```", (ROOT / "docs" / page).read_text("utf-8"))
    return dict(zip(["worksheet.md", "somme.py", "checks.py"], blocks, strict=True))


SOMME = from_the_manual()
BEGIN, END = "# BEGIN SOLUTION\n", "\n# END SOLUTION\n"
RIGHT = {"somme.py": "def somme(liste):\n    return sum(liste)\n"}
HALF = {"somme.py": "def somme(liste):\n    return sum(liste[1:])\n"}


@pytest.fixture
def lesson(tmp_path):
    """Write the manual's lesson, with these changes."""
    return lambda *pairs, **more: write(tmp_path / "somme", change(SOMME, *pairs) | more)


def texts(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {x.relative_to(folder).as_posix(): x.read_text("latin-1") for x in files}


@pytest.mark.parametrize("page", ["lessons.md", "lecons.md"])
def test_the_manuals_lesson_is_handed_out_and_marked(maze, tmp_path, page):
    write(tmp_path / "somme", from_the_manual(page))
    done = maze("course", "tp", "--lesson", "somme")
    assert "The solution gets 20/20, and the student's copy 0/20." in done.stderr
    assert (tmp_path / "tp/somme.py").read_text() == "def somme(liste):\n    pass  # TO COMPLETE\n"
    assert "somme() is not written yet" in maze("check", "tp", "--lesson", "somme").stdout
    write(tmp_path / "tp", HALF)
    done = maze("check", "tp", "--lesson", "somme")
    assert (done.returncode, "mark: 5/20" in done.stdout) == (1, True)
    assert 'py5 "tp/somme.py" --seed 0 --inspect --call "somme([4])"' in done.stdout.replace(
        "\\", "/"
    )
    write(tmp_path / "tp", RIGHT)
    assert maze("check", "tp", "--lesson", "somme").returncode == 0


def test_students_get_the_tabs_and_the_data_and_nothing_of_the_teachers(maze, lesson, tmp_path):
    private = "answers.md corrige.py somme.py.bak notes.txt data/.hidden __pycache__/somme.pyc"
    shared = {"outils.py": "open('mots.txt')", "mots.txt": "", "data/a/b.txt": ""}
    more = dict.fromkeys(private.split(), "total += nombre") | shared
    more |= {"old.py": SOMME["somme.py"], "lesson.toml": "main = 'somme.py'"}
    lesson("def somme", "import outils  # not 'answers.md', nor 'notes.txt.old'\ndef somme", **more)
    assert maze("course", "tp", "--lesson", "somme").returncode == 0
    given = texts(tmp_path / "tp")
    ours = {"lesson.json", "worksheet.txt", "worksheet.pdf", "__builtins__.pyi", ".ruff.toml"}
    assert given.keys() - ours == {"somme.py", *shared}
    assert "total +=" not in "".join(given.values())
    write(tmp_path / "loose", RIGHT | {"somme.py": f"import outils\n{RIGHT['somme.py']}"})
    assert maze("check", "loose", "--lesson", "somme").returncode == 0


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_lesson_may_be_saved_by_any_editor(maze, tmp_path, encoding):
    files = from_the_manual("lecons.md") | {"lesson.toml": '# Réglé\nmain = "somme.py"\n'}
    saved = {name: text.replace("\n", "\r\n").encode(encoding) for name, text in files.items()}
    for name, each in ("plain", files), ("saved", saved):
        write(tmp_path / name / "somme", each)
        maze("course", f"{name}/tp", "--lesson", f"{name}/somme")
    assert texts(tmp_path / "saved/tp") == texts(tmp_path / "plain/tp") != {}


FAULTS = {
    "checks.py, line 7\n    assert work.somme([]) = 0": ("([]) == 0", "([]) = 0"),
    "checks.py, line 4\n    @chek(points=5)": ("@check(points=5)", "@chek(points=5)"),
    "line 4\n    @check(points='5')\nThe points must be": ("points=5", "points='5'"),
    "line 10\n    @check(needs='vide')\nneeds takes": ("points=15", "needs='vide'"),
    "line 4\n    @check(points=5)\nA check is a plain function": ("vide(work)", "vide()"),
    "checks.py, line 4: another function is named vide": ("def nombres", "def vide"),
    "checks.py, line 7: the lesson's own solution fails “An empty list.”": ("== 0", "== 1"),
    "checks.py, line 7: the lesson's own solution fails": ("work.somme([])", "work.some([])"),
    "checks.py, line 7: The name 'oops'": (
        '"What is the sum of nothing?"',
        "oops",
    ),
    "somme.py, line 2: this # BEGIN SOLUTION has no": ("    # END SOLUTION\n", ""),
    "checks.py, line 7: with these brackets": (
        'work.somme([]) == 0, "What is the sum of nothing?"',
        '(0, "")',
    ),
    "checks.py, line 4: nothing runs vide()": ("@check(points=5)\n", ""),
    "line 2: a check does not import somme": ("import check\n", "import check\nimport somme\n"),
    "already passes every check": ("    # BEGIN SOLUTION\n", "", "    # END SOLUTION\n", ""),
    "worksheet.md has a solution": ("Write `", "# BEGIN SOLUTION\nWrite `"),
}


@pytest.mark.parametrize("cause", FAULTS)
def test_a_faulty_lesson_is_explained_and_not_handed_out(maze, lesson, tmp_path, cause):
    lesson(*FAULTS[cause])
    done = maze("course", "tp", "--lesson", "somme")
    assert (done.returncode, (tmp_path / "tp").exists()) == (2, False)
    assert cause in done.stderr


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"worksheet.md": ""}, "has no program"),
        ({"a.py": "", "b.py": ""}, "several programs: a.py, b.py"),
        ({"a.py": "", "lesson.toml": "main = 'b.py'"}, "has no b.py"),
        ({"a.py": "", "lesson.toml": "\nmain = a.py"}, "lesson.toml, line 2"),
        ({"a.py": "", "lesson.toml": "titre = 'A'"}, "titre is not a setting"),
        ({"a.py": "", "checks.py": "x = 1"}, "has no check"),
        ({"a.py": "", "check.py": SOMME["checks.py"]}, "Name it checks.py"),
        ({"a.py": f"{BEGIN}import key{END}", "key.py": ""}, "only the solution uses key.py"),
        ({"a.py": f"{BEGIN}open('k.csv'){END}", "k.csv": ""}, "only the solution uses k.csv"),
    ],
)
def test_a_folder_that_is_no_lesson_is_refused_with_the_reason(maze, tmp_path, files, cause):
    done = maze("course", "tp", "--lesson", write(tmp_path / "mine", files))
    assert (done.returncode, cause in done.stderr) == (2, True), done.stderr


@pytest.mark.parametrize(
    "fault", ["assert work.somme([]) == 1", "len(5)", "if work.somme.__doc__: 1 / 0"]
)
def test_a_faulty_check_is_the_lessons_fault_and_costs_no_points(maze, lesson, tmp_path, fault):
    lesson('    """An empty list."""\n', f"    {fault}\n")
    write(tmp_path / "tp", change(RIGHT, "    return", "    'Told.'\n    return"))
    done = maze("check", "tp", "--lesson", "somme", "--json")
    (result,) = json.loads(done.stdout)
    assert (result["mark"], result["failure"], done.returncode) == (20, None, 2)
    assert "checks.py, line 6" in result["remarks"][0]
    assert "the lesson's fault" in done.stderr


def test_nobody_is_marked_by_a_lesson_whose_solution_does_not_run(maze, lesson, tmp_path):
    lesson("def somme", "import absent\ndef somme")
    done = maze("check", write(tmp_path / "tp", RIGHT), "--lesson", "somme")
    assert (done.returncode, done.stdout, "absent" in done.stderr) == (2, "", True)


def test_a_hand_in_never_supplies_its_own_checks(maze, lesson, tmp_path):
    easy = "from maze_generator.course import check\n@check(points=20)\ndef a(work): pass\n"
    write(tmp_path / "tp", HALF | {"checks.py": easy, "lesson.json": '{"lesson": "."}'})
    done = maze("check", "tp")
    assert (done.returncode, done.stdout, "--lesson" in done.stderr) == (2, "", True)
    assert "mark: 5/20" in maze("check", "tp", "--lesson", lesson()).stdout


def test_a_class_is_marked_with_the_lessons_own_titles_and_half_points(maze, lesson, tmp_path):
    lesson("points=5", "points=2.5", "An empty list.", "=<b>Empty", "# The sum", "# <i>The sum")
    files = inside("Léa Roy", RIGHT) | {"somme-Ali-Ben.zip": zipped(HALF), "Cy Ode/a.txt": ""}
    write(tmp_path, {"class.zip": zipped(files)})
    command = "check --class class.zip --lesson somme --csv notes.csv --report pages"
    assert "#1 =<b>Empty\n#2 Some numbers." in maze(*command.split(), LANGUAGE="fr").stdout
    lines = (tmp_path / "notes.csv").read_text("utf-8-sig").splitlines()
    assert [row[:5] for row in csv.reader(lines, delimiter=";")] == [
        ["Élève", "Note (sur 17,5)", "'=<b>Empty (sur 2,5)", "Some numbers. (sur 15)", "Bloque à"],
        ["Ali-Ben", "2,5", "2,5", "0", "Some numbers."],
        ["Cy Ode", "", "", "", "non vérifié"],
        ["Léa Roy", "17,5", "2,5", "15", ""],
    ]
    page = (tmp_path / "pages/Ali-Ben.html").read_text("utf-8")
    assert "&lt;i&gt;The sum of a list" in page
    assert not re.search("<i>|<b>Empty|removeWalls|Zuijlen", page)


def test_the_first_lesson_can_be_copied_and_changed(maze, tmp_path):
    maze("course", "--copy", "pile", "mine")
    checks = tmp_path / "mine/checks.py"
    more = "@check(points=3)\ndef small(work):\n    assert work.w < 50\n"
    text = checks.read_text("utf-8").replace("stack=6", "stack=1")
    checks.write_text(f"from maze_generator.course import check\n{text}{more}", "utf-8")
    done = maze("course", "tp", "--lesson", "mine")
    assert "The solution gets 18/18, and the student's copy 3/18." in done.stderr
    assert "it already passes “small”" in done.stderr
    assert "teacher's own lesson" in maze("check", "tp").stderr
