"""Read `names.txt`, whose first lines give its format."""

import re
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

_PAGES = "https://processing.org/reference/"


@dataclass
class Entry:
    """One name of `names.txt`. A method or a field is named like `PVector.add`."""

    name: str
    forms: list[str] = field(default_factory=list)  # a function's signatures: "(x, y) -> float"
    type: str = ""  # a variable's type
    base: str | None = None  # a class's base class, or "" if it has none
    twin: str = ""  # for a py5 name such as no_stroke, Processing's spelling
    notes: dict[str, str] = field(default_factory=dict)  # the help by language, and the "page"

    @property
    def link(self) -> str | None:
        """Its page in Processing's reference, or the index for a name with no description."""
        if not self.notes:
            return _PAGES
        page = self.notes.get("page", self.name.replace(".", "_") + ("_" if self.forms else ""))
        return None if page == "none" else f"{_PAGES}{page}.html"


@cache
def entries() -> dict[str, Entry]:
    """Every name, in the file's order."""
    found: dict[str, Entry] = {}
    latest = Entry("")
    for line in Path(__file__).with_name("names.txt").read_text(encoding="utf-8").splitlines():
        if not line or line.startswith("#"):
            continue
        if match := re.fullmatch(r"    (en|fr|page): (.+)", line):
            latest.notes[match[1]] = match[2]
        elif match := re.fullmatch(r"class (\w+)(?:\((\w+)\))?", line):
            latest = found[match[1]] = Entry(match[1], base=match[2] or "")
        elif match := re.fullmatch(r"([\w.]+)(\(.*)", line):
            latest = found.setdefault(match[1], Entry(match[1]))
            latest.forms.append(match[2])
        elif line.startswith("py5: "):
            spellings = {name.lower(): name for name in found if name[0].islower()}
            for name in line.split()[1:]:
                found[name] = Entry(name, twin=spellings[name.removeprefix("is_").replace("_", "")])
        else:
            names, type = line.split(": ")
            for name in names.split():
                latest = found.setdefault(name, Entry(name))
                latest.type = type
    return found
