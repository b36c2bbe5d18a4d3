"""List the routes through a maze that never cross themselves, and compare them.

They come in the order in which DFS would find them. The shortest and the one
with the fewest turns are the best of all routes, even when the list is cut.

examples:
  mazerace paths maze2
  mazerace paths maze.txt --max 10 --json
"""

import argparse
from collections.abc import Iterator

from ..formats import Reading
from ..maze import Route
from ..search.all_routes import DEFAULT_LIMIT, AllRoutes
from ..search.summary import route_summary
from ..text import listed, plural
from . import options, report, status
from .progress import finish_aloud
from .table import Value, table

_HEADS = ("Route", "Cells", "Moves", "Cost", "Turns", "Left", "Right", "")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_maze(parser)
    meaning, count = "list at most this many routes (default: %(default)s)", options.whole(1)
    parser.add_argument("--max", type=count, default=DEFAULT_LIMIT, metavar="N", help=meaning)
    options.add_order(parser)
    options.add_json(parser)


def run(args: argparse.Namespace) -> int:
    reading = options.load_to_search(args)
    found = finish_aloud(AllRoutes(reading.maze, args.order, args.max), "Listing routes")
    if found.gave_up:
        report.print_result(args, {"gave_up": found.gave_up}, f"Gave up: {found.gave_up}")
        return status.GAVE_UP
    if args.json:
        report.print_json(_as_object(found))
    else:
        for paragraph in _paragraphs(found, reading):
            print(paragraph)
    if not found.shortest:
        report.tell_why_unsolved(reading.maze)
    return status.DONE if found.shortest else status.NO_SOLUTION


def _as_object(found: AllRoutes) -> dict[str, object]:
    return {
        "count": len(found.routes),
        "complete": found.complete,
        "paths": [route_summary(route) for route in found.routes],
        "shortest": found.shortest and route_summary(found.shortest),
        "fewest_turns": found.fewest_turns and route_summary(found.fewest_turns),
    }


def _paragraphs(found: AllRoutes, reading: Reading) -> Iterator[str]:
    """The table and the best routes come last, so that the drawings don't scroll them away."""
    routes, shortest, straightest = found.routes, found.shortest, found.fewest_turns
    if not shortest or not straightest:
        yield "No solution exists"
        return
    yield "Solution Exists"
    for number, route in enumerate(routes, 1):
        yield f"\nRoute {number:,}: {_measures(route, reading)}\n{report.drawn(route, reading)}"
    summary, unlisted = [_extent(found)], dict[bytes, tuple[Route, list[str]]]()
    for title, best in (("Shortest", shortest), ("Fewest turns", straightest)):
        if place := _number_of(best, routes):
            measures = _measures(routes[place - 1], reading)
            summary.append(f"{title}: route {place:,}, with {measures}")
        else:
            summary.append(f"{title}: not in the list, with {_measures(best, reading)}")
            unlisted.setdefault(best.cells.tobytes(), (best, []))[1].append(title.lower())
    for best, titles in unlisted.values():
        yield f"\n{listed(titles).capitalize()} of all routes:\n{report.drawn(best, reading)}"
    rows = (_row(number, route, shortest, straightest) for number, route in enumerate(routes, 1))
    yield "\n" + table(_HEADS, rows, left=(len(_HEADS) - 1,))
    yield "\n" + "\n".join(summary)


def _number_of(best: Route, routes: list[Route]) -> int | None:
    """The first listed route that is as good, counting from 1."""
    measures = [(route.moves, route.turns.total) for route in routes]
    wanted = best.moves, best.turns.total
    return measures.index(wanted) + 1 if wanted in measures else None


def _extent(found: AllRoutes) -> str:
    count = plural(len(found.routes), "route")
    if found.complete:
        return f"The list is complete: the maze has {count}."
    return f"The list is cut at {count}: there are more, and a higher --max lists them."


def _measures(route: Route, reading: Reading) -> str:
    turns = plural(route.turns.total, "turn")
    return f"{report.length_of(route, reading)}, {turns} {report.turns_of(route)}"


def _row(number: int, route: Route, shortest: Route, straightest: Route) -> list[Value]:
    honours = {
        "shortest": route.moves == shortest.moves,
        "fewest turns": route.turns.total == straightest.turns.total,
    }
    won = ", ".join(honour for honour, earned in honours.items() if earned)
    return [number, route.moves + 1, route.moves, route.cost, *route.turns, won]
