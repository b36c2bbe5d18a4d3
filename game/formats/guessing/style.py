"""What the rows of a file look like: their symbols, their width, and what a space means."""

import re
from collections import Counter
from collections.abc import Iterable
from itertools import pairwise

from ..cells import BLANK, extent_of, has_ink, sides_of, squeezed
from ..header import is_rule
from ..legends import BLOCKS, ENDS, FALSE, FLOORS, KNOWN, MARKS, NAN, WALLS, Legend, is_pacman
from ..lines import ENOUGH, Lines, sample

_LETTERS = "".join(filter(str.isalpha, ENDS))
REMARK = re.compile(rf"(?<=.{{3}}) (?:[ {BLANK}]++|(?=//|<-))\S{{0,2}} ?[=:]? ?[^\W\d_]{{3}}.*")
# Notes and sizes that may be spelled in the symbols of cells, such as `Page 2` and `S -> E`.
_NOTE = re.compile(
    r"[A-Z][a-z]{3,}( [0-9]+)?|.*[a-z]=.*|(?!.*(\S)\2\2).* -> .*|[SEG] [0-9]+ [0-9]+|([-*] ){2}[-*]"
)
_SIZE_LINE = re.compile(f" *(?!(1 )+{BLANK}|[01]{{4,}}$)[0-9]+( [0-9]+){{0,2}}( {BLANK})*")
_WIDE_WALL = re.compile(r"(\S)( {2,4})\1\2\1\2\1")
_SINGLE_CELLS = re.compile(r"\s*+(?=\S++\s)(?:(?:\S|-?[1-9][0-9]{0,2})(?:\s++|$))++")


