"""Grids of the usual symbols in which the usual wall may be the floor."""

from ..ambiguity import WhichWall, either_wall
from ..gaps import MOST_LABELLED
from ..grid import SymbolGrid
from ..legends import spelled
from ..parsed import ParsedMaze
from ..pictures.regions import largest
from ..printing import MARK
from .likely import likely_legend
from .outer_wall import border_share, is_outer_wall, surrounds


def check_swapped(parsed: ParsedMaze, grid: SymbolGrid, *, sized: bool) -> None:
    """Ask now if the ends are marked, and else before asking for them."""
    usual = parsed.legend
    is_small = grid.codes.size < 20 or min(grid.codes.shape[1:]) < 3
    if is_small or not usual.wall or is_outer_wall(grid, usual.wall):
        return
    if parsed.start is None or not parsed.goals:
        parsed.wall_doubt = _doubt_wall(parsed, grid)
    elif usual.floor and (cause := _why_floor(parsed, grid, sized)):
        cause += f", so {spelled(usual.wall[0])} may be the floor"
        raise either_wall(cause, grid, usual, usual._replace(wall=usual.floor, floor=usual.wall))


def _doubt_wall(parsed: ParsedMaze, grid: SymbolGrid) -> WhichWall | None:
    """What to ask if another symbol makes a better wall."""
    usual = parsed.legend
    likely = usual if " " in usual.floor else likely_legend(grid, usual)
    if not likely.wall or usual.wall[0] in likely.wall:
        return None
    cause = f"{spelled(usual.wall[0])} doesn't look like the wall, though it usually is"
    return either_wall(cause, grid, usual, likely)


def _why_floor(parsed: ParsedMaze, grid: SymbolGrid, sized: bool) -> str:
    """In a small grid, or where they are many, walls often join the ends by chance."""
    wall, floor, *_ = parsed.legend
    share = grid.count(wall) / grid.codes.size
    is_in_doubt = grid.codes.size >= 100 and not sized and floor[0] not in " ."
    if is_in_doubt and share > 0.35 and surrounds(grid, floor[0]):
        return f"the border is all or nearly all {floor[0]}"
    if wall == MARK:  # stars are a path as often as they are walls
        is_inner = border_share(grid, wall) < 0.5
        are_joined = grid.count(wall) > 10 and is_inner and _share_with_ends(parsed, grid) == 1
    else:
        are_joined = is_in_doubt and 0.2 < share < 0.45 and _share_with_ends(parsed, grid) > 0.8
    return "the walls make a way from the start to the goal" if are_joined else ""


def _share_with_ends(parsed: ParsedMaze, grid: SymbolGrid) -> float:
    """How much of the walls is in one piece with all the ends."""
    if len(grid.codes) > 1 or grid.codes.size > MOST_LABELLED:
        return 0
    others = ~grid.mask(parsed.legend.floor)[0]
    piece = largest(others)
    return piece.sum() / others.sum() if piece.take([parsed.start or 0, *parsed.goals]).all() else 0
