"""Mazes with two characters a cell, as programs print them so that the cells look square."""

import re
from dataclasses import replace

from ..cells import extent_of
from ..legends import ENDS
from .blocks import RowBlock
from .doubts import without_notes
from .style import RowStyle

_ROW = re.compile(rf"(?:(.)\1|[{ENDS}] | [{ENDS}])*+[{ENDS} ]?")
_WALL = re.compile(r"([^ .0])\1{5}")


def halved(block: RowBlock, style: RowStyle) -> RowBlock:
    """The block with one character a cell. One whose rows are doubled too is only drawn large."""
    rows = without_notes(block.rows, style.of(block.rows)).texts
    indent, widest = extent_of(rows)
    width = widest - indent
    is_sized = block.size is not None and any(cols >= width for _, cols in block.size.shapes)
    if is_sized or width < 10 or len(rows) < 5 or not _WALL.search(rows[0]):
        return block
    if rows[::2] == rows[1::2] or not all(_ROW.fullmatch(row, indent) for row in rows):
        return block

    def cells(row: str) -> str:
        return "".join(row[at : at + 2].strip()[:1] or " " for at in range(indent, len(row), 2))

    return replace(block, lines=block.lines.changed(cells))
