"""Making a block's rows into a rectangle, or saying why they are none."""

import re
from collections import Counter
from operator import itemgetter

from ...maze import MazeError, check_size
from ..ambiguity import WhichSize
from ..cells import extent_of, has_ink, sides_of
from ..grid import SymbolGrid
from ..legends import ENDS, Legend, as_symbol
from ..lines import Lines, occurring, sample
from .blocks import RowBlock
from .sizes import Size, even_width
from .style import RowStyle

_WORD_CELL = re.compile(r"(?<!\S)(?!-?[0-9]+(?!\S))\S\S+")
_NUMBERS = "".join(as_symbol(str(number)) for number in range(21))
_RULERS = (_NUMBERS, _NUMBERS[1:], "ABCDEFGHIJKLMNOPQRST")


def make_grid(block: RowBlock, named: Legend) -> tuple[SymbolGrid, bool]:
    """The grid, and whether the file had separators between its cells."""
    size, layers = block.size, block.size.layers if block.size else block.headings
    style = RowStyle(sample(block.rows.texts), named, size.shapes[0][1] if size else 0)
    lines = _one_symbol_a_cell(block.lines, style)
    if style.is_separated and not set(named.floor) >= set("123"):  # costs may well count up
        lines = _without_rulers(lines, size)
    lines = _without_title(lines, size, named)
    rows = lines.where(has_ink)
    indent, widest = extent_of(rows.texts)
    check_size(layers, len(rows) // layers, widest - indent)
    if style.space_is_floor:
        rows, cols = _sized(lines, size) if size else _unsized(lines, style, block)
        _check_odd_row(rows, style)
        if not style.is_separated:
            _check_spaces_kept(rows, cols)
    else:
        cols = even_width(rows.changed(str.strip), size)
        if style.is_separated and not size and not _is_double_spaced(lines):
            rows = _inner(lines).where(bool)  # with its rows of empty cells, to be asked about
        rows = rows.changed(str.strip)
    check_size(layers, len(rows) // layers, cols)
    return SymbolGrid.of(rows, cols, layers), style.is_separated or style.is_spaced


def _one_symbol_a_cell(lines: Lines, style: RowStyle) -> Lines:
    indent, _ = extent_of(lines.texts)
    for number, text in lines:
        if style.is_spaced and has_ink(text[indent + 1 :: 2]):
            raise MazeError(
                f"line {number} is out of step: the other rows have a space between cells, "
                "so give it the same"
            )
        is_odd = style.is_separated and len(text) != 2 * style.padded_width - 1
        if is_odd and " " in text.strip() and (word := _WORD_CELL.search(text)):
            raise MazeError(
                f"line {number}: `{word[0][:40]}` is no cell; make it one, or remove it"
            )
    return lines.changed(style.cells)


def _inner(lines: Lines) -> Lines:
    """Without the blank lines at the top and the bottom."""
    filled = [at for at, text in enumerate(lines.texts) if has_ink(text)]
    return lines[filled[0] : filled[-1] + 1]


def _is_double_spaced(lines: Lines) -> bool:
    texts = _inner(lines).texts
    return len(texts) > 3 and not any(map(has_ink, texts[1::2])) and all(map(has_ink, texts[::2]))


def _without_rulers(lines: Lines, size: Size | None) -> Lines:
    """Without the 0 1 2 3 or A B C D that pandas and spreadsheets put above and beside a grid."""

    def counts_up(text: str, least: int) -> bool:
        return len(text) >= least and any(ruler.startswith(text[:20]) for ruler in _RULERS)

    rows = lines.where(has_ink)
    top, side = rows.texts[0], "".join(text[0] for text in rows.texts[:21])
    if len(rows) < 2 or (size and (len(rows), len(rows.texts[-1])) in size.shapes):
        return lines
    has_both = top[0] == " " and counts_up(top[1:], 2) and counts_up(side[1:], 2)
    if has_both or counts_up(top.lstrip(), 3 if top.isalpha() else 4):
        lines, side = lines[lines.texts.index(top) + 1 :], side[1:]
    return lines.changed(itemgetter(slice(1, None))) if has_both or counts_up(side, 4) else lines


def _without_title(lines: Lines, size: Size | None, named: Legend) -> Lines:
    """A title among the rows has symbols of its own, which a legend would turn into floor."""
    rows = _inner(lines)
    for at, others in ((0, rows[1:]), (-1, rows[:-1])) if len(rows) > 2 else ():
        symbols = "".join(set(rows.texts[at]) - set(ENDS + ENDS.lower() + named.symbols + " "))
        if len(symbols) > 2 and len(symbols) - len(occurring(symbols, others.texts)) > 2:
            indent, widest = extent_of(others.texts)
            if size and len(others) in size.heights:
                return others
            if len(rows.texts[at].rstrip()) == widest:
                cause = f"line {rows.numbers[at]} has symbols of its own, and may be a note"
                raise WhichSize(cause, [(len(others), widest - indent)])
    return lines


def _sized(lines: Lines, size: Size) -> tuple[Lines, int]:
    """The rows and the width that a size fixes, where space is the floor."""
    inked = lines.where(has_ink)
    (indent, widest), longest = extent_of(inked.texts), max(map(len, inked.texts))
    choices = [inked, lines.where(bool)]
    choices += [] if size.line else [lines.with_empty_lines(), lines[not has_ink(lines.texts[0]) :]]
    if " " * longest in _inner(lines).texts and size.layers == 1 and not _is_double_spaced(lines):
        del choices[0]  # it has a row of floor
    shapes = zip(size.heights, size.shapes, strict=True)
    for height, (rows, cols) in sorted(shapes, key=lambda shape: shape[1][1] != longest):
        # `7 5` over five rows of five has lost two rows; it isn't seven wide.
        turned = (rows, cols) != size.shapes[0] or widest - indent == rows != cols
        if widest - indent > cols or (turned and longest < cols):
            continue
        for kept in choices:
            if len(kept) >= height and not any(map(has_ink, kept.texts[height:])):
                # An empty first column is floor, unless the size line is indented too.
                cut = slice(min(indent, max(size.indent, widest - cols)), None)
                return kept[:height].changed(itemgetter(cut)), cols
    even_width(inked.changed(str.strip), size)
    raise size.misfit(len(_inner(lines)), widest - indent)


def _unsized(lines: Lines, style: RowStyle, block: RowBlock) -> tuple[Lines, int]:
    """The rows and the width, where space is the floor and so a blank edge may be part of it."""

    def joins(*sides: str) -> bool:
        """Whether floor beyond one of these sides would join two of its openings."""
        return any(len(list(filter(None, side.split(style.wall)))) > 1 for side in sides)

    rows = lines.where(has_ink)
    (indent, widest), lengths = extent_of(rows.texts), set(map(len, rows.texts))
    lines = lines.where(lambda text: has_ink(text) or len(text) in (widest, max(lengths)))
    if not style.is_separated and _is_double_spaced(lines):
        left, right = sides_of(rows.texts)[2:]
        lines = rows if " " not in left and right.count(" ") < 2 else lines
    top, bottom, left, right = sides_of(_inner(lines).texts)
    is_walled = style.is_wall(top + bottom + left + right)
    if is_walled and block.headings == 1 and not joins(top, bottom):
        lines = _inner(lines)
    is_set_off = block.is_under_note or lines.pieces()[0] == slice(0, 1)
    edges = (0, is_set_off, top, "a header"), (-1, block.is_over_note, bottom, "a gap")
    for at, is_apart, side, other in edges:
        if style.is_separated and is_apart and not has_ink(lines.texts[at]) and joins(side):
            line = lines.numbers[at]
            cause = f"line {line} has empty cells, and may be {other} or a row of floor"
            raise WhichSize(cause, [(len(lines) - 1, max(lengths)), (len(lines), max(lengths))])
    if style.is_separated and (not is_walled or joins(left, right)):
        return lines, max(lengths)
    height, cols, pieces = len(lines), widest - indent, lines.pieces()
    if not is_walled and block.headings == 1:
        if (indent == 1 and joins(left)) or (lengths == {widest + 1} and joins(right)):
            cause = "a blank column at its edge may be floor"
            raise WhichSize(cause, [(height, max(lengths)), (height, cols)])
        if 1 < len(pieces) < max(3, height) and " " in left + right and max(lengths) == widest:
            cause = f"line {lines.numbers[pieces[0].stop - 1] + 1} is empty, and may be floor"
            raise WhichSize(cause, [(len(lines.with_empty_lines()), cols), (height, cols)])
    return lines.changed(itemgetter(slice(indent, None))), cols


def _check_odd_row(rows: Lines, style: RowStyle) -> None:
    """Short rows are filled with floor, but not for the sake of one row that slipped."""
    top, bottom = rows.texts[0].strip(), rows.texts[-1].strip()
    is_walled = len(top) > 4 and len((top + bottom).replace(style.wall, "")) <= 2
    usual = Counter(map(len, rows.texts)).most_common(1)[0][0]
    odd = [(number, text) for number, text in rows if not len(text.rstrip()) <= usual <= len(text)]
    if not odd or len(rows) < 3:
        return
    number, text = odd[0]
    if is_walled and {len(text.strip()) for text in rows.texts} == {len(top)}:
        raise MazeError(f"line {number} is not indented like the other rows: line it up")
    if len(odd) == 1 and len(text) > usual + (0 if is_walled else 2):
        remark = text[usual:].strip()[:40]
        raise MazeError(f"line {number} goes on past the other rows: remove `{remark}`")
    if len(odd) == 1 and is_walled and len(text) == usual - 1 and text.endswith(style.wall):
        raise MazeError(f"line {number} is a cell short of the other rows: put that cell back")


def _check_spaces_kept(rows: Lines, cols: int) -> None:
    """A web page shows several spaces as one, so the rows of a maze copied from it stop short."""
    short = rows.where(lambda text: len(text) < cols)
    gaps = "".join(sides_of(rows.texts)[:3]).count(" ")
    has_runs = any("  " in text for text in rows.texts)
    has_shrunk = not has_runs and short.has_any(" ") and (cols > 5 or not gaps)
    if has_shrunk or (len(short) > 2 and gaps <= (2 if cols > 8 else 0)):
        more = f"and {len(short) - 1:,} more stop" if len(short) > 1 else "stops"
        raise MazeError(
            f"line {short.numbers[0]} {more} short of the right side: spaces were lost in copying. "
            "Copy it again, or fill the rows with spaces if they end in floor"
        )
