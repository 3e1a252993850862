"""Look up an algorithm by a name that someone typed."""

from collections.abc import Collection
from difflib import get_close_matches


def match_name(name: object, known: Collection[str], kind: str) -> str:
    """The known name that `name` spells, whatever its case and separators."""
    wanted = str(name).strip().lower().replace("_", "-").replace(" ", "-").replace("a*", "astar")
    if wanted in known:
        return wanted
    close = get_close_matches(wanted, known, n=1)
    hint = f" Did you mean {close[0]!r}?" if close else ""
    raise ValueError(f"There is no {kind} called {name!r}.{hint} Choose from: {', '.join(known)}.")
