"""All racers on one flat board."""

from functools import partial

import numpy as np

from ...machine import Status
from ...maze import Mask, Tile, count_beside
from ...search import GridGraph, Moment
from ..board import View
from ..estimates import draw_overestimate
from ..searches import dim_walls, point_to_floor
from ..theme import Color, mix
from .curves import draw_bends, draw_way
from .frame import RaceFrame
from .racers import aside, draw_fixtures, draw_racers, point_of, traced_route, way_of
from .territory import Territory, draw_graph_alone, territory

_FINE_TILE = 14  # pixels that a tile needs for each racer's thin lines
_MOST_BRANCHES = 2600  # cells with such lines, of all racers together
_LONGEST_LEFT = 150  # moves that are shown of what the leader has left


def draw_territory(view: View, frame: RaceFrame) -> Territory:
    """The maze in the colours of those who got there first. It is all that a minimap needs."""
    close = view.has_sprites and view.tile >= _FINE_TILE
    land = territory(view, frame, *((0.17, 0.42) if close else (0.42, 0.92)))
    if not close:
        view.draw(*dim_walls(view, land.shades, land.palette))
        return land
    # A tip is an explored cell that reaches out into cells where nobody has been.
    explored = land.shades > 0
    free = ~explored & (view.terrain.tiles != Tile.WALL.value)
    tips = explored & (count_beside(explored) == 1) & (count_beside(free) > 0)
    view.draw(land.shades * ~tips, land.palette, partial(_round_off, view, land, tips))
    return land


def _round_off(view: View, land: Territory, tips: Mask) -> None:
    share = max(1.15, 2.02 - view.terrain.art.thickness)
    for shade in sorted(set(land.shades[tips].tolist())):  # np.unique would load numpy.ma
        view.mark("tiles/dot", tips & (land.shades == shade), land.palette[shade - 1], share)


def draw_arena(view: View, frame: RaceFrame) -> None:
    if frame.replays:
        view.draw()
        draw_fixtures(view, frame)
        return
    if not draw_graph_alone(view, frame):
        _draw_searches(view, frame)
    _draw_what_is_left(view, frame)
    _draw_ways(view, frame)
    draw_fixtures(view, frame)
    _draw_racers(view, frame)
    if too_high := frame.overestimate(frame.lit):
        draw_overestimate(view, too_high)


def _draw_searches(view: View, frame: RaceFrame) -> None:
    land = draw_territory(view, frame)
    explored = sum(int(np.count_nonzero(marks.explored_at)) for marks in land.marks.values())
    if view.has_sprites and view.tile >= _FINE_TILE:
        for lane in land.marks:
            _draw_search_tree(view, frame, land, lane, branches=explored <= _MOST_BRANCHES)


def _draw_search_tree(
    view: View, frame: RaceFrame, land: Territory, lane: int, *, branches: bool
) -> None:
    """A thin line along every way that a racer has tried, and a ring on each cell that waits."""
    canvas, moment, marks = view.canvas, frame.moments[lane], land.marks[lane]
    color, floor = canvas.theme.agent(frame.name(lane)), view.terrain.art.floor
    off = aside(frame, lane)
    thin = mix(floor, color, 0.5 if frame.results and frame.lit is None else 0.8)
    if branches and moment.graph.skips_cells:
        _draw_jumps(view, moment, marks.explored_at != 0, thin, off)
    elif branches and isinstance(moment.graph, GridGraph):
        cells = view.cells[(marks.explored_at != 0) | marks.waiting]
        parents = moment.parents_of(cells)
        cells, parents = cells[parents >= 0], parents[parents >= 0]
        inner = set(parents.tolist())  # np.isin would load numpy.ma, which takes most of a frame
        leaves = np.array([cell not in inner for cell in cells.tolist()], bool)
        older = moment.parents_of(parents)
        before = np.r_[np.where(older < 0, parents, older), parents[leaves]]
        through, after = np.r_[parents, cells[leaves]], np.r_[cells, cells[leaves]]
        width = max(1.2, min(view.tile * 0.05, canvas.px(2)))
        draw_bends(view, before, through, after, thin, width, off)
    if moment.status is not Status.RUNNING:
        return
    size = max(7, min(view.tile * 0.36, canvas.px(14)))
    with canvas.clipped(view.rect):
        for x, y in view.centers(view.cells[marks.waiting], off).tolist():
            canvas.stamp("tiles/dot", (x, y), size, color)
            canvas.stamp("tiles/dot", (x, y), size * 0.62, floor)
        if view.shows(moment.cell) and moment.step:
            x, y = view.centers(np.array([moment.cell]), off)[0].tolist()
            canvas.stamp("tiles/glow", (x, y), size * 3.4, color)
            canvas.stamp("tiles/dot", (x, y), size, mix(color, canvas.theme.text, 0.4))


def _draw_jumps(view: View, moment: Moment, explored: Mask, color: Color, off: float) -> None:
    """The edges of a search that skips cells, each with a dot on the cell that it chose."""
    cells = view.cells[explored]
    ways = [
        moment.graph.cells_along(np.array(edge))
        for edge in zip(moment.parents_of(cells).tolist(), cells.tolist(), strict=True)
        if 0 <= edge[0] != edge[1]
    ]
    if ways:
        starts, ends = (np.concatenate([way[part] for way in ways]) for part in np.s_[:-1, 1:])
        view.links(starts, ends, color, 0.05, off)
    with view.canvas.clipped(view.rect):
        for point in view.centers(cells, off).tolist():
            view.canvas.stamp("tiles/dot", point, view.tile * 0.3, color)


def _draw_what_is_left(view: View, frame: RaceFrame) -> None:
    place = frame.place_of(frame.featured)
    if view.has_sprites and frame.step and place.to_go and place.to_go <= _LONGEST_LEFT:
        way = np.array(frame.standings.way_on(place, _LONGEST_LEFT)[1:-1], int)
        size = max(3.5, min(view.tile * 0.2, view.canvas.px(9))) / view.tile
        view.mark("tiles/dot", np.isin(view.cells, way), view.canvas.theme.route, size)


def _draw_ways(view: View, frame: RaceFrame) -> None:
    theme, floor, route = view.canvas.theme, view.terrain.art.floor, traced_route(frame)
    width = max(2, min(view.tile * 0.17, view.canvas.px(7)))
    for place in [] if view.terrain.far else reversed(frame.places):
        color = theme.agent(frame.name(place.lane))
        if route is not None or frame.lit not in (None, place.lane):
            color = mix(floor, color, 0.55)
        draw_way(view, way_of(frame, place.lane), color, width, aside(frame, place.lane))
    if route is not None:
        draw_way(view, route, theme.route, width * 1.5)


def _draw_racers(view: View, frame: RaceFrame) -> None:
    canvas, points = view.canvas, {}
    for lane in frame.starters:
        cell = frame.cell_of(lane)
        if view.shows(cell):
            points[lane] = point_of(frame, lane, view.center)
        else:
            point_to_floor(view, cell, frame.name(lane))
    size = max(canvas.px(24), min(view.tile * 1.4, canvas.px(48)))
    draw_racers(canvas, view.rect, frame, points, size)
