"""The first step at which a user's solver does what an algorithm would not."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import product, zip_longest
from typing import NamedTuple

from ...machine import finish, result_of
from ...maze import DEFAULT_ORDER, Cell, Maze
from ...search import Frontier, Promise, Search, Solver
from ...search.algorithms.frontiers import Ties
from ...search.estimates import HEURISTICS
from ...search.graphs.graph import STRAIGHT
from .verdict import AnswerRules

_RETURNS = 4  # to the start, once from each side. More often, it is beginning again and again
_ROUNDING = 1e-4  # two ranks that are closer than this are equal


class Difference(NamedTuple):
    """In `yours` and `reference`, None stands for "it stopped"."""

    step: int
    """As the user's solver counts its steps."""
    agreed: list[Cell]
    """The cells that both had explored until then."""
    yours: Cell | None
    reference: Cell | None

    def describe(self, maze: Maze, label: str) -> str:
        yours, theirs = (
            "stops" if cell is None else f"takes {maze.label(cell)}"
            for cell in (self.yours, self.reference)
        )
        return f"at step {self.step:,} your solver {yours}, where {label} {theirs}"


class _Seen(NamedTuple):
    """What is known of a cell. The times count the cells that had been explored by then."""

    moves: int
    cost: int
    first_seen: int
    lowered: int
    last_seen: int


_Rank = Callable[[Cell, _Seen], tuple[float, float]]
"""An algorithm, as far as its order goes: it may take any waiting cell of the lowest rank.
The second number is for ties."""

_Agreement = tuple[int, Cell | None] | None
"""How many of the steps an algorithm allows, and what it takes next. None if it allows all."""


def shows_its_order(like: Solver) -> bool:
    """Whether calls of `neighbors` can show it. They don't show a jump, or a dead end filled."""
    if like.deepens and (like.options.weight > 1 or like.file):
        return False  # its rounds come to new cells in no order of rank
    return like.graph is None and like.family != "dead-end-filling"


def first_difference(yours: Search, rules: AnswerRules) -> Difference | None:
    """Any order that the algorithm allows will do, unless the rules fix one.

    A cell may be explored again at any time, as a DFS may look again when it backs up.
    """
    maze, like, steps = yours.maze, rules.like, yours.record.stood_on().tolist()
    if not like or not shows_its_order(like):
        return None
    if rules.order or like.frontier in (Frontier.UNSEEN, Frontier.NONE):
        theirs = finish(Search(maze, like, rules.order or DEFAULT_ORDER)).record.stood_on()
        found = [_differ_from(maze, steps, theirs.tolist())]
    else:
        found = [_follow(maze, steps, like, rank) for rank in _ranks(maze, like, rules.ties)]
    if None in found:
        return None
    count, reference = max(filter(None, found), key=lambda each: each[0])
    mine = steps[count] if count < len(steps) else None
    return Difference(count + 1, list(dict.fromkeys(steps[:count])), mine, reference)


def _ranks(maze: Maze, like: Solver, ties: Ties | None) -> Iterator[_Rank]:
    """Its textbook forms."""
    if like.promise is Promise.FEWEST_MOVES:
        yield lambda _, seen: (seen.moves, 0)
    elif not like.heap_terms:
        yield lambda _, seen: (-seen.last_seen, 0)  # marking a cell as it is taken
        yield lambda _, seen: (-seen.first_seen, 0)  # marking it as it is pushed
    else:
        named, usual = like.options.heuristic, (HEURISTICS["manhattan"], HEURISTICS["euclidean"])
        estimates = [result_of(each.prepare(maze)) for each in ([named] if named else usual)]
        for estimate, keeps_place in product(estimates, (False, True)):
            yield partial(_by_priority, like, estimate, ties, keeps_place)


