"""Saving a CSV that took long to make."""

import tempfile
from contextlib import suppress
from pathlib import Path

from ..export.target import save
from ..maze import MazeError
from ..storage.filenames import free_path


def save_rows(path: Path, text: str, *, force: bool) -> None:
    """If the file has been opened in Excel meanwhile, or its disk is full, they go to another."""
    try:
        save(path, text.encode(), force=force)
    except MazeError as error:
        for folder in (path.parent, Path(tempfile.gettempdir())):
            with suppress(MazeError):
                save(other := free_path(folder, path.stem, "csv"), text.encode())
                error.args = (f"{error}; the rows are saved as {other}",)
                break
        raise
