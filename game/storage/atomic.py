"""Writing a file so that it is either whole or untouched."""

import os
import shutil
import uuid
from pathlib import Path


def save_atomically(path: Path, data: bytes) -> None:
    """Write beside the file, then swap it in. A failure or a kill leaves the old file as it was."""
    if path.exists() and not path.is_file():  # a device or a pipe can't be swapped
        path.write_bytes(data)
        return
    target = path.resolve()  # through a link, so that the link survives
    draft = target.with_name(f".{uuid.uuid4().hex}.part")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
