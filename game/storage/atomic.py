"""Writing a file so that it is either whole or untouched."""

import errno
import os
import shutil
import time
import uuid
from contextlib import suppress
from pathlib import Path

from .filenames import is_device_name

_PART_FILES = "." + "[0-9a-f]" * 32 + ".part"
_ABANDONED = 600  # seconds without a write, after which a part file is nobody's


def is_read_only(path: Path) -> bool:
    """The mode counts too, because an administrator has access to any file."""
    return path.is_file() and not (path.stat().st_mode & 0o222 and os.access(path, os.W_OK))


def check_writable(path: Path) -> None:
    """Raises OSError for a file that a save must not, or could not, replace."""
    if is_device_name(path):
        raise OSError(errno.EINVAL, "Windows keeps that name for a device")
    if is_read_only(path):
        raise PermissionError(errno.EACCES, "it is read-only")


def save_atomically(path: Path, data: bytes) -> None:
    """Write beside the file, then swap it in. A failure or a kill leaves the old file as it was."""
    check_writable(path)
    if path.exists() and not path.is_file():  # a device or a pipe can't be swapped
        path.write_bytes(data)
        return
    target = path.resolve()  # through a link, so that the link survives
    _remove_abandoned_parts(target.parent)
    part = target.with_name(f".{uuid.uuid4().hex}.part")
    try:
        with part.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            shutil.copymode(target, part)
        part.replace(target)
    finally:
        part.unlink(missing_ok=True)


def _remove_abandoned_parts(folder: Path) -> None:
    """A kill in the middle of a save leaves one."""
    for part in folder.glob(_PART_FILES):
        with suppress(OSError):
            if time.time() - part.stat().st_mtime > _ABANDONED:
                part.unlink()
