"""Race solvers on one maze, and say which is shorter, faster and holds less.

The exit status is 0 if a solver reached the goal, 1 if there is no solution,
and 3 if they all gave up.

examples:
  mazerace compare maze4
  mazerace compare maze.txt --solvers bfs,astar,mine.py --json
  mazerace compare maze4 --record race.gif --view arena
"""

import argparse
import textwrap
import time
from collections.abc import Callable, Mapping
from contextlib import closing
from pathlib import Path
from typing import Any

from ..draw.race import RaceView
from ..draw.theme import THEMES
from ..export.files import title_of
from ..export.target import save
from ..formats import Reading
from ..machine import result_of
from ..maze import MazeError
from ..search import MOST_LANES, Race, Search
from ..search.results import Results, Standing, judge
from ..search.summary import summary
from ..text import amount, listed, ordinal, plural, printable
from . import options, report, status
from .output import check_output, sources_of
from .progress import finish_aloud
from .race import add_view
from .table import Value, table

_HEADS = "Solver Place Moves Cost Route Steps Explored Backtracks Peak Remembered ms"
_WIDTH = 79  # characters in a line of prose
_LONGEST_RUN = 200  # moves


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_maze(parser)
    options.add_solvers(parser)
    options.add_order(parser)
    options.add_json(parser)
    options.add_force(parser)
    add = parser.add_argument
    add("--record", type=Path, metavar="OUT.gif", help="also save a film of the race")
    add("--look", type=str.lower, choices=THEMES, help="of the film (default: dark)")
    add_view(parser, "of the film (default: lanes)")


def run(args: argparse.Namespace) -> int:
    if args.view and not args.record:
        raise MazeError("--view is for a film: add --record OUT.gif")
    reading = options.load_to_search(args, aloud=False)
    args.solvers = options.racers(args, reading.maze)
    if args.record:
        if args.record.suffix.lower() != ".gif":
            raise MazeError(f"{args.record} must end in .gif")
        if len(args.solvers) > MOST_LANES:
            raise MazeError(f"a film shows up to {MOST_LANES} solvers")
        check_output(args, args.record, "gif", sources_of(args, reading, args.solvers))
    options.tell_how_read(reading)
    result_of(reading.maze.prepare())  # or the first solver's time would include it
    with closing(Race(reading.maze, args.solvers, args.order)) as race:
        seconds = [_timed(lane) for lane in race.lanes]
    if args.record:
        _record(race, reading, args)
    if args.json:
        objects = zip(map(summary, race.lanes), seconds, strict=True)
        report.print_json({"results": [one | {"seconds": round(t, 6)} for one, t in objects]})
    else:
        print(_as_text(judge(race), seconds, reading))
    outcome = min(map(report.exit_status, race.lanes))
    if outcome == status.NO_SOLUTION:
        report.tell_why_unsolved(race.maze)
    return outcome


def _record(race: Race, reading: Reading, args: argparse.Namespace) -> None:
    from ..export.film import film  # only now, since it loads pygame

    theme, view = THEMES[args.look or "dark"], RaceView(args.view or "lanes")
    job = film(race, title_of(reading), theme, view, reading)
    save(args.record, finish_aloud(job, "Filming", lambda: job.progress).result(), force=args.force)
    options.tell(f"The film is saved as {args.record}")


def _timed(lane: Search) -> float:
    """Run one solver alone. Its counts are the same as in lockstep."""
    began = time.perf_counter()
    finish_aloud(lane, f"Running {printable(lane.solver.label)}")
    return time.perf_counter() - began


