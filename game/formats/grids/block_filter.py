"""Which blocks are mazes, and which are only a banner, a rule or a list of numbers."""

import re

from ..legends import GOALS, STARTS, Legend
from ..lines import sample
from .blocks import Block

_BOXED_TITLE = re.compile("[A-Za-z][a-df-nprt-wyz]")  # a word, rather than `se` or `xo`


def without_strays(blocks: list[Block], named: Legend) -> list[Block]:
    """A tiny grid counts only where the file has nothing better."""
    mazes = [block for block in blocks if _is_surely_a_maze(block, named)]
    mazes = mazes or [b for b in blocks if b.size or len(b.rows) > 1 or _has_ends(b, named)]
    if len(mazes) != 1:
        return mazes
    (main,) = mazes
    return [block for block in blocks if block is main or _may_belong(block, main)]


def _is_surely_a_maze(block: Block, named: Legend) -> bool:
    height = len(block.rows)
    if block.size and height in block.size.heights:
        return True
    if block.width < 3 or height < 2 or (height == 3 and _BOXED_TITLE.search(block.rows.texts[1])):
        return False
    return _has_ends(block, named) or (height > 2 and len(_symbols(block)) > 1)


def _has_ends(block: Block, named: Legend) -> bool:
    return block.rows.has_any(named.start or STARTS) and block.rows.has_any(named.goal or GOALS)


def _symbols(block: Block) -> set[str]:
    return set("".join(sample(block.rows.texts)))


def _may_belong(block: Block, main: Block) -> bool:
    """Whether the block may be rows of the main grid, cut off by a line that doesn't belong."""
    symbols = _symbols(block) - {" "}
    slack = 2 if len(symbols) > 1 and main.width > 5 else 0
    if main.width < 3 or abs(block.width - main.width) > slack:
        return False
    if not symbols & _symbols(main) - set(STARTS + GOALS):
        return False
    side = main.rows.texts[0 if block.rows.numbers[0] < main.rows.numbers[0] else -1]
    # A line of wall is only a rule if the grid has its own wall on that side.
    return len(symbols) > 1 or side.count(symbols.pop()) < max(3, main.width - 2)
