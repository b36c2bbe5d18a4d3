"""Grids that stand side by side, such as a maze and its solution, or the floors of one."""

import re
from operator import itemgetter

from ..cells import has_ink, sides_of
from ..legends import Legend
from .blocks import RowBlock, is_walled
from .style import RowStyle

_BETWEEN = " |-=>→"  # a bar or an arrow
_WIDEST = 400  # characters; no page or screen has more


def split_sideways(block: RowBlock, named: Legend, cols: int) -> list[RowBlock]:
    """The equal grids that blank columns set apart, or else the block itself.

    `cols` is the width that the user gives, or 0.
    """
    rows = block.rows.texts
    if block.size or block.headings > 1 or not 3 <= len(rows) <= _WIDEST:
        return [block]
    spans = _spans(rows) if max(map(len, rows)) <= _WIDEST else []
    if len(spans) < 2 or len({span.stop - span.start for span in spans}) > 1:
        return [block]
    parts = [RowBlock(block.lines.changed(itemgetter(span))) for span in spans]
    if any(len(part.rows) != len(rows) for part in parts):
        return [block]
    style = RowStyle([row for part in parts for row in part.rows.texts], named)
    if style.width < max(3, cols):
        return [block]
    if style.space_is_floor and not _are_apart(parts, style):
        return [block]
    return parts


def _spans(rows: list[str]) -> list[slice]:
    """The stretches between the widest of the gaps that run through every row."""
    columns = range(max(map(len, rows)))
    rows = [row.replace("\t", " ") for row in rows]
    ink = "".join("x" if any(has_ink(row[at : at + 1]) for row in rows) else " " for at in columns)
    widest = max(map(len, re.findall(" +", ink.strip())), default=0)
    found = re.finditer(f"x(?: {{0,{widest - 1}}}x)*", ink) if widest else []
    spans = [slice(*stretch.span()) for stretch in found]
    return [span for span in spans if any(row[span].strip(_BETWEEN) for row in rows)]


def _are_apart(parts: list[RowBlock], style: RowStyle) -> bool:
    """Where space is the floor, the gap may be a corridor of one maze."""
    if all(part.has_start(style) for part in parts):
        return True
    sides = [sides_of([style.cells(row) for row in part.rows.texts])[2:] for part in parts]
    facing = "".join(side for pair in sides for side in pair)[len(parts[0].rows) :]
    is_shut = set(facing[: -len(parts[0].rows)]) == {style.wall}
    return is_shut and all(is_walled(part.rows, style) for part in parts)
