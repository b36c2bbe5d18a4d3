"""Many races on seeded mazes of every kind. A result depends on the plan alone."""

from contextlib import closing
from dataclasses import dataclass
from typing import NamedTuple

from ...generators import GENERATORS, Generation, Recipe
from ...machine import Task, Work, result_of, run_out
from ...maze import Maze, overridden
from ...search import SOLVERS, Race
from ...search.results import judging
from ..running.lookup import find_solver

_QUICK = 150_000  # cells, over all lanes and mazes, that are raced sooner than a worker starts
_AT_ONCE = 1 << 26  # cells, over all lanes, that may be in memory together
MAX_MAZES = 100_000
MAX_SEED = 10**12


@dataclass(frozen=True)
class TournamentPlan:
    solvers: tuple[str, ...]
    """Their names, because those can be sent to another process."""
    mazes: int = 80
    size: int = 31
    seed: int = 0
    layers: int = 1
    loops: float = 0.5
    mud: float = 0.0
    diagonal: bool = False

    def __post_init__(self) -> None:
        self.recipe(0)  # which refuses what can't be made

    @property
    def dimensions(self) -> str:
        return self.recipe(0).dimensions

    def workers(self, cores: int) -> int:
        """How many of these cores are worth using."""
        cells = self.size**2 * self.layers * len(self.solvers)
        if cells * self.mazes < _QUICK and SOLVERS.keys() >= set(self.solvers):
            return 1
        return max(1, min(cores, _AT_ONCE // cells))

    def recipe(self, number: int) -> Recipe:
        """The generators take turns. Mazes count from 0."""
        kind = list(GENERATORS)[number % len(GENERATORS)]
        seed = self.seed * MAX_MAZES + number  # so that no two tournaments share a maze
        return Recipe(self.size, self.size, self.layers, kind, self.loops, None, self.mud, seed)


class SolverRun(NamedTuple):
    """One solver on one maze. The facts of its route are None if it gave up."""

    maze: int
    """From 1."""
    kind: str
    seed: int
    solver: str
    solved: bool
    won: bool
    """It reached the goal, and no other did in fewer steps."""
    steps: int
    moves: int | None
    cost: float | None
    optimal_cost: float | None
    cost_over_optimal: float | None
    explored: int
    peak_frontier: int | None
    remembered: int | None
    gave_up: str | None


def race_on_maze(plan: TournamentPlan, number: int) -> Work[tuple[Maze, list[SolverRun]]]:
    """Make one maze, and race all the solvers on it."""
    recipe = plan.recipe(number)
    generation = yield from run_out(Generation(recipe))
    solvers = [find_solver(name, quiet=True) for name in plan.solvers]
    with closing(Race(overridden(generation.maze, diagonal=plan.diagonal), solvers)) as race:
        for lane in race.lanes:  # in turn, so that users' solvers don't compete for a core
            yield from run_out(lane)
    results = (yield from run_out(Task(judging(race)))).result  # its steps are no mazes
    runs = [
        SolverRun(
            maze=number + 1,
            kind=recipe.generator,
            seed=recipe.seed,
            solver=standing.lane.solver.name,
            solved=(route := standing.lane.route) is not None,
            won=standing.place == 1,
            steps=standing.counts.steps,
            moves=route.moves if route else None,
            cost=route.cost if route else None,
            optimal_cost=results.optimum,
            cost_over_optimal=standing.over,
            explored=standing.counts.explored,
            peak_frontier=standing.counts.peak_frontier,
            remembered=standing.counts.remembered,
            gave_up=standing.lane.gave_up,
        )
        for standing in results.standings
    ]
    return race.maze, runs


def runs_on_maze(plan: TournamentPlan, number: int) -> list[SolverRun]:
    return result_of(race_on_maze(plan, number))[1]


class Tournament(Task[None]):
    """The machine that races on one maze after another. A step is one maze."""

    def __init__(self, plan: TournamentPlan) -> None:
        self.plan = plan
        self.runs: list[SolverRun] = []
        self.samples: dict[str, Maze] = {}
        """The first maze of each kind."""
        super().__init__(self._race_all())

    def _race_all(self) -> Work[None]:
        for number in range(self.plan.mazes):
            maze, runs = yield from race_on_maze(self.plan, number)
            self.runs += runs
            self.samples.setdefault(runs[0].kind, maze)
            yield None
