"""Which files are judged, however they were handed in. No sketch is run."""

import io
import re
import unicodedata
import zipfile
from pathlib import PureWindowsPath

import pytest
from course_answers import FRESH, LESSON, MAIN, PILE, PLAIN, SHIPPED, change, write
from hand_ins import inside, old_zip, zipped
from hypothesis import example, given
from hypothesis import strategies as st

from maze_generator import _zips
from maze_generator.course.marking import archives, hand_ins, names, roster, work
from maze_generator.course.marking.explanation import explanation_in
from maze_generator.course.marking.finding import find_work

SKETCH, CELL = PLAIN[MAIN], PLAIN["Cell.py"]
BALL = "def setup():\n    size(100, 100)\ndef draw():\n    circle(50, 50, 9)\n"
OLDER_BLANK = change(FRESH, "import py5_run ", 'if __name__ == "__main__":\n    exit() ')

# In each of these, the work is SKETCH and PILE. The value is where the sketch is.
LAYOUTS = {
    "plain": (PLAIN, MAIN),
    "deep": (inside("a/b/c/d/e/f", PLAIN), f"a/b/c/d/e/f/{MAIN}"),
    "zips": ({"a.ZIP": zipped({"b.zip": zipped(inside("tp", PLAIN))})}, f"a.ZIP/b.zip/tp/{MAIN}"),
    "backslashes": (
        {"a.zip": zipped({f".\\tp\\{name}": text for name, text in PLAIN.items()})},
        f"a.zip/tp/{MAIN}",
    ),
    "mac": (PLAIN | {f"__MACOSX/{MAIN}": BALL, f"._{MAIN}": b"\0\5"}, MAIN),
    "no-cell": ({MAIN: SKETCH, "Pile.py": PILE}, MAIN),
    "renamed": ({"ROY_tp.py": SKETCH, "ROY_Pile.py": PILE, "ROY_Cell.py": CELL}, "ROY_tp.py"),
    "renamed-beside-the-blank": (FRESH | {"roy.py": SKETCH, "ma pile.py": PILE}, "roy.py"),
    "downloaded-again": (
        FRESH | {"maze_generator (1).py": SKETCH, "Pile (1).py": PILE},
        "maze_generator (1).py",
    ),
    "older-blank": (OLDER_BLANK | {"z.py": SKETCH, "Pile - Copie.py": PILE}, "z.py"),
    "blank-with-another-w": (
        change(FRESH, "w = 40", "w = 20") | inside("fini", PLAIN),
        f"fini/{MAIN}",
    ),
    "cases": ({"MAZE_GENERATOR.PY": SKETCH, "pile.py": PILE, "cell.py": CELL}, "MAZE_GENERATOR.PY"),
    "notepad": ({f"{name}.txt": text for name, text in PLAIN.items()}, f"{MAIN}.txt"),
    "no-py": ({"code.txt": SKETCH, "Pile": PILE, "notes.txt": "draw() est finie"}, "code.txt"),
    "names-swapped": ({"Pile.py": SKETCH, "b.py": PILE}, "Pile.py"),
    "utf-16": (
        {name: text.replace("\n", "\r\n").encode("utf-16") for name, text in PLAIN.items()},
        MAIN,
    ),
    "beside-the-blank-zip": ({"sujet.zip": zipped(FRESH), MAIN: SKETCH, "Pile.py": PILE}, MAIN),
    "pile-above": (inside("tp", FRESH | {MAIN: SKETCH}) | {"Pile.py": PILE}, f"tp/{MAIN}"),
    "pile-below": (inside("tp", FRESH | {"Pile.py": PILE}) | {MAIN: SKETCH}, MAIN),
    "under-our-answer": (SHIPPED | inside("moi", PLAIN), f"moi/{MAIN}"),
    "other-sketch": (inside("tp", PLAIN) | {"balle.py": BALL}, f"tp/{MAIN}"),
    "beside-a-broken-zip": (PLAIN | {"vieux.zip": b"PK\3\4"}, MAIN),
    "beside-a-venv": (
        inside("a/b", PLAIN) | {"env/pyvenv.cfg": "", f"env/{MAIN}": SKETCH + "x = 1"},
        f"a/b/{MAIN}",
    ),
}


