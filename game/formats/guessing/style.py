"""What the rows of a file look like: their symbols, their width, and what a space means."""

import re
from collections import Counter
from collections.abc import Iterable
from itertools import pairwise

from ..cells import BLANK, extent_of, has_ink, sides_of, squeezed
from ..header import is_rule
from ..legends import BLOCKS, ENDS, FLOORS, GOALS, KNOWN, MARKS, STARTS, WALLS, Legend, is_pacman
from ..lines import ENOUGH, Lines, sample

# Notes that may be spelled in the symbols of cells, such as `Page 2` and `S -> E`.
_NOTE = re.compile("[A-Z][a-z]{3,}( [0-9]+)?|.*([a-z]=| -> ).*|[SEG] [0-9]+ [0-9]+")
WORD = re.compile(r"[^\W\d_]{3,}")
REMARK = re.compile(rf"(?<=.{{3}}) (?:[ {BLANK}]++|(?=//|<-))\S{{0,2}} ?[=:]? ?[^\W\d_]{{3}}.*")
_SIZE_LINE = re.compile(f"(?!(1 )+{BLANK}|[01]{{4,}}$)[0-9]+( [0-9]+){{0,2}}( {BLANK})*")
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
        self.row_lengths = [
            max(len(r.rstrip(end)) for r in rows or [""]) for end in ("", " " + BLANK)
        ]
        """In characters, with and without the blank ones at the end."""
        rows = [self.cells(row) for row in rows if " " in row or not self.is_separated]
        ink = "".join(rows)
        self.width = commonest(len(row.strip()) for row in rows)
        self.padded_width = commonest(map(len, rows))

        self.ends = set(named.start + named.goal) | set(ENDS + ENDS.lower()) - set(named.symbols)
        ranked = "".join(s for s in _ranked(rows, self.width) if s not in self.ends)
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

    def is_own(self, line: str) -> bool:
        """Whether it has only the symbols of the rows."""
        return set(squeezed(line) if self.is_separated else line) <= self.own

    def is_row(self, line: str) -> bool:
        return bool(self.ground & set(line)) and (self.is_own(line) or self.is_wide(line))

    def has_two_gaps(self, side: str) -> bool:
        """Whether floor beyond this side of a maze would join two of its openings."""
        return len(list(filter(None, side.split(self.wall)))) > 1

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
        words = [set(word) for word in WORD.findall(line[:ENOUGH])]
        return any(
            (len(word) > 1 and word - self.own - {"X", "O"})
            or (len(word) > 2 and not word & self.ground)
            for word in words
        )

    def is_walled(self, rows: list[str]) -> bool:
        """Whether these cells have an outer wall, which may have a way in and a way out."""
        border = "".join(sides_of(rows))
        return len(border) - border.count(self.wall) <= (2 if len(border) >= 16 else 0)


def likely_rows(lines: Lines, named: Legend) -> list[str]:
    """A sample of the lines that have only the symbols that mazes are drawn with."""
    known = KNOWN + named.symbols + _repeated_symbols(sample(lines.texts, 200, together=2))
    drawn = re.compile(f"(?i)[{re.escape(known)} {BLANK}]*+")
    texts = (t if drawn.fullmatch(t) else REMARK.sub("", t) for t in sample(lines.texts, 20_000))
    rows = sample([text for text in texts if drawn.fullmatch(text) and has_ink(text)])
    rows = [row for row in rows if not is_rule(row) and not _NOTE.fullmatch(row)]
    others = [row for row in rows if not _SIZE_LINE.fullmatch(row)]
    is_numeric = 3 * len(others) < len(rows) or re.search("[01]", "".join(others))
    rows = rows[len(rows) > 1 and rows[0] not in others :] if is_numeric else others
    usual = commonest(map(len, rows))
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
    symbols, width = "".join(split).upper(), commonest(map(len, split))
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
    lengths = {1} | {len(row) for row in rows if len(set(row)) > 1}
    rows = [row for row in rows if len(row) in lengths] or rows  # less an underline
    indent, widest = extent_of(rows)
    in_step = [row.strip() for row in rows if not has_ink(row[indent + 1 :: 2])]
    if len(in_step) == len(rows):
        return widest - indent > 2 and (widest > cols or max(map(len, rows)) == 2 * cols - 1)
    # A few others are titles or faulty rows, unless one is an outer wall with no spaces in it.
    top = in_step[0] if 3 * len(in_step) > 2 * len(rows) else ""
    is_solid = any(len(row.strip()) == len(top) and re.search(r"(\S)\1\1", row) for row in rows)
    return len(top) > 6 and "  " not in top and not is_solid


def _ranked(rows: list[str], width: int) -> list[str]:
    """Their symbols, the commonest first. One that is only in an underline counts for little."""
    rows = [row.strip() for row in rows]
    mixed = [row for row in rows if len(set(row)) > 1]
    counts = Counter("".join(mixed + [row for row in mixed if len(row) == width]))
    ranked = [symbol for symbol, times in counts.most_common() if times > 1]
    solid = [row[0] for row in rows if len(set(row)) == 1 and row[0] not in "=~"]
    has_wall, has_floor = (bool(set(ranked) & set(kind)) for kind in (WALLS + BLOCKS, FLOORS + " "))
    return ranked + [s for s in solid if not (has_floor if s in FLOORS else has_wall)]


def _wall_order(symbol: str) -> tuple[bool, bool, bool]:
    """The usual walls come first, then a route's marks, and the usual floors last."""
    return symbol.upper() in FLOORS, symbol.upper() not in WALLS + BLOCKS, symbol in MARKS


def commonest(widths: Iterable[int]) -> int:
    """The very smallest count for less, and a tie goes to the later."""
    counts = Counter(reversed(list(widths)))
    return max(counts, key=lambda width: counts[width] * min(width, 5), default=0)
