"""Finding the grids in a file, each with its size line."""

import re
from dataclasses import dataclass
from functools import cached_property

from ...maze import MazeError, check_size
from ...text import plural
from ..cells import has_ink
from ..lines import Lines, joined, occurring, sample
from .kinds import LAYER, NUMBERS, ROW, SOURCE, SPACES, TEXT
from .sizes import Size, begins_with_size, read_size
from .style import RowStyle

MAX_GRIDS = 10_000  # in one file

_ROWS = re.compile(f"(?<!{SPACES}){SPACES}*+{ROW}[{ROW}{SPACES}]*+")
# Some rows, with the lines of numbers above them, and with one below that begins no other grid.
_RUN = re.compile(
    f"(?:({NUMBERS}(?:{SPACES}?{NUMBERS}){{0,7}})(?:{SPACES}?(?:{TEXT}{{1,2}}|{SOURCE}))?)?"
    f"({_ROWS.pattern})({NUMBERS}(?!{NUMBERS}?{ROW}))?"
)
_BANNER_LINES = 20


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
        return bool(occurring(style.starts, self.rows.texts))


def find_blocks(lines: Lines, kinds: str, style: RowStyle) -> list[RowBlock]:
    """The mazes among these lines, and whatever may be rows that were cut off from one."""
    if kinds.count(LAYER) > 1:
        return [_stacked(lines, kinds, style)]
    blocks: list[RowBlock] = []
    for run in _RUN.finditer(kinds):
        if len(blocks) >= MAX_GRIDS:
            raise MazeError(f"it is past the limit of {MAX_GRIDS:,} grids in one file: split it")
        numbers, rows, last = (lines[slice(*run.span(part))] for part in (1, 2, 3))
        if numbers and numbers.texts[0].split() == ["0"] * 3:  # the end of a contest's input
            break
        if not numbers and begins_with_size(rows):
            numbers, rows = rows[:1], rows[1:]
        block = RowBlock(rows, read_size(numbers.where(has_ink)))
        if not block.fits:  # a few numbers at its edge, if they are no size, may be a short row
            first = numbers[:0] if block.size else numbers[-1:].where(style.is_row)
            block = RowBlock(joined([first, rows, last.where(style.is_row)]), block.size)
        blocks += [block] if block.fits else _split(block, style)
    return _without_strays(blocks, style) if len(blocks) > 1 else blocks


def _split(block: RowBlock, style: RowStyle) -> list[RowBlock]:
    """One maze, unless the stretches between empty lines are equal, or each have a start."""
    rows = block.lines.where(style.has_cells)
    parts = [RowBlock(rows[piece]) for piece in rows.pieces()[:MAX_GRIDS]]
    tall = [part for part in parts if len(part.rows) > 1]
    are_equal = not block.size and len({len(part.lines) for part in parts}) == 1
    if len(tall) > 1 and (are_equal or all(part.has_start(style) for part in tall)):
        return [RowBlock(parts[0].lines, block.size), *(part for part in parts[1:] if part.rows)]
    return [RowBlock(_without_banners(block.lines, style), block.size)]


def _without_banners(run: Lines, style: RowStyle) -> Lines:
    """Drop what lies outside the wall round a maze, unless it may be more of the maze."""

    def is_top_or_bottom(at: int) -> bool:
        cells = style.cells(run.texts[at]).strip()
        return len(cells) == style.width and cells.count(style.wall) >= max(3, len(cells) - 1)

    top = next(filter(is_top_or_bottom, range(len(run))[:_BANNER_LINES]), len(run))
    end = next(filter(is_top_or_bottom, range(len(run))[::-1][:_BANNER_LINES]), 0) + 1
    if end - top < 3:
        return run
    above, below = (_may_go_on(run[top:end], outside, style) for outside in (run[:top], run[end:]))
    return run[0 if above else top : len(run) if below else end]


def is_walled(lines: Lines, style: RowStyle) -> bool:
    rows = lines.where(has_ink).texts
    return style.is_walled([style.cells(row) for row in sample(rows[:-1]) + rows[-1:]])


def _may_go_on(maze: Lines, outside: Lines, style: RowStyle) -> bool:
    """Beyond a closed wall, only a row of about its width can, or an end that the maze lacks."""
    others, ends = outside.where(has_ink), (style.starts, style.goals)
    if not others or any(others.has_any(end) and not maze.has_any(end) for end in ends):
        return True
    if not any(style.ground & set(text) or style.is_wide(text) for text in sample(others.texts)):
        return False
    edge = maze.texts[0 if others.numbers[0] < maze.numbers[0] else -1]
    is_shut = set(style.cells(edge).strip()) == {style.wall} and is_walled(maze, style)
    return not is_shut or any(
        (style.is_wide(text) and style.ground & set(text))
        or abs(text.count(style.wall) - style.width) < 2  # more wall, with a slip in it
        for text in sample(others.texts)
    )


def _without_strays(blocks: list[RowBlock], style: RowStyle) -> list[RowBlock]:
    """An underline or a list of numbers counts only where it may be a part of the one maze."""

    def is_maze(block: RowBlock) -> bool:
        rows = [style.cells(row) for row in sample(block.rows.texts) if not style.has_word(row)]
        has_ends = block.has_start(style) and block.rows.has_any(style.goals)
        is_mixed = any(len(set(row)) > 1 and len(row) > 2 for row in rows)
        return block.fits or (is_mixed and len(block.rows) >= (2 if has_ends else 3))

    def is_cut_off(rows: Lines) -> bool:
        is_blank_copy = len(rows) == len(main.rows) > 2  # a program's table of visits
        widths = range(style.padded_width + 3) if style.space_is_floor else [style.width]
        is_near = any(len(style.cells(row).strip()) in widths for row in sample(rows.texts))
        return is_near and not is_blank_copy and _may_go_on(main.rows, rows, style)

    mazes = list(filter(is_maze, blocks))
    main = max(mazes or blocks, key=lambda block: (bool(block.size), block.has_start(style)))
    return mazes if len(mazes) > 1 else [b for b in blocks if b is main or is_cut_off(b.rows)]


def _stacked(lines: Lines, kinds: str, style: RowStyle) -> RowBlock:
    """The one maze whose layers stand under `layer N` lines, counted from 0 or from 1."""
    check_size(kinds.count(LAYER), 1, 1)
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
        layers.append(rows := _without_banners(runs, style).where(style.has_cells))
        if not rows or len(rows) != len(layers[0]):
            has = f"layer {number} has {plural(len(rows), 'row')}"
            has += f", and layer {first} has {len(layers[0])}" * (number > first)
            raise MazeError(f"line {lines.numbers[at]}: {has}; give every layer the same rows")
    if kinds.count(ROW, 0, top) == len(layers[0]):
        row = lines.numbers[kinds.index(ROW)]
        raise MazeError(f"line {row} is a row above the line `layer {first}`: move it below")
    return RowBlock(joined(layers), None, len(layers))
