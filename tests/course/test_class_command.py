"""`maze check --class` as a teacher uses it, from Moodle's zip to the spreadsheet and the pages."""

import csv
import json
import subprocess
import sys

import pytest
from course_answers import FRESH, MAIN, PILE, PLAIN, SHIPPED, change, write
from hand_ins import inside, zipped
from harness import run

PROMPT = "À EXPLIQUER ici, avec vos mots (partie 2 de fiche.txt)."
EXPLAINED = change(PLAIN, PROMPT, "Un mur a deux côtés ; on ôte les deux.")
NO_STOP = change(PLAIN, "noLoop()", "1 / 0")

# Each student's files, and their mark by the manual's scale.
CLASS = {
    "Anaïs": ({"tp.zip": zipped(inside("tp", EXPLAINED))}, 20),
    "Basile": ({"moi.py.txt": EXPLAINED[MAIN], "pile.py": f"# Basile\n{PILE}"}, 20),
    "Chloé": (change(PLAIN, PROMPT, "Le mur tombe des deux côtés."), 20),
    "Dan": (NO_STOP | {"maze_generator (1).py": PLAIN[MAIN] + "# fini\n"}, 20),
    "Éva": (SHIPPED, 20),
    "Farid": ({MAIN: PLAIN[MAIN]}, 14),
    "Gaël": ({"Pile.py": PILE}, 6),
    "Hugo": (FRESH, 0),
    "Inès": (FRESH, 0),
    "Jade": (FRESH | {"tp.7z": "7z"}, 0),
}
SMALL = inside("classe/a", {"Pile.py": PILE}) | inside("classe/b", {"notes.txt": ""})


def rows(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file))


