"""From a grid to tiles: the usual meanings, unless the notes or the grid speak against them."""

from collections import Counter
from dataclasses import replace

from ...maze import MazeError
from ...maze.rule_lines import SWITCHED_OFF
from ..grid import SymbolGrid
from ..header import read_notes
from ..legends import MARKS, Legend
from ..lines import Lines, joined
from ..native import SYMBOLS, has_lost_line_breaks
from ..parsed import ParsedMaze
from ..printing import MARK
from ..tiling import parse_grid
from .digits import check_digits
from .key import check_key
from .meaning import choose_legend
from .outside import seal_outside
from .swapped import check_swapped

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
    is_confirmed = is_settled or not explained.isdisjoint("01")
    is_native = set(grid.symbols) <= {*SYMBOLS, *MARKS}
    if len(grid.line_numbers) == 1 and not sized:
        ends = [*range(grid.codes.size)[:8], *range(grid.codes.size)[8:][-4:]]
        is_walled = has_lost_line_breaks("".join(map(grid.symbol, ends))) and not solved
        if is_walled or not (legend.wall or is_native):
            raise MazeError(
                f"line {grid.line(0)} is one row{'' if legend.wall else ' with no wall'}: add "
                f"--size 1,{grid.codes.size} if it is the whole maze, or restore its line breaks"
            )
    parsed = parse_grid(grid, legend, named)
    if " " in legend.floor and not sized:
        seal_outside(parsed)
    if legend.wall == "1" and not named.wall and not solved and grid.among("04"):
        check_digits(parsed, grid, notes, sized=sized, is_confirmed=is_confirmed)
    has_key = not explained.isdisjoint(legend.wall + legend.floor)
    if not (is_settled or is_native or has_key or parsed.wall_doubt):
        check_swapped(parsed, grid, sized=sized)
    return parsed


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
