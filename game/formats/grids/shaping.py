"""Making a block's rows into a rectangle, or saying why they are none."""

from collections import Counter
from typing import NamedTuple

from ...maze import MazeError, check_size
from ...text import plural
from ..cells import count_symbols
from ..grid import Grid
from ..legends import FLOORS, GOALS, MARKS, STARTS, WALLS, Legend, is_pacman
from ..lines import Lines
from .blocks import Block
from .sizes import Size


class Shaped(NamedTuple):
    grid: Grid
    separated: bool
    holes: list[int]
    """The lines that were filled with floor, where the other three sides are walled."""


def shape(block: Block, named: Legend) -> Shaped:
    indent = min(len(text) - len(text.lstrip(" ")) for text in block.rows.texts)
    spaced = not block.separated and _is_spaced(block, indent)
    if spaced:
        rows, lines = (r.changed(lambda t: t[indent::2]) for r in (block.rows, block.with_spaces))
        block, indent = Block(rows, lines, block.size, block.layers, True), 0
    widest = max(len(text.rstrip(" ")) for text in block.rows.texts)
    check_size(block.layers, len(block.rows) // block.layers, widest - indent)
    if _is_space_floor(block.rows, named):
        rows, cols = _fill(block, indent, widest)
    else:
        rows = block.rows.changed(str.strip)
        cols = even_width(rows, block.size)
    if not block.size and block.layers == 1:
        _check_one_piece(rows)
    check_size(block.layers, len(rows) // block.layers, cols)
    return Shaped(Grid.of(rows, cols, block.layers), block.separated, _holes(rows, cols))


def _is_spaced(block: Block, indent: int) -> bool:
    """Whether every second column is blank in all rows, and no size line says that it's floor."""
    rows, size = block.rows, block.size
    widest = max(len(text.rstrip()) for text in rows.texts) - indent
    if widest < 3 or any(text[indent + 1 :: 2].strip() for text in (rows.texts[0], rows.texts[-1])):
        return False
    if size and any(
        widest <= cols and (len(rows) == height or len(size.shapes) == 1)
        for height, cols in size.shapes
    ):
        return False
    odd = [number for number, text in rows if text[indent + 1 :: 2].strip()]
    if odd and 4 * len(odd) < len(rows) and "  " not in rows.texts[0].strip() and widest > 6:
        raise MazeError(f"line {odd[0]} is out of step: the other rows have a space between cells")
    return not odd


def _is_space_floor(rows: Lines, named: Legend) -> bool:
    """Whether rows may stop short, because spaces rather than some other symbol are the floor."""
    counts = count_symbols([text.strip() for text in rows.texts])
    symbols = "".join(counts).upper()
    if " " in named.symbols and " " in symbols:
        return True
    taken = (named.wall or WALLS) + (named.start or STARTS) + (named.goal or GOALS) + MARKS
    others = {symbol for symbol in counts if symbol.upper() not in taken.upper() + " "}
    if is_pacman(symbols):
        return "-" not in symbols
    if " " not in symbols:
        return not others and "1" not in symbols
    return all(counts[" "] > counts[symbol] for symbol in others if symbol.upper() in FLOORS)


def even_width(rows: Lines, size: Size | None) -> int:
    """The width of all the rows. An uneven one is an error."""
    widths = Counter(map(len, rows.texts))
    said = [cols for _, cols in size.shapes if cols in widths] if size else []
    cols = max(said or widths, key=widths.__getitem__)
    if size and len(rows) not in size.heights:
        raise size.misfit(len(rows), cols)
    if len(widths) > 1:
        number, text = next((number, text) for number, text in rows if len(text) != cols)
        raise MazeError(f"line {number} has {plural(len(text), 'cell')}, not {cols:,}")
    if size and (len(rows) // (size.layers or 1), cols) not in size.shapes:
        raise size.misfit(len(rows), cols)
    return cols


def _fill(block: Block, indent: int, widest: int) -> tuple[Lines, int]:
    """The rows and the width of a grid whose floor is space, where rows may stop short."""
    rows = block.rows
    if block.size:
        rows, cols = _fit(block, block.size, widest - indent)
        # An empty first column is floor, unless the size line is indented too or leaves no room.
        indent = min(indent, max(block.size.indent, widest - cols))
    else:
        _check_aligned(rows)
        cols = widest - indent
        if block.layers == 1 and any(text[indent] == " " for text in rows.texts):
            rows = _with_open_rows(block, widest)
    return rows.changed(lambda text: text[indent:]), cols


def _check_aligned(rows: Lines) -> None:
    """Rows that are all as long as the wall above them were meant to stand under it."""
    top = rows.texts[0].strip()
    walled = len(rows) > 2 and len(top) > 4 and 4 * top.count(" ") < len(top)
    if not walled or any(len(text.strip()) != len(top) for text in rows.texts):
        return
    ends = Counter(len(text.rstrip()) for text in rows.texts)
    usual = max(ends, key=ends.__getitem__)
    for number, text in rows:
        if len(text.rstrip()) != usual:
            raise MazeError(f"line {number} is not indented like the other rows")


def _with_open_rows(block: Block, widest: int) -> Lines:
    """With no wall down the side, a line of exactly a row's spaces is a row of floor."""
    lines = block.with_spaces.where(lambda text: text.strip() or len(text) == widest)
    filled = [at for at, text in enumerate(lines.texts) if text.strip()]
    lines = lines[filled[0] : filled[-1] + 1]
    return lines if len(lines) < 2 * len(block.rows) - 1 or len(lines) < 5 else block.rows


def _fit(block: Block, size: Size, width: int) -> tuple[Lines, int]:
    """The rows and the width that the size line fixes. Lines of spaces make up the height."""
    longest = max(map(len, block.rows.texts))
    for lines in (block.rows, block.with_spaces):
        for height, (rows, cols) in zip(size.heights, size.shapes, strict=True):
            whole = len(lines) >= height and not any(map(str.strip, lines.texts[height:]))
            # `7 5` over five rows of five has lost two rows; it isn't seven wide.
            if whole and width <= cols and not (width == rows != cols and longest < cols):
                return lines[:height], cols
    if len(block.rows) in size.heights:
        cols = size.shapes[size.heights.index(len(block.rows))][1]
        wide = [
            (number, len(text.strip())) for number, text in block.rows if len(text.strip()) > cols
        ]
        if 0 < 2 * len(wide) < len(block.rows):
            raise MazeError(f"line {wide[0][0]} has {wide[0][1]:,} cells, not {cols:,}")
    raise size.misfit(len(block.rows), width)


def _check_one_piece(rows: Lines) -> None:
    pieces = rows.pieces()
    heights = {piece.stop - piece.start for piece in pieces}
    if len(pieces) > 1 and len(heights) == 1 and (height := heights.pop()) > 1:
        cols = max(len(text.rstrip()) for text in rows.texts)
        raise MazeError(
            f"line {rows.numbers[height]}: {len(pieces)} equal blocks may be layers or one maze; "
            f"add the header line `{len(pieces)} {height} {cols}` for layers, "
            f"or `{len(rows)} {cols}` for one maze"
        )


def _holes(rows: Lines, cols: int) -> list[int]:
    top, bottom = (text[:cols].ljust(cols) for text in (rows.texts[0], rows.texts[-1]))
    if " " in top + bottom or any(text[:1] in " " for text in rows.texts):
        return []
    return [number for number, text in rows if len(text) < cols]
