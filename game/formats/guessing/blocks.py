"""Finding the grids in a file, each with its size line."""

import re
from dataclasses import dataclass
from functools import cached_property

from ...maze import MazeError, check_size
from ...text import plural
from ..cells import has_ink
from ..legends import STARTS
from ..lines import Lines, joined, sample
from .doubts import without_notes
from .kinds import LAYER, NUMBERS, ROW, SOURCE, SPACES, TEXT
from .sizes import END_OF_INPUT, Size, begins_with_size, read_size
from .style import RowStyle, is_mixed

MAX_GRIDS = 10_000  # in one file

_ROWS = re.compile(f"(?<!{SPACES}){SPACES}*+{ROW}[{ROW}{SPACES}]*+")
# Some rows, with the lines of numbers above them, and with one below that begins no other grid.
_RUN = re.compile(
    f"(?:({NUMBERS}(?:{SPACES}?{NUMBERS}){{0,7}})(?:{SPACES}?(?:{TEXT}{{1,2}}|{SOURCE}))?)?"
    f"({_ROWS.pattern})({NUMBERS}(?!{NUMBERS}?{ROW}))?"
)


@dataclass(frozen=True)
class RowBlock:
    """The lines of one maze, layer after layer."""

    lines: Lines
    size: Size | None = None
    layers: int = 1
    """How many `layer N` lines stood among them."""

    @cached_property
    def rows(self) -> Lines:
        """Without the blank lines."""
        return self.lines.where(has_ink)

    @property
    def fits(self) -> bool:
        return self.size is not None and len(self.rows) in self.size.heights

    def has_start(self, style: RowStyle) -> bool:
        return self.rows.has_any(style.named.start or STARTS)

    def is_walled(self, style: RowStyle) -> bool:
        rows = self.rows.texts
        return style.is_walled([style.cells(row) for row in sample(rows[:-1]) + rows[-1:]])


def find_blocks(lines: Lines, kinds: str, style: RowStyle) -> list[RowBlock]:
    """The mazes among these lines, and whatever may be rows that were cut off from one."""
    if kinds.count(LAYER) > 1:
        return [_stacked(lines, kinds, style)]
    blocks: list[RowBlock] = []
    for run in _RUN.finditer(kinds):
        if len(blocks) >= MAX_GRIDS:
            raise MazeError(f"it is past the limit of {MAX_GRIDS:,} grids in one file: split it")
        numbers, rows, last = (lines[slice(*run.span(part))] for part in (1, 2, 3))
        if numbers and numbers.texts[0].split() == END_OF_INPUT.split():
            break
        if len(numbers) < 2 and begins_with_size(numbers, rows):
            numbers, rows = joined([numbers, rows[:1]]), rows[1:]
        block = RowBlock(rows, read_size(numbers.where(has_ink)))
        if not block.fits:  # a few numbers at its edge, if they are no size, may be a short row
            first = numbers[:0] if block.size else numbers[-1:]
            last = last.where(lambda text: style.is_own(text) or len(text) == style.lengths[0])
            block = RowBlock(joined([first, rows, last]), block.size)
        is_one = block.fits or (block.size and block.size.layers > 1)
        blocks += [block] if is_one else _split(block, style)
    blocks = [block for block in blocks if block.rows]  # a label may stand before blank cells
    return _without_strays(blocks, style) if len(blocks) > 1 else blocks


def _split(block: RowBlock, style: RowStyle) -> list[RowBlock]:
    """One maze, unless the stretches between empty lines are equal, or whole mazes."""
    rows = block.lines.where(style.has_cells)
    parts = [RowBlock(rows[piece]) for piece in rows.pieces()[:MAX_GRIDS]]
    tall = [part for part in parts if len(part.rows) > 1]
    are_equal = len({len(part.lines) for part in parts}) == 1 and not block.size
    if len(tall) > 1 and ((are_equal and not style.is_ragged) or are_whole(tall, style)):
        return [RowBlock(parts[0].lines, block.size), *parts[1:]]
    return [block]


def are_whole(blocks: list[RowBlock], style: RowStyle) -> bool:
    return all(b.has_start(style) for b in blocks) or all(b.is_walled(style) for b in blocks)


def _without_strays(blocks: list[RowBlock], style: RowStyle) -> list[RowBlock]:
    """An underline or a list of numbers counts only where it may be a part of the one maze."""

    def is_maze(block: RowBlock) -> bool:
        cells = [style.cells(row) for row in sample(block.rows.texts) if not style.has_word(row)]
        is_tall = len(block.rows) + block.has_start(style) > 2
        return block.fits or (is_tall and any(map(is_mixed, cells)))

    def is_cut_off(rows: Lines) -> bool:
        is_blank_copy = len(rows) == len(main.rows) > 2  # a program's table of visits
        both = joined(sorted([rows, edges], key=lambda lines: lines.numbers[0]))
        kept = set(without_notes(both, style.of(both)).where(lambda row: row.strip("~")).numbers)
        return not is_blank_copy and not kept.isdisjoint(rows.numbers)

    mazes = list(filter(is_maze, blocks))
    if len(mazes) > 1:
        return mazes
    main = max(mazes or blocks, key=lambda block: (bool(block.size), block.has_start(style)))
    if main.fits:
        return [main]
    edges = joined([main.rows[:20], main.rows[20:][-20:]])
    return [block for block in blocks if block is main or is_cut_off(block.rows)]


def _stacked(lines: Lines, kinds: str, style: RowStyle) -> RowBlock:
    """The one maze whose layers stand under `layer N` lines, counted from 0 or from 1."""
    check_size(kinds.count(LAYER), 1, 1)
    style = style.of(lines.without({at for at, kind in enumerate(kinds) if kind != ROW}))
    layers: list[Lines] = []
    top = kinds.index(LAYER)
    first = min(1, int(re.sub(r"\D", "", lines.texts[top])))
    for due, section in enumerate(re.finditer(f"{LAYER}[^{LAYER}]*+", kinds), first):
        at, end = section.span()
        number = int(re.sub(r"\D", "", lines.texts[at]))
        said = f"line {lines.numbers[at]} says layer {number}"
        if number != due:
            raise MazeError(f"{said}, where layer {due} is due: number them up from the lowest")
        runs = joined(lines[slice(*run.span())] for run in _ROWS.finditer(kinds, at, end))
        layers.append(rows := without_notes(runs, style).where(style.has_cells))
        if not rows or len(rows) != len(layers[0]):
            has = f"layer {number} has {plural(len(rows), 'row')}"
            has += f", and layer {first} has {len(layers[0])}" * (number > first)
            raise MazeError(f"line {lines.numbers[at]}: {has}; give every layer the same rows")
    if kinds.count(ROW, 0, top) == len(layers[0]):
        row = lines.numbers[kinds.index(ROW)]
        raise MazeError(f"line {row} is a row above the line `layer {first}`: move it below")
    return RowBlock(joined(layers), None, len(layers))
