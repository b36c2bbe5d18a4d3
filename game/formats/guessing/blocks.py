"""Finding the grids in a file, each with its size line."""

import re
from dataclasses import dataclass, replace
from functools import cached_property

from ...maze import MazeError, check_size
from ...text import plural
from ..cells import has_ink, sides_of, squeezed
from ..lines import Lines, joined, occurring, sample
from .kinds import LAYER, NUMBERS, ROW, SOURCE, SPACES, TEXT
from .sizes import NUMBER_LINE, Size, read_size
from .style import RowStyle

MAX_GRIDS = 10_000  # in one file

_RUN = re.compile(f"(?<!{SPACES}){SPACES}*+{ROW}[{ROW}{SPACES}]*+")
_SIZE_ABOVE = re.compile(f"({NUMBERS}[{NUMBERS}{SPACES}]*)(?:{TEXT}{{0,2}}|{SOURCE})$")
_LAST_NUMBERS = re.compile(f"{NUMBERS}(?!{NUMBERS}?{ROW})")
_BANNER_LINES = 20


@dataclass(frozen=True)
class RowBlock:
    """The lines of one maze, layer after layer."""

    lines: Lines
    size: Size | None = None
    headings: int = 1
    """How many `layer N` lines stood among them."""
    is_under_note: bool = False
    is_over_note: bool = False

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
        start, end = run.span()
        if len(blocks) >= MAX_GRIDS:
            raise MazeError(f"it is past the limit of {MAX_GRIDS:,} grids in one file: split it")
        above = _SIZE_ABOVE.search(kinds, max(0, start - 8), start)
        numbers = lines[slice(*above.span(1))].where(has_ink) if above else lines[:0]
        if numbers and numbers.texts[0].split() == ["0"] * 3:  # the end of a contest's input
            break
        if not numbers and _begins_with_size(lines[start:end]):
            numbers, start = lines[start : start + 1], start + 1
        block = RowBlock(lines[start:end], read_size(numbers))
        if not block.fits:  # a few numbers at its edge, if they are no size, may be a short row
            if numbers and not block.size and _is_cut_row(lines.texts[start - 1], style):
                start -= 1
            if _LAST_NUMBERS.match(kinds, end) and _is_cut_row(lines.texts[end], style):
                end += 1
            notes = kinds.endswith(TEXT, 0, start), kinds.startswith(TEXT, end)
            block = RowBlock(lines[start:end], block.size, 1, *notes)
        blocks += [block] if block.fits else _split(block, style)
    return _without_strays(blocks, style) if len(blocks) > 1 else blocks


def _begins_with_size(run: Lines) -> bool:
    """In a narrow numeric grid the size line looks like a row, and only its fit gives it away."""
    body = run[1:].where(has_ink).texts
    is_small = NUMBER_LINE.fullmatch(run.texts[0]) and not re.search("[0-9]{3}", run.texts[0])
    size = read_size(run[:1]) if is_small else None
    widths = [len(row) for text in body[-1:] for row in (text, squeezed(text))]
    return any(size and size.fits(len(body), width) for width in widths)


def _is_cut_row(line: str, style: RowStyle) -> bool:
    return bool(set(line) & style.ground) and (set(line) <= style.own or style.is_wide(line))


def _split(block: RowBlock, style: RowStyle) -> list[RowBlock]:
    """One maze, unless the stretches between empty lines are equal, or each have a start.

    Where rows have one width, an underline of another is split off too.
    """
    rows = block.lines.where(style.has_cells)
    parts = [RowBlock(rows[piece]) for piece in rows.pieces()[:MAX_GRIDS]]
    tall = [part for part in parts if len(part.rows) > 1]
    are_equal = not block.size and len({len(part.lines) for part in parts}) == 1
    are_mazes = len(tall) > 1 and (are_equal or all(part.has_start(style) for part in tall))
    lone = [part.lines.texts[0] for part in parts if len(part.lines) == 1]
    are_underlines = all(len(set(text.strip())) == 1 and not style.is_wide(text) for text in lone)
    if are_mazes or (len(tall) == 1 and lone and are_underlines and not style.space_is_floor):
        return [RowBlock(parts[0].lines, block.size), *(part for part in parts[1:] if part.rows)]
    return [replace(block, lines=_without_banners(block.lines, style))]


