"""The question about a grid's unknown symbols, with the likeliest legend as its offer."""

import re

from ...maze import Cell, MazeError
from ..ambiguity import WhichWall
from ..grid import SymbolGrid
from ..legends import (
    BLOCKS,
    FLOORS,
    GOALS,
    KINDS,
    KNOWN,
    PLAIN_FLOORS,
    SHELL_SPECIAL,
    STARTS,
    WALLS,
    Legend,
    legend_option,
    spelled,
)
from ..printing import SLIDES_AND_FALLS
from ..words import is_label
from .likely import is_jumble, likely_legend

_ONLY_IN_LEVELS = {
    "/": " (it is ice only where every row is drawn with # . S E)",
    "v": " (it is a hole only in layers that are drawn with # . S E)",
}


def ask_about(grid: SymbolGrid, legend: Legend, unknown: str) -> WhichWall:
    """`legend` has the usual meanings of the other symbols."""
    _refuse_word(grid, grid.first(unknown))
    likely = likely_legend(grid, legend)
    if is_jumble(grid, likely.wall):  # any legend that was offered would give a false verdict
        cause = f"the {len(grid.symbols)} kinds of cell don't look like wall and floor"
        remedy = (
            "redraw a table of each room's walls as tiles, as in #S.E#, "
            "or name the tiles that are wall with --legend"
        )
    else:
        cause, remedy = _why_unknown(grid, legend, unknown), _offer(grid, legend, likely, unknown)
    if len(grid.codes) > 1 and not grid.among("<>="):
        remedy = f"{remedy}; but if they are stairs, draw < for up and > for down"
    if not set(unknown).isdisjoint("56789") and "0" not in grid.symbols:
        remedy = f"if digits are costs, add the line `costs: digits`; if not, {remedy}"
    return WhichWall(cause, remedy, grid, likely, unknown)


def _offer(grid: SymbolGrid, usual: Legend, likely: Legend, unknown: str) -> str:
    """It names the unknown symbols, and those whose meaning differs from the usual."""
    offer = Legend(likely.wall * (set(likely.wall) != set(usual.wall)))
    if (likely.start, likely.goal) != (usual.start, usual.goal):
        offer = offer._replace(start=likely.start, goal=likely.goal)
    changed = {*unknown, *usual.start, *usual.goal} - set(PLAIN_FLOORS if offer.symbols else "")
    offer = offer._replace(floor="".join(s for s in likely.floor if s in changed))
    codes = ", ".join(f"U+{ord(s):04X} is {s}" for s in offer.symbols if s in SHELL_SPECIAL)
    names = "--legend names symbols" + (codes and f" ({codes})")
    may_be_typo = grid.count(unknown) == 1 and set(offer.symbols) <= {*usual.wall, unknown}
    if may_be_typo:
        other = Legend(floor=unknown) if offer.wall else Legend(usual.wall + unknown)
        return f"{names}: {legend_option(other)} or, more likely, {legend_option(offer)}"
    return f"{names}, as in {legend_option(offer)}"


def _why_unknown(grid: SymbolGrid, legend: Legend, unknown: str) -> str:
    strange = [s for s in unknown if s.upper() not in KNOWN + " "]
    cell = grid.first(
        "".join([s for s in strange if s not in SLIDES_AND_FALLS] or strange) or unknown
    )
    symbol = grid.symbol(cell)
    said = f"{'a space' if symbol == ' ' else spelled(symbol)} on line {grid.line(cell)}"
    if symbol in BLOCKS and not legend.wall:
        return f"{symbol} is one of several kinds of block, and may be wall or floor"
    for kind, usual in zip(KINDS, (WALLS + BLOCKS, FLOORS + " ", STARTS, GOALS), strict=False):
        if symbol.upper() in usual and (first := getattr(legend, kind)[:1]):
            return f"{said} is usually the {kind}, but so is {spelled(first)}"
    return f"{said} is no known cell{_ONLY_IN_LEVELS.get(symbol, '')}"


def _refuse_word(grid: SymbolGrid, cell: Cell) -> None:
    """The letters of a label or a note beside the maze are no cells, so no legend helps."""
    cols = grid.codes.shape[2]
    first = cell - cell % cols
    near = "".join(map(grid.symbol, range(max(first, cell - 20), min(first + cols, cell + 20))))
    for word in re.findall(r"[^\W\d_]{2,}", near):
        is_rare = 10 * max(grid.counts[letter] for letter in word) < grid.codes.size
        is_apart = f" {word}" in near or f"{word} " in near
        if is_label(word) or (is_rare and is_apart and len(set(word)) > 2 and word[1:].islower()):
            raise MazeError(
                f"line {grid.line(cell)} has the word `{word}` among its cells: "
                "type spaces over all such words, and mark the ends with S and E"
            )
