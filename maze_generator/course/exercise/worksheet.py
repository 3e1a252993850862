"""Parse a worksheet's plain text into blocks, which the PDF and the web page then lay out.

A title is underlined with `=`, and a heading with `-`. A question starts with `a)`, and a bullet
with `-`; their other lines are indented. Any other line that is indented by four spaces is
preformatted. A blank line ends a block.
"""

import re
import textwrap
from typing import Literal, NamedTuple

Kind = Literal["title", "heading", "paragraph", "question", "bullet", "preformatted"]

# The first form that fits is taken. The last one fits any line.
_FORMS: dict[Kind, re.Pattern[str]] = {
    "title": re.compile(r"(?P<text>\S.*)\n={3,}\n"),
    "heading": re.compile(r"(?P<text>\S.*)\n-{3,}\n"),
    "question": re.compile(r"(?P<label>[a-z]\)) (?P<text>.*\n(?: +(?!- )\S.*\n)*)"),
    "bullet": re.compile(r" {0,3}- (?P<text>.*\n(?: +(?!- )\S.*\n)*)"),
    "preformatted": re.compile(r"(?P<text>(?: {4}.*\n)+)"),
    "paragraph": re.compile(r"(?P<text>.+\n(?:(?![a-z]\) | {0,3}- | {4}).+\n)*)"),
}
# French puts a space inside its quotation marks and before : ; ? and !. Nor
# should a line end within a call, such as Cell(j, i, w).
_UNBREAKABLE_SPACE = re.compile(r"(?<=«) | (?=[»:;?!])|(?<=,) (?=(?:\w+, )*\w+\))")


class Block(NamedTuple):
    """A title, a paragraph, etc. `text` has no markup, and is one line unless preformatted."""

    kind: Kind
    text: str
    label: str = ""  # of a question: "a)"


def parse(text: str) -> list[Block]:
    """The blocks of `text`, in order. No text is refused, and no word is lost."""
    rest = "".join(f"{line.rstrip()}\n" for line in text.expandtabs(4).splitlines())
    blocks = []
    while rest := rest.lstrip("\n"):
        kind, match = next((kind, m) for kind, form in _FORMS.items() if (m := form.match(rest)))
        blocks.append(Block(kind, _tidied(kind, match["text"]), match.groupdict().get("label", "")))
        rest = rest[match.end() :]
    return blocks


def _tidied(kind: Kind, text: str) -> str:
    if kind == "preformatted":
        return textwrap.dedent(text).rstrip()
    return _UNBREAKABLE_SPACE.sub("\N{NO-BREAK SPACE}", " ".join(text.split()))
