"""From a grid and its legend to tiles and marked ends."""

import re

import numpy as np

from ..maze import Cell, MazeError, Tile, Tiles
from ..text import listed
from .ambiguity import WhichWall
from .grid import SymbolGrid
from .guessing.likely import in_order_of_ends, is_jumble, is_likely_start, likely_legend
from .legends import (
    BLOCKS,
    ENDS,
    FALSE,
    FAMILIES,
    FLOORS,
    KNOWN,
    PACMAN,
    SHELL_SPECIAL,
    WALLS,
    Legend,
    Unmarked,
    is_number,
    legend_option,
    spelled,
)
from .native import lone_stairs
from .parsed import ParsedMaze
from .printing import MARK, NATIVE, SLIDES_AND_FALLS, TERRAIN, Symbols
from .words import is_label

_PLAIN_FLOORS = " .0" + FALSE
_ONLY_IN_LEVELS = {
    "/": " (it is ice only where every row is drawn with # . S E)",
    "v": " (it is a hole only in layers that are drawn with # . S E)",
}


def parse_grid(
    grid: SymbolGrid, legend: Legend, named: Legend, tiles: Tiles | None = None
) -> ParsedMaze:
    """`legend` has the meaning of every symbol, and `named` those that the user gave."""
    tiles = _tiles(grid, legend) if tiles is None else tiles
    if grid.among("<>=") and (lone := lone_stairs(tiles)):
        raise MazeError(
            f"the stairs on line {grid.line(lone[0])} have no partner {lone[1]}: "
            f"draw {'>' if lone[1] == 'above' else '<'} there, or remove them"
        )
    walls = listed([spelled(symbol) for symbol in legend.wall])
    parsed = ParsedMaze(tiles, f"wall {walls}" if walls else "no walls", unmarked=legend.unmarked)
    parsed.symbols, parsed.legend = _own_symbols(grid, legend), legend
    kinds = {symbol.upper(): symbol for symbol in legend.goal}.values()
    if grid.count(legend.start) > 1:
        parsed.start_doubt = _too_many_starts(grid, legend)
        if len(set(legend.start.upper())) > 1:  # the other letter may be the goal
            parsed.unmarked = Unmarked.NOWHERE
    elif legend.start:
        parsed.start = grid.first(legend.start)
    if len(kinds) > 1 and not named.goal:  # one of them may well be a ghost or a fire
        places = [f"{kind} on line {grid.line(grid.first(kind))}" for kind in kinds]
        parsed.goal_doubt = f"{listed(places)} may each be the goal, unless one is a typo"
    else:
        parsed.goals = grid.cells(legend.goal)
    if parsed.start is None or not parsed.goals:
        _offer_marks(parsed, grid)
    if legend.goal == PACMAN.goal and not named.goal:
        parsed.header = {"visit": "all"}
    return parsed


def _offer_marks(parsed: ParsedMaze, grid: SymbolGrid) -> None:
    """The missing ends are probably among the doubtful ones, or on a rare kind of floor."""
    legend = parsed.legend
    rare = legend.floor + legend.start * (parsed.start is None) + legend.goal * (not parsed.goals)
    marks = in_order_of_ends(
        grid, "".join(s for s in rare if grid.counts[s] < 3 and s not in _PLAIN_FLOORS)
    )
    if grid.count(legend.start) > 2:
        marks.insert(0, grid.first(legend.start))
    is_start = marks and (len(marks) > 1 or parsed.goals or is_likely_start(grid, marks[0]))
    if parsed.start is None and is_start:
        parsed.likely_start = marks.pop(0)
    if marks:
        parsed.likely_goal = marks[-1]
    elif parsed.goal_doubt:
        parsed.likely_goal = grid.first(legend.goal[-1])


def _tiles(grid: SymbolGrid, legend: Legend) -> Tiles:
    may_have_stairs = len(grid.codes) > 1 or (legend.wall and legend.start and legend.goal)
    meanings = {
        **{s: tile for s, tile in TERRAIN.items() if may_have_stairs or tile is Tile.MUD},
        **dict.fromkeys(legend.floor + legend.start + legend.goal, Tile.FLOOR),
        **dict.fromkeys(legend.mud, Tile.MUD),
        **dict.fromkeys(legend.wall, Tile.WALL),
    }
    if unknown := "".join(symbol for symbol in grid.symbols if symbol not in meanings):
        _refuse_word(grid, grid.first(unknown))
        raise _unknown_symbol(grid, legend, unknown)
    return grid.tiles(meanings)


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


