"""What a solver's estimate has cost it, against a search that is sure to be best."""

from contextlib import closing
from typing import NamedTuple

from ...machine import Work, run_out
from ...maze import Route
from ...text import amount
from ..overestimates import Overestimate, find_overestimate
from ..registry import SOLVERS
from ..search import Search
from ..solver import Promise


class EstimateReview(NamedTuple):
    best_cost: float | None = None
    """None where the solver is sure to find it."""
    overestimate: Overestimate | None = None

    def sentence(self, route: Route) -> str:
        is_best = self.best_cost is None or round(route.cost - self.best_cost, 6) <= 0
        best = "" if is_best else f"The best costs {amount(self.best_cost or 0)}"
        if not self.overestimate:
            return best and f"{best}."
        clause = self.overestimate.clause(route.maze)
        if is_best:
            return f"None is cheaper, though the estimate is too high: {clause}."
        return f"{best}, but the estimate is too high: {clause}."


def review_estimate(search: Search) -> Work[EstimateReview]:
    """Of a search that has ended."""
    solver = search.solver
    if "h" not in solver.heap_terms or solver.promise is Promise.LOWEST_COST:
        return EstimateReview()
    too_high = yield from find_overestimate(search)
    with closing(Search(search.maze, SOLVERS["astar"])) as best:
        yield from run_out(best)
    return EstimateReview(best.route.cost if best.route else None, too_high)
