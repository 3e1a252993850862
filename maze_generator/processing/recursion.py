"""Let a sketch recurse deeply: a search of a fine grid goes far past Python's usual 1,000 calls."""

import sys
import threading
from contextlib import suppress

LIMIT = 41_000  # Python 3.11 counts a constructor twice, so this allows over 20,000 levels
# LIMIT must be reached before the stack overflows. A call through sorted() takes 5 kB of it.
STACK_BYTES = 240 * 2**20  # reserved, but not used until needed
_THREAD_STACK_BYTES = 64 * 2**20  # Windows counts a Python thread's whole stack as used


def allow_deep_recursion() -> None:
    """Call this before Java starts, which measures the main thread's stack."""
    threading.stack_size(_THREAD_STACK_BYTES if sys.platform == "win32" else STACK_BYTES)
    # From 3.12 on, Python guards its own stack. Before, only Linux can enlarge the main thread's.
    if sys.version_info >= (3, 12) or _enlarge_main_stack():
        sys.setrecursionlimit(LIMIT)


def allow_deep_recursion_in_hooks() -> None:
    """Raise the limit. On every system, the threads that run hooks have a large enough stack."""
    sys.setrecursionlimit(max(LIMIT, sys.getrecursionlimit()))


def _enlarge_main_stack() -> bool:
    if sys.platform == "linux":
        import resource

        with suppress(ValueError, OSError):
            present, most = resource.getrlimit(resource.RLIMIT_STACK)
            if 0 <= present < STACK_BYTES:
                resource.setrlimit(resource.RLIMIT_STACK, (STACK_BYTES, most))
            return True
    return False
