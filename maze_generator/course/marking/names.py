"""File names: recognise renamed copies, and make a name valid on every system."""

import re
import unicodedata
from collections.abc import Sequence

from maze_generator.messages import say

_FORBIDDEN = re.compile(r'[\x00-\x1f<>:"/\\|?*]|[. ]$')
_DEVICE = re.compile(r"(?i)(?=(con|prn|aux|nul|com\d|lpt\d) *(\.|$))")
_EXTENSIONS = re.compile(r"(?i)(\.(pyde|py|txt|zip))+$")
_COPY_MARKS = re.compile(
    r"""(?ix)
    ^(?:(?:copie(?:\ \(\d+\))?\ de|copy(?:\ \(\d+\))?\ of)\ )+  # Google Drive
    | \ ?\(\d{1,3}\)  # browsers, Windows
    | \ \((?:\w+\ )?cop(?:ie|y)(?:\ \d+)?\)  # Linux
    | [ _-]+cop(?:ie|y)(?:\ \d+)?(?![^\W_])  # Windows, macOS
    """
)
_COPY_NUMBER = re.compile(r"[ -]\d\d?$")  # macOS, Safari. Not for people: "Élève 2" is no copy
_MAX_LISTED = 20


def portable(name: str) -> str:
    """A name that Windows accepts too, and that cannot lead to another folder."""
    name = _FORBIDDEN.sub("_", name)
    return f"_{name}" if _DEVICE.match(name) else name


def stem(name: str) -> str:
    """`tp` for `tp.py`, `tp.py.txt` or `tp.zip`."""
    return _EXTENSIONS.sub("", name)


def without_copy_marks(name: str) -> str:
    return _COPY_MARKS.sub("", name)


def original(name: str) -> str:
    """The name before any copy: `pile` for `Pile.py`, `pile (1).py` and `Pile - Copie.py.txt`."""
    return _COPY_NUMBER.sub("", stem(without_copy_marks(name))).casefold()


def listed(names: Sequence[str]) -> str:
    """Join names for a message. A long list ends with "and N more"."""
    shown, more = ", ".join(names[:_MAX_LISTED]), len(names) - _MAX_LISTED
    return say("and-more-files", files=shown, count=more) if more > 0 else shown


def alphabetical(name: str) -> str:
    """A sort key that puts Émile between Eden and Eva."""
    letters = unicodedata.normalize("NFKD", name.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
