"""Lay a worksheet out on A4 pages."""

import io
import re
import unicodedata
from collections.abc import Iterator
from html import escape
from typing import Any

from markdown_it.tree import SyntaxTreeNode as Node
from reportlab import platypus
from reportlab.lib.colors import HexColor
from reportlab.lib.pagesizes import A4
from reportlab.lib.styles import ParagraphStyle
from reportlab.lib.units import mm
from reportlab.pdfbase.pdfmetrics import getFont, stringWidth, unicode2T1
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Flowable, KeepTogether, Paragraph

from maze_generator.course.handout.worksheet import Worksheet
from maze_generator.course.holes import LessonError

_MARGIN = 15 * mm
_WIDTH = A4[0] - 2 * _MARGIN - 12  # reportlab's frame has a padding of its own
_POINTS_A_PIXEL, _TALLEST_PICTURE = 0.5, 110 * mm
_GREY, _RULE = HexColor("#f0f0f0"), HexColor("#999999")

_TEXT = ParagraphStyle("text", fontName="Helvetica", fontSize=10.5, leading=14.5, spaceAfter=6)
_QUESTION = ParagraphStyle(
    "question", _TEXT, leftIndent=18, bulletFontName="Helvetica-Bold", bulletFontSize=10.5
)
_CELL = ParagraphStyle("cell", _TEXT, fontSize=10, leading=13, spaceAfter=0)
_BOLD = ParagraphStyle("bold", _TEXT, fontName="Helvetica-Bold", spaceBefore=8)
_HEADINGS = {
    "h1": ParagraphStyle("h1", _BOLD, fontSize=20, leading=24),
    "h2": ParagraphStyle("h2", _BOLD, fontSize=13, leading=17, spaceBefore=16),
}
_CODE = ParagraphStyle(
    "code",
    fontName="Courier",
    fontSize=9,
    leading=11.5,
    backColor=_GREY,
    borderPadding=5,
    leftIndent=5,
    rightIndent=5,
    spaceBefore=9,
    spaceAfter=12,
)
_CODE_COLUMNS = 84
_SHORT_CODE = 40  # characters: no line ends within so few
_TAGS = {"strong": "<b>{}</b>", "em": "<i>{}</i>", "hardbreak": "<br/>", "softbreak": " "}


def as_pdf(sheet: Worksheet) -> bytes:
    """The PDF's bytes. They are the same every time."""
    for token, place in sheet.spans():
        if lacking := dict.fromkeys(x for x in _drawn(token.content) if not _is_printable(x)):
            raise LessonError("lesson-unprintable", place, character=" ".join(lacking))
    file = io.BytesIO()
    margins: dict[str, Any] = dict.fromkeys(
        ("leftMargin", "rightMargin", "topMargin", "bottomMargin"), _MARGIN
    )
    document = platypus.SimpleDocTemplate(
        file, pagesize=A4, title=sheet.title, author="", subject="", creator="maze_generator",
        invariant=True, **margins,
    )  # fmt: skip
    document.build(list(_story(Node(sheet.tokens))), _number_page, _number_page)
    return file.getvalue()


def _drawn(text: str) -> str:
    """`text` as markup. Signs such as ₁, ⁿ, ℕ and ┌ are made of those that the fonts have."""

    def drawn(found: re.Match[str]) -> str:
        sign, kind = found[0], unicodedata.decomposition(found[0]).partition(" ")[0]
        if "─" <= sign <= "╿":
            return "-" if sign in "─━═" else "|" if sign in "│┃║" else "+"
        plain = sign if _is_printable(sign) else unicodedata.normalize("NFKC", sign)
        tag = {"<sub>": "sub", "<super>": "super", "<font>": "b"}.get(kind) if plain != sign else ""
        return f"<{tag}>{plain}</{tag}>" if tag else escape(plain)

    return re.sub(r"[^\0-\xff]", drawn, escape(text))


def _is_printable(character: str) -> bool:
    """Whether one of the fonts that every PDF reader has can draw it."""
    if character.isspace() or character == "■":
        return True
    font = getFont("Helvetica")
    ((used, code),) = unicode2T1(character, [font, *font.substitutionFonts])
    return (used.fontName, code) != ("ZapfDingbats", b"n")  # reportlab's black square


def _story(sheet: Node) -> Iterator[Flowable]:
    """A page does not end within a block, after a heading, or after a colon."""
    together: list[Flowable] = []
    for node in sheet.children:
        together += _block(node)
        leads_on = node.type == "heading" or (
            node.type == "paragraph" and _markup(node)[-1:] == ":"
        )
        if together and (not leads_on or node.next_sibling is None):
            yield KeepTogether(together)
            together = []


