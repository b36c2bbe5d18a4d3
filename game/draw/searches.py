"""A search on a board. Each kind of cell has a shape of its own, so colour is never needed.

Explored cells are filled and dotted, waiting ones are rings, and abandoned dead ends are crosses.
A thin line leads from the start to the character; a thick one is the route.
"""

import math
from functools import lru_cache

import numpy as np
from pygame import Rect

from ..machine import Status
from ..maze import Cell, Cells, Mask, Route, Tile, Tiles
from ..search import Frontier, GridGraph, LevelGraph, Moment, State
from ..search.graphs.jumps import JumpGraph
from .board import View
from .canvas import Point
from .decisions import draw_graph, draw_jumps, shows_graph
from .pieces import draw_hunter, draw_pieces
from .theme import Color, Font, mix

_SHADES = 48  # from the oldest explored cell to the newest
_NEWEST, _ABANDONED, _WAITING = _SHADES + 1, _SHADES + 2, _SHADES + 3
_NEWEST_SHARE = 0.03  # of the steps so far; lit from afar, where rings can't be seen
_SMALL_TILE = 10  # pixels; in smaller tiles it is the colour that shows a search, not the marks
_LONGEST_TRAIL = 1500  # cells traced back from a queue's or heap's current cell
_MOST_FLIGHTS = 40  # with more stairs on a route, their numbers would only be clutter


@lru_cache(maxsize=32)
def _palette(floor: Color, color: Color, close: bool) -> list[Color]:
    low, high = (0.16, 0.38) if close else (0.45, 0.85)
    ramp = [mix(floor, color, low + (high - low) * (n / _SHADES) ** 1.6) for n in range(_SHADES)]
    return [*ramp, color, mix(floor, color, 0.11 if close else 0.36), color]


@lru_cache(maxsize=32)
def _muddy_palette(floor: Color, mud: Color, color: Color) -> list[Color]:
    return [hue if hue == color else mix(mud, hue, 0.4) for hue in _palette(floor, color, True)]


def draw_search(view: View, moment: Moment, glide: float = 1, run: float = 1) -> None:
    """The maze with the search on it. `glide` is how far the last step has been played, and `run`
    how much of the winning run on a level with pieces, each from 0 to 1."""
    draw_explored(view, moment, min(1, moment.step - 1 + glide))
    if moment.route and isinstance(moment.graph, LevelGraph):
        draw_run(view, moment, run)
    elif route := moment.route:
        draw_route(view, route)
        draw_state(view, moment, moment.cell, route.cells.item(max(0, route.moves - 1)), glide)
    else:
        draw_state(view, moment, moment.current, moment.stood_on(max(0, moment.step - 1)), glide)


def run_move(moment: Moment, share: float) -> tuple[State, State, float]:
    """The move that a winning run is at when that share of it has been played: the state that it
    leads to, the state before, and how much of it is done."""
    states = moment.search.route_states
    played = (len(states) - 1) * share
    moves = math.ceil(played)
    return states.item(moves), states.item(max(0, moves - 1)), played - moves + 1


def draw_run(view: View, moment: Moment, share: float) -> None:
    """That share of the winning run on a level with pieces."""
    route = moment.route
    assert route
    if share < 1:  # slides and falls pass more cells than the run has moves
        stops = iter(enumerate(route.passed.tolist()))
        last = 0
        for cell in route.cells[: math.ceil(route.moves * share)].tolist():
            last = last if cell == route.passed[last] else next(n for n, c in stops if c == cell)
        route = Route(route.maze, route.passed[: last + 1])
    draw_route(view, route)
    draw_state(view, moment, *run_move(moment, share), reach=max(view.shape))


def draw_state(
    view: View, moment: Moment, state: State, before: State, glide: float = 1, reach: int = 1
) -> None:
    """The ends, the pieces and the character, on their way from one state to another."""
    graph, name = moment.graph, moment.search.solver.name
    view.draw_ends()
    if isinstance(graph, LevelGraph):
        now, hunter = graph.situations[state], graph.referee.pieces.hunter
        draw_pieces(view, graph.referee.maze, graph.referee.pieces, now, hunter=False)
        if hunter and now.hunter is not None and view.shows(now.hunter):
            came_from = graph.situations[before].hunter or 0
            draw_hunter(view, hunter.breed, _between(view, came_from, now.hunter, glide, 2))
    cell, last = graph.cell_of(state), graph.cell_of(before)
    if view.shows(cell):
        view.agent(name, _between(view, last, cell, glide, reach + graph.maze.diagonal))
    elif view.is_flat:
        point_to_floor(view, cell, name)


