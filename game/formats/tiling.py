"""From a grid and its legend to tiles and marked ends."""

import re

import numpy as np

from ..maze import Cell, MazeError, Tile, Tiles
from ..text import listed
from .ambiguity import WhichWall
from .grid import SymbolGrid
from .guessing.meaning import likely_legend
from .legends import (
    BLOCKS,
    FAMILIES,
    FLOORS,
    KNOWN,
    PACMAN,
    WALLS,
    Legend,
    is_number,
    legend_option,
    spelled,
)
from .native import lone_stairs
from .parsed import ParsedMaze
from .printing import CURRENT, MARK, NATIVE, SLIDES_AND_FALLS, TERRAIN, Symbols
from .words import is_label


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
    if grid.count(legend.start) > 1:
        parsed.start_doubt = _too_many_starts(grid, legend)
        parsed.likely_start = grid.first(legend.start)
        if grid.count(legend.start) == 2:
            parsed.likely_goal = grid.cells(legend.start)[1]
    elif legend.start:
        parsed.start = grid.first(legend.start)
    elif CURRENT in legend.floor and grid.counts[CURRENT] == 1:  # the player, in many games
        parsed.likely_start = grid.first(CURRENT)
    parsed.goals = grid.cells(legend.goal)
    kinds = {symbol.upper(): symbol for symbol in legend.goal}.values()
    if len(kinds) > 1 and not named.goal:  # one of them may well be a ghost or a fire
        places = [f"{kind} on line {grid.line(grid.first(kind))}" for kind in kinds]
        parsed.goals, parsed.goal_doubt = (
            [],
            f"{listed(places)} may each be the goal, unless one is a typo",
        )
        parsed.likely_goal = grid.first(legend.goal[-1])
    elif not kinds and MARK in legend.floor and grid.counts[MARK] == 1:
        parsed.likely_goal = grid.first(MARK)
    if legend.goal == PACMAN.goal and not named.goal:
        parsed.header = {"visit": "all"}
    return parsed


def _tiles(grid: SymbolGrid, legend: Legend) -> Tiles:
    meanings = {
        **TERRAIN,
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
    strange = [s for s in unknown if s.upper() not in KNOWN + " "]
    cell = grid.first(
        "".join([s for s in strange if s not in SLIDES_AND_FALLS] or strange) or unknown
    )
    name = spelled(grid.symbol(cell))
    cause = f"{name} on line {grid.line(cell)} is no known cell"
    if name == "space":
        cause = f"a {cause} where {spelled(legend.floor[0])} is the floor"
    elif name.upper() in (*WALLS, *FLOORS) and legend.wall and legend.floor:
        cause += (
            f" where {spelled(legend.wall[0])} is the wall and {spelled(legend.floor[0])} the floor"
        )
    elif name in BLOCKS and not legend.wall:
        cause = f"{name} is one of several kinds of block, and may be wall or floor"
    elif name == "/":
        cause += " (it is ice only where every row is drawn with # . S E)"
    elif name == "v":
        cause += " (it is a hole only in layers that are drawn with # . S E)"
    likely, offer = likely_legend(grid, legend, unknown)
    remedy = f"--legend names symbols, as in {legend_option(offer)}"
    if grid.count(unknown) == 1 and legend.wall and not offer.start:  # a typo, for either kind
        other = Legend(floor=unknown) if offer.wall else Legend(legend.wall + unknown)
        remedy = f"--legend names symbols: {legend_option(other)} or, more likely, "
        remedy += legend_option(offer)
    if len(grid.codes) > 1 and not grid.among("<>="):
        remedy = f"{remedy}; but if they are stairs, draw < for up and > for down"
    if name in list("56789"):
        remedy = f"if digits are costs, add the line `costs: digits`; if not, {remedy}"
    return WhichWall(cause, remedy, grid, likely, unknown)


def _too_many_starts(grid: SymbolGrid, legend: Legend) -> str:
    count = grid.count(legend.start)
    first, second = map(grid.line, np.flatnonzero(grid.mask(legend.start))[:2].tolist())
    lines = f"line {first}" if first == second else f"lines {first} and {second}"
    if count == 2:
        return f"there are two starts, on {lines}"
    return f"there are {count:,} starts, the first two on {lines}"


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
