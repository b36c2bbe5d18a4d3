"""Race solvers over many seeded mazes of every kind, for one league table.

A win is reaching the goal in the fewest steps, and a tie is a win for each.
The same options give the same result on any machine.

examples:
  mazerace tournament
  mazerace tournament --solvers bfs,astar,mine.py --mazes 200 --size 51 --mud 0.2
  mazerace tournament --csv runs.csv
"""

import argparse
from collections.abc import Iterator
from contextlib import closing
from dataclasses import asdict
from functools import partial
from itertools import chain
from pathlib import Path

from ..classroom.running.parallel import in_parallel, usable_cores
from ..classroom.spreadsheet import BYTE_ORDER_MARK
from ..classroom.tournament import races, standings
from ..classroom.tournament.races import SolverRun, TournamentPlan
from ..maze import MAX_LAYERS, MazeError
from ..text import plural, printable
from . import options, report, status
from .output import check_output, save_rows
from .progress import counted
from .table import Value, table

_HEADS = ("Solver", "Wins", "Optimal", "Gave up", "Explored", "Over optimal", "Peak frontier")
_KEY = """\
Wins: reached the goal in the fewest steps; a tie counts for each.
Optimal: found a cheapest route. Over optimal: its extra cost, over all routes.
Explored and peak frontier are medians, over the mazes that it solved."""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_solvers(parser)
    usual, whole = TournamentPlan(()), options.whole
    for name, kind, metavar, meaning in (
        ("mazes", whole(1, races.MAX_MAZES), "N", "how many mazes; the generators take turns"),
        ("size", whole(5, 4096), "N", "each maze's rows, and columns"),
        ("seed", whole(0, races.MAX_SEED), "N", "another seed gives other mazes"),
        ("layers", whole(1, MAX_LAYERS), "N", "each maze's floors"),
        ("loops", options.number, "SHARE", "the share of dead ends that are opened"),
        ("mud", options.number, "SHARE", "the share of floor that is mud"),
    ):
        default = getattr(usual, name)
        meaning += f" (default: {default:g})"
        parser.add_argument(f"--{name}", type=kind, default=default, metavar=metavar, help=meaning)
    meaning = "how many to use (default: all)"
    parser.add_argument("--cores", type=whole(1), metavar="N", help=meaning)
    parser.add_argument("--diagonal", action="store_true", help="let solvers move diagonally")
    options.add_json(parser)
    parser.add_argument("--csv", metavar="OUT", help="also save a row for each run; - prints it")
    options.add_force(parser)


def run(args: argparse.Namespace) -> int:
    args.solvers = options.racers(args)
    names = tuple(solver.name for solver in args.solvers)
    plan = TournamentPlan(
        names, args.mazes, args.size, args.seed, args.layers, args.loops, args.mud, args.diagonal
    )
    sources = list(filter(None, (solver.file for solver in args.solvers)))
    if args.csv == "-" and args.json:
        raise MazeError("--json and --csv - can't both be printed: give --csv a file")
    if args.csv is not None:
        check_output(args, Path(args.csv), "csv", sources)
    race, workers = partial(races.runs_on_maze, plan), plan.workers(args.cores or usable_cores())
    with closing(in_parallel(race, range(plan.mazes), workers)) as mazes:
        runs = list(chain.from_iterable(counted(mazes, "Racing", plan.mazes, "mazes")))
    if args.csv == "-":
        print(*standings.as_csv(runs).removeprefix(BYTE_ORDER_MARK).splitlines(), sep="\n")
        return status.DONE
    try:  # a file that can't be written must not cost the table, nor a closed pipe the file
        if args.csv:
            save_rows(Path(args.csv), standings.as_csv(runs), force=args.force)
    finally:
        text = _as_text(plan, runs, standings.labels_of(args.solvers))
        report.print_result(args, _as_object(plan, runs), text)
    return status.DONE


def _as_object(plan: TournamentPlan, runs: list[SolverRun]) -> dict[str, object]:
    results, by_kind = standings.ranked(runs), standings.by_kind(runs)
    kinds = {kind: [score._asdict() for score in scores] for kind, scores in by_kind.items()}
    return asdict(plan) | {"results": [score._asdict() for score in results], "kinds": kinds}


def _as_text(plan: TournamentPlan, runs: list[SolverRun], labels: dict[str, str]) -> str:
    kinds = [
        [kind if score is scores[0] else "", *_row(score, labels)]
        for kind, scores in standings.by_kind(runs).items()
        for score in scores
    ]
    parts = [
        f"{plural(plan.mazes, 'maze')} of {plan.dimensions}, seed {plan.seed}",
        table(_HEADS, [_row(score, labels) for score in standings.ranked(runs)]),
        table(["Kind", *_HEADS], kinds, left=(0, 1)),
        _KEY,
        "\n".join(_why_they_gave_up(runs, labels)),
    ]
    return "\n\n".join(filter(None, parts))


def _row(score: standings.SolverScore, labels: dict[str, str]) -> list[Value]:
    return [
        labels[score.solver],
        score.wins,
        score.optimal,
        score.gave_up,
        standings.count_text(score.median_explored),
        standings.percent_text(score.cost_over_optimal),
        standings.count_text(score.median_peak_frontier),
    ]


def _why_they_gave_up(runs: list[SolverRun], labels: dict[str, str]) -> Iterator[str]:
    """For each solver that gave up, the first time."""
    for name, label in labels.items():
        if run := standings.first_failure(runs, name):
            maze = f"maze {run.maze} ({run.kind}, seed {run.seed})"
            yield printable(f"{label} gave up on {maze}: {run.gave_up}")
