"""What every reader hands on: tiles and the ends that the file marks. Here it becomes a Maze."""

from collections.abc import Mapping
from dataclasses import dataclass, field

import numpy as np

from ..maze import Cell, Maze, MazeError, Position, Tile, Tiles
from ..text import listed, plural
from .ambiguity import WhichEnds, WhichMaze
from .grid import border
from .legends import FAMILIES, Legend, Unmarked
from .printing import NATIVE, Symbols
from .reading import Reading, ReadOptions


@dataclass
class Draft:
    tiles: Tiles
    how: str
    """How the walls were read, such as `wall #`."""
    start: Cell | None = None
    goals: list[Cell] = field(default_factory=list)
    start_doubt: str = ""
    """Why there is no start, where the file marks too many."""
    goal_doubt: str = ""
    unmarked: Unmarked = Unmarked.GAPS
    symbols: Symbols = NATIVE
    legend: Legend = FAMILIES[0]
    header: Mapping[str, str] = field(default_factory=dict)
    stairs_everywhere: bool = False
    rooms: bool = False
    count: int = 1


def finish_draft(draft: Draft, options: ReadOptions) -> Reading:
    """Settle the ends: the user's first, then the file's, then the family's custom."""
    start = _cell(draft.tiles, options.start, "start")
    goal = _cell(draft.tiles, options.goal, "goal")
    usual_start, usual_goals, where = _usual_ends(draft, start, goal)
    if start is not None or goal is not None:
        where = ""
    start = usual_start if start is None else start
    goals = usual_goals if goal is None else [goal]
    if start is None or not goals:
        raise _missing_ends(draft, start, goals)
    maze = Maze(
        draft.tiles, start, goals, stairs_everywhere=draft.stairs_everywhere, header=draft.header
    )
    note = f"{maze.dimensions}, {draft.how}, {_describe_ends(maze)}{where}"
    if draft.count > 1:
        note = f"maze {options.index or 1} of {draft.count} (--index N reads another): {note}"
    return Reading(
        maze,
        note=note,
        symbols=draft.symbols,
        legend=draft.legend,
        rooms=draft.rooms,
        count=draft.count,
    )


def chosen_index(first_lines: list[int], index: int | None, *, sure: bool) -> int:
    """Which of the grids that begin on these lines to read, from 0.

    Unless it is `sure` that each is a whole maze, the first is not simply taken.
    """
    count = len(first_lines)
    if index is None and count > 1 and not sure:
        lines = listed([*map(str, first_lines[:3]), *["more"] * (count > 3)])
        raise WhichMaze(
            f"there are {count} grids, from lines {lines}",
            "--index N picks one. If they are one maze, remove what is between them; if they "
            "are layers, add the header line `layers rows cols`",
            count,
        )
    if index is not None and not 1 <= index <= count:
        raise MazeError(f"there is no maze {index}: it holds {plural(count, 'maze')}, from 1")
    return (index or 1) - 1


def two_gaps(tiles: Tiles) -> list[Cell]:
    """The gaps in the border, if there are exactly two, each one cell wide."""
    gaps = _open_border(tiles)
    if len(gaps) != 2:
        return []
    (row, col), (other_row, other_col) = (divmod(gap, tiles.shape[2]) for gap in gaps)
    return gaps if abs(row - other_row) + abs(col - other_col) > 1 else []


def _open_border(tiles: Tiles) -> list[Cell]:
    edge = border(tiles.shape)
    cells: list[Cell] = edge[tiles.take(edge) != Tile.WALL.value].tolist()
    return cells if len(tiles) == 1 else []


def _usual_ends(
    draft: Draft, start: Cell | None, goal: Cell | None
) -> tuple[Cell | None, list[Cell], str]:
    """The ends that the file means, and a few words on where they are if it doesn't mark them."""
    tiles = draft.tiles
    if draft.goals or draft.goal_doubt or draft.unmarked is Unmarked.NOWHERE:
        return draft.start, draft.goals, ""
    if draft.start is not None or draft.start_doubt:
        exits = _open_border(tiles) if draft.unmarked is Unmarked.EXITS else []
        return draft.start, exits, " (every open cell of the border)"
    if draft.unmarked is Unmarked.CORNERS and tiles.item(0) and tiles.item(-1):
        ends, where = [0, tiles.size - 1], " (the corners)"
    else:
        ends, where = two_gaps(tiles), " (the two gaps in the border)"
    if not ends:
        exits = _open_border(tiles) if draft.unmarked is Unmarked.EXITS else []
        return None, exits if start is not None else [], ""
    if start == ends[1] or goal == ends[0]:  # the user walks it the other way
        ends.reverse()
    return ends[0], ends[1:], where


def _cell(tiles: Tiles, position: Position | None, end: str) -> Cell | None:
    if position is None:
        return None
    layers, rows, cols = tiles.shape
    option = f"--{end} {','.join(map(str, position))}"
    if len(position) != 3 and (len(position) != 2 or layers > 1):
        raise MazeError(f"{option} is no position here: give {'LAYER,' * (layers > 1)}ROW,COL")
    place = (0, *position)[-3:]
    if not all(0 <= at < size for at, size in zip(place, tiles.shape, strict=True)):
        last = ",".join(str(size - 1) for size in tiles.shape[-len(position) :])
        raise MazeError(f"{option} is outside the maze, whose last cell is {last}")
    if tiles[place] == Tile.WALL:
        raise MazeError(f"{option} is a wall")
    return int(np.ravel_multi_index(place, (layers, rows, cols)))


def _missing_ends(draft: Draft, start: Cell | None, goals: list[Cell]) -> WhichEnds:
    if start is None and not goals and not draft.start_doubt and not draft.goal_doubt:
        cause = "no start or goal is marked"
        remedy = "--start ROW,COL and --goal ROW,COL set them"
    elif start is None:
        cause = draft.start_doubt or "no start is marked"
        remedy = "--start sets one" if goals else "--start and --goal set the ends"
    else:
        cause, remedy = draft.goal_doubt or "no goal is marked", "--goal sets one"
    if start is not None and draft.goal_doubt:
        remedy += ", or --legend names the goal's symbol"
    return WhichEnds(cause, remedy, draft.tiles, start, goals)


def _describe_ends(maze: Maze) -> str:
    if len(maze.goals) > 4:
        goals = plural(len(maze.goals), "goal")
    else:
        labels = [maze.label(goal) for goal in sorted(maze.goals)]
        goals = f"goal{'s' * (len(labels) > 1)} {listed(labels)}"
    return f"start {maze.label(maze.start)}, {goals}"
