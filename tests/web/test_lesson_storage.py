"""The lesson's page keeps each student's work. None of this needs Python, so none is started."""

import json
from pathlib import Path

import lesson
import pages
import pytest
from lesson import ENGLISH as BLANK
from lesson import LEAS_KEY, give_name
from playwright.sync_api import expect

UNNAMED = (Path(__file__).with_name("lesson_version_1") / "storage.txt").read_text("utf-8")
UNNAMED_KEY = "maze_generator/lesson"
LEA = "Léa Martin"
NO_PYTHON = "window.Worker = class { postMessage() {} };"
FULL = "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }"
FORBIDDEN = "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException() } })"


@pytest.fixture(scope="module")
def file(tmp_path_factory):
    return lesson.built(tmp_path_factory.getbasetemp())


@pytest.fixture(scope="module")
def tabs(browser, file):
    """Two of one profile. They are shared, since the page is slow to load."""
    with pages.opened(browser, file, script=NO_PYTHON) as first:
        second = first.context.new_page()
        second.add_init_script(NO_PYTHON)
        second.goto(file.as_uri())
        yield first, second


@pytest.fixture
def page(tabs):
    tabs[0].evaluate("localStorage.clear()")
    return afresh(tabs[0])


@pytest.fixture
def other_tab(tabs, page):
    tabs[1].wait_for_function("localStorage.length === 0")
    afresh(tabs[1])
    page.bring_to_front()
    return tabs[1]


def afresh(tab):
    tab.bring_to_front()  # in a tab that is behind another, each click takes a second
    tab.keyboard.press("Escape")
    for name in ("Nobody", LEA):
        give_name(tab, name)
    return tab


def write(page, text):
    """Add text at the end of Pile.py, as one edit."""
    page.bring_to_front()
    page.click("#files >> text=Pile.py")
    page.keyboard.press("Control+End")
    page.keyboard.insert_text(text)


def ending(text):
    """The exercise, once `text` has been written."""
    return BLANK | {"Pile.py": BLANK["Pile.py"] + text}


def undo_everything(page):
    page.click("#files >> text=Pile.py")
    page.keyboard.press("Control+z")
    page.click("#undo")


def start_again(page):
    page.click("#start-again")
    page.click("#replace")


def bring_back(page, words):
    page.click("#more")
    page.locator("#versions li", has_text=words).get_by_role("button").click()


def correct_name(page, name):
    page.click("#more")
    page.fill("#new-name", name)
    page.press("#new-name", "Enter")


def ask_to_remove(page):
    """The bytes of the zip that this downloads."""
    page.click("#more")
    with page.expect_download() as started:
        page.click("#remove")
    return started.value.path().read_bytes()


def stored(page):
    return page.evaluate("({ ...localStorage })")


def listed(page):
    page.fill("#student", "")
    return page.locator("#students button").all_text_contents()


def test_undo_and_redo_do_not_cross_a_reload(page):
    write(page, "one")
    page.reload()
    give_name(page, LEA)
    write(page, "two")
    undo_everything(page)
    assert lesson.texts(page) == ending("one")
    page.click("#redo")
    assert lesson.texts(page) == ending("onetwo")


def test_start_again_is_not_undone_but_the_work_can_be_brought_back(page):
    write(page, "first try")
    start_again(page)
    undo_everything(page)
    assert lesson.texts(page) == BLANK
    write(page, "second try")
    page.reload()
    give_name(page, LEA)
    for words in ("first try", "second try"):
        bring_back(page, words)
        assert lesson.texts(page) == ending(words)


def test_a_file_that_was_typed_over_can_be_brought_back(page):
    write(page, "an hour's work")
    page.keyboard.press("Control+a")
    page.keyboard.type("oops")
    page.reload()
    give_name(page, LEA)
    bring_back(page, "an hour's work")
    assert lesson.texts(page) == ending("an hour's work")


def test_two_students_on_one_profile_each_have_their_own_work(page):
    write(page, "Léa's")
    page.reload()
    give_name(page, " - ")  # which is no name
    expect(page.locator("#welcome")).to_be_visible()
    assert (page.is_visible("#editor"), page.is_visible("#download")) == (False, False)
    give_name(page, "<b>Tom")
    write(page, "Tom's")
    start_again(page)
    page.click("#more")
    assert page.locator("#versions pre").all_text_contents() == ["Tom's"]
    page.keyboard.press("Escape")

    assert listed(page) == ["<b>Tom", LEA]
    assert not page.is_visible("#editor")  # since the field no longer names its owner
    page.click(f"#students >> text={LEA}")
    undo_everything(page)
    assert (page.input_value("#student"), lesson.texts(page)) == (LEA, ending("Léa's"))


def test_a_name_is_known_whatever_its_case_accents_and_spaces(page):
    write(page, "mine")
    for name in ("Léo Martin", "李 明", "王 明"):
        give_name(page, name)
        assert lesson.texts(page) == BLANK
        write(page, "another's")
    for name in ("  LEA   martin ", "Le\u0301a-Martin"):
        give_name(page, name)
        assert lesson.texts(page) == ending("mine")


def test_a_misspelt_name_is_pointed_out_and_can_be_corrected(page):
    write(page, "Monday")
    give_name(page, "Lea Matrin")
    expect(page.locator("#notice")).to_contain_text(f"there is work for: {LEA}")
    correct_name(page, LEA)
    assert lesson.texts(page) == ending("Monday")

    give_name(page, "Lea Matrin")
    write(page, "Tuesday")
    correct_name(page, LEA)
    page.click("#replace")
    assert lesson.texts(page) == ending("Tuesday")
    bring_back(page, "Monday")
    assert (lesson.texts(page), listed(page)) == (ending("Monday"), [LEA])


