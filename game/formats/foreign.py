"""Text that is not in the native format: which reader it goes to."""

import re

from ..maze import MazeError
from .drawings import read_drawing
from .guessing.margins import without_margins
from .guessing.puzzles import check_costs, puzzle_legend
from .guessing.reader import read_grid, refuse_long_text
from .guessing.unwrapping import split_lines, typed_plainly
from .legends import Legend
from .movingai import is_moving_ai, read_moving_ai
from .notes import apply_notes, take_fields
from .parsed import ParsedMaze
from .pyamaze import is_pyamaze, read_pyamaze
from .reading import ReadOptions
from .wall_digits import read_wall_digits

_SVG = re.compile(r"\s*+(?:<[?!][^>]*+>\s*+)*+<svg\b")
_BOX_DRAWING = re.compile("[┌╔┏╒╭][─═━]+[┬╦┳╤].*\n *[│║┃].*\n *[│║┃├╠┣╞]")
_DIFF = re.compile(r"""(?m)^@@ -[0-9]|^- *+["'\[{].*+\n\+ *+["'\[{]""")
_LEFT_OUT = r"""(?:[0-9],? ++\.{3},? ++[0-9]|['"], *+\.{3}, *+['"])"""
_SHORTENED = re.compile(rf"{_LEFT_OUT}.*+\n.*{_LEFT_OUT}")


def read_foreign(text: str, named: Legend, options: ReadOptions) -> ParsedMaze:
    if _SVG.match(text):
        raise MazeError("it is an SVG drawing; save it as a PNG picture, or take a screenshot")
    if _BOX_DRAWING.search(text, 0, 10_000):
        raise MazeError("it is in box-drawing lines; draw it with + - and |, or take a screenshot")
    if _SHORTENED.search(text, 0, 10_000):
        raise MazeError("`...` stands for cells that were not printed; save the whole grid as CSV")
    if _DIFF.search(text, 0, 10_000):
        raise MazeError("it is a diff, which mixes old and new lines; open the maze's own file")
    text, fields = take_fields(without_margins(typed_plainly(text)))
    parsed = read_pyamaze(text) if is_pyamaze(text) else read_wall_digits(text)
    if parsed is None:
        refuse_long_text(text, named)
        lines = split_lines(text, options.size[-2] if options.size else 0)
        if is_moving_ai(lines):
            parsed = read_moving_ai(lines, named)
        elif (parsed := read_drawing(lines, named, options.index)) is None:
            puzzle = None if named.symbols else puzzle_legend(lines, fields)
            parsed = read_grid(lines, named, options, puzzle)
    apply_notes(parsed, fields)
    check_costs(parsed)
    return parsed
