"""Find the work in a hand-in: the sketch that was worked on, with its tabs."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice, product

from maze_generator.course.lesson import Lesson
from maze_generator.course.marking import names, platforms
from maze_generator.course.marking.archives import is_archive
from maze_generator.course.marking.contents import Contents, list_contents, shared_depth
from maze_generator.course.marking.entries import File
from maze_generator.course.marking.explanation import explanation_in
from maze_generator.course.marking.hand_ins import HandIn
from maze_generator.course.marking.listings import (
    GIVEN_FILES,
    Listing,
    blank,
    read_listing,
    read_listings,
)
from maze_generator.course.marking.tabs import find_tabs
from maze_generator.course.marking.work import Work
from maze_generator.messages import say

MAX_VERSIONS = 12
_MAX_SKETCHES = 100
_MAX_NAMED = 5  # causes, in one message


class NoWork(ValueError):
    """There is nothing to judge. The message says why."""


@dataclass(frozen=True)
class Found:
    contents: Contents
    versions: list[Work]  # those that share the highest priority, the likeliest first
    sketches: list[Listing]  # every file that could be taken for the main one
    tabs: list[Listing]  # likewise for the tabs in which the student writes
    handed_in: list[str]  # the files that the student made or changed

    def notes(self, work: Work) -> Iterator[str]:
        """Remarks on which files were checked, where there could be a doubt, and which were not."""
        judged = work.listings.values()
        mentioned = {each.label for each in judged}
        for key, candidates in (
            ("check-two-sketches", self.sketches),
            ("work-two-tabs", self.tabs),
        ):
            chosen = [each.label for each in candidates if each in judged]
            others = [each.label for each in candidates if each not in judged]
            if chosen and others:
                yield say(key, chosen=chosen[0], other=names.listed(others))
                mentioned.update(others)
        if len(self.versions) > 1:
            yield say("work-best-version")
        for name, listing in work.substitutes.items():
            if listing.is_supplied:
                yield say("work-supplied", name=name)
            else:
                yield say("work-renamed", file=listing.label, name=name)
        if untested := [each for each in self.handed_in if each not in mentioned]:
            yield say("work-not-tested", files=names.listed(untested), count=len(untested))
        yield from self.contents.unread[:_MAX_NAMED]


def find_work(hand_in: HandIn, lesson: Lesson) -> Found:
    """Choose the files to check. Raises NoWork, or ValueError or OSError if they are unreadable."""
    if hand_in.refusal:
        raise ValueError(hand_in.refusal)
    contents = list_contents(hand_in.folder, open_archives=not hand_in.chosen)
    listings = read_listings(contents, lesson)
    if hand_in.chosen:
        main = _chosen(hand_in.chosen, lesson)
        return Found(contents, _versions(main, _possible_tabs(main, listings))[:1], [], [], [])
    if platforms.are_from_moodle_class(entry.name for entry in contents.entries.values()):
        raise _whole_class(hand_in)
    handed_in = _handed_in(contents, listings, lesson)
    if hand_in.is_from_teams:
        listings = _without_earlier_versions(listings, contents)
    sketches = _sketches(listings)
    tabs = [each for each in listings if each.could_be_a_tab_to_write and not each.is_sketch]
    mains = sketches or [blank(lesson.main, tab.folder, lesson) for tab in tabs]
    versions = [work for main in mains[:_MAX_SKETCHES] for work in _versions(main, listings)]
    best = max(map(_priority, versions), default=())
    if contents.unread and not any(best) and (hand_in.student or not versions):
        raise ValueError("\n".join(contents.unread[:_MAX_NAMED]))  # the work may be in those files
    if not versions:
        raise NoWork(_nothing_found(hand_in, contents, lesson))
    versions = [work for work in versions if _priority(work) == best]
    if not hand_in.student and _are_of_several_people([work.main for work in versions]):
        raise _whole_class(hand_in)
    return Found(contents, _distinct(versions)[:MAX_VERSIONS], sketches, tabs, handed_in)


def _without_earlier_versions(listings: list[Listing], contents: Contents) -> list[Listing]:
    earlier = platforms.earlier_versions(contents.entries)
    return [
        each
        for each in listings
        if not any(each.place[:depth] in earlier for depth in range(len(each.place)))
    ]


def _handed_in(contents: Contents, listings: list[Listing], lesson: Lesson) -> list[str]:
    """The names of the files that the student made or changed. Archives are left out."""
    untouched = {each.place for each in listings if each.text in lesson.blank_texts}
    given = {*GIVEN_FILES, *(path.name for path in lesson.data.values())}
    return [
        "/".join(place)
        for place, file in contents.files.items()
        if not (is_archive(file) or file.name in given or place in untouched)
    ]


def _chosen(file: File, lesson: Lesson) -> Listing:
    if listing := read_listing((file.name,), file, lesson):
        return listing
    key = "java-sketch" if file.name.endswith(".pde") else "not-a-sketch"
    raise NoWork(say(key, path=file.path))


def _possible_tabs(main: Listing, listings: list[Listing]) -> list[Listing]:
    """The files beside `main`, or in a folder that it names. Others may be another student's."""
    named = f"{names.stem(main.file.name)} {main.text}"
    others = [each for each in listings if each.place != main.place]
    return [each for each in others if not each.folder or each.folder[0] in named]