def _without_banners(run: Lines, style: RowStyle) -> Lines:
    """Drop what lies outside the wall round a maze, unless it may be more of the maze."""

    def is_top_or_bottom(at: int) -> bool:
        cells = style.cells(run.texts[at]).strip()
        return len(cells) == style.width and cells.count(style.wall) >= max(3, len(cells) - 1)

    top = next(filter(is_top_or_bottom, range(len(run))[:_BANNER_LINES]), len(run))
    end = next(filter(is_top_or_bottom, range(len(run))[::-1][:_BANNER_LINES]), 0) + 1
    if not 2 < end - top < len(run) or not is_walled(maze := run[top:end].where(has_ink), style):
        return run
    above, below = (_may_go_on(maze, outside, style) for outside in (run[:top], run[end:]))
    return run[0 if above else top : len(run) if below else end]


def is_walled(rows: Lines, style: RowStyle) -> bool:
    cells = [style.cells(row) for row in sample(rows.texts[:-1]) + rows.texts[-1:]]
    return style.is_wall("".join(sides_of(cells)))


def _may_go_on(maze: Lines, outside: Lines, style: RowStyle) -> bool:
    """Whether the lines outside a maze have an end that it lacks, or may be a row of it."""
    others, ends = outside.where(has_ink), (style.starts, style.goals)
    if not others or any(others.has_any(end) and not maze.has_any(end) for end in ends):
        return True
    edge = maze.texts[0 if others.numbers[0] < maze.numbers[0] else -1].strip()
    is_open = style.cells(edge) != style.wall * style.width or not is_walled(maze, style)

    def may_be_row(text: str) -> bool:
        cells = style.cells(text).strip()
        if style.is_wide(text):
            return is_open or bool(style.ground & set(cells))
        is_underline = len(set(cells)) == 1 and len(cells) > style.width + 2
        return not is_underline and (is_open or edge in text.replace(",", " "))

    return any(map(may_be_row, sample(others.texts)))


def _without_strays(blocks: list[RowBlock], style: RowStyle) -> list[RowBlock]:
    """An underline or a list of numbers counts only where it may be a part of the one maze."""

    def widths(block: RowBlock) -> set[int]:
        rows = map(style.cells, sample(block.rows.texts))
        return {len(row if style.space_is_floor else row.strip()) for row in rows}

    def is_maze(block: RowBlock) -> bool:
        has_ends = block.has_start(style) and block.rows.has_any(style.goals)
        is_tall = len(block.rows) >= (2 if has_ends else 3)
        is_mixed = len(set("".join(map(style.cells, sample(block.rows.texts))))) > 1
        is_banner = is_tall and all(map(style.has_word, sample(block.rows.texts)[1:-1] or [""]))
        return block.fits or (is_mixed and not is_banner and max(widths(block)) > 2 and is_tall)

    mazes = list(filter(is_maze, blocks))
    if len(mazes) > 1:
        return mazes
    main = max(mazes or blocks, key=lambda block: (bool(block.size), block.has_start(style)))
    near = set(range(max(widths(main)) + 3)) if style.space_is_floor else widths(main)

    def is_cut_off(block: RowBlock) -> bool:
        is_blank_copy = len(block.rows) == len(main.rows) > 2  # a program's table of visits
        is_near = bool(widths(block) & near)
        return is_near and not is_blank_copy and _may_go_on(main.rows, block.rows, style)

    return [block for block in blocks if block is main or is_cut_off(block)]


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
        runs = joined(lines[slice(*run.span())] for run in _RUN.finditer(kinds, at, end))
        layers.append(rows := _without_banners(runs, style).where(style.has_cells))
        if not rows or len(rows) != len(layers[0]):
            has = f"layer {number} has {plural(len(rows), 'row')}"
            has += f", and layer {first} has {len(layers[0])}" * (number > first)
            raise MazeError(f"line {lines.numbers[at]}: {has}; give every layer the same rows")
    if kinds.count(ROW, 0, top) == len(layers[0]):
        row = lines.numbers[kinds.index(ROW)]
        raise MazeError(f"line {row} is a row above the line `layer {first}`: move it below")
    return RowBlock(joined(layers), None, len(layers))
