"""The one function that applies a move, for the player, the solvers, par and replays alike."""

from enum import Enum, auto
from typing import NamedTuple

from .cells import Cell
from .hunter import Breed, FindTrack, Hunter, steps_closer
from .maze import Maze
from .moves import Move
from .pieces import read_pieces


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


class Turn(NamedTuple):
    """A move and what came of it."""

    move: Move
    after: Situation
    ticks: int
    """What it cost."""
    chase: tuple[Cell, ...] = ()
    """The cells that the hunter entered, in order."""


class Referee:
    """Applies one level's rules. Get one from `search.referee_for`, which guides the tracker."""

    def __init__(self, maze: Maze, find_track: FindTrack) -> None:
        self.maze, self.pieces, self._find_track = maze, read_pieces(maze), find_track
        self.targets = self.pieces.targets(maze)
        """The cells to visit before the level can end."""
        self._bits = {cell: 1 << number for number, cell in enumerate(self.targets)}
        left = sum(bit for cell, bit in self._bits.items() if cell != maze.start)
        hunter = self.pieces.hunter.start if self.pieces.hunter else None
        outcome = Outcome.WON if maze.start in maze.goals and not left else Outcome.PLAYING
        self.opening = Situation(maze.start, left, hunter, 0, outcome)

    def targets_left(self, now: Situation) -> list[Cell]:
        return [cell for cell, bit in self._bits.items() if now.left & bit]

    def apply(self, before: Situation, move: Move) -> Turn | None:
        """What the move leads to. None if a wall is in the way or the game is over."""
        direction = move.direction
        cell = before.cell if direction is None else self.maze.neighbor(before.cell, direction)
        if cell is None or before.outcome is not Outcome.PLAYING:
            return None
        ticks = 1 if direction is None else self.maze.cost(cell)
        left = before.left & ~self._bits.get(cell, 0)
        hunter, stuck, outcome = before.hunter, before.stuck, Outcome.PLAYING
        chase: list[Cell] = []
        if cell == hunter:
            outcome = Outcome.CAUGHT
        elif cell in self.maze.goals and not left:
            outcome = Outcome.WON
        elif self.pieces.hunter and hunter is not None:
            chase, stuck = self._chase(self.pieces.hunter, hunter, stuck, cell, ticks)
            hunter = chase[-1] if chase else hunter
            outcome = Outcome.CAUGHT if hunter == cell else outcome
        return Turn(move, Situation(cell, left, hunter, stuck, outcome), ticks, tuple(chase))

    def _chase(
        self, hunter: Hunter, cell: Cell, stuck: int, player: Cell, ticks: int
    ) -> tuple[list[Cell], int]:
        """The cells that it enters in that time, and the steps for which mud still holds it."""
        track = self._find_track(cell, player) if hunter.breed is Breed.TRACKER else None
        way = steps_closer(self.maze, cell, player) if track is None else iter(track)
        entered = []
        for _ in range(ticks * hunter.speed):
            if stuck:
                stuck -= 1
            elif (ahead := next(way, None)) is not None:
                entered.append(ahead)
                stuck = self.maze.cost(ahead) - 1
        return entered, stuck
