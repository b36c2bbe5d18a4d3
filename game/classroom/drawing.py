"""Finding the last drawing of a known maze among whatever else a program printed.

Programs space their cells in many ways (`#.#`, `# . #`, `[#, ., #]`, `##..##`), but always evenly.
So each row's walls make a pattern that we know for every spacing. A line with the pattern of row
5 votes for a drawing that began five lines earlier, and the favourites get a closer look.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.formats import Symbols
from game.formats.printing import CURRENT, MARK, TERRAIN
from game.maze import Maze, Tile

Grid = NDArray[np.str_]
Mask = NDArray[np.bool_]

WALLS = "#1X█"
FLOORS = ". 0"
STARTS = "S2"
GOALS = "E3"
VISITED = "4"
"""The stack assignment's number for a visited cell. It is a star in a drawing that has no `*`."""

_SCRIBBLES = "oOvVx+-_·•"  # what programs leave on cells that they have tried
_LIKENESS = 0.6  # the share of walls, and of open cells, that a drawing must get right
_LOOKS = 2_000_000  # cells that may be compared beyond those of the first few drawings


class Spacing(NamedTuple):
    stride: int
    """Characters from one cell to the next."""
    width: int = 1
    """Characters that a wall takes."""


_SPACINGS = (*map(Spacing, range(1, 7)), Spacing(2, 2), Spacing(3, 3))


class Drawing(NamedTuple):
    cells: Grid
    """The character that stands for each cell of the maze."""
    wall: str
    top: int
    """The number of its first line."""
    likeness: float
    is_another_maze: bool
    """Whether so many walls have moved that this is rather some other maze of the same size."""


class _Guess(NamedTuple):
    top: int
    spacing: Spacing
    ink: "_Ink"


class _Ink:
    """Some symbols, the cells where they belong, and the patterns that they make in the lines."""

    def __init__(self, symbols: str, belongs: Mask, text: str) -> None:
        self.symbols, self.belongs = symbols, belongs
        table = {ord(c): "#" if c in symbols else " " for c in set(text) - {"\n"}}
        self.lines = text.translate(table).split("\n")

    def pattern(self, row: int, spacing: Spacing) -> str:
        marks = np.full((self.belongs.shape[1], spacing.stride), ord(" "), np.uint8)
        marks[self.belongs[row], : spacing.width] = ord("#")
        return marks.tobytes().decode()

    def guesses(self) -> Iterator[_Guess]:
        height = len(self.belongs)
        numbered = defaultdict(list)
        for number, line in enumerate(self.lines):
            numbered[line.strip()].append(number)
        lines_with = {pattern: np.array(numbers) for pattern, numbers in numbered.items()}
        for spacing in _SPACINGS:
            votes = np.zeros(len(self.lines) + height, np.int32)  # by the number of the last line
            for row in np.flatnonzero(self.belongs.any(axis=1)).tolist():
                if (pattern := self.pattern(row, spacing).strip()) in lines_with:
                    votes[lines_with[pattern] + (height - 1 - row)] += 1
            for bottom in _favourites(votes, height):
                yield _Guess(bottom - height + 1, spacing, self)


def _favourites(votes: NDArray[np.int32], height: int) -> Iterator[int]:
    """The places that got votes and overlap no favourite that got more."""
    beaten = np.zeros(len(votes), np.bool_)
    for count in np.unique(votes[votes > 0])[::-1]:
        for place in np.flatnonzero((votes == count) & ~beaten).tolist():
            beaten[max(0, place - height + 1) : place + height] = True
            yield place


