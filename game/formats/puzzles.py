"""A level with ice, holes or digit costs as people save it, and the printout of one with pieces.

Other people's files use `/`, `v` and digits for arrows, walls and much else, so `guessing` knows
none of them. They are read only where all the rows are in the native symbols, with one start.
"""

import re
from array import array
from collections import Counter
from contextlib import suppress
from itertools import pairwise

from ..maze import Cell, MazeError, Tile, cell_at
from ..maze.rule_lines import SWITCHED_OFF
from ..text import plural
from .cells import BLANK
from .guessing.kinds import LAYER_LINE, STATEMENT
from .guessing.rectangle import check_one_piece
from .guessing.unwrapping import CODE
from .header import is_rule, read_notes
from .legends import MARKS
from .lines import Lines, joined, occurring
from .native import SYMBOLS, lone_stairs, parse_rows, symbols_for
from .parsed import ParsedMaze
from .printing import DIGITS, NATIVE, PIECE_LETTERS, SLIDES_AND_FALLS, UNDER

_LETTERS = "".join(PIECE_LETTERS.values())
_OWN = "".join(SLIDES_AND_FALLS) + _LETTERS
_HAS_OWN = re.compile(f"[{re.escape(_OWN)}V]").search
_SPACING = " " + BLANK + CODE
_ONLY_CELLS = re.compile(
    f"[{re.escape(''.join(SYMBOLS) + MARKS + _OWN + _SPACING)}seV]++"
).fullmatch
_USUAL_CASE = str.maketrans("seV", "SEv")


class _NoPuzzle(Exception):
    """The file may be somebody else's kind of maze."""


def read_puzzle(lines: Lines, fields: Lines) -> ParsedMaze | None:
    """None if it is no such level. The header is left to `notes`, as for any other file."""
    costs = read_notes([], joined([lines.where(_may_be_costs), fields])).get("costs")
    if costs == "digits" or any(map(_ONLY_CELLS, filter(_HAS_OWN, lines.texts))):
        with suppress(_NoPuzzle):
            return _PuzzleReader(lines, digits=costs == "digits").read()
    return None


def _may_be_costs(line: str) -> bool:
    return "cost" in line[:40].lower()


def check_costs(parsed: ParsedMaze) -> None:
    """Under a `costs:` line, digits must not have been read as walls, ends or plain floor."""
    costs = parsed.header.get("costs", "")
    if costs.lower() not in SWITCHED_OFF and set(parsed.legend.symbols) & set(DIGITS):
        raise MazeError(
            f"`costs: {costs[:40]}` doesn't fit: digits are costs under the line `costs: digits`, "
            "in a maze drawn with # . S E"
        )


