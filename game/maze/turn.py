"""The one function that applies a move, for the player, the solvers, par and replays alike."""

from collections.abc import Callable
from enum import Enum, auto
from functools import cache
from typing import NamedTuple

from .cells import Cell
from .direction import Direction
from .hunter import Breed, Hunter, step_closer
from .maze import Maze
from .moves import Move
from .pieces import PieceKind, check_holes, read_pieces
from .tiles import Tile

FindTrack = Callable[[Cell, Cell, frozenset[Cell]], list[Cell] | None]
"""The steps that lead a tracker to the player, round some shut cells. None if it finds no way."""

_ICE, _HOLE = Tile.ICE.value, Tile.HOLE.value


class Outcome(Enum):
    PLAYING = auto()
    WON = auto()
    CAUGHT = auto()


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
        if before.outcome is not Outcome.PLAYING:
            return None
        direction = move.direction
        now, passed = (before, ()) if direction is None else self._walk(before, direction)
        if direction is not None and not passed:
            return None
        ticks = self.maze.cost(now.cell) if passed else 1
        chase: tuple[Cell, ...] = ()
        if now.cell == now.hunter:
            now = now._replace(outcome=Outcome.CAUGHT)
        elif now.cell in self.maze.goals and not now.left:
            now = now._replace(outcome=Outcome.WON)
        elif self.pieces.hunter:
            now, chase = self._chase(now, self.pieces.hunter, ticks)
        return Turn(move, now, ticks, chase, passed)

    def _walk(self, now: Situation, direction: Direction) -> tuple[Situation, tuple[Cell, ...]]:
        """The player's part of a move: a step, and any slide or fall that follows it."""
        cell, left, hunter, stuck, outcome, keys, flipped = now
        passed: list[Cell] = []
        ahead = self.maze.neighbor(cell, direction)
        while ahead is not None and ahead not in self.shut(keys, flipped):
            passed += self._entered(ahead)
            cell = passed[-1]
            left &= ~self._bits.get(cell, 0)
            keys |= self._keys.get(cell, 0)
            flipped ^= self._switches.get(cell, 0)
            slides = self.maze.tiles.item(cell) == _ICE and cell != hunter
            ahead = self.maze.neighbor(cell, direction) if slides else None
        return Situation(cell, left, hunter, stuck, outcome, keys, flipped), tuple(passed)

    def _entered(self, cell: Cell) -> list[Cell]:
        """The cell and, if it is a hole, the one below."""
        if self.maze.tiles.item(cell) == _HOLE:
            return [cell, cell + self.maze.offsets[Direction.DOWN]]
        return [cell]

    def _chase(
        self, now: Situation, hunter: Hunter, ticks: int
    ) -> tuple[Situation, tuple[Cell, ...]]:
        """The hunter's part, and the cells that it enters. It holds no key."""
        player, left, cell, stuck, _, keys, flipped = now
        assert cell is not None
        track = None
        if hunter.breed is Breed.TRACKER:
            track = self._find_track(cell, player, self.shut(0, flipped))
        planned = iter(track or ())
        entered: list[Cell] = []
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
            stuck = self.maze.cost(cell) - 1
        outcome = Outcome.CAUGHT if cell == player else Outcome.PLAYING
        return Situation(player, left, cell, stuck, outcome, keys, flipped), tuple(entered)
