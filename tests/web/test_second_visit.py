"""The snapshot of Python that a browser keeps between visits."""

import lesson
import pages
import pytest
from harness import write
from playwright.sync_api import expect

from maze_generator.processing.hosts.browser.export import runtime

COUNT_BUILDS = """{
  const post = Worker.prototype.postMessage;
  window.builds = 0;
  Worker.prototype.postMessage = function (orders) {
    builds += Boolean(orders.preloaded);
    post.call(this, orders);
  };
  window.inStore = (use) => new Promise((done) => {
    indexedDB.open("maze_generator").onsuccess = ({ target }) => {
      const store = target.result.transaction("snapshots", "readwrite").objectStore("snapshots");
      use(store).onsuccess = ({ target }) => done(target.result);
    };
  });
}"""
SKETCH = "import os, random\nprint(os.urandom(8).hex(), random.random(), os.listdir())"


def kept(page, count):
    while len(keys := page.evaluate("inStore((store) => store.getAllKeys())")) < count:
        page.wait_for_timeout(100)
    return keys


def test_a_snapshot_serves_again_unless_python_has_changed(browser, export, tmp_path, monkeypatch):
    def visit(name, *states):
        assert export(write(tmp_path, {name: SKETCH})).returncode == 0
        page.reload()
        pages.wait_for_state(page, *states or ["ended"])
        return page.evaluate("builds"), page.text_content("#output").split()

    with pages.opened(browser, write(tmp_path, {"page.html": ""}), script=COUNT_BUILDS) as page:
        builds, first = visit("a.py")
        (key,) = kept(page, 1)
        again, second = visit("b.py")
        assert (builds, again) == (1, 0)
        assert set(first).isdisjoint(second) and second[2] == "['b.py']"

        page.evaluate("key => inStore((store) => store.put(new Uint8Array(65536 * 500), key))", key)
        assert visit("b.py", "failed")[0] == 0
        assert visit("b.py")[0] == 1

        kept(page, 1)
        own_files = runtime._own_files
        changed = lambda *names: ((x, text + b"\n") for x, text in own_files(*names))  # noqa: E731
        monkeypatch.setattr(runtime, "_own_files", changed)
        assert visit("b.py")[0] == 1


def test_a_page_runs_where_nothing_can_be_stored(browser, blank_page):
    with pages.opened(browser, blank_page, script="delete window.indexedDB") as page:
        assert pages.wait_for_state(page, "ended") == "ended"


@pytest.fixture
def half_loaded(browser, tmp_path_factory):
    """The lesson's page, of which Python has yet to arrive."""
    text = lesson.built(tmp_path_factory.getbasetemp()).read_text(encoding="utf-8")
    folder, last = tmp_path_factory.mktemp("half"), '<script id="wasm"'
    write(folder, {"a.html": text.replace(last, f'<script src="rest.js"></script>{last}')})
    with pages.served(folder) as site, browser.new_context(locale="en-GB") as context:
        context.route("**/rest.js", lambda route: None)  # never answered
        page = context.new_page()
        page.goto(f"{site}a.html", wait_until="commit")
        yield page


def test_the_worksheet_and_the_editor_answer_before_python_has_arrived(half_loaded):
    lesson.give_name(half_loaded, "Léa")
    half_loaded.locator(".cm-content").press_sequentially("# mine")
    expect(half_loaded.locator(".cm-content")).to_contain_text("# mine")
    expect(half_loaded.locator("#worksheet")).to_contain_text("stack")
    assert half_loaded.locator("#python").count() == 0
