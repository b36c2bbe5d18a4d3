"""Who leads a race at each step: whoever has explored a state with the fewest moves to go."""

from array import array
from bisect import bisect_right
from typing import NamedTuple

import numpy as np

from ..machine import Status, Task
from .algorithms.bfs import breadth_first
from .algorithms.tables import INFINITY, NOWHERE
from .graphs.graph import State, States
from .moves_to_go import MovesToGo, measure
from .race import Race
from .search import Search, graph_of
from .solver import Frontier, Promise

_SLICE = 2048  # steps of each lane that are counted in one go
_CLOSE = 0.12  # of the whole way, or of the winner's steps


class Place(NamedTuple):
    """How one lane stands at a step."""

    lane: int
    rank: int | None
    """From 1. Level lanes share it. None for a lane that is out, or while nothing is known."""
    to_go: int | None
    """Moves from its best state to the win, if they are known."""
    best: State | None
    since: int
    """The step at which it explored that state."""


class LeadChange(NamedTuple):
    step: int
    lane: int
    passed: int | None
    """The lane that led until then."""


class _Gains:
    """Each step at which one lane came closer than before."""

    def __init__(self, search: Search, to_go: int) -> None:
        self.search = search
        self.steps, self.to_go = array("i", [0]), array("i", [to_go])
        self.states = array("i", [search.graph.start])
        self._nearest, self._met = to_go, 0
        solver = search.solver
        may_hop = solver.frontier in (Frontier.QUEUE, Frontier.UNSEEN)
        starts_anywhere = may_hop and solver.algorithm is not breadth_first
        self._joined = np.zeros(search.graph.size, np.bool_) if starts_anywhere else None

    def count(self, first: int, last: int, moves_to_go: MovesToGo) -> States:
        """Take in these steps, and return the moves to go after each."""
        search, after = self.search, np.full(last - first + 1, self.to_go[-1], np.int32)
        states = search.record.stood_on(first, last)
        if not len(states):
            return after
        moves = moves_to_go(search.graph, states)
        joined = self._are_joined(states)
        own = np.where(joined & (moves != NOWHERE), moves, INFINITY)
        nearest = np.minimum.accumulate(own).clip(max=self._nearest)
        to_go = nearest
        if search.solver.from_both_ends:  # what is left is the gap between its two halves
            met = np.maximum.accumulate(moves * ~joined).clip(min=self._met)
            to_go, self._met = nearest - met, met.item(-1)
        to_go = to_go.clip(1, self.to_go[-1]).astype(np.int32)
        if search.route and search.steps <= last:
            to_go[-1] = 0
        closer = np.diff(nearest, prepend=self._nearest) < 0
        latest = np.maximum.accumulate(np.where(closer, np.arange(len(states)), -1))
        gains = np.flatnonzero(np.diff(to_go, prepend=self.to_go[-1]))
        best = np.where(latest < 0, self.states[-1], states.take(latest))
        self.steps.extend((gains + first).tolist())
        self.to_go.extend(to_go[gains].tolist())
        self.states.extend(best[gains].tolist())
        self._nearest = nearest.item(-1)
        after[: len(states)], after[len(states) :] = to_go, to_go[-1]
        return after

    def _are_joined(self, states: States) -> np.typing.NDArray[np.bool_]:
        """Only a state with a known way from the start counts: some solvers begin elsewhere."""
        if self._joined is None:
            return np.ones(len(states), np.bool_)
        joined, parents = self._joined.data, self.search.record.came_from.take(states)
        joined[self.search.graph.start] = True
        for state, parent in zip(states.tolist(), parents.tolist(), strict=True):
            joined[state] = joined[parent]
        return self._joined.take(states)

    def index_at(self, step: int) -> int:
        return bisect_right(self.steps, step) - 1


