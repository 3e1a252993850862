"""`--save` and `--record` replace no file that the sketch reads, and tell of any other."""

import pytest
from harness import write
from PIL import Image


@pytest.fixture
def pictures(tmp_path):
    """Their bytes, by path."""
    (tmp_path / "data").mkdir()
    paths = tmp_path / "a.png", tmp_path / "data/b.gif"
    for path in paths:
        Image.new("RGB", (3, 3), "red").save(path)
    return {path: path.read_bytes() for path in paths}


@pytest.mark.parametrize(
    ("png", "gif"),
    [
        ("loadImage('link' + '.png')", "open('b' + '.gif', 'rb')"),
        ("frameCount > 9 and loadImage('a.png')", "frameCount > 9 and loadImage(later)"),
    ],
    ids=["by Processing and by Python", "in a later frame"],
)
def test_a_file_that_is_read_stays_and_the_picture_goes_beside(py5, tmp_path, pictures, png, gif):
    (tmp_path / "link.png").hardlink_to(tmp_path / "a.png")
    text = f"later = ''\ndef draw():\n    {png}\n    {gif}"
    options = ["--frames=1", "--save=a.png", "--record=data/b.gif"]
    options += ["--set=later=b.gif"] * ("later" in gif)
    done = py5(write(tmp_path, {"s.py": text}), *options)
    assert done.returncode == 2, done.stderr
    for path, before in pictures.items():
        assert path.read_bytes() == before and f"{path} was not replaced" in done.stderr
        with Image.open(path.with_stem(f"{path.stem}-2")) as beside:
            assert beside.size == (100, 100)


def test_the_sketch_and_its_tabs_stay_behind_a_link(py5, tmp_path):
    files = {"s.py": "import Tab\ndef draw(): pass", "Tab.py": "n = 1"}
    write(tmp_path, files)
    (tmp_path / "a.png").symlink_to("s.py")
    (tmp_path / "b.gif").symlink_to("Tab.py")
    assert py5("s.py", "--frames=1", "--save=a.png", "--record=b.gif").returncode == 2
    assert {name: (tmp_path / name).read_text(encoding="utf-8") for name in files} == files


def test_a_file_that_is_only_written_is_replaced_and_the_command_says_so(py5, tmp_path, pictures):
    sketch = write(tmp_path, {"s.py": "def draw(): save('a.png')"})
    done = py5(sketch, "--frames=1", "--save=a.png", "--record=data/b.gif")
    assert done.returncode == 0, done.stderr
    for path, before in pictures.items():
        assert path.read_bytes() != before and f"{path} already existed" in done.stderr
