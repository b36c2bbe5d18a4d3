"""Random levels: the endless run, which grows harder, and the daily maze."""

from dataclasses import replace
from datetime import UTC, date, datetime
from itertools import count
from typing import NamedTuple

import numpy as np

from ..generators import Generation, Recipe
from ..generators.rng import Rng
from ..machine import Work, run_out
from ..maze import Breed, Cell, Hunter, Maze, Tile
from ..search import SOLVERS, cheapest_route
from .prepared_level import Stage, par_under, prepare_stage, with_fair_rival
from .progress import Progress
from .rules import Rules

HARDEST = 40
"""The endless level from which they stop growing: beyond it they would only be longer."""

_DAILY_DIFFICULTY = 12


class Twist(NamedTuple):
    """What a random level is about."""

    tip: str
    world: str
    """Whose tile art suits it."""
    generator: str
    loops: float
    rival: str = ""
    mud: float = 0.0
    fog: bool = False
    gems: bool = False
    hunter: bool = False
    floors: bool = False


TWISTS = (
    Twist("Beat DFS to the flag.", "garden", "backtracker", 0.4, rival="dfs"),
    Twist("BFS ignores mud. You needn't.", "marsh", "kruskal", 0.8, rival="bfs", mud=0.2),
    Twist("Collect every gem, then leave.", "mine", "prim", 0.7, gems=True),
    Twist("The flag shines through the mist.", "marsh", "wilson", 0.8, fog=True),
    Twist("Race A* to the top.", "tower", "backtracker", 0.5, rival="astar", floors=True),
    Twist("Keep a loop between you and it.", "crypt", "backtracker", 1.0, hunter=True),
    Twist("Gems in the dark, and mud.", "core", "wilson", 0.9, mud=0.1, fog=True, gems=True),
)


def endless_twist(number: int) -> Twist:
    return TWISTS[(number - 1) % len(TWISTS)]


def endless_name(number: int) -> str:
    return f"endless-{number}"


def endless_stage(number: int, seed: int) -> Work[Stage]:
    """Level `number`, from 1. Each seed gives another run of levels."""
    twist, title = endless_twist(number), f"Endless {number}"
    return _random_stage(endless_name(number), title, twist, number, seed * 1000 + number)


def endless_reached(progress: Progress) -> int:
    """The first endless level that has never been finished."""
    return next(n for n in count(1) if not progress.stars(endless_name(n)).finished)


def today() -> date:
    """By UTC, so that the daily maze changes at the same moment for everyone."""
    return datetime.now(UTC).date()


def daily_name(day: date) -> str:
    return f"daily-{day.isoformat()}"


def daily_twist(day: date) -> Twist:
    return TWISTS[day.weekday()]


def daily_stage(day: date) -> Work[Stage]:
    title, seed = f"Daily maze, {day.isoformat()}", int(f"{day:%Y%m%d}")
    return _random_stage(daily_name(day), title, daily_twist(day), _DAILY_DIFFICULTY, seed)


def _random_stage(name: str, title: str, twist: Twist, difficulty: int, seed: int) -> Work[Stage]:
    difficulty = min(difficulty, HARDEST)
    made = (yield from run_out(Generation(_recipe(twist, difficulty, seed)))).maze
    maze = Maze(made.tiles, made.start, made.goals, header={"title": title, **made.header})
    rules = yield from _rules(maze, twist, difficulty, Rng(seed))
    return (yield from prepare_stage(maze, rules, name))


def _recipe(twist: Twist, difficulty: int, seed: int) -> Recipe:
    layers = 2 + difficulty // 18 if twist.floors else 1
    growth = difficulty // 2 if twist.floors or twist.hunter or twist.fog else difficulty
    rows, cols = 9 + 2 * (growth // 3), 13 + 2 * (growth // 2)
    return Recipe(rows, cols, layers, twist.generator, twist.loops, mud=twist.mud, seed=seed)


def _rules(maze: Maze, twist: Twist, difficulty: int, dice: Rng) -> Work[Rules]:
    plain = np.flatnonzero(maze.tiles == Tile.FLOOR.value).astype(np.int32)
    spots = [cell for cell in dice.deal(plain) if cell != maze.start and cell not in maze.goals]
    rules = Rules(tip=twist.tip, fog=(4 - difficulty // 15) * twist.fog)
    if twist.gems:
        rules = replace(rules, gems=_spread(maze, spots, 3 + difficulty // 10))
    if twist.hunter:
        rules = yield from _with_hunter(maze, rules)
    if twist.rival:
        rules = replace(rules, pace=3.5 + 1.5 * difficulty / HARDEST)
        slack = 1.7 - 0.55 * difficulty / HARDEST
        rules = yield from with_fair_rival(maze, rules, SOLVERS[twist.rival], slack)
    return rules


def _spread(maze: Maze, spots: list[Cell], number: int) -> tuple[Cell, ...]:
    """Places for gems: each is the one of a few spots that lies farthest from all the others."""

    def room_around(cell: Cell) -> int:
        return min(maze.moves_apart(cell, other) for other in (maze.start, *maze.goals, *gems))

    gems: list[Cell] = []
    for index in range(number):
        gems.append(max(spots[index::number][:8], key=room_around))
    return tuple(gems)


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
