"""Split a class's folder or zip into one hand-in for each student.

Names given by Moodle and Teams are trusted. For other entries, `student_names` extracts a name,
`bundles` gathers the entries that share it, `survey` lists their sketches, and `groups` decides
whether they belong to one student or to several.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from maze_generator._zips import Allowance
from maze_generator.course.lesson import Lesson
from maze_generator.course.marking import names, platforms
from maze_generator.course.marking.archives import unzip
from maze_generator.course.marking.entries import Entry, Folder, on_disk
from maze_generator.course.marking.hand_ins import HandIn
from maze_generator.course.marking.listings import GIVEN_FILES
from maze_generator.course.marking.outputs import is_output
from maze_generator.course.marking.roster.bundles import Bundle, bundles, is_loose
from maze_generator.course.marking.roster.groups import doubtful_sketches, holds_students
from maze_generator.course.marking.roster.student_names import name_in
from maze_generator.messages import say

MAX_STUDENTS = 500
MAX_FILES, MAX_MEGABYTES = 100_000, 500  # in the zip of a class

_MAX_ENTRIES = 10 * MAX_STUDENTS  # in one folder
_SPREADSHEETS = (".csv", ".ods", ".xls", ".xlsx")


def in_class(path: Path, lesson: Lesson) -> list[HandIn]:
    """The hand-ins, in alphabetical order. Raises ValueError if no student can be identified."""
    path = path.expanduser()
    if not (path.is_dir() or path.is_file()):
        raise ValueError(say("class-not-found", path=path))
    top = on_disk(path)
    entries = _inside(top)
    if not entries:
        raise ValueError(say("class-empty", path=path))
    if _is_one_persons(entries, lesson):
        raise ValueError(say("class-of-one", path=path))
    is_teams = isinstance(top, Folder) and platforms.teams_folders([top.name])
    found = _hand_ins([top] if is_teams else entries, "", lesson, is_whole_class=True)
    hand_ins = _one_for_each_moodle_id(found)
    if len(hand_ins) > MAX_STUDENTS:
        raise ValueError(say("class-too-large", path=path, limit=MAX_STUDENTS))
    if all(each.refusal for each in hand_ins):
        reasons = "\n".join(each.refusal for each in hand_ins)
        raise ValueError(reasons or say("class-empty", path=path))
    return sorted(hand_ins, key=lambda each: names.alphabetical(each.student))


def _hand_ins(
    entries: Sequence[Entry], group: str, lesson: Lesson, *, is_whole_class: bool
) -> Iterator[HandIn]:
    """The hand-ins among the entries of one folder. Folders of several students are opened."""
    teams = platforms.teams_folders([each.name for each in entries if isinstance(each, Folder)])
    if teams:
        yield from _from_teams(entries, *teams, group)
    others = []
    for entry in entries:
        if moodle := platforms.from_moodle(entry.name):
            yield HandIn([entry], moodle.student, moodle_id=moodle.id, group=group)
        elif not (teams and entry.name in teams):
            others.append(entry)
    found = bundles(others, lesson)
    with_work = [each for each in found if each.has_code or not each.is_loose]
    if is_whole_class and len(with_work) == 1 and len(others) == len(entries):
        with_work[0].is_whole_class = True
    for bundle in found:
        if inside := _members(bundle, found):
            inner = group if bundle.is_whole_class else names.stem(bundle.entries[0].name)
            yield from _hand_ins(inside, inner, lesson, is_whole_class=bundle.is_whole_class)
        else:
            yield _as_hand_in(bundle, group)


def _from_teams(
    entries: Sequence[Entry], submitted: str, working: str, group: str
) -> Iterator[HandIn]:
    def by_student(folder: str) -> dict[str, list[Entry]]:
        found = defaultdict(list)
        for entry in entries:
            for own in _inside(entry) if entry.name == folder else []:
                found[own.name].append(own)
        return found

    handed_in = by_student(submitted)
    for student, own in (by_student(working) | handed_in).items():
        refusal = "" if student in handed_in else say("class-not-submitted", folder=working)
        yield HandIn(own, student, group=group, is_from_teams=True, refusal=refusal)


def _members(bundle: Bundle, neighbours: Sequence[Bundle]) -> list[Entry]:
    """The entries inside `bundle` if it is a group. A link is skipped, as it could loop."""
    if not any(isinstance(each, Folder) and each.is_link for each in bundle.entries):
        with suppress(OSError, ValueError):  # a broken zip: its row will say so
            if holds_students(bundle, neighbours) or _wraps_a_class(bundle):
                parts = ([each] if is_loose(each) else _inside(each) for each in bundle.entries)
                return [entry for part in parts for entry in part]
    return []


def _wraps_a_class(bundle: Bundle) -> bool:
    """Whether `bundle` is just a folder around the whole class, as zipping often adds."""
    inside = bundle.entries
    while bundle.is_whole_class and len(inside) == 1 and not is_loose(inside[0]):
        inside = _inside(inside[0])
        if any(platforms.from_moodle(each.name) for each in inside):
            return True
    named = {name_in(each.name, bundle.lesson) for each in inside if not is_loose(each)} - {""}
    return len(named) > 1 and not _nameless_code(inside, bundle.lesson)


def _as_hand_in(bundle: Bundle, group: str) -> HandIn:
    first, files = bundle.entries[0], names.listed([each.name for each in bundle.entries])
    refusal = remark = ""
    if bundle.is_loose and not bundle.name:
        refusal = say("class-nameless-files", files=files)
        return HandIn(bundle.entries, say("class-no-name"), group=group, refusal=refusal)
    if bundle.possible_owners:
        refusal = say(
            "class-several-owners", files=files, students=names.listed(bundle.possible_owners)
        )
    elif doubtful := doubtful_sketches(bundle):
        places = names.listed(["/".join(each.place) for each in doubtful])
        refusal = say("class-one-or-several", files=places)
    elif not bundle.name:
        remark = say("class-nameless", file=first.name)
    elif sum(bool(each.sketches) for each in bundle.surveys) > 1:
        remark = say("class-joined", files=files)
    student = bundle.name or names.stem(first.name) or first.name
    return HandIn(bundle.entries, student, group=group, refusal=refusal, remark=remark)


def _one_for_each_moodle_id(hand_ins: Iterable[HandIn]) -> list[HandIn]:
    """Merge each student's hand-ins: Moodle exports one for each file or kind of submission."""
    found: dict[object, HandIn] = {}
    for number, each in enumerate(hand_ins):
        is_moodles = platforms.from_moodle(each.entries[0].name)
        key = (each.student, each.moodle_id, each.group) if is_moodles else number
        earlier = found[key].entries if key in found else []
        found[key] = replace(each, entries=[*earlier, *each.entries])
    return list(found.values())


