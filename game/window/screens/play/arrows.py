"""A way over the board, drawn so that it can be followed even where it doubles back."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby, pairwise

import numpy as np
import pygame
from pygame import Vector2

from ....draw.board import View
from ....draw.searches import draw_route, number_flights
from ....draw.strokes import draw_path
from ....draw.theme import Color, mix
from ....maze import Cell, Route

_MOST_CELLS = 600  # of a route that gets arrows
_LEAST_TILE = 12  # units, for arrows to be made out
_SPREAD = 0.66  # of a tile, shared by the lanes through one cell


def draw_won_route(view: View, route: Route) -> None:
    if len(route.passed) > _MOST_CELLS or view.tile < view.canvas.px(_LEAST_TILE):
        draw_route(view, route)
        return
    color = view.canvas.theme.route
    draw_arrows(view, route.passed.tolist(), color)
    if view.is_flat:
        number_flights(view, route, color)


def lanes(cells: Sequence[Cell]) -> list[float]:
    """How many tiles off the middle of its cell each visit runs, so that no two coincide."""
    visits, so_far, offsets = Counter(cells), Counter[Cell](), []
    for cell in cells:
        offsets.append(_SPREAD * ((so_far[cell] + 0.5) / visits[cell] - 0.5))
        so_far[cell] += 1
    return offsets


def draw_arrows(view: View, cells: Sequence[Cell], color: Color) -> None:
    """A line through these cells, where they are on this floor, with an arrowhead on each step."""
    surface, edge = view.canvas.surface, mix(color, (0, 0, 0), 0.75)
    visits = zip(cells, lanes(cells), strict=True)
    with view.canvas.clipped(view.rect):
        for is_here, stretch in groupby(visits, lambda visit: view.shows(visit[0])):
            places = [(view.locate(cell), lane) for cell, lane in stretch]
            if not is_here or len(places) < 2:
                continue
            points = [view.point(row + lane, col + lane) for (_, row, col), lane in places]
            width = max(2, view.tile * 0.08)
            draw_path(surface, np.array(points), edge, width + view.canvas.px(3))
            draw_path(surface, np.array(points), color, width)
            for start, end in pairwise(points):
                head = _arrowhead(Vector2(start), Vector2(end), max(4, view.tile * 0.15))
                pygame.draw.polygon(surface, color, head)
                pygame.draw.aalines(surface, edge, True, head)


def _arrowhead(start: Vector2, end: Vector2, size: float) -> list[Vector2]:
    middle, ahead = start.lerp(end, 0.5), (end - start).normalize() * size
    side = ahead.rotate(90) * 0.9
    return [middle + ahead * 1.1, middle - ahead * 0.8 + side, middle - ahead * 0.8 - side]
