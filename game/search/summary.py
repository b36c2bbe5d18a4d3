"""A finished search as plain values: what `solve --json` prints, and Python's results hold."""

from ..machine import result_of
from ..maze import Route
from .overestimates import find_overestimate
from .recording.moment import Moment
from .search import Search


def summary(search: Search) -> dict[str, object]:
    end = Moment(search)
    counts = end.counts._asdict()
    del counts["waiting"]
    return {
        "solver": search.solver.name,
        "solved": bool(search.route) if search.gave_up is None else None,
        **({} if search.gave_up is None else {"gave_up": search.gave_up}),
        **route_summary(search.route),
        **counts,
        **({} if end.bound is None else {"bound": round(end.bound, 6), "rounds": end.round}),
        **_overestimate(search),
    }


def _overestimate(search: Search) -> dict[str, object]:
    if not (found := result_of(find_overestimate(search))):
        return {}
    numbers = {"estimate": round(found.estimate, 6), "true_cost": round(found.true_cost, 6)}
    return {"overestimate": {"cell": search.maze.position(found.cell), **numbers}}


def route_summary(route: Route | None) -> dict[str, object]:
    turns, left, right = route.turns if route else (None, None, None)
    return {
        "moves": route.moves if route else None,
        "cost": route.cost if route else None,
        "path": route.positions() if route else [],
        "run": result_of(route.spell()) if route else None,
        "turns": turns,
        "left_turns": left,
        "right_turns": right,
    }
