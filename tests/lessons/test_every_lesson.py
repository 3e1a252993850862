"""What holds for each shipped lesson. The other files here try each on many answers."""

import ast
import json
import re

import lessons
import pytest
from course_answers import write
from english import english_words
from hand_ins import inside, zipped
from pypdf import PdfReader

from maze_generator.course.checks.suite import scale_of
from maze_generator.course.handout import worksheet
from maze_generator.course.lesson import SHIPPED, shipped
from maze_generator.course.lesson_files import LANGUAGES

pytestmark = [pytest.mark.slow, pytest.mark.everywhere]
each_lesson = pytest.mark.parametrize("name", SHIPPED)


@each_lesson
@pytest.mark.parametrize("language", LANGUAGES)
def test_it_is_handed_out_blank_and_marked_with_no_option(maze, tmp_path, name, language):
    lesson = shipped(name)
    assert maze("course", "tp", "--lesson", name, LANGUAGE=language).returncode == 0
    (pdf,) = tmp_path.glob("tp/*.pdf")
    assert 2 <= len(PdfReader(pdf).pages) <= 4
    (blank,) = json.loads(maze("check", "tp", "--json").stdout)
    assert (blank["mark"], blank["failure"]["code"], blank["remarks"]) == (0, "unwritten", [])
    write(tmp_path / "tp", lesson.solutions[language])
    done = maze("check", "tp", LANGUAGE=language)
    assert (done.returncode, "20/20" in done.stdout) == (0, True)
    assert language == "en" or set(english_words(done.stdout.partition("\n")[2])) <= {"cell"}


@each_lesson
def test_its_copy_is_a_teachers_lesson_that_verifies(maze, tmp_path, name):
    assert maze("course", "--copy", name, "mine").returncode == 0
    assert {"answers.fr.md", "answers.en.md"} < {x.name for x in (tmp_path / "mine").iterdir()}
    done = maze("course", "tp", "--lesson", "mine")
    assert "The solution gets 20/20, and the student's copy 0/20." in done.stderr


@each_lesson
def test_the_two_languages_have_the_same_code_and_the_same_questions(name):
    def code(text):
        tree = ast.parse(text)
        for node in ast.walk(tree):
            if isinstance(node, ast.Constant) and re.search("[a-zé]{2}", str(node.value)):
                node.value = node.value if node.value in (True, False, None) else ""
        return re.sub(r"Constant\(value='[ ,.:]*'\)", "", ast.dump(tree))

    def prose(text):
        found = re.findall(r'(?s)""".*?"""|# (?!BEGIN|END)[^\n]*', text)
        return {
            line for each in found for line in each.split("\n") if re.search(r"[a-z]{4} ", line)
        }

    def outline(language, medium):
        text = worksheet.read(shipped(name), language, medium).text
        return re.findall(r"(?m)^(#+ \d*|[a-z]\) )", text)

    french, english = (shipped(name).solutions[each] for each in LANGUAGES)
    assert list(map(code, french.values())) == list(map(code, english.values()))
    assert prose("".join(french.values())) & prose("".join(english.values())) == set()
    assert outline("fr", "page") == outline("en", "page")
    assert outline("fr", "terminal") == outline("en", "terminal")


@each_lesson
def test_its_page_needs_no_terminal(name):
    sheets = (worksheet.read(shipped(name), each, "page").text for each in LANGUAGES)
    assert not re.search(r"py5|maze check|\bterminal\b|\[page", "".join(sheets))


@each_lesson
def test_its_checks_are_short_and_out_of_twenty(name):
    assert scale_of(shipped(name)).full_mark == 20
    assert shipped(name).checks.count("\n") < 250


@pytest.mark.parametrize("name", SHIPPED[1:])
def test_a_class_is_marked_for_the_lesson_that_most_of_it_names(maze, tmp_path, name):
    lesson, right = shipped(name), lessons.answer(name)
    files = {"Ali Ben.zip": zipped(right | lesson.card), **inside("Cy Ode", lesson.blank)}
    files |= {f"Léa Roy/tp {number}.py" if file == lesson.main else f"Léa Roy/{file}": text
              for number, (file, text) in enumerate(right.items())}  # fmt: skip
    files |= inside("Tom Vu", shipped("pile").solutions["fr"])
    done = maze("check", "--class", write(tmp_path / "class", files), "--json")
    assert [
        (each["student"], each["mark"], each["status"]) for each in json.loads(done.stdout)
    ] == [
        ("Ali Ben", 20, "passed"),
        ("Cy Ode", 0, "failed"),
        ("Léa Roy", 20, "passed"),
        ("Tom Vu", 0, "error"),
    ]


def test_the_list_gives_each_name_and_title_in_order(maze):
    lines = maze("course", "--list", LANGUAGE="fr").stdout.splitlines()
    assert [
        line.split()[0] for line in lines
    ] == "pile file recursion graphe astar cavalier".split()
    assert lines[0].endswith(" Creuser un labyrinthe")


def test_a_students_folder_does_not_hide_the_lesson_of_its_name(maze):
    maze("course", "file", "--lesson", "file")
    assert "0/20" in maze("check", "file", "--lesson", "file").stdout