class _Finder:
    def __init__(self, lines: list[str], maze: Maze, symbols: Symbols) -> None:
        self.lines = lines
        self.is_wall = (maze.tiles == Tile.WALL.value).reshape(-1, maze.cols)
        self.height = len(self.is_wall)
        self.walls = [wall for wall in dict.fromkeys(symbols.wall + WALLS) if wall != MARK]
        ends = symbols.start + symbols.goal + STARTS + GOALS
        self.open = symbols.floor + FLOORS + ends + MARK + CURRENT + VISITED + "".join(TERRAIN)
        text = "\n".join(lines)
        self.inks = [_Ink(wall, self.is_wall, text) for wall in self.walls if wall in text]
        # For mazes with too few walls to go by: the cells of any kind, or else the ends.
        visible = "".join(self.walls) + self.open.replace(" ", "")
        self.inks.append(_Ink(visible, np.ones_like(self.is_wall), text))
        if not self.is_wall.any():
            is_end = np.zeros_like(self.is_wall)
            is_end.put([maze.start, *maze.goals], True)
            self.inks.append(_Ink(ends, is_end, text))

    def drawings(self) -> Iterator[Drawing]:
        """The last first. Of those that overlap, only the best likeness counts."""
        guesses = [guess for ink in self.inks for guess in ink.guesses()]
        guesses.sort(key=lambda guess: -guess.top)
        best, taken_from = None, len(self.lines) + self.height
        for guess in guesses[: 20 + _LOOKS // (self.is_wall.size + 500)]:
            if best and guess.top + self.height <= best.top:
                yield best
                best, taken_from = None, best.top
            if guess.top + self.height <= taken_from:
                drawing = self._read(guess)
                if drawing.likeness > (best.likeness if best else _LIKENESS):
                    best = drawing
        if best:
            yield best

    def _read(self, guess: _Guess) -> Drawing:
        cells = self._cells(guess)
        wall = max(self.walls, key=lambda wall: np.count_nonzero(cells[self.is_wall] == wall))
        drawn_wall, starred = cells == wall, cells == MARK
        known = set(self.open + _SCRIBBLES) - {wall}
        if self.is_wall.any() and (wall.isdigit() or guess.ink.symbols != wall):
            known.remove(" ")  # no floor here, so that a line of prose can't pass for a row
        drawn_open = np.isin(cells, list(known))
        scores = (drawn_wall + 0.8 * starred)[self.is_wall], drawn_open[~self.is_wall]
        likeness = min(float(score.mean()) for score in scores if len(score))
        added = np.count_nonzero(drawn_wall & ~self.is_wall)
        removed = np.count_nonzero(self.is_wall & ~drawn_wall & ~starred)
        another = min(added, removed) >= max(2, cells.size // 40)
        return Drawing(cells.reshape(-1), wall, guess.top, likeness, bool(another))

    def _cells(self, guess: _Guess) -> Grid:
        stride, width = guess.spacing
        length = self.is_wall.shape[1] * stride
        rows = []
        for row, indent in enumerate(self._indents(guess)):
            line = self.lines[guess.top + row] if 0 <= guess.top + row < len(self.lines) else ""
            rows.append(line[indent : indent + length].ljust(length))
        spans = np.array(rows).view("U1").reshape(self.height, -1, stride)
        cells: Grid = spans[..., 0]
        for place in range(1, width):  # a wide cell may have its mark anywhere
            cells = np.where((cells == " ") | (spans[..., place] == MARK), spans[..., place], cells)
        return cells

    def _indents(self, guess: _Guess) -> list[int]:
        """Where each row begins in its line. Only the first may differ: it can follow a prompt."""
        ink, found = guess.ink, {}
        for row in range(max(0, -guess.top), min(self.height, len(self.lines) - guess.top)):
            pattern, line = ink.pattern(row, guess.spacing).rstrip(), ink.lines[guess.top + row]
            marks, line = pattern.lstrip(), line.rstrip()
            if marks and line.endswith(marks) and len(line) >= len(pattern):
                found[row] = len(line) - len(pattern)
        usual = Counter(reversed(found.values())).most_common(1)[0][0] if found else 0
        return [found.get(0, usual), *[usual] * (self.height - 1)]


def last_drawing(lines: list[str], maze: Maze, symbols: Symbols) -> Drawing | None:
    """The last drawing of this maze; failing that, the last of another maze of its size."""
    readings = [[line for line in lines if line.strip()]]
    if symbols.floor == " " and (maze.tiles == Tile.FLOOR.value).all(axis=2).any():
        readings.insert(0, lines)  # an empty line may be a row of floor
    found = filter(None, (_last(reading, maze, symbols) for reading in readings))
    return max(found, key=lambda drawing: drawing.likeness, default=None)


def _last(lines: list[str], maze: Maze, symbols: Symbols) -> Drawing | None:
    another = None
    for drawing in _Finder(lines, maze, symbols).drawings():
        if not drawing.is_another_maze:
            return drawing
        another = another or drawing
    return another
