"""Rewrite rows of fields (separated by commas, semicolons, tabs or spaces) as characters."""

import csv
import re
from itertools import takewhile

from maze_generator.mazes._formats.text.lines import Line

_SAMPLE = 200  # lines that are enough to tell
_BRACKETS = str.maketrans("", "", "[]()")
ZERO_DECIMALS = r"(?:\.0*+)?(?:[eE]\+00)?"  # 1.0 and 1e+00 are 1
_DECIMALS = re.compile(rf"(?<=\d){ZERO_DECIMALS}(?![^\s,;\]])")
_SPACED_DIGITS = re.compile(r"\s*+([0-9SGEDABIFif](?:[ \t]++[0-9SGEDABIFif])++)(?!\S)")
_NOT_ONLY_WALLS = re.compile(r"0|[4-9]\s++\S\s++\S")  # among 1s alone, a space is floor


def joined(lines: list[Line]) -> list[Line]:
    """The lines with one character for each field. Lines that have no fields are unchanged."""
    plain = [Line(n, _DECIMALS.sub("", text).translate(_BRACKETS)) for n, text in lines[:_SAMPLE]]
    separator = next((each for each in ";,\t" if _parts(each, plain)), None)
    rows = (found[1] for _, text in plain if (found := _SPACED_DIGITS.match(text)))
    spaced = any(map(_NOT_ONLY_WALLS.search, rows))
    if not (separator or spaced):
        return lines
    plain = [Line(n, _DECIMALS.sub("", text).translate(_BRACKETS)) for n, text in lines]
    return [Line(n, _join(text, separator) if separator else _squeeze(text)) for n, text in plain]


def _parts(separator: str, lines: list[Line]) -> bool:
    """Whether `separator` separates the fields of some row. Next to `###`, a tab is just space."""
    if separator == "\t" and any(
        re.search(r"([^\s\w]|\d)\1\1", text[:_SAMPLE]) for _, text in lines
    ):
        return any(re.search(r"\d\t\d\t\d", text) for _, text in lines)
    field = rf"""\ *["']?[^\s{separator}]["']?\ *"""
    row = re.compile(rf"(?:^|{separator}){field}(?:{separator}{field}){{2}}(?:{separator}|$)")
    return any(row.search(text) for _, text in lines)


def _join(text: str, separator: str) -> str:
    """Join a row's one-character fields. Longer fields after them are kept, as a label."""
    if separator not in text:
        return text
    parts = next(csv.reader([text], delimiter=separator)) if '"' in text else text.split(separator)
    fields = [part.strip().strip("'\"") or " " for part in parts]
    cells = list(takewhile(lambda field: len(field) == 1, fields))
    if len(cells) < len(fields) and cells and fields[len(cells)][1] == " ":
        return "".join(cells) + " ".join(fields[len(cells) :])  # `1 entrée`, in one field
    return " ".join(filter(None, ["".join(cells), *fields[len(cells) :]]))


def _squeeze(text: str) -> str:
    found = _SPACED_DIGITS.match(text)
    return "".join(found[1].split()) + text[found.end() :] if found else text
