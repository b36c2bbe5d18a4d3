"""The searches that skip cells. For `junctions` the walls fade, and leave a graph."""

from itertools import pairwise
from typing import NamedTuple
from weakref import WeakKeyDictionary

import numpy as np
from pygame import Rect

from ..maze import Cells, Mask
from ..search import Moment
from ..search.graphs.junctions import JunctionGraph
from .board import View
from .theme import Color, Font, mix

_MOST_CELLS = 30_000  # open ones; a larger maze's corridors can't be traced within a frame
_LEGIBLE = 17  # units; the smallest tile beside which an edge's cost is written


class _Corridors(NamedTuple):
    steps: Cells
    """A row for each move along an edge: its two cells, and the edge's two junctions."""
    middles: Cells
    """A row for each edge with cells inside it that costs the same both ways: its middle cell,
    that cost, and its junctions."""


_traced: WeakKeyDictionary[JunctionGraph, _Corridors] = WeakKeyDictionary()


def shows_graph(view: View, moment: Moment) -> bool:
    graph = moment.graph
    is_near = view.has_sprites and graph.maze.open_cells <= _MOST_CELLS
    return isinstance(graph, JunctionGraph) and moment.step > 0 and is_near


def _corridors(graph: JunctionGraph) -> _Corridors:
    if graph not in _traced:
        steps, middles = [], []
        junctions = np.flatnonzero(~graph.in_corridor & (graph.exits != 0))
        for junction in junctions.tolist():
            for beside in graph.grid.neighbors(junction):
                cells = [junction, *graph.corridor(junction, beside)]
                if (far := cells[-1]) < junction:  # it is traced from there
                    continue
                steps += [(*move, junction, far) for move in pairwise(cells)]
                if len(cells) > 2 and graph.maze.cost(junction) == graph.maze.cost(far):
                    cost = sum(map(graph.maze.cost, cells[1:]))
                    middles.append((cells[len(cells) // 2], cost, junction, far))
        _traced[graph] = _Corridors(
            *(np.array(rows, int).reshape(-1, 4) for rows in (steps, middles))
        )
    return _traced[graph]


def draw_graph(view: View, moment: Moment, color: Color, faded: float = 1) -> None:
    """A dot for each junction and a line for each corridor, lit once A* has followed it."""
    graph, canvas, floor = moment.graph, view.canvas, view.terrain.art.floor
    assert isinstance(graph, JunctionGraph)
    view.draw()
    if view.is_flat:
        canvas.veil(view.area, floor, 0.86 * faded)
    steps = _corridors(graph).steps
    lit = (moment.marks_on(steps[:, 2:]).explored_at != 0).any(axis=1)
    dim, bright = mix(floor, canvas.theme.muted, 0.55 * faded), mix(floor, color, 0.62)
    for chosen, hue in ((~lit, dim), (lit, bright)):
        view.links(steps[chosen, 0], steps[chosen, 1], hue, 0.45 - 0.35 * faded)
    marks = moment.marks_on(view.cells)
    is_junction = ~graph.in_corridor.take(view.cells) & (graph.exits.take(view.cells) != 0)
    view.mark("tiles/dot", is_junction, mix(floor, canvas.theme.muted, faded), 0.4)
    view.mark("tiles/dot", marks.explored_at != 0, color, 0.62)
    view.mark("tiles/frontier", marks.waiting, mix(color, canvas.theme.text, 0.25), 1.1)
    if faded == 1:
        write_costs(view, moment)


def write_costs(view: View, moment: Moment) -> None:
    """Each corridor's, where there is room."""
    canvas = view.canvas
    if not view.is_flat or view.tile < canvas.px(_LEGIBLE):
        return
    assert isinstance(moment.graph, JunctionGraph)
    middles = _corridors(moment.graph).middles
    with canvas.clipped(view.rect):
        for cell, cost in middles[np.isin(middles[:, 0], view.cells), :2].tolist():
            size = canvas.width(str(cost), Font.SMALL) + canvas.px(6), canvas.px(15)
            tag = Rect((0, 0), size).move_to(center=view.center(cell))
            canvas.box(tag, view.terrain.art.floor, 5)
            canvas.text(str(cost), tag, Font.SMALL, canvas.theme.muted, "center")


def draw_route_nodes(view: View, moment: Moment) -> None:
    """The junctions or jump points between the ends of the route, over its line."""
    nodes = np.isin(view.cells, moment.search.route_states[1:-1])
    view.mark("tiles/dot", nodes, view.terrain.art.floor, 0.8)
    view.mark("tiles/dot", nodes, view.canvas.theme.agent(moment.search.solver.name), 0.62)


def draw_jumps(view: View, moment: Moment, marked: Mask, color: Color) -> None:
    """A line to each marked cell in view, from the one that it was reached from."""
    cells = view.cells[marked]
    view.links(cells, moment.parents_of(cells), color, 0.1)
