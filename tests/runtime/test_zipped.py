"""`py5` runs a sketch from its zip. tests/web/test_lesson.py does so in a window."""

import pytest
from hand_ins import old_zip, zipped

from maze_generator.processing import find_sketch
from maze_generator.processing.loading import zipped as unzipping

SKETCH = "\ndef draw(): pass\n"


@pytest.fixture
def find(tmp_path, monkeypatch):
    monkeypatch.setattr(unzipping, "user_cache_path", lambda *_, **__: tmp_path / "cache")

    def find(content):
        (tmp_path / "Mon TP.ZIP").write_bytes(content)
        return find_sketch(str(tmp_path / "Mon TP.ZIP"))

    return find


@pytest.mark.parametrize("folder", ["", "tp/", "rendu/été/", "../../../"])
def test_the_sketch_is_found_at_any_depth_and_stays_in_the_cache(find, tmp_path, folder):
    files = {f"{folder}a.py": SKETCH, f"{folder}Tab.py": "", "__MACOSX/._a.py": ""}
    found = find(zipped(files))
    assert {each.name for each in found.parent.glob("*.py")} == {"a.py", "Tab.py"}
    assert found.name == "a.py"
    assert found.is_relative_to(tmp_path / "cache")


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        ("data/À côté.txt", "cp850"),
        ("data\\À côté.txt", "cp1252"),
        ("data/A\u0300 co\u0302te\u0301.txt", "utf-8"),
    ],
)
def test_a_file_keeps_its_name_whichever_system_zipped_it(find, name, encoding):
    found = find(old_zip({"./": "", "sketch.py": SKETCH, name: "bonjour"}, encoding))
    assert (found.parent / "data" / "À côté.txt").read_text(encoding="utf-8") == "bonjour"


def test_a_newer_zip_of_the_same_name_is_not_taken_for_the_old(find):
    for text in (SKETCH + "x = 1", SKETCH + "x = 2"):
        assert find(zipped({"a.py": text})).read_text(encoding="utf-8") == text


@pytest.mark.parametrize(
    ("cause", "content"),
    {
        "is not a zip": zipped({"a.py": SKETCH})[:-9],
        "just one sketch": zipped({"a.py": SKETCH, "b.py": SKETCH}),
        "more than 10,000 files": zipped(dict.fromkeys(map(str, range(10_001)), "")),
    }.items(),
    ids=["cut", "two", "many"],
)
def test_a_bad_zip_is_refused_each_time(find, cause, content):
    for _ in range(2):
        with pytest.raises(ValueError, match=cause):
            find(content)