def point_to_floor(view: View, cell: Cell, name: str) -> None:
    """An arrow over or under the spot where the character is, on another floor."""
    layer, row, col = view.locate(cell)
    canvas, point = view.canvas, view.point(row, col)
    with canvas.clipped(view.rect):
        canvas.stamp("tiles/dot", point, canvas.px(16), canvas.theme.agent(name))
        canvas.icon("up" if layer > view.layer else "down", point, canvas.theme.panel, 14)


def draw_explored(view: View, moment: Moment, faded: float = 1) -> None:
    """The maze and the search's marks, with no ends, route or character. `faded` is how far the
    walls have given way to a graph, for the solver that searches one."""
    theme, solver = view.canvas.theme, moment.search.solver
    color = theme.agent(solver.name)
    if shows_graph(view, moment):
        draw_graph(view, moment, color, faded)
        if moment.status is Status.RUNNING:
            view.line(trail_cells(moment), mix(color, theme.text, 0.3), 0.18)
        return
    shades, explored, waiting, abandoned = _classify(view, moment)
    _draw_shaded(view, shades, color, moment.search.maze.has_mud)
    if isinstance(moment.graph, JumpGraph):
        draw_jumps(view, moment, explored | waiting, mix(view.terrain.art.floor, color, 0.6))
    if view.has_sprites:
        plain = view.terrain.tiles < Tile.STAIRS_UP.value
        soft = mix(view.terrain.art.floor, color, 0.85)
        view.mark("tiles/dot", explored & ~abandoned & plain, soft, max(0.16, 2.4 / view.tile))
        view.mark("tiles/dead-end", abandoned & plain, soft, 0.9)
        view.mark("tiles/frontier", waiting, mix(color, theme.text, 0.25))
    if moment.status is Status.RUNNING and not view.terrain.far:
        _draw_trail(view, moment, explored & ~abandoned, mix(color, theme.text, 0.3))


def _draw_shaded(view: View, shades: Tiles, color: Color, has_mud: bool) -> None:
    """Where mud is only a flat colour it has shades of its own, or the search would hide it."""
    art, far = view.terrain.art, view.terrain.far
    palette = _palette(art.floor, color, view.tile >= _SMALL_TILE)
    if has_mud and not (view.has_sprites or far):
        shades[(view.terrain.tiles == Tile.MUD.value) & (shades > 0)] += len(palette)
        palette = palette + _muddy_palette(art.floor, art.mud, color)
    view.draw(*dim_walls(view, shades, palette))


def dim_walls(view: View, shades: Tiles, palette: list[Color]) -> tuple[Tiles, list[Color]]:
    """Walls of flat colour are as thick as the corridors, and would make a search hard to see."""
    art = view.terrain.art
    if view.has_sprites or view.terrain.far or not view.is_flat:
        return shades, palette
    np.putmask(shades, view.terrain.tiles == Tile.WALL.value, len(palette) + 1)
    return shades, [*palette, mix(art.floor, art.wall, 0.3)]


def _classify(view: View, moment: Moment) -> tuple[Tiles, Mask, Mask, Mask]:
    """Each cell's shade, and which are explored, waiting and abandoned."""
    step, (when, waiting, abandoned) = moment.step, moment.marks_on(view.cells)
    explored, age = when != 0, when.astype(np.float32) * np.float32((_SHADES - 1) / max(1, step))
    shades = (age.clip(0, _SHADES - 1).astype(np.uint8) + 1) * explored
    np.putmask(shades, abandoned, _ABANDONED)
    stacked = moment.search.solver.frontier is Frontier.STACK
    if view.has_sprites and not stacked and isinstance(moment.graph, GridGraph):
        abandoned |= explored & _dead_ends(view, moment)
    if not view.has_sprites and moment.status is Status.RUNNING:
        np.putmask(shades, explored & (when > step * (1 - _NEWEST_SHARE)), _NEWEST)
        np.putmask(shades, waiting, _WAITING)
    return shades, explored, waiting, abandoned


