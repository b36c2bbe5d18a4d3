"""Grids that stand side by side, such as a maze and its solution, or the floors of one."""

import re
from itertools import zip_longest
from operator import itemgetter

from ..cells import has_ink
from ..legends import Legend
from .blocks import RowBlock, is_walled
from .style import RowStyle

_WIDEST = 400  # characters; no page or screen has more


def split_sideways(block: RowBlock, named: Legend) -> list[RowBlock]:
    """The equal grids that blank columns set apart, or else the block itself."""
    rows = block.rows.texts
    spans = [] if block.size or block.layers > 1 or len(rows) < 3 else equal_spans(rows)
    parts = [RowBlock(block.lines.changed(itemgetter(span))) for span in spans]
    if not parts or any(len(part.rows) != len(rows) for part in parts):
        return [block]
    style = RowStyle([row for part in parts for row in part.rows.texts], named)
    # Where space is the floor, the gap may be a corridor of one maze.
    is_shut = all(row[spans[0]][-1:] == style.wall for row in rows)
    are_boxes = is_shut and all(is_walled(part.rows, style) for part in parts)
    are_apart = not style.space_is_floor or are_boxes or all(p.has_start(style) for p in parts)
    return parts if are_apart and style.width > 2 else [block]


def equal_spans(rows: list[str]) -> list[slice]:
    """The stretches between the widest gaps that run through every row, if they are equal."""
    if max(len(rows), *map(len, rows)) > _WIDEST:
        return []
    columns = ("".join(column).replace("\t", "") for column in zip_longest(*rows, fillvalue=" "))
    ink = "".join("x" if has_ink(column) else " " for column in columns)
    widest = max(map(len, re.findall(" +", ink.strip())), default=1)
    spans = [slice(*found.span()) for found in re.finditer(f"x(?: {{0,{widest - 1}}}x)*", ink)]
    spans = [span for span in spans if any(row[span].strip(" |-=>→") for row in rows)]  # no arrow
    return spans if len({span.stop - span.start for span in spans}) == 1 < len(spans) else []
