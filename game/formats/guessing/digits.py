"""Whether a grid of 0 and 1 has 1 for its walls, as usual. Many courses draw the floor with 1."""

import re

from ...maze import Mask
from ..ambiguity import WhichWall, either_wall
from ..gaps import border
from ..grid import SymbolGrid
from ..legends import VISITED, Legend
from ..lines import ENOUGH, Lines
from ..parsed import ParsedMaze
from ..pictures.regions import label, largest
from .key import explains_both_digits
from .likely import likely_wall
from .outer_wall import border_share, surrounds

_DIGIT = re.compile(r"(?<![0-9])[01](?![0-9])")
_TITLE = re.compile(r"\W*+\w++ 1\b[^01]*+|[\w -]++: *+1\W*+")  # `Maze 1`, `seed: 1`


def check_digits(
    parsed: ParsedMaze, grid: SymbolGrid, notes: Lines, *, sized: bool, is_confirmed: bool
) -> None:
    """Ask now if the ends are marked. Else ends that the notes or the user give may settle it.

    The `notes` may make 1 the floor, in words that `key` doesn't know, unless it `is_confirmed`.
    """
    legend = parsed.legend
    doubt = _doubt_border(grid, legend, sized=sized and bool(legend.start or legend.goal))
    if doubt and doubt.doubted != "1" and (legend.start or legend.goal or doubt.doubted == "4"):
        raise doubt
    parsed.wall_doubt = doubt
    if _is_walled(grid) or len(grid.codes) > 1:
        return
    cause = "the notes put both ends on a 1, which is usually the wall"
    parsed.ones_as_floor = _question(grid, legend, cause, "0")
    if key := not is_confirmed and explains_both_digits(notes):
        cause = f"line {key[0]} says `{key[1].strip()[:40]}`, so either 0 or 1 may be the wall"
        parsed.wall_doubt = _question(grid, legend, cause, doubt.likely.wall if doubt else "1")
    if parsed.start is None or not parsed.goals or is_confirmed:
        return
    mentions = (n for n, t in notes if _DIGIT.search(t[:ENOUGH]) and not _TITLE.fullmatch(t))
    line, inside = next(mentions, 0), grid.mask("1")[0, 1:-1]
    # With 2 and 3 for its ends, 1 is the wall by custom.
    if line or (2 * inside.sum() > inside.size and not legend.start.isdigit()):
        by_zeros, by_ones = (_joins(parsed, ~grid.mask(wall)) for wall in "10")
        if by_ones and not by_zeros:
            cause = "only 1s lead from the start to the goal, "
            cause += f"and line {line} may make 1 the floor" if line else "so 1 may be the floor"
            raise _question(grid, legend, cause, "0")
        if key and by_ones == by_zeros:
            raise _question(grid, legend, cause, "1")


def _is_walled(grid: SymbolGrid) -> bool:
    return border_share(grid, "1") >= 0.85


def _gaps_lead_inside(floor: Mask) -> bool:
    """Whether every gap in the border belongs to the largest piece of floor, as in a maze."""
    edge = border(floor.shape)
    gaps = edge[floor.take(edge)]
    return not len(gaps) or bool(largest(floor[0]).take(gaps).all())


def _joins(parsed: ParsedMaze, floor: Mask) -> bool:
    start, *goals = label(floor[0]).take([parsed.start or 0, *parsed.goals])
    return start in goals


def _doubt_border(grid: SymbolGrid, legend: Legend, *, sized: bool) -> WhichWall | None:
    """A closed border of "floor" round the walls makes no sense as a maze, nor does a maze with no
    ends whose first and last corner are "walls".
    """
    ring = next((s for s in legend.floor if s in "0" + VISITED and surrounds(grid, s)), "")
    if ring and not sized:
        cause = f"the border is all or nearly all {ring}, so either 0 or 1 may be the wall"
        wall = likely_wall(grid, [digit + ring.strip("0") for digit in "10"])
        return _question(grid, legend, cause, wall[0], ring)
    ones = grid.mask("1")
    if not (ones.item(0) and ones.item(-1)):
        return None
    if _is_walled(grid) and (legend.start or legend.goal or _gaps_lead_inside(~ones)):
        return None
    cause = "no ends are marked and the corners are 1, which may be the floor"
    return _question(grid, legend, cause, likely_wall(grid, ["0", "1"]))


def _question(grid: SymbolGrid, legend: Legend, cause: str, wall: str, ring: str = "") -> WhichWall:
    """`wall` is the likelier digit, and `ring` the border's symbol."""
    floor = "01".replace(wall, "")
    other, likely = (legend._replace(wall=ring.strip("0") + digit) for digit in (floor, wall))
    return either_wall(cause, grid, other, likely._replace(floor=floor), ring or "1")
