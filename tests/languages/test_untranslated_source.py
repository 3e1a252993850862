"""Text for people comes from the catalogue or, in a sketch, from tr()."""

import pytest
from english import untranslated
from harness import ROOT, SKETCHES

FILES = sorted([*(ROOT / "maze_generator").rglob("*.py"), *SKETCHES.rglob("*.py")])
FILES = [path for path in FILES if path.parent.name not in ("fr", "en")]  # a lesson has both

# How the texts begin that stay as they are.
KEPT = (
    "maze[_",  # words of both languages that are not a student's name
    # Python's own wording, which the diagnostics recognise and explain in the user's language.
    "module {} has no attribute",
    "module 'py5' has no attribute",
    "'{}' object has no attribute",
    "list index out of range",
    "pixels indices must be integers or slices",
    # NumPy's wording, which a page repeats so that a sketch fails there as in the window.
    "low > high",
    "Cannot take a larger sample",
    # In both languages at once, since the tab Pile.py must also work under plain Python.
    "la pile est vide (the stack is empty)",
    # Code, and names that only the code reads.
    "<with a loop>",
    "choose {}",
    "class {}(Any)",
    "@_untyped",
    "none exists",
    "from {} import {}",
    "# {note}\n",
)


def test_no_text_is_left_in_one_language():
    found = [
        f"{path.relative_to(ROOT)}:{line}: {text}"
        for path in FILES
        for line, text in untranslated(path.read_bytes())
        if not text.startswith(KEPT)
    ]
    assert FILES
    assert found == []


@pytest.mark.parametrize(
    "source",
    [
        'raise ValueError("Unreadable")',
        'raise TypeError(f"{name}: unreadable")',
        'raise line.error("the top wall stops")',
        'print("Done")',
        'print(f"{count} mazes")',
        'print("{} mazes".format(count))',
        'console.tell(say("saved") + " Goodbye")',
        'console.fail(reason or "Impossible")',
        'sys.stdout.write("Done")',
        'add("--seed", help="Randomness")',
        'canvas.drawString(0, 0, "Solution")',
        'text("Paused" if paused else "", 0, 0)',
        'text(tr("Time", "Temps") + " left", 0, 0)',
        'HELP = "Press a key"',
        'def why(): return f"{board} has no tour"',
        'say("no-tour", reason="it is too small")',
    ],
)
def test_the_scan_finds(source):
    assert len(untranslated(source)) == 1


@pytest.mark.parametrize(
    "source",
    [
        '"""This is a docstring."""',
        'raise ValueError(say("text-empty"))',
        'raise UsageError("recursion")',
        "text(f\"{tr('Time', 'Temps')} {seconds} s\", 0, 0)",
        'print(", ".join(row["name"] for row in rows))',
        'if "is not callable" in message: pass',
    ],
)
def test_the_scan_lets_pass(source):
    assert untranslated(source) == []
