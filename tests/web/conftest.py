import json

import pages
import pytest
from harness import run, run_py5_here, write

# Python takes seconds to start in a page. So one page runs many sketches: this puts another's files
# into the task that the page gives to its next worker.
SWAP = """
const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (task) {
  if (task.module && window.swapped) {
    const { files, sketch, options } = window.swapped;
    const settings = { ...task.settings, sketch, options };
    const entries = files.map(([name, bytes]) => [name, Uint8Array.from(bytes)]);
    task = { ...task, files: Object.fromEntries(entries), settings };
  }
  post.call(this, task);
};
"""


class Shared:
    def __init__(self, page):
        self.page = page

    def start(self, files, **options):
        """Press Run. The first file is the sketch, and a text alone is a sketch."""
        files = {"sketch.py": files} if isinstance(files, str) else files
        contents = [(k, list(v.encode() if isinstance(v, str) else v)) for k, v in files.items()]
        options = {"save": None, "record": None, "place": None, "seed": 1} | options
        task = {"files": contents, "sketch": next(iter(files)), "options": options}
        self.page.evaluate("task => { window.swapped = JSON.parse(task) }", json.dumps(task))
        self.page.click("#run")
        return self.page

    def finish(self, files, frames=1, **options):
        """What the sketch has printed, once it has ended."""
        pages.wait_for_state(self.start(files, frames=frames, **options), "ended")
        return self.page.text_content("#output")

    def failure(self, files, **options):
        pages.wait_for_state(self.start(files, **options), "failed")
        return self.page.text_content("#failure")


@pytest.fixture
def export(tmp_path):
    """Run `py5 ... --web page.html` in this process, in the test's folder."""
    return lambda *arguments: run_py5_here(*arguments, "--web", "page.html", cwd=tmp_path)


@pytest.fixture(scope="session")
def blank_page(tmp_path_factory):
    folder = tmp_path_factory.mktemp("page")
    done = run("py5", write(folder, {"blank.pyde": "size(9, 9)"}), "--web", folder / "blank.html")
    assert done.returncode == 0, done.stderr
    return folder / "blank.html"


@pytest.fixture(scope="module")
def shared(browser, blank_page):
    device = pages.CHROMEBOOK | {"has_touch": True}
    with pages.opened(browser, blank_page, device, script=SWAP) as page:
        yield Shared(page)
