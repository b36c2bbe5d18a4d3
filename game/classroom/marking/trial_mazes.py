"""Mazes made to catch the usual bugs, the smallest first.

They keep within what courses ask of a program: 20 × 20 at most, one start and one goal.
"""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

import numpy as np

from ...formats import read
from ...generators import Recipe, generate
from ...maze import Maze, Tile, Tiles
from . import trial_pictures as pictures
from .habits import Habits, as_grid, as_maze
from .route_check import fewest_moves

SIDE = 20

_Plan = tuple[str, Maze]


class Trial(NamedTuple):
    purpose: str
    maze: Maze
    plan: Maze | None = None
    """What it was before it took on a course's habits. None for a maze that isn't to be shrunk."""

    @property
    def is_solvable(self) -> bool:
        return fewest_moves(self.maze) is not None


def trials(habits: Habits, *, best: bool = False, mud: bool = False) -> list[Trial]:
    """`best` adds those on which a route that is nearly the shortest is easily found."""
    plans = list(_between_corners() if habits.corners else _between_any_ends(habits))
    # Turned round, they break a solver whose ties go by the cell's position.
    drawn = _mirrored if habits.corners else partial(_turned, turns=range(0, 4, 2))
    if best or mud:
        plans += drawn(pictures.NEAR_MISSES)
    if mud:
        plans += drawn(pictures.MUD + pictures.NEAR_MISSES_IN_MUD)
        plans += [("mud", _random(side, side, loops=1, mud=0.3)) for side in range(7, 16, 2)]
    found = [Trial(why, maze, plan) for why, plan in plans if (maze := habits.fit(plan))]
    return sorted(found, key=lambda trial: trial.maze.size)


def _between_any_ends(habits: Habits) -> Iterator[_Plan]:
    yield from _turned(pictures.WALLED, range(4))
    yield from _turned(pictures.WALLED_ONCE, range(1))
    yield from _snakes()
    yield "a full-size maze", _random(SIDE, SIDE, loops=0)
    yield "many loops", _random(11, 11, loops=1)
    loopy = _random(15, 15, loops=0.5)
    yield "many loops", loopy.with_ends(min(loopy.goals), [loopy.start])
    if not habits.walled:
        yield from _turned(pictures.UNWALLED, range(4))
    if not habits.square:
        yield from _oblong(SIDE)
    if habits.open_rooms:
        yield from _large_rooms()


def _between_corners() -> Iterator[_Plan]:
    yield from _mirrored(pictures.CORNERS)
    snake = _snake()[:, :-1].copy()
    first, last = _cell(1, 1), _cell(SIDE - 3, SIDE - 2)
    yield "a very long route", Maze(snake.copy(), first, [last])
    snake.put(last - 1, Tile.WALL)
    yield "a very long way to no solution", Maze(snake, first, [last])
    for side in (9, 13, 19):
        yield "many dead ends", _random(side, side, loops=0)
    yield "many loops", _random(11, 11, loops=1)
    yield "many loops", _random(15, 15, loops=0.5)
    yield from _oblong(SIDE - 1)


def _turned(drawn: pictures.Pictures, turns: range) -> Iterator[_Plan]:
    for purpose, picture in drawn:
        grid = as_grid(read(picture.replace("/", "\n")).maze)
        yield from ((purpose, as_maze(np.rot90(grid, turn))) for turn in turns)


def _mirrored(drawn: pictures.Pictures) -> Iterator[_Plan]:
    for purpose, maze in _turned(drawn, range(1)):
        yield purpose, maze
        yield purpose, as_maze(as_grid(maze).T)


def _random(rows: int, cols: int, *, loops: float, mud: float = 0) -> Maze:
    maze = generate(Recipe(rows, cols, loops=loops, mud=mud, seed=rows * cols))
    return Maze(maze.tiles, maze.start, maze.goals)  # without the recipe's header lines


def _room() -> Tiles:
    tiles = np.zeros((1, SIDE, SIDE), np.uint8)
    tiles[0, 1:-1, 1:-1] = Tile.FLOOR
    return tiles


def _cell(row: int, col: int) -> int:
    return row * SIDE + col


def _snake() -> Tiles:
    """One corridor, from the top left to the right end of the last row but two."""
    snake = _room()
    snake[0, 2:-1:4, :-2] = snake[0, 4:-1:4, 2:] = snake[0, -2] = Tile.WALL
    snake[0, 2:4, -4:-1] = [[1, 0, 0], [1, 0, 1]]  # a cell that no route passes
    snake[0, 1, -3:-1] = Tile.WALL
    return snake


def _snakes() -> Iterator[_Plan]:
    snake = _snake()
    first, last = _cell(1, 1), _cell(SIDE - 3, SIDE - 2)
    yield "a very long route", Maze(snake, first, [last])
    yield "a very long dead end", Maze(snake, _cell(1, 3), [first])
    yield "a very long dead end", Maze(snake, last - 2, [last])
    cut = snake.copy()
    cut.put(last - 1, Tile.WALL)
    yield "a very long way to no solution", Maze(cut, first, [last])


def _oblong(length: int) -> Iterator[_Plan]:
    yield "more rows than columns", _random(length, 7, loops=0.5)
    yield "more columns than rows", _random(7, length, loops=0.5)


def _large_rooms() -> Iterator[_Plan]:
    room, goal = _room(), _cell(SIDE - 2, 1)
    yield "a large open room", Maze(room.copy(), _cell(5, 12), [goal])
    room.put([goal - SIDE, goal + 1], Tile.WALL)
    purpose = "a large open room and no solution, which takes years if visited cells are unmarked"
    yield purpose, Maze(room, _cell(1, 1), [goal])
