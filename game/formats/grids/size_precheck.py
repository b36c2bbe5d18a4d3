"""Millions of lines take long to go through, so a long text is first judged by its middle."""

from ...maze import MAX_CELLS, MazeError
from ..cells import SLICE, squeezed
from ..legends import Legend
from ..lines import split_lines
from .kinds import ROW, TEXT, Alphabet, classify

_LONG = 1 << 20  # characters
_SURELY = 1.05  # an estimate has to be this far past a limit


def refuse_at_a_glance(text: str, named: Legend) -> None:
    """Refuse a log, a table of data or a grid far past the limit. Only whole lines are judged."""
    if len(text) < _LONG or named.symbols:  # with a legend, any symbol may be floor
        return
    middle = text[len(text) // 2 :][: SLICE // 2].partition("\n")[2].rpartition("\n")[0]
    lines = split_lines(middle.replace("|", "+"))  # a line drawing's rooms count as rows
    if len(lines) < 100:  # lines as long as these are few, and soon read
        return
    kinds = classify(lines, Alphabet(lines, named))
    if 2 * kinds.count(TEXT) >= len(lines):
        raise MazeError("it is mostly no maze, and past the limit of 1 MiB for such a file")
    rows = (row for row, kind in zip(lines.texts, kinds, strict=True) if kind == ROW)
    share = sum(len(squeezed(row)) for row in rows) / len(middle)
    if share * len(text) > _SURELY * MAX_CELLS and "|" not in middle:
        raise MazeError(f"the grid is past the limit of {MAX_CELLS:,} cells")
