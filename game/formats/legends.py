"""The symbols that people draw mazes with, and `--legend` for any others."""

import re
from enum import Enum, auto
from typing import NamedTuple

from ..maze import MazeError
from .printing import CURRENT, MARK, TERRAIN

TRUE, FALSE, NAN = "\ue001\ue002\ue003"
"""They stand for the words in a program's grid, as a cell has one character."""

_NAMES = {" ": "space", ",": "comma", "\t": "tab", TRUE: "true", FALSE: "false", NAN: "NaN"}
_NUMBER = re.compile(r"-[1-9]|-?[1-9][0-9]{1,2}")
_ZERO = 0xE400  # numbers such as 255 and -1 borrow a private character each, around this one
_BLOCK_RANGES = [("▀", "▟"), ("■", "▩"), ("◻", "◾"), ("⬛", "⬜"), ("🟥", "🟫")]
BLOCKS = "".join(chr(code) for a, z in _BLOCK_RANGES for code in range(ord(a), ord(z) + 1))
LIGHT_BLOCKS = "⬜□◻◽░"  # floor, where something else may be the wall


class Unmarked(Enum):
    """Where a family has the ends that it doesn't mark."""

    GAPS = auto()
    EXITS = auto()
    CORNERS = auto()
    NOWHERE = auto()


class Legend(NamedTuple):
    """The symbols for each kind of cell. Letter case doesn't matter."""

    wall: str = ""
    floor: str = ""
    start: str = ""
    goal: str = ""
    mud: str = ""
    unmarked: Unmarked = Unmarked.GAPS

    @property
    def symbols(self) -> str:
        return self.wall + self.floor + self.start + self.goal + self.mud


# People mix these: any of the walls comes with any of the floors and any pair of ends.
FAMILIES = (
    Legend("#", ". ", "S", "EGF"),  # native, Advent of Code
    Legend("1", "0", "2", "3"),  # numeric
    Legend("X", " _O", "S", "EGF"),
    Legend("#█", " ", "A", "B"),  # CS50
    Legend("%", " ", "P", "EGF"),  # Pacman's symbols, with a goal letter
    Legend("+", " ", "S", "E", unmarked=Unmarked.EXITS),  # pythonds
    Legend("*", " ", "S", "E"),
    Legend("@", "-", "S", "E", unmarked=Unmarked.CORNERS),  # Stanford CS106B
)
# These two give other meanings to the same symbols, so they don't mix.
PACMAN = Legend("%", " -GO1234", "P", ".", unmarked=Unmarked.NOWHERE)
MOVING_AI = Legend("@OTW", ".GS", unmarked=Unmarked.NOWHERE)

WALLS, FLOORS, STARTS, GOALS = (
    "".join(dict.fromkeys("".join(getattr(family, kind) for family in FAMILIES))).replace(" ", "")
    for kind in ("wall", "floor", "start", "goal")
)
PLAIN_FLOORS = " .0" + FALSE  # never an end, however rare
ENDS = STARTS + GOALS
MARKS = MARK + CURRENT  # a printed route, wherever they are not the wall
VISITED = "4"  # the same, in a numeric grid
KNOWN = BLOCKS + WALLS + FLOORS + STARTS + GOALS + VISITED + "".join(TERRAIN) + TRUE + FALSE + NAN

KINDS = ("wall", "floor", "start", "goal", "mud")
SHELL_SPECIAL = '"$`\\!'  # even between double quotes
_EXAMPLE = "wall=W,start=o,goal=*"


def is_pacman(symbols: str) -> bool:
    """Whether a grid with these symbols has food for goals, rather than `.` for floor."""
    found = set(symbols.upper())
    ghosts = set("23") if {"%", "P"} <= found else set()
    if found & set("SA2EFB3") - ghosts:
        return False
    has_floor = bool(found & set(" -"))
    if "%" in found:
        return "P" in found or ("." in found and has_floor)
    return {"P", "."} <= found and has_floor


def parse_legend(text: str | None) -> Legend:
    """The legend that text such as `wall=W,start=o,goal=*` names. It may leave out any kind."""
    named = dict.fromkeys(KINDS, "")
    # Windows' command prompt hands single quotes on to the program.
    for part in re.split(r",(?=\s*\w+\s*=)", re.sub(r"^'(.*)'$", r"\1", text)) if text else []:
        kind, _, value = part.partition("=")
        kind = kind.strip().lower()
        if kind not in named or not value:
            raise MazeError(
                f"{part!r} is no part of a legend: name {', '.join(KINDS[:-1])} or mud, "
                f'as in --legend "{_EXAMPLE}"'
            )
        named[kind] += _symbols(value.strip() or " ")
    legend = Legend(named["wall"], named["floor"], named["start"], named["goal"], named["mud"])
    for symbol in legend.symbols:
        if sum(symbol in symbols for symbols in named.values()) > 1:
            raise MazeError(f"--legend gives `{spelled(symbol)}` two meanings")
    return legend


def as_symbol(field: str) -> str:
    """The one character that stands for a number of several digits. Other text stays as it is."""
    return chr(_ZERO + int(field)) if _NUMBER.fullmatch(field) else field


def is_number(symbol: str) -> bool:
    return -1000 < ord(symbol) - _ZERO < 1000


def spelled(symbol: str) -> str:
    """A symbol as the user would write it, in a message or in `--legend`."""
    if is_number(symbol):
        return str(ord(symbol) - _ZERO)
    return _NAMES.get(symbol, symbol if symbol.isprintable() else f"U+{ord(symbol):04X}")


def light_walls(text: str | None) -> bool | None:
    """Whether a picture's walls are light, if its legend says so."""
    said = re.sub(r"[\s'\"]", "", text or "").lower()
    if said not in ("", "wall=light", "wall=dark"):
        raise MazeError("a picture has no symbols: give --legend wall=dark or --legend wall=light")
    return said == "wall=light" if said else None


def legend_option(legend: Legend) -> str:
    """The `--legend` that names these symbols, in a form that any shell takes as it is."""
    text = ",".join(
        f"{kind}={f'U+{ord(symbol):04X}' if symbol in SHELL_SPECIAL else spelled(symbol)}"
        for kind in KINDS
        for symbol in getattr(legend, kind)
    )
    return f"--legend {text}" if re.fullmatch(r"[\w=,+.-]+", text) else f'--legend "{text}"'


def _symbols(value: str) -> str:
    if re.fullmatch(r"U\+(10|0?[0-9A-F])?[0-9A-F]{4}", value):
        return chr(int(value[2:], 16))
    by_name = {name.lower(): symbol for symbol, name in _NAMES.items()}
    return by_name.get(value.lower(), as_symbol(value.replace("\ufe0f", "")))
