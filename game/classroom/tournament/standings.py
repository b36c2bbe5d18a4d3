"""A tournament's runs, summed up for each solver and each kind of maze."""

import math
from collections.abc import Iterable, Sequence
from statistics import median
from typing import NamedTuple

from ...search import Solver
from ...text import printable
from ..spreadsheet import csv_text
from .races import SolverRun


class SolverScore(NamedTuple):
    """One solver over some mazes. The last three are over those that it solved, or else None."""

    solver: str
    mazes: int = 0
    wins: int = 0
    """Mazes on which it took the fewest steps. A tie is a win for each."""
    optimal: int = 0
    """Mazes on which no route costs less than its own."""
    gave_up: int = 0
    median_explored: float | None = None
    cost_over_optimal: float | None = None
    """By how many percent its routes, all together, cost more than the best ones."""
    median_peak_frontier: float | None = None


def ranked(runs: Sequence[SolverRun]) -> list[SolverScore]:
    """The most wins first; among equals, the most optimal routes, then the most mazes solved."""
    return sorted(scores(runs), key=_merit, reverse=True)


def place_of(score: SolverScore, others: Iterable[SolverScore]) -> int:
    """From 1. Equal results share a place."""
    return 1 + sum(_merit(other) > _merit(score) for other in others)


def _merit(score: SolverScore) -> tuple[int, int, int]:
    return score.wins, score.optimal, -score.gave_up


def scores(runs: Sequence[SolverRun]) -> list[SolverScore]:
    """In the order of the lanes."""
    names = dict.fromkeys(run.solver for run in runs)
    return [_score(name, [run for run in runs if run.solver == name]) for name in names]


def by_kind(runs: Sequence[SolverRun]) -> dict[str, list[SolverScore]]:
    kinds = dict.fromkeys(run.kind for run in runs)
    return {kind: scores([run for run in runs if run.kind == kind]) for kind in kinds}


def _score(solver: str, runs: list[SolverRun]) -> SolverScore:
    solved = [run for run in runs if run.solved]
    over = sum(run.cost_over_optimal or 0 for run in solved)
    best = sum(run.optimal_cost or 0 for run in solved)
    return SolverScore(
        solver,
        mazes=len(runs),
        wins=sum(run.won for run in runs),
        optimal=sum(run.cost_over_optimal == 0 for run in runs),
        gave_up=sum(run.gave_up is not None for run in runs),
        median_explored=_median(run.explored for run in solved),
        cost_over_optimal=100 * over / best if best else None,
        median_peak_frontier=_median(run.peak_frontier for run in solved),
    )


def _median(values: Iterable[int | None]) -> float | None:
    known = [value for value in values if value is not None]
    return median(known) if known else None


def first_failure(runs: Iterable[SolverRun], solver: str) -> SolverRun | None:
    return next((run for run in runs if run.solver == solver and run.gave_up), None)


def labels_of(solvers: Sequence[Solver]) -> dict[str, str]:
    """What to call each name. Two students' `solver.py` go by their paths."""
    labels = [solver.label for solver in solvers]
    return {s.name: s.label if labels.count(s.label) == 1 else printable(s.name) for s in solvers}


def count_text(count: float | None) -> str:
    """A median between two counts is rounded up."""
    return "-" if count is None else f"{math.ceil(count):,}"


def percent_text(percent: float | None) -> str:
    """Only routes that are all optimal show as `0%`."""
    if percent is None:
        return "-"
    return f"+{max(percent, 0.1):,.{int(percent < 9.95)}f}%" if percent else "0%"


def as_csv(runs: Iterable[SolverRun]) -> str:
    """A row for each run."""
    return csv_text(SolverRun._fields, runs)
