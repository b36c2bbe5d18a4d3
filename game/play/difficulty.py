"""How hard a level is: how often it makes the player move away from what they are after.

A detour is an unbroken stretch of moves, however long, that bring the player no nearer to the
goal, or to the nearest gem left, by distances in which only walls and stairs count. A level's
difficulty is the fewest detours with which it can be won. Chores are detours too, so a level is
only graded above easy if a player who never plans seldom wins it quickly.
"""

from collections import Counter, defaultdict, deque
from enum import StrEnum
from itertools import islice
from math import inf
from random import Random
from typing import NamedTuple

from ..machine import CHORE, Work
from ..maze import Cell, Maze, Move
from ..search import GaveUp, GridGraph, LevelGraph, State, referee_for
from ..search.algorithms.bfs import breadth_first
from ..search.algorithms.tables import NOWHERE, way_back
from ..search.graphs.flood import backwards

BUDGET = 100_000
"""The most states to look at, unless another number is given."""

TRIES = 40
"""Of the player who never plans."""

MOST_UNPLANNED_WINS = 0.25
"""The share of those tries that a medium or hard level may let through."""

_LEAN = 0.5  # a random number up to 1 breaks that player's ties, and straying adds this to it
_CELLS_A_STATE = 10  # finding so many distances takes about as long as looking at one state
_CELLS_A_CHORE = 512


