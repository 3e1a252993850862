"""A student's file, with the lesson's own lines folded away so that it fits on the page."""

from collections.abc import Iterator, Set
from difflib import SequenceMatcher
from itertools import groupby
from xml.etree.ElementTree import Element

from maze_generator.course.lesson import Lesson
from maze_generator.course.marking.pages.markup import tag
from maze_generator.messages import say

MAX_LINES = 1_000
_CONTEXT = 2  # given lines that stay in view around the student's
_MIN_FOLD = 4


def code_view(text: str, at_fault: Set[int], lesson: Lesson) -> Element:
    """The listing of `text`. The lines of `at_fault`, numbered from 1, are highlighted."""
    lines = text.rstrip().split("\n")
    view = tag("div.code", _rows(lines[:MAX_LINES], at_fault, lesson))
    if len(lines) > MAX_LINES:
        view.append(tag("p.quiet", say("report-more-lines", count=len(lines) - MAX_LINES)))
    return view


def _rows(lines: list[str], at_fault: Set[int], lesson: Lesson) -> Iterator[Element]:
    own = _own_lines(lines, lesson)
    in_view = {n + step for n in own | at_fault for step in range(-_CONTEXT, _CONTEXT + 1)}

    def row(number: int) -> Element:
        kind = "faulty" if number in at_fault else "own" if number in own else "given"
        return tag(f"div.{kind}", tag("span", str(number)), tag("code", lines[number - 1]))

    for is_in_view, numbers in groupby(range(1, len(lines) + 1), in_view.__contains__):
        rows = list(map(row, numbers))
        if is_in_view or len(rows) < _MIN_FOLD:
            yield from rows
        else:
            yield tag("details", tag("summary", say("report-given-lines", count=len(rows))), rows)


def _own_lines(lines: list[str], lesson: Lesson) -> set[int]:
    """The numbers of the lines that differ from the closest file of the lesson."""

    def differing(given: str) -> set[int]:
        changes = SequenceMatcher(None, given.split("\n"), lines, autojunk=False).get_opcodes()
        spans = (range(start, end) for kind, _, _, start, end in changes if kind != "equal")
        return {index + 1 for span in spans for index in span if lines[index].strip()}

    return min(map(differing, lesson.blank_texts), key=len)
