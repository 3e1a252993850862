"""Who is who in a class, however it was collected. No sketch is run."""

import json
import re

import pytest
from course_answers import FRESH, LESSON, MAIN, PILE, PLAIN, write
from hand_ins import inside, zipped

from maze_generator.course.marking import roster
from maze_generator.course.marking.finding import find_work

REFUSED = "refused"


def sketch(label):
    return f"{PLAIN[MAIN]}label = {label!r}\n"


def work(label, folder=""):
    return inside(folder, PLAIN | {MAIN: sketch(label)})


def works(*folders):
    """In each of these folders, a piece of work labelled a, b, c..."""
    labelled = (work(label, folder) for label, folder in zip("abcdefgh", folders, strict=False))
    return {name: text for each in labelled for name, text in each.items()}


def from_page(label, student):
    return zipped(work(label) | {"student.json": json.dumps({"version": 1, "student": student})})


def judged(hand_in):
    """The labels of the sketches that the student is marked on, each with a whole Pile."""
    if hand_in.refusal:
        return REFUSED
    if not hand_in.folder.entries() or hand_in.folder.entries()[0].name.endswith(".pdf"):
        return ""
    versions = find_work(hand_in, LESSON).versions
    labels = [re.findall(r"label = '(.)'", each.main.text) for each in versions]
    labels = [each for each, one in zip(labels, versions, strict=True) if PILE in texts(one)]
    return "".join(sorted({label for each in labels for label in each}))


def texts(version):
    return [each.text for each in version.listings.values()]


def rows(path):
    return [(each.student, judged(each)) for each in roster.in_class(path, LESSON)]


MOODLE = "{}_assignsubmission_file".format
SUBMITTED, WORKING = "Student Work/Submitted files", "Student Work/Working files"
ROY = work("z", "Roy")

