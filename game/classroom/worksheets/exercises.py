"""Choosing a different maze for each student, and working out its answer."""

import math
import random
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from itertools import chain, islice
from operator import itemgetter
from typing import NamedTuple

from ...formats import write
from ...machine import Job, finish, run_jobs
from ...maze import Maze, MazeError, Order, Position, Route, read_pieces
from ...maze.pieces import PIECE_KEYS
from ...search import SOLVERS, Frontier, Moment, Search, Solver, with_options
from ...search.estimates import HEURISTICS
from ...search.trace import TraceRow, order_of, trace
from ...text import plural
from ..spreadsheet import csv_text

MAX_SHEETS = 1000
MAX_TRACED = 2000  # steps; the cells of many more would not fit in a spreadsheet's field
USUAL_TABLE, MAX_TABLE = 60, 500  # rows

_SEEDS = 1_000_000
_PATIENCE = 100_000  # cells of the mazes that may bring nothing new in a row
_LEAST_PATIENCE = 20  # mazes
_SAMPLE = 25  # mazes from which the usual length of a search is judged
_CHOICE = 10  # the most mazes that are looked at for each sheet
_MOST_REFUSALS = 8  # mazes that the solver may fail on before it has solved one


class Exercise(NamedTuple):
    seed: int
    maze: Maze
    solver: Solver | None
    """The one to trace. With None, the maze is just to be solved."""
    route: Route
    order: tuple[Position, ...] = ()
    """The position of each step."""
    rows: tuple[TraceRow, ...] = ()
    """The first steps in full."""
    sizes: tuple[int, ...] = ()
    """How many states wait after each of those."""


class _Unsuitable(MazeError):
    pass


def check_traceable(solver: Solver) -> None:
    if solver.frontier is Frontier.UNSEEN or solver.file:
        raise MazeError(
            f"a sheet has to state every rule of its search, and can't for {solver.label}: "
            "choose a built-in solver and heuristic"
        )


def different_mazes(
    seed: int, make: Callable[[int], Maze], answer: Callable[[int, Maze], Exercise]
) -> Iterator[Exercise]:
    """It ends once nothing new has turned up for a long time. A maze with no answer is left out."""
    seeds = random.Random(str(seed))  # counting up would give seeds 1 and 2 nearly the same set
    seen: set[str] = set()
    idle, found, refusal = 0, 0, None
    while True:
        maze, idle = make(own_seed := int(seeds.random() * _SEEDS)), idle + 1
        if (text := _as_printed(maze)) not in seen:
            seen.add(text)
            try:
                yield answer(own_seed, maze)
                idle, found = 0, found + 1
            except _Unsuitable as error:
                refusal = error
        if not found and refusal and idle >= _MOST_REFUSALS:
            raise refusal
        if idle > _LEAST_PATIENCE + _PATIENCE // (maze.size + 50):
            return


def choose(
    count: int, candidates: Iterator[Exercise], report: Callable[[int], None] = lambda found: None
) -> list[Exercise]:
    """As far as there is a choice, their answers differ too, since two mazes may differ only where
    the search never goes, and their searches are of about the same length."""
    sample = list(islice(candidates, 1))
    if sample and sample[0].solver and not _has_pieces(sample[0].maze):  # which are slow to make
        sample += islice(candidates, _SAMPLE - 1)
    low, high = _usual_steps(sample)
    answers: set[object] = set()
    ranked: list[tuple[tuple[bool, float], Exercise]] = []
    ideal = 0
    for exercise in islice(chain(sample, candidates), _SAMPLE + _CHOICE * count):
        steps = len(exercise.order)
        flaws = answer_of(exercise) in answers, max(0, low - steps, steps - high)
        answers.add(answer_of(exercise))
        ranked.append((flaws, exercise))
        report(ideal := ideal + (not any(flaws)))
        if ideal == count:
            break
    if len(ranked) < count:
        raise MazeError(
            f"these options gave only {plural(len(ranked), 'different maze')}, not {count:,}: "
            "choose a larger size, or vary them with --generator wilson, --ends random or --mud 0.2"
        )
    return [exercise for _, exercise in sorted(ranked, key=itemgetter(0))[:count]]


def _usual_steps(sample: list[Exercise]) -> tuple[float, float]:
    """Above the median, since a search that walks straight to the goal teaches nothing."""
    if len(sample) < 2:
        return 0, math.inf
    usual = sorted(len(exercise.order) for exercise in sample)[len(sample) * 7 // 10]
    return 0.8 * usual, 1.2 * usual


def answer_of(exercise: Exercise) -> object:
    """What one student could copy from another."""
    return exercise.order or exercise.route.cells.tobytes()


def _has_pieces(maze: Maze) -> bool:
    return bool(read_pieces(maze).describe(maze))


def _as_printed(maze: Maze) -> str:
    """Without its title and its seed."""
    return write(maze.with_header({k: v for k, v in maze.header.items() if k in PIECE_KEYS}))


def solved(seed: int, maze: Maze) -> Exercise:
    """With its cheapest route."""
    return Exercise(seed, maze, None, _route_of(finish(Search(maze, SOLVERS["astar"]))))


def traced(solver: Solver, order: Order, rows: int, seed: int, maze: Maze) -> Exercise:
    """With every step of the search, and a table of the first `rows`."""
    has_own_estimate = "h" in solver.heap_terms and not solver.options.heuristic
    if has_own_estimate and _has_pieces(maze):  # which takes a search to work out
        solver = with_options(solver, heuristic=HEURISTICS["manhattan"])
    with closing(Search(maze, solver, order)) as search:
        run_jobs([Job(search, until=MAX_TRACED + 1)], math.inf)
        if search.steps > MAX_TRACED:
            raise _Unsuitable(
                f"{solver.label} takes more than {MAX_TRACED:,} steps on these mazes, which "
                "nobody can trace by hand: choose a smaller size or another solver"
            )
    route, table = _route_of(search), tuple(islice(trace(search), rows))
    sizes = tuple(Moment(search, row.step).counts.waiting for row in table)
    return Exercise(seed, maze, solver, route, tuple(order_of(search)), table, sizes)


def _route_of(search: Search) -> Route:
    if not search.route:
        raise _Unsuitable(f"{search.solver.label} can't solve these mazes: {search.gave_up}")
    return search.route


def file_name(number: int, count: int) -> str:
    return f"sheet-{number:0{max(2, len(str(count)))}}.txt"


def spelled(positions: Iterable[Position]) -> str:
    """`(1,1) (1,2)`."""
    return " ".join(f"({','.join(map(str, position))})" for position in positions)


def answers_csv(exercises: list[Exercise]) -> str:
    heads = "sheet", "seed", "file", "solver", "steps", "moves", "cost", "order", "route"
    rows = (
        (
            *(number, seed, file_name(number, len(exercises))),
            *((solver.name, len(order)) if solver else ("", "")),
            *(route.moves, route.cost, spelled(order), spelled(route.positions())),
        )
        for number, (seed, _, solver, route, order, *_) in enumerate(exercises, 1)
    )
    return csv_text(heads, rows)
