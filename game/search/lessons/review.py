"""What a solver's estimate has cost it, against a search that is sure to be best."""

from contextlib import closing
from typing import NamedTuple

from ...machine import Work, run_out
from ...maze import Maze, Route
from ...text import amount
from ..overestimates import Overestimate, find_overestimate
from ..registry import SOLVERS
from ..search import Search
from ..solver import Promise


class EstimateReview(NamedTuple):
    better: Route | None = None
    """A best route, where the solver's own costs more."""
    overestimate: Overestimate | None = None

    def sentence(self, maze: Maze) -> str:
        best = f"The thin line costs only {amount(self.better.cost)}" if self.better else ""
        if not self.overestimate:
            return best and f"{best}."
        clause = self.overestimate.clause(maze)
        if not best:
            return f"None is cheaper, though the estimate is too high: {clause}."
        return f"{best}. The estimate is too high: {clause}."


def review_estimate(search: Search) -> Work[EstimateReview]:
    """Of a search that has ended."""
    solver = search.solver
    if not search.route or "h" not in solver.heap_terms or solver.promise is Promise.LOWEST_COST:
        return EstimateReview()
    too_high = yield from find_overestimate(search)
    with closing(Search(search.maze, SOLVERS["astar"])) as best:
        yield from run_out(best)
    if best.route is None:  # it has met the limit of states, so nothing can be said
        return EstimateReview()
    is_better = round(search.route.cost - best.route.cost, 6) > 0
    return EstimateReview(best.route if is_better else None, too_high)
