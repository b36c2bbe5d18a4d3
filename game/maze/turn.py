"""The one function that applies a move, for the player, the solvers, par and replays alike."""

from collections.abc import Callable
from enum import IntEnum, auto
from functools import cache
from typing import NamedTuple

from .cells import Cell
from .direction import Direction, Move
from .hunter import Breed, step_closer
from .maze import Maze
from .pieces import PieceKind, check_holes, read_pieces
from .tiles import COSTS, Tile

FindTrack = Callable[[Cell, Cell, frozenset[Cell]], list[Cell] | None]
"""The steps that lead a tracker to the player, round some shut cells. None if it finds no way."""


class Outcome(IntEnum):
    PLAYING = auto()
    WON = auto()
    CAUGHT = auto()


# A search applies millions of moves, and to look a member up in its enum takes a while.
_ICE, _HOLE = Tile.ICE.value, Tile.HOLE.value
_PLAYING, _CAUGHT, _TRACKER = Outcome.PLAYING, Outcome.CAUGHT, Breed.TRACKER


class Situation(NamedTuple):
    """All that decides how a level can go on. The rival is not in it: it never gets in the way."""

    cell: Cell
    left: int = 0
    """A bit for each of the referee's `targets` that is still to be visited."""
    hunter: Cell | None = None
    stuck: int = 0
    """The steps for which mud still holds the hunter."""
    outcome: Outcome = Outcome.PLAYING
    keys: int = 0
    """The bits of the colours whose key is held."""
    flipped: int = 0
    """The bits of the colours whose gates are not as they began."""


class Turn(NamedTuple):
    """A move and what came of it."""

    move: Move
    after: Situation
    ticks: int
    """What it cost."""
    chase: tuple[Cell, ...] = ()
    """The cells that the hunter entered, in order."""
    passed: tuple[Cell, ...] = ()
    """Those that the player entered: none in a wait, and several in a slide or a fall."""


class Referee:
    """Applies one level's rules. Get one from `search.referee_for`, which guides the tracker."""

    def __init__(self, maze: Maze, find_track: FindTrack) -> None:
        check_holes(maze)
        self.maze, self.pieces, self._find_track = maze, read_pieces(maze), find_track
        self.targets = self.pieces.targets(maze)
        """The cells to visit before the level can end."""
        self._tiles = maze.tiles.reshape(-1).data
        self._bits = {cell: 1 << number for number, cell in enumerate(self.targets)}
        self._keys, self._switches = (
            {piece.cell: piece.colour.bit for piece in self.pieces.of_kind(kind)}
            for kind in (PieceKind.KEY, PieceKind.SWITCH)
        )
        self.shut = cache(self.pieces.shut)
        """The doors and gates that are walls, given a situation's `keys` and `flipped`."""
        left = sum(bit for cell, bit in self._bits.items() if cell != maze.start)
        hunter = self.pieces.hunter.start if self.pieces.hunter else None
        outcome = Outcome.WON if maze.start in maze.goals and not left else Outcome.PLAYING
        self.opening = Situation(maze.start, left, hunter, 0, outcome)

    def targets_left(self, now: Situation) -> list[Cell]:
        return [cell for cell, bit in self._bits.items() if now.left & bit]

    def apply(self, before: Situation, move: Move) -> Turn | None:
        """What the move leads to. None if a wall is in the way or the game is over."""
        if before.outcome is not _PLAYING:
            return None
        cell, left, hunter, stuck, outcome, keys, flipped = before
        passed: tuple[Cell, ...] = ()
        if (direction := move.direction) is not None:
            # A step, and any slide or fall that follows it.
            exits, offset = self.maze.exits, self.maze.offsets[direction]
            while exits[cell] >> direction & 1 and cell + offset not in self.shut(keys, flipped):
                passed += self._entered(cell + offset)
                cell = passed[-1]
                left &= ~self._bits.get(cell, 0)
                keys |= self._keys.get(cell, 0)
                flipped ^= self._switches.get(cell, 0)
                if self._tiles[cell] != _ICE or cell == hunter:
                    break
            if not passed:
                return None
        ticks = COSTS[self._tiles[cell]] if passed else 1
        chase: tuple[Cell, ...] = ()
        if cell != hunter and not left and cell in self.maze.goals:
            outcome = Outcome.WON
        elif hunter is not None:
            if cell != hunter:
                chase, stuck, flipped = self._chase(hunter, cell, ticks, stuck, flipped)
                hunter = chase[-1] if chase else hunter
            outcome = _CAUGHT if cell == hunter else outcome
        after = Situation(cell, left, hunter, stuck, outcome, keys, flipped)
        return Turn(move, after, ticks, chase, passed)

    def _entered(self, cell: Cell) -> tuple[Cell, ...]:
        """The cell and, if it is a hole, the one below."""
        if self._tiles[cell] == _HOLE:
            return cell, cell + self.maze.offsets[Direction.DOWN]
        return (cell,)

    def _chase(
        self, cell: Cell, player: Cell, ticks: int, stuck: int, flipped: int
    ) -> tuple[tuple[Cell, ...], int, int]:
        """The cells that the hunter enters, and `stuck` and `flipped` after it. It holds no key."""
        hunter, track = self.pieces.hunter, None
        assert hunter is not None
        if hunter.breed is _TRACKER:
            track = self._find_track(cell, player, self.shut(0, flipped))
        planned = iter(track or ())
        entered: tuple[Cell, ...] = ()
        for _ in range(ticks * hunter.speed):
            if stuck:
                stuck -= 1
                continue
            shut = self.shut(0, flipped)
            ahead = next(planned, None) if track else step_closer(self.maze, cell, player, shut)
            if ahead is None or ahead in shut:
                break
            entered += self._entered(ahead)
            cell = entered[-1]
            flipped ^= self._switches.get(cell, 0)
            stuck = COSTS[self._tiles[cell]] - 1
        return entered, stuck, flipped
