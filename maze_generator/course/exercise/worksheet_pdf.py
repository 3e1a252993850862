"""Lay a worksheet out on A4 pages."""

import io
from collections.abc import Sequence
from html import escape

from reportlab.lib.colors import HexColor
from reportlab.lib.pagesizes import A4
from reportlab.lib.styles import ParagraphStyle
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import (
    BaseDocTemplate,
    Flowable,
    KeepTogether,
    Paragraph,
    SimpleDocTemplate,
    XPreformatted,
)

from maze_generator.course.exercise.worksheet import Block, Kind

_MARGIN = 18 * mm
_TEXT = ParagraphStyle("text", fontName="Helvetica", fontSize=11, leading=16, spaceAfter=8)
_BOLD = ParagraphStyle("bold", _TEXT, fontName="Helvetica-Bold")
_ITEM = ParagraphStyle("item", _TEXT, leftIndent=18, bulletFontSize=11, spaceAfter=7)
_STYLES: dict[Kind, ParagraphStyle] = {
    "title": ParagraphStyle("title", _BOLD, fontSize=20, leading=24, spaceAfter=4),
    "heading": ParagraphStyle("heading", _BOLD, fontSize=13, leading=17, spaceBefore=22),
    "paragraph": _TEXT,
    "question": ParagraphStyle("question", _ITEM, bulletFontName="Helvetica-Bold"),
    "bullet": ParagraphStyle("bullet", _ITEM, bulletIndent=6),
    "preformatted": ParagraphStyle(
        "preformatted",
        fontName="Courier",
        fontSize=9,  # 85 characters fit on a line
        leading=12,
        backColor=HexColor("#f0f0f0"),
        borderPadding=6,
        leftIndent=6,
        rightIndent=6,
        spaceBefore=12,
        spaceAfter=14,
    ),
}


def as_pdf(blocks: Sequence[Block]) -> bytes:
    """The PDF's bytes. A section that does not fit on a page moves whole to the next one."""
    file = io.BytesIO()
    document = SimpleDocTemplate(
        file,
        pagesize=A4,
        leftMargin=_MARGIN,
        rightMargin=_MARGIN,
        topMargin=_MARGIN,
        bottomMargin=_MARGIN,
        title=next((block.text for block in blocks if block.kind == "title"), ""),
        author="",
        subject="",
        creator="maze_generator",
        invariant=True,  # no date, so the file is the same every time
    )
    sections: list[list[Flowable]] = [[]]
    for block in blocks:
        if block.kind == "heading":
            sections.append([])
        sections[-1].append(_flowable(block))
    story: list[Flowable] = [KeepTogether(section) for section in sections]
    document.build(story, onFirstPage=_number_page, onLaterPages=_number_page)
    return file.getvalue()


def _flowable(block: Block) -> Flowable:
    text, style = escape(block.text), _STYLES[block.kind]
    if block.kind == "preformatted":
        return XPreformatted(text, style)
    return Paragraph(text, style, bulletText="•" if block.kind == "bullet" else block.label or None)


def _number_page(canvas: Canvas, document: BaseDocTemplate) -> None:
    canvas.setFont("Helvetica", 9)
    canvas.drawCentredString(A4[0] / 2, _MARGIN / 2, str(canvas.getPageNumber()))
