"""A French student in the lesson's page, from the blank exercise to the hand-in."""

import lesson
import pages
from course_answers import FRESH, MAIN
from english import english_words
from lesson import type_over
from playwright.sync_api import expect

# As it is typed: the editor indents after a colon, and \b takes a level back.
TYPED_STEP = """current.visited = True
voisines = voisinage(current.checkVoisin())
if voisines:
suivante = voisines[int(random(len(voisines)))]
p.empilr(suivante)
removeWalls(current, suivante)
current = suivante
\belif not p.est_vide():
current = p.depiler()
else:
noLoop()"""


def test_a_student_goes_from_blank_to_passed(browser, maze, py5, tmp_path, tmp_path_factory):
    file = lesson.built(tmp_path_factory.getbasetemp())
    with lesson.opened(browser, file, locale="fr-FR") as page:
        assert lesson.texts(page) == FRESH
        assert "Stéphan Van Zuijlen" in page.inner_text("#worksheet")
        assert english_words(page.inner_text("header") + page.inner_text("#views")) == []
        assert lesson.check(page) == "failed"
        assert "n'est pas encore écrite" in page.text_content("#advice")
        assert "load" not in page.text_content("#steps")
        for body in ("self.t = []", "self.t.append(element)", "return self.t.pop()"):
            type_over(page, "Pile.py", "À COMPLÉTER", body)
        type_over(page, "Pile.py", "À COMPLÉTER", "return not self.t")
        lesson.check(page)
        assert page.text_content("#mark") == "Note proposée : 6/20"

        type_over(page, MAIN, "À COMPLÉTER", TYPED_STEP)
        page.reload()
        lesson.give_name(page, "Léa Martin")
        page.click("#run")
        pages.wait_for_state(page, "failed")
        assert "Vouliez-vous dire 'empiler'" in page.text_content("#failure")
        assert page.text_content(".faulty").strip() == "p.empilr(suivante)"
        type_over(page, MAIN, "empilr", "p.empiler(suivante)")
        expect(page.locator(".faulty")).to_have_count(0)
        type_over(page, MAIN, "À EXPLIQUER", "Deux murs </script><b>tombent</b>.")
        page.click("#toggle-panel")
        expect(page.locator("#panel")).to_be_visible()
        assert lesson.check(page) == "passed"
        (tmp_path / "rendu.zip").write_bytes(lesson.download(page))

        page.click("#start-again")
        page.click("#replace")
        lesson.choose(page, (tmp_path / "rendu.zip").read_bytes())
        expect(page.locator("#open")).to_have_text("Ouvrir…")
        assert "Deux murs </script><b>tombent</b>." in lesson.texts(page)[MAIN]

    assert "20/20" in maze("check", "rendu.zip").stdout
    done = py5("rendu.zip", "--frames", 3, "--save", "maze.png", XDG_CACHE_HOME=tmp_path / "cache")
    assert (done.returncode, (tmp_path / "maze.png").exists()) == (0, True), done.stderr