# A class's files; then each row's student, and the sketches that they are marked on.
CLASSES = {
    "a folder, a zip, files": (
        work("a", "Émile")
        | {"eva.zip": zipped(work("b")), "DUMAS_tp.py": sketch("c"), "dumasPile.py": PILE}
        | {"notes.xlsx": "", "Thumbs.db": "", "fiche.pdf": ""},
        [("DUMAS", "c"), ("Émile", "a"), ("eva", "b")],
    ),
    "numbered students": (
        works("Élève 1", "Élève 2", "poste-1", "poste-2"),
        [("Élève 1", "a"), ("Élève 2", "b"), ("poste-1", "c"), ("poste-2", "d")],
    ),
    "few sketches": (work("a", "Ali") | {"Bob/a.pdf": ""}, [("Ali", "a"), ("Bob", "")]),
    "groups": (
        works("Groupe A/ali", "Groupe A/bob", "gr2/ali") | inside("gr2/cy", FRESH) | ROY,
        [("ali", "a"), ("ali", "c"), ("bob", "b"), ("cy", ""), ("Roy", "z")],
    ),
    "a group of one": (works("groupeA/Ali") | ROY, [("Ali", "a"), ("Roy", "z")]),
    "a group of one, beside a larger": (
        works("A/Ali Ben", "A/Bob Roy", "B/Cy Dumas"),
        [("Ali Ben", "a"), ("Bob Roy", "b"), ("Cy Dumas", "c")],
    ),
    "a pair's work": (works("groupe 1", "groupe 2/tp"), [("groupe 1", "a"), ("groupe 2", "b")]),
    "groups by their shape": (
        works("lundi/ali", "lundi/bob/tp", "mardi/cy", "mardi/dan"),
        [("ali", "a"), ("bob", "b"), ("cy", "c"), ("dan", "d")],
    ),
    "a zipped group, by its full names": (
        {"lundi.zip": zipped(works("Ali Ben", "Léa Dumas"))} | ROY,
        [("Ali Ben", "a"), ("Léa Dumas", "b"), ("Roy", "z")],
    ),
    "a group or versions": (
        works("lundi/ali", "lundi/bob") | ROY,
        [("lundi", REFUSED), ("Roy", "z")],
    ),
    "the same folders for all": (
        works("Ali/mars", "Ali/avril", "Bob/mars", "Bob/avril") | ROY,
        [("Ali", REFUSED), ("Bob", REFUSED), ("Roy", "z")],
    ),
    "versions": (
        works("Ali/v1", "Ali/v2", "Ali/ancien", "Ali/Ali final", "Bob/essai1", "Bob/essai2"),
        [("Ali", "abcd"), ("Bob", "ef")],
    ),
    "two sketches on one Pile": (
        inside("Ali", {"long.py": sketch("a"), "court.py": sketch("b"), "Pile.py": PILE}) | ROY,
        [("Ali", "ab"), ("Roy", "z")],
    ),
    "work beside the blank": (
        works("Ali/moi") | inside("Ali/parcours", FRESH) | ROY,
        [("Ali", "a"), ("Roy", "z")],
    ),
    "a folder of many copies": (
        {f"Drive/maze_generator({n}).py": sketch(n) for n in "1234"} | ROY,
        [("Drive", REFUSED), ("Roy", "z")],
    ),
    "nameless files": (work("a") | ROY, [("(no name)", REFUSED), ("Roy", "z")]),
    "files of one name": (
        {"UN_Élève_maze_generator.py": sketch("a"), "UN_Élève_Pile (1).py": PILE}
        | {"DEUX_Élève_labyrinthe.zip": zipped(FRESH | {MAIN: sketch("b")})}
        | {"deux eleve Pile 2.py": PILE},
        [("DEUX_Élève", "b"), ("UN_Élève", "a")],
    ),
    "part of a name": (
        {"Roy Léa.py": sketch("a"), "Roy_Pile.py": PILE, "Roy Léa rapport.pdf": ""}
        | {"Dumas Ali.py": sketch("b"), "Dumas Eva.py": sketch("c"), "Dumas_Pile.py": PILE},
        [("Dumas", REFUSED), ("Dumas Ali", ""), ("Dumas Eva", ""), ("Roy Léa", "a")],
    ),
    "the lesson's page": (
        {"labyrinthe-Zoe.zip": from_page("a", "Zoé"), "labyrinthe (3).zip": from_page("b", "Ali")}
        | {"labyrinthe-Zoe (1).zip": from_page("c", "Zoé"), "DUMAS.zip": from_page("d", "moi")}
        | {"x.zip": from_page("e", "Bob"), "x (1).zip": from_page("f", "Cy")},
        [("Ali", "b"), ("Bob", "e"), ("Cy", "f"), ("DUMAS", "d"), ("Zoé", "ac")],
    ),
    "the page's zips, in a group and in Moodle": (
        {"lundi/a.zip": from_page("a", "a"), "lundi/tp.zip": from_page("b", "Bob")}
        | {f"{MOODLE('Roy_7')}/labyrinthe-moi.zip": from_page("c", "moi")},
        [("a", "a"), ("Bob", "b"), ("Roy", "c")],
    ),
    "one zip's name, which is not its folder's": (
        {"TP/labyrinthe.zip": from_page("a", "Ali")} | work("b", "TP/Bob") | ROY,
        [("Ali", "a"), ("Bob", "b"), ("Roy", "z")],
    ),
    "zips that name nobody": (
        {"labyrinthe.zip": zipped(work("a")), "labyrinthe (1).zip": zipped(work("b"))}
        | {"labyrinthe (2).zip": from_page("c", ["Ali"]), "tp.zip": zipped(work("d", "Ali"))},
        [("Ali", "d"), ("labyrinthe", "a"), ("labyrinthe (1)", "b"), ("labyrinthe (2)", "c")],
    ),
    "Moodle": (
        {f"{MOODLE('Roy  Léa_7')}_{name}": text for name, text in work("a").items()}
        | work("b", f"{MOODLE('Roy Léa_8')}/ali")
        | work("c", f"{MOODLE('Roy Léa_8')}/bob")
        | {"Roy Léa_8_assignsubmission_onlinetext/onlinetext.html": ""},
        [("Roy Léa", "a"), ("Roy Léa", "bc")],
    ),
    "Moodle's groups": (
        {f"{MOODLE('Groupe par défaut')}_{name}": text for name, text in work("a").items()}
        | {"Groupe par défaut_assignsubmission_onlinetext/onlinetext.html": ""}
        | work("b", MOODLE("Groupe 1_31")),
        [("Groupe 1", "b"), ("Groupe par défaut", "a")],
    ),
    "Moodle's zip, beside a late student": (
        {"NSI-Pile-42.zip": zipped(works(MOODLE("Ali_1"), MOODLE("Bob_2")))} | ROY,
        [("Ali", "a"), ("Bob", "b"), ("Roy", "z")],
    ),
    "Teams": (
        inside(SUBMITTED, works("Ali/TP/Version 9", "Ali/TP/Version 10", "Bob/TP", "Bob/Suite"))
        | inside(WORKING, work("x", "Ali/TP") | work("y", "Cy/TP")),
        [("Ali", "b"), ("Bob", "cd"), ("Cy", REFUSED)],
    ),
    "Teams in French": (
        works("Fichiers envoyés/Ali/TP", "Fichiers de travail/Ali/TP"),
        [("Ali", "a")],
    ),
}


