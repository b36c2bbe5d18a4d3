"""Is a printed list of cells or moves a route, in any of the ways in which it can be read?"""

from collections.abc import Iterator
from itertools import groupby, pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...maze import Direction, Maze, Route, Tile
from .lists import PrintedList
from .route_check import judge_route
from .verdict import AnswerRules, Fault, Verdict

_Places = NDArray[np.intp]
"""A row of layer, row and column for each cell. They may lie outside the maze."""

_COMPASS = {direction.letter.lower(): direction.delta for direction in Direction}
_ON_PAPER = _COMPASS | {side: _COMPASS[point] for side, point in zip("urdl", "nesw", strict=True)}


class _Walk(NamedTuple):
    places: _Places
    how: str = ""
    """How the list was read, if not as Mazerace writes its cells."""
    is_guess: bool = False
    """Whether cells were filled in that the list may have left out by mistake."""


def judge_list(maze: Maze, printed: PrintedList, rules: AnswerRules) -> Verdict:
    """Right if any reading is. If none is, the fault is that of the one that fits best."""
    walks = list(_as_cells(maze, printed) if printed.cells else _as_moves(maze, printed))
    walks.sort(key=lambda walk: (walk.is_guess, -_fit(maze, walk.places)))
    first = None
    for walk in walks:
        verdict = _judge_walk(maze, walk.places, rules)
        if verdict.correct and walk.is_guess:
            return Verdict(Fault.NO_ROUTE, "it lists cells of a right route, but skips most others")
        if verdict.correct:
            return verdict
        first = first or verdict._replace(reason=verdict.reason + walk.how)
    assert first
    return first


def _as_moves(maze: Maze, printed: PrintedList) -> Iterator[_Walk]:
    """In layers, `up` may be the stairs."""
    for letters in printed.move_readings():
        takes_stairs = maze.layers > 1 and set(letters) <= set(_COMPASS)
        for deltas in (_COMPASS, _ON_PAPER) if takes_stairs else (_ON_PAPER,):
            steps = [maze.locate(maze.start), *map(deltas.__getitem__, letters)]
            yield _Walk(np.cumsum(steps, axis=0))


def _as_cells(maze: Maze, printed: PrintedList) -> Iterator[_Walk]:
    written = np.array([cell for cell, _ in groupby(printed.cells)])
    orders = {"row, column": [0, 1], "column, row": [1, 0]}
    if maze.layers > 1:
        orders = {"layer, row, column": [0, 1, 2], "x, y, z": [2, 1, 0]}
        orders["row, column, layer"] = [2, 0, 1]
    for base in (0, 1):
        readings = {
            name: np.pad(written[:, axes] - base, ((0, 0), (3 - len(axes), 0)))
            for name, axes in orders.items()
        }
        if maze.layers == 1:
            readings["x, y upwards"] = readings["column, row"] * (1, -1, 1) + (0, maze.rows - 1, 0)
        for number, (name, places) in enumerate(readings.items()):
            how = f" (its cells are read as {name}, from {base})" if base or number else ""
            for way in (places, places[::-1]):
                yield _Walk(_with_ends(maze, way), how)
                # The two ends alone may be a straight route, or may only state the task.
                if len(way) > 2 or (printed.is_plainly_the_route and _ends_met(maze, way) == 2):
                    yield from _by_straight_lines(maze, way, how)


def _with_ends(maze: Maze, places: _Places) -> _Places:
    """A list may leave out the start, the goal or both."""
    start = np.array(maze.locate(maze.start))
    if np.abs(places[0] - start).sum() == 1:
        places = np.vstack([start, places])
    goals = np.array([maze.locate(goal) for goal in maze.goals])
    distances = np.abs(goals - places[-1]).sum(axis=1)
    return np.vstack([places, *goals[distances == 1][: distances.min()]])


def _by_straight_lines(maze: Maze, places: _Places, how: str) -> Iterator[_Walk]:
    """A list may give only the cells at which the route turns, with or without its ends."""
    for goal in maze.goals:
        legs = np.diff(np.vstack([maze.locate(maze.start), places, maze.locate(goal)]), axis=0)
        legs = legs[legs.any(axis=1)]
        lengths, headings = np.abs(legs).sum(axis=1), np.sign(legs)
        if (np.count_nonzero(legs, axis=1) > 1).any() or lengths.sum() > maze.size:
            continue
        always_turns = (headings[1:] != headings[:-1]).any(axis=1).all()
        if always_turns or 2 * np.count_nonzero(lengths > 1) > len(legs):
            steps = np.vstack([maze.locate(maze.start), np.repeat(headings, lengths, axis=0)])
            if _is_open(maze, filled := steps.cumsum(axis=0)).all():
                yield _Walk(filled, how, is_guess=not always_turns)


def _is_open(maze: Maze, places: _Places) -> NDArray[np.bool_]:
    inside = ((places >= 0) & (places < maze.tiles.shape)).all(axis=1)
    is_open: NDArray[np.bool_] = inside & (maze.tiles[*(places.T * inside)] != Tile.WALL.value)
    return is_open


def _ends_met(maze: Maze, places: _Places) -> int:
    begins = tuple(places[0]) == maze.locate(maze.start)
    return begins + (tuple(places[-1]) in map(maze.locate, maze.goals))


def _fit(maze: Maze, places: _Places) -> int:
    return int(np.count_nonzero(_is_open(maze, places))) + 2 * _ends_met(maze, places)


def _judge_walk(maze: Maze, places: _Places, rules: AnswerRules) -> Verdict:
    if not (is_open := _is_open(maze, places)).all():
        place = places[np.argmin(is_open)]
        inside = ((place >= 0) & (place < maze.tiles.shape)).all()
        label = ",".join(map(str, place[0 if maze.layers > 1 else 1 :].tolist()))
        does = "goes through a wall" if inside else "leaves the maze"
        return Verdict(Fault.THROUGH_WALL, f"the route {does} at ({label})")
    cells = np.ravel_multi_index(tuple(places.T), maze.tiles.shape)
    walked: list[int] = cells.tolist()
    if walked[0] != maze.start:
        first, start = maze.label(walked[0]), maze.label(maze.start)
        return Verdict(Fault.GAP, f"the route begins at {first}, not at the start {start}")
    for here, there in pairwise(walked):
        if there not in maze.neighbors(here):
            jump = f"it jumps from {maze.label(here)} to {maze.label(there)}"
            return Verdict(Fault.GAP, f"the route has a gap: {jump}")
    if walked[-1] not in maze.goals:
        last = maze.label(walked[-1])
        return Verdict(Fault.UNFINISHED, f"the route doesn't end at the goal: it stops at {last}")
    return judge_route(Route(maze, cells), rules)
