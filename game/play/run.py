"""One attempt at a stage: a list of moves, and everything that follows from it."""

from bisect import bisect_right
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from ..machine import CHORE, Job, Work
from ..maze import Cell, Cells, MazeError, Move, Outcome, Referee, Route, Situation, Turn
from .fog import Fog
from .prepared_level import Stage


class Stars(NamedTuple):
    finished: bool = False
    quick: bool = False
    """Beat the rival or, with none, came within 25% of par."""
    perfect: bool = False
    """Its score matched par, without a hint."""

    @property
    def total(self) -> int:
        return sum(self)

    def union(self, other: "Stars") -> "Stars":
        return Stars(*map(any, zip(self, other, strict=True)))


def quick_limit(par: int) -> int:
    """The most ticks that earn the second star where there is no rival: par and a quarter."""
    return par * 5 // 4


class Tally(NamedTuple):
    """The player's counts, with the meaning that they have for a solver."""

    ticks: int
    explored: int
    backtracks: int
    """Moves back to the cell from which the player first came: what a pop is for DFS."""
    moves: int
    cost: int
    """The ticks, less the waits."""
    turns: int


class Effort(NamedTuple):
    """All that a player puts into a level, whatever they undo and however often they restart."""

    ticks: int = 0
    hints: int = 0
    seconds: float = 0.0


class Run:
    """The player's game, a replay and a ghost are all one of these."""

    def __init__(self, stage: Stage) -> None:
        maze, rules = stage.maze, stage.rules
        self.stage = stage
        self.turns: list[Turn] = []
        self.clock = [0]
        """The tick after no move, after one move, and so on."""
        self.hints = 0
        """How many were taken. Undo doesn't give one back."""
        self.undone = 0
        """The ticks of the moves that undo took back."""
        self.seconds = 0.0
        """What the player's timer shows. The window counts them."""
        self._waits = 0
        self.visited_at: Cells = np.zeros(maze.tiles.shape, np.int32)
        """By layer, row and column: 0 if never entered, or 1 + the moves made on arriving."""
        self.fog = Fog(maze, rules.fog, [*maze.goals, *rules.gems]) if rules.fog else None
        self._arrive()

    def after(self, moves: int) -> Situation:
        """How things stood after that many moves."""
        return self.turns[moves - 1].after if moves else self.stage.referee.opening

    def moves_by(self, ticks: float) -> int:
        """How many moves were complete at that time. For replays and ghosts."""
        return max(0, bisect_right(self.clock, ticks) - 1)

    @property
    def now(self) -> Situation:
        return self.after(len(self.turns))

    @property
    def ticks(self) -> int:
        return self.clock[-1]

    @property
    def score(self) -> int:
        """What is held against par. In a race that is the route's cost, since standing still is
        no move there: it only lets the rival gain."""
        return self.ticks - (self._waits if self.stage.rules.real_time else 0)

    @property
    def moves(self) -> str:
        return "".join(turn.move for turn in self.turns)

    @property
    def won(self) -> bool:
        return self.now.outcome is Outcome.WON

    def has_visited(self, cell: Cell) -> bool:
        return bool(self.visited_at.item(cell))

    def preview(self, move: Move) -> Turn | None:
        """What the move would lead to, the hunter's answer included. None if it can't be made."""
        return self.stage.referee.apply(self.now, move)

    def is_deadly(self, move: Move) -> bool:
        turn = self.preview(move)
        return turn is not None and turn.after.outcome is Outcome.CAUGHT

    def play(self, move: Move) -> Turn | None:
        """Make the move. A bump into a wall is None: it is no move, and takes no time."""
        turn = self.preview(move)
        if turn:
            self.turns.append(turn)
            self.clock.append(self.ticks + turn.ticks)
            self._waits += move is Move.WAIT
            self._arrive()
        return turn

    def _arrive(self) -> None:
        moves = len(self.turns)
        for cell in self.turns[-1].passed if moves else [self.now.cell]:
            if not self.has_visited(cell):
                self.visited_at.put(cell, moves + 1)
                if self.fog:
                    self.fog.look(cell, moves)

    @property
    def can_undo(self) -> bool:
        return bool(self.turns) and not self.stage.rules.real_time and not self.won

    def undo(self) -> Turn | None:
        """Take the last move back, with what it showed, and return it."""
        if not self.can_undo:
            return None
        self.undone += self.turns[-1].ticks
        return self.take_back()

    def take_back(self) -> Turn:
        """Remove a move that the player never meant, even in a race. `undone` does not grow."""
        moves = len(self.turns)
        for cell in self.turns[-1].passed:
            if self.visited_at.item(cell) == moves + 1:
                self.visited_at.put(cell, 0)
                if self.fog:
                    self.fog.forget(cell, moves)
        self.clock.pop()
        self._waits -= self.turns[-1].move is Move.WAIT
        return self.turns.pop()

    def jobs(self) -> list[Job]:
        """What the scheduler has to run beside the game: the search for par, and the rival."""
        rival = self.stage.rival
        return [Job(self.stage.finding_par), *([rival.job(self.ticks)] if rival else [])]

    @property
    def is_judged(self) -> bool:
        """Whether the jobs have got far enough for `stars` to be final."""
        rival = self.stage.rival
        return self.stage.par is not None and (not rival or rival.is_known_at(self.ticks))

    @property
    def stars(self) -> Stars:
        """The stars that are certain so far. A dead heat doesn't beat the rival."""
        if not self.won:
            return Stars()
        par, rival = self.stage.par.ticks if self.stage.par else None, self.stage.rival
        if rival:
            ahead = rival.arrival is None or self.ticks < rival.arrival
            quick = ahead and rival.is_known_at(self.ticks)
        else:
            quick = par is not None and self.ticks <= quick_limit(par)
        return Stars(True, quick, par is not None and self.score <= par and not self.hints)

    def route(self) -> Route:
        """The run, less its waits."""
        moves = [turn for turn in self.turns if turn.move is not Move.WAIT]
        return Route.of_turns(self.stage.maze, self.stage.maze.start, moves)

    def tally(self) -> Tally:
        route = self.route()
        cells, first, which = np.unique(route.cells, return_index=True, return_inverse=True)
        came_from = route.cells[np.maximum(0, first - 1)][which]
        backtracks = int(np.count_nonzero(route.cells[1:] == came_from[:-1]))
        cost, turns = int(route.cost), route.turns.total
        return Tally(self.ticks, len(cells), backtracks, route.moves, cost, turns)


def holdings(now: Situation) -> tuple[int, int, int]:
    """What changes only when something is picked up or pressed."""
    return now.left, now.keys, now.flipped


def turns_of(referee: Referee, now: Situation, moves: str) -> Iterator[Turn]:
    """Those of a route that a search has found, so every move can be made."""
    for move in moves:
        turn = referee.apply(now, Move(move))
        assert turn is not None
        yield turn
        now = turn.after


def replay(stage: Stage, moves: str) -> Work[Run]:
    """The run that these moves make. Raises MazeError if one of them can't be made."""
    run = Run(stage)
    for number, letter in enumerate(moves, 1):
        if letter not in list(Move) or not run.play(Move(letter)):
            raise MazeError(f"move {number:,} of the run, {letter!r}, can't be made on this level")
        yield CHORE if stage.rules.hunter or number % 32 == 0 else None
    return run