def found_in(folder):
    return find_work(hand_ins.alone(folder), LESSON)


def texts(version):
    return {name: each.text for name, each in version.listings.items()}


def students(path):
    return [each.student for each in roster.in_class(path, LESSON)]


@pytest.mark.parametrize("as_zip", [False, True], ids=["folder", "zip"])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_the_work_is_found(tmp_path, layout, as_zip):
    files, place = LAYOUTS[layout]
    write(tmp_path, {"rendu.zip": zipped(files)} if as_zip else inside("rendu", files))
    (version,) = found_in(tmp_path / ("rendu.zip" if as_zip else "rendu")).versions
    assert version.main.label.removeprefix("rendu.zip/") == place
    assert list(texts(version).values()) == [SKETCH, CELL, PILE]


FOLDERS = st.lists(st.sampled_from(["tp", "é 1", "a.zip"]), max_size=3).map("/".join)
STEMS = st.sampled_from(["{}", "{} (2)", "{} - Copie", "ROY_{}", "{}_v2", "{}.py"])


@given(FOLDERS, FOLDERS, STEMS, STEMS, st.sampled_from([".py", ".py.txt", ".txt"]))
def test_the_blank_is_never_preferred(tmp_path_factory, blank, own, sketch, pile, suffix):
    done = {sketch.format("maze_generator") + suffix: SKETCH, pile.format("Pile") + suffix: PILE}
    files = inside(blank, FRESH) | inside(own, done)
    folder = write(tmp_path_factory.mktemp("x"), {"rendu.zip": zipped(files)})
    (version,) = found_in(folder).versions
    assert list(texts(version).values()) == [SKETCH, CELL, PILE]


NAMES = st.sampled_from([MAIN, "Pile.py", "Cell.py", "pile (1).py", "tp.pyde", "a.txt", "b.zip"])
TEXTS = st.sampled_from([*FRESH.values(), *SHIPPED.values(), SKETCH, PILE, BALL, "", "\0"])


@given(st.dictionaries(st.tuples(FOLDERS, NAMES).map("/".join), TEXTS, max_size=4))
@example({"a/Pile.py": SHIPPED["Pile.py"]})
def test_any_files_give_a_message_or_work_that_is_partly_the_students(tmp_path_factory, files):
    folder = write(tmp_path_factory.mktemp("x"), {"roy.zip": zipped(files), "dumas/a": ""})
    try:
        versions = find_work(roster.in_class(folder, LESSON)[1], LESSON).versions
    except ValueError as error:
        assert re.search("is not a zip|Nothing like|No file|that of several", str(error))
    else:
        for version in versions:
            assert {each.text for each in version.listings.values() if not each.is_supplied}


def test_every_choice_and_stand_in_is_told(tmp_path):
    files = {MAIN: FRESH[MAIN], "Pile.py": FRESH["Pile.py"], "b.py": SKETCH, "p.txt": PILE}
    found = found_in(write(tmp_path, files | {"c.rar": "Rar!"}))
    assert list(found.notes(found.versions[0])) == [
        "b.py was checked, not maze_generator.py. To check that one, give its file.",
        "p.txt was checked, not Pile.py.",
        "Cell.py is missing, so the exercise's own was used.",
        "p.txt was used as Pile.py.",
        f"{tmp_path / 'c.rar'} is not a zip, or is damaged. "
        "Unpack it by hand, or ask for it again.",
    ]


@pytest.mark.parametrize("own", [{"Pile.py": PILE}, {MAIN: SKETCH}], ids=["pile", "sketch"])
def test_our_answer_in_another_folder_does_not_finish_a_students_work(tmp_path, own):
    ours = inside("corrige", change(SHIPPED, "frameRate(30)", "frameRate(99)"))
    (version,) = found_in(write(tmp_path, FRESH | own | ours)).versions
    assert texts(version) == FRESH | own


@pytest.mark.parametrize("own", [{"Pile.py": PILE}, {MAIN: SKETCH}], ids=["pile", "sketch"])
def test_one_file_alone_gets_the_rest_of_the_exercise(tmp_path, own):
    (version,) = found_in(write(tmp_path, own)).versions
    assert texts(version) == FRESH | own


