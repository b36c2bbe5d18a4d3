"""Help with getting about: the dash, the walk to a clicked cell, and the hint."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

import numpy as np

from ..machine import CHORE, Work
from ..maze import Cell, Cells, Direction, Maze, Move, PieceKind, Situation, Tile, Turn
from ..search import GaveUp, cheapest_route, cheapest_win
from .run import Run, holdings, turns_of

_SLICE = 1 << 18  # cells masked in one chore
_FLAT = (Direction.NORTH, Direction.EAST, Direction.SOUTH, Direction.WEST)
_SLIPPERY = (Tile.ICE, Tile.HOLE)
_SHORTEST_STRETCH, _LONGEST_STRETCH = 3, 10  # moves
_FARTHEST = 14  # cells, so that a few slides don't give a whole level away
_STOPPED = 4  # moves for which a hunter stands still, to count as left behind


class Hint(NamedTuple):
    stretch: tuple[Turn, ...]
    """The start of the quickest win, as far as the first thing that it achieves."""
    why_not: str = ""
    """A sentence for the player, when there is no move to show."""

    @property
    def move(self) -> Move | None:
        return self.stretch[0].move if self.stretch else None


def dash(run: Run, move: Move) -> Iterator[Move]:
    """This move, and those that follow the corridor to the next decision.

    That is a junction, a dead end, stairs, a gem, a key, a goal, or the cell before mud, ice, a
    hole, a switch or what is shut. In a room the dash goes straight, as far as a doorway or the
    wall. Near a hunter every move is a decision.
    """
    maze, origin, heading = run.stage.maze, run.now, move.direction
    if run.preview(move) is None:
        return
    yield move
    if heading is None or heading not in _FLAT or origin.hunter is not None:
        return
    cell, barred = origin.cell + maze.offsets[heading], _barred(run)
    keys = run.stage.rules.of_kind(PieceKind.KEY)
    stops = {origin.cell, *run.stage.referee.targets_left(origin), *barred}
    stops.update(key.cell for key in keys if not origin.keys & key.colour.bit)
    while cell not in stops and cell not in maze.goals and maze.tile(cell) not in _SLIPPERY:
        heading = _onward(maze, cell, heading)
        if heading is None:
            return
        ahead = cell + maze.offsets[heading]
        if ahead in barred or maze.tile(ahead) in _SLIPPERY or maze.cost(ahead) > maze.cost(cell):
            return
        yield Move[heading.name]
        cell = ahead


def _barred(run: Run) -> set[Cell]:
    """The pieces that no assist enters by itself: shut doors and gates, and switches."""
    switches = (switch.cell for switch in run.stage.rules.of_kind(PieceKind.SWITCH))
    return {*run.stage.referee.shut(run.now.keys, run.now.flipped), *switches}


def _onward(maze: Maze, cell: Cell, heading: Direction) -> Direction | None:
    """The way on from a cell, unless there is a choice to make there."""
    ways = [way for way in Direction if maze.exits[cell] & way.bit and way != heading.opposite]
    if not ways or ways[-1] not in _FLAT:
        return None
    # An opening to the side is just more of the room if it was open beside the last cell too.
    behind = maze.exits[cell - maze.offsets[heading]]
    sides = [behind & way.bit for way in ways if way != heading]
    if len(ways) == 1 and not any(sides):
        return ways[0]
    return heading if heading in ways and all(sides) else None


def walk_to(run: Run, target: Cell) -> Work[str | None]:
    """The moves of the quickest walk to a cell, or None if there is none.

    It keeps to cells already visited, or a click on the flag would earn the stars. It slides,
    falls or flips a switch only if that is what was clicked: the ice or hole that one move
    enters, or the switch.
    """
    source, fog = run.now.cell, run.fog
    for move in Move:
        turn = run.preview(move)
        is_aimed_at = turn and len(turn.passed) > 1 and target in turn.passed
        if is_aimed_at and (not fog or fog.has_seen(target)):
            return move
    if not run.has_visited(target):
        return None
    shut = run.stage.referee.shut(run.now.keys, run.now.flipped)
    barred = (_barred(run) - {target}) | shut
    maze = yield from _known_part(run.stage.maze, run.visited_at, source, barred)
    if maze.tile(target) is Tile.WALL:
        return None
    route = yield from cheapest_route(maze, source, target)
    return (yield from route.spell()) if route else None


def _known_part(maze: Maze, known: Cells, source: Cell, barred: set[Cell]) -> Work[Maze]:
    """The maze with a wall on every cell but `source` that is unknown, slippery or barred."""
    tiles = np.zeros(maze.size, np.uint8)
    for first in range(0, maze.size, _SLICE):
        part = slice(first, first + _SLICE)
        ground = maze.tiles.reshape(-1)[part]
        is_firm = (ground != Tile.ICE.value) & (ground != Tile.HOLE.value)
        tiles[part] = ground * (is_firm & (known.reshape(-1)[part] > 0))
        yield CHORE
    tiles[list(barred)] = Tile.WALL
    tiles[source] = Tile.FLOOR if maze.tile(source) is Tile.ICE else maze.tile(source)
    shaped = tiles.reshape(maze.tiles.shape)
    return Maze(shaped, source, [source], stairs_everywhere=maze.stairs_everywhere)


def hint(run: Run) -> Work[Hint]:
    """How the quickest win from here begins. Getting one gives up the third star."""
    try:
        best = yield from cheapest_win(run.stage.referee, run.now)
    except GaveUp as reason:
        return Hint((), f"No hint: {reason}.")
    if best is None:
        way_out = "Undo a few moves." if run.can_undo else "Start again."
        dead_end = f"There is no way to win from here. {way_out}"
        return Hint((), dead_end if run.turns else "This level can't be won.")
    if not best.moves:
        return Hint((), "You are there.")
    run.hints += 1
    turns = turns_of(run.stage.referee, run.now, (yield from best.spell()))
    return Hint(_first_stretch(run.now, list(islice(turns, _LONGEST_STRETCH + _STOPPED))))


def _first_stretch(start: Situation, turns: list[Turn]) -> tuple[Turn, ...]:
    """It ends where a gem, a key or a switch is reached, or the hunter is brought to a halt."""
    for count, turn in enumerate(turns[:_LONGEST_STRETCH], 1):
        now, following = turn.after, turns[count : count + _STOPPED]
        has_gained = holdings(now) != holdings(start)
        is_stopped = now.hunter != start.hunter and not any(later.chase for later in following)
        is_far = sum(len(made.passed) for made in turns[:count]) >= _FARTHEST
        if count >= _SHORTEST_STRETCH and (has_gained or is_stopped or is_far):
            return tuple(turns[:count])
    return tuple(turns[:_LONGEST_STRETCH])