def _as_text(results: Results, seconds: list[float], reading: Reading) -> str:
    rows = map(_row, results.standings, seconds)
    lanes = [standing.lane for standing in results.standings]
    notes = [f"{lane.solver.label} gave up: {lane.gave_up}" for lane in lanes if lane.gave_up]
    notes += [
        f"{standing.label} overestimates: {standing.overestimate.clause(reading.maze)}."
        for standing in results.standings
        if standing.overestimate and standing.overestimate.clause(reading.maze) not in results.why
    ]
    if reading.rooms:
        notes.append("Moves are counted in tiles: from room to room there are half as many.")
    prose = [*_answers(results.standings), *notes]
    wrapped = [textwrap.fill(printable(line), _WIDTH, subsequent_indent="  ") for line in prose]
    why = textwrap.fill(printable(results.why), _WIDTH)
    parts = [table(_HEADS.split(), rows, left=(0, 4)), "\n".join(wrapped), why]
    parts = [_best_run(lanes, reading), *parts, _runs(lanes)]
    return "\n\n".join(filter(None, parts))


def _best_run(lanes: list[Search], reading: Reading) -> str:
    """A level with pieces, and the cheapest of the runs on it."""
    routes = {lane: lane.route for lane in lanes if lane.route}
    if not routes or not (key := report.key_to(reading.maze)):
        return ""
    best = min(routes, key=lambda lane: routes[lane].cost)
    picture = report.drawn_with_rules(routes[best], reading)
    return f"{picture}\n\nSymbols: {key}, * the run of {printable(best.solver.label)}"


def _runs(lanes: list[Search]) -> str:
    lines = []
    for lane in lanes:
        if lane.route and (run := report.run_of(lane.route)):
            if lane.route.moves > _LONGEST_RUN:
                run = f"{run[:_LONGEST_RUN]}... (--json has it all)"
            lines.append(f"Run of {printable(lane.solver.label)}: {run}")
    return "\n".join(lines)


def _row(standing: Standing, seconds: float) -> list[Value]:
    route, counts = standing.lane.route, standing.counts
    return [
        standing.label,
        ordinal(standing.place) if standing.place else None,
        route.moves if route else None,
        route.cost if route else None,
        standing.verdict,
        counts.steps,
        counts.explored,
        counts.backtracks,
        counts.peak_frontier,
        counts.remembered,
        f"{seconds * 1000:,.1f}",
    ]


def _answers(standings: list[Standing]) -> list[str]:
    """A solver that gave up wins nothing by having stopped early."""
    ended = [standing for standing in standings if standing.lane.gave_up is None]
    routes = {standing: route for standing in ended if (route := standing.lane.route)}
    moves = {standing: route.moves for standing, route in routes.items()}
    costs = {standing: route.cost for standing, route in routes.items()}
    steps = {standing: standing.counts.steps for standing in ended}
    # What a user's solver holds can't be seen.
    marked = {standing: most for standing in ended if (most := standing.counts.remembered)}
    waiting = {standing: peak for standing in marked if (peak := standing.counts.peak_frontier)}
    noun = "state" if standings[0].lane.graph.noun == "state" else "cell"
    questions: list[tuple[str, Mapping[Standing, float], Callable[[Any], str]]] = [
        ("is shorter", moves, lambda n: plural(n, "move")),
        ("is cheaper", costs if costs != moves else {}, lambda n: f"a cost of {amount(n)}"),
        ("is faster", steps, lambda n: plural(n, "step")),
        ("holds less", waiting, lambda n: f"a peak of {plural(n, noun)} waiting"),
        ("remembers less", marked, lambda n: f"{plural(n, noun)} marked"),
    ]
    return [
        f"Which {question}? {_least(scores, words)}."
        for question, scores, words in questions
        if len(scores) > 1
    ]


def _least(scores: Mapping[Standing, float], words: Callable[[float], str]) -> str:
    """`BFS and A*: 14 moves, against 16 for DFS`."""
    by_score: dict[float, list[str]] = {}
    for standing in sorted(scores, key=scores.__getitem__):
        by_score.setdefault(scores[standing], []).append(standing.label)
    (best, winners), *others = by_score.items()
    if not others:
        return f"It is a tie: {words(best)} each"
    against = ", ".join(f"{amount(score)} for {listed(labels)}" for score, labels in others)
    return f"{listed(winners)}: {words(best)}, against {against}"
