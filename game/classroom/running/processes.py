"""Running a user's program so that neither it nor its children outlive us, even if we are killed.

This keeps accidents from lingering. It is no sandbox: the program has all the user's rights.
"""

import os
import signal
import subprocess
import sys
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import IO, Any

if sys.platform == "win32":
    import ctypes
    import struct
    from ctypes.wintypes import HANDLE

    _MEMORY = 4 << 30  # bytes that one process may commit

    @contextmanager
    def contained(command: Sequence[str], **options: Any) -> Iterator[subprocess.Popen[bytes]]:
        """Start it in a job object, which Windows empties when our handle to it closes."""
        kernel = ctypes.WinDLL("kernel32")
        kernel.CreateJobObjectW.restype = HANDLE
        process = subprocess.Popen(command, creationflags=subprocess.CREATE_NO_WINDOW, **options)
        job = HANDLE(kernel.CreateJobObjectW(None, None))
        # JOBOBJECT_EXTENDED_LIMIT_INFORMATION, which is class 9. The flags say: kill on close,
        # show no dialog after a crash, and limit the memory of a process.
        flags, memory = 0x2000 | 0x400 | 0x100, min(_MEMORY, sys.maxsize)
        limits = struct.pack("qqINNINII6QNNNN", 0, 0, flags, *[0] * 12, memory, 0, 0, 0)
        kernel.SetInformationJobObject(job, 9, limits, len(limits))
        kernel.AssignProcessToJobObject(job, HANDLE(vars(process)["_handle"]))
        try:
            yield process
        finally:
            kernel.CloseHandle(job)
            process.kill()
            process.wait()

else:
    _GROUP_LEADER = ("/bin/sh", "-c", "read line; kill -s KILL 0")

    @contextmanager
    def contained(command: Sequence[str], **options: Any) -> Iterator[subprocess.Popen[bytes]]:
        """Start it in a process group whose leader kills the group when our pipe to it closes."""
        with subprocess.Popen(_GROUP_LEADER, stdin=subprocess.PIPE, process_group=0) as leader:
            process = subprocess.Popen(command, process_group=leader.pid, **options)
            try:
                yield process
            finally:
                with suppress(ProcessLookupError, PermissionError):  # all are dead already
                    os.killpg(leader.pid, signal.SIGKILL)
                process.kill()  # in case it left the group
                process.wait()


def crash_of(status: int) -> str | None:
    """What an exit status says of a crash, such as `segmentation fault`. None for a plain exit."""
    if sys.platform == "win32":
        known = {0xC0000005: "access violation", 0xC00000FD: "stack overflow"}
        is_exception = 0xC0000000 <= status < 0xF0000000  # exit(-1) gives 0xFFFFFFFF
        return known.get(status, f"error {status:#x}") if is_exception else None
    if status >= 0:
        return None
    return (signal.strsignal(-status) or f"signal {-status}").partition(":")[0].lower()


@contextmanager
def through_terminal(file: IO[bytes]) -> Iterator[IO[bytes]]:
    """An output that leads to the file, and that a program's library flushes at each line."""
    if sys.platform == "win32":  # it has no such terminal
        yield file
        return
    ours, theirs = os.openpty()

    def copy() -> None:
        with suppress(OSError, ValueError), open(ours, "rb", buffering=0) as terminal:  # noqa: PTH123
            while chunk := terminal.read(1 << 16):
                file.write(chunk)
                file.flush()

    (copier := threading.Thread(target=copy, daemon=True)).start()
    try:
        with open(theirs, "wb") as output:  # noqa: PTH123
            yield output
    finally:
        copier.join(1)  # only a process that has got away keeps it open
