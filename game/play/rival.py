"""A solver as an opponent: where its search and its body are after any number of ticks."""

from array import array
from enum import Enum
from typing import NamedTuple

from ..machine import BATCH, CHORE, Job, Status, Task, Work
from ..maze import Cell, Maze, without_pieces
from ..search import Frontier, Moment, Search, Solver

_LOOKAHEAD = 64  # ticks that the machine keeps ahead of the game


class Doing(Enum):
    """What a rival is busy with, in words for the screen."""

    THINKING = "searching"
    WALKING = "walking"
    BACKTRACKING = "backtracking"
    WADING = "stuck in mud"
    ARRIVED = "at the goal"
    STOPPED = "found no way"


class Sighting(NamedTuple):
    cell: Cell
    doing: Doing
    moment: Moment
    """Its search so far, to draw."""


class Rival(Task[None]):
    """The machine that works out a rival's run. It races on the walls alone, and the player
    can't change it, so it runs ahead.

    A step of the search is one step. So is a move of its body, but a move into mud is four.
    """

    def __init__(self, maze: Maze, solver: Solver, speed: float) -> None:
        self.search = Search(without_pieces(maze), solver)
        self.speed = speed
        self._hundredths = round(speed * 100)  # whole numbers, so that a close finish is exact
        self._cells = array("i", [maze.start])  # for each step, where its body is
        self._searched = array("i", [0])  # for each step, how far its search has got
        super().__init__(self._run())

    def steps_by(self, ticks: float) -> int:
        return int(ticks * self._hundredths // 100)

    def job(self, ticks: int) -> Job:
        """The work needed to show it at that tick and for a little longer."""
        return Job(self, self.steps_by(ticks + _LOOKAHEAD) + 2)

    def is_known_at(self, ticks: int) -> bool:
        return self.status is not Status.RUNNING or self.steps > self.steps_by(ticks)

    @property
    def arrival(self) -> int | None:
        """The tick in which it reaches the goal. None until that is known, or if it never does."""
        if self.status is Status.RUNNING or not self.search.route:
            return None
        return -(-self.steps * 100 // self._hundredths)

    def share_done(self, ticks: float) -> float | None:
        """How much of its run, search and walk together, is over by then. None until known."""
        return min(1, ticks / self.arrival) if self.arrival else None

    def cell_at(self, step: int) -> Cell:
        """Where its body is after that many steps. Two steps in a row are never a jump."""
        return self._cells[min(step, self.steps)]

    def at(self, ticks: float) -> Sighting:
        """How it stands at that time, which may be part of the way through a tick."""
        step = min(self.steps_by(ticks), self.steps)
        moment = Moment(self.search, self._searched[step])
        return Sighting(self._cells[step], self._doing(step, moment), moment)

    def _doing(self, step: int, moment: Moment) -> Doing:
        if step == self.steps and self.status is not Status.RUNNING:
            return Doing.ARRIVED if self.search.route else Doing.STOPPED
        cell, before = self._cells[step], self._cells[max(0, step - 1)]
        if cell == before:
            wading = self._searched[step] == self._searched[step - 1] and step > 0
            return Doing.WADING if wading else Doing.THINKING
        popped = self.search.solver.frontier is Frontier.STACK and moment.has_left(before)
        return Doing.BACKTRACKING if popped else Doing.WALKING

    def _run(self) -> Work[None]:
        search, on_foot = self.search, self.search.solver.walks
        step = 0
        while search.status is Status.RUNNING or step < search.steps:
            if step == search.steps:
                search.advance(BATCH)
                yield CHORE
                continue
            step += 1
            cell = search.record.stood_on(step, step).item(0) if on_foot else search.maze.start
            yield from self._go(cell, step)
        if search.route and not on_foot:
            for cell in search.route.cells[1:]:
                yield from self._go(int(cell), step)

    def _go(self, cell: Cell, searched: int) -> Work[None]:
        for _ in range(1 if cell == self._cells[-1] else self.search.maze.cost(cell)):
            self._cells.append(cell)
            self._searched.append(searched)
            yield None
