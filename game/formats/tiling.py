"""From a grid and its legend to tiles and marked ends."""

import numpy as np

from ..maze import MazeError, Tile, Tiles
from ..text import listed
from .grid import SymbolGrid
from .guessing.likely import in_order_of_ends, is_likely_start
from .guessing.unknown import ask_about
from .legends import (
    FAMILIES,
    PACMAN,
    PLAIN_FLOORS,
    Legend,
    Unmarked,
    is_number,
    spelled,
)
from .native import lone_stairs
from .parsed import ParsedMaze
from .printing import MARK, NATIVE, TERRAIN, Symbols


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
    rare = "".join(s for s in rare if grid.counts[s] < 3 and s not in PLAIN_FLOORS)
    marks = in_order_of_ends(grid, rare)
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
        raise ask_about(grid, legend, unknown)
    return grid.tiles(meanings)


def _too_many_starts(grid: SymbolGrid, legend: Legend) -> str:
    count = grid.count(legend.start)
    first, second = map(grid.line, np.flatnonzero(grid.mask(legend.start))[:2].tolist())
    lines = f"line {first}" if first == second else f"lines {first} and {second}"
    if count == 2:
        return f"there are two starts, on {lines}"
    return f"there are {count:,} starts (the symbol {legend.start[0]}), the first two on {lines}"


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