def _by_priority(
    like: Solver,
    estimate: Callable[[Cell], int],
    ties: Ties | None,
    keeps_place: bool,
    cell: Cell,
    seen: _Seen,
) -> tuple[float, float]:
    """With `keeps_place`, a cell whose cost is lowered is not pushed anew."""
    h = estimate(cell) / STRAIGHT if "h" in like.heap_terms else 0
    pushed = seen.first_seen if keeps_place else seen.lowered
    tie = {None: 0, Ties.LOW_H: h, Ties.FIFO: pushed, Ties.LIFO: -pushed}[ties]
    return ("g" in like.heap_terms) * seen.cost + like.options.weight * h, tie


class _Follower:
    """A search from one end of the maze, which is told what cells to take."""

    def __init__(self, maze: Maze, ends: Iterable[Cell], rank: _Rank) -> None:
        self._maze, self._rank, self._time = maze, rank, 0
        self.seen = dict.fromkeys(ends, _Seen(0, 0, 0, 0, 0))
        self.waiting = {cell: rank(cell, seen) for cell, seen in self.seen.items()}

    def allows(self, cell: Cell) -> bool:
        """Whether it may take this cell now, for the first time."""
        if cell not in self.waiting:
            return False
        rank, tie = self.waiting[cell]
        return not any(
            other < rank - _ROUNDING or (other == rank and its_tie < tie - _ROUNDING)
            for other, its_tie in self.waiting.values()
        )

    def take(self, cell: Cell) -> None:
        is_new, taken = self.waiting.pop(cell, None) is not None, self.seen[cell]
        self._time = now = self._time + is_new
        for near in self._maze.neighbors(cell):
            new = _Seen(taken.moves + 1, taken.cost + self._maze.cost(near), now, now, now)
            is_waiting = near in self.waiting or near not in self.seen
            old = self.seen.get(near, new)
            if new.cost < old.cost:
                old = old._replace(cost=new.cost, lowered=now)
            self.seen[near] = old._replace(last_seen=now) if is_new else old
            if is_waiting:
                self.waiting[near] = self._rank(near, self.seen[near])

    def next(self) -> Cell | None:
        return min(self.waiting, key=self.waiting.__getitem__, default=None)


def _follow(maze: Maze, steps: list[Cell], like: Solver, rank: _Rank) -> _Agreement:
    """Iterative deepening comes to new cells in the order of their rank too, but for each higher
    rank it begins again."""
    ends = [[maze.start], maze.goals] if like.from_both_ends else [[maze.start]]
    sides = [_Follower(maze, cells, rank) for cells in ends]
    forwards, explored, bound, returns = sides[0], set[Cell](), None, []
    for count, cell in enumerate(steps):
        is_last = count == len(steps) - 1
        if cell in maze.goals and (is_last if like.from_both_ends else cell in forwards.seen):
            return None  # it may be tested as soon as it is seen
        if cell in explored:
            if cell == maze.start and steps[count - 1] != cell:
                bound = None
                returns.append(count)
            if like.heap_terms:  # it may have found a cheaper way here
                forwards.take(cell)
            continue
        if len(returns) > _RETURNS and like.frontier is not Frontier.STACK:
            return returns[-1], cell
        if not (side := next((side for side in sides if side.allows(cell)), None)):
            return count, forwards.next()
        is_one_sided = like.from_both_ends and not explored & maze.goals and side is forwards
        if is_one_sided and len(side.waiting) > 4 * len(maze.goals):  # no way of taking turns
            return count, min(maze.goals)
        if like.deepens and cell != maze.start:
            if bound is not None and side.waiting[cell][0] > bound + _ROUNDING:
                return count, maze.start
            bound = side.waiting[cell][0]
        side.take(cell)
        explored.add(cell)
    return None  # whether it was right to stop, its answer tells


def _differ_from(maze: Maze, steps: list[Cell], theirs: list[Cell]) -> _Agreement:
    """The same, where there is just one order."""
    cells = list(dict.fromkeys(steps))
    for count, (cell, other) in enumerate(zip_longest(cells, dict.fromkeys(theirs))):
        if cell != other:
            is_seen_goal = cell in maze.goals and {*maze.neighbors(cell)} & {*cells[:count]}
            place = len(steps) if cell is None else steps.index(cell)
            return None if is_seen_goal else (place, other)
    return None
