"""What the rows of a file look like: their symbols, their width, and what a space means."""

import re
from collections import Counter
from collections.abc import Iterable
from itertools import pairwise

from ..cells import BLANK, extent_of, has_ink, squeezed
from ..header import is_rule
from ..legends import BLOCKS, ENDS, FLOORS, GOALS, KNOWN, MARKS, STARTS, WALLS, Legend, is_pacman
from ..lines import ENOUGH, Lines, sample
from .sizes import NUMBER_LINE

END_AND_PLACE = re.compile("[SEG] [0-9]+ [0-9]+")
# Notes that may be spelled in the symbols of cells, such as `Page 2` and `S -> E`.
_NOTE = re.compile(f"[A-Z][a-z]{{3,}}( [0-9]+)?|.*([a-z]=| -> ).*|{END_AND_PLACE.pattern}")
_SINGLE_CELLS = re.compile(r"\s*+(?:(?:\S|-?[0-9]{1,3})\s++)++(?:\S|-?[0-9]{0,3})")


class RowStyle:
    """It is judged from a sample of rows, among which there may be a few other lines."""

    def __init__(self, rows: list[str], named: Legend, cols: int = 0) -> None:
        """`cols` is the width that a size line gives."""
        self.is_separated = _is_separated(rows)
        """Spaces only stand between the cells, as in `1 0  1`."""
        self.is_spaced = not self.is_separated and _is_spaced(rows, cols)
        """Every second character is a cell, which may itself be a space."""
        self._first_column = extent_of(rows)[0] % 2
        rows = [self.cells(row) for row in rows if " " in row or not self.is_separated]
        ink = "".join(rows)
        self.width = _commonest(len(row.strip()) for row in rows)
        self.padded_width = _commonest(map(len, rows))

        ranked = _walls_and_floors([row.strip() for row in rows], self.width, named)
        self.wall = named.wall[:1] or min(ranked.replace(" ", "") or "#", key=_wall_order)
        floors = [s for s in ranked if s not in self.wall + named.wall + MARKS or s in FLOORS]
        has_food = is_pacman(ink + " ") and "-" not in ranked
        is_among_spaces = self.wall == "0" and " " in ranked
        self.space_is_floor = has_food or is_among_spaces or floors[:1] in ([], [" "])
        self.ground = set(ranked + named.wall + named.floor) - {" "}
        """The symbols of its walls and floors."""

        # The sample may have missed the ends. They are digits only where it shows no letter.
        letters = "".join(filter(str.isalpha, ENDS))
        ends = letters if set(letters) & set(ink.upper()) else ENDS + "014" * ink.isdigit()
        ends += "".join(s for s in letters.lower() if s in ink or ink.islower())
        self.own = self.ground | set(named.symbols + ends + " " + BLANK)
        """All that its rows are made of."""
        self.starts = named.start or "".join(s for s in self.own if s.upper() in STARTS)
        self.goals = named.goal or GOALS + "." * has_food

    def cells(self, row: str) -> str:
        """The row with one character a cell."""
        if self.is_separated:
            row = squeezed(row)
        return (row[self._first_column :: 2] if self.is_spaced else row).replace(BLANK, " ")

    def is_wide(self, line: str) -> bool:
        """Whether it has as many cells as a row."""
        cells = self.cells(line)
        if self.is_separated and len(cells) != len(line.split()):  # it has words
            return False
        return len(cells.strip()) == self.width or len(cells) == self.padded_width

    def has_cells(self, line: str) -> bool:
        """A blank line has, if space is the floor and it is as wide as a row."""
        return has_ink(line) or (self.space_is_floor and self.is_wide(line))

    def has_word(self, line: str) -> bool:
        """Letters that are walls and floors, as in `XOOSX`, make none."""
        words = [set(word) for word in re.findall(r"[^\W\d_]{3,}", line[:ENOUGH])]
        return any(
            (len(word) > 1 and word - self.own) or (len(word) > 2 and not word & self.ground)
            for word in words
        )

    def is_wall(self, border: str) -> bool:
        """Whether these cells are an outer wall, which may have a way in and a way out."""
        return len(border) - border.count(self.wall) <= (2 if len(border) >= 16 else 0)


