"""Python 2's standard modules, where Python 3 renamed them or their contents."""

import hashlib
import importlib
import itertools
import math
import random
import string
import time
from collections.abc import Mapping, Set
from functools import cache
from typing import Any

from maze_generator.processing.loading.module_view import ModuleView

_RENAMED = {
    "ConfigParser": "configparser",
    "Queue": "queue",
    "StringIO": "io",
    "__builtin__": "builtins",
    "cPickle": "pickle",
    "cStringIO": "io",
    "md5": "hashlib",
    "thread": "_thread",
    "urllib2": "urllib.request",
    "urlparse": "urllib.parse",
}


def _md5(text: str | bytes = "") -> Any:
    return hashlib.md5(text.encode() if isinstance(text, str) else text)


def _sample(population: Any, k: int) -> list[Any]:
    """In Python 2, random.sample() also accepted a set or a dictionary."""
    items = list(population) if isinstance(population, Set | Mapping) else population
    return random.sample(items, k)


_CONTENTS: dict[str, dict[str, Any]] = {
    "itertools": {
        "ifilter": filter,
        "imap": map,
        "izip": zip,
        "izip_longest": itertools.zip_longest,
    },
    "math": {"floor": lambda x: float(math.floor(x)), "ceil": lambda x: float(math.ceil(x))},
    "md5": {"new": _md5, "md5": _md5},
    # Copied, because a ModuleView finds its own contents faster than the real module's.
    "random": {name: getattr(random, name) for name in random.__all__} | {"sample": _sample},
    "string": {
        "letters": string.ascii_letters,
        "lowercase": string.ascii_lowercase,
        "uppercase": string.ascii_uppercase,
    },
    # Sketches set the default encoding to get accents, which now work without it.
    "sys": {"maxint": 2**31 - 1, "setdefaultencoding": lambda encoding: None},
    "time": {"clock": time.perf_counter},
}


@cache
def python2_module(name: str) -> object | None:
    """What `import name` gave in Python 2; None where Python 3 gives the same."""
    if name not in _RENAMED and name not in _CONTENTS:
        return None
    return ModuleView(importlib.import_module(_RENAMED.get(name, name)), _CONTENTS.get(name, {}))
