"""Random levels of every kind: the graded puzzles, and mazes with a rival, gems or fog."""

from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from ..generators import Generation, Recipe
from ..generators.rng import Rng
from ..machine import Task, Work, run_out
from ..maze import Cell, Maze, Tile
from ..search import SOLVERS, Search
from .difficulty import Grade
from .prepared_level import with_fair_rival
from .puzzles import PUZZLE_KINDS, make_puzzle
from .rules import Rules, under_rules

LEAST_WINDING = 8
"""The walls of a random maze add at least so many moves to the way from start to goal."""


class MazePlan(NamedTuple):
    """A maze with a rival, gems or fog. None has a grade: the measure gives every such maze 0."""

    label: str
    rows: int
    cols: int
    generator: str
    loops: float
    mud: float = 0.0
    rival: str = ""
    slack: float = 0.0
    """The rival arrives after this many times par."""
    gems: int = 0
    fog: int = 0


_PLANS: Mapping[str, tuple[MazePlan, ...]] = {
    "race": (
        MazePlan("Slow DFS", 11, 17, "backtracker", 0.5, rival="dfs", slack=1.7),
        MazePlan("Brisk BFS", 15, 23, "kruskal", 0.6, mud=0.12, rival="bfs", slack=1.45),
        MazePlan("Fast A*", 17, 27, "backtracker", 0.6, rival="astar", slack=1.25),
    ),
    "gems": (
        MazePlan("3 to find", 11, 15, "wilson", 0.7, gems=3),
        MazePlan("5 to find", 13, 19, "wilson", 0.7, gems=5),
        MazePlan("7 to find", 15, 23, "wilson", 0.8, gems=7),
    ),
    "fog": (
        MazePlan("Haze", 11, 17, "wilson", 0.7, fog=4),
        MazePlan("Mist", 15, 21, "wilson", 0.7, fog=3),
        MazePlan("Murk", 17, 25, "wilson", 0.7, fog=2),
    ),
}


class LevelKind(NamedTuple):
    name: str
    tip: str
    world: str
    """Whose tile art suits it."""

    @property
    def title(self) -> str:
        return self.name.title()

    def label(self, grade: Grade) -> str:
        """What it calls its first, second or third difficulty. Only a puzzle has a grade."""
        return _plan(self.name, grade).label if self.name in _PLANS else grade.title()

    def level_title(self, grade: Grade) -> str:
        return f"{self.title} · {self.label(grade)}"


LEVEL_KINDS: Mapping[str, LevelKind] = {
    kind.name: kind
    for kind in (
        *(LevelKind(name, kind.tip, kind.world) for name, kind in PUZZLE_KINDS.items()),
        LevelKind("race", "Reach the flag first. The clock starts with your first move.", "garden"),
        LevelKind("gems", "Collect every gem, then leave. Mind the order.", "mine"),
        LevelKind("fog", "You see only a little way, but the flag shines through.", "marsh"),
    )
}


def random_level(kind: str, grade: Grade, seed: int) -> Work[Maze]:
    """A level with its rules. A seed that misses the grade, or gives a straight walk, is passed
    over for another, so the title is always true. The same arguments give the same level."""
    rng, about = Rng(seed), LEVEL_KINDS[kind]
    make = _planned_maze if kind in _PLANS else _graded_puzzle
    while (maze := (yield from make(kind, grade, rng.roll()))) is None:
        pass
    title = about.level_title(grade)
    return maze.with_header({"tip": about.tip, "world": about.world, **maze.header, "title": title})


@lru_cache(maxsize=4)
def making(kind: str, grade: Grade, seed: int) -> Task[Maze]:
    """The one task that makes this level, so that a screen can begin on it before it is wanted."""
    return Task(random_level(kind, grade, seed))


def _graded_puzzle(kind: str, grade: Grade, seed: int) -> Work[Maze | None]:
    puzzle = yield from make_puzzle(kind, grade, seed)
    return puzzle.maze if puzzle.grade is grade else None


def _plan(kind: str, grade: Grade) -> MazePlan:
    return _PLANS[kind][list(Grade).index(grade)]


def _planned_maze(kind: str, grade: Grade, seed: int) -> Work[Maze | None]:
    plan = _plan(kind, grade)
    recipe = Recipe(
        plan.rows, plan.cols, 1, plan.generator, plan.loops, mud=plan.mud, seed=seed, ends="far"
    )
    maze = (yield from run_out(Generation(recipe))).maze.with_header({})  # no seed to look up
    route = (yield from run_out(Search(maze, SOLVERS["bfs"]))).route
    assert route  # every generated maze has one
    if route.moves < maze.moves_apart(maze.start, min(maze.goals)) + LEAST_WINDING:
        return None
    rules = Rules(fog=plan.fog, gems=spread_gems(maze, plan.gems, Rng(seed)))
    if plan.rival:
        rules = replace(rules, pace=3.5 + 0.5 * list(Grade).index(grade))
        rules = yield from with_fair_rival(maze, rules, SOLVERS[plan.rival], plan.slack)
    return under_rules(maze, rules)


def spread_gems(maze: Maze, number: int, rng: Rng) -> tuple[Cell, ...]:
    """Places for gems: each is the one of a few spots that lies farthest from all the others."""
    plain = np.flatnonzero(maze.tiles == Tile.FLOOR.value).astype(np.int32)
    spots = [cell for cell in rng.deal(plain) if cell != maze.start and cell not in maze.goals]

    def room_around(cell: Cell) -> int:
        return min(maze.moves_apart(cell, other) for other in (maze.start, *maze.goals, *gems))

    gems: list[Cell] = []
    for index in range(number):
        gems.append(max(spots[index::number][:8], key=room_around))
    return tuple(gems)
