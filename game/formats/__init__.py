"""Reading the maze files that people have, and writing mazes as text.

`loading` gets a file's bytes, and hands them to the reader for their kind:

    native       Mazerace's own format, strictly
    pictures     PNG, JPEG and the like
    foreign      all other text: `drawings`, `movingai`, `pyamaze`, `wall_digits`, `puzzles`,
                 or else `guessing`, which finds a grid of symbols among other lines

The symbols that people use are in `legends`, and `tiling` makes them tiles.
`notes` reads what the lines round a maze say about it. Every reader returns a ParsedMaze, whose
ends `parsed` settles. What only the user can settle is raised as one of the errors in `ambiguity`.
"""

from .ambiguity import Unsettled
from .library import LevelFile, levels, user_levels
from .loading import load, read, read_source
from .printing import NATIVE, Symbols, render
from .reading import Reading, ReadOptions, Source
from .writing import FORMATS, write

__all__ = [
    "FORMATS",
    "NATIVE",
    "LevelFile",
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
