"""From a file's lines to the maze that the user asked for."""

import re
from itertools import chain

from ...maze import MAX_CELLS, MAX_LAYERS, MazeError
from ..ambiguity import WhichSize
from ..cells import extent_of, squeezed
from ..grid import NO_MAZE
from ..legends import Legend, Unmarked
from ..lines import SLICE, Lines, joined, raw_lines
from ..parsed import ParsedMaze, chosen_index, describe_grids, notes_of
from ..printing import NATIVE, UNDER
from ..reading import ReadOptions
from .blocks import RowBlock, are_whole, find_blocks
from .doubled import halved
from .doubts import without_notes
from .kinds import ROW, TEXT, classify, part_words
from .puzzles import parse_puzzle
from .rectangle import likely_widths, make_grid
from .side_by_side import split_sideways
from .sizes import Size, size_of
from .style import RowStyle, likely_rows
from .symbols import parse_symbols, with_lettered_stairs
from .unwrapping import split_lines

_LONG = 1 << 20  # characters
_HEADING = re.compile(r"(?i)[0-9]|floor|level|^\W*$")


def read_grid(
    lines: Lines, named: Legend, options: ReadOptions, puzzle: Legend | None
) -> ParsedMaze:
    """`puzzle` has the further symbols of a file that looks like one of Mazerace's own levels."""
    known = puzzle or named
    style = RowStyle(likely_rows(lines, known), known)
    kinds = classify(lines, style)
    lines, notes, noted = part_words(lines, kinds, style)
    blocks = find_blocks(lines, kinds, style)
    if not blocks:
        raise MazeError(
            f"{NO_MAZE} that is drawn in tiles; give each row a line to itself and each cell one "
            "symbol, as in #S.E#"
        )
    if len(blocks) <= MAX_LAYERS and not (options.size and options.size[-1] == style.width):
        blocks = [part for block in blocks for part in split_sideways(block, style)]
    if options.size:  # the user says that they are one maze, or picks one and gives its size
        size, whole = size_of(options.size), [RowBlock(joined(block.lines for block in blocks))]
        blocks = [RowBlock(block.lines, size) for block in (blocks if options.index else whole)]
    elif options.index is None and 1 < len(blocks) <= MAX_LAYERS and not blocks[-1].fits:
        _doubt_parts(blocks, notes, style)
    spans = [(block.rows.numbers[0], block.rows.numbers[-1]) for block in blocks]
    sure = all(block.size for block in blocks)
    chosen = chosen_index([first for first, _ in spans], options.index, sure=sure)
    block = blocks[chosen]
    above, below = notes_of(notes, spans, chosen)

    typed = make_grid(halved(block, style), style, noted)
    grid = typed if named.symbols else with_lettered_stairs(typed)
    if puzzle and (parsed := parse_puzzle(grid, puzzle, above, below)):
        above = above.where(lambda text: not text.startswith(f"{UNDER}:"))
    else:
        parsed = parse_symbols(grid, named, above, below, sized=block.size is not None)
    if block.size and block.size.extra:
        above = joined([above, _listed_ends(parsed, block.size)])
    parsed.above, parsed.below, parsed.count = above, below, len(blocks)
    if block.size and block.size.layers > 1 and grid is typed:  # a contest's input draws no stairs
        parsed.stairs_everywhere = bool(block.size.line) or not grid.among("<>=")
    if style.is_separated or style.step > 1:
        parsed.symbols = NATIVE
    return parsed


def _doubt_parts(blocks: list[RowBlock], notes: Lines, style: RowStyle) -> None:
    """Grids of one width, with one start or one wall round them, are layers or parts of a maze."""
    parts = (without_notes(b.lines, style.of(b.lines)).where(style.has_cells) for b in blocks)
    rows = [part.changed(style.cells).texts for part in parts]
    heights, (cols, *_) = list(map(len, rows)), likely_widths(list(chain(*rows)), style)
    firsts, starts = [b.rows.numbers[0] for b in blocks], sum(b.has_start(style) for b in blocks)
    may_be_parts = not are_whole(blocks, style)
    has_one_wall = may_be_parts and style.is_walled(list(chain(*rows)))
    are_alike = style.space_is_floor or len(set(map(extent_of, rows))) == 1
    if are_alike and (starts == 1 or has_one_wall):
        sizes: list[tuple[int, ...]] = [(sum(heights), cols)]
        if min(heights) == max(heights) > 1:
            between = (text for number, text in notes if firsts[0] < number < firsts[-1])
            has_remark = not all(map(_HEADING.search, between))
            is_one = has_one_wall or (has_remark and may_be_parts)
            sizes.insert(is_one, (len(rows), heights[0], cols))
        why = "only one has a start" if starts == 1 else "one wall runs round them"
        raise WhichSize(f"{describe_grids(firsts)}, and {why}", sizes, len(blocks))


def _listed_ends(parsed: ParsedMaze, size: Size) -> Lines:
    """The `x y` of each end under `width height`, as notes. Other numbers can only be offered."""
    parsed.unmarked = Unmarked.NOWHERE
    if list(map(len, size.extra)) == [2, 2]:
        (x, y), (goal_x, goal_y) = size.extra
        may_count_from_one = parsed.are_open((x - 1, y - 1), (goal_x - 1, goal_y - 1))
        is_plain = parsed.are_open((y, x), (goal_y, goal_x)) and not may_count_from_one
        if size.shapes[0] == parsed.tiles.shape[:0:-1] and (len(set(size.shapes)) > 1 or is_plain):
            return raw_lines(f"start = {y},{x}\ngoal = {goal_y},{goal_x}", size.line + 1)
    if parsed.start is None and not parsed.goals:
        doubt = f"the numbers under line {size.line} may be its ends, counted from 0 or from 1"
        parsed.start_doubt = parsed.goal_doubt = doubt
    return raw_lines("\n".join(" ".join(map(str, place)) for place in size.extra), size.line + 1)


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
    kinds = classify(lines, RowStyle(likely_rows(lines, named), named))
    if 2 * kinds.count(TEXT) >= len(lines) > 0:
        raise MazeError(
            "it is mostly no maze, and past the limit of 1 MiB for such a file; "
            "copy the maze into a file of its own"
        )
    rows = (row for row, kind in zip(lines.texts, kinds, strict=True) if kind == ROW)
    share = sum(len(squeezed(row)) for row in rows) / len(middle)
    if share * len(text) > 1.05 * MAX_CELLS:
        raise MazeError(f"the grid is past the limit of {MAX_CELLS:,} cells")
