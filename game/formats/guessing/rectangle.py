"""Making a block's rows into a rectangle, or saying why they are none."""

import re
from collections import Counter
from dataclasses import replace
from operator import itemgetter

from ...maze import MazeError, check_size
from ..cells import BLANK, squeezed
from ..grid import SymbolGrid, count_symbols
from ..legends import BLOCKS, FLOORS, GOALS, MARKS, STARTS, WALLS, Legend, as_symbol, is_pacman
from ..lines import Lines, sample
from .blocks import RowBlock, has_ink, inner
from .sizes import SizeLine, even_width

_SPACE_AS_CELL = re.compile(r"(?=.*\S \S)(?=.*   )(?:. )*+.?")  # as in `# O   #`
_ONE_CELL = re.compile(r".|-?[0-9]{1,3}")


def make_grid(block: RowBlock, named: Legend) -> tuple[SymbolGrid, bool]:
    """The grid, and whether the file had separators between its cells."""
    is_table = _is_separated(block.rows)
    if is_table:
        block = block.changed(squeezed)
    if is_table and not set(named.floor) >= set("123"):  # costs may well count up
        block = replace(block, lines=_without_rulers(block.lines, block.size))
    has_blanks = block.lines.has_any(BLANK)
    if has_blanks:
        block = block.changed(lambda text: text.replace(BLANK, " "))
    is_spaced = not is_table and _is_spaced(block)
    if is_spaced:
        block = block.changed(itemgetter(slice(block.indent, None, 2)))
    check_size(block.layers, len(block.rows) // block.layers, block.widest - block.indent)
    if _is_space_floor(block.rows, named, has_blanks):
        rows, cols = _sized(block, block.size) if block.size else _unsized(block, is_table)
        if not is_table:
            _check_right_wall(rows)
        _check_spaces_kept(rows, cols, is_table)
    else:
        rows = block.rows.changed(str.strip)
        cols = even_width(rows, block.size)
        if has_blanks and is_table and not block.size and not _is_double_spaced(block.lines):
            rows = inner(block.lines).where(bool).changed(str.strip)  # with its empty rows
    if not block.size and block.layers == 1:
        _check_one_piece(rows)
    check_size(block.layers, len(rows) // block.layers, cols)
    return SymbolGrid.of(rows, cols, block.layers), is_table or is_spaced


def _is_double_spaced(lines: Lines) -> bool:
    texts = inner(lines).texts
    return len(texts) > 3 and not any(map(has_ink, texts[1::2])) and all(map(has_ink, texts[::2]))


def _is_separated(rows: Lines) -> bool:
    """Whether spaces only stand between the cells, in a grid that has another symbol for floor."""
    texts = [text.strip() for text in sample(rows.texts)]
    split = [text.split() for text in texts]
    # A sample may end in the middle of a cell, so each row's last one is left out.
    spaced = [row for row in split if len(row) > 1 and all(map(_ONE_CELL.fullmatch, set(row[:-1])))]
    symbols = "".join({symbol for row in spaced for cell in set(row) for symbol in cell})
    has_floor = set(symbols.upper()) & set(FLOORS) and not is_pacman(symbols + " ")
    if not has_floor and BLANK not in symbols:
        return False
    if sum(bool(_SPACE_AS_CELL.fullmatch(text)) for text in texts) > len(texts) // 4:
        return False
    others = [row for row in split if row not in spaced and set("".join(row)) <= set(symbols)]
    return len(spaced) > 2 * len(others)


def _is_spaced(block: RowBlock) -> bool:
    """Whether every second column is blank in all rows, and no size line says that it's floor."""
    rows, size, indent = block.rows, block.size, block.indent
    widest = block.widest - indent
    if widest < 3 or any(text[indent + 1 :: 2].strip() for text in (rows.texts[0], rows.texts[-1])):
        return False
    longest = max(map(len, rows.texts))
    cols = size.shapes[0][1] if size else 0
    if size and block.widest - size.indent <= cols and longest != 2 * cols - 1:
        return False
    odd = [number for number, text in rows if text[indent + 1 :: 2].strip()]
    if odd and 4 * len(odd) < len(rows) and "  " not in rows.texts[0].strip() and widest > 6:
        raise MazeError(
            f"line {odd[0]} is out of step: the other rows have a space between cells, "
            "so give it the same"
        )
    return not odd


def _without_rulers(lines: Lines, size: SizeLine | None) -> Lines:
    """Without the 0 1 2 3 or A B C D that pandas and spreadsheets put above and beside a grid."""
    rows = lines.where(has_ink)
    if size and (len(rows), len(rows.texts[-1])) in size.shapes:
        return lines
    has_corner = rows.texts[0].startswith(BLANK) and _counts_up(rows.texts[0][1:], 2)
    kept = lines
    if has_corner or _counts_up(rows.texts[0], 3 if rows.texts[0].isalpha() else 4):
        kept, rows = lines[lines.texts.index(rows.texts[0]) + 1 :], rows[1:]
    if _counts_up("".join(text[0] for text in rows.texts[:20]), 2 if has_corner else 4):
        kept = kept.changed(lambda text: text[1:])
    elif has_corner and len(rows) and len(kept.texts[0]) < 5:
        return lines
    return kept if any(map(has_ink, kept.texts)) else lines


def _counts_up(text: str, least: int) -> bool:
    numbers = "".join(as_symbol(str(number)) for number in range(21))
    series = (numbers, numbers[1:], "ABCDEFGHIJKLMNOPQRST")
    return len(text) >= least and any(counting.startswith(text[:20]) for counting in series)


def _is_space_floor(rows: Lines, named: Legend, has_blanks: bool) -> bool:
    """Whether rows may stop short, because spaces rather than some other symbol are the floor."""
    counts = count_symbols([text.strip() for text in rows.texts[:: len(rows) // 200 + 1]])
    symbols = "".join(counts).upper()
    if " " in named.symbols and (" " in symbols or has_blanks):
        return True
    taken = (named.wall or WALLS) + (named.start or STARTS) + (named.goal or GOALS) + MARKS
    others = set(re.sub(f"[{BLOCKS}{re.escape(taken.upper())} ]", "", symbols))
    if is_pacman(symbols):
        return "-" not in symbols
    if " " not in symbols:
        is_padded = has_blanks or len(set(map(len, rows.texts))) == 1
        return not others and (is_padded or "1" not in symbols)
    if "0" in symbols and not set(symbols) & set(WALLS):
        return True  # zeros among spaces are the walls
    return all(counts[" "] > counts[s] for s in counts if s.upper() in others & set(FLOORS))


def _sized(block: RowBlock, size: SizeLine) -> tuple[Lines, int]:
    """The rows and the width that a size line fixes, where space is the floor."""
    indent, widest, longest = block.indent, block.widest, max(map(len, block.rows.texts))
    shapes = zip(size.heights, size.shapes, strict=True)
    for height, (rows, cols) in sorted(shapes, key=lambda shape: shape[1][1] != longest):
        # `7 5` over five rows of five has lost two rows; it isn't seven wide.
        turned = (rows, cols) != size.shapes[0] or widest - indent == rows != cols
        if widest - indent > cols or (turned and longest < cols):
            continue
        for lines in (block.rows, block.lines.where(bool)):
            if len(lines) >= height and not any(map(has_ink, lines.texts[height:])):
                # An empty first column is floor, unless the size line is indented too.
                cut = slice(min(indent, max(size.indent, widest - cols)), None)
                return lines[:height].changed(itemgetter(cut)), cols
    even_width(block.rows.changed(str.strip), size)
    raise size.misfit(len(block.rows), widest - indent)


def _unsized(block: RowBlock, is_table: bool) -> tuple[Lines, int]:
    """The rows and the width, where space is the floor and so a blank edge may be part of it."""
    rows, indent = block.rows, block.indent
    widest, longest = block.widest, max(map(len, rows.texts))
    _check_aligned(rows)
    lines = block.lines.where(lambda text: has_ink(text) or len(text) in (widest, longest))
    has_open_side = any(text[indent] == " " for text in rows.texts)
    if _is_double_spaced(lines) and not is_table and not has_open_side:
        lines = rows
    inked = [text[indent:widest].ljust(widest - indent) for text in inner(lines).texts]
    left, right = ("".join(text[at] for text in inked) for at in (0, -1))
    wall = Counter((inked[0] + inked[-1] + left + right).replace(" ", "")).most_common(1)[0][0]
    border = inked[0] + inked[-1] + left[1:-1] + right[1:-1]
    is_walled = len(border) >= 12 and len(border) - border.count(wall) <= 2

    def joins(edge: str) -> bool:
        """Whether floor beyond this edge would join two of its openings."""
        return len(edge.replace(" ", ".").replace(wall, " ").split()) > 1 or wall in STARTS + GOALS

    if is_walled and block.layers == 1 and not (joins(inked[0]) or joins(inked[-1])):
        lines = inner(lines)
    if is_table and (not is_walled or joins(left) or joins(right)):
        return lines, longest
    if not is_walled and block.layers == 1:
        is_padded = len(set(map(len, rows.texts))) == 1
        if (indent == 1 and joins(left)) or (is_padded and longest == widest + 1 and joins(right)):
            raise MazeError(
                "a blank column at its edge may be floor: remove it if it isn't, or else add the "
                f"size line `{len(lines)} {longest}`"
            )
        pieces = lines.pieces()
        if 1 < len(pieces) < max(3, len(lines)) and " " in left + right and longest == widest:
            empty = lines.numbers[pieces[0].stop - 1] + 1
            raise MazeError(f"line {empty} is empty: remove it, or fill it with spaces for floor")
    return lines.changed(itemgetter(slice(indent, None))), widest - indent


def _check_aligned(rows: Lines) -> None:
    """Rows that are all as long as the wall above them were meant to stand under it."""
    top = rows.texts[0].strip()
    walled = len(rows) > 2 and len(top) > 4 and 4 * top.count(" ") < len(top)
    if not walled or any(len(text.strip()) != len(top) for text in rows.texts):
        return
    if len(set(map(len, rows.texts))) == 1:  # each is filled out with floor
        return
    usual = Counter(len(text.rstrip()) for text in rows.texts).most_common(1)[0][0]
    for number, text in rows:
        if len(text.rstrip()) != usual:
            raise MazeError(f"line {number} is not indented like the other rows: line it up")


def _check_right_wall(rows: Lines) -> None:
    """In a walled maze, a row with a remark after it, or a cell short, is not filled with floor."""
    width, wall = len(rows.texts[0].rstrip()), rows.texts[0][:1]
    odd = [(number, text) for number, text in rows if len(text.rstrip()) != width]
    sides = rows.texts[0][:width] + rows.texts[-1][:width]
    if width < 5 or not 0 < 3 * len(odd) < len(rows) or sides.count(wall) < 2 * width - 2:
        return
    for number, text in odd:
        if re.search(r"[^\W\d]{2}", remark := text[width:].strip()) and wall not in remark:
            raise MazeError(f"line {number} goes on past the right wall: remove `{remark[:40]}`")
        if len(odd) == 1 and len(text) == width - 1 and text.endswith(wall) and wall != " ":
            raise MazeError(f"line {number} is a cell short of the other rows: put that cell back")


def _check_spaces_kept(rows: Lines, cols: int, is_table: bool) -> None:
    """A web page shows several spaces as one, so the rows of a maze copied from it stop short."""
    short = [(number, text) for number, text in rows if len(text) < cols]
    if not short or is_table:
        return
    sides = rows.texts[0].ljust(cols) + rows.texts[-1].ljust(cols)
    gaps = (sides + "".join(text[:1] for text in rows.texts[1:-1])).count(" ")
    has_runs = any("  " in text for text in rows.texts)
    shrunk = not has_runs and any(" " in text for _, text in short) and (cols > 5 or not gaps)
    if shrunk or (len(short) > 2 and gaps <= (2 if cols > 8 else 0)):
        more = f"and {len(short) - 1:,} more stop" if len(short) > 1 else "stops"
        raise MazeError(
            f"line {short[0][0]} {more} short of the right side: spaces were lost in copying. "
            "Copy it again, or fill the rows with spaces if they end in floor"
        )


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
