"""Gather a folder's entries by student name: `DUPONT_tp.zip` goes with `Dupont_Pile (1).py`."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import PurePath

from maze_generator.course.lesson import Lesson
from maze_generator.course.marking.archives import is_archive
from maze_generator.course.marking.entries import Entry, File
from maze_generator.course.marking.roster.student_names import name_in, words
from maze_generator.course.marking.roster.survey import Sketch, Survey, survey


@dataclass(eq=False)
class Bundle:
    """Entries that share a name. `groups` decides whether that is a student's or a group's."""

    name: str  # empty if nothing names them
    entries: list[Entry]
    surveys: list[Survey]
    lesson: Lesson
    possible_owners: list[str] = field(default_factory=list)  # if the name fits several students
    is_whole_class: bool = False  # the class has no other work

    @property
    def has_code(self) -> bool:
        return any(each.has_code for each in self.surveys)

    @property
    def sketches(self) -> list[Sketch]:
        return [sketch for each in self.surveys for sketch in each.sketches]

    @property
    def is_loose(self) -> bool:
        return all(map(is_loose, self.entries))

    def take(self, other: "Bundle") -> None:
        self.entries += other.entries
        self.surveys += other.surveys


def is_loose(entry: Entry) -> bool:
    """Whether it is a plain file, and neither a folder nor an archive."""
    return isinstance(entry, File) and not is_archive(entry)


def bundles(entries: Sequence[Entry], lesson: Lesson) -> list[Bundle]:
    singles = [Bundle(_name(x, lesson), [x], [survey(x, lesson)], lesson) for x in entries]
    _name_by_signature(singles)
    by_name: dict[object, Bundle] = {}
    for each in singles:
        # Nameless files form one bundle. Each nameless zip or folder is a bundle of its own.
        key = words(each.name) or each.is_loose or each
        if by_name.setdefault(key, each) is not each:
            by_name[key].take(each)
    return _with_strays_joined(list(by_name.values()))


def _name(entry: Entry, lesson: Lesson) -> str:
    is_code = ".py" in entry.name.lower()
    name = name_in(
        PurePath(entry.name).stem if is_loose(entry) and not is_code else entry.name, lesson
    )
    return name if words(name) else ""


def _name_by_signature(singles: list[Bundle]) -> None:
    """Rename bundles after the name that the student typed in the lesson's page.

    A file keeps its own name only if that is a different one, and no other student's file shares
    it.
    """
    signatures = defaultdict(set)
    for each in singles:
        if signature := each.surveys[0].signature:
            signatures[words(each.name)].add(words(signature))
    for each in singles:
        name, signature = words(each.name), each.surveys[0].signature
        is_plain = not name or name == words(name_in(signature, each.lesson))
        if signature and (is_plain or len(signatures[name]) > 1):
            each.name = signature


def _with_strays_joined(found: list[Bundle]) -> list[Bundle]:
    """Join files that have no sketch to the bundle of a similar name.

    For example, `Roy_Pile.py` and `Roy_Léa_rapport.pdf` go with `Roy_Léa.py`.
    """
    kept = list(found)
    named = [(each, set(words(each.name))) for each in found if each.name]
    for stray, name in sorted(named, key=lambda each: not each[0].has_code):
        if stray.is_loose and not stray.sketches:
            alike = [each for each, other in named if name < other or other < name]
            owners = [each for each in alike if each in kept and _completes(stray, each)]
            if len(owners) == 1:
                owners[0].take(stray)
                kept.remove(stray)
            elif stray.has_code:
                stray.possible_owners = [each.name for each in owners]
    return kept


def _completes(stray: Bundle, owner: Bundle) -> bool:
    if not stray.has_code:
        return owner.has_code
    both_have_tabs = all(any(each.has_own_tab for each in one.surveys) for one in (stray, owner))
    return bool(owner.sketches) and not both_have_tabs
