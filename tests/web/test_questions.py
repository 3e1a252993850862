"""input() in a page. Each answer is given to a new worker, which must reach the same state."""

import re

import pages
import pytest
from harness import eventually
from playwright.sync_api import expect


def answer(page, question, text):
    expect(page.locator("#output")).to_have_text(re.compile(rf"{question}\s*$"))
    expect(page.locator("#answer")).to_be_focused()
    page.keyboard.type(f"{text}\n")


def test_a_script_goes_on_with_each_answer_and_does_nothing_twice(shared):
    page = shared.start("""import sys
open("log.txt", "a").write("once ")
name = input("Nom ? ")
print("Et toi ?")
print(name, repr(sys.stdin.readline()), open("log.txt").read())
""")
    answer(page, r"Nom \?", "<b>Léa")
    answer(page, r"Et toi \?", "")
    pages.wait_for_state(page, "ended")
    assert page.text_content("#output") == "Nom ? <b>Léa\nEt toi ?\n\n<b>Léa '\\n' once \n"
    expect(page.locator("#answer")).to_be_hidden()


@pytest.mark.parametrize("inspect", [False, True])
def test_chance_time_and_clicks_are_after_the_answer_what_they_were_before(shared, inspect):
    sketch = """import datetime, os, random as chance, time
class Thing: pass
seen, things = [os.urandom(4), chance.Random().random()], []
def setup(): size(200, 100); print("ready")
def draw():
    seen.append((millis(), random(9), mouseX, time.time(), datetime.datetime.now()))
    things.append(Thing())
    point(frameCount, 50)
def keyPressed():
    state = frameCount, hash(repr(seen)), hash(tuple(map(things.index, set(things)))), get(3, 50)
    print(state); input("?"); print(state)
def keyReleased(): print("released")
"""
    page = shared.start(sketch, seed=None, inspect=inspect)
    pages.lines(page, 1)
    page.hover("#sketch")
    eventually(lambda: pages.picture(page).getpixel((20, 50)) != (204,) * 3, "twenty frames")
    page.keyboard.press("x")
    answer(page, r"\?", "oui")
    _, before, echo, after, last = pages.lines(page, 5)
    assert (before, echo, last) == (after, "?oui", "released")


def test_the_canvas_is_shown_with_the_question_and_a_wait_is_not_made_again(shared):
    sketch = """import time
background(0, 0, 200)
began = time.monotonic(); time.sleep(0.2); waited = time.monotonic() - began
input("a"); background(0, 200, 0); input("b")
print(0.2 <= waited < time.monotonic() - began)
"""
    page = shared.start(sketch)
    for question, colour in (("a", (0, 0, 200)), ("b", (0, 200, 0))):
        expect(page.locator("#output")).to_have_text(re.compile(f"{question}$"))
        eventually(lambda c=colour: pages.picture(page).getpixel((5, 5)) == c, "the canvas")
        page.keyboard.press("Enter")
    assert pages.lines(page, 3)[-1] == "True"


def test_answers_that_are_typed_ahead_are_all_taken_and_python_2_has_raw_input(shared):
    page = shared.start({"sum.pyde": "print sum(int(raw_input('n')) for _ in range(3))"})
    answer(page, "n", "1\n20\n300")
    assert pages.lines(page, 4) == ["n1", "n20", "n300", "321"]


def test_a_wrong_answer_is_explained_at_its_line_and_stop_withdraws_a_question(phone):
    page = phone.start("size(600, 900)\nfor n in range(50): print(n)\nint(input('n'))")
    expect(page.locator("#answer")).to_be_focused()
    assert pages.is_in_view(page, "#ask") and pages.is_in_view(page, "#output")
    page.keyboard.type("douze")
    page.tap("#send-answer")
    expect(page.locator("#failure")).to_contain_text("line 3")
    assert pages.is_in_view(page, "#failure")
    page.tap("#run")
    expect(page.locator("#answer")).to_be_visible()
    page.tap("#stop")
    expect(page.locator("#answer")).to_be_hidden()
