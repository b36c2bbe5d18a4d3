"""Finding the last drawing of a known maze among whatever else a program printed.

Programs space their cells in many ways (`#.#`, `# . #`, `[#, ., #]`, `##..##`), but always evenly.
So each row's walls make a pattern that we know for every spacing. A line with the pattern of row
5 votes for a drawing that began five lines earlier, and the favourites get a closer look.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...formats.legends import FAMILIES, MARKS, VISITED, Legend
from ...formats.printing import MARK, NATIVE, TERRAIN
from ...maze import Mask, Maze, Tile

Grid = NDArray[np.str_]

_USUAL = FAMILIES[:4]  # native, numeric, X and solid blocks
POINTERS = "^v<>V↑↓←→▲▼◀▶◄►-|+/\\─│┌┐└┘╭╮╰╯"
"""Arrows and lines: several of these may share the drawing of one route."""
_TRIED_MARKS = "oOvVx+-_·•"  # what programs leave on cells that they have tried
_REPEATED = re.compile(r"(\S)(?:[ ,]{0,2}\1){2}|([A-Z0-9])[ ,]?\2|([^\0-\x7f])")  # as walls are
_PUNCTUATION = re.compile(r"[\s,\[\]]")
_WORD = re.compile(r"[^\W\dosvx_]{3}", re.IGNORECASE)  # the letters left out may be marks or walls
_RESPELLED = 0.85  # the share of its walls that a drawing in symbols of its own must show
_LIKENESS = 0.6  # the share of walls, and of open cells, that a drawing must get right
_TELLING_WALLS = 8  # fewer can turn up in prose by chance
_CLOSE = 0.94  # what it takes then, with an end missing: more than blank lines would get
_LOOKS = 2_000_000  # cells that may be compared beyond those of the first few drawings


class Drawing(NamedTuple):
    cells: Grid
    """The character that stands for each cell of the maze."""
    legend: Legend
    top: int
    """The number of its first line."""
    likeness: float
    is_another_maze: bool
    """Whether so many walls have moved that this is rather some other maze of the same size."""
    is_doubtful: bool
    """Whether it has no marks, and a wall or an end has moved. Any other drawing is preferred."""
    has_marks: bool


class _Spacing(NamedTuple):
    stride: int
    """Characters from one cell to the next."""
    width: int = 1
    """Characters that a wall takes."""


_SPACINGS = (*map(_Spacing, range(1, 7)), _Spacing(2, 2), _Spacing(3, 3))


class _Guess(NamedTuple):
    top: int
    spacing: _Spacing
    ink: "_Ink"
    votes: int


def last_drawing(
    lines: list[str], maze: Maze, own: Legend, *, marked: bool = False
) -> Drawing | None:
    """The last drawing of this maze; failing that, the last of another maze of its size.

    With `marked`, those that show only the maze are passed over.
    """
    readings = [[line for line in lines if line.strip()]]
    if " " in own.floor and (maze.tiles == Tile.FLOOR.value).all(axis=2).any():
        readings.insert(0, lines)  # an empty line may be a row of floor
    found = [drawing for each in readings if (drawing := _last(each, maze, own, marked))]
    if maze.layers == 1 and all(drawing.likeness < _CLOSE for drawing in found):
        found += _inside_a_wall(readings[-1], maze, own, marked)
    if not any(drawing.has_marks and drawing.likeness >= _CLOSE for drawing in found):
        found = _in_two_halves(readings[-1], maze, own, marked) + found
    return max(found, key=lambda drawing: drawing.likeness, default=None)


def shows(cells: Grid, symbols: str) -> Mask:
    return np.isin(cells, list(symbols))


def _last(lines: list[str], maze: Maze, own: Legend, marked: bool) -> Drawing | None:
    another = None
    for drawing in _Finder(lines, maze, own).drawings():
        if marked and not drawing.has_marks:
            continue
        if not (drawing.is_another_maze or drawing.is_doubtful):
            return drawing
        another = another or drawing
    return another


def _inside_a_wall(lines: list[str], maze: Maze, own: Legend, marked: bool) -> list[Drawing]:
    """Some programs put a wall round the maze, to spare themselves a check of the bounds."""
    tiles = np.pad(maze.tiles, ((0, 0), (1, 1), (1, 1)))
    inner = np.arange(tiles.size).reshape(tiles.shape)[:, 1:-1, 1:-1].ravel()
    walled = Maze(tiles, inner[maze.start], inner[list(maze.goals)])
    drawing = _last(lines, walled, own, marked)
    if not drawing or drawing.likeness < _RESPELLED or drawing.is_doubtful:
        return []
    return [drawing._replace(cells=drawing.cells[inner])]


def _in_two_halves(lines: list[str], maze: Maze, own: Legend, marked: bool) -> list[Drawing]:
    """Two drawings may stand side by side. So wide lines are followed by their two halves."""
    stacked: list[str] = []
    for has_words, run in groupby(lines, lambda line: bool(_WORD.search(line))):
        stacked += (block := list(run))
        middle = max(map(len, block)) // 2
        if not has_words and middle >= maze.cols:
            stacked += [line[:middle] for line in block] + [line[middle:] for line in block]
    drawing = _last(stacked, maze, own, marked) if len(stacked) > len(lines) else None
    return [drawing] if drawing and drawing.likeness >= _RESPELLED else []


def _legends(own: Legend) -> list[Legend]:
    """The symbols that an answer may be in. With any wall may come the native floor and ends."""
    legends = []
    for legend in (own, *_USUAL, Legend("x", " ", "s", "e")):
        if legend.wall:
            floor = NATIVE.floor + ("" if legend.wall.isdigit() else " ")
            floor, start, goal = (
                kept + "".join(symbol for symbol in more if symbol not in legend.symbols)
                for kept, more in zip(legend[1:4], (floor, NATIVE.start, NATIVE.goal), strict=True)
            )
            legends.append(legend._replace(floor=floor, start=start, goal=goal))
    return legends


def _respellings(text: str, legends: list[Legend]) -> list[Legend]:
    """The first legend, with each symbol for its wall that the end of the text has runs of."""
    own, known = legends[0], "".join(legend.wall for legend in legends)
    runs = Counter("".join(symbols) for symbols in _REPEATED.findall(text[-200_000:]))
    walls = [symbol for symbol, _ in runs.most_common() if symbol not in known][:6]
    return [own._replace(wall=wall, floor=own.floor.replace(wall, "")) for wall in walls]


def _open_symbols(legend: Legend) -> str:
    marks = MARKS + "".join(TERRAIN) + (VISITED if legend.wall.isdigit() else "")
    return legend.floor + legend.start + legend.goal + legend.mud + marks


class _Ink:
    """Some symbols of a legend, the cells where they belong, and their pattern in each line."""

    def __init__(self, legend: Legend, symbols: str, belongs: Mask, text: str) -> None:
        self.legend, self.symbols, self.belongs = legend, symbols, belongs
        table = {ord(c): "#" if c in symbols else " " for c in set(text) - {"\n"}}
        self.lines = text.translate(table).split("\n")

    def pattern(self, row: int, spacing: _Spacing) -> str:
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
                yield _Guess(bottom - height + 1, spacing, self, int(votes[bottom]))


def _favourites(votes: NDArray[np.int32], height: int) -> Iterator[int]:
    """The places that got votes and overlap no favourite that got more."""
    beaten = np.zeros(len(votes), np.bool_)
    for count in np.unique(votes[votes > 0])[::-1]:
        for place in np.flatnonzero((votes == count) & ~beaten).tolist():
            beaten[max(0, place - height + 1) : place + height] = True
            yield place


def _cells(rows: list[str], spacing: _Spacing) -> Grid:
    spans = np.array(rows).view("U1").reshape(len(rows), -1, spacing.stride)
    cells: Grid = spans[..., 0]
    for place in range(1, spacing.width):  # a wide cell may have its mark anywhere
        cells = np.where((cells == " ") | (spans[..., place] == MARK), spans[..., place], cells)
    return cells


def _has_words(rows: list[str], legend: Legend) -> bool:
    """Whether there are several letters that stand for no cell, as in `1. Solve`."""
    letters = filter(str.isalpha, set("".join(rows)))
    return len(set(letters) - set(legend.symbols + _TRIED_MARKS)) > 1


class _Finder:
    def __init__(self, lines: list[str], maze: Maze, own: Legend) -> None:
        self.lines, self.maze, self.own = lines, maze, own
        self.is_wall = (maze.tiles == Tile.WALL.value).reshape(-1, maze.cols)
        self.is_floor = ~self.is_wall
        self.is_floor.put([maze.start, *maze.goals], False)
        self.height = len(self.is_wall)
        self.legends = _legends(own)

    def drawings(self) -> Iterator[Drawing]:
        """The last first. Of those that overlap, only the best likeness counts."""
        best: Drawing | None = None
        taken_from = len(self.lines) + self.height
        for guess in self._worth_a_look():
            if best and guess.top + self.height <= best.top:
                yield best
                taken_from = best.top
                best = None
            if guess.top + self.height <= taken_from:
                drawing = self._read(guess)
                if drawing.likeness > (best.likeness if best else _LIKENESS):
                    best = drawing
        if best:
            yield best

    def _worth_a_look(self) -> list[_Guess]:
        """The last guesses, and those with the most votes, which chance ones may have followed."""
        guesses = [guess for ink in self._inks() for guess in ink.guesses()]
        guesses.sort(key=lambda guess: -guess.top)
        count = 20 + _LOOKS // (self.is_wall.size + 500)
        likeliest = sorted(guesses, key=lambda guess: -guess.votes)[:8]
        return guesses[:count] + [guess for guess in guesses[count:] if guess in likeliest]

    def _inks(self) -> Iterator[_Ink]:
        """The walls, and where some rows have none, all that is not blank as well."""
        text = "\n".join(self.lines)
        is_end = np.zeros_like(self.is_wall)
        is_end.put([self.maze.start, *self.maze.goals], True)
        for legend in _respellings(text, self.legends):
            yield _Ink(legend, legend.wall, self.is_wall, text)
        for legend in self.legends:
            if any(wall in text for wall in legend.wall):
                yield _Ink(legend, legend.wall, self.is_wall, text)
            if not self.is_wall.any(axis=1).all():
                visible = legend.wall + _open_symbols(legend).replace(" ", "")
                yield _Ink(legend, visible, np.ones_like(is_end), text)
            if not self.is_wall.any():
                yield _Ink(legend, legend.start + legend.goal, is_end, text)

    def _read(self, guess: _Guess) -> Drawing:
        rows, legend = self._rows(guess), guess.ink.legend
        cells = _cells(rows, guess.spacing)
        wall = shows(cells, legend.wall)
        plain = shows(cells, _open_symbols(legend)) & ~wall
        own = self._own_symbols(guess, cells, wall, plain)
        if own is None and legend not in self.legends:
            return Drawing(cells.ravel(), legend, guess.top, 0, False, True, False)
        star = shows(cells, MARK + (own or "")) & ~wall
        # What is only plausible counts for less, so that an exact reading wins.
        as_wall = wall + 0.8 * star
        plausible = np.maximum(0.94 * star, 0.9 * (shows(cells, _TRIED_MARKS) & ~wall))
        as_open = np.where(plain, 1 - 0.05 * (cells == " "), plausible)
        scores = as_wall[self.is_wall], as_open[~self.is_wall]
        likeness = min(float(score.mean()) for score in scores if len(score))
        ends = self._ends_in_place(cells, legend, own)
        likeness -= 0.1 * (1 - ends)
        has_marks = bool((shows(cells, MARKS + VISITED) & ~wall).any())
        if own is not None:
            has_marks |= len(set(cells[self.is_floor].tolist())) > 1 or bool(own)
        elif len(scores[0]) < _TELLING_WALLS:
            text = rows if has_marks else [self._line(guess, row) for row in range(self.height)]
            if _has_words(text, legend) or (ends < 1 and likeness < _CLOSE):
                likeness = 0
        added = np.count_nonzero(wall & ~self.is_wall)
        removed = np.count_nonzero(self.is_wall & ~wall & ~star)
        another = bool(min(added, removed) >= max(2, cells.size // 40))
        doubtful = not has_marks and bool(added or removed or ends < 1)
        return Drawing(cells.ravel(), legend, guess.top, likeness, another, doubtful, has_marks)

    def _own_symbols(self, guess: _Guess, cells: Grid, wall: Mask, plain: Mask) -> str | None:
        """The symbols of the program's own, or None unless the walls leave no doubt of the maze.

        Prose is full of other symbols, so they count only in a drawing that is otherwise right.
        """
        own = set(cells[~wall & ~plain & ~self.is_wall].tolist())
        crossed = set(cells[self.is_wall & ~wall].tolist())
        walls = np.count_nonzero(wall)
        if (wall & ~self.is_wall).any() or len(crossed) > 1 or " " in crossed:
            return None
        if walls < _RESPELLED * np.count_nonzero(self.is_wall):
            return None
        if walls < _TELLING_WALLS:
            lines = (self._line(guess, row) for row in range(self.height))
            beside = sum(len(_PUNCTUATION.sub("", line)) for line in lines)
            is_all = beside == guess.spacing.width * np.count_nonzero(cells != " ")
            if not (is_all and walls > 1) or crossed or len(own - set(POINTERS)) > 3:
                return None
        return "".join(own | (crossed - set(cells[plain & ~self.is_wall].tolist())))

    def _ends_in_place(self, cells: Grid, legend: Legend, own: str | None) -> float:
        """A mark may cover an end, and one that the file doesn't mark looks like floor."""
        start, goal = cells.take([self.maze.start, min(self.maze.goals)]).tolist()
        starts, goals = legend.start + MARKS, legend.goal + MARKS
        if own is not None:
            starts += own + ("" if self.own.start else legend.floor)
            goals += own + ("" if self.own.goal else legend.floor)
        return ((start in starts) + (goal in goals)) / 2

    def _rows(self, guess: _Guess) -> list[str]:
        length = self.maze.cols * guess.spacing.stride
        return [
            self._line(guess, row)[indent : indent + length].ljust(length)
            for row, indent in enumerate(self._indents(guess))
        ]

    def _indents(self, guess: _Guess) -> list[int]:
        """Where each row begins in its line. Only the first may differ: it can follow a prompt."""
        ink, found = guess.ink, {}
        for row in range(max(0, -guess.top), min(self.height, len(self.lines) - guess.top)):
            pattern, line = ink.pattern(row, guess.spacing).rstrip(), ink.lines[guess.top + row]
            marks, line = pattern.lstrip(), line.rstrip()
            if marks and line.endswith(marks) and len(line) >= len(pattern):
                found[row] = len(line) - len(pattern)
        usual = Counter(reversed(found.values())).most_common(1)[0][0] if found else 0
        first, *others = (len(self._line(guess, row).rstrip()) for row in range(self.height))
        if 0 not in found and first > usual + self.maze.cols * guess.spacing.stride:
            found[0] = usual + max(0, first - max(others, default=first))
        return [found.get(0, usual), *[usual] * (self.height - 1)]

    def _line(self, guess: _Guess, row: int) -> str:
        return self.lines[guess.top + row] if 0 <= guess.top + row < len(self.lines) else ""
