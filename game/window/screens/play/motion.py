"""Where each figure is between two cells. All of it follows from a run and a time in ticks."""

from collections.abc import Sequence
from typing import NamedTuple

from ....maze import Cell, Maze, PieceKind, Situation, Tile, Turn
from ....play import Rival, Run

# How long things take to show, where a plain step takes 1.
_SLIDE, _FALL, _CHASE = 0.45, 2.6, 0.7  # a cell of ice, a fall, and a hunter's step after either
_LONGEST_SLIDE = 8


class FigurePosition(NamedTuple):
    layer: int
    row: float
    col: float
    share: float
    """How far it is through its hop, from 0 to 1. A figure that stands or slides has 0."""
    cell: Cell
    """The nearest."""
    fall: float = 0
    """How far it has fallen: it sinks into the hole until 0.5, and lands below at 1."""
    aside: float = 0
    lift: float = 0
    """Tiles to the right and upwards on the screen, however the maze is turned."""


class Timing(NamedTuple):
    """After a slide or a fall the hunter waits its turn. Otherwise the two move together."""

    length: float
    """Of the whole turn, in plain steps."""
    player_ends: float = 1
    hunter_begins: float = 0
    """Both are shares of the turn."""


def falls_in(maze: Maze, cells: Sequence[Cell]) -> int:
    return sum(maze.tiles.item(cell) == Tile.HOLE.value for cell in cells)


def timing_of(maze: Maze, turn: Turn) -> Timing:
    hunter_falls = _FALL * falls_in(maze, turn.chase)
    if len(turn.passed) <= 1 and not hunter_falls:
        return Timing(turn.ticks)
    player = min(_LONGEST_SLIDE, 1 + _SLIDE * (len(turn.passed) - 1))
    player += _FALL * falls_in(maze, turn.passed)
    whole = player + _CHASE * len(turn.chase) + hunter_falls
    return Timing(max(turn.ticks, whole), player / whole, player / whole)


def along(maze: Maze, cells: Sequence[Cell], share: float, *, hops: bool = True) -> FigurePosition:
    """That share of the way through a few cells, each next to the one before."""
    index, share = _step_at(maze, cells, share)
    here, there = cells[index], cells[min(index + 1, len(cells) - 1)]
    (_, row, col), (_, to_row, to_col) = maze.locate(here), maze.locate(there)
    nearest = here if share < 0.5 else there
    layer = maze.locate(nearest)[0]
    if maze.tile(here) is Tile.HOLE:
        return FigurePosition(layer, row, col, 0, nearest, share)
    row_now, col_now = row + (to_row - row) * share, col + (to_col - col) * share
    return FigurePosition(layer, row_now, col_now, share if hops and here != there else 0, nearest)


def _step_at(maze: Maze, cells: Sequence[Cell], share: float) -> tuple[int, float]:
    """The steps that are complete, and the share of the next. A fall takes longer than a step."""
    lengths = [_FALL if maze.tiles.item(cell) == Tile.HOLE.value else 1 for cell in cells[:-1]]
    left = share * sum(lengths)
    for index, length in enumerate(lengths if share < 1 else []):
        if left < length:
            return index, left / length
        left -= length
    return len(lengths), 0


def progress_at(run: Run, ticks: float) -> tuple[int, float]:
    """The moves that are complete by then, and the share of the next one."""
    done = run.moves_by(ticks)
    if done == len(run.turns):
        return done, 0
    return done, (ticks - run.clock[done]) / run.turns[done].ticks


def _ways_at(run: Run, ticks: float) -> list[tuple[list[Cell], float]]:
    """For the player and any hunter: its cells in the turn on show, and its share of the way."""
    done, share = progress_at(run, ticks)
    before = run.after(done)
    ways = [([cell], 0.0) for cell in (before.cell, before.hunter) if cell is not None]
    if share:
        turn = run.turns[done]
        _, player_ends, hunter_begins = timing_of(run.stage.maze, turn)
        ways[0] = [before.cell, *turn.passed], min(1, share / player_ends)
        if before.hunter is not None and turn.chase:
            chased = max(0, share - hunter_begins) / (1 - hunter_begins)
            ways[1] = [before.hunter, *turn.chase], chased
    return ways


def player_at(run: Run, ticks: float) -> FigurePosition:
    maze, (cells, share) = run.stage.maze, _ways_at(run, ticks)[0]
    return along(maze, cells, share, hops=maze.tile(cells[:2][-1]) is not Tile.ICE)


def hunter_at(run: Run, ticks: float) -> FigurePosition | None:
    return next((along(run.stage.maze, *way) for way in _ways_at(run, ticks)[1:]), None)


def pieces_at(run: Run, ticks: float) -> Situation:
    """The situation after the last whole move, but with the gems, keys and switches as the
    figures have left them by then, part of the way through the next."""
    now, referee = run.after(run.moves_by(ticks)), run.stage.referee
    player, *hunter = (
        cells[1 : 1 + _step_at(referee.maze, cells, share)[0]]
        for cells, share in _ways_at(run, ticks)
    )
    entered = player + hunter[0] if hunter else player
    if not entered:
        return now
    left, keys, flipped = now.left, now.keys, now.flipped
    for number, cell in enumerate(referee.targets):
        if cell in player:
            left &= ~(1 << number)
    for kind, colour, cell in referee.pieces.coloured:
        if kind is PieceKind.KEY and cell in player:
            keys |= colour.bit
        elif kind is PieceKind.SWITCH and entered.count(cell) % 2:
            flipped ^= colour.bit
    return now._replace(left=left, keys=keys, flipped=flipped)


def rival_at(rival: Rival, ticks: float) -> FigurePosition:
    step, share = divmod(ticks * rival.speed, 1)
    cells = [rival.cell_at(int(step)), rival.cell_at(int(step) + 1)]
    return along(rival.search.maze, cells, share)
