"""The sheet that a student gets back. It names no other student."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from maze_generator.course.marking.pages.code_view import code_view
from maze_generator.course.marking.pages.markup import Content, tag
from maze_generator.course.marking.report import about_case, judged_files, points, step_title
from maze_generator.course.marking.result import Code, Result
from maze_generator.course.verdict import FULL_MARK, POINTS, Failure
from maze_generator.messages import say

# For each wall of a cell: where it starts, from the top left corner, and its stroke in an SVG path.
_WALLS = ((0, 0, "h1"), (1, 0, "v1"), (0, 1, "h1"), (0, 0, "v1"))


def student_page(result: Result) -> Element:
    title = tag("div", tag("p.quiet", say("report-exercise")), tag("h1", result.name))
    footer = tag("footer", say("report-credit"))
    if result.status == "error":
        return tag("article", tag("header", title), map(_fault, result.failures), footer)
    mark = tag("p.mark", tag("span.quiet", say("report-mark")), f"{result.mark}/{FULL_MARK}")
    explanation = result.explanation or tag("span.quiet", say("report-no-explanation"))
    return tag(
        "article",
        tag("header", title, mark),
        tag("div.overview", tag("div", _parts(result), _notes(result)), _maze(result)),
        map(_fault, result.failures),
        tag("h2", say("column-explanation")),
        tag("p.explanation", explanation),
        _listings(result),
        footer,
    )


def _parts(result: Result) -> Element:
    rows = (
        tag(
            "tr",
            tag("td.passed", "✓") if earned else tag("td.failed", "✗"),
            tag("td", say(f"part-{part}")),
            tag("td.number", f"{earned}/{POINTS[part]}"),
        )
        for part, earned in points(result).items()
    )
    return tag("table.parts", rows)


def _notes(result: Result) -> Iterator[Element]:
    yield tag("p.quiet", say("report-judged", files=judged_files(result)))
    if result.failure is None:
        yield tag("p.passed", say("check-all-passed"))
    if result.used_our_pile:
        yield tag("p", say("judged-with-our-pile"))
    for remark in result.remarks:
        yield tag("p.quiet", say("check-remark", text=remark))


def _fault(failure: Failure) -> Element:
    title = (
        say("report-to-mend", step=step_title(failure.step))
        if failure.step
        else say("not-checked").capitalize()
    )
    words = tag(
        "div",
        tag("h2", title),
        tag("pre", failure.message),
        tag("p", say("check-hint", text=failure.hint)) if failure.hint else None,
        tag("p.quiet", about_case(failure.case)) if failure.case else None,
    )
    return tag(
        "section.fault.beside",
        words,
        tag("pre.picture", failure.picture) if failure.picture else None,
    )


def _maze(result: Result) -> Content:
    """The student's maze in SVG. Each cell draws its own side of a wall, as in the sketch."""
    if (carving := result.carving) is None:
        return None
    floor: list[str] = []
    walls: list[str] = []
    for number, (sides, is_visited) in enumerate(zip(carving.walls, carving.visited, strict=True)):
        j, i = divmod(number, carving.cols)
        floor += [f"M{i} {j}h1v1h-1z"] * is_visited
        standing = (wall for wall, stands in zip(_WALLS, sides, strict=True) if stands)
        walls += (f"M{i + x} {j + y}{stroke}" for x, y, stroke in standing)
    key = "report-maze-with-our-pile" if result.used_our_pile else "report-maze"
    caption = say(key, visited=sum(carving.visited), cells=len(carving.visited))
    picture = tag(
        "svg",
        tag("title", caption),
        tag("path.visited", d="".join(floor)),
        tag("path.walls", d="".join(dict.fromkeys(walls))),
        viewBox=f"-0.1 -0.1 {carving.cols + 0.2} {carving.rows + 0.2}",
        role="img",
    )
    return tag("figure", picture, tag("figcaption.quiet", caption))


def _listings(result: Result) -> Element:
    """The student's files. In print, the tabs are placed beside the first file."""

    def listing(code: Code) -> Element:
        at_fault = {each.line for each in result.failures if each.file == code.name and each.line}
        return tag("section", tag("h2", code.label), code_view(code.text, at_fault))

    listings = list(map(listing, result.code))
    return tag("div.listings", listings[:1], tag("div", listings[1:]))
