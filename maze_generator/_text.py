"""Turn the bytes of a user's file into text."""

import math
import re


def decode(data: bytes) -> str:
    """The text, with plain line ends. It holds a NUL character if the file is not text.

    It may be in UTF-8, UTF-16, Windows-1252, or the encoding that a `coding` line names.
    """
    try:
        # First, as the library is slow to import, and misreads short UTF-8 such as "x = '°'".
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError:
        from charset_normalizer import from_bytes
        from charset_normalizer.utils import any_specified_encoding

        encodings = ["utf_16", "utf_32", "cp1252", any_specified_encoding(data) or "cp1252"]
        text = str(from_bytes(data, cp_isolation=encodings, threshold=math.inf).best() or "\0")
    return re.sub(r"\r++\n", "\n", text).replace("\r", "\n") if "\r" in text else text
