"""Rows that have lost or gained a cell. No option can put that right, so the line is named."""

from collections import Counter

from ...maze import MazeError
from ...text import plural
from ..cells import extent_of, sides_of
from ..legends import ENDS, as_symbol
from ..lines import Lines
from .sizes import Size
from .style import RowStyle, is_in_step


def check_cells(lines: Lines, style: RowStyle) -> None:
    """Where spaces stand between the cells, each cell is one symbol."""
    indent, _ = extent_of(lines.texts)
    for number, text in lines.where(
        lambda text: " " in text.strip() and not is_in_step(text[indent:], max(2, style.step))
    ):
        if style.step > 1:
            raise MazeError(
                f"line {number} is out of step: space its cells like those of the other rows"
            )
        if words := [cell for cell in text.split() if len(as_symbol(cell)) > 1]:
            raise MazeError(f"line {number}: `{words[0][:40]}` is no cell; make it one symbol")


def even_width(rows: Lines, size: Size) -> int:
    """The width of all the rows, which have to fit the size."""
    widths = Counter(map(len, rows.texts))
    said = [cols for _, cols in size.shapes if cols in widths]
    cols = max(said or widths, key=widths.__getitem__)
    if len(rows) in size.heights and len(widths) > 1:
        raise _uneven(rows.where(lambda text: len(text) != cols), cols)
    if not size.fits(len(rows), cols):
        raise size.misfit(len(rows), cols)
    return cols


def _uneven(odd: Lines, cols: int) -> MazeError:
    has = len(odd.texts[0])
    change = f"{'remove' if has > cols else 'add'} {plural(abs(has - cols), 'cell')}"
    return MazeError(f"line {odd.numbers[0]} has {plural(has, 'cell')}, not {cols:,}: {change}")


def check_short_rows(rows: Lines, cols: int, style: RowStyle) -> None:
    """Short rows are filled with floor, but not for one row that slipped, or for lost spaces."""
    top, bottom, left, _ = sides_of(rows.texts)
    is_walled = (
        len(top.strip()) > 4 and len((top.strip() + bottom.strip()).replace(style.wall, "")) <= 2
    )
    usual = Counter(map(len, rows.texts)).most_common(1)[0][0]
    odd = rows.where(lambda text: not len(text.rstrip()) <= usual <= len(text))
    if len(odd) == 1 and len(rows) > 2 and cols <= max(map(len, rows.texts)):
        (text,) = odd.texts
        is_long = len(text.rstrip(ENDS + " ")) > usual + (0 if is_walled else 2)
        if is_long or (is_walled and len(text) == usual - 1 and text.endswith(style.wall)):
            raise _uneven(odd, usual)
    are_halves = len(odd) == 2 and len(odd.pieces()) == 1 and len("".join(odd.texts)) == usual
    if is_walled and are_halves and usual > 6:
        raise MazeError(f"line {odd.numbers[0]} and the next make one row: join them")
    if not style.is_separated:
        is_wrapped = len(top) > 40 and "  " not in "".join(rows.texts[:2])  # a mail broke its wall
        gaps = 0 if is_wrapped else (top + bottom + left).count(" ")
        _check_spaces_kept(rows, len(top.rstrip()) if is_walled else cols, gaps)


def _check_spaces_kept(rows: Lines, cols: int, gaps: int) -> None:
    """A web page shows several spaces as one, so the rows of a maze copied from it stop short."""
    short = rows.where(lambda text: len(text) < cols)
    has_runs = any("  " in text for text in rows.texts)
    has_shrunk = not has_runs and short.has_any(" ") and (cols > 5 or not gaps)
    if has_shrunk or (len(short) > 2 and gaps <= (2 if cols > 8 else 0)):
        more = f"and {len(short) - 1:,} more stop" if len(short) > 1 else "stops"
        raise MazeError(
            f"line {short.numbers[0]} {more} short of the right side: spaces were lost in copying, "
            "or long lines broken. Copy it again, or fill the rows with spaces if they end in floor"
        )
