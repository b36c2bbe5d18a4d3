"""What all the mazes of a course have in common, so that a program may rely on it."""

from typing import NamedTuple

import numpy as np

from ...maze import Cell, Direction, Mask, Maze, Tile, Tiles

_START, _GOAL = 8, 9  # stand-ins for tiles, so that the ends move with the cells around them
SMALLEST = 3  # rows or columns; below this a drawing is hard to tell from other output


class Habits(NamedTuple):
    walled: bool = False
    square: bool = False
    corners: bool = False
    """The start is in a corner, and the goal in the opposite one."""
    from_bottom: bool = False
    from_right: bool = False
    gaps: tuple[Direction | None, Direction | None] = (None, None)
    """For the start and the goal, the side of the outer wall that it is in, if it is in one."""
    open_rooms: bool = True
    """Whether there may be rooms so large that their routes can't all be listed."""

    def fit(self, plan: Maze) -> Maze | None:
        """The maze made to keep to these habits, or None if it can't be.

        For `corners`, the plan must be walled, and go from its top left to its bottom right.
        """
        grid = as_grid(plan)
        if not self.corners:
            return as_maze(_squared(grid) if self.square else grid)
        if grid[1, 1] != _START or grid[-2, -2] != _GOAL:
            return None
        if self.square:
            grid = _move_goal_to_corner(_squared(grid), plan.rows - 2, plan.cols - 2)
        grid = grid[:: -1 if self.from_bottom else 1, :: -1 if self.from_right else 1]
        for end, side in zip((_START, _GOAL), self.gaps, strict=True):
            if side is not None:
                row, col = np.argwhere(grid == end)[0]
                grid[row, col], grid[row + side.delta[1], col + side.delta[2]] = Tile.FLOOR, end
        grid = grid if self.walled else grid[1:-1, 1:-1]
        return as_maze(grid) if min(grid.shape) >= SMALLEST else None

    def implies_end(self, maze: Maze, cell: Cell, *, is_goal: bool) -> bool:
        """Whether a program would look here for an end that the file doesn't mark."""
        if self.gaps[is_goal] is not None:
            return side_of(maze, cell) is not None
        inset = int(self.walled)
        row = maze.rows - 1 - inset if self.from_bottom != is_goal else inset
        col = maze.cols - 1 - inset if self.from_right != is_goal else inset
        return maze.position(cell) == (row, col)

    def describe(self) -> list[str]:
        words = ["walled" if self.walled else "with or without a wall all round"]
        if self.square:
            words.append("square")
        if self.corners:
            words[0] = "walled" if self.walled else "with no wall all round"
            rows, cols = ("top", "bottom"), ("left", "right")
            start = f"{rows[self.from_bottom]} {cols[self.from_right]}"
            goal = f"{rows[not self.from_bottom]} {cols[not self.from_right]}"
            words.append(f"corner to corner, from {start} to {goal}")
        for end, side in zip(("start", "goal"), self.gaps, strict=True):
            if side is not None:
                words.append(f"the {end} in the {side.name.lower()} wall")
        return words


def habits_of(maze: Maze, *, square: bool, unmarked: bool) -> Habits:
    """Those of a sample. `unmarked` says that its file doesn't tell where both ends are."""
    is_open = maze.tiles[0] != Tile.WALL.value
    is_open.put([maze.start, *maze.goals], False)
    walled = is_walled(is_open.view(np.uint8))
    start, goal = (side_of(maze, end) if walled else None for end in (maze.start, min(maze.goals)))
    habits = Habits(walled, square, open_rooms=False)
    if not unmarked and start is None and goal is None:
        return habits
    row, col = maze.position(maze.start)
    from_bottom, from_right = 2 * row >= maze.rows, 2 * col >= maze.cols
    for side in (goal if goal is None else goal.opposite, start):  # the start's side comes first
        if side in (Direction.NORTH, Direction.SOUTH):
            from_bottom = side is Direction.SOUTH
        elif side is not None:
            from_right = side is Direction.EAST
    gaps = start, goal.opposite if goal is not None and goal is start else goal
    return habits._replace(corners=True, from_bottom=from_bottom, from_right=from_right, gaps=gaps)


def side_of(maze: Maze, cell: Cell) -> Direction | None:
    """The edge of the maze that the cell is on, if it is on one."""
    row, col = maze.position(cell)
    is_on = (row == 0, col == maze.cols - 1, row == maze.rows - 1, col == 0)
    return Direction(is_on.index(True)) if any(is_on) else None


def as_grid(maze: Maze) -> Tiles:
    """The tiles of a maze of one layer, with a stand-in on each end."""
    grid: Tiles = maze.tiles[0].copy()
    grid.put(list(maze.goals), _GOAL)
    grid.put(maze.start, _START)
    return grid


def is_end(grid: Tiles) -> Mask:
    return grid >= _START


def as_maze(grid: Tiles) -> Maze:
    tiles = np.where(is_end(grid), Tile.FLOOR.value, grid).astype(np.uint8)
    return Maze(tiles[None], int(np.argmax(grid == _START)), np.flatnonzero(grid == _GOAL))


def is_walled(grid: Tiles) -> bool:
    return not (grid[[0, -1]].any() or grid[:, [0, -1]].any())


def _squared(grid: Tiles) -> Tiles:
    """With wall added below or to the right."""
    side = max(grid.shape)
    return np.pad(grid, [(0, side - length) for length in grid.shape])


def _move_goal_to_corner(grid: Tiles, row: int, col: int) -> Tiles:
    """By a corridor through the wall that has been added."""
    grid[row:-1, col:-1] = Tile.FLOOR
    grid[-2, -2] = _GOAL
    return grid
