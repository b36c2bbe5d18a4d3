"""Reading the maze files that people have, and writing mazes as text.

A file passes through these on its way to a Maze:

    loading    gets its bytes, and picks the reader for its kind
    lines      undoes separators, quotes and array literals (`cells`, `literals`)
    grids      finds the grid among the other lines; `drawings` and `movingai` find theirs
    meaning    gives the grid's symbols their meaning, from the table in `legends`
    tiling     turns them into tiles; `pyamaze` and `pictures` make tiles directly
    draft      settles the start and the goals
"""

from .ambiguity import Unsettled
from .library import Level, levels, user_levels
from .loading import load, read, read_source
from .printing import NATIVE, Symbols, render
from .reading import Reading, ReadOptions, Source
from .writing import FORMATS, write

__all__ = [
    "FORMATS",
    "NATIVE",
    "Level",
    "ReadOptions",
    "Reading",
    "Source",
    "Symbols",
    "Unsettled",
    "levels",
    "load",
    "read",
    "read_source",
    "render",
    "user_levels",
    "write",
]
