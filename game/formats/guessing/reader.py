"""From a file's lines to the maze that the user asked for."""

import re
from array import array

from ...maze import MAX_CELLS, MazeError
from ..cells import BLANK, squeezed
from ..grid import NO_MAZE, SymbolGrid
from ..legends import MARKS, Legend, Unmarked
from ..lines import SLICE, Lines, joined
from ..native import SYMBOLS, has_lost_line_breaks
from ..parsed import ParsedMaze, chosen_index, notes_of
from ..printing import NATIVE, UNDER
from ..tiling import parse_grid
from .blocks import find_blocks
from .kinds import NUMBERS, ROW, SOURCE, TEXT, RowStyle, classify
from .meaning import choose_legend, doubt_ones
from .puzzles import parse_puzzle
from .rectangle import make_grid
from .sizes import SizeLine
from .unwrapping import CODE, split_lines

_VERDICT = "solution exists"
_LONG = 1 << 20  # characters


def read_grid(lines: Lines, named: Legend, index: int | None, puzzle: Legend | None) -> ParsedMaze:
    """`puzzle` has the further symbols of a file that looks like one of Mazerace's own levels."""
    known = puzzle or named
    style = RowStyle(lines, known)
    kinds = classify(lines, style)
    blocks = find_blocks(lines, kinds, style, known)
    if not blocks:
        raise MazeError(f"{NO_MAZE}; give each row a line and each cell a symbol, as in #S.E#")
    spans = [(block.rows.numbers[0], block.rows.numbers[-1]) for block in blocks]
    chosen = chosen_index([first for first, _ in spans], index, sure=all(b.size for b in blocks))
    block = blocks[chosen]
    notes = joined(lines[slice(*run.span())] for run in re.finditer(f"[{TEXT}{SOURCE}]+", kinds))
    notes = notes.changed(lambda text: text.lstrip(CODE).replace(BLANK, "").rstrip())
    above, below = notes_of(notes, spans, chosen)

    grid, separated = make_grid(block, known)
    if puzzle and (parsed := parse_puzzle(grid, puzzle, above, below)):
        above = above.where(lambda text: not text.startswith(f"{UNDER}:"))
    else:
        parsed = _parse_other(grid, named, above, below, sized=block.size is not None)
    if block.size and block.size.extra:
        above = joined([above, _listed_ends(parsed, block.size)])
    elif len(blocks) == 1 and kinds.count(NUMBERS, kinds.rindex(ROW)) and block.layers == 1:
        parsed.unmarked = Unmarked.NOWHERE  # the numbers below it may be its ends
    parsed.above, parsed.below, parsed.count = above, below, len(blocks)
    parsed.stairs_everywhere = bool(block.size and block.layers > 1)
    if separated:
        parsed.symbols = NATIVE
    return parsed


def _parse_other(
    grid: SymbolGrid, named: Legend, above: Lines, below: Lines, *, sized: bool
) -> ParsedMaze:
    _check_edges(grid, named)
    solved = any(text.strip().lower() == _VERDICT for text in above.texts)
    legend = choose_legend(grid, named, sized=sized, solved=solved)
    is_native = set(grid.symbols) <= {*SYMBOLS, *MARKS}
    if len(grid.line_numbers) == 1 and not sized:
        ends = [*range(grid.codes.size)[:8], *range(grid.codes.size)[8:][-4:]]
        is_walled = has_lost_line_breaks("".join(map(grid.symbol, ends))) and not solved
        if is_walled or not (legend.wall or is_native):
            raise MazeError(
                f"line {grid.line(0)} is one row{'' if legend.wall else ' with no wall'}: its "
                "line breaks may have been lost. If it is the whole maze, add the size line "
                f"`1 {grid.codes.size}`"
            )
    parsed = parse_grid(grid, legend, named)
    if legend.wall == "1" and "0" in legend.floor and not named.wall and not solved:
        parsed.wall_doubt = doubt_ones(grid, legend, joined([above, below]))
    return parsed


def _check_edges(grid: SymbolGrid, named: Legend) -> None:
    """A title as wide as the grid has symbols of its own, which a legend would turn into floor."""
    rows = grid.codes.reshape(len(grid.line_numbers), -1)
    for at in (0, -1) if len(rows) > 2 else ():
        cells = [grid.symbols[code] for code in rows[at].tolist()]
        alone = {s for s in set(cells) if grid.counts[s] == cells.count(s)}
        if len({s for s in alone if s not in named.symbols and s.upper() not in "SEGFAB23 "}) > 2:
            raise MazeError(
                f"line {grid.line_numbers[at]} is as wide as the rows but has other symbols: "
                "if it is a row, name them with --legend, and if it is a note, remove it"
            )


def _listed_ends(parsed: ParsedMaze, size: SizeLine) -> Lines:
    """The ends that stand under the size line, as notes that say the same."""
    parsed.unmarked = Unmarked.NOWHERE
    notes = Lines([], array("I"))
    if ends := size.ends(*parsed.tiles.shape[1:]):
        notes.texts.extend(
            f"{end} = {r},{c}" for end, (r, c) in zip(("start", "goal"), ends, strict=True)
        )
        notes.numbers.extend([size.line + 1, size.line + 2])
    elif parsed.start is None and not parsed.goals:
        parsed.start_doubt = parsed.goal_doubt = (
            f"the numbers under line {size.line} are not `width height`, then `x y` twice"
        )
    return notes


def refuse_long_text(text: str, named: Legend) -> None:
    """Millions of lines take long, so refuse a log or a grid far past the limit by its middle."""
    if len(text) < _LONG or named.symbols:  # with a legend, any symbol may be floor
        return
    middle = text[len(text) // 2 :][: SLICE // 2].partition("\n")[2].rpartition("\n")[0]
    if middle.count("\n") < 100:  # lines as long as these are few, and soon read
        return
    lines = split_lines(middle)
    if "|" in middle and len(set(middle)) < 16:  # a line drawing
        return
    kinds = classify(lines, RowStyle(lines, named))
    if 2 * kinds.count(TEXT) >= len(lines) > 0:
        raise MazeError(
            "it is mostly no maze, and past the limit of 1 MiB for such a file; "
            "copy the maze into a file of its own"
        )
    rows = (row for row, kind in zip(lines.texts, kinds, strict=True) if kind == ROW)
    share = sum(len(squeezed(row)) for row in rows) / len(middle)
    if share * len(text) > 1.05 * MAX_CELLS:
        raise MazeError(f"the grid is past the limit of {MAX_CELLS:,} cells")