def likely_rows(lines: Lines, named: Legend) -> list[str]:
    """A sample of the lines that have only the symbols that mazes are drawn with."""
    known = KNOWN + named.symbols + _repeated_symbols(sample(lines.texts, 200, together=2))
    drawn = re.compile(f"(?i)[{re.escape(known)} {BLANK}]*+")
    rows = sample([t for t in sample(lines.texts, 20_000) if drawn.fullmatch(t) and has_ink(t)])
    rows = [row for row in rows if not is_rule(row) and not _NOTE.fullmatch(row)]
    ink = "".join(row for row in rows if row.strip("=-_*~")).replace(" ", "").replace(BLANK, "")
    # Tiny mazes of letters may have more digits in their size lines than they have cells.
    may_be_tiny = {"S", "E"} <= set(ink) and NUMBER_LINE.fullmatch(rows[0])
    is_numeric = sum(map(str.isdigit, ink)) > len(ink) * (0.8 if may_be_tiny else 0.5)
    others = rows[1:] if is_numeric else [row for row in rows if not NUMBER_LINE.fullmatch(row)]
    lengths = set(map(len, others or rows))

    def is_size(row: str) -> bool:
        is_odd = len(row) not in lengths or re.search("[5-9]", row)
        return bool(is_odd and NUMBER_LINE.fullmatch(row))

    rows = [row for row in rows if not is_size(row)]
    usual = _commonest(map(len, rows))
    even = [row for row in rows if len(row) == usual]
    return even if len(even) > max(3, len(rows) - 5, len(rows) // 2) else rows  # less a few notes


def _repeated_symbols(texts: list[str]) -> str:
    """What equally long lines of only a few symbols are made of: a grid, known or not."""
    seen: Counter[str] = Counter()
    for first, second in pairwise(texts):
        symbols = set(squeezed(first) + squeezed(second))
        is_even = len(first) == len(second) or len(squeezed(first)) == len(squeezed(second)) > 3
        if is_even and len(symbols) <= min(6, len(squeezed(first))) and not symbols & set(':,;"'):
            seen.update(set(first) & set(second))
    return "".join(symbol for symbol, times in seen.items() if times > 1)


def _is_separated(rows: list[str]) -> bool:
    """Most rows are equally many single cells, and some symbol other than space is the floor."""
    split = [squeezed(row) for row in rows if _SINGLE_CELLS.fullmatch(row.rstrip())]
    symbols, width = "".join(split).upper(), _commonest(map(len, split))
    if BLANK in symbols:
        return 2 * len(split) > len(rows)
    is_even = 2 * sum(len(row) for row in split if len(row) == width) > len(symbols)
    return (
        is_even
        and 2 * len(split) > len(rows)
        and bool(set(symbols) & set(FLOORS))
        and not is_pacman(symbols + " ")
    )


def _is_spaced(rows: list[str], cols: int) -> bool:
    """Every second column is blank, and no size line says that it is floor."""
    indent, widest = extent_of(rows)
    in_step = [row.strip() for row in rows if not has_ink(row[indent + 1 :: 2])]
    if len(in_step) == len(rows):
        return widest - indent > 2 and (widest > cols or max(map(len, rows)) == 2 * cols - 1)
    # A few others are titles or faulty rows, unless one is an outer wall with no spaces in it.
    top = in_step[0] if 3 * len(in_step) > 2 * len(rows) else ""
    is_solid = any(len(row.strip()) == len(top) and re.search(r"(\S)\1\1", row) for row in rows)
    return len(top) > 6 and "  " not in top and not is_solid


def _walls_and_floors(rows: list[str], width: int, named: Legend) -> str:
    """The commonest first. A line of one symbol may be an underline, and so only fills a lack."""
    ends = set(named.start + named.goal) | set(ENDS + ENDS.lower()) - set(named.symbols)
    mixed = [row for row in rows if len(set(row)) > 1]
    counts = Counter("".join(mixed + [row for row in mixed if len(row) == width]))
    ranked = [symbol for symbol, times in counts.most_common() if times > 1 and symbol not in ends]
    solid = [row for row in rows if len(set(row)) == 1 and row[0] not in {*ends, "=", "~"}]
    floors = set(FLOORS + FLOORS.lower() + " ")
    if set(ranked) <= floors:
        ranked += [row[0] for row in solid if row[0] not in floors]
    if not set(ranked) & floors:
        ranked += [row[0] for row in solid if row[0] in floors and len(row) == width]
    return "".join(ranked)


def _wall_order(symbol: str) -> tuple[bool, bool, bool]:
    """The usual walls come first, then a route's marks, and the usual floors last."""
    return symbol.upper() in FLOORS, symbol.upper() not in WALLS + BLOCKS, symbol in MARKS


def _commonest(widths: Iterable[int]) -> int:
    """The very smallest count for less, and a tie goes to the later."""
    counts = Counter(reversed(list(widths)))
    return max(counts, key=lambda width: counts[width] * min(width, 5), default=0)
