"""Wall digits, as the 42 schools write them: a hexadecimal digit a room, then the ends as `x,y`."""

import re

import numpy as np

from ..maze import MazeError, check_size
from ..text import plural
from .lines import Lines, raw_lines
from .parsed import ParsedMaze
from .rooms import tiles_of_rooms

_WALLS = {"N": 1, "E": 2, "S": 4, "W": 8}
_ROW = re.compile(r"[0-9A-Fa-f]++")
# The first room has its north and west walls, and no other kind of grid has these digits.
_FIRST_ROW = re.compile(
    r"^ *+[9BDF][13579BDF]*+ *+\n(?=[0-9A-F \n]*?[5-9CD])\n? *+[89A-F][0-9A-F]*+ *+$"
    r"|^ *+(?=[0-9A-F]*[5-9CD])[0-9A-F]{2,}+ *+\n(?:[0-9A-F \n]*\n)? *+[0-9]++ *+, *+[0-9]++ *+$",
    re.MULTILINE | re.IGNORECASE,
)
_END = re.compile(r"([0-9]{1,9}) *+, *+([0-9]{1,9})")
_SEARCHED = 10_000  # characters


def read_wall_digits(text: str) -> ParsedMaze | None:
    first = _FIRST_ROW.search(text[:_SEARCHED])
    if first is None or len(first[0].split()[0]) < 2:
        return None
    lines = raw_lines(text).changed(str.strip).where(bool)
    top = lines.numbers.index(text.count("\n", 0, first.start()) + 1)
    end = next((at for at in range(top, len(lines)) if not _ROW.fullmatch(lines.texts[at])), None)
    rooms, below = lines[top:end], lines[end or len(lines) :]
    cols = len(rooms.texts[0])
    check_size(1, 2 * len(rooms) + 1, 2 * cols + 1)
    for number, row in rooms:
        if len(row) != cols:
            raise MazeError(
                f"line {number} has {plural(len(row), 'room')}, not {cols:,}: make the rows even"
            )
    for number, row in [*lines[max(0, top - 1) : top], *below[:1]]:
        is_near = abs(len(row) - cols) < 2 and 2 * len("".join(_ROW.findall(row))) > cols + 1
        if is_near and not _END.fullmatch(row):
            raise MazeError(f"line {number} has a room that is no digit from 0 to F: replace it")
    digits = np.frombuffer(bytes.fromhex("0" + "0".join("".join(rooms.texts))), np.uint8)
    is_open = {side: digits.reshape(-1, cols) & bit == 0 for side, bit in _WALLS.items()}
    numbers = np.broadcast_to(np.array(rooms.numbers)[:, None], (len(rooms), cols))
    how = f"wall digits for {len(rooms)} × {cols} rooms"
    parsed = ParsedMaze(tiles_of_rooms(is_open, numbers), how, rooms=True)
    parsed.above, parsed.below = lines[:top], below
    _place_ends(parsed, below.where(_END.fullmatch), len(rooms), cols)
    return parsed


def _place_ends(parsed: ParsedMaze, ends: Lines, rows: int, cols: int) -> None:
    cells = []
    for number, text in ends:
        x, y = map(int, text.split(","))
        if x >= cols or y >= rows:
            raise MazeError(
                f"line {number}: x {x}, y {y} is outside the {rows} × {cols} rooms: count from 0"
            )
        cells.append((2 * y + 1) * (2 * cols + 1) + 2 * x + 1)
    if len(cells) == 2:
        parsed.start, parsed.goals = cells[0], cells[1:]
    elif cells:
        doubt = f"{plural(len(cells), 'line')} of `x,y` can't be the entry and the exit"
        parsed.start_doubt = parsed.goal_doubt = doubt
