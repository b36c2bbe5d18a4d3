"""pyamaze's CSV: a line for each room, with a 1 for each of its sides that is open."""

import re
from array import array

import numpy as np

from ..maze import Mask, MazeError, check_size
from .lines import Lines, raw_lines
from .parsed import ParsedMaze
from .rooms import tiles_of_rooms

_HEADER = re.compile(
    r"^[^\w\n]*+cell((?:[^\w\n]++[EWNS]){4})[^\w\n]*+$", re.IGNORECASE | re.MULTILINE
)
_ROOM = re.compile(
    r"\W*+([0-9]{1,9})\W++([0-9]{1,9})" + r"\W++([01])(?:\.0*+)?(?:[eE]\+0++)?" * 4 + r"\W*+"
)


def is_pyamaze(text: str) -> bool:
    return _HEADER.search(text[:2000]) is not None


def read_pyamaze(text: str) -> ParsedMaze:
    header = _HEADER.search(text[:2000])
    assert header is not None
    order = re.findall("[EWNS]", header[1].upper())
    first = text.count("\n", 0, header.end()) + 1
    if len(set(order)) < 4:
        raise MazeError(f"line {first} has to name each of E, W, N and S once")
    lines = raw_lines(text[header.end() :], first)
    table = _read_rooms(lines)
    rooms = tuple(table[:, 1:3].T - 1)
    by_room = np.zeros((*table[:, 1:3].max(axis=0), 7), np.int32)
    by_room[rooms] = table
    _check_complete(by_room[..., 0] > 0, len(table))
    is_open = {side: by_room[..., 3 + at] == 1 for at, side in enumerate(order)}
    tiles = tiles_of_rooms(is_open, by_room[..., 0])
    _, height, width = tiles.shape
    how = f"pyamaze's {height // 2} × {width // 2} rooms"
    parsed = ParsedMaze(tiles, how, tiles.size - width - 2, [width + 1], rooms=True)
    parsed.above = raw_lines(text[: header.start()])
    parsed.below = lines[lines.numbers.index(table[-1, 0]) + 1 :]
    return parsed


def _read_rooms(lines: Lines) -> np.ndarray[tuple[int, ...], np.dtype[np.int32]]:
    """For each room: its line, row and column, and its four sides."""
    table, rows, cols = array("i"), 0, 0
    for number, text in lines:
        room = _ROOM.fullmatch(text)
        if room is None and re.match(r"\W*+[0-9]++\W++[0-9]", text):
            raise MazeError(f'line {number} is no room: a room is like "(1, 2)",1,0,0,1')
        if room is None:
            continue
        row, col, *sides = map(int, room.groups())
        if min(row, col) < 1:
            raise MazeError(f"line {number}: pyamaze counts its cells from 1")
        if row > rows or col > cols:
            rows, cols = max(row, rows), max(col, cols)
            check_size(1, 2 * rows + 1, 2 * cols + 1)
        table.extend((number, row, col, *sides))
    if not table:
        raise MazeError("there are no rooms under the line `cell,E,W,N,S`")
    return np.frombuffer(table, np.int32).reshape(-1, 7)


def _check_complete(rooms: Mask, count: int) -> None:
    if not rooms.all():
        row, col = divmod(int(rooms.argmin()), rooms.shape[1])
        raise MazeError(f"no line gives the room ({row + 1}, {col + 1}): add one")
    if count > rooms.size:
        raise MazeError(
            f"there are {count:,} lines for {rooms.size:,} rooms: one is given twice, so remove it"
        )