def _unknown_symbol(grid: SymbolGrid, legend: Legend, unknown: str) -> WhichWall:
    likely = likely_legend(grid, legend)
    if is_jumble(grid, likely.wall):
        cause = f"its {len(grid.symbols)} kinds of cell don't look like wall and floor"
        remedy = (
            "a table of costs or of each room's walls has to be redrawn as tiles, as in #S.E#; "
            "if they are tiles, name the walls with --legend"
        )
        return WhichWall(cause, remedy, grid, likely, unknown)
    offer = Legend(likely.wall * (set(likely.wall) != set(legend.wall)))
    if (likely.start, likely.goal) != (legend.start, legend.goal):
        offer = offer._replace(start=likely.start, goal=likely.goal)
    changed = {*unknown, *legend.start, *legend.goal} - set(_PLAIN_FLOORS if offer.symbols else "")
    offer = offer._replace(floor="".join(s for s in likely.floor if s in changed))
    option = legend_option(offer)
    names = "--legend names symbols"
    names += "".join(f" (U+{ord(s):04X} is {s})" for s in offer.symbols if s in SHELL_SPECIAL)
    remedy = f"{names}, as in {option}"
    if grid.count(unknown) == 1 and set(offer.symbols) <= {
        *legend.wall,
        unknown,
    }:  # it may be a typo
        other = Legend(floor=unknown) if offer.wall else Legend(legend.wall + unknown)
        remedy = f"{names}: {legend_option(other)} or, more likely, {option}"
    if len(grid.codes) > 1 and not grid.among("<>="):
        remedy = f"{remedy}; but if they are stairs, draw < for up and > for down"
    if not set(unknown).isdisjoint("56789") and "0" not in grid.symbols:
        remedy = f"if digits are costs, add the line `costs: digits`; if not, {remedy}"
    return WhichWall(_why_unknown(grid, legend, unknown), remedy, grid, likely, unknown)


def _why_unknown(grid: SymbolGrid, legend: Legend, unknown: str) -> str:
    strange = [s for s in unknown if s.upper() not in KNOWN + " "]
    cell = grid.first(
        "".join([s for s in strange if s not in SLIDES_AND_FALLS] or strange) or unknown
    )
    symbol = grid.symbol(cell)
    said = f"{'a space' if symbol == ' ' else spelled(symbol)} on line {grid.line(cell)}"
    if symbol in BLOCKS and not legend.wall:
        return f"{symbol} is one of several kinds of block, and may be wall or floor"
    usual = [spelled(kind[0]) for kind in legend[:4] if kind]
    if symbol.upper() in WALLS + BLOCKS + FLOORS + ENDS + " " and usual:
        return f"{said} has no clear meaning beside {listed(usual)}"
    return f"{said} is no known cell{_ONLY_IN_LEVELS.get(symbol, '')}"


def _too_many_starts(grid: SymbolGrid, legend: Legend) -> str:
    count = grid.count(legend.start)
    first, second = map(grid.line, np.flatnonzero(grid.mask(legend.start))[:2].tolist())
    lines = f"line {first}" if first == second else f"lines {first} and {second}"
    if count == 2:
        return f"there are two starts, on {lines}"
    return (
        f"there are {count:,} starts, as {legend.start[0]} marks one; the first two are on {lines}"
    )


def _own_symbols(grid: SymbolGrid, legend: Legend) -> Symbols:
    """The file's own symbols, filled up with the usual ones, where a route can be shown in them."""
    start, goal = legend.start[:1], legend.goal[:1]
    start = start or next((f.start for f in FAMILIES if goal.upper() in f.goal), "S")
    goal = goal or next((f.goal[0] for f in FAMILIES if start.upper() == f.start), "E")
    floor = "." if legend.floor[:1] in "@GS" else legend.floor[0]
    own = Symbols(legend.wall[:1] or "#", floor, start, goal)
    plain = all(s.isprintable() and not is_number(s) and s not in TERRAIN for s in own)
    numeric = own.wall.isdigit()
    return (
        own if plain and len(set(own)) == 4 and not numeric and MARK not in grid.symbols else NATIVE
    )