@pytest.mark.parametrize("layout", CLASSES)
@pytest.mark.parametrize("wrapper", ["", "2026/Mme Durand"])
def test_each_student_has_one_row_and_their_own_files(tmp_path, layout, wrapper):
    files, expected = CLASSES[layout]
    write(tmp_path, {"c.zip": zipped(inside(wrapper, files))} if wrapper else inside("c", files))
    assert rows(tmp_path / ("c.zip" if wrapper else "c")) == expected


COPY_MARKS = "{} (1)|{}(2)|{} - Copie|{} - Copy (2)|{} copie 2|Copie de {}|{} (autre copie)|{}_v2"


@pytest.mark.parametrize("copy", COPY_MARKS.split("|"))
def test_a_copy_is_the_same_students(tmp_path, copy):
    files = {"Ali.zip": zipped(work("a")), f"{copy.format('Ali')}.zip": zipped(work("b"))}
    files |= {"Bob_tp.py": sketch("c"), f"{copy.format('Bob_Pile')}.py": PILE}
    assert rows(write(tmp_path, files)) == [("Ali", "ab"), ("Bob", "c")]
    assert "count as one student's work" in roster.in_class(tmp_path, LESSON)[0].remark


def test_teams_submitted_files_may_be_given_alone(tmp_path):
    write(tmp_path, inside(SUBMITTED, works("Ali/TP/Version 1", "Ali/TP/Version 2")))
    assert rows(tmp_path / SUBMITTED) == [("Ali", "b")]


@pytest.mark.parametrize("place", ["roy", "roy/tp"])
def test_the_only_student_of_a_class_is_not_split(tmp_path, place):
    assert rows(write(tmp_path, work("a", place) | {"roy/x/a.txt": ""})) == [("roy", "a")]


@pytest.mark.linux  # Wine makes no symbolic links
def test_a_link_back_to_the_class_is_not_followed(tmp_path):
    write(tmp_path, works("groupe/Ali", "groupe/Bob"))
    (tmp_path / "groupe/lien").symlink_to(tmp_path)
    assert rows(tmp_path) == [("Ali", "a"), ("Bob", "b"), ("lien", REFUSED)]


COPIES = work("a") | {"maze_generator(1).py": sketch("b")}


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({".hidden": ""}, "holds no student's work"),
        (PLAIN | {"fiche.txt": "", "__builtins__.pyi": ""}, "the files of one student"),
        (COPIES, r"These files have no student's name: .*maze_generator\(1\).py"),
        (work("a") | {"maze_generator-1.py": sketch("b")}, "no student's name"),
        (inside("Drive", COPIES), "one student's work or that of several"),
        ({f"s{n}.py": "" for n in range(roster.MAX_STUDENTS + 1)}, "more than 500 hand-ins"),
    ],
)
def test_what_is_not_a_class_is_refused(tmp_path, files, cause):
    with pytest.raises(ValueError, match=cause):
        roster.in_class(write(tmp_path, files), LESSON)