def _blocks(parent: Node) -> list[Flowable]:
    return [each for node in parent.children for each in _block(node)]


def _block(node: Node) -> Iterator[Flowable]:
    match node.type:
        case "heading":
            yield Paragraph(_markup(node), _HEADINGS.get(node.tag, _BOLD))
        case "paragraph":
            if label := re.match(r"([a-z]\)) (.*)", text := _markup(node).strip(), re.S):
                yield Paragraph(label[2], _QUESTION, bulletText=label[1])
            elif text:
                yield Paragraph(text, _TEXT)
            yield from _pictures(node, _WIDTH)
        case "fence" | "code_block":
            lines = node.content.expandtabs(4).rstrip().split("\n")
            rows = (
                x[at : at + _CODE_COLUMNS]
                for x in lines
                for at in range(0, len(x) or 1, _CODE_COLUMNS)
            )
            yield platypus.XPreformatted(_drawn("\n".join(rows)), _CODE)
        case "bullet_list" | "ordered_list":
            is_numbered = node.type == "ordered_list"
            items = map(_blocks, node.children)
            yield platypus.ListFlowable(
                [each or Paragraph("", _TEXT) for each in items],
                bulletType="1" if is_numbered else "bullet",
                start=node.attrs.get("start", 1) if is_numbered else "•",
                bulletFormat="%s." if is_numbered else None,
                bulletFontSize=_TEXT.fontSize,
            )
        case "table":
            yield _table([row.children for part in node.children for row in part.children])
        case "hr":
            yield platypus.HRFlowable(width="100%", color=_RULE, spaceBefore=6, spaceAfter=6)
        case _:  # a quotation
            yield from (platypus.Indenter(18), *_blocks(node), platypus.Indenter(-18))


def _markup(node: Node) -> str:
    """A node's text, in reportlab's own markup."""
    if node.type in ("text", "code_inline", "image"):
        text = _drawn(node.content) * (node.type != "image")
        if node.type != "code_inline":
            return text
        text = text.replace(" ", "&nbsp;") if len(node.content) < _SHORT_CODE else text
        return f'<font face="Courier">{text}</font>'
    inner = "".join(map(_markup, node.children))
    if node.type == "link" and re.match("https?://", address := str(node.attrs["href"])):
        return f'<a href="{escape(address)}"><u>{inner}</u></a>'
    return _TAGS.get(node.type, "{}").format(inner)


def _pictures(node: Node, room: float) -> Iterator[Flowable]:
    for picture in (each.meta["picture"] for each in node.walk() if each.type == "image"):
        scale = min(_POINTS_A_PIXEL, room / picture.width, _TALLEST_PICTURE / picture.height)
        picture.save(file := io.BytesIO(), "png")
        yield platypus.Image(file, scale * picture.width, scale * picture.height)
        yield platypus.Spacer(0, 6)


def _table(rows: list[list[Node]]) -> Flowable:
    """Narrow columns get the width that they need, and the others share what is left."""
    columns = list(zip(*rows, strict=True))
    widths, room = [max(map(_natural_width, column)) for column in columns], _WIDTH - 18
    for done, index in enumerate(sorted(range(len(widths)), key=widths.__getitem__)):
        widths[index] = min(widths[index], room / (len(widths) - done))
        room -= widths[index]
    cells = [
        [
            [Paragraph(_markup(cell) or "\xa0", _CELL), *_pictures(cell, width - 12)]
            for cell, width in zip(row, widths, strict=True)
        ]
        for row in rows
    ]
    style: list[Any] = [
        ("GRID", (0, 0), (-1, -1), 0.5, _RULE),
        ("BACKGROUND", (0, 0), (-1, 0), _GREY),
        ("VALIGN", (0, 0), (-1, -1), "TOP"),
    ]
    return platypus.Table(
        cells,
        widths,
        style=style,
        repeatRows=1,
        splitInRow=1,
        hAlign="LEFT",
        spaceBefore=4,
        spaceAfter=10,
    )


def _natural_width(cell: Node) -> float:
    """An empty cell has room to write an answer in."""
    if any(each.type == "image" for each in cell.walk()):
        return _WIDTH
    fonts = {"text": "Helvetica-Bold", "code_inline": "Courier"}
    parts = (stringWidth(x.content, fonts[x.type], 10) for x in cell.walk() if x.type in fonts)
    return 14 + (sum(parts) or 40 * mm)


def _number_page(canvas: Canvas, document: platypus.BaseDocTemplate) -> None:
    canvas.setFont("Helvetica", 9)
    canvas.drawCentredString(A4[0] / 2, _MARGIN / 2, str(canvas.getPageNumber()))
