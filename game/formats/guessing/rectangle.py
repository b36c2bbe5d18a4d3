"""Making a block's lines a rectangle.

A size, from the file or from the user, settles which lines are rows. With none the likeliest
size is taken, or it is offered if there is reason to ask.
"""

from collections import Counter
from itertools import combinations, product
from operator import itemgetter

from ...maze import check_size
from ..ambiguity import WhichSize
from ..cells import extent_of, has_ink, indent_of, sides_of
from ..grid import SymbolGrid
from ..legends import Legend, as_symbol
from ..lines import Lines, sample
from .blocks import RowBlock
from .doubts import Doubt, find_doubts
from .faults import check_cells, check_short_rows, even_width
from .sizes import Size
from .style import RowStyle, commonest

_NUMBERS = "".join(as_symbol(str(number)) for number in range(21))
_RULERS = (_NUMBERS, _NUMBERS[1:], "ABCDEFGHIJKLMNOPQRST")


def make_grid(block: RowBlock, named: Legend, noted: set[int]) -> tuple[SymbolGrid, bool]:
    """The grid, and whether spaces stand between its cells. The lines in `noted` have words."""
    size, layers = block.size, (block.size or block).layers
    style = RowStyle(sample(block.rows.texts), named, size.shapes[0][1] if size else 0)
    check_cells(block.lines, style)
    lines = block.lines.changed(style.cells)
    if style.is_separated and not set(named.floor) >= set("123"):  # costs may well count up
        lines = _without_rulers(lines, size)
    if not style.space_is_floor or _has_slipped_row(lines, style):
        lines = lines.changed(lambda text: text.strip() or text[: style.width])
    elif layers == 1 and not style.is_separated:
        lines = lines.with_empty_lines()
    doubts = find_doubts(lines, style, noted, layers)
    size = size or _likely_size(lines, doubts, style, layers)
    check_size(size.layers, *size.shapes[0])
    fitted, cols = _fitted(lines, doubts, size, style)
    if style.space_is_floor:
        check_short_rows(fitted, cols, style)
    return SymbolGrid.of(fitted, cols, size.layers), style.is_separated or style.is_spaced


def _has_slipped_row(lines: Lines, style: RowStyle) -> bool:
    """Whether it is a walled maze in which one row has another indent than the rest."""
    rows = lines.where(has_ink).texts
    bare = [row.strip() for row in rows]
    is_box = len(set(map(len, bare))) == 1 and not style.is_separated and style.is_walled(bare)
    return is_box and max(Counter(map(indent_of, rows)).values()) == len(rows) - 1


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


def _dropped(doubts: list[Doubt], unlikely: tuple[Doubt, ...] = ()) -> set[int]:
    """The lines that are no rows, if each doubt goes the likelier way except the `unlikely`."""
    return {at for doubt in doubts if doubt.are_rows == (doubt in unlikely) for at in doubt.places}


def _likely_size(lines: Lines, doubts: list[Doubt], style: RowStyle, layers: int) -> Size:
    """The size that the lines make. It is only offered if another is nearly as likely."""
    rows = lines.without(_dropped(doubts))
    height, (cols, *narrower) = len(rows) // layers, _widths(rows.where(has_ink).texts, style)
    asked = [doubt for doubt in doubts if doubt.cause]
    others = [(d.cause, (len(lines) - len(_dropped(doubts, (d,))), cols)) for d in asked]
    others += [("a blank column at its edge may be floor", (height, less)) for less in narrower]
    if others and layers == 1:
        raise WhichSize(others[0][0], [(height, cols), others[0][1]])
    return Size(((height, narrower[0] if narrower else cols),), layers)


def _widths(rows: list[str], style: RowStyle) -> list[int]:
    """The likeliest first. Blank cells at a side are floor, but spaces are mostly a margin."""
    if not style.space_is_floor:
        return [commonest(map(len, rows))]
    (indent, widest), lengths = extent_of(rows), set(map(len, rows))
    is_open, (left, right) = not style.is_walled(rows), map(style.has_two_gaps, sides_of(rows)[2:])
    if style.is_separated and (is_open or left or right):
        return [max(lengths)]
    if is_open and ((indent == 1 and left) or (lengths == {widest + 1} and right)):
        return [max(lengths), widest - indent]  # one blank column, which would join two openings
    return [widest - indent]


def _fitted(lines: Lines, doubts: list[Doubt], size: Size, style: RowStyle) -> tuple[Lines, int]:
    """The rows and the width that fit the size, with as little as may be that is unlikely."""
    doubts = sorted(doubts, key=lambda doubt: not doubt.cause)
    choices = [some for count in range(len(doubts) + 1) for some in combinations(doubts, count)]
    shapes = sorted(size.shapes, key=lambda shape: shape[1] != style.padded_width)
    tries = sorted(product(shapes, choices), key=lambda it: sum(not d.cause for d in it[1]))
    for (height, cols), unlikely in tries:
        dropped = _dropped(doubts, unlikely)
        if len(lines) - len(dropped) != height * size.layers:
            continue
        rows = lines.without(dropped)
        (indent, widest), lengths = extent_of(rows.texts), set(map(len, rows.where(has_ink).texts))
        # `7 5` over five rows of five has lost two rows; it isn't seven wide.
        is_square = size.line and lengths == {height} != {cols}
        is_turned = is_square or (height, cols) != size.shapes[0]
        may_be_filled = widest - indent <= cols and not (is_turned and max(lengths) < cols)
        if lengths == {cols} or (style.space_is_floor and may_be_filled):
            # An empty first column is floor, unless the size line is indented too.
            cut = slice(min(indent, max(size.indent, widest - cols)), None)
            return rows.changed(itemgetter(cut)), cols
    rows = lines.without(_dropped(doubts))
    cols, *_ = _widths(rows.where(has_ink).texts, style)
    if size.line and not size.fits(len(rows), cols):
        is_whole = not style.space_is_floor or style.is_walled(rows.texts)
        size.check_meaning(len(rows), cols, is_whole=is_whole)
    even_width(rows.where(has_ink).changed(str.strip), size)
    raise size.misfit(len(rows), cols)
