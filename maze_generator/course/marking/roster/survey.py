"""List the sketches in a folder, a zip or a file, with the clues to who wrote them."""

from collections import defaultdict
from dataclasses import dataclass, field

from maze_generator.course.lesson import Lesson
from maze_generator.course.marking import platforms
from maze_generator.course.marking.contents import Contents, Place, list_contents
from maze_generator.course.marking.entries import Entry, File
from maze_generator.course.marking.hand_ins import HandIn
from maze_generator.course.marking.listings import STUDENT_FILE, read_listings, text_in_json
from maze_generator.course.marking.roster.student_names import name_in

_MAX_NAME = 200  # characters


@dataclass(frozen=True)
class Sketch:
    place: Place
    own_text: str  # empty for the blank lesson, and for our answer
    signature: str  # the name in the student.json beside it
    has_nameless_neighbour: bool  # an edited tab beside it suggests one person's folder


@dataclass(frozen=True)
class Survey:
    sketches: list[Sketch] = field(default_factory=list)
    has_code: bool = False
    has_own_tab: bool = False
    has_export: bool = False  # a whole class, from Moodle or from Teams

    @property
    def signature(self) -> str:
        """The name in its `student.json` files, if all of the work has the same one."""
        found = {each.signature for each in self.sketches if each.signature or each.own_text}
        return found.pop() if len(found) == 1 else ""


def survey(entry: Entry, lesson: Lesson) -> Survey:
    """Inspect `entry`. If it is unreadable the survey is empty, and its check will say why."""
    try:
        contents = list_contents(HandIn([entry]).folder, open_archives=True)
    except OSError:
        return Survey()
    listings = read_listings(contents, lesson)
    own = [each for each in listings if each.is_own_work]
    with_nameless = {each.folder for each in own if not name_in(each.file.name, lesson)}
    top = () if isinstance(entry, File) else (entry.name,)
    sketches = [
        Sketch(
            (*top, *each.place),
            each.text if each.is_own_work else "",
            signature(contents.entries.get((*each.folder, STUDENT_FILE))),
            each.folder in with_nameless,
        )
        for each in listings
        if each.is_sketch and each.is_on_the_subject
    ]
    has_own_tab = any(each.could_be_a_tab_to_write for each in own)
    return Survey(sketches, bool(listings), has_own_tab, _has_export(contents))


def signature(file: Entry | None) -> str:
    """The student's name in a `student.json`. Empty if the file is missing or unreadable."""
    name = text_in_json(file, "student").encode(errors="replace").decode()
    return " ".join(name.split())[:_MAX_NAME]


def _has_export(contents: Contents) -> bool:
    neighbours: defaultdict[Place, list[str]] = defaultdict(list)
    for place in contents.entries:
        neighbours[place[:-1]].append(place[-1])
    return any(
        platforms.are_from_moodle_class(each) or platforms.teams_folders(each)
        for each in neighbours.values()
    )
