"""Colour in the terminal, where it is wanted."""

import io
import os
import re
import sys
from functools import cache
from typing import TextIO

from ..formats import Symbols
from ..formats.printing import CURRENT, MARK, TERRAIN
from ..maze import Tile

RESET = "\x1b[0m"

# The terminal's own sixteen colours, so that they suit a light theme as well as a dark one.
ROUTE = "30;43"
VISITED = "36"
_WALL, _END, _MUD, _STAIRS, _CURRENT = "90", "30;42", "31", "1;35", "1;7"


def is_terminal(stream: TextIO) -> bool:
    """Windows calls NUL a terminal too, but Python opens it as a file, and a console otherwise."""
    raw = getattr(getattr(stream, "buffer", None), "raw", None)
    return stream.isatty() and not (sys.platform == "win32" and isinstance(raw, io.FileIO))


def takes_escape_codes() -> bool:
    """Whether standard output is a terminal that can colour and move its cursor."""
    if not is_terminal(sys.stdout) or os.environ.get("TERM") == "dumb":
        return False
    if os.name == "nt":
        _wake_windows_console()
    return True


@cache
def _wake_windows_console() -> None:
    os.system("")  # the old console obeys escape codes only once a shell has run in it


def wants_colour() -> bool:
    return not os.environ.get("NO_COLOR") and takes_escape_codes()


def painted(text: str, style: str) -> str:
    return f"\x1b[{style}m{text}{RESET}"


def coloured_maze(picture: str, symbols: Symbols, marks: str = ROUTE) -> str:
    """A printed maze in colour, if colour is wanted. `marks` is the style of its stars."""
    if not wants_colour():
        return picture
    styles = {symbol: _MUD if tile is Tile.MUD else _STAIRS for symbol, tile in TERRAIN.items()}
    styles |= {MARK: marks, CURRENT: _CURRENT}
    styles |= {symbols.start: _END, symbols.goal: _END, symbols.wall: _WALL}
    runs = "|".join(f"{re.escape(symbol)}+" for symbol in styles)
    return re.sub(
        rf"(?m)^(layer \d+|stairs: everywhere|\(.*)$|{runs}",
        lambda run: run[1] or painted(run[0], styles[run[0][0]]),
        picture,
    )
