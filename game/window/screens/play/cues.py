"""What has just happened in a run, for the sounds and the animations."""

from collections.abc import Iterator
from enum import StrEnum, auto
from typing import NamedTuple

from ....maze import Cell, ColouredPiece, Move, Outcome, PieceKind, Situation, Tile, Turn
from ....play import Run, Stage
from .motion import falls_in


class CueKind(StrEnum):
    """Each has a sound of that name."""

    STEP = auto()
    MUD = auto()
    HEAVY = auto()
    """A step onto a digit."""
    SLIDE = auto()
    FALL = auto()
    LAND = auto()
    BUMP = auto()
    LOCKED = auto()
    """A bump into a door or a gate."""
    UP = auto()
    DOWN = auto()
    UNDO = auto()
    GEM = auto()
    UNLOCK = auto()
    SHUT = auto()
    KEY = auto()
    DOOR = auto()
    SWITCH = auto()
    GATE = auto()
    HINT = auto()
    OVERTAKEN = auto()
    CAUGHT = auto()
    WON = auto()


class Cue(NamedTuple):
    what: CueKind
    cell: Cell
    move: Move = Move.WAIT
    reach: int = 1
    """The tiles that a move covered, when it is undone."""


def barrier_ahead(run: Run, move: Move) -> ColouredPiece | None:
    """The shut door or gate that this move would bump into."""
    now, way = run.now, move.direction
    ahead = None if way is None else run.stage.maze.neighbor(now.cell, way)
    barriers = (p for p in run.stage.rules.coloured if p.is_shut(now.keys, now.flipped))
    return next((piece for piece in barriers if piece.cell == ahead), None)


def opening_cue(run: Run, move: Move, turn: Turn | None) -> Cue:
    """As a move begins, or fails to."""
    maze, cell = run.stage.maze, run.now.cell
    if turn is None:
        return Cue(CueKind.LOCKED if barrier_ahead(run, move) else CueKind.BUMP, cell, move)
    kinds = {
        CueKind.UP: move is Move.UP,
        CueKind.DOWN: move is Move.DOWN,
        CueKind.SLIDE: turn.passed and maze.tile(turn.passed[0]) is Tile.ICE,
        CueKind.STEP: turn.ticks == 1 or falls_in(maze, turn.passed),
        CueKind.MUD: maze.tile(cell) is Tile.MUD,
    }
    return Cue(next((kind for kind, fits in kinds.items() if fits), CueKind.HEAVY), cell, move)


def piece_cues(stage: Stage, before: Situation, now: Situation) -> Iterator[Cue]:
    """For the gems, keys and switches that have changed between the two."""
    if now.left != before.left and now.outcome is not Outcome.WON:
        yield Cue(CueKind.GEM if now.left else CueKind.UNLOCK, now.cell)
    if taken := now.keys & ~before.keys:
        yield Cue(CueKind.KEY, now.cell)
        if any(door.colour.bit & taken for door in stage.rules.of_kind(PieceKind.DOOR)):
            yield Cue(CueKind.DOOR, now.cell)
    if now.flipped != before.flipped:
        yield Cue(CueKind.SWITCH, now.cell)
        yield Cue(CueKind.GATE, now.cell)


def closing_cues(stage: Stage, before: Situation, turn: Turn) -> Iterator[Cue]:
    """As the figures come to the end of a move."""
    now = turn.after
    if falls_in(stage.maze, turn.passed):
        yield Cue(CueKind.LAND, now.cell)
    if now.outcome is not Outcome.PLAYING:
        yield Cue(CueKind.WON if now.outcome is Outcome.WON else CueKind.CAUGHT, now.cell)
    elif now.cell in stage.maze.goals and now.cell != before.cell and now.left == before.left:
        yield Cue(CueKind.SHUT, now.cell)
