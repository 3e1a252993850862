import json

import pages
import pytest
from harness import run, run_py5_here, write

# Python takes seconds to start in a page. So one page runs many sketches: this puts another's files
# into the task that the page gives to its next worker.
SWAP = """
const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (orders) {
  if (orders.task && window.swapped) {
    const { sketch, options } = window.swapped;
    const entries = window.swapped.files.map(([name, bytes]) => [name, Uint8Array.from(bytes)]);
    const [files, pictures] = [Object.fromEntries(entries), window.swappedPictures];
    const { knobs, turned } = swapped.keepsKnobs ? orders.task.settings.options : {};
    const settings = { ...orders.task.settings, sketch, options: { knobs, turned, ...options } };
    orders = { ...orders, task: { ...orders.task, files, pictures, settings, mayAsk: true } };
  }
  post.call(this, orders);
};
window.swap = async (task) => {
  window.swapped = JSON.parse(task);
  window.swappedPictures = {};
  for (const [name, bytes] of swapped.files.filter(([name]) => /[.](png|jpg|gif)$/.test(name))) {
    const file = new Blob([Uint8Array.from(bytes)]);
    const how = { colorSpaceConversion: "none", premultiplyAlpha: "none" };
    swappedPictures[name] = await createImageBitmap(file, how).catch(() => undefined);
  }
};
"""


class Shared:
    def __init__(self, page):
        self.page = page

    def start(self, files, keeps_knobs=False, **options):
        """Press Run. The first file is the sketch, and a text alone is a sketch."""
        files = {"sketch.py": files} if isinstance(files, str) else files
        contents = [(k, list(v.encode() if isinstance(v, str) else v)) for k, v in files.items()]
        options = {"save": None, "record": None, "place": None, "seed": 1} | options
        task = {"files": contents, "sketch": next(iter(files)), "options": options}
        task["keepsKnobs"] = keeps_knobs
        self.page.evaluate("task => swap(task)", json.dumps(task))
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
def phone(browser, blank_page):
    with pages.opened(browser, blank_page, pages.PHONE, script=SWAP) as page:
        yield Shared(page)


@pytest.fixture(scope="module")
def shared(browser, blank_page):
    with pages.opened(browser, blank_page, pages.LAPTOP, script=SWAP) as page:
        yield Shared(page)
