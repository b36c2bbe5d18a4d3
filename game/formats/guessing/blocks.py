"""Finding the grids in a file, each with its size line."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property

from ...maze import MazeError, check_size
from ...text import plural
from ..cells import BLANK, squeezed
from ..legends import FLOORS, GOALS, STARTS, WALLS, Legend
from ..lines import Lines, joined, occurring, sample
from .kinds import LAYER, NUMBER_LINE, NUMBERS, ROW, SOURCE, SPACES, TEXT, RowStyle
from .sizes import SizeLine, read_size

MAX_GRIDS = 10_000  # in one file

_RUN = re.compile(f"(?<!{SPACES}){SPACES}*+{ROW}[{ROW}{SPACES}]*+")
_SIZE_ABOVE = re.compile(f"({NUMBERS}[{NUMBERS}{SPACES}]*)(?:{TEXT}{{0,2}}|{SOURCE})$")


def has_ink(text: str) -> bool:
    return bool(text.strip(" " + BLANK))


def inner(lines: Lines) -> Lines:
    """Without the blank lines at the top and the bottom."""
    filled = [at for at, text in enumerate(lines.texts) if has_ink(text)]
    return lines[filled[0] : filled[-1] + 1]


@dataclass(frozen=True)
class RowBlock:
    """The lines of one maze, layer after layer."""

    lines: Lines
    size: SizeLine | None = None
    layers: int = 1

    @cached_property
    def rows(self) -> Lines:
        """Without the blank lines."""
        return self.lines.where(has_ink)

    @cached_property
    def indent(self) -> int:
        return min(len(text) - len(text.lstrip(" ")) for text in set(self.rows.texts))

    @cached_property
    def widest(self) -> int:
        """The last column that isn't blank, counting from 1."""
        return max(map(len, map(str.rstrip, self.rows.texts)))

    def changed(self, change: Callable[[str], str]) -> "RowBlock":
        return replace(self, lines=self.lines.changed(change))

    @property
    def fits(self) -> bool:
        return self.size is not None and len(self.rows) in self.size.heights

    @property
    def width(self) -> int:
        return max(len(self.rows.texts[at].strip()) for at in (0, len(self.rows) // 2, -1))


def find_blocks(lines: Lines, kinds: str, style: RowStyle, named: Legend) -> list[RowBlock]:
    """The mazes among these lines, and whatever may be rows that were cut off from one."""
    if kinds.count(LAYER) > 1:
        return [_stacked(lines, kinds, style)]
    blocks: list[RowBlock] = []
    for run in _RUN.finditer(kinds):
        if len(blocks) >= MAX_GRIDS:
            raise MazeError(f"it is past the limit of {MAX_GRIDS:,} grids in one file: split it")
        start, end = run.span()
        above = _SIZE_ABOVE.search(kinds, max(0, start - 8), start)
        numbers = lines[slice(*above.span(1))].where(has_ink) if above else lines[:0]
        if numbers and numbers.texts[0].split() == ["0"] * 3:  # the end of a contest's input
            break
        if kinds[end : end + 1] == NUMBERS and _is_cut_row(lines, kinds, end, style):
            end += 1
        if (
            numbers
            and _is_cut_row(lines, kinds, start - 1, style)
            and "0" in numbers.texts[-1].split()
        ):
            numbers, start = numbers[:-1], start - 1
        blocks += _blocks(lines[start:end], numbers, style, named)
    return _without_strays(blocks, style, named)


def _is_cut_row(lines: Lines, kinds: str, at: int, style: RowStyle) -> bool:
    """Whether a line of numbers at the edge of a numeric grid may be a row that lost cells."""
    digits = set(lines.texts[at]) - {" ", BLANK}
    is_own = kinds[at] == NUMBERS and digits <= style.ground | set("23") and digits & style.ground
    return bool(is_own) and ("0" in digits or ROW not in kinds[at + 1 : at + 3])


def _blocks(run: Lines, numbers: Lines, style: RowStyle, named: Legend) -> list[RowBlock]:
    """One maze, or several if each stretch between empty lines has a start of its own."""
    if not numbers and _begins_with_size(run):
        numbers, run = run[:1], run[1:]
    size = read_size(numbers)
    whole = RowBlock(run, size, (size and size.layers) or 1)
    if whole.fits:
        return [whole]
    parts = [whole.rows[piece] for piece in whole.rows.pieces()[:MAX_GRIDS]]
    mazes = [part for part in parts if len(part) > 1]
    starts = "".join(s for s in style.own if s.upper() in (named.start.upper() or STARTS))
    if len(mazes) > 1 and all(
        occurring(starts, part.texts) and part.has_any(WALLS + FLOORS) for part in mazes
    ):
        return [RowBlock(part, None if at else size) for at, part in enumerate(parts)]
    kept = _without_decoration(run, style)
    return [whole if len(kept) == len(run) else replace(whole, lines=kept)]


def _begins_with_size(run: Lines) -> bool:
    """In a narrow numeric grid the size line looks like a row, and only its fit gives it away."""
    if len(run) < 2 or not NUMBER_LINE.fullmatch(run.texts[0]):
        return False
    numbers = [int(number) for number in re.findall("[0-9]+", run.texts[0])]
    *layers, rows, cols = numbers * 2 if len(numbers) == 1 else numbers
    body = run[1:].where(has_ink)
    meant = [(layers[0] * rows, cols)] if layers else [(rows, cols), (cols, rows)]
    widths = [len(row) for text in body.texts[-1:] for row in (text, squeezed(text))]
    return 0 not in numbers and any((len(body), width) in meant for width in widths)


def _without_decoration(run: Lines, style: RowStyle) -> Lines:
    """Drop a banner or a title, if it lies outside the wall round the maze and so can't matter."""
    texts = run.texts
    ink = "".join(sample(texts))
    wall = max((s for s in style.ground if s.upper() not in FLOORS), key=ink.count, default="#")

    full = [text.strip() for text in sample(texts) if len(text.strip()) == style.width]
    step = 1 if 4 * sum(bool(text[1::2].strip()) for text in full) > len(full) else 2

    def gaps(text: str) -> int:
        cells = text.strip()[::step]
        return len(cells) - cells.count(wall)

    def is_wall(at: int) -> bool:
        return len(texts[at].strip()) == style.width > 2 and gaps(texts[at]) <= (style.width > 3)

    top = next(filter(is_wall, range(min(len(texts), 20))), len(texts))
    bottom = next(filter(is_wall, range(len(texts) - 1, -1, -1)[:20]), 0)
    if bottom < top + 2 or (top, bottom) == (0, len(texts) - 1):
        return run
    inside, left = run[top : bottom + 1], len(texts[top]) - len(texts[top].lstrip())
    sides = [
        text[left : left + style.width : style.width - 1] for text in inside.where(has_ink).texts
    ]
    if 2 * len(sides) - "".join(sides).count(wall) > min(2, len(sides) - 2) or " " in sides[-1]:
        return run

    def matters(outside: Lines, edge: str) -> bool:
        rows = outside.where(has_ink).changed(str.strip)
        kinds = (STARTS,) if style.is_pacman else (STARTS, GOALS)
        if not rows or any(rows.has_any(kind) and not inside.has_any(kind) for kind in kinds):
            return True
        if any(len(row) == len(texts[top]) and style.ground & set(row) for row in outside.texts):
            return True
        if gaps(edge):  # the floor may go on outside
            return any(len(set(row)) > 1 or len(row) < style.width + 3 for row in rows.texts)
        bare = (row.replace(",", " ") for row in rows.texts if style.ground & set(row))
        return any(len(row) == style.width or (edge in row and len(set(row)) > 1) for row in bare)

    first = 0 if matters(run[:top], texts[top].strip()) else top
    return run[
        first : len(run) if matters(run[bottom + 1 :], texts[bottom].strip()) else bottom + 1
    ]


def _without_strays(blocks: list[RowBlock], style: RowStyle, named: Legend) -> list[RowBlock]:
    """A rule or a list of numbers counts only where the file has nothing better."""

    def has_ends(block: RowBlock) -> bool:
        return block.rows.has_any(named.start or STARTS) and block.rows.has_any(named.goal or GOALS)

    def is_maze(block: RowBlock) -> bool:
        wide = len(squeezed(block.rows.texts[0])) > 2 or block.width > 4
        tall = len(block.rows) > 2 and len(_symbols(block)) > 1
        return block.fits or (wide and (tall or (len(block.rows) > 1 and has_ends(block))))

    def is_cut_off(block: RowBlock, main: RowBlock) -> bool:
        symbols = _symbols(block) - {" ", BLANK}
        if not symbols & style.own or len(symbols - style.own - _symbols(main)) > 2:
            return False
        side = main.rows.texts[0 if block.rows.numbers[0] < main.rows.numbers[0] else -1].strip()
        is_shut = len(side) == main.width > 3 and len(set(side) - {" "}) == 1 and "  " not in side
        if len(_symbols(block)) == 1 or (len(symbols) == 1 and not style.space_is_floor):
            return block.width == main.width and side != block.rows.texts[0].strip()
        if style.space_is_floor and not (is_shut and main.width == style.width):
            return block.width <= max(map(len, main.rows.texts)) + 2
        is_alike = abs(block.width - main.width) <= main.width // 3
        return is_alike and 2 * len(symbols & style.own) > len(symbols) > 1

    if len(blocks) < 2:
        return blocks
    mazes = list(filter(is_maze, blocks))
    mazes = mazes or [b for b in blocks if b.size or len(b.rows) > 1 or has_ends(b)]
    if len(mazes) != 1:
        return mazes
    return [block for block in blocks if block is mazes[0] or is_cut_off(block, mazes[0])]


def _symbols(block: RowBlock) -> set[str]:
    return set("".join(sample(block.rows.texts)))


def _stacked(lines: Lines, kinds: str, style: RowStyle) -> RowBlock:
    """The one maze whose layers stand under `layer N` lines, counted from 0 or from 1."""
    check_size(kinds.count(LAYER), 1, 1)
    layers: list[Lines] = []
    top = kinds.index(LAYER)
    first = min(1, int(re.sub(r"\D", "", lines.texts[top])))
    for section in re.finditer(f"{LAYER}[^{LAYER}]*+", kinds):
        at, end = section.span()
        number, line = int(re.sub(r"\D", "", lines.texts[at])), lines.numbers[at]
        if number != (due := first + len(layers)):
            raise MazeError(
                f"line {line} says layer {number}, where layer {due} is due: write `layer {due}`"
            )
        runs = [lines[slice(*run.span())] for run in _RUN.finditer(kinds, at, end)]
        rows = _without_decoration(joined(runs), style)
        rows = rows.where(lambda text: has_ink(text) or len(text) == style.width)
        if rows and not style.space_is_floor:
            rows = inner(rows)
        if not rows or (layers and len(rows) != len(layers[0])):
            other = f", and layer {first} has {len(layers[0])}" if layers else ""
            raise MazeError(
                f"line {line}: layer {number} has {plural(len(rows), 'row')}{other}; "
                "give every layer the same rows"
            )
        layers.append(rows)
    if kinds.count(ROW, 0, top) == len(layers[0]):
        row = lines.numbers[kinds.index(ROW)]
        raise MazeError(f"line {row} is a row above the line `layer {first}`: move it below")
    return RowBlock(joined(layers), None, len(layers))
