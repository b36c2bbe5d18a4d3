"""Making a block's lines a rectangle.

A size, from the file or from the user, settles which lines are rows. With none the likeliest
size is taken, or it is offered if there is reason to ask.
"""

from collections import Counter
from itertools import combinations, product
from operator import itemgetter

from ...maze import MazeError, check_size
from ..ambiguity import WhichSize
from ..cells import BLANK, extent_of, has_ink, indent_of, sides_of, squeezed
from ..grid import NO_MAZE, SymbolGrid
from ..legends import as_symbol
from ..lines import Lines
from .blocks import RowBlock
from .doubts import Doubt, dropped, find_doubts, without_notes
from .faults import check_cells, check_short_rows, even_width
from .sizes import Size
from .style import RowStyle, commonest

_NUMBERS = "".join(as_symbol(str(number)) for number in range(21))
_RULERS = (_NUMBERS, _NUMBERS[1:], "ABCDEFGHIJKLMNOPQRST")


def make_grid(block: RowBlock, style: RowStyle, noted: set[int]) -> SymbolGrid:
    """The lines in `noted` had words in them or next to them."""
    lines, size, layers = block.lines, block.size, (block.size or block).layers
    if style.is_separated and not style.ground >= set("123456789"):  # costs may well count up
        lines = _without_rulers(lines, size)
        if not any(map(has_ink, lines.texts)):
            raise MazeError(NO_MAZE)
    elif _has_slipped_row(block.rows.texts, style):
        lines = block.rows.changed(str.strip)
    style = style.of(lines, size.shapes[0][1] if size else 0)
    if style.is_separated or style.step > 1:
        check_cells(without_notes(lines, style), style)
    lines = lines.changed(style.cells)
    if layers == 1 and style.space_is_floor and (style.is_ragged or not style.is_separated):
        lines = lines.with_empty_lines()
    doubts = find_doubts(lines, style, noted) if block.layers == 1 else []
    size = size or _likely_size(lines, doubts, style, layers)
    check_size(size.layers, *size.shapes[0])
    fitted, cols = _fitted(lines, doubts, size, style)
    if style.space_is_floor:
        check_short_rows(fitted, cols, style)
    return SymbolGrid.of(fitted, cols, size.layers)


def _has_slipped_row(rows: list[str], style: RowStyle) -> bool:
    """Whether it is a walled maze in which one row has another indent than the rest."""
    bare = [row.strip() for row in rows]
    is_one = max(Counter(map(indent_of, rows)).values()) == len(rows) - 1
    are_even = len(set(map(len, bare))) == 1
    return is_one and are_even and style.is_walled([row[:: style.step] for row in bare])


def _without_rulers(lines: Lines, size: Size | None) -> Lines:
    """Without the 0 1 2 3 or A B C D that pandas and spreadsheets put above and beside a grid."""

    def counts_up(text: str, least: int) -> bool:
        return len(text) >= least and any(ruler.startswith(text[:20]) for ruler in _RULERS)

    rows = lines.where(lambda text: has_ink(text) and " " in text.strip())
    top, *others = map(squeezed, rows.texts[:21] or [""])
    if not others or (size and size.fits(len(rows), len(others[0]))):
        return lines
    side = "".join(row[0] for row in others)
    heads = top.lstrip(BLANK)
    has_both = len(heads) < len(others[0]) and counts_up(heads, 2) and counts_up(side, 2)
    if has_both or counts_up(heads, 3 if top.isalpha() else 4):
        lines, top = lines[lines.texts.index(rows.texts[0]) + 1 :], ""
    side = top[:1] + side
    has_side = has_both or counts_up(side, 4) or counts_up(side[::-1], 5)
    return lines.changed(lambda text: text.lstrip().partition(" ")[2]) if has_side else lines


def _likely_size(lines: Lines, doubts: list[Doubt], style: RowStyle, layers: int) -> Size:
    """The size that the lines make. It is only offered if another is nearly as likely."""
    rows = lines.without(dropped(doubts))
    height, (cols, *narrower) = len(rows) // layers, likely_widths(rows.where(bool).texts, style)
    asked = [doubt for doubt in doubts if doubt.cause]
    others = [(d.cause, (len(lines) - len(dropped(doubts, (d,))), cols)) for d in asked]
    others += [("a blank column at its edge may be floor", (height, less)) for less in narrower]
    if others and layers == 1:
        raise WhichSize(others[0][0], [(height, cols), others[0][1]])
    return Size(((height, cols),), layers)


def likely_widths(rows: list[str], style: RowStyle) -> list[int]:
    """The likeliest first. Blank cells at a side are floor, but spaces are mostly a margin."""
    if not style.space_is_floor:
        return [commonest(map(len, rows))]
    (indent, widest), lengths = extent_of(rows), set(map(len, rows))
    is_open = not style.is_walled(rows)
    if style.is_separated and (is_open or any(map(style.has_two_gaps, sides_of(rows)[2:]))):
        return [max(lengths)]
    if is_open and (indent == 1 or lengths == {widest + 1}):  # more of them are an indent
        return [max(lengths) - (indent if indent > 1 else 0), widest - indent]
    return [widest - indent]


def _fitted(lines: Lines, doubts: list[Doubt], size: Size, style: RowStyle) -> tuple[Lines, int]:
    """The rows and the width that fit the size, with as little as may be that is unlikely."""
    doubts = sorted(doubts, key=lambda doubt: not doubt.cause)
    choices = [some for count in range(len(doubts) + 1) for some in combinations(doubts, count)]
    shapes = sorted(size.shapes, key=lambda shape: shape[1] != style.width)
    tries = sorted(product(shapes, choices), key=lambda it: sum(not d.cause for d in it[1]))
    for (height, cols), unlikely in tries:
        notes = dropped(doubts, unlikely)
        if len(lines) - len(notes) != height * size.layers:
            continue
        rows = lines.without(notes)
        (indent, widest), lengths = extent_of(rows.texts), set(map(len, rows.where(has_ink).texts))
        # `7 5` over five rows of five has lost two rows; it isn't seven wide.
        is_square = size.line and lengths == {height} != {cols}
        is_turned = is_square or (height, cols) != size.shapes[0]
        may_be_filled = widest - indent <= cols and not (is_turned and max(lengths) < cols)
        if lengths == {cols} or (style.space_is_floor and may_be_filled):
            # An empty first column is floor, unless the size line is indented too.
            reach = max(lengths) if indent > 1 and not size.line else widest
            spare = max(0 if style.is_separated else size.indent, reach - cols)
            cut = slice(min(indent, spare), None)
            return rows.changed(itemgetter(cut)), cols
    rows = lines.without(dropped(doubts))
    cols, *_ = likely_widths(rows.where(has_ink).texts, style)
    if size.line and not size.fits(len(rows), cols):
        is_whole = not style.space_is_floor or style.is_walled(rows.texts)
        size.check_meaning(len(rows), cols, is_whole=is_whole)
    even_width(rows.where(has_ink).changed(str.strip), size)
    raise size.misfit(len(rows), cols)
