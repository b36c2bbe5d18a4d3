"""A finished search, as text for people and as JSON for scripts."""

from ..formats import Reading, render
from ..machine import State
from ..maze import Route
from ..search import Moment, Search
from ..text import plural, printable
from . import status
from .colour import coloured_maze


def exit_status(search: Search) -> int:
    failures = {State.NO_SOLUTION: status.NO_SOLUTION, State.GAVE_UP: status.GAVE_UP}
    return failures.get(search.state, status.DONE)


def verdict(search: Search) -> str:
    if search.gave_up is not None:
        return f"Gave up: {printable(search.gave_up)}"
    return "Solution Exists" if search.route else "No solution exists"


def as_text(search: Search, reading: Reading) -> str:
    """The verdict, the maze with its route, and the statistics."""
    picture = [drawn(search.route, reading)] if search.route else []
    facts = [f"{name + ':':<17}{value}" for name, value in _facts(search, reading).items()]
    return "\n".join([verdict(search), *picture, "", *facts])


def drawn(route: Route, reading: Reading) -> str:
    return coloured_maze(render(reading.maze, reading.symbols, route.cells), reading.symbols)


def length_of(route: Route, reading: Reading) -> str:
    length = f"{plural(route.moves + 1, 'cell')}, {plural(route.moves, 'move')}"
    return length + (f" ({route.moves // 2:,} from room to room)" if reading.rooms else "")


def turns_of(route: Route) -> str:
    total, left, right = route.turns
    back = f", {total - left - right:,} back" if total > left + right else ""
    return f"({left:,} left, {right:,} right{back})"


def _facts(search: Search, reading: Reading) -> dict[str, str]:
    solver, route, counts = search.solver, search.route, Moment(search).counts
    facts = {"Solver": printable(f"{solver.label} ({solver.motto})")}
    if route:
        facts["Length"] = length_of(route, reading)
        facts["Cost"] = f"{route.cost:,}"
        facts["Turns"] = f"{route.turns.total:,} {turns_of(route)}"
    numbers = {
        "Steps": counts.steps,
        "Explored": counts.explored,
        "Backtracks": counts.backtracks,
        f"Peak {solver.frontier_name}": counts.peak_frontier,
        "Remembered": counts.remembered,
    }
    return facts | {name: f"{count:,}" for name, count in numbers.items() if count is not None}


def as_object(search: Search) -> dict[str, object]:
    """What `solve --json` prints."""
    route, counts = search.route, Moment(search).counts
    return {
        "solver": search.solver.name,
        "solved": bool(route) if search.gave_up is None else None,
        **({} if search.gave_up is None else {"gave_up": search.gave_up}),
        **route_object(route),
        "steps": counts.steps,
        "explored": counts.explored,
        "backtracks": counts.backtracks,
        "peak_frontier": counts.peak_frontier,
        "remembered": counts.remembered,
    }


def route_object(route: Route | None) -> dict[str, object]:
    turns, left, right = route.turns if route else (None, None, None)
    return {
        "moves": route.moves if route else None,
        "cost": route.cost if route else None,
        "path": route.positions() if route else [],
        "turns": turns,
        "left_turns": left,
        "right_turns": right,
    }


def print_json(value: object) -> None:
    import json  # here, so that a plain `solve` starts sooner

    print(json.dumps(value))