class Grade(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


FEWEST_DETOURS = {Grade.EASY: 2, Grade.MEDIUM: 4, Grade.HARD: 6}


class Difficulty(NamedTuple):
    detours: int
    unplanned_wins: float
    """The share of tries in which a player who never plans wins within twice the fewest moves."""

    @property
    def grade(self) -> Grade | None:
        """None if it is less than easy."""
        reached = [grade for grade, least in FEWEST_DETOURS.items() if self.detours >= least]
        if not reached:
            return None
        return reached[-1] if self.unplanned_wins <= MOST_UNPLANNED_WINS else Grade.EASY


def measure_difficulty(maze: Maze, budget: int = BUDGET) -> Work[Difficulty | None]:
    """None if the level can't be won. Raises GaveUp past the budget."""
    measure = DifficultyMeasure(maze, budget)
    detours = yield from measure.detours()
    if detours is None:
        return None
    return Difficulty(detours, (yield from measure.unplanned_wins()))


class DifficultyMeasure:
    """The two halves of the measure, for a caller that seldom needs the second.

    They share one graph, so no move is worked out twice. Both raise GaveUp past the budget.
    """

    def __init__(self, maze: Maze, budget: int = BUDGET) -> None:
        self._maze, self._budget = maze, budget
        self._referee = referee_for(maze)
        order = [move for move in Move if move.direction in (None, *maze.sides())]
        self._graph = LevelGraph(self._referee, order, limit=budget)
        self._to_goal: dict[Cell, int] = {}
        self._to_target: dict[Cell, dict[Cell, int]] = {}
        self._known_ways: dict[State, list[tuple[State, bool]]] = {}

    @property
    def states(self) -> int:
        """How many it has met so far. The count is the same on every machine."""
        return len(self._graph.situations)

    def detours(self) -> Work[int | None]:
        """The fewest with which the level can be won, or None if it can't be.

        This is a 0-1 BFS over pairs of a state and whether the last move strayed. The move that
        begins a detour costs 1 and joins the back of the queue; any other goes to the front.
        """
        yield from self._prepare()
        frontier = deque([(0, self._graph.start, False)])
        done = set()
        while frontier:
            detours, state, straying = frontier.popleft()
            if self._graph.is_goal(state):
                return detours
            if (state, straying) in done:
                continue
            done.add((state, straying))
            for neighbor, strays in self._ways(state):
                if strays and not straying:
                    frontier.append((detours + 1, neighbor, strays))
                else:
                    frontier.appendleft((detours, neighbor, strays))
            if len(done) % self._graph.batch == 0:
                yield CHORE
        return None

    def is_in_one_piece(self) -> Work[bool]:
        """Whether walls and stairs alone would let the player reach a goal from every open cell."""
        yield from self._prepare()
        return len(self._to_goal) == self._maze.open_cells

    def shortest_win(self) -> Work[list[Cell] | None]:
        """Where the player stands at the start and after each move. None if it can't be won."""
        graph = self._graph
        came_from: dict[State, State] = defaultdict(lambda: NOWHERE)
        for count, state in enumerate(breadth_first(graph, came_from), 1):
            if state is not None and graph.is_goal(state):
                return [graph.cell_of(state) for state in way_back(state, came_from)][::-1]
            if count % graph.batch == 0:
                yield CHORE
        return None

    def unplanned_wins(self) -> Work[float]:
        """The share of tries in which a player who never plans wins within twice the fewest moves.

        The tries are seeded, so a level always gets the same answer.
        """
        yield from self._prepare()
        if not (path := (yield from self.shortest_win())):
            return 0.0
        rng, wins = Random(0), 0
        for _ in range(TRIES):
            wins += yield from self._wander(2 * (len(path) - 1), rng)
        return wins / TRIES

    def _wander(self, moves: int, rng: Random) -> Work[bool]:
        """Whether one try wins. Each move goes to the least-seen state; ties favour the goal."""
        state, seen = self._graph.start, Counter[State]()
        for move in range(moves):
            seen[state] += 1
            ways = self._ways(state)
            if not ways:
                return False
            if any(self._graph.is_goal(neighbor) for neighbor, _ in ways):
                return True
            state, _ = min(ways, key=lambda way: (seen[way[0]], rng.random() + _LEAN * way[1]))
            if move % self._graph.batch == 0:
                yield CHORE
        return self._graph.is_goal(state)

    def _ways(self, state: State) -> list[tuple[State, bool]]:
        """The states one move away, each with whether that move strays."""
        if state not in self._known_ways:
            if self.states > self._budget:
                raise self._past_the_budget()
            graph, now = self._graph, self._graph.situations[state]
            left = self._referee.targets_left(now)
            maps = [self._to_target[target] for target in left] or [self._to_goal]
            here, ways = _least(maps, now.cell), []
            for neighbor in graph.neighbors(state):
                after = graph.situations[neighbor]
                # A slide may take a gem in passing, and end farther from it than it began.
                gains = after.left != now.left or graph.is_goal(neighbor)
                ways.append((neighbor, not gains and _least(maps, after.cell) >= here))
            self._known_ways[state] = ways
        return self._known_ways[state]

    def _prepare(self) -> Work[None]:
        if self._to_goal:
            return
        maze, targets = self._maze, self._referee.targets
        yield from maze.prepare()
        if maze.open_cells * (1 + len(targets)) > self._budget * _CELLS_A_STATE:
            raise self._past_the_budget()
        for target in targets:
            self._to_target[target] = yield from _moves_to(maze, [target])
        self._to_goal = yield from _moves_to(maze, list(maze.goals))

    def _past_the_budget(self) -> GaveUp:
        return GaveUp(f"there are more than {self._budget:,} states to measure")


def _least(maps: list[dict[Cell, int]], cell: Cell) -> float:
    return min([moves.get(cell, inf) for moves in maps])


def _moves_to(maze: Maze, ends: list[Cell]) -> Work[dict[Cell, int]]:
    """From each cell to the nearest of these, by walls and stairs alone."""
    came_from: dict[Cell, Cell] = defaultdict(lambda: NOWHERE)
    moves: dict[Cell, int] = {}
    steps = breadth_first(backwards(ends, maze.size, GridGraph(maze).neighbors), came_from)
    for cell in islice(steps, 1, None):  # the first is the made-up start
        assert cell is not None
        moves[cell] = moves.get(came_from[cell], -1) + 1
        if len(moves) % _CELLS_A_CHORE == 0:
            yield CHORE
    return moves
