"""From a file's lines to the draft of the maze that the user asked for."""

from ...maze import MazeError, Tile
from ..draft import Draft, chosen_index
from ..grid import NO_MAZE, Grid
from ..header import read_header
from ..legends import Legend, Unmarked
from ..lines import Lines
from ..meaning import choose_legend
from ..printing import NATIVE
from ..tiling import check_stairs, doubt_mixed_goals, draft_of
from .block_filter import without_strays
from .blocks import Block, find_blocks
from .shaping import shape
from .sizes import Size

_VERDICT = "solution exists"


def read_grid(lines: Lines, named: Legend, index: int | None) -> Draft:
    blocks = without_strays(find_blocks(lines, named), named)
    if not blocks:
        raise MazeError(NO_MAZE)
    first_lines = [block.rows.numbers[0] for block in blocks]
    block = blocks[chosen_index(first_lines, index, sure=all(block.size for block in blocks))]
    above = lines.texts[: lines.numbers.index(first_lines[0])]
    solved = any(text.strip().lower() == _VERDICT for text in above)

    grid, separated, holes = shape(block, named)
    legend = choose_legend(grid, named, sized=block.size is not None, solved=solved)
    draft = draft_of(grid, legend)
    if len(holes) >= 3 and draft.goals:
        raise MazeError(
            f"line {holes[0]} and {len(holes) - 1:,} more stop short of the right wall: "
            "spaces were lost in copying"
        )
    if not named.goal:
        doubt_mixed_goals(draft, grid, legend)
    if block.size and block.size.extra:
        _place_listed_ends(draft, grid, block.size)
    _read_header(draft, above, block)
    check_stairs(grid, draft.tiles)
    draft.count = len(blocks)
    draft.symbols = NATIVE if separated else draft.symbols
    return draft


def _read_header(draft: Draft, above: list[str], block: Block) -> None:
    draft.header = header = read_header(above)
    stairs = header.pop("stairs", "").strip(",;\t ").lower()
    if stairs not in ("", "everywhere") and block.layers > 1:
        raise MazeError(f"`stairs: {stairs}` is unknown: the header takes `stairs: everywhere`")
    draft.stairs_everywhere = stairs == "everywhere" or bool(block.size and block.size.layers)
    draft.stairs_everywhere &= block.layers > 1


def _place_listed_ends(draft: Draft, grid: Grid, size: Size) -> None:
    """Take the ends from the lines under the size line, unless the grid marks its own."""
    draft.unmarked = Unmarked.NOWHERE
    if draft.start is not None or draft.goals or draft.start_doubt or draft.goal_doubt:
        return
    _, rows, cols = grid.codes.shape
    ends = size.ends(rows, cols)
    if ends is None or size.layers:
        draft.start_doubt = draft.goal_doubt = (
            f"the numbers under line {size.line} are not `width height`, then `x y` twice"
        )
        return
    cells, doubts = [], []
    for end, (row, col) in zip(("start", "goal"), ends, strict=True):
        inside = row < rows and col < cols
        is_open = inside and draft.tiles[0, row, col] != Tile.WALL
        cells.append([row * cols + col] if is_open else [])
        fault = "a wall" if inside else "outside the maze"
        doubts.append(
            "" if is_open else f"the {end} under line {size.line}, x {col} y {row}, is {fault}"
        )
    draft.start, draft.goals = next(iter(cells[0]), None), cells[1]
    draft.start_doubt, draft.goal_doubt = doubts
