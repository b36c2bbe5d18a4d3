"""Mazes made to catch the usual bugs, the smallest first.

They keep within what the two assignments ask of a program: 20 × 20 at most, one start and one
goal, and for the `x` format a square with a wall all round.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from ...formats import read
from ...generators import Recipe, generate
from ...maze import Maze, Tile, Tiles

SIDE = 20

# A slash ends a row. Each is tried facing all four ways.
_WALLED = {
    "a straight corridor": "#####/#S.E#/#####",
    "the start beside the goal": "####/#SE#/#..#/####",
    "a wall between start and goal": "#####/#S#E#/#.#.#/#####",
    "a goal that only touches a corner": "#####/#S.##/###E#/#####",
    "dead ends on both sides": "#######/#.#.#.#/#.#.#.#/#S...E#/#.#.#.#/#.#.#.#/#######",
    "a spiral": "#######/#S....#/#####.#/#..E#.#/#.###.#/#.....#/#######",
    "a loop with a long and a short way": "#######/#.S.E.#/#.###.#/#.....#/#######",
    "a loop that leads nowhere": "#######/#...###/#.#.S.#/#...#.#/#####E#/#######",
    "an open room": "######/#S...#/#....#/#...E#/######",
}
_WALLED_ONCE = {
    "a start that is walled in": "#####/#S#.#/###.#/#..E#/#####",
    "a loop and no solution": "#######/#S..#.#/#.#.#.#/#...#E#/#######",
    "an open room and no solution": "#######/#...#E#/#.S.###/#.....#/#######",
    "a way that first leads away from the goal": (
        "#########/#.......#/#.#####.#/#.#...#.#/#...S.#E#/#.#...#.#/#.#####.#/#.......#/#########"
    ),
    "a short cut that looks like a detour": (
        "##########/#........#/#.######.#/#.S..#...#/####.#.#E#/#....#.###/#.####...#/#......#.#/"
        "##########"
    ),
}
_UNWALLED = {
    "ends on the border": "#####/S...#/###.#/#...#/#E###",
    "a route along the edge": "S..../####./E....",
    "open edges and no solution": "..#../.S#E./..#..",
    "a corner start with no wall around": "S.#/.../#.E",
}


class Trial(NamedTuple):
    purpose: str
    maze: Maze


def trials(format: str, *, mud: bool = False) -> list[Trial]:
    """The trials that a program which reads this format has to pass."""
    found = [*_drawn(_WALLED, turns=4), *_drawn(_WALLED_ONCE, turns=1), *_full_size()]
    if format != "x":
        found += [*_drawn(_UNWALLED, turns=4), *_oblong()]
    if format != "numeric":  # its assignment also lists all routes, and these have billions
        found += _large_rooms()
    if mud:
        found += [Trial("mud", _random(side, side, loops=1, mud=0.3)) for side in range(7, SIDE, 2)]
    if format == "x":
        found = [Trial(purpose, squared(maze)) for purpose, maze in found]
    return sorted(found, key=lambda trial: trial.maze.size)


def squared(maze: Maze) -> Maze:
    """The maze with wall added below or to the right, to make it square."""
    side = max(maze.rows, maze.cols)
    tiles = np.pad(maze.tiles, ((0, 0), (0, side - maze.rows), (0, side - maze.cols)))
    start, *goals = (r * side + c for r, c in map(maze.position, [maze.start, *maze.goals]))
    return Maze(tiles, start, goals)


def _drawn(pictures: dict[str, str], turns: int) -> Iterator[Trial]:
    for purpose, picture in pictures.items():
        grid = np.array([list(row) for row in picture.split("/")])
        for turn in range(turns):
            yield Trial(purpose, read("\n".join(map("".join, np.rot90(grid, turn)))).maze)


def _random(rows: int, cols: int, *, loops: float, mud: float = 0) -> Maze:
    maze = generate(Recipe(rows, cols, loops=loops, mud=mud, seed=rows * cols))
    return Maze(maze.tiles, maze.start, maze.goals)  # without the recipe's header lines


def _room() -> Tiles:
    tiles = np.zeros((1, SIDE, SIDE), np.uint8)
    tiles[0, 1:-1, 1:-1] = Tile.FLOOR
    return tiles


def _cell(row: int, col: int) -> int:
    return row * SIDE + col


def _full_size() -> Iterator[Trial]:
    snake = _room()
    snake[0, 2:-1:4, :-2] = snake[0, 4:-1:4, 2:] = snake[0, -2] = Tile.WALL
    first, last = _cell(1, 1), _cell(SIDE - 3, SIDE - 2)
    yield Trial("a very long route", Maze(snake, first, [last]))
    yield Trial("a very long dead end", Maze(snake, _cell(1, 3), [first]))
    yield Trial("a very long dead end", Maze(snake, last - 2, [last]))
    cut = snake.copy()
    cut.put(last - 1, Tile.WALL)
    yield Trial("a very long way to no solution", Maze(cut, first, [last]))
    yield Trial("a full-size maze", _random(SIDE, SIDE, loops=0))
    yield Trial("many loops", _random(11, 11, loops=1))
    loopy = _random(15, 15, loops=0.5)
    yield Trial("many loops", loopy.with_ends(min(loopy.goals), [loopy.start]))


def _oblong() -> Iterator[Trial]:
    yield Trial("more rows than columns", _random(SIDE, 7, loops=0.5))
    yield Trial("more columns than rows", _random(7, SIDE, loops=0.5))


def _large_rooms() -> Iterator[Trial]:
    room, goal = _room(), _cell(SIDE - 2, 1)
    yield Trial("a large open room", Maze(room.copy(), _cell(5, 12), [goal]))
    room.put([goal - SIDE, goal + 1], Tile.WALL)
    purpose = "a large open room and no solution, which takes years if visited cells are unmarked"
    yield Trial(purpose, Maze(room, _cell(1, 1), [goal]))
