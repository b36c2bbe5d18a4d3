"""Colour in the terminal, where it is wanted."""

import io
import os
import re
import sys
from collections.abc import Mapping
from functools import cache
from typing import TextIO

from ..formats import Symbols
from ..formats.printing import CURRENT, DIGITS, MARK, PIECE_LETTERS, TERRAIN
from ..maze import Colour, Tile

RESET = "\x1b[0m"
_CAPTION = re.compile(r"layer \d|stairs: |costs: |\(")

# The terminal's own sixteen colours, so that they suit a light theme as well as a dark one.
ROUTE = "30;43"
VISITED = "36"
_WALL, _END, _MUD, _STAIRS, _CURRENT = "90", "30;42", "31", "1;35", "1;7"
_ICE, _PIECE = "94", "1"
PIECE_STYLES = {
    Colour.RED: "1;97;41",
    Colour.GREEN: "1;97;42",
    Colour.BLUE: "1;97;44",
    Colour.YELLOW: "1;30;103",
}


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


def coloured_maze(
    picture: str,
    symbols: Symbols,
    marks: str = ROUTE,
    special: Mapping[tuple[int, int], str] | None = None,
) -> str:
    """A printed maze in colour, if colour is wanted. `marks` is the style of its stars, and
    `special` has styles by line and column for cells whose symbol doesn't tell theirs."""
    if not wants_colour():
        return picture
    styles = {symbol: _MUD if tile is Tile.MUD else _STAIRS for symbol, tile in TERRAIN.items()}
    styles |= {"/": _ICE, "v": _STAIRS} | dict.fromkeys(DIGITS, _MUD)
    styles |= dict.fromkeys(PIECE_LETTERS.values(), _PIECE) | {MARK: marks, CURRENT: _CURRENT}
    styles |= {symbols.start: _END, symbols.goal: _END, symbols.wall: _WALL}
    styles.pop(symbols.floor, None)
    runs = re.compile("|".join(f"{re.escape(symbol)}+" for symbol in styles))

    def by_symbol(text: str) -> str:
        return runs.sub(lambda run: painted(run[0], styles[run[0][0]]), text)

    lines = picture.split("\n")
    parts: list[list[str]] = [[] for _ in lines]
    done = [0] * len(lines)
    for (line, col), style in sorted((special or {}).items()):
        parts[line] += [by_symbol(lines[line][done[line] : col]), painted(lines[line][col], style)]
        done[line] = col + 1
    return "\n".join(
        text if _CAPTION.match(text) else "".join(before) + by_symbol(text[col:])
        for text, before, col in zip(lines, parts, done, strict=True)
    )
