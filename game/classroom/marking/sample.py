"""How a program wants its mazes written: in one of our formats, or as a course's own file is."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import count, product
from typing import NamedTuple

from ...formats import Reading, ReadOptions, load, render, write
from ...formats.ambiguity import WhichEnds, WhichWall
from ...formats.legends import Legend
from ...formats.loading import decode, fetch
from ...maze import Maze, MazeError, Tile
from ...text import listed
from .habits import Habits, habits_of, is_walled

_NUMBER = re.compile(r"(?<![\w.-])\d{1,5}(?![\d.])|(?<=\dx)\d{1,5}")
# The ways to find a row's cells: every character, every second one, or all but the punctuation.
_SPLITS = (
    (1, re.compile(".")),
    (0, re.compile(r"-?\d+|[^\s,;|\[\]{}()'\"]")),
    (2, re.compile(".")),
)
_KINDS = {"#": "wall", ".": "floor", "S": "start", "E": "goal", "~": "mud"}


class MazeFormat(NamedTuple):
    texts: Callable[[Maze], list[str]]
    """A maze's file. There are several where the sample doesn't show which number is which."""
    legend: Legend
    habits: Habits
    description: str = ""


_OURS = {
    "native": (Legend("#", ".", "S", "E", "~"), Habits()),
    # Its assignment also lists all routes.
    "numeric": (Legend("1", "0", "2", "3"), Habits(open_rooms=False)),
    "x": (Legend("X", " ", "S", "E"), Habits(walled=True, square=True)),
}


def named_format(name: str) -> MazeFormat:
    return MazeFormat(lambda maze: [write(maze, name)], *_OURS[name])


def load_example(source: str, options: ReadOptions) -> Reading:
    """A course's file. If it marks no ends, it is crossed from corner to corner."""
    try:
        return load(source, options)
    except WhichEnds as error:
        if error.start is not None or error.goals or len(error.tiles) > 1:
            raise
        (_, rows, cols), is_open = error.tiles.shape, error.tiles[0] != Tile.WALL.value
        inset = int(is_walled(error.tiles[0]))
        start, goal = (inset, inset), (rows - 1 - inset, cols - 1 - inset)
        if is_open[start] and is_open[goal]:
            return load(source, replace(options, start=start, goal=goal))
        is_inverted = not (inset or options.legend or is_open[start] or is_open[goal])
        if not is_inverted or not _is_all_digits(source):
            raise
    except WhichWall as error:
        if options.legend or error.doubted != "1" or not _is_all_digits(source):
            raise
    return load_example(source, replace(options, legend="wall=0"))  # "rat in a maze"


def _is_all_digits(source: str) -> bool:
    return bool(re.fullmatch(r"[\d\W]*", _text_of(source)))


def sample_format(source: str, reading: Reading) -> MazeFormat:
    """The format of the file `source`, which was read as `reading`."""
    lines = re.split(r"\r\n?|\n", _text_of(source))
    top, rows = _grid_in(lines, reading)
    surround = "\n".join([*lines[:top], "\0", *lines[top + reading.maze.rows :]])
    meanings = list(_meanings(_NUMBER.findall(surround), reading.maze))
    marks = {kind: rows.symbols.get(kind, "") for kind in _KINDS.values()}
    marks |= {end: "" for end in ("start", "goal") if marks[end] == marks["floor"]}
    wall, floor, start, goal, mud = (symbol[-1:] for symbol in marks.values())
    legend = Legend(wall, floor, start, goal, mud)
    unmarked = not (start and goal) and not _names_ends(meanings[0])
    habits = habits_of(reading.maze, square="side" in meanings[0].values(), unmarked=unmarked)

    def texts(maze: Maze) -> list[str]:
        if lost := _lost(maze, legend, habits, meanings[0]):
            raise MazeError(f"a file like {reading.name} can't hold {lost}")
        filled = (_filled(surround, meaning, maze) for meaning in meanings)
        return [text.replace("\0", rows.written(maze)) for text in dict.fromkeys(filled)]

    return MazeFormat(texts, legend, habits, _describe(reading, rows, marks, meanings, habits))


def _lost(maze: Maze, legend: Legend, habits: Habits, numbers: dict[int, str]) -> str:
    """What of a maze the format can't say, if anything."""
    if maze.layers > 1 or (maze.has_mud and not legend.mud):
        return "layers" if maze.layers > 1 else "mud"
    if habits.square and maze.rows != maze.cols:
        return f"a maze of {maze.dimensions}, as it is square"
    if _names_ends(numbers):
        return "several goals" if len(maze.goals) > 1 else ""
    unmarked = [] if legend.start else [(maze.start, False)]
    unmarked += [] if legend.goal else [(goal, True) for goal in maze.goals]
    for cell, is_goal in unmarked:
        if not habits.implies_end(maze, cell, is_goal=is_goal):
            return f"an end at {maze.label(cell)}, as it marks none"
    return ""


def _names_ends(numbers: dict[int, str]) -> bool:
    return any(name.startswith("start") for name in numbers.values())


def _text_of(source: str) -> str:
    return decode(fetch(source)[0])


class _Rows(NamedTuple):
    """How a sample spells its rows."""

    symbols: dict[str, str]
    separator: str
    margins: list[tuple[str, str]]
    """What stands before and after the cells of the first row, the second, and the last."""

    def written(self, maze: Maze) -> str:
        spelled = {ours: self.symbols.get(kind, "") for ours, kind in _KINDS.items()}
        margins = [self.margins[0], *[self.margins[1]] * (maze.rows - 2), self.margins[2]]
        return "\n".join(
            before + self.separator.join(map(spelled.__getitem__, row)) + after
            for row, (before, after) in zip(render(maze).split("\n"), margins, strict=False)
        )


