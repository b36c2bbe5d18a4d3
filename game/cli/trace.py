"""`solve --trace`: the table of a search, printed or saved."""

import argparse

from ..classroom.spreadsheet import csv_text
from ..export.target import inputs_of, save
from ..formats import Reading
from ..maze import MazeError
from ..search import Search
from ..search.trace import TraceRow, order_of, trace
from . import output
from .table import table


def check_output(args: argparse.Namespace, reading: Reading) -> None:
    if not args.trace:
        raise MazeError("--csv goes with --trace")
    if str(args.csv) == "-":
        raise MazeError("--csv takes the name of a file; without it, the table is printed")
    if args.csv:
        output.check_output(args, args.csv, "trace", inputs_of(reading, [args.solver]))


def show(search: Search, args: argparse.Namespace) -> dict[str, object]:
    """Returns what it adds to the JSON."""
    rows = list(trace(search)) if args.csv or not args.json else []
    if args.csv:
        save(args.csv, csv_text(TraceRow._fields, map(_rounded, rows)).encode(), force=args.force)
    if args.json:
        return {"order": order_of(search)}
    if rows:
        print(as_table(search, rows), end="\n\n")
    return {}


def _rounded(row: TraceRow) -> list[object]:
    return [round(value, 6) if isinstance(value, float) else value for value in row]


def as_table(search: Search, rows: list[TraceRow]) -> str:
    """With only the columns that the solver fills."""
    solver = search.solver
    frontier = f"{solver.frontier_name.capitalize()}, {solver.frontier.first} first"
    heads = "Step", "Cell", "g", "h", "f", "Bound", frontier
    used = [number for number, value in enumerate(rows[0]) if value is not None]
    cut = ([row[number] for number in used] for row in rows)
    return table([heads[number] for number in used], cut, left=(1, len(used) - 1))
