"""Build HTML as a tree of elements, so that every string is escaped."""

from collections.abc import Iterable
from importlib.resources import files
from xml.etree.ElementTree import Element, tostring

from maze_generator.course.lesson import Lesson
from maze_generator.course.marking.report import printable
from maze_generator.messages import language, say

Content = str | Element | Iterable["Content"] | None

_POLICY = "default-src 'none'; style-src 'unsafe-inline'"  # no script, and nothing to fetch


def tag(selector: str, /, *contents: Content, **attributes: str) -> Element:
    """``tag("td.number", "6")`` is ``<td class="number">6</td>``."""
    name, *classes = selector.split(".")
    element = Element(name, attributes | ({"class": " ".join(classes)} if classes else {}))
    _append(element, contents)
    return element


def footer(lesson: Lesson) -> Content:
    return tag("footer", say("report-credit")) if lesson.is_shipped else None


def document(title: str, *body: Content) -> str:
    head = tag(
        "head",
        tag("meta", charset="utf-8"),
        tag("meta", name="viewport", content="width=device-width, initial-scale=1"),
        tag("meta", **{"http-equiv": "Content-Security-Policy", "content": _POLICY}),
        tag("title", title),
        tag("style", files(__package__).joinpath("style.css").read_text(encoding="utf-8")),
    )
    page = tag("html", head, tag("body", body), lang=language())
    return f"<!doctype html>\n{tostring(page, encoding='unicode', method='html')}\n"


def _append(parent: Element, content: Content) -> None:
    if isinstance(content, Element):
        parent.append(content)
    elif isinstance(content, str):
        if len(parent):
            parent[-1].tail = (parent[-1].tail or "") + printable(content)
        else:
            parent.text = (parent.text or "") + printable(content)
    elif content is not None:
        for each in content:
            _append(parent, each)