def _grid_in(lines: list[str], reading: Reading) -> tuple[int, _Rows]:
    """The line at which the maze's rows begin, and how they are spelled."""
    maze = reading.maze
    is_flat_grid = maze.layers == 1 and reading.count == 1 and not reading.rooms
    kinds = [[_KINDS.get(symbol, "floor") for symbol in row] for row in render(maze).split("\n")]
    found = []
    for top, split in product(range(len(lines) - maze.rows + 1) if is_flat_grid else (), _SPLITS):
        if spelling := _spelling(lines[top : top + maze.rows], kinds, *split):
            found.append((top, *spelling))
    if not found:
        needs = "one maze of one layer, with a line for each row and a symbol for each cell"
        raise MazeError(f"{reading.name}: trials can't be spelled like it: a sample needs {needs}")
    top, rows, _ = min(found, key=lambda each: each[2])
    if "wall" not in rows.symbols:
        raise MazeError(f"{reading.name} has no wall, so it doesn't show how one is spelled")
    if not rows.symbols["floor"].isdigit():
        rows.symbols.setdefault("mud", "~")
    return top, rows


def _spelling(
    lines: list[str], kinds: list[list[str]], stride: int, pattern: re.Pattern[str]
) -> tuple[_Rows, int] | None:
    """Of these lines, if they can be the rows. The fewer symbols that takes, the likelier it is."""
    spelled: dict[str, Counter[str]] = {kind: Counter() for kind in _KINDS.values()}
    margins, separator, cols = list[tuple[str, str]](), "", len(kinds[0])
    for line, row in zip(lines, kinds, strict=True):
        padded = line.ljust(stride * (cols - 1) + 1)
        cells = list(pattern.finditer(padded))[:: stride or 1]
        if stride and not "".join(cell[0] for cell in cells[cols:]).strip():
            cells = cells[:cols]
        if not margins and not stride:  # as in `maze = [[1, 0, 1],`
            cells = cells[-cols:]
        if len(cells) != cols:
            return None
        for cell, kind in zip(cells, row, strict=True):
            spelled[kind][cell[0]] += 1
        margins.append((padded[: cells[0].start()], padded[cells[-1].end() :]))
        separator = padded[cells[0].end() : cells[1].start()] if cols > 1 else ""
    opens = {symbol for kind, seen in spelled.items() if kind != "wall" for symbol in seen}
    if not spelled["floor"] or spelled["wall"].keys() & {" ", *opens}:
        return None
    symbols = {kind: seen.most_common(1)[0][0] for kind, seen in spelled.items() if seen}
    rows = _Rows(symbols, separator, [margins[0], margins[:2][-1], margins[-1]])
    return rows, sum(map(len, spelled.values()))


def _facts(maze: Maze) -> dict[str, int]:
    """The numbers that a file may state, by name."""
    facts = {"rows": maze.rows, "columns": maze.cols, "side": maze.rows}
    for end, cell in (("start", maze.start), ("goal", min(maze.goals))):
        for (axis, value), base in product(zip("rc", maze.position(cell), strict=True), (0, 1)):
            facts[f"{end} {axis}{base}"] = value + base
    return facts


def _meanings(numbers: list[str], maze: Maze) -> Iterator[dict[int, str]]:
    """Each way in which the numbers round the grid, by their place, may be its size and ends."""
    facts, values = _facts(maze), list(map(int, numbers))

    def stated(names: list[str], taken: dict[int, str]) -> dict[int, str]:
        wanted = [facts[name] for name in names]
        for first in range(len(values)):
            places = range(first, first + len(names))
            if values[first : places.stop] == wanted and not taken.keys() & places:
                return dict(zip(places, names, strict=True))
        return {}

    sizes = [stated(names, {}) for names in (["rows", "columns"], ["columns", "rows"])]
    if not any(sizes):
        names = ["side"] if maze.rows == maze.cols else ["rows", "columns"]
        sizes = [stated([name], {}) for name in names]
    for size in list(filter(None, sizes)) or [{}]:
        ends = []
        for base, axes in product((0, 1), ("rc", "cr")):
            start = stated([f"start {axis}{base}" for axis in axes], size)
            goal = stated([f"goal {axis}{base}" for axis in axes], size | start)
            if start and goal:
                ends.append(start | goal)
        yield from (size | each for each in ends or [{}])


def _filled(surround: str, meaning: dict[int, str], maze: Maze) -> str:
    facts, places = _facts(maze), count()
    return _NUMBER.sub(lambda old: str(facts.get(meaning.get(next(places), ""), old[0])), surround)


def _describe(
    reading: Reading,
    rows: _Rows,
    marks: dict[str, str],
    meanings: list[dict[int, str]],
    habits: Habits,
) -> str:
    shown = {kind: symbol for kind, symbol in marks.items() if symbol}
    if not reading.maze.has_mud:
        shown.pop("mud", None)
    parts = [", ".join(f"{kind} '{symbol}'" for kind, symbol in shown.items())]
    if rows.separator:
        parts.append(f"'{rows.separator}' between cells")
    numbers = list(dict.fromkeys(name.split()[0] for name in meanings[0].values()))
    parts.append(f"a size line with the {listed(numbers)}" if numbers else "no size line")
    if len(meanings) > 1:
        parts[-1] += " (with rows or columns first, as the sample fits both)"
    return "; ".join([*parts, *habits.describe()])