def test_a_pile_that_the_sketch_does_not_use_does_not_replace_its_own(tmp_path):
    queue = change(PLAIN, "pop()", "pop(0)")
    (version,) = found_in(write(tmp_path, queue | {"Pile_du_prof.py": PILE})).versions
    assert texts(version) == queue


def test_a_sketch_given_by_its_file_borrows_nothing_from_a_neighbour(tmp_path):
    write(tmp_path, {"roy.py": SKETCH} | inside("dumas", PLAIN))
    (version,) = found_in(tmp_path / "roy.py").versions
    assert texts(version)["Pile.py"] == FRESH["Pile.py"]


def test_a_link_does_not_lead_to_another_students_work(tmp_path):
    write(tmp_path, inside("roy", FRESH) | inside("dumas", PLAIN))
    (tmp_path / "roy" / "lien").symlink_to(tmp_path / "dumas")
    assert texts(found_in(tmp_path / "roy").versions[0]) == FRESH


@pytest.mark.parametrize("paths", [("a.py", "b.py"), (f"a/{MAIN}", f"b/tp/{MAIN}")])
def test_a_class_is_not_taken_for_one_student(tmp_path, paths):
    with pytest.raises(ValueError, match="maze check --class"):
        found_in(write(tmp_path, dict.fromkeys(paths, SKETCH)))


def test_every_file_that_was_not_tested_is_named(tmp_path):
    extra = {"tests.py": "assert 1", "balle.py": BALL, "doc/rapport.pdf": ""}
    given = {"fiche.pdf": "", "student.json": "{}", "sujet.zip": zipped({"Cell.py": CELL})}
    found = found_in(write(tmp_path, PLAIN | extra | given))
    assert list(found.notes(found.versions[0])) == [
        "these files were handed in, but not tested: balle.py, tests.py, doc/rapport.pdf."
    ]


def test_the_copy_has_the_sketchs_data_but_nothing_large_or_hidden(tmp_path):
    extra = {"data/a.txt": "a", "venv/pyvenv.cfg": "", ".git/HEAD": "", "film.mp4": ""}
    home = write(tmp_path / "home", PLAIN | extra)
    with (home / "film.mp4").open("wb") as film:
        film.truncate(work.MAX_MEGABYTES * 10**6 + 1)
    found = found_in(home)
    copy = work.copy_work(found.versions[0], found.contents, tmp_path / "copy").parent
    files = {path.relative_to(copy).as_posix() for path in copy.rglob("*") if path.is_file()}
    assert files == {*PLAIN, "data/a.txt"}


def test_no_name_in_a_zip_leads_out_of_the_copy(tmp_path):
    outside = ["../a", "../../b", "x/../../c", "..\\d", f"{tmp_path}/e", "C:\\f", "x/.. /g"]
    write(tmp_path, {"rendu.zip": zipped(PLAIN | dict.fromkeys(outside, "x"))})
    found = found_in(tmp_path / "rendu.zip")
    copy = tmp_path / "a" / "b" / "copy"
    work.copy_work(found.versions[0], found.contents, copy)
    files = [path for path in tmp_path.rglob("*") if path.is_file()]
    assert [path.name for path in files if not path.is_relative_to(copy)] == ["rendu.zip"]


@given(st.text(min_size=1) | st.sampled_from(["..", "nul", "COM1.txt", "a ", "C:", "Aux .py"]))
def test_any_name_becomes_one_that_windows_accepts(name):
    path = PureWindowsPath(safe := names.portable(name))
    assert path.parts == (safe,) and not path.drive
    assert safe.split(".")[0].strip().upper() not in ("NUL", "COM1", "AUX")
    assert not safe.endswith((".", " ")) and not set(safe) & set('<>"|?*\0\n')


def nested(depth):
    return zipped(PLAIN) if depth == 1 else zipped({"in.zip": nested(depth - 1)})


def claiming(size):
    """A zip whose table of contents gives its one file this size."""
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr(MAIN, SKETCH)
        archive.filelist[0].file_size = size
    return file.getvalue()


