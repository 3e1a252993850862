"""The sheet that a student gets back. It names no other student."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from maze_generator.course.handout.worksheet import title_of
from maze_generator.course.marking.pages.code_view import code_view
from maze_generator.course.marking.pages.markup import Content, footer, tag
from maze_generator.course.marking.report import fraction, judged_files, praise, step_title
from maze_generator.course.marking.result import Code, Result
from maze_generator.course.verdict import Failure, Figure, Scale
from maze_generator.messages import say


def student_page(result: Result) -> Element:
    lesson, scale = result.lesson, result.scale
    title = tag("div", tag("p.quiet", title_of(lesson)), tag("h1", result.name))
    faults = [_fault(scale, each) for each in result.failures]
    if result.status == "error":
        return tag("article", tag("header", title), faults, footer(lesson))
    mark = tag("span.quiet", say("report-mark")), fraction(result.mark, scale.full_mark)
    explanation = (
        tag("h2", say("column-explanation", name=lesson.explain)),
        tag("p.explanation", result.explanation or tag("span.quiet", say("report-no-explanation"))),
    )
    figure = _figure(result.found.figure) if result.found.figure else None
    return tag(
        "article",
        tag("header", title, tag("p.mark", mark)),
        tag("div.overview", tag("div", _parts(result), _notes(result)), figure),
        faults,
        explanation if lesson.explain else None,
        _listings(result),
        footer(lesson),
    )


def _parts(result: Result) -> Element:
    rows = (
        tag(
            "tr",
            tag("td.passed", "✓") if name in result.found.earned else tag("td.failed", "✗"),
            tag("td", part.title),
            tag("td.number", fraction(result.points[name], part.points)),
        )
        for name, part in result.scale.parts.items()
    )
    return tag("table.parts", rows)


def _notes(result: Result) -> Iterator[Element]:
    yield tag("p.quiet", say("report-judged", files=judged_files(result)))
    if result.failure is None:
        yield tag("p.passed", praise(result))
    for sentence in result.found.stand_ins:
        yield tag("p", sentence)
    for remark in result.remarks:
        yield tag("p.quiet", say("check-remark", text=remark))


def _fault(scale: Scale, failure: Failure) -> Element:
    title = step_title(scale, failure.step)
    words = tag(
        "div",
        tag("h2", say("report-to-mend", step=title) if failure.step else title.capitalize()),
        tag("pre", failure.message),
        tag("p", say("check-hint", text=failure.hint)) if failure.hint else None,
        tag("p.quiet", failure.about_case) if failure.about_case else None,
    )
    return tag(
        "section.fault.beside",
        words,
        tag("pre.picture", failure.picture) if failure.picture else None,
    )


def _figure(figure: Figure) -> Content:
    picture = tag(
        "svg",
        tag("title", figure.caption),
        tag("path.visited", d=figure.floor),
        tag("path.walls", d=figure.walls),
        viewBox=f"-0.1 -0.1 {figure.cols + 0.2} {figure.rows + 0.2}",
        role="img",
    )
    return tag("figure", picture, tag("figcaption.quiet", figure.caption))


def _listings(result: Result) -> Element:
    """The student's files. In print, the tabs are placed beside the first file."""

    def listing(code: Code) -> Element:
        at_fault = {each.line for each in result.failures if each.file == code.name and each.line}
        return tag("section", tag("h2", code.label), code_view(code.text, at_fault, result.lesson))

    listings = list(map(listing, result.code))
    return tag("div.listings", listings[:1], tag("div", listings[1:]))
