"""All that the search knows of one cell, and of the state on it."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from pygame import Rect

from ....draw.board import View
from ....machine import Job, Status, Task
from ....maze import Cell, Tile
from ....search import Entry, Frontier, GridGraph, Moment, Search, State
from ....search.algorithms.tables import gathered
from ....search.graphs.graph import States
from ....search.recording.stay_record import StayRecord
from ....text import amount
from ...widgets.ui import Ui
from .panels import Fact, draw_facts

_LONGEST_WAY = 300  # corridors or jumps that are drawn of a way back


class Inspected(NamedTuple):
    cell: Cell
    state: State | None
    """None if the search has not reached the cell."""


class Inspector:
    """A state's depth takes a walk back to the start, which on a huge maze is a job."""

    def __init__(self) -> None:
        self._walked_from: tuple[Search, State, int] | None = None
        self._walk: Task[States] | None = None

    def jobs(self) -> Iterator[Job]:
        if self._walk:
            yield Job(self._walk)

    def _way_from_parent(self, moment: Moment, entry: Entry) -> States | None:
        can_change = isinstance(moment.record, StayRecord)  # where a state may be taken again
        subject = moment.search, entry.came_from, moment.step if can_change else 0
        if self._walk is None or self._walked_from != subject:
            self._walked_from = subject
            self._walk = Task(gathered(moment.way_back(entry.came_from)))
            self._walk.advance(1)
        return self._walk.result if self._walk.status is Status.DONE else None

    def draw_ancestry(self, view: View, moment: Moment, cell: Cell, state: State | None) -> None:
        """Frame the cell, and draw the way from parent to parent that leads to it."""
        color = view.canvas.theme.text
        if state is not None and state != moment.current:
            entry = moment.entry(state)
            if (way := self._way_from_parent(moment, entry)) is not None:
                states = np.append(way[::-1], [state] if state != entry.came_from else way[:0])
                most = _LONGEST_WAY if moment.graph.skips_cells else len(states)
                view.line(moment.graph.cells_along(states[-most:]), color, 0.05)
        view.outline(cell, color)

    def draw(self, ui: Ui, room: Rect, moment: Moment, cell: Cell, state: State | None) -> None:
        place = moment.search.maze.label(cell), _status(moment, cell, state)
        draw_facts(ui, room, [place, *self._facts(moment, cell, state)], first=room.w * 2 // 7)

    def _facts(self, moment: Moment, cell: Cell, state: State | None) -> Iterator[Fact]:
        graph, terms = moment.graph, moment.search.solver.numbers
        if state is None:
            is_a_state = isinstance(graph, GridGraph) and graph.maze.tile(cell) is not Tile.WALL
            if "h" in terms and moment.step and is_a_state:
                yield amount(graph.in_moves(graph.heuristic(cell))), "h"
            return
        entry = moment.entry(state)
        is_root = entry.came_from == state
        yield "none" if is_root else graph.label(entry.came_from), "parent"
        if not _is_filled(moment, state):
            yield "0" if is_root else self._depth(moment, entry), "depth"
        for name in terms:
            yield amount(getattr(entry, name)), name

    def _depth(self, moment: Moment, entry: Entry) -> str:
        if moment.search.solver.frontier is Frontier.STACK:
            pushed = Moment(moment.search, moment.entered_at(entry.state))
            return f"{pushed.counts.waiting - 1:,}"
        way = self._way_from_parent(moment, entry)
        return "…" if way is None else f"{len(way):,}"


def _is_filled(moment: Moment, state: State) -> bool:
    queued = moment.search.solver.frontier is Frontier.QUEUE
    return queued and moment.entered_at(state) == moment.left_at(state)


def _status(moment: Moment, cell: Cell, state: State | None) -> str:
    solver, tile = moment.search.solver, moment.search.maze.tile(cell)
    if tile is Tile.WALL:
        return "wall"
    mud = "mud, " if tile is Tile.MUD else ""
    if state is None and solver.deepens:
        return f"{mud}not in this round"
    if state is None:
        return f"{mud}not on the heap" if moment.graph.skips_cells else f"{mud}not reached"
    if not moment.has_left(state):
        within = "in" if solver.frontier is Frontier.QUEUE else "on"
        return f"{mud}{within} the {solver.frontier_name}"
    verbs = {Frontier.STACK: "popped", Frontier.QUEUE: "taken", Frontier.HEAP: "taken"}
    verb = "filled" if _is_filled(moment, state) else verbs.get(solver.frontier, "reached")
    return f"{mud}{verb} at step {max(0, moment.left_at(state)):,}"