class Standings:
    """A machine that follows a race. It first measures the maze, and its steps are -1 until then;
    after that they are the race's steps that it has counted."""

    def __init__(self, race: Race) -> None:
        self.race, self.steps = race, -1
        self.total: int | None = None
        """The moves to go at the start. None until it is measured, and if it can't be."""
        self.changes: list[LeadChange] = []
        self.moves_to_go: MovesToGo | None = None
        self.graph = graph_of(race.maze)
        self._measuring = Task(measure(self.graph))
        self._gains: list[_Gains] = []
        self._fewest = INFINITY  # the fewest moves to go that any lane has had

    @property
    def status(self) -> Status:
        if self.total is None and (self._measuring.status is Status.DONE or self._is_hopeless):
            return Status.GAVE_UP
        is_over = self.race.status is Status.DONE and self.steps >= self.race.steps
        return Status.DONE if is_over else Status.RUNNING

    @property
    def _is_hopeless(self) -> bool:
        """A solver that is sure to find any route has found none: there is nothing to measure."""
        return any(
            lane.status is Status.NO_SOLUTION and lane.solver.promise is not Promise.NOTHING
            for lane in self.race.lanes
        )

    def advance(self, steps: int) -> None:
        """One slice of the work, however many steps that is."""
        if self._measuring.status is Status.RUNNING:
            self._measuring.advance(steps)
            if self._measuring.status is not Status.RUNNING:
                self._begin(*self._measuring.result)
        elif self.moves_to_go and self.steps < self.countable:
            first, last = self.steps + 1, min(self.countable, self.steps + _SLICE)
            to_go = [gains.count(first, last, self.moves_to_go) for gains in self._gains]
            self._note_leaders(first, np.array(to_go))
            self.steps = last

    @property
    def countable(self) -> int:
        """The last step of a running race is held back: a lane may yet turn out to end on it."""
        return max(0, self.race.steps - (self.race.status is Status.RUNNING))

    def _begin(self, moves_to_go: MovesToGo | None, total: int) -> None:
        if total > 0:
            self.moves_to_go, self.total, self.steps, self._fewest = moves_to_go, total, 0, total
            self._gains = [_Gains(lane, total) for lane in self.race.lanes]

    def _note_leaders(self, first: int, to_go: States) -> None:
        """The lead goes to whoever comes closer than anyone has been. Drawing level won't do."""
        least = to_go.min(axis=0)
        records = np.flatnonzero(np.diff(least, prepend=self._fewest))
        holders = (to_go[:, records] == least[records]).T
        self._fewest = least.item(-1)
        differs = np.r_[True, (holders[1:] != holders[:-1]).any(axis=1)][: len(records)]
        for step, level in zip(records[differs].tolist(), holders[differs].tolist(), strict=True):
            leader = self.changes[-1].lane if self.changes else None
            keeps_it = level.count(True) > 1 if leader is None else level[leader]
            if not keeps_it and len(level) > 1:
                self.changes.append(LeadChange(first + step, level.index(True), leader))

    def knows(self, step: int) -> bool:
        """It may be a little behind, and then answers for the last step that it has counted."""
        return self.steps >= 0 and self.steps >= step * 0.98 - 2

    @property
    def finish(self) -> int | None:
        """The step at which the winner arrives, once the race has got that far."""
        return min((lane.steps for lane in self.race.lanes if lane.route), default=None)

    def is_close(self) -> bool:
        """Whether the runner-up is about to arrive too, or all but there, as the winner does."""
        finish = self.finish
        if finish is None or len(self.race.lanes) < 2 or not self.total:
            return False
        second = self.at(finish)[1]
        lane = self.race.lanes[second.lane]
        is_near = second.rank and second.to_go is not None and second.to_go <= self.total * _CLOSE
        return bool(is_near or (lane.route and lane.steps <= finish * (1 + _CLOSE)))

    def changes_by(self, step: int) -> int:
        """How many of `changes` have happened by then."""
        return bisect_right(self.changes, step, key=lambda change: change.step)

    def to_go(self, lane: int, step: int) -> int:
        gains = self._gains[lane]
        return gains.to_go[gains.index_at(step)]

    def at(self, step: int) -> list[Place]:
        """The leader first. Those that have arrived rank by when they did."""
        keys, places = [], []
        changes = self.changes_by(step)
        leader = self.changes[changes - 1].lane if changes else None
        for number, search in enumerate(self.race.lanes):
            has_ended = search.status is not Status.RUNNING and search.steps <= step
            place = Place(number, None, None, None, 0)
            if has_ended and search.route:
                place = Place(number, None, 0, search.route_states.item(-1), search.steps)
                key = 0, search.steps
            elif self.knows(step):
                gains = self._gains[number]
                at = gains.index_at(step)
                place = Place(number, None, gains.to_go[at], gains.states[at], gains.steps[at])
                key = 3 if has_ended else 1, gains.to_go[at]
            else:
                key = 3 if has_ended else 2, 0
            keys.append(key)
            places.append(place)
        ranked = [
            place._replace(rank=1 + sum(other < key for other in keys)) if key[0] < 2 else place
            for place, key in zip(places, keys, strict=True)
        ]
        return sorted(ranked, key=lambda it: (keys[it.lane], it.lane != leader, it.since))

    def way_on(self, place: Place, limit: int) -> list[State]:
        """From a lane's best state towards the win, for up to so many moves. On a level with
        pieces there is none, since each lane numbers the states in its own way."""
        graph = self.graph
        if not self.moves_to_go or place.best is None or graph.noun == "state":
            return []
        way, maze = [place.best], self.race.maze
        while len(way) <= limit and way[-1] not in maze.goals:
            near = np.array(graph.neighbors(way[-1]))
            way.append(near.item(self.moves_to_go(graph, near).argmin()))
        return way
