"""Which of a grid's symbols is wall, which floor, and which are the ends."""

import re

from ..grid import SymbolGrid
from ..legends import (
    BLOCKS,
    FAMILIES,
    FLOORS,
    GOALS,
    LIGHT_BLOCKS,
    MARKS,
    PACMAN,
    STARTS,
    VISITED,
    WALLS,
    Legend,
    Unmarked,
    is_pacman,
)
from ..printing import CURRENT, MARK, TERRAIN
from .marks import has_stubs, is_wall_of_ats, is_wall_of_stars
from .outer_wall import surrounds


def choose_legend(
    grid: SymbolGrid, named: Legend, *, solved: bool, diagonal: bool = False
) -> Legend:
    """The symbols of this grid by kind: those that the user `named`, and the rest as usual.

    `solved` says that the file is the output of `solve`, and `diagonal` that it has that rule.
    """
    given = _as_written(grid, named)
    free = "".join(s for s in grid.symbols if s not in given.symbols)
    wall = given.wall if named.wall else _usual_wall(grid, free, solved, diagonal)
    free = "".join(s for s in free if s not in wall)
    if not named.goal and is_pacman(wall + free):
        floor, start, goal = (_pick(free, kind) for kind in PACMAN[1:4])
        unmarked = PACMAN.unmarked
    else:
        floor = _commonest(free, FLOORS + " ") or _second_block(grid, wall, free)
        start, goal = _usual_ends(free, named)
        unmarked = _custom(wall, floor)
    start, goal = given.start if named.start else start, given.goal if named.goal else goal
    floor = (
        given.floor
        + floor
        + _pick(free, MARKS + VISITED * (wall in ("1", "") and floor in ("0", "")))
    )
    if named.symbols:
        rest = [s for s in grid.symbols if s not in wall + start + goal + given.mud]
        floor = "".join(s for s in rest if s not in TERRAIN or len(grid.codes) == 1)
    return Legend(wall, floor, start, goal, given.mud, unmarked)


def _as_written(grid: SymbolGrid, named: Legend) -> Legend:
    """The named symbols that occur. The other case counts too, unless it may be something else."""

    def found(symbols: str, is_end: bool) -> str:
        exact = "".join(s for s in grid.symbols if s in symbols)
        other = "".join(s for s in grid.among(symbols) if s not in named.symbols)
        return exact if exact and is_end else exact + other

    wall, floor, mud = (found(symbols, False) for symbols in (named.wall, named.floor, named.mud))
    return Legend(wall, floor, found(named.start, True), found(named.goal, True), mud)


def _pick(symbols: str, kind: str) -> str:
    return "".join(s for s in symbols if s in kind or (s.isascii() and s.upper() in kind))


def _commonest(symbols: str, kind: str) -> str:
    """The first symbol of that kind, in both its cases. A grid has one wall and one floor."""
    return _pick(symbols, _pick(symbols, kind)[:1].upper())


def _second_block(grid: SymbolGrid, wall: str, free: str) -> str:
    """The floor of a maze that is all blocks, as in `■□□■`."""
    blocks = [symbol for symbol in free if symbol in BLOCKS and grid.counts[symbol] > 1]
    return blocks[0] if len(blocks) == 1 and wall and wall in BLOCKS else ""


def _usual_ends(free: str, named: Legend) -> tuple[str, str]:
    start, goal = _pick(free, STARTS), _pick(free, GOALS)
    for weak in "2P":  # beside an S, a P is no second start
        start = start.replace(weak, "").replace(weak.lower(), "") or start
    partners = "".join(family.goal for family in FAMILIES if family.start in start.upper())
    return start, _pick(goal, partners) if start and not named.start else goal  # nor a B a goal


def _custom(wall: str, floor: str) -> Unmarked:
    """A grid follows a family's custom if it has that family's wall and floor."""
    customs = (f.unmarked for f in FAMILIES if wall == f.wall and floor in f.floor)
    return next(customs, Unmarked.GAPS)


def _usual_wall(grid: SymbolGrid, free: str, solved: bool, diagonal: bool) -> str:
    wall = _commonest(free, "".join(s for s in WALLS if s not in MARKS))
    blocks = re.findall(f"[{BLOCKS}]", free)
    if not wall and len(blocks) > 1 and min(grid.codes.shape[1:]) > 2:
        blocks = [block for block in blocks if block not in LIGHT_BLOCKS and surrounds(grid, block)]
    if not wall and len(blocks) == 1 and not any(surrounds(grid, m) for m in _pick(free, MARKS)):
        return str(blocks[0])
    if CURRENT in free and not wall and (solved or is_wall_of_ats(grid)):
        return CURRENT
    if solved:
        return wall
    for mark in _pick(free, MARKS):
        if min(grid.codes.shape[1:]) > 2 and surrounds(grid, mark) and has_stubs(grid, mark):
            return mark
    return wall or (MARK if MARK in free and is_wall_of_stars(grid, diagonal=diagonal) else "")
