"""Reading the maze files that people have, and writing mazes as text."""

from game.formats.library import Level, levels, user_levels
from game.formats.loading import load, read, read_source
from game.formats.printing import NATIVE, Symbols, render
from game.formats.reading import Reading, ReadOptions, Source
from game.formats.unsettled import Unsettled
from game.formats.writing import FORMATS, write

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
