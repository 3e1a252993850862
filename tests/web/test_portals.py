"""A page that a school's site shows: in a sandbox, under a policy, or to an old browser."""

import shutil
from urllib.parse import quote

import lesson
import pages
import pytest
from playwright.sync_api import expect

SANDBOX = "allow-scripts allow-same-origin"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    shutil.copy(lesson.built(tmp_path_factory.getbasetemp()), folder / "lesson.html")
    frame = f'<iframe src="lesson.html" sandbox="{SANDBOX}" width="1300" height="600"></iframe>'
    (folder / "portal.html").write_text(frame, encoding="utf-8")
    with pages.served(folder) as address:
        yield address


@pytest.fixture
def tab(browser):
    context = browser.new_context(**pages.LAPTOP, locale="en-GB")
    context.set_default_timeout(pages.PATIENCE)
    yield context.new_page()
    context.close()


def test_in_a_sandbox_the_name_the_dialogs_and_run_work_and_a_download_is_explained(site, tab):
    tab.goto(f"{site}portal.html")
    page = tab.frame_locator("iframe")
    page.locator("#student[placeholder]").fill("Léa")
    tab.keyboard.press("Enter")
    page.locator(".cm-content").press_sequentially("# mine")
    page.locator("#start-again").click()
    page.locator("#replace").click()
    expect(page.locator(".cm-content")).not_to_contain_text("# mine")
    page.locator("#more").click()
    page.locator("#new-name").fill("Léa M")
    page.locator("#take-name").click()
    expect(page.locator("#student")).to_have_value("Léa M")
    page.locator("#download").click()
    expect(page.locator("#framed")).to_contain_text("may block downloads")
    assert page.locator("#framed a").get_attribute("download") == "labyrinthe-Léa-M.zip"
    page.locator("#framed button").click()
    page.locator("#check").click()
    expect(page.locator("#mark")).to_contain_text("/20")


@pytest.mark.parametrize(
    "policy",
    [
        "default-src 'self'",
        "default-src 'self' 'unsafe-inline'",
        "default-src 'self' 'unsafe-inline' blob: data:",
        "default-src 'self' 'unsafe-inline' 'unsafe-eval' blob:",
        "sandbox",
    ],
)
def test_under_a_policy_that_forbids_it_the_page_says_why_and_what_to_do(site, tab, policy):
    tab.goto(f"{site}lesson.html?{quote(policy)}")
    expect(tab.locator("#blocked")).to_be_visible()
    expect(tab.locator("#blocked")).to_contain_text("Download the file")
    assert "Python is starting" not in tab.inner_text("body")
    expect(tab.locator("#too-old")).to_be_hidden()


@pytest.mark.parametrize(
    "lack",
    [
        "delete window.OffscreenCanvas",
        "delete window.DecompressionStream",
        "WebAssembly.compile = async () => { throw new WebAssembly.CompileError('opcode') }",
    ],
)
def test_an_old_browser_is_told_which_ones_will_do(site, tab, lack):
    tab.add_init_script(lack)
    tab.goto(f"{site}lesson.html")
    expect(tab.locator("#too-old")).to_be_visible()
    expect(tab.locator("#too-old")).to_contain_text("Safari 16.4")


def test_a_sketch_cannot_reach_the_sites_storage(shared):
    sketch = "import js\nprint(js.origin)\njs.indexedDB.open('maze_generator')"
    assert "SecurityError" in shared.failure(sketch)
    assert shared.page.text_content("#output") == "null\n"
