"""Names for the pictures that the user has not named."""

import itertools
import os
from pathlib import Path


def unused_path(folder: Path, stem: str, suffix: str) -> Path:
    """The first path that does not exist among `stem`, `stem-2`, `stem-3`..."""
    stems = itertools.chain([stem], (f"{stem}-{number}" for number in itertools.count(2)))
    return next(path for each in stems if not os.path.lexists(path := folder / f"{each}{suffix}"))
