"""Which symbol of a drawing marks the route: the one that remains, beside walls and floor."""

import re
from collections import Counter
from collections.abc import Iterator
from string import ascii_lowercase, digits
from typing import NamedTuple

import numpy as np

from ...formats.legends import MARKS, VISITED, Legend
from ...formats.printing import CURRENT, MARK, TERRAIN
from ...maze import Cells, Mask, Maze, Tile
from ...text import plural, printable
from .drawing import POINTERS, Drawing, shows
from .route_check import is_one_route, judge_stars, out_of_reach
from .verdict import AnswerRules, Fault, Verdict

_FLOORS = " .0_-·░□⬜"  # what programs respell the floor as
_PUNCTUATION = re.compile(r"[\s,|\[\]]")


class _MarkReading(NamedTuple):
    """One way to read a drawing."""

    symbols: str
    is_sure: bool = True
    """If not, the symbol may be floor, and counts only where it draws exactly one route."""


class MarkedMaze:
    """A drawing of the maze, and the ways in which its symbols may mark a route."""

    def __init__(self, maze: Maze, drawing: Drawing, own: Legend) -> None:
        self.maze, self.drawing = maze, drawing
        cells, tiles = drawing.cells, maze.tiles.reshape(-1)
        rows = cells.reshape(-1, maze.cols).view(f"U{maze.cols}").ravel().tolist()
        self._rows = {row.replace(" ", "") for row in rows}
        self._is_wall = tiles == Tile.WALL.value
        self._drawn_as_wall = shows(cells, drawing.legend.wall)
        self._may_be_marked = ~self._drawn_as_wall
        self._may_be_marked[[maze.start, *maze.goals]] = False
        for symbol, tile in TERRAIN.items():
            usual = symbol + (own.mud if tile is Tile.MUD else "")
            self._may_be_marked &= (tiles != tile.value) | ~shows(cells, usual)
        found = Counter(cells[self._may_be_marked & (tiles <= Tile.FLOOR.value)].tolist())
        self._symbols = "".join(symbol for symbol, _ in found.most_common())
        own_floor = (s for s in own.floor if s in found and s not in MARKS + VISITED)
        self._own_floor = next(own_floor, "")
        self._floor = " " if " " in found else self._own_floor
        self._floors = _FLOORS + self._floor + own.floor.strip(MARKS + VISITED)

    def has_row(self, line: str) -> bool:
        """In a row of the drawing `SE` is no pair of moves, and `101 101` is no cell."""
        numbers = filter(str.isdigit, line.split())
        return not self._rows.isdisjoint([line.replace(" ", ""), *numbers])

    def judge(self, rules: AnswerRules) -> Verdict | None:
        """Right if any reading is, or else what the likeliest gives. None if it shows no route."""
        if labels := self._step_labels():  # they may as well be distances, which are no answer
            verdict = self._judge_marks(labels, rules)
            return verdict if verdict.correct or verdict.fault is Fault.NOT_SHORTEST else None
        first = None
        for marks in self._readings(rules.visited):
            stars = self._stars(marks.symbols)
            if not marks.is_sure and not is_one_route(self.maze, stars):
                is_all_there_is = self._floor and len(self._symbols) == 2
                if first or not is_all_there_is:
                    continue
            verdict = self._judge_marks(marks.symbols, rules)
            if verdict.correct:
                return verdict
            first = first or self._moved_end() or verdict
        if self._is_drawn_in_spaces(rules):
            return None
        letters = set(self._symbols) - set(self._floors + POINTERS)
        return None if len(letters) > 2 and MARK not in letters else first

    def judge_as_plain(self, rules: AnswerRules) -> Verdict:
        """With no marks at all, which is right where the start is beside the goal."""
        return self._judge_marks(MARK, rules)

    def misplaced_marks(self, *, visited: bool) -> Verdict | None:
        """Beside "no solution": whether the search that is drawn went where it can't go."""
        marks = "".join(s for s in self._symbols if s not in self._floors)
        if self.drawing.is_another_maze or not (self._floor or marks == MARK):
            return None
        stars = self._stars(marks)
        return self._through_wall(MARK) or (out_of_reach(self.maze, stars) if visited else None)

    def _judge_marks(self, symbols: str, rules: AnswerRules) -> Verdict:
        return self._alteration(symbols) or judge_stars(self.maze, self._stars(symbols), rules)

    def _step_labels(self) -> str:
        """The symbols, if they number the steps, letter them, or give their directions."""
        labels = self._symbols.replace(self._floor, "")
        series = (digits, ascii_lowercase[: len(labels)], "udlr", "nesw")
        if len(labels) < 2 or self.drawing.legend.wall.isdigit():
            return ""
        return labels if any(set(labels.lower()) <= set(each) for each in series) else ""

    def _is_drawn_in_spaces(self, rules: AnswerRules) -> bool:
        """A space is never the mark. But where it seems meant as one, the floor is none either."""
        is_rest_floor = " " in self._symbols and not self._symbols.strip(" " + self._own_floor)
        return is_rest_floor and bool(self._judge_marks(" ", rules).correct)

    def _readings(self, visited: bool) -> Iterator[_MarkReading]:
        """The likeliest first. Beside the route's own mark, others may show what was tried."""
        others = "".join(s for s in self._symbols if s not in self._floors + CURRENT)
        is_numeric = self.drawing.legend.wall.isdigit()
        star = MARK if MARK in others else VISITED if is_numeric and VISITED in others else ""
        dots = "".join(s for s in self._symbols if s in self._floors and s != self._floor)
        if visited and self._floor and others:
            yield _MarkReading(others)
        if star or (CURRENT in self._symbols and not others):
            yield _MarkReading(star or MARK)
        if star == MARK and not self._floor:
            return
        pointers = "".join(s for s in others + dots if s in POINTERS)
        if len(pointers) > 1:
            yield _MarkReading(pointers)
        is_sure = len(self._symbols) > 1  # one that is everywhere may be the floor
        yield from (_MarkReading(symbol, is_sure) for symbol in others if symbol != star)
        if len(others) > 2 or others in ("12", "21"):  # labels of the steps, among other digits
            yield _MarkReading(others + "0", is_sure=False)
            yield _MarkReading(others, is_sure=False)
        if visited and len(others) > 1 and dots:
            yield _MarkReading(others)
        if star != MARK:
            yield from (_MarkReading(symbol, is_sure=False) for symbol in dots)
            if dots and self._floor.strip():
                yield _MarkReading(self._floor, is_sure=False)
            if others:  # beside the goal, all that is marked may be what was tried
                yield _MarkReading(MARK, is_sure=False)

    def _is_marked(self, symbols: str) -> Mask:
        return shows(self.drawing.cells, symbols + CURRENT) & self._may_be_marked

    def _stars(self, symbols: str) -> Cells:
        return np.flatnonzero(self._is_marked(symbols) & ~self._is_wall).astype(np.int32)

    def _through_wall(self, symbols: str) -> Verdict | None:
        crossed = self._is_marked(symbols) & self._is_wall
        if not crossed.any() or self.drawing.is_another_maze:
            return None
        place = self.maze.label(int(np.argmax(crossed)))
        return Verdict(Fault.THROUGH_WALL, f"the route goes through a wall at {place}")

    def _alteration(self, symbols: str) -> Verdict | None:
        """The first place where the drawing's walls are not the maze's, if there is one."""
        opened = shows(self.drawing.cells, self._floors + symbols) & ~self._drawn_as_wall
        changed = np.where(self._is_wall, opened, self._drawn_as_wall)
        return self._through_wall(symbols) or self._changed(changed)

    def _moved_end(self) -> Verdict | None:
        cells, legend = self.drawing.cells, self.drawing.legend
        for ends, symbols in (([self.maze.start], legend.start), (self.maze.goals, legend.goal)):
            drawn = shows(cells, symbols)
            if np.count_nonzero(drawn) == 1 and shows(cells[list(ends)], self._floors).all():
                return self._changed(drawn)
        return None

    def _changed(self, changed: Mask) -> Verdict | None:
        if not changed.any():
            return None
        cell, count = int(np.argmax(changed)), int(np.count_nonzero(changed))
        more = f", and {plural(count - 1, 'more cell')} changed" if count > 1 else ""
        symbol = self.drawing.cells[cell]
        drawn = f"is drawn as '{printable(symbol)}'" if symbol != " " else "is left blank"
        what = f"the {'wall' if self._is_wall[cell] else 'floor'} at {self.maze.label(cell)}"
        return Verdict(Fault.MAZE_CHANGED, f"the maze itself changed: {what} {drawn}{more}")


def route_matrix(lines: list[str], maze: Maze) -> Cells | None:
    """The route of the last drawing that has 1 on it, and 0 for walls and floor alike."""
    height, is_open = maze.layers * maze.rows, maze.tiles.reshape(-1) != Tile.WALL.value
    rows: list[str] = []
    for line in reversed(lines):
        row = _PUNCTUATION.sub("", line) if "0" in line or "1" in line else line.strip()
        if len(row) == maze.cols and not row.strip("01"):
            rows.append(row)
        elif row:
            rows.clear()
        if len(rows) == height:
            ones = np.frombuffer("".join(reversed(rows)).encode(), np.uint8) == ord("1")
            if not ones[maze.start] or (ones & ~is_open).any() or (ones == is_open).all():
                return None
            ones[[maze.start, *maze.goals]] = False
            return np.flatnonzero(ones).astype(np.int32)
    return None
