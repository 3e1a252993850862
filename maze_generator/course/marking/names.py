"""File names: as students vary them, and as every system can write them."""

import re
import unicodedata

_FORBIDDEN = re.compile(r'[\x00-\x1f<>:"/\\|?*]|[. ]$')
_DEVICE = re.compile(r"(?i)(?=(con|prn|aux|nul|com\d|lpt\d) *(\.|$))")
_EXTENSIONS = re.compile(r"(?i)(\.(pyde|py|txt|zip))+$")
_COPY_MARK = re.compile(r"(?i)( ?\(\d+\)|[ _-]+cop(ie|y)( \d+)?| \d)+$")


def portable(name: str) -> str:
    """A name that Windows accepts too, and that cannot lead to another folder."""
    name = _FORBIDDEN.sub("_", name)
    return f"_{name}" if _DEVICE.match(name) else name


def stem(name: str) -> str:
    """`tp` for `tp.py`, `tp.py.txt` or `tp.zip`."""
    return _EXTENSIONS.sub("", name)


def original(name: str) -> str:
    """The same for `Pile.py`, `pile (1).py` and `Pile - Copie.py.txt`."""
    return _COPY_MARK.sub("", stem(name)).casefold()


def alphabetical(name: str) -> str:
    """A sort key that puts Émile between Eden and Eva."""
    letters = unicodedata.normalize("NFKD", name.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