def locked():
    data = bytearray(zipped({MAIN: SKETCH}))
    data[data.index(b"PK\1\2") + 8] |= 1
    return bytes(data)


REFUSED = {
    "more than 200 MB": lambda: claiming(_zips.MAX_MEGABYTES * 10**6 + 1),
    "more than 10,000 files": lambda: zipped({f"{n}": "" for n in range(_zips.MAX_FILES + 1)}),
    "within 4 other zips": lambda: nested(archives.MAX_NESTING + 1),
    "more than 100 deep": lambda: zipped(inside("a/" * archives.MAX_DEPTH, PLAIN)),
    "a password": locked,
    "is damaged": lambda: zipped(PLAIN)[:-30],
    "cannot be read from its zip": lambda: claiming(9),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_zip_that_cannot_be_opened_says_why_and_the_blank_is_not_marked(tmp_path, cause):
    write(tmp_path, inside("roy", FRESH | {"rendu.zip": REFUSED[cause]()}))
    (hand_in,) = roster.in_class(tmp_path, LESSON)
    with pytest.raises(ValueError, match=cause):
        find_work(hand_in, LESSON)


def test_the_limit_holds_for_a_hand_ins_zips_together(tmp_path):
    found = found_in(write(tmp_path, {f"{n}.zip": claiming(150 * 10**6) for n in (1, 2)}))
    assert [message.split(" was not")[0] for message in found.contents.unread] == [
        str(tmp_path / "2.zip")
    ]


@given(st.data())
def test_a_zip_with_any_byte_changed_gives_the_work_or_a_message(tmp_path_factory, data):
    content = bytearray(zipped({MAIN: SKETCH}))
    end = len(content) - 1
    at = data.draw(st.integers(0, 60) | st.integers(end - 90, end))  # where its headers are
    content[at] = data.draw(st.integers(0, 255))
    folder = write(tmp_path_factory.mktemp("x"), {"rendu.zip": bytes(content)})
    try:
        assert found_in(folder).versions[0].main.text in (SKETCH, "")
    except ValueError as error:
        assert str(folder) in str(error)


@pytest.mark.parametrize("encoding", ["utf-8", "cp437", "cp850", "cp1252"])
@pytest.mark.parametrize("name", ["Zoé Lefèvre", "Élise", "Noël", "François", "Anaïs Côté"])
def test_accents_survive_a_zip_that_does_not_state_its_encoding(tmp_path, name, encoding):
    write(tmp_path, {"c.zip": old_zip({f"{name}/a": ""}, encoding)})
    assert students(tmp_path / "c.zip") == [name]


def test_accents_in_either_form_name_the_same_student(tmp_path):
    folder = "Zoé_1_assignsubmission_file_"
    files = {f"{folder}/{MAIN}": SKETCH, unicodedata.normalize("NFD", f"{folder}/Pile.py"): PILE}
    write(tmp_path, {"c.zip": zipped(files)} | inside("c", files))
    for path in ("c.zip", "c"):
        (hand_in,) = roster.in_class(tmp_path / path, LESSON)
        assert hand_in.student == "Zoé"
        assert texts(find_work(hand_in, LESSON).versions[0]) == PLAIN


PROMPT = "À EXPLIQUER ici, avec vos mots (partie 2 de fiche.txt)."


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        (PROMPT, PROMPT, ""),
        (PROMPT, "Un mur,\ndeux côtés # l'un, l'autre", "Un mur,\ndeux côtés # l'un, l'autre"),
        (PROMPT, f"{PROMPT} Voilà.", "Voilà."),
        ("if x == 1:", "if x == 1  # b à gauche", "b à gauche"),  # with a syntax error
        ("    x = a.i", "# au bord\n    '''Autre.'''\n    x = a.i", "au bord\nAutre."),
        ("def removeWalls", "    # d'avant\n# Au-dessus.\ndef remove_walls", "Au-dessus."),
        ("b.walls[0] = False\n", "b.walls[0] = False\n# Après.\ndef f():\n    # non", "Après."),
        ("def removeWalls", "def autre", ""),
    ],
)
def test_the_explanation_is_the_students_words_alone(old, new, expected):
    assert explanation_in(change({MAIN: SKETCH}, old, new)[MAIN], LESSON) == expected
