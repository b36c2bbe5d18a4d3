"""Grids that stand side by side, such as a maze and its solution, or the floors of one."""

import re
from itertools import zip_longest
from operator import itemgetter

from ..cells import has_ink
from ..lines import joined
from .blocks import RowBlock, are_whole
from .doubts import without_notes
from .style import RowStyle

_ARROW = re.compile(" (?:[-=]++>|→) ")
_WIDEST = 400  # characters; no page or screen has more


def split_sideways(block: RowBlock, style: RowStyle) -> list[RowBlock]:
    """The equal grids that blank columns set apart, or else the block itself."""
    if block.size or block.layers > 1:
        return [block]
    lines = without_notes(block.lines, style.of(block.lines))
    rows = lines.where(has_ink).texts
    if len(rows) < 3 or not (spans := equal_spans(rows)):
        return [block]
    parts = [RowBlock(lines.changed(itemgetter(span))) for span in spans]
    if any(len(part.rows) != len(rows) for part in parts):
        return [block]
    style = style.of(joined(part.rows for part in parts))
    may_be_corridor = style.space_is_floor and not are_whole(parts, style)
    return [block] if may_be_corridor or style.width < 3 else parts


def equal_spans(rows: list[str]) -> list[slice]:
    """The stretches between the widest gaps that run through every row, if they are equal."""
    if max(len(rows), *map(len, rows)) > _WIDEST:
        return []
    rows = [_ARROW.sub(lambda arrow: " " * len(arrow[0]), row) for row in rows]
    columns = ("".join(column).replace("\t", "") for column in zip_longest(*rows, fillvalue=" "))
    ink = "".join("x" if has_ink(column) else " " for column in columns)
    widest = max(map(len, re.findall(" +", ink.strip())), default=1)
    spans = [slice(*found.span()) for found in re.finditer(f"x(?: {{0,{widest - 1}}}x)*", ink)]
    spans = [span for span in spans if any(row[span].strip(" |") for row in rows)]
    return spans if len({span.stop - span.start for span in spans}) == 1 < len(spans) else []
