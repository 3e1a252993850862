"""The teacher's page: who is stuck where, every fault, and every mark."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from statistics import median
from urllib.parse import quote
from xml.etree.ElementTree import Element

from maze_generator.course.handout.worksheet import title_of
from maze_generator.course.marking.pages.markup import Content, footer, tag
from maze_generator.course.marking.report import headings, legend, main_file, marks, step_title
from maze_generator.course.marking.result import Result
from maze_generator.course.verdict import Failure, Scale, total
from maze_generator.messages import say

_Class = Mapping[str, Result]  # by the file name of each student's page


def class_page(results: _Class, all_students: str) -> Element:
    first = next(iter(results.values()))
    lesson, scale = first.lesson, first.scale
    return tag(
        "article",
        tag(
            "header",
            tag("div", tag("p.quiet", title_of(lesson)), tag("h1", say("report-class"))),
            tag("a.screen", say("report-print-all"), href=all_students),
        ),
        tag("p", " ".join(_summary(results, scale))),
        _section(say("report-stuck"), "table", _stuck(results, scale)),
        _section(say("report-faults"), "div", _faults(results, scale)),
        _section(say("report-marks"), "table.marks", _marks(results, scale)),
        tag("p.quiet", " · ".join(legend(scale))) if legend(scale) else None,
        _section(say("column-remarks"), "table", _remarks(results)),
        footer(lesson),
    )


def _section(title: str, container: str, items: Iterable[Element]) -> Content:
    """A titled section, or None if there is no item."""
    body = tag(container, items)
    return [tag("h2", title), tag("div.wide", body)] if len(body) else None


def _summary(results: _Class, scale: Scale) -> Iterator[str]:
    passed = sum(each.status == "passed" for each in results.values())
    yield say("check-count", passed=passed, total=len(results))
    if given := [each.mark for each in results.values() if each.status != "error"]:
        yield say("report-median", mark=total([median(given)]), full=scale.full_mark)


def _stuck(results: _Class, scale: Scale) -> Iterator[Element]:
    """A row for each step, with the students whose first failure is at that step."""
    for step in (None, *scale.steps):
        pages = [
            page for page, each in results.items() if each.failure and each.failure.step == step
        ]
        if pages:
            count = tag("td.quiet.count", say("report-students", count=len(pages)))
            title = tag("th.step", step_title(scale, step))
            yield tag("tr", title, count, tag("td.text", _links(results, pages)))


def _faults(results: _Class, scale: Scale) -> Iterator[Element]:
    """Every fault, by kind, the commonest kind first."""
    by_kind: defaultdict[tuple[str, ...], dict[str, Failure]] = defaultdict(dict)
    for page, result in results.items():
        for failure in result.failures:
            if failure.step:
                by_kind[failure.step, failure.code, _cause(failure)][page] = failure
    for (step, *_), failures in sorted(by_kind.items(), key=lambda each: -len(each[1])):
        count = say("report-students", count=len(failures))
        title = tag("h3", f"{step_title(scale, step)} · {count}")
        yield tag("section.fault.shared", title, _messages(results, failures))


def _messages(results: _Class, failures: Mapping[str, Failure]) -> Iterator[Content]:
    """For each hint: the students' names and their message, then the hint once."""
    by_hint: dict[str, dict[str, list[str]]] = {}
    for page, failure in failures.items():
        by_hint.setdefault(failure.hint, {}).setdefault(failure.message, []).append(page)
    for hint, by_message in by_hint.items():
        for message, pages in by_message.items():
            yield tag("div.message", tag("p", _links(results, pages)), tag("pre", message))
        yield tag("p.quiet", say("check-hint", text=hint)) if hint else None


def _cause(failure: Failure) -> str:
    """The text that separates faults of one code into groups: the exception, or else the hint."""
    cause = failure.message.split("\n")[:3][-1]  # the third line, after the place and the source
    text = cause if failure.code == "crash" else failure.hint
    return re.sub(r"\d+", "", text)  # line numbers differ between students


def _marks(results: _Class, scale: Scale) -> Iterator[Element]:
    numbers = (tag("th.number", each) for each in headings(scale))
    first, last = tag("th", say("column-student")), tag("th", say("column-file"))
    yield tag("thead", tag("tr", first, numbers, last))
    for page, result in results.items():
        mark, *points = marks(result)
        yield tag(
            "tr",
            tag("th.name", _links(results, [page])),
            tag("td.number", tag("b", mark)),
            (tag("td.number.failed" if each == "0" else "td.number", each) for each in points),
            tag("td.quiet.text", main_file(result)),
        )


def _remarks(results: _Class) -> Iterator[Element]:
    for page, result in results.items():
        why = [each.message for each in result.failures if not each.step]
        if remarks := why + result.all_remarks:
            lines = (tag("p", remark) for remark in remarks)
            yield tag("tr", tag("th.name", _links(results, [page])), tag("td.text", lines))


def _links(results: _Class, pages: Iterable[str]) -> Iterator[Content]:
    for number, page in enumerate(pages):
        yield ", " if number else None
        yield tag("a", results[page].name, href=quote(page))
