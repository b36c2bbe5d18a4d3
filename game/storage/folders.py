"""Where the product's own files and the user's files are."""

import os
from pathlib import Path

_PACKAGE = Path(__file__).parent.parent
# A wheel carries the data inside the package; a checkout keeps it at the top level.
_DATA = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent

ASSETS = _DATA / "assets"
LEVELS = _DATA / "levels"


def user_folder() -> Path:
    """The folder for progress, settings and the user's levels. It may not exist yet."""
    import platformdirs  # here, so that a plain `solve` starts sooner

    chosen = os.environ.get("MAZERACE_HOME")
    return Path(chosen) if chosen else platformdirs.user_data_path("mazerace", appauthor=False)