class _PuzzleReader:
    def __init__(self, lines: Lines, *, digits: bool) -> None:
        self._as_typed = lines.where(lambda text: text.strip(_SPACING))
        self._lines = self._as_typed.changed(lambda text: text.strip(_SPACING))
        self._digits = digits
        self._alphabet = "".join(SYMBOLS) + MARKS + _OWN + ("".join(DIGITS) if digits else "")
        self._run = re.compile(f"[{re.escape(self._alphabet)}]++")
        self._cells = [self._cells_of(text) for text in self._lines.texts]
        widths = Counter(len(cells) for cells in self._cells if cells)
        self._width = max(widths, key=lambda width: widths[width] * min(width, 4), default=0)
        self._rows = [at for at, cells in enumerate(self._cells) if 0 < len(cells) == self._width]

    def _cells_of(self, text: str) -> str:
        """One symbol a cell, if the line is a row. Else nothing."""
        cells = (text if text[1::2].strip(" ") else text[::2]).translate(_USUAL_CASE)
        return cells if self._run.fullmatch(cells) else ""

    def read(self) -> ParsedMaze:
        rows = [self._cells[at] for at in self._rows]
        self._check_is_puzzle(rows)
        headings = [at for at, text in enumerate(self._lines.texts) if LAYER_LINE.fullmatch(text)]
        self._check_other_lines(headings)
        numbered = Lines(rows, array("I", (self._lines.numbers[at] for at in self._rows)))
        layers = self._count_layers(headings, numbered)
        known = symbols_for(layers, digits=self._digits)
        known |= dict.fromkeys(MARKS + _LETTERS, Tile.FLOOR)
        parsed = parse_rows(rows, (layers, len(rows) // layers, self._width), known)
        if parsed is None:
            number = next(number for number, row in numbered if "v" in row)
            raise self._refusal(f"the hole v on line {number} has no layer below it")
        self._take_notes(parsed, {*self._rows, *headings})
        _check_letters(parsed, numbered)
        _uncover(parsed)
        if lone := lone_stairs(parsed.tiles):
            number = numbered.numbers[lone[0] // self._width]
            raise MazeError(f"the stairs on line {number} have no partner {lone[1]}")
        if parsed.start is None and occurring(NATIVE.start, rows):
            parsed.start_doubt = "there is more than one start"
        return parsed

    def _refusal(self, cause: str) -> Exception:
        """Without `costs: digits`, guessing refuses the file too, and can offer a legend."""
        return MazeError(cause) if self._digits else _NoPuzzle()

    def _check_is_puzzle(self, rows: list[str]) -> None:
        if self._digits and not (occurring("".join(DIGITS), rows) and occurring("#.SE", rows)):
            self._digits = False
        # A first or last line of slashes may be a comment.
        inner = [row for row in rows if row.strip("/*")]
        is_own = occurring(_OWN, inner) or occurring("/", rows[1:-1])
        if not self._digits and not (is_own and sum(row.count(NATIVE.start) for row in rows) == 1):
            raise _NoPuzzle
        typed = [self._as_typed.texts[at] for at in self._rows]
        indents = {len(text) - len(text.lstrip(_SPACING)) for text in typed}
        is_ragged = len(indents) > 1 and not occurring(NATIVE.floor, rows)
        if is_ragged or len({" " in text.strip(_SPACING) for text in typed}) > 1:
            raise self._refusal("the rows are not spaced alike: draw the floor with dots")

    def _check_other_lines(self, headings: list[int]) -> None:
        """No line among or beside the rows may be a row with a fault."""
        rows = set(self._rows)
        beside = {at + way for at in rows for way in (-1, 1)} - rows - set(headings)
        for at in sorted(beside & set(range(len(self._lines)))):
            text, number = self._lines.texts[at], self._lines.numbers[at]
            if self._is_size(text, len(headings)):
                continue
            if re.fullmatch("[0-9]+(?: +[0-9]+){0,2}", text):
                size = f"{plural(len(rows), 'row')} of {self._width}"
                raise MazeError(
                    f"the numbers on line {number} don't fit the maze, which has {size}"
                )
            cells = self._cells[at]
            if cells and (" " in text) == (" " in self._lines.texts[self._rows[0]]):
                count = plural(len(cells), "cell")
                raise MazeError(f"line {number} has {count}, and the other rows have {self._width}")
            if self._may_be_row(text):
                raise self._refusal(f"line {number} is no row of cells, and no note: mend it")
        for before, after in pairwise(self._rows):
            if after > before + 1 and not any(before < at < after for at in headings):
                raise self._refusal(f"line {self._lines.numbers[before + 1]} is among the rows")

    def _is_size(self, text: str, headings: int) -> bool:
        rows, cols = str(len(self._rows) // max(1, headings)), str(self._width)
        return text.split() in ([rows, cols], [cols, rows]) or text == rows == cols

    def _may_be_row(self, text: str) -> bool:
        """With a label, a remark or a typo."""
        if is_rule(text) or STATEMENT.match(text) or text.startswith(f"{UNDER}:"):
            return False
        bare = re.sub(f"[ ,;\t{BLANK}]", "", text)
        runs = [len(run) for run in self._run.findall(bare)]
        is_close = len(bare) - sum(runs) <= 2 and 2 * sum(runs) >= self._width - 1
        return 0 < len(bare) == sum(runs) or is_close or max(runs, default=0) >= self._width

    def _count_layers(self, headings: list[int], rows: Lines) -> int:
        if not headings:
            check_one_piece(rows)
            return 1
        if self._rows[0] < headings[0]:
            raise MazeError(f"line {rows.numbers[0]} is a row above the first `layer` line")
        said = [int(re.sub(r"\D", "", self._lines.texts[at])) for at in headings]
        spans = pairwise([*headings, len(self._lines)])
        heights = [
            sum(bool(cells) and len(cells) == self._width for cells in self._cells[a:b])
            for a, b in spans
        ]
        for due, (at, layer, height) in enumerate(
            zip(headings, said, heights, strict=True), min(1, said[0])
        ):
            line = self._lines.numbers[at]
            if layer != due:
                raise MazeError(f"line {line} says layer {layer}, where layer {due} is due")
            if height != heights[0]:
                other = f"layer {said[0]} has {heights[0]}"
                raise MazeError(
                    f"line {line}: layer {layer} has {plural(height, 'row')}, and {other}"
                )
        return len(headings)

    def _take_notes(self, parsed: ParsedMaze, taken: set[int]) -> None:
        for at, (number, text) in enumerate(self._lines):
            if at not in taken:
                notes = parsed.above if at < self._rows[0] else parsed.below
                notes.texts.append(text.replace(BLANK, ""))
                notes.numbers.append(number)


def _places(text: str, shape: tuple[int, ...]) -> list[Cell]:
    """Those that are in the maze. A rule with any other is refused when it is applied."""
    cells = []
    for place in re.findall(r"\b[0-9]{1,9}(?:, ?[0-9]{1,9}){1,2}", text):
        with suppress(MazeError):
            cells.append(cell_at(tuple(map(int, place.split(","))), shape))
    return cells


def _check_letters(parsed: ParsedMaze, rows: Lines) -> None:
    """The rules place the pieces, and a letter only shows one. Any other may mean anything."""
    header, width = read_notes(parsed.above, parsed.below), len(rows.texts[0])
    for key, letter in PIECE_LETTERS.items():
        placed = set(_places(header.get(key, ""), parsed.tiles.shape))
        for row, (number, text) in enumerate(rows):
            cols = (found.start() for found in re.finditer(re.escape(letter), text))
            if any(row * width + col not in placed for col in cols):
                if key not in header:
                    raise _NoPuzzle
                raise MazeError(f"{letter} on line {number} is not where `{key}:` puts one")


def _uncover(parsed: ParsedMaze) -> None:
    """Put back the ground that a printout's letters hide."""
    known = SYMBOLS | SLIDES_AND_FALLS | DIGITS
    for text in parsed.above.texts:
        for part in text.partition(":")[2].split(";") if text.startswith(f"{UNDER}:") else []:
            symbol, _, place = part.strip().partition(" ")
            if symbol in known:
                parsed.tiles.put(_places(place, parsed.tiles.shape), known[symbol])
    parsed.above = parsed.above.where(lambda text: not text.startswith(f"{UNDER}:"))