class RowStyle:
    """It is judged from a sample of rows, among which there may be a few other lines."""

    def __init__(self, lines: list[str], named: Legend, cols: int = 0) -> None:
        """`cols` is the width that a size line gives."""
        lengths = {1, *map(len, list(filter(is_mixed, lines)) or lines)}
        rows = [line[:ENOUGH] for line in lines if len(line) in lengths]  # less an underline
        # Either spaces only part the cells, or a cell stands every `step` characters, even a space.
        self.is_separated = _is_separated(rows)
        self.step = 1 if self.is_separated else _step(rows, cols)
        self._first_column = extent_of(rows)[0] % self.step
        self.named, self.space_is_floor = named, True

        ink = _ranked([self.cells(s[:ENOUGH]) for s in lines if " " in s or not self.is_separated])
        ink += "#" if ink.strip(_LETTERS) == "." else ""  # the only walls may be in an odd line
        self.ends = set(named.start + named.goal) | set(ENDS + ENDS.lower()) - set(named.symbols)
        symbols = [symbol for symbol in named.wall + ink if symbol not in self.ends]
        self.ground, self.seen = {*symbols, *named.floor} - {" "}, set(ink) - {" "}
        # The sample may have missed the ends. They are digits only where it shows no letter.
        marks = _LETTERS if set(_LETTERS) & set(ink.upper()) else ENDS + "014" * ink.isdigit()
        marks += _LETTERS.lower() * (ink or "".join(rows)).islower()
        self.own = set(ink + marks + named.symbols + "~ " + BLANK)
        self.wall = named.wall[:1] or min(symbols or "#", key=_wall_order)
        if is_pacman(ink + " ") and "-" not in ink:
            self.ends.add(".")
        others = [s for s in symbols if s not in {self.wall, *named.wall, *MARKS, *self.ends, "~"}]
        floors = "".join(others[:1] or " ") + (ink if self.wall == "0" else ink[:1])
        self.space_is_floor = " " in floors

        rows = [row for row in lines if is_mixed(row) and self.is_own(row)] or lines or [""]
        self.space_is_floor |= self.step == 1 and not self.is_separated and _has_spaces(rows)
        self.lengths = [max(len(row.rstrip(end)) for row in rows) for end in ("", " " + BLANK)]
        cells = list(map(self.cells, rows))
        (indent, widest), self._usual = extent_of(cells), commonest(map(len, cells))
        self.width = widest if self.space_is_floor else self._usual
        self.is_ragged = self.space_is_floor and len(set(map(len, cells))) > 1
        self.outer_wall = self.wall * max(3, self.width - indent)

    def of(self, lines: Lines, cols: int = 0) -> "RowStyle":
        """The style of just these lines, which may be one of several mazes."""
        rows = list(filter(has_ink, lines.texts[:: len(lines) // 100 + 1]))
        own = list(filter(self.is_own, rows))
        return RowStyle(own if sum(map(is_mixed, own)) > 1 else rows, self.named, cols)

    def cells(self, row: str) -> str:
        """The row with one character a cell. Spaces at its ends stay only if they may be floor."""
        row = squeezed(row) if self.is_separated else row[self._first_column :: self.step]
        row = row.replace(BLANK, " ")
        return row if self.space_is_floor else row.strip()

    def is_own(self, line: str) -> bool:
        """Whether it has only the symbols of the rows."""
        return set(squeezed(line[:ENOUGH]) if self.is_separated else line[:ENOUGH]) <= self.own

    def is_wide(self, cells: str) -> bool:
        """Whether these are as many cells as a row has."""
        return len(cells.rstrip()) <= max(self.width, self._usual) and len(cells) >= self.width

    def has_cells(self, line: str) -> bool:
        return has_ink(line) or self.is_wide(self.cells(line))

    def has_word(self, line: str) -> bool:
        """Letters that are walls and floors, as in `XOOSX`, make none."""
        found = re.findall(r"[^\W\d_]{3,}", line[:ENOUGH])
        words = [set(word) for word in found if 2 * word.count(self.wall) <= len(word)]
        is_foreign = any(len(word) > 1 and word - self.own - {"X", "O"} for word in words)
        return is_foreign or any(len(word) > 2 and not word & self.ground for word in words)

    def has_two_gaps(self, side: str) -> bool:
        """Whether floor beyond this side of a maze would join two of its openings."""
        return len(list(filter(None, side.split(self.wall)))) > 1

    def is_walled(self, rows: list[str]) -> bool:
        """Whether these cells have an outer wall, which may have a way in and a way out."""
        border = "".join(sides_of(rows))
        return len(border) - border.count(self.wall) <= (2 if len(border) >= 16 else 0)


def is_mixed(line: str) -> bool:
    """An underline isn't, and nor is an outer wall."""
    return len(set(line)) > 1


def likely_rows(lines: Lines, named: Legend) -> list[str]:
    """A sample of the lines that have only the symbols that mazes are drawn with."""
    known = KNOWN + named.symbols + _repeated_symbols(sample(lines.texts, 200, together=2))
    drawn = re.compile(f"(?i)[{re.escape(known)} {BLANK}]*+")
    texts = (t if drawn.fullmatch(t) else REMARK.sub("", t) for t in sample(lines.texts, 20_000))
    rows = sample([text for text in texts if drawn.fullmatch(text) and has_ink(text)])
    rows = [row for row in rows if not is_rule(row) and not _NOTE.fullmatch(row)]
    others = [row for row in rows if not _SIZE_LINE.fullmatch(row)]
    is_numeric = 3 * len(others) < len(rows) or re.search("[01]", "".join(others))
    return rows[len(rows) > 1 and rows[0] not in others :] if is_numeric else others


def _repeated_symbols(texts: list[str]) -> str:
    """What equally long lines of only a few symbols are made of: a grid, known or not."""
    seen: Counter[str] = Counter()
    for first, second in pairwise(texts):
        symbols = set(first + second) - {" "}
        is_few = len(symbols) <= min(6, len(first.replace(" ", ""))) and not symbols & set(':,;"')
        if is_few and (len(first) == len(second) or first.count(" ") == second.count(" ") > 2):
            seen.update(set(first) & set(second))
    return "".join(symbol for symbol, times in seen.items() if times > 1)


def _is_separated(rows: list[str]) -> bool:
    """Most rows are equally many single cells, and some symbol other than space is the floor."""
    split = [squeezed(row) for row in rows if _SINGLE_CELLS.fullmatch(row)]
    usual = commonest(map(len, split))
    symbols = "".join(row.upper() for row in split if len(row) == usual or BLANK in row)
    has_floor = BLANK in symbols or (
        set(symbols) & set(FLOORS + FALSE + NAN + "?") and not is_pacman(symbols + " ")
    )
    if usual == 2 and " " * 8 in "".join(rows):  # the two side walls of an empty room
        return False
    return bool(has_floor) and 2 * len(split) > len(rows) and 2 * len(symbols) > len("".join(split))


def _has_spaces(rows: list[str]) -> bool:
    """Whether spaces are cells beside another floor, as in the tunnels of a Pacman board."""
    are_even = len(set(map(len, rows))) == 1 and rows[0] == rows[0].strip()
    has_tunnel = are_even and any(row[:1] == row[-1:] == " " for row in rows)
    with_spaces = sum(" " in row.strip() and len(row.strip(" 0123456789")) > 4 for row in rows)
    return has_tunnel or with_spaces > 2


def _step(rows: list[str], cols: int) -> int:
    """How many characters a cell takes. A stretch of wall shows it, if it is more than two."""
    wall = _WIDE_WALL.search("\n".join(rows))
    steps = [len(wall[2]) + 1, 2] if wall else [2]
    return next((step for step in steps if _is_spaced(rows, cols, step)), 1)


def _is_spaced(rows: list[str], cols: int, step: int) -> bool:
    """The columns between cells are blank, but for a title or a fault, and no size says no."""
    indent, widest = extent_of(rows)
    in_step = [row.strip() for row in rows if is_in_step(row[indent:], step)]
    if len(in_step) == len(rows) > 0:
        is_likely = step > 2 or indent % 2 == 0 or re.search(r"(\S) \1", "\n".join(rows))
        fits_size = widest > (step - 1) * cols or max(map(len, rows)) == step * (cols - 1) + 1
        return bool(is_likely) and fits_size and widest - indent > 2
    top = in_step[0] if 3 * len(in_step) > 2 * len(rows) else ""
    is_solid = any(len(row.strip()) == len(top) and re.search(r"(\S)\1\1", row) for row in rows)
    return len(top) > 3 * step and " " * step not in top and not is_solid


def is_in_step(row: str, step: int) -> bool:
    """Whether it is blank between its cells, the first of which is its first character."""
    return not any(has_ink(row[between::step]) for between in range(1, step))


def _ranked(rows: list[str]) -> str:
    """Their symbols, the commonest first, but for one that is only in an odd line."""
    usual, counts = commonest(map(len, rows)), Counter[str]()
    for row in filter(is_mixed, dict.fromkeys(rows)):
        counts.update(row.strip() * 2 if len(row) == usual else sorted(set(row.strip())))
    ranked = [symbol for symbol, times in counts.most_common() if times > 1]
    lacking = "".join(k for k in (WALLS + BLOCKS, FLOORS + " ") if not set(k) & set(ranked))
    others = "".join(row.strip() for row in rows if len(row) <= usual or is_mixed(row))
    return "".join(dict.fromkeys(ranked + [symbol for symbol in others if symbol in lacking]))


def _wall_order(symbol: str) -> tuple[bool, bool, bool]:
    """The usual walls come first, then a route's marks, and the usual floors last."""
    return symbol.upper() in FLOORS + " ", symbol.upper() not in WALLS + BLOCKS, symbol in MARKS


def commonest(widths: Iterable[int]) -> int:
    """The very smallest count for less, and a tie goes to the later."""
    counts = Counter(reversed(list(widths)))
    return max(counts, key=lambda width: counts[width] * min(width, 5), default=0)
