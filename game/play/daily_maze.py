"""The daily maze of version 1. A stored run holds only moves, so a replay needs the maze."""

from dataclasses import replace
from datetime import date
from typing import NamedTuple

from ..generators import Generation, Recipe
from ..generators.rng import Rng
from ..machine import Work, run_out
from ..maze import Breed, Hunter, Maze
from ..search import SOLVERS, cheapest_route
from .prepared_level import Stage, par_under, prepare_stage, with_fair_rival
from .random_levels import spread_gems
from .rules import Rules


class _Weekday(NamedTuple):
    recipe: Recipe
    rules: Rules = Rules()
    rival: str = ""
    gems: int = 0
    hunter: bool = False


_WEEK = (
    _Weekday(Recipe(17, 25, 1, "backtracker", 0.4), rival="dfs"),
    _Weekday(Recipe(17, 25, 1, "kruskal", 0.8, mud=0.2), rival="bfs"),
    _Weekday(Recipe(17, 25, 1, "prim", 0.7), gems=4),
    _Weekday(Recipe(13, 19, 1, "wilson", 0.8), Rules(fog=4)),
    _Weekday(Recipe(13, 19, 2, "backtracker", 0.5), rival="astar"),
    _Weekday(Recipe(13, 19, 1, "backtracker", 1.0), hunter=True),
    _Weekday(Recipe(13, 19, 1, "wilson", 0.9, mud=0.1), Rules(fog=4), gems=4),
)
_PACE, _SLACK = 3.95, 1.535


def daily_maze_name(day: date) -> str:
    return f"daily-{day.isoformat()}"


def daily_maze(day: date) -> Work[Stage]:
    plan, seed = _WEEK[day.weekday()], int(f"{day:%Y%m%d}")
    made = (yield from run_out(Generation(replace(plan.recipe, seed=seed)))).maze
    maze = made.with_header({"title": f"Daily maze, {day.isoformat()}", **made.header})
    rules = replace(plan.rules, gems=spread_gems(maze, plan.gems, Rng(seed)), pace=_PACE)
    if plan.hunter:
        rules = yield from _with_hunter(maze, rules)
    if plan.rival:
        rules = yield from with_fair_rival(maze, rules, SOLVERS[plan.rival], _SLACK)
    return (yield from prepare_stage(maze, rules, daily_maze_name(day)))


def _with_hunter(maze: Maze, rules: Rules) -> Work[Rules]:
    """A tracker on the best route that can be passed, and if possible only by a detour."""
    route = yield from cheapest_route(maze, maze.start)
    assert route  # every generated maze has one
    best = rules
    for cell in route.cells[-2:0:-3].tolist():
        hunted = replace(rules, hunter=Hunter(Breed.TRACKER, cell, 1))
        par = yield from par_under(maze, hunted)
        if par.ticks:
            best = hunted
            if par.ticks > route.cost:
                break
    return best
