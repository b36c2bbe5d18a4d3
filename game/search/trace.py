"""A finished search as a table with a row for each step, as an exam asks for it."""

from collections.abc import Iterator
from typing import NamedTuple

from ..maze import MazeError, Position, Route
from ..text import amount
from .recording.moment import Entry, Moment
from .search import Search
from .solver import Frontier

MAX_ROWS = 50_000
_MOST_ENTRIES = 100  # of a frontier, in one row


class TraceRow(NamedTuple):
    """A number that the solver doesn't use is None."""

    step: int
    cell: str
    g: float | None
    h: float | None
    f: float | None
    bound: float | None
    frontier: str
    """After the step, the next to leave first. On a heap each entry has its priority."""


def order_of(search: Search) -> list[Position]:
    """The cell of each step."""
    return Route(search.maze, search.graph.cells_of(search.record.stood_on())).positions()


def trace(search: Search) -> Iterator[TraceRow]:
    if search.steps > MAX_ROWS:
        raise MazeError(
            f"a table of {search.steps:,} steps is past the limit of {MAX_ROWS:,}; "
            "--trace --json lists the cells of any number"
        )
    return (_row(Moment(search, step)) for step in range(1, search.steps + 1))


def _row(moment: Moment) -> TraceRow:
    taken, numbers = moment.entry(moment.current), moment.search.solver.numbers
    g, h, f = (getattr(taken, name) if name in numbers else None for name in "ghf")
    entries = [_entry(moment, entry) for entry in moment.frontier(_MOST_ENTRIES)]
    if hidden := moment.counts.waiting - len(entries):
        entries.append(f"and {hidden:,} more")
    name = moment.graph.name(moment.current)
    return TraceRow(moment.step, name, g, h, f, moment.bound, " ".join(entries))


def _entry(moment: Moment, entry: Entry) -> str:
    detail, name = moment.graph.detail(entry.state), moment.graph.label(entry.state)
    name += f"[{detail}]" if detail else ""
    is_heap = moment.search.solver.frontier is Frontier.HEAP
    return f"{name}:{amount(entry.f or 0)}" if is_heap else name
