"""A page runs the dialects' tables, as the window does."""

from harness import ROOT, run, write


def test_a_page_gives_the_answers_of_p5_js(shared):
    source = (ROOT / "tests/runtime/sketches/p5_answers.py").read_text(encoding="utf-8")
    assert shared.finish(source) == "34 right\n"


def test_a_page_runs_trinkets_sketch_with_a_named_colour(shared):
    source = """from processing import *
def setup(): size(30, 20)
def draw(): background("gold"); print(environment.width, hex(get(1, 1)))
run()
"""
    assert shared.finish(source) == "30 FFFFD700\n"


def test_a_page_is_made_unless_it_needs_what_is_not_served(tmp_path):
    source = "from p5 import *\ndef setup():\n    {}\nrun()"
    write(tmp_path, {"a.py": source.format("clear()"), "b.py": source.format("createSlider()")})
    served, refused = (run("py5", name, "--web", "p.html", cwd=tmp_path) for name in ("a", "b"))
    assert served.returncode == 0, served.stderr
    assert refused.returncode == 1
    assert "b.py, line 3: createSlider is part of p5" in refused.stderr
