"""From a grid and its legend to tiles and marked ends."""

import numpy as np

from ..maze import MazeError, Tile, Tiles, leads_down, leads_up
from ..text import listed
from .ambiguity import WhichWall
from .cells import is_number, spelled
from .draft import Draft
from .grid import Grid
from .legends import FAMILIES, KNOWN, Legend
from .printing import MARK, NATIVE, TERRAIN, Symbols


def draft_of(grid: Grid, legend: Legend) -> Draft:
    tiles = _tiles(grid, legend)
    walls = listed([spelled(symbol) for symbol in legend.wall])
    draft = Draft(tiles, f"wall {walls}" if walls else "no walls", unmarked=legend.unmarked)
    draft.symbols, draft.legend = _own_symbols(grid, legend), legend
    if grid.count(legend.start) > 1:
        draft.start_doubt = _too_many_starts(grid, legend)
    elif legend.start:
        draft.start = grid.first(legend.start)
    draft.goals = grid.cells(legend.goal)
    return draft


def doubt_mixed_goals(draft: Draft, grid: Grid, legend: Legend) -> None:
    """Of two kinds of goal letter, one may well be a ghost or a fire."""
    kinds = {symbol.upper(): symbol for symbol in legend.goal}.values()
    if len(kinds) > 1:
        places = [f"{kind} on line {grid.line(grid.first(kind))}" for kind in kinds]
        draft.goals, draft.goal_doubt = [], f"{listed(places)} may each be the goal"


def check_stairs(grid: Grid, tiles: Tiles) -> None:
    if not grid.among("<>="):
        return
    up, down = leads_up(tiles), leads_down(tiles)
    flights = up[:-1] & down[1:]
    up[:-1] &= ~flights
    down[1:] &= ~flights
    for lone, side in ((up, "above"), (down, "below")):
        if lone.any():
            line = grid.line(int(lone.argmax()))
            raise MazeError(f"the stairs on line {line} have no partner {side}")


def _tiles(grid: Grid, legend: Legend) -> Tiles:
    meanings = {
        **TERRAIN,
        **dict.fromkeys(legend.floor + legend.start + legend.goal, Tile.FLOOR),
        **dict.fromkeys(legend.mud, Tile.MUD),
        **dict.fromkeys(legend.wall, Tile.WALL),
    }
    if unknown := "".join(symbol for symbol in grid.symbols if symbol not in meanings):
        raise _unknown_symbol(grid, legend, unknown)
    return grid.tiles(meanings)


def _unknown_symbol(grid: Grid, legend: Legend, unknown: str) -> WhichWall:
    cell = grid.first("".join(s for s in unknown if s.upper() not in KNOWN + " ") or unknown)
    name = spelled(grid.symbol(cell))
    cause = f"{name} on line {grid.line(cell)} is no known cell"
    if name == "space":
        cause = f"a {cause} where {spelled(legend.floor[0])} is the floor"
    remedy = "--legend names symbols, as in --legend 'wall=#,start=o,goal=*'"
    return WhichWall(cause, remedy, grid, legend._replace(wall=legend.wall or grid.symbol(0)))


def _too_many_starts(grid: Grid, legend: Legend) -> str:
    count = grid.count(legend.start)
    first, second = map(grid.line, np.flatnonzero(grid.mask(legend.start))[:2].tolist())
    lines = f"line {first}" if first == second else f"lines {first} and {second}"
    if count == 2:
        return f"there are two starts, on {lines}"
    return f"there are {count:,} starts, the first two on {lines}"


def _own_symbols(grid: Grid, legend: Legend) -> Symbols:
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
