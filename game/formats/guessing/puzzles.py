"""What only Mazerace's own levels have: ice, holes, digit costs, and the letters of a printout.

Other people's files use `/`, `v` and digits for arrows, walls and much else. So they are read only
where all the rows are in the native symbols.
"""

import re
from contextlib import suppress

from ...maze import Cell, MazeError, Tile, cell_at
from ...maze.rule_lines import SWITCHED_OFF
from ..cells import BLANK
from ..grid import SymbolGrid
from ..header import read_notes
from ..legends import MARKS, Legend
from ..lines import Lines, joined, occurring
from ..native import SYMBOLS, symbols_for, terrain_note
from ..parsed import ParsedMaze
from ..printing import DIGITS, NATIVE, PIECE_LETTERS, SLIDES_AND_FALLS, UNDER
from ..tiling import parse_grid
from .sizes import NUMBER_LINE
from .unwrapping import CODE

_LETTERS = "".join(PIECE_LETTERS.values())
_OWN = "".join(SLIDES_AND_FALLS) + _LETTERS
_USUAL = "".join(SYMBOLS) + MARKS + "se"
_SPACING = " " + BLANK + CODE


def puzzle_legend(lines: Lines, fields: Lines) -> Legend | None:
    """The symbols to find a level's rows by, or None if it may be somebody else's kind of maze."""
    said = read_notes([], joined([lines.where(lambda text: "cost" in text[:40].lower()), fields]))
    digits = "".join(DIGITS) if said.get("costs") == "digits" else ""
    own = "".join(sorted(occurring(_OWN + digits, lines.texts)))
    if not own:
        return None
    is_row = re.compile(f"[{re.escape(_USUAL + own + _SPACING)}]++").fullmatch
    typed = [text for text in lines.texts if is_row(text) and text.strip(_SPACING)]
    typed = [text for text in typed if not NUMBER_LINE.fullmatch(text)] or typed  # a size line
    rows = [text.strip(_SPACING) for text in typed]
    # A first or last line of slashes may be a comment.
    inner = rows[1:-1] + [row for row in rows[:1] + rows[-1:] if row.strip("/* ")]
    has_space_floor = any(" " in row and row[1::2].strip() for row in rows) or (
        len({text.index(row) for text, row in zip(typed, rows, strict=True)}) > 1
        and not occurring(NATIVE.floor, rows)
    )
    has_one_start = sum(row.upper().count(NATIVE.start) for row in rows) == 1
    has_costs = digits and occurring("#.SE", rows) and not has_space_floor
    if has_costs or (occurring(_OWN, inner) and has_one_start and not has_space_floor):
        own = "".join(sorted(occurring(_OWN, rows) | {"/"}))
        return Legend(NATIVE.wall, NATIVE.floor + own + (digits if has_costs else ""))
    return None


def parse_puzzle(grid: SymbolGrid, legend: Legend, above: Lines, below: Lines) -> ParsedMaze | None:
    """None if a symbol has no meaning in a level. The rules place the pieces; letters show them."""
    header = read_notes(above, below)
    letters = {letter: key for key, letter in PIECE_LETTERS.items() if key in header}
    ground = symbols_for(len(grid.codes), digits=bool(set(legend.floor) & set(DIGITS)))
    if not set(grid.symbols) <= {*ground, *letters, *_USUAL}:
        return None
    for letter, key in letters.items():
        if strays := set(grid.cells(letter)) - set(_places(header[key], grid.codes.shape)):
            raise MazeError(
                f"{letter} on line {grid.line(min(strays))} is not where `{key}:` puts one; "
                "move it there, or change the rule"
            )
    floor = NATIVE.floor + MARKS + "".join(letters)
    legend = Legend(NATIVE.wall, floor, grid.among(NATIVE.start), grid.among(NATIVE.goal))
    tiles = grid.tiles(ground | dict.fromkeys(legend.symbols[1:], Tile.FLOOR))
    for part in header.get(UNDER, "").split(";"):  # the ground that the letters hide
        symbol, _, place = part.strip().partition(" ")
        tiles.put(_places(place, tiles.shape), (ground | DIGITS).get(symbol, Tile.FLOOR))
    parsed = parse_grid(grid, legend, Legend(), tiles)
    parsed.how, parsed.symbols = terrain_note(tiles), NATIVE
    return parsed


def check_costs(parsed: ParsedMaze) -> None:
    """Under a `costs:` line, digits must not have been read as walls, ends or plain floor."""
    costs = parsed.header.get("costs", "")
    if costs.lower() not in SWITCHED_OFF and set(parsed.legend.symbols) & set(DIGITS):
        raise MazeError(
            f"`costs: {costs[:40]}` doesn't fit: remove it, or write `costs: digits` and draw the "
            "maze with # . S E"
        )


def _places(text: str, shape: tuple[int, ...]) -> list[Cell]:
    """Those that are in the maze. A rule with any other is refused when it is applied."""
    cells = []
    for place in re.findall(r"\b[0-9]{1,9}(?:, ?[0-9]{1,9}){1,2}", text):
        with suppress(MazeError):
            cells.append(cell_at(tuple(map(int, place.split(","))), shape))
    return cells
