"""Recognise that nobody reads our output any more, as after `maze generate 99 99 | head`."""

import errno


def is_output_closed(error: BaseException) -> bool:
    """Whether `error` comes from a closed stdout. Windows reports that as EINVAL."""
    if isinstance(error, OSError) and error.errno in (errno.EPIPE, errno.EINVAL):
        return error.filename is None and not _can_print()
    return False


def _can_print() -> bool:
    """Try to write, which is the only test that works on every system."""
    try:
        print(flush=True)
    except OSError:
        return False
    return True