def _inside(entry: Entry) -> list[Entry]:
    """The entries of a folder or zip, without the teacher's: worksheet, marks, earlier reports."""
    allowance = Allowance(MAX_FILES, MAX_MEGABYTES)
    entries = (entry if isinstance(entry, Folder) else unzip(entry, allowance)).entries()
    if len(entries) > _MAX_ENTRIES:
        raise ValueError(say("class-too-large", path=entry.path, limit=MAX_STUDENTS))
    return [each for each in entries if platforms.from_moodle(each.name) or not _is_teachers(each)]


def _is_teachers(entry: Entry) -> bool:
    is_marks = entry.name.lower().endswith(_SPREADSHEETS)
    return is_marks or entry.name in GIVEN_FILES or is_output(entry.path)


def _is_one_persons(entries: Sequence[Entry], lesson: Lesson) -> bool:
    """Whether these are the lesson's files, with none of them twice."""
    code = [each for each in entries if _is_code(each)]
    entries = [each for each in entries if not (lesson.data and each.name == "data")]
    is_nameless = all(map(is_loose, entries)) and code == _nameless_code(entries, lesson)
    kinds = {re.sub(r"[\W\d_]", "", names.original(each.name)) for each in code}
    return is_nameless and 0 < len(code) == len(kinds)


def _nameless_code(entries: Sequence[Entry], lesson: Lesson) -> list[Entry]:
    return [each for each in entries if _is_code(each) and not name_in(each.name, lesson)]


def _is_code(entry: Entry) -> bool:
    return is_loose(entry) and ".py" in entry.name.lower()
