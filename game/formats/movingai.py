"""Moving AI's benchmark maps: `type octile`, the height and width, `map`, and the rows."""

import re

from ..maze import MazeError, check_size
from .grid import SymbolGrid
from .guessing.faults import even_width
from .guessing.meaning import choose_legend
from .guessing.sizes import Size
from .legends import MOVING_AI, Legend
from .lines import Lines
from .parsed import ParsedMaze
from .printing import Symbols
from .tiling import parse_grid

_HEADER_LINES = 20


def is_moving_ai(lines: Lines) -> bool:
    return ["type", "octile"] in (text[:40].lower().split() for text in lines.texts[:_HEADER_LINES])


def read_moving_ai(lines: Lines, named: Legend) -> ParsedMaze:
    lines = lines.changed(str.strip).where(bool)
    header = [text[:40].lower() for text in lines.texts[:_HEADER_LINES]]
    said = dict(re.findall(r"^(height|width) +([0-9]{1,18})$", "\n".join(header), re.MULTILINE))
    if len(said) < 2 or "map" not in header:
        raise MazeError("`type octile` needs the lines `height N`, `width N` and `map` after it")
    height, width = int(said["height"]), int(said["width"])
    check_size(1, height, width)
    rows = lines[header.index("map") + 1 :]
    while len(rows) > height and len(rows.texts[-1]) != width:  # notes below the map
        del rows.texts[-1], rows.numbers[-1]
    if not rows:
        raise MazeError("there are no rows after the line `map`: add them")
    line = next(number for number, text in lines if text.lower().startswith("height"))
    grid = SymbolGrid.of(rows, even_width(rows, Size(((height, width),), line=line)))
    legend = MOVING_AI._replace(wall=grid.among(MOVING_AI.wall), floor=grid.among(MOVING_AI.floor))
    if named.symbols:
        wall = named.wall or "".join(s for s in MOVING_AI.wall if s not in named.symbols)
        legend = choose_legend(grid, named._replace(wall=wall), solved=False)
        start, goal = legend.start * bool(named.start), legend.goal * bool(named.goal)
        floor = legend.floor + legend.start + legend.goal
        legend = Legend(legend.wall, floor, start, goal, legend.mud, MOVING_AI.unmarked)
    parsed = parse_grid(grid, legend, legend)
    parsed.above, parsed.below = (
        lines[: header.index("map")],
        lines[header.index("map") + 1 + len(rows) :],
    )
    parsed.symbols = Symbols("@", ".", "S", "E")
    return parsed
