"""Mazerace: a maze game and search visualizer.

>>> maze = mazerace.load("maze4")
>>> mazerace.solve(maze, "astar").moves
14
"""

import os
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from .api import MazeError, compare, from_grid, generate, load, parse, race, solve, steps

# Or a search down one column of a large maze claims dozens of 2 MB pages, and stalls a frame.
os.environ.setdefault("NUMPY_MADVISE_HUGEPAGE", "0")

__version__ = "0.2.5"
__all__ = [
    "MazeError",
    "compare",
    "from_grid",
    "generate",
    "load",
    "parse",
    "race",
    "solve",
    "steps",
]


def __getattr__(name: str) -> Any:
    """The interface loads on first use, so that a command doesn't wait for it."""
    if name not in __all__:
        raise AttributeError(f"mazerace has no '{name}'; it has {', '.join(__all__)}")
    from . import api

    return getattr(api, name)


def __dir__() -> list[str]:
    return [*globals(), *__all__]
