"""Read a worksheet's Markdown, and write it as HTML. `pdf` lays out the same tokens."""

import base64
import io
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Literal
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.token import Token

from maze_generator import messages
from maze_generator.course import holes
from maze_generator.course.holes import LessonError
from maze_generator.course.lesson import Lesson
from maze_generator.processing.loading.source import read_text

if TYPE_CHECKING:
    from PIL.Image import Image

_LARGEST_PICTURE = 1600, 1600  # in pixels: a larger one is reduced
_MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table")
_FOR_ONE_MEDIUM = re.compile(r"\[(terminal|page)\](?![(\[:]) ?")
_COMMENT = re.compile(r"(?s)(`+).*?\1|(<!--.*?-->)")  # which is left alone within code
_AFTER_A_MARK = re.compile(
    r"(?m)^( *(?:#+|[-*>]|\d+\.))\xa0"
)  # which a Mac types with Alt still down
# French puts a space inside its quotation marks, and before : ; ? and !.
_UNBREAKABLE_SPACE = re.compile(r"(?<=«) | (?=[»:;?!])")


@dataclass(frozen=True)
class Worksheet:
    path: Path
    text: str
    tokens: list[Token]
    lines: list[int]  # for each line of `text`, its number in the file

    @property
    def title(self) -> str:
        pairs = zip(self.tokens, self.tokens[1:], strict=False)
        parts = next((x.children for before, x in pairs if before.type == "heading_open"), None)
        return "".join(each.content for each in parts or ())

    def spans(self) -> Iterator[tuple[Token, tuple[Path, int]]]:
        """Each piece of text, code or picture, with the place of its block."""
        line = 1
        for block in self.tokens:
            line = self.lines[block.map[0]] if block.map else line
            for token in block.children or [block]:
                yield token, (self.path, line)


def read(lesson: Lesson, language: str, medium: Literal["terminal", "page"]) -> Worksheet | None:
    """A line that begins with `[terminal]` or `[page]` is for that medium alone."""
    if not (path := lesson.worksheets.get(language)):
        return None
    sheet = _parse(path, medium)
    for token, place in sheet.spans():
        if token.type == "text" and "<!--" in token.content:
            raise LessonError("lesson-open-comment", place)
        if token.type == "image":
            picture = _picture(path.parent / unquote(str(token.attrs["src"])), place)
            token.meta["picture"], token.attrs["src"] = picture, _address(picture)
        elif token.type == "link_open":
            token.attrs |= {"target": "_blank", "rel": "noopener"}
        elif token.type == "text":
            token.content = _UNBREAKABLE_SPACE.sub("\N{NO-BREAK SPACE}", token.content)
    return sheet


def title_of(lesson: Lesson, language: str = "") -> str:
    """The worksheet's first heading, or else the folder's name."""
    path = lesson.worksheets.get(language or messages.language())
    return (path and _title(path)) or lesson.folder.resolve().name


@cache
def _title(path: Path) -> str:
    return _parse(path, "page").title


def as_html(sheet: Worksheet) -> str:
    """Its headings go one level down, under the page's own."""
    html: str = _MARKDOWN.renderer.render(sheet.tokens, _MARKDOWN.options, {})
    return re.sub(r"(</?h)([1-5])>", lambda tag: f"{tag[1]}{int(tag[2]) + 1}>", html)


def _parse(path: Path, medium: str) -> Worksheet:
    if holes.has_markers(whole := unicodedata.normalize("NFC", read_text(path))):
        raise LessonError("lesson-markers-outside", path=path)
    whole = _COMMENT.sub(lambda found: "\n" * found[2].count("\n") if found[2] else found[0], whole)
    whole = _AFTER_A_MARK.sub(r"\1 ", whole)
    kept = {}
    for number, line in enumerate(whole.split("\n"), 1):
        label = _FOR_ONE_MEDIUM.match(line)
        if not label or label[1] == medium:
            kept[number] = line[label.end() if label else 0 :]
    text = "\n".join(kept.values())
    return Worksheet(path, text, _MARKDOWN.parse(text), list(kept))


def _picture(path: Path, place: tuple[Path, int]) -> "Image":
    from PIL import Image, ImageOps

    try:
        with Image.open(path) as opened:
            picture = ImageOps.exif_transpose(opened).convert("RGBA")
    except (OSError, ValueError, Image.DecompressionBombError):
        raise LessonError("lesson-bad-picture", place, name=path.name) from None
    picture.thumbnail(_LARGEST_PICTURE)
    paper = Image.new("RGBA", picture.size, "white")  # or black lines would vanish on a dark page
    return Image.alpha_composite(paper, picture).convert("RGB")


def _address(picture: "Image") -> str:
    file, kind = io.BytesIO(), "png" if picture.getcolors(4096) else "jpeg"
    picture.save(file, kind)
    return f"data:image/{kind};base64,{base64.b64encode(file.getvalue()).decode()}"
