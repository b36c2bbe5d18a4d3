"""The choice of g, h or f for every cell, and those values for the cells in view."""

from typing import NamedTuple

import numpy as np

from ....draw.board import View
from ....draw.estimates import Values, draw_contours, draw_numbers, font_for
from ....draw.searches import draw_route, draw_state
from ....maze import Tile
from ....search import GridGraph, LevelGraph, Moment

_MOST_CELLS = 5200  # in view; more can't be worked out at every step of a running search


class ValueChoice(NamedTuple):
    term: str = ""
    """`g`, `h`, `f`, or nothing."""
    as_contours: bool = False


class CellValues:
    """It keeps what it has worked out for as long as the step and the view stay."""

    def __init__(self) -> None:
        self.span: tuple[float, float] | None = None
        """Of the contours that were drawn last."""
        self.too_many = False
        self._widest: dict[object, tuple[float, float]] = {}
        self._subject: object = None
        self._by_terrain: dict[object, Values] = {}

    def draw(self, view: View, moment: Moment, choice: ValueChoice) -> bool:
        """In place of the search's usual picture. Returns False if there are too many to show."""
        values = self._in_view(view, moment, choice.term)
        self.too_many, self.span = values is None, None
        if values is None:
            return False
        route, font = moment.route, None if choice.as_contours else font_for(view, values)
        if font:
            draw_numbers(view, moment, values, font)
        else:
            self.span = self._span(view, (moment.search, choice.term), values)
            draw_contours(view, moment, values, self.span)
        if route and not font:
            draw_route(view, route)
        if not font or isinstance(moment.graph, LevelGraph):
            state = moment.search.route_states.item(-1) if route else moment.current
            draw_state(view, moment, state, state)
        return True

    def _span(self, view: View, subject: object, values: Values) -> tuple[float, float]:
        """In the tower, that of every floor so far, so that a colour means the same on each."""
        known = values[~np.isnan(values)]
        if not view.is_flat and subject in self._widest:
            known = np.append(known, self._widest[subject])
        if not len(known):
            return 0, 0
        self._widest = {subject: (float(known.min()), float(known.max()))}
        return self._widest[subject]

    def _in_view(self, view: View, moment: Moment, term: str) -> Values | None:
        graph = moment.graph
        states = graph.states_on(view.cells).ravel()
        if len(states) > _MOST_CELLS or view.terrain.far:
            return None
        is_fixed = term == "h" and isinstance(graph, GridGraph)
        subject = moment.search, term, moment.search.steps > 0 if is_fixed else moment.step
        if subject != self._subject or len(self._by_terrain) > 8:
            self._subject, self._by_terrain = subject, {}
        if view.terrain not in self._by_terrain:
            values = _estimates(view, moment) if is_fixed else _lowest(view, moment, term)
            self._by_terrain[view.terrain] = values
        return self._by_terrain[view.terrain]


def _estimates(view: View, moment: Moment) -> Values:
    """On a plain maze every open cell has an h, whether or not the search gets there."""
    graph, values = moment.graph, np.full(view.cells.shape, np.nan)
    if moment.search.steps:
        is_open = graph.maze.tiles.take(view.cells) != Tile.WALL.value
        values[is_open] = [graph.heuristic(cell) for cell in view.cells[is_open].tolist()]
    values /= graph.unit
    return values


def _lowest(view: View, moment: Moment, term: str) -> Values:
    """Of the marked states on each cell."""
    graph, lowest = moment.graph, dict[int, float]()
    for entry in moment.entries(graph.states_on(view.cells).ravel()):
        cell, value = graph.cell_of(entry.state), getattr(entry, term)
        lowest[cell] = min(value, lowest.get(cell, value))
    values = [lowest.get(cell, np.nan) for cell in view.cells.ravel().tolist()]
    return np.array(values, float).reshape(view.cells.shape)
