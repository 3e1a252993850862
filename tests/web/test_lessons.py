"""Each shipped lesson's page from blank to full marks, and the page of a teacher's own."""

import base64
import gzip
import json
import re

import lesson
import pytest
from course_answers import write
from hand_ins import zipped
from playwright.sync_api import expect

from maze_generator.course.lesson import SHIPPED, shipped

LAPTOP = {"viewport": {"width": 1366, "height": 657}}
HOLE = re.compile(r"(?s)# BEGIN SOLUTION[^\n]*\n(.*?) *# END SOLUTION")
OWN = {
    "worksheet.md": "# Mots $x\n\n| a |\n|---|\n| `<b>` |\n",
    "mots.py": "def compter():\n    # BEGIN SOLUTION\n"
    "    return len(open('data/mots.txt').read().split())\n    # END SOLUTION\n\n"
    "def double(x):\n    # BEGIN SOLUTION\n    return 2 * x\n    # END SOLUTION\n",
    "data/mots.txt": "un deux trois",
    "checks.py": "from maze_generator.course import check\n"
    "@check(points=3)\ndef a(work):\n    'Compter'\n    assert work.compter() == 3, 'Tous ?'\n"
    "@check(points=2)\ndef b(work):\n    'Doubler'\n    assert work.double(4) == 8\n",
}


def export(maze, tmp_path, name):
    path = tmp_path / f"{name}.html"
    done = maze("course", "--web", path, "--lesson", name)
    assert done.returncode == 0, done.stderr
    return path


def everything_in(path):
    text = path.read_text("utf-8")
    packed = re.search(r'(?s)<script id="parts"[^>]*>(.*?)<', text)[1]
    return text + gzip.decompress(base64.b64decode(packed)).decode("latin-1")


@pytest.mark.parametrize("name", SHIPPED[1:])  # test_lesson_in_french.py has the first
def test_a_student_types_the_lesson_and_the_class_is_marked(browser, maze, tmp_path, name):
    path, solution = export(maze, tmp_path, name), shipped(name).solutions["fr"]
    holes = {file: HOLE.findall(text) for file, text in solution.items()}
    held = everything_in(path)
    for hole in (each for found in holes.values() for each in found if each.count("\n") > 2):
        start = "\n".join(hole.split("\n")[:3])
        assert start not in held and json.dumps(start)[1:-1] not in held

    with lesson.opened(browser, path, device=LAPTOP, locale="fr-FR") as page:
        assert lesson.check(page) == "failed"
        assert page.text_content("#mark").endswith(" 0/20")
        assert page.locator("#steps .skipped").count() >= 3
        for file, found in holes.items():
            for hole in found:
                lesson.type_block(page, file, "À COMPLÉTER", hole)
        assert lesson.check(page) == "passed", page.text_content("#advice")
        page.click("#run")
        expect(page.locator("#panel")).to_be_visible()
        expect(page.locator("#output")).not_to_be_empty()
        assert page.text_content("#failure") == ""
        work = lesson.download(page)

    write(
        tmp_path,
        {"class.zip": zipped({"rendu.zip": work, "Tom Vu.zip": zipped(shipped(name).blank)})},
    )
    results = json.loads(maze("check", "--class", "class.zip", "--json").stdout)
    assert [(each["student"], each["mark"]) for each in results] == [
        ("Léa Martin", 20),
        ("Tom Vu", 0),
    ]


def test_a_teachers_lesson_has_its_data_its_checks_and_its_own_storage(browser, maze, tmp_path):
    write(tmp_path / "mots", OWN)
    write(tmp_path / "autre", {"mots.py": "print('bare')\n"})
    path, bare = export(maze, tmp_path, "mots"), export(maze, tmp_path, "autre")
    assert (
        re.findall(r"def compter|mots.txt'\).read\(\).split", everything_in(path))
        == ["def compter"] * 2
    )
    with lesson.opened(browser, path) as page:
        assert (page.title(), page.inner_text("article[lang=en] td")) == ("Mots $x", "<b>")
        lesson.type_over(page, "mots.py", "TO COMPLETE", "return len(open('data/mots.txt').read())")
        lesson.check(page)
        states = page.eval_on_selector_all("#steps li", "all => all.map(each => each.className)")
        assert states == ["passed", "failed", "skipped"]
        assert "compter() returns 13." in page.text_content("#advice")
        page.click("#replay")
        expect(page.locator("#output")).to_have_text("compter() -> 13")
        expect(page.locator("#panel")).to_be_visible()

        lesson.type_over(page, "mots.py", "return len", "import os; os._exit(3)")
        lesson.type_over(page, "mots.py", "TO COMPLETE", "return x + x")
        lesson.check(page)
        assert page.text_content("#mark").endswith(" 2/5")
        assert json.loads(lesson.unzipped(lesson.download(page))["lesson.json"])["lesson"]

        typed, first = lesson.texts(page), path.read_bytes()
        path.write_bytes(bare.read_bytes())  # the same address, and so the same storage
        page.reload()
        lesson.give_name(page, "Léa Martin")
        assert lesson.texts(page) == {"mots.py": "print('bare')\n"}
        expect(page.locator("#check")).to_be_hidden()
        page.click("#run")
        expect(page.locator("#output")).to_have_text("bare")
        path.write_bytes(first)
        page.reload()
        lesson.give_name(page, "Léa Martin")
        assert lesson.texts(page) == typed
