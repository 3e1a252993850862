"""Join the page's JavaScript modules into one script, since a page on `file://` can import none.

The modules then share one scope: their top-level names must differ, and no import may rename one.
"""

import re
from graphlib import TopologicalSorter
from importlib.resources import files

_IMPORT = re.compile(r'^import \{[^}]*\} from "\./(\w+\.js)";\n', re.MULTILINE)
_EXPORT = re.compile(r"^export ", re.MULTILINE)


def read_source(name: str) -> str:
    return files(__package__).joinpath(name).read_text(encoding="utf-8")


def joined(entry: str) -> str:
    """A module and all that it imports, each after those that it needs."""
    sources: dict[str, str] = {}
    waiting = [entry]
    while waiting:
        name = waiting.pop()
        if name not in sources:
            sources[name] = read_source(name)
            waiting += _IMPORT.findall(sources[name])
    order = TopologicalSorter({name: _IMPORT.findall(text) for name, text in sources.items()})
    return "\n".join(
        _EXPORT.sub("", _IMPORT.sub("", sources[name])) for name in order.static_order()
    )
