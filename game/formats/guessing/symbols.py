"""From a grid to tiles: the usual meanings, unless the notes or the grid speak against them."""

from collections import Counter
from dataclasses import replace

from ...maze import MazeError
from ...maze.rule_lines import SWITCHED_OFF
from ..ambiguity import WhichWall, either_wall
from ..grid import SymbolGrid
from ..header import read_notes
from ..legends import MARKS, Legend, spelled
from ..lines import Lines, joined
from ..native import SYMBOLS, has_lost_line_breaks
from ..parsed import ParsedMaze
from ..printing import MARK
from ..tiling import parse_grid
from .digits import check_digits
from .key import check_key
from .likely import is_outer_wall, likely_legend
from .marks import may_be_path
from .meaning import choose_legend
from .outside import seal_outside

_VERDICT = "solution exists"


def parse_symbols(
    grid: SymbolGrid, named: Legend, above: Lines, below: Lines, *, sized: bool
) -> ParsedMaze:
    solved = any(text.strip().lower() == _VERDICT for text in above.texts)
    rules = read_notes(above, below) if MARK in grid.symbols else {}
    diagonal = rules.get("diagonal", "no").lower() not in SWITCHED_OFF
    legend = choose_legend(grid, named, solved=solved, diagonal=diagonal)
    notes = joined([above, below])
    is_settled = bool(named.symbols or solved)
    explained = set() if is_settled else check_key(grid, legend, notes)
    is_confirmed = is_settled or not explained.isdisjoint("01" + MARK)
    is_native = set(grid.symbols) <= {*SYMBOLS, *MARKS}
    if len(grid.line_numbers) == 1 and not sized:
        ends = [*range(grid.codes.size)[:8], *range(grid.codes.size)[8:][-4:]]
        is_walled = has_lost_line_breaks("".join(map(grid.symbol, ends))) and not solved
        if is_walled or not (legend.wall or is_native):
            raise MazeError(
                f"line {grid.line(0)} is one row{'' if legend.wall else ' with no wall'}: add "
                f"--size 1,{grid.codes.size} if it is the whole maze, or restore its line breaks"
            )
    if legend.wall == MARK and legend.floor and not is_confirmed and may_be_path(grid):
        likely = legend._replace(wall=legend.floor, floor=MARK)
        cause = "the stars join the start to the goal, so they may be the floor"
        raise either_wall(cause, grid, legend, likely)
    parsed = parse_grid(grid, legend, named)
    if " " in legend.floor and not sized:
        seal_outside(parsed)
    if legend.wall == "1" and not named.wall and not solved and grid.among("04"):
        check_digits(parsed, grid, notes, sized=sized, is_confirmed=is_confirmed)
    if (parsed.start is None or not parsed.goals) and not (is_settled or explained or is_native):
        parsed.wall_doubt = parsed.wall_doubt or _doubt_wall(grid, legend)
    return parsed


def _doubt_wall(grid: SymbolGrid, usual: Legend) -> WhichWall | None:
    """What to ask before the ends, if another symbol than the usual makes a better wall."""
    if grid.count(usual.wall) < 3 or is_outer_wall(grid, usual.wall):
        return None
    likely = likely_legend(grid, usual)
    if not likely.wall or usual.wall[0] in likely.wall:
        return None
    cause = f"{spelled(usual.wall[0])} is usually the wall, but here it looks like the floor"
    return either_wall(cause, grid, usual, likely)


def with_lettered_stairs(grid: SymbolGrid) -> SymbolGrid:
    """U and D are stairs if each has the other on the next layer, whichever way layers run."""
    if len(grid.codes) == 1 or not {*"UD"} <= set(grid.symbols) or grid.among("<>="):
        return grid
    for letters in "UD", "DU":
        lower, upper = map(grid.mask, letters)
        if not (lower[-1].any() or upper[0].any()) and (lower[:-1] == upper[1:]).all():
            change = str.maketrans(letters, "<>")
            counts = Counter({s.translate(change): count for s, count in grid.counts.items()})
            return replace(grid, counts=counts, symbols=grid.symbols.translate(change))
    return grid
