"""On Windows, make a child process end when this one does, even if this one is killed."""

import sys
from contextlib import suppress

_MAY_JOIN_A_JOB = 0x0101  # PROCESS_SET_QUOTA | PROCESS_TERMINATE


def end_with_us(process_id: int, max_bytes: int = 0) -> None:
    """Put the process and its future children in a job object. `max_bytes` limits each one."""
    if sys.platform == "win32":
        import win32api
        import win32job

        job, kind = win32job.CreateJobObject(None, ""), win32job.JobObjectExtendedLimitInformation
        limits = win32job.QueryInformationJobObject(job, kind)
        flags = win32job.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
        if max_bytes:
            flags |= win32job.JOB_OBJECT_LIMIT_PROCESS_MEMORY
        limits["BasicLimitInformation"]["LimitFlags"] = flags
        limits["ProcessMemoryLimit"] = max_bytes
        win32job.SetInformationJobObject(job, kind, limits)
        with suppress(win32api.error):  # it has ended already
            process = win32api.OpenProcess(_MAY_JOIN_A_JOB, False, process_id)
            win32job.AssignProcessToJobObject(job, process)
        job.Detach()  # keep the job's handle open until this process ends
