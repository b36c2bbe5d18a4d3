"""All that the search knows of one cell."""

from collections.abc import Iterator

from pygame import Rect

from ....draw.board import View
from ....machine import Job, State, Task
from ....maze import Cell, Route, Tile
from ....search import Entry, Frontier, Moment, Record
from ...widgets.ui import Ui
from .facts import Fact, draw_facts


class Inspector:
    """A cell's depth takes a walk back to the start, which on a huge maze is a job."""

    def __init__(self) -> None:
        self._walked_from: tuple[Record, Cell] | None = None
        self._walk: Task[Route] | None = None

    def jobs(self) -> Iterator[Job]:
        if self._walk:
            yield Job(self._walk)

    def _way_to_parent(self, moment: Moment, entry: Entry) -> Route | None:
        if self._walk is None or self._walked_from != (moment.record, entry.came_from):
            self._walked_from = moment.record, entry.came_from
            self._walk = Task(moment.record.parents.route_to(entry.came_from))
            self._walk.advance(1)
        return self._walk.result if self._walk.state is State.DONE else None

    def draw_ancestry(self, view: View, moment: Moment, cell: Cell) -> None:
        """Frame the cell, and draw the way from parent to parent that leads to it."""
        color = view.canvas.theme.text
        if moment.is_marked(cell) and cell != moment.current:
            entry = moment.entry(cell)
            if way := self._way_to_parent(moment, entry):
                view.line(way.cells, color, 0.05)
            view.line([entry.came_from, cell], color, 0.05)
        view.outline(cell, color)

    def draw(self, ui: Ui, room: Rect, moment: Moment, cell: Cell) -> None:
        place = moment.search.maze.label(cell), _status(moment, cell)
        draw_facts(ui, room, [place, *self._facts(moment, cell)], first=room.w * 2 // 7)

    def _facts(self, moment: Moment, cell: Cell) -> Iterator[Fact]:
        terms = moment.search.solver.heap_terms
        if not moment.is_marked(cell):
            if "h" in terms and moment.step and moment.search.maze.tile(cell) is not Tile.WALL:
                yield f"{moment.record.estimate(cell):,}", "h"
            return
        entry = moment.entry(cell)
        is_root = entry.came_from == cell
        yield "none" if is_root else moment.search.maze.label(entry.came_from), "parent"
        if not _is_filled(moment, cell):
            yield "0" if is_root else self._depth(moment, entry), "depth"
        if terms:
            yield f"{entry.g:,}", "g"
        if "h" in terms:
            yield f"{entry.h:,}", "h"
        if len(terms) > 1:
            yield f"{entry.f:,}", "f"

    def _depth(self, moment: Moment, entry: Entry) -> str:
        if moment.search.solver.frontier is Frontier.STACK:
            pushed = Moment(moment.search, moment.entered_at(entry.cell))
            return f"{pushed.counts.waiting - 1:,}"
        way = self._way_to_parent(moment, entry)
        return f"{way.moves + 1:,}" if way else "…"


def _is_filled(moment: Moment, cell: Cell) -> bool:
    queued = moment.search.solver.frontier is Frontier.QUEUE
    return queued and moment.entered_at(cell) == moment.left_at(cell)


def _status(moment: Moment, cell: Cell) -> str:
    solver, tile = moment.search.solver, moment.search.maze.tile(cell)
    if tile is Tile.WALL:
        return "wall"
    mud = "mud, " if tile is Tile.MUD else ""
    if not moment.is_marked(cell):
        return f"{mud}not reached"
    if not moment.has_left(cell):
        within = "in" if solver.frontier is Frontier.QUEUE else "on"
        return f"{mud}{within} the {solver.frontier_name}"
    step = max(0, moment.left_at(cell))
    verb = {Frontier.STACK: "popped", Frontier.NONE: "reached"}.get(solver.frontier, "taken")
    return f"{mud}{'filled' if _is_filled(moment, cell) else verb} at step {step:,}"