def _dead_ends(view: View, moment: Moment) -> Mask:
    maze = moment.search.maze
    if moment.step == 0:  # nothing is explored, and the exits may not be ready
        return np.zeros(view.cells.shape, bool)
    one_exit = np.bitwise_count(np.asarray(maze.exits).take(view.cells)) == 1
    return np.asarray(one_exit & ~view.ends() & (view.cells != moment.current))


def _draw_trail(view: View, moment: Moment, on_stack: Mask, color: Color) -> None:
    """A stack of cells may be millions deep, so its line is drawn from the cells on show."""
    if moment.search.solver.frontier is not Frontier.STACK or isinstance(moment.graph, LevelGraph):
        view.line(trail_cells(moment), color, 0.14)
    elif view.has_sprites:
        cells = view.cells[on_stack].astype(np.int32)
        view.links(cells, moment.parents_of(cells), color, 0.14)


def trail_cells(moment: Moment) -> Cells:
    return moment.trail_cells(_LONGEST_TRAIL // 10 if moment.graph.skips_cells else _LONGEST_TRAIL)


def _between(view: View, start: Cell, end: Cell, glide: float, reach: int = 1) -> Point:
    """A character walks to a cell within its reach, and jumps to any other."""
    (_, from_row, from_col), (_, row, col) = view.locate(start), view.locate(end)
    if abs(row - from_row) + abs(col - from_col) > reach:
        return view.point(row, col)
    return view.point(from_row + (row - from_row) * glide, from_col + (col - from_col) * glide)


def draw_route(view: View, route: Route, color: Color | None = None) -> None:
    """A thick line. Each flight of stairs has a number, the same at its foot and at its head."""
    theme = view.canvas.theme
    color = color or theme.route
    if view.has_sprites:
        view.line(route.passed, view.terrain.art.floor, 0.46)
    view.line(route.passed, color, 0.28)
    if view.has_sprites and view.is_flat and view.shape[0] > 1 and route.moves < 50_000:
        number_flights(view, route, color)


def flights(route: Route) -> list[tuple[int, int]]:
    """Each run of stairs in one direction, as its first and last index in the route."""
    rise = np.diff(route.passed // (route.maze.rows * route.maze.cols))
    firsts = np.flatnonzero((rise != 0) & (np.r_[0, rise[:-1]] != rise))
    lasts = np.flatnonzero((rise != 0) & (np.r_[rise[1:], 0] != rise)) + 1
    return list(zip(firsts.tolist(), lasts.tolist(), strict=True))


def number_flights(view: View, route: Route, color: Color) -> None:
    found = flights(route)
    for number, (first, last) in enumerate(found if len(found) <= _MOST_FLIGHTS else [], 1):
        cells = route.passed[first : last + 1].tolist()
        for cell in filter(view.shows, cells):
            way = "" if cell == cells[-1] else "up" if cell < cells[-1] else "down"
            with view.canvas.clipped(view.rect):
                _draw_badge(view, cell, number, way, color)


def _draw_badge(view: View, cell: Cell, number: int, way: str, color: Color) -> None:
    """Filled, with an arrow, where the route leaves the floor; hollow where it arrives."""
    canvas, paper = view.canvas, view.canvas.theme.panel
    size = canvas.px(17)
    badge = Rect(0, 0, size, size).move_to(center=view.center(cell))
    if view.tile > 1.4 * size:  # there is room to show the stairs too
        badge.move_ip(view.tile * 0.5, -view.tile * 0.4)
    canvas.box(badge, color if way else paper, size)
    canvas.box(badge, color, size, 1.5)
    canvas.text(str(number), badge.inflate(size, 0), Font.CAPS, paper if way else color, "center")
    if way:
        tip = badge.centery + size * (-0.72 if way == "up" else 0.72)
        canvas.icon(way, (badge.centerx, tip), color, 15)
