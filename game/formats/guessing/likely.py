"""The likeliest meaning of symbols that are in doubt. It is only ever offered, never assumed.

Each common symbol is tried as the wall, and the one that makes the best maze wins. The symbols that
occur once are the ends.
"""

import numpy as np

from ...maze import Cell, locate
from ..gaps import MOST_LABELLED, border, two_gaps
from ..grid import SymbolGrid
from ..legends import (
    BLOCKS,
    FALSE,
    FLOORS,
    GOALS,
    LIGHT_BLOCKS,
    MARKS,
    PACMAN,
    TRUE,
    WALLS,
    Legend,
    as_symbol,
    is_number,
)
from ..pictures.regions import label
from .marks import has_stubs
from .outer_wall import border_share, is_outer_wall

# From the likeliest start to the likeliest goal, as in inicio, mouse, départ, arrivée and cheese.
# Any other symbol stands at the `?`.
_ENDS = "ISM@R^<PHO012DA?BCKT*E34FGXYZ$>🧀🏁🎯🚪🟥🔴"
# How much custom speaks for a symbol as the wall. The first entry that has it counts.
_CUSTOM = {
    " ": -6,
    "." + LIGHT_BLOCKS: -2,
    "0" + FALSE: 0,
    FLOORS: -1,
    "1" + MARKS: 0.5,
    as_symbol("-1") + TRUE: 1,
    "#": 4,
    WALLS + BLOCKS + "WB|": 2,
}
_STROKES = "-|+="
_SLIPS = dict(zip("#%*@+1", "3582=l", strict=True))  # what a wall is mistyped as


def likely_legend(grid: SymbolGrid, usual: Legend) -> Legend:
    """A guess at every symbol of the grid."""
    common = [symbol for symbol in grid.symbols if grid.counts[symbol] > 1 and symbol != "~"]
    tried = common[:2] + [s for s in common[2:9] if s in usual.wall or border_share(grid, s) > 0.5]
    walls = [_with_other_walls(grid, symbol) for symbol in tried]
    wall = likely_wall(grid, walls if len(common) > 1 else [usual.wall, *walls])
    start, goal = _likely_ends(grid, usual, wall)
    rest = [s for s in grid.symbols if s not in wall + start + goal + usual.mud + "~"]
    wall += "".join(s for s in rest if s not in usual.symbols and _is_mistyped(grid, s, wall))
    return Legend(wall, "".join(s for s in rest if s not in wall), start, goal, usual.mud)


def likely_wall(grid: SymbolGrid, walls: list[str]) -> str:
    """A wall is likely if it runs round the maze, and leaves a floor that joins the ends."""
    marks = grid.cells("".join(s for s in grid.symbols if grid.counts[s] == 1))
    edge = len(border(grid.codes.shape))

    def score(wall: str) -> float:
        custom = next((n for kind, n in _CUSTOM.items() if wall and wall[0].upper() in kind), 0)
        # A long outer wall tells more than a short one, and each gap counts four cells against it.
        fence = min(3, max(0, edge * (5 * border_share(grid, wall) - 4) / 8))
        floor = ~grid.mask(wall)
        if floor.size > MOST_LABELLED or len(floor) > 1 or not floor.any():
            return custom + fence
        pieces = label(floor[0]).ravel()
        whole = np.bincount(pieces)[1:].max() / floor.sum()
        fence *= min(1, 1.5 * whole)  # scattered pieces are more likely obstacles than floor
        ends = set(pieces[marks if len(marks) > 1 else [0, -1]].tolist())
        are_joined = len(ends) == 1 and 0 not in ends
        return float(custom + fence + 2 * are_joined + 1.5 * whole)

    return max(walls, key=score)