def test_the_zip_says_whose_it_is(page):
    name = '../Léa "N\'Dia": <b>'
    give_name(page, name)
    with page.expect_download() as started:
        page.keyboard.press("Control+s")
    files = lesson.unzipped(started.value.path().read_bytes())
    assert started.value.suggested_filename == "labyrinthe-Léa-N-Dia-b.zip"
    assert json.loads(files.pop("student.json")) == {"version": 1, "student": name}
    assert files == BLANK


def test_two_tabs_edit_the_same_work_and_undo_takes_none_of_it(page, other_tab):
    write(page, "@one")
    other_tab.click("#files >> text=Pile.py")
    expect(other_tab.locator("#editor")).to_contain_text("@one")
    write(other_tab, "@two")
    expect(page.locator("#editor")).to_contain_text("@one@two")
    undo_everything(page)
    assert lesson.texts(page) == lesson.texts(other_tab) == ending("@one@two")


def test_two_tabs_can_have_two_students(page, other_tab):
    give_name(other_tab, "Tom")
    write(page, "Léa's")
    write(other_tab, "Tom's")
    assert (lesson.texts(page), lesson.texts(other_tab)) == (ending("Léa's"), ending("Tom's"))


def test_work_is_removed_only_once_its_zip_has_been_shown(page, other_tab):
    old = lesson.download(page)
    write(page, "mine")
    ask_to_remove(page)
    lesson.choose(page, old, button="#show-zip")
    expect(page.locator("#removal-text")).to_contain_text("Nothing was removed")
    page.keyboard.press("Escape")

    outdated = ask_to_remove(page)
    write(other_tab, ", and more")
    expect(page.locator("#editor")).to_contain_text("mine, and more")
    lesson.choose(page, outdated, button="#show-zip")
    expect(page.locator("#question-text")).to_contain_text("Nothing was removed")
    page.keyboard.press("Escape")
    assert "mine, and more" in stored(page)[LEAS_KEY]

    lesson.choose(page, ask_to_remove(page), button="#show-zip")
    for tab in (page, other_tab):
        expect(tab.locator("#student")).to_have_value("")
        assert "mine, and more" not in tab.text_content("#editor")
    assert stored(page) == {}


def test_the_unnamed_work_of_version_1_is_offered_to_all_and_given_to_none(page):
    page.evaluate("([key, text]) => localStorage.setItem(key, text)", [UNNAMED_KEY, UNNAMED])
    page.reload()
    expect(page.locator("#unnamed")).to_be_visible()
    give_name(page, "Tom")
    assert lesson.texts(page) == BLANK
    bring_back(page, "Work with no name")  # by mistake
    expect(page.locator("#unnamed")).to_be_hidden()
    write(page, "Tom's")

    give_name(page, LEA)
    page.click("#see-unnamed")
    expect(page.locator("#versions")).to_contain_text("already taken by Tom")
    page.click("#versions button")
    assert lesson.texts(page) == json.loads(UNNAMED)["files"]
    for name, left in ((LEA, [UNNAMED]), ("Tom", [])):
        give_name(page, name)
        lesson.choose(page, ask_to_remove(page), button="#show-zip")
        expect(page.locator("#student")).to_have_value("")
        assert [text for key, text in stored(page).items() if key == UNNAMED_KEY] == left


@pytest.mark.parametrize("text", ['{"version": 3}', '{"version": 2, "fil'], ids=["later", "cut"])
def test_what_the_page_cannot_read_is_left_alone(browser, file, text):
    storing = f"localStorage.setItem({LEAS_KEY!r}, {text!r})"
    with lesson.opened(browser, file, LEA, script=NO_PYTHON + storing) as page:
        write(page, "new")
        expect(page.locator("#not-kept")).to_contain_text("what you type is not kept")
        assert (stored(page), lesson.texts(page)) == ({LEAS_KEY: text}, ending("new"))


@pytest.mark.parametrize("script", [FULL, FORBIDDEN], ids=["full", "forbidden"])
def test_work_that_is_not_stored_holds_the_page_open_even_after_a_download(browser, file, script):
    with lesson.opened(browser, file, LEA, script=NO_PYTHON + script) as page:
        expect(page.locator("#not-kept")).to_contain_text("cannot keep your work")
        write(page, "mine")
        lesson.download(page)
        give_name(page, "Tom")
        expect(page.locator("#not-kept")).to_contain_text(f"lose the changes of: {LEA}")
        pages.refuse_to_leave(page)
        give_name(page, LEA)
        assert lesson.texts(page) == ending("mine")


def test_a_tab_that_can_store_again_keeps_what_another_stored_meanwhile(page, other_tab):
    page.evaluate(f"() => {{ window.setItem = Storage.prototype.setItem; {FULL} }}")
    write(page, "here")
    write(other_tab, "elsewhere")
    page.wait_for_function("key => key in localStorage", arg=LEAS_KEY)
    page.evaluate("() => { Storage.prototype.setItem = window.setItem }")
    write(page, "!")
    expect(page.locator("#not-kept")).to_be_hidden()
    for words in ("elsewhere", "here!"):
        bring_back(page, words)
        assert lesson.texts(page) == ending(words)