def snapshot(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture(scope="module")
def marked(tmp_path_factory):
    """The folder in which CLASS was marked, and each student's JSON."""
    folder, files = tmp_path_factory.mktemp("class"), {}
    for number, (student, (own, _)) in enumerate(CLASS.items()):
        files |= inside(f"{student}_{number}_assignsubmission_file_", own)
    write(folder, {"rendus.zip": zipped(files)})
    line = "check --class rendus.zip --csv notes.csv --report pages --json"
    done = run("maze", *line.split(), cwd=folder)
    assert done.returncode == 1, done.stderr
    return folder, {each["student"]: each for each in json.loads(done.stdout)}


@pytest.mark.slow
def test_each_student_gets_their_mark(marked):
    marks = [(student, each["mark"]) for student, each in marked[1].items()]
    assert marks == [(student, mark) for student, (_, mark) in CLASS.items()]


@pytest.mark.slow
def test_the_json_has_the_documented_fields_and_no_other(marked):
    hugo = marked[1]["Hugo"]
    assert sorted(hugo) == "failure folder mark remarks sketch status steps student".split()
    assert sorted(hugo["failure"]) == "case code hint message picture step".split()


@pytest.mark.slow
def test_of_two_versions_the_better_is_judged_and_named(marked):
    dan = marked[1]["Dan"]
    assert dan["sketch"].endswith("maze_generator (1).py")
    assert dan["remarks"][0].startswith("maze_generator (1).py was checked, not maze_generator.py")


@pytest.mark.slow
def test_only_work_that_is_the_same_with_its_explanation_is_remarked_on(marked):
    remarks = [(name, text) for name, each in marked[1].items() for text in each["remarks"]]
    assert [(name, text.split(",")[0]) for name, text in remarks if "the same" in text] == [
        ("Anaïs", "the same sketch as Basile"),
        ("Basile", "the same sketch as Anaïs"),
        ("Éva", "maze_generator.py"),
    ]


@pytest.mark.slow
def test_the_spreadsheet_has_the_explanation_and_no_mark_for_what_was_not_checked(marked):
    headings, anais, *_, jade = rows(marked[0] / "notes.csv")
    assert anais[:7] == ["Anaïs", "20", "6", "4", "4", "3", "3"]
    explanation = anais[headings.index("Explanation of removeWalls")]
    assert explanation == "Un mur a deux côtés ; on ôte les deux."
    assert jade[:8] == ["Jade", *[""] * 6, "not checked"]
    assert "tp.7z is not a zip" in jade[9]
    assert (headings[-1], anais[-1], jade[-1]) == ("Moodle id", "0", "9")


@pytest.mark.slow
def test_a_students_page_names_no_other_student(marked):
    for student in CLASS:
        page = (marked[0] / "pages" / f"{student}.html").read_text(encoding="utf-8")
        assert [name for name in CLASS if name in page] == [student]


@pytest.mark.slow
def test_a_second_check_replaces_its_own_files_and_takes_none_for_a_student(maze, tmp_path):
    folder = write(tmp_path, SMALL) / "classe"
    before = snapshot(folder)
    line = "check --class classe --csv classe/notes.csv --report classe/pages".split()
    assert "replaced" not in maze(*line).stderr
    (folder / "b").rename(folder / "c")
    told = maze(*line).stderr
    assert "notes.csv already existed" in told and "index.html already existed" in told
    assert "2 other pages" in told and "no longer in the class: b.html" in told
    (folder / "c").rename(folder / "b")
    assert [row[0] for row in rows(folder / "notes.csv")] == ["Student", "a", "c"]
    assert {path.stem for path in folder.glob("pages/*.html")} == {"index", "all", "a", "c"}
    assert before.items() <= snapshot(folder).items()


@pytest.mark.slow
@pytest.mark.parametrize("edited", ["notes.csv", "pages/index.html", "pages/a.html"])
def test_a_file_that_the_teacher_has_changed_is_kept(maze, tmp_path, edited):
    write(tmp_path, SMALL)
    line = "check --class classe --csv notes.csv --report pages".split()
    maze(*line)
    changed = (tmp_path / edited).read_bytes() + b"bonus"
    write(tmp_path, {edited: changed})
    done = maze(*line)
    assert (done.returncode, (tmp_path / edited).read_bytes()) == (2, changed)
    assert "so it is kept" in done.stderr


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("", "Say what to check"),
        ("classe --class classe", "Say what to check"),
        ("classe --csv a.csv", "are for a class"),
        ("--class absent.zip", "There is no folder or zip absent.zip."),
        ("--class mine.csv", "mine.csv is not a zip"),
        ("--class classe --csv mine.csv", "mine.csv exists"),
        ("--class classe --csv notes.xlsx", "must end in .csv"),
        ("--class classe --csv absent/a.csv", "absent: No such file"),
        ("--class classe --report mine.csv", "mine.csv is a file"),
        ("--class classe --report classe/a", "would change the hand-in"),
        ("--class classe --csv classe/a/../b/notes.csv", "would change the hand-in"),
    ],
)
def test_bad_input_is_refused_before_any_check(maze, tmp_path, line, cause):
    before = snapshot(write(tmp_path, SMALL | {"mine.csv": "a;20"}))
    done = maze("check", *line.split())
    assert (done.returncode, done.stdout, snapshot(tmp_path)) == (2, "", before)
    assert cause in done.stderr


@pytest.mark.slow
def test_a_zip_is_checked_alone_too_and_gets_no_command_that_cannot_run(maze, tmp_path):
    write(tmp_path, {"travail.zip": zipped(NO_STOP)} | inside("travail", NO_STOP))
    from_zip, from_folder = maze("check", "travail.zip"), maze("check", "travail")
    assert from_zip.returncode == 1
    assert "division by zero" in from_zip.stdout
    assert ("py5 " in from_zip.stdout, "py5 " in from_folder.stdout) == (False, True)


def test_the_text_of_a_verdict_needs_nothing_that_a_browser_lacks():
    program = """
import sys
import maze_generator.messages
for name in "subprocess threading concurrent numpy PIL reportlab".split():
    sys.modules[name] = None
from maze_generator.course.marking import for_one
from maze_generator.course.verdict import Findings, Part, Scale, Verdict
scale = Scale(("load", "a", "b"), {"a": Part(6, "A"), "b": Part(14, "B")})
print(for_one(Verdict("a", "b.py", scale, Findings(earned=["a"]))))
"""
    assert b"6/20" in subprocess.check_output([sys.executable, "-c", program])