def is_jumble(grid: SymbolGrid, wall: str) -> bool:
    """Whether it has many kinds of cell and no outer wall, as a table of costs or of rooms has."""
    counts = [grid.counts[symbol] for symbol in grid.symbols if grid.counts[symbol] > 1]
    is_varied = len(counts) > 3 and sum(counts[:2]) < 0.7 * grid.codes.size
    is_table = sum(map(is_number, grid.symbols)) > 4
    return (is_varied or is_table) and not is_outer_wall(grid, wall)


def in_order_of_ends(grid: SymbolGrid, symbols: str) -> list[Cell]:
    """The cells with these symbols, from the likeliest start to the likeliest goal."""
    return sorted(grid.cells(symbols), key=lambda cell: _rank(grid.symbol(cell)))


def is_likely_start(grid: SymbolGrid, cell: Cell) -> bool:
    """Whether a maze's only mark is its start: by its symbol, or by its place at the top left."""
    _, row, col = locate(cell, grid.codes.shape)
    return _rank(grid.symbol(cell)) < _rank("O") or max(row, col) < 2


def _rank(symbol: str) -> int:
    return _ENDS.index(symbol.upper() if symbol.upper() in set(_ENDS) else "?")


def _likely_ends(grid: SymbolGrid, usual: Legend, wall: str) -> tuple[str, str]:
    start = "".join(s for s in usual.start if s not in wall and grid.counts[s] < 4)
    most = max(4, grid.codes.size // 10 * bool(start))  # a commoner letter is a kind of floor
    goal = "".join(
        s for s in usual.goal if s not in wall and (grid.counts[s] < most or s == PACMAN.goal)
    )
    once = "".join(s for s in grid.symbols if grid.counts[s] == 1 and s not in wall + " .~")
    others = set(once) - set(start + goal)
    has_both = len(start) == 1 and grid.count(start) < 3 and bool(goal)
    if not others or (has_both and not others & set(GOALS) - set(_SLIPS.values())):
        return start, goal
    in_wall = "".join(s for s in once if border_share(grid, s) and is_outer_wall(grid, wall))
    first, *rest = in_order_of_ends(grid, in_wall if len(in_wall) == 2 else once)
    symbol = grid.symbol(first)
    if rest:
        return symbol, grid.symbol(rest[-1])
    if two_gaps((~grid.mask(wall + symbol)).view(np.uint8)):  # it is a typo, as these are the ends
        return "", ""
    return (symbol, "") if is_likely_start(grid, first) else ("", symbol)


def _with_other_walls(grid: SymbolGrid, symbol: str) -> str:
    """One wall may be drawn with several strokes, and the outer wall with symbols of its own."""
    kinds = WALLS + BLOCKS + _STROKES
    others = grid.symbols.replace(symbol, "")
    if grid.count(" .".replace(symbol, "")) < 2:
        others = others[1:]  # the commonest is the floor
    outside = "".join(s for s in others if border_share(grid, s) > 0.5 and s not in FLOORS + " ")
    others = "".join(s for s in others if s in kinds + outside and s not in LIGHT_BLOCKS)
    if symbol in _STROKES:
        dots = grid.mask(".")
        has_posts = " " in grid.symbols and 0 < dots.sum() == dots[:, ::2, ::2].sum()
        return symbol + "".join(s for s in others if s in _STROKES) + "." * bool(has_posts)
    wall = symbol + "".join(s for s in others if border_share(grid, s) > 0.1)
    return wall if is_outer_wall(grid, wall) else symbol


def _is_mistyped(grid: SymbolGrid, symbol: str, wall: str) -> bool:
    """Whether it stands in an outer wall, or is rare and another usual wall or a slip for this."""
    on_border = border_share(grid, symbol) * len(border(grid.codes.shape))
    if is_outer_wall(grid, wall) and on_border > grid.counts[symbol] // 4:
        return symbol.upper() not in FLOORS + " "
    is_like_wall = symbol.upper() in WALLS.replace("1", "") + _SLIPS.get(wall, "").upper()
    return is_like_wall and grid.counts[symbol] < 3 and has_stubs(grid, symbol)
