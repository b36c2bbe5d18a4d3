"""Whose colour each cell has where racers share a board: that of whoever got there first."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from ...maze import Mask, Tiles
from ...search.recording.moment import CellMarks
from ..board import View
from ..decisions import draw_graph, shows_graph
from ..theme import Color, mix
from .frame import RaceFrame

SHADES = 24  # of each racer, from the oldest explored cell to the newest
_FADED = 0.55
_NEVER = np.iinfo(np.uint32).max


class Territory(NamedTuple):
    shades: Tiles
    palette: list[Color]
    """As `View.draw` takes them."""
    marks: dict[int, CellMarks]
    """Of each lane that it shows."""


@lru_cache(maxsize=32)
def _ramp(floor: Color, color: Color, low: float, high: float) -> list[Color]:
    return [mix(floor, color, low + (high - low) * (n / (SHADES - 1)) ** 2) for n in range(SHADES)]


def territory(view: View, frame: RaceFrame, low: float, high: float) -> Territory:
    """Of the lit racer alone, if there is one. Cells have from `low` to `high` of its colour."""
    lanes = range(len(frame.moments)) if frame.lit is None else [frame.lit]
    marks = {lane: frame.moments[lane].marks_on(view.cells) for lane in lanes}
    first = np.full(view.cells.shape, _NEVER, np.uint32)
    owner = np.zeros(view.cells.shape, np.uint8)
    for number, lane in enumerate(lanes):
        when = (marks[lane].explored_at.astype(np.int32, copy=False) - 1).view(np.uint32)
        np.putmask(owner, when < first, number * SHADES)
        np.minimum(first, when, out=first)
    explored: Mask = first != _NEVER
    latest = max(frame.moments[lane].step for lane in lanes)
    age = first.view(np.int32).astype(np.float32) * np.float32((SHADES - 1) / max(1, latest))
    shades = (age.clip(0, SHADES - 1).astype(np.uint8) + owner + np.uint8(1)) * explored
    colors = (view.canvas.theme.agent(frame.name(lane)) for lane in lanes)
    floor = view.terrain.art.floor
    if frame.results and frame.results.first and frame.lit is None:  # the route has to stand out
        low, high = low * _FADED, high * _FADED
    return Territory(shades, [c for hue in colors for c in _ramp(floor, hue, low, high)], marks)


def draw_graph_alone(view: View, frame: RaceFrame) -> bool:
    """In place of the colours, the graph of junctions, if the racer that searches it has the board
    to itself. Returns whether it has been drawn."""
    moment = frame.alone
    if not (moment and shows_graph(view, moment)):
        return False
    draw_graph(view, moment, view.canvas.theme.agent(moment.search.solver.name))
    return True