def _sketches(listings: list[Listing]) -> list[Listing]:
    """The files that could be the main one, best first. This order breaks ties between marks."""
    sketches = [each for each in listings if each.is_sketch]
    return sorted(
        [each for each in sketches if each.is_on_the_subject] or sketches,
        key=lambda each: (
            not explanation_in(each.text, each.lesson),
            len(each.place),
            not each.has_the_lessons_name,
            not each.file.name.endswith(".pyde"),
            -len(each.new_code),
            len(each.file.name),
        ),
    )


def _versions(main: Listing, listings: list[Listing]) -> list[Work]:
    tabs = find_tabs(main, listings)
    picks = islice(product(*tabs.values()), MAX_VERSIONS)
    return [Work(main, dict(zip(tabs, pick, strict=True))) for pick in picks]


def _priority(work: Work) -> tuple[bool, ...]:
    """A student's own sketch ranks first, then their own tab, our answer, the blank lesson."""
    has_own_tab = any(tab.could_be_a_tab_to_write and tab.is_own_work for tab in work.tabs.values())
    return (True,) if work.main.is_own_work else (False, has_own_tab, bool(work.main.new_code))


def _distinct(versions: list[Work]) -> list[Work]:
    by_texts: dict[tuple[str, ...], Work] = {}
    for work in versions:
        by_texts.setdefault(tuple(each.text for each in work.listings.values()), work)
    return list(by_texts.values())


def _are_of_several_people(mains: list[Listing]) -> bool:
    """Whether these sketches are side by side under different names, as in a class's folder."""
    depth = shared_depth([each.folder for each in mains])
    branches = {names.original(each.place[depth]) for each in mains}
    is_on_top = any(each.has_the_lessons_name and len(each.folder) == depth for each in mains)
    return len(branches) > 1 and not is_on_top


def _whole_class(hand_in: HandIn) -> NoWork:
    path = hand_in.folder.path
    return NoWork(say("check-many-sketches", path=path, pattern=f'--class "{path}"'))


def _nothing_found(hand_in: HandIn, contents: Contents, lesson: Lesson) -> str:
    if not hand_in.student:
        return say("check-no-sketch", path=hand_in.folder.path, name=names.stem(lesson.main))
    files = [file.name for file in contents.files.values()]
    wanted = names.listed(lesson.holed)
    return (
        say("work-no-code", wanted=wanted, files=names.listed(files))
        if files
        else say("work-empty")
    )
