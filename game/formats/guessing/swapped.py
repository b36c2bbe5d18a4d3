"""Grids of the usual symbols in which the usual wall may be the floor."""

from ..ambiguity import WhichWall, either_wall
from ..gaps import MOST_LABELLED, border
from ..grid import SymbolGrid
from ..legends import Legend, spelled
from ..parsed import ParsedMaze
from ..pictures.regions import label
from ..printing import MARK
from .digits import joins_ends
from .likely import is_outer_wall, likely_legend


def check_swapped(parsed: ParsedMaze, grid: SymbolGrid, *, sized: bool) -> None:
    """Ask now if the ends are marked, and else before asking for them."""
    usual = parsed.legend
    if not usual.wall or is_outer_wall(grid, usual.wall):
        return
    if parsed.start is None or not parsed.goals:
        parsed.wall_doubt = _doubt_wall(grid, usual)
        return
    if len(grid.codes) > 1 or grid.codes.size > MOST_LABELLED:
        return
    if usual.wall == MARK and usual.floor and _are_stars_a_path(grid, usual):
        cause = "the stars join the start to the goal, so they may be the floor"
        raise either_wall(cause, grid, usual, usual._replace(wall=usual.floor, floor=MARK))
    # In a small grid, or where they are many, the walls often join the ends by chance.
    if grid.codes.size >= 100 and not sized and (doubt := _doubt_wall(grid, usual)):
        floor = ~grid.mask(doubt.likely.wall)
        is_clear = floor.mean() < 0.45 or is_outer_wall(grid, doubt.likely.wall)
        if is_clear and joins_ends(parsed, floor):
            raise doubt


def _doubt_wall(grid: SymbolGrid, usual: Legend) -> WhichWall | None:
    """What to ask if another symbol makes a better wall."""
    if " " in usual.floor or grid.codes.size < 20 or min(grid.codes.shape[1:]) < 3:
        return None
    likely = likely_legend(grid, usual)
    if not likely.wall or usual.wall[0] in likely.wall:
        return None
    cause = f"{spelled(usual.wall[0])} doesn't look like the wall, though it usually is"
    return either_wall(cause, grid, usual, likely)


def _are_stars_a_path(grid: SymbolGrid, usual: Legend) -> bool:
    """Whether they and the ends are one piece that keeps off most of the border."""
    is_inner = grid.mask(MARK).take(border(grid.codes.shape)).mean() < 0.5
    pieces = label(grid.mask(MARK + usual.start + usual.goal)[0])
    return bool(is_inner and grid.counts[MARK] > 10 and pieces.max() == 1)
