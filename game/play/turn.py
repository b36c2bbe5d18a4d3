"""The one function that applies a move. Playing, undo, replays, ghosts and par all use it."""

from enum import Enum, auto
from typing import NamedTuple

from ..maze import Cell, Maze
from .hunter import Chase
from .moves import Move
from .rules import Rules


class Outcome(Enum):
    PLAYING = auto()
    WON = auto()
    CAUGHT = auto()


class Situation(NamedTuple):
    """All that decides how the game can go on. The rival is not in it: it never gets in the way."""

    cell: Cell
    gems: frozenset[Cell]
    """Those still to collect. The exit opens when none is left."""
    hunter: Cell | None = None
    stuck: int = 0
    """The steps for which mud still holds the hunter."""
    outcome: Outcome = Outcome.PLAYING


class Turn(NamedTuple):
    """A move and what came of it."""

    move: Move
    after: Situation
    ticks: int
    """How long it took: 1, or 4 into mud."""
    chase: tuple[Cell, ...] = ()
    """The cells that the hunter entered, in order."""


class Referee:
    """Applies one level's rules."""

    def __init__(self, maze: Maze, rules: Rules) -> None:
        self.maze = maze
        self._chase = Chase(maze, rules.hunter) if rules.hunter else None
        hunter = rules.hunter.start if rules.hunter else None
        there = maze.start in maze.goals and not rules.gems
        outcome = Outcome.WON if there else Outcome.PLAYING
        self.opening = Situation(maze.start, frozenset(rules.gems), hunter, 0, outcome)

    def apply(self, before: Situation, move: Move) -> Turn | None:
        """What the move leads to. None if a wall is in the way or the game is over."""
        direction = move.direction
        cell = before.cell if direction is None else self.maze.neighbor(before.cell, direction)
        if cell is None or before.outcome is not Outcome.PLAYING:
            return None
        ticks = 1 if direction is None else self.maze.cost(cell)
        gems = before.gems - {cell} if cell in before.gems else before.gems
        hunter, stuck, outcome = before.hunter, before.stuck, Outcome.PLAYING
        chase: list[Cell] = []
        if cell == hunter:
            outcome = Outcome.CAUGHT
        elif cell in self.maze.goals and not gems:
            outcome = Outcome.WON
        elif self._chase and hunter is not None:
            chase, stuck = self._chase.pursue(hunter, stuck, cell, ticks)
            hunter = chase[-1] if chase else hunter
            outcome = Outcome.CAUGHT if hunter == cell else outcome
        return Turn(move, Situation(cell, gems, hunter, stuck, outcome), ticks, tuple(chase))
