"""What lies on the floor: breadcrumbs, the exit, wires, a hunter's threats, hints and arrows."""

import math
from collections import Counter
from collections.abc import Collection, Sequence
from itertools import groupby, islice, pairwise

import numpy as np
import pygame
from pygame import Vector2

from ....draw.board import View
from ....draw.canvas import Canvas, Point
from ....draw.pieces import PIECE_COLORS
from ....draw.searches import draw_route, number_flights
from ....draw.strokes import draw_path
from ....draw.theme import DARK, GEM, Color, Font, mix
from ....maze import (
    Cell,
    Colour,
    ColouredPiece,
    Move,
    Outcome,
    PieceKind,
    Referee,
    Route,
    Situation,
    Tile,
)
from ....play import Run

_FRESH = 12  # moves for which a breadcrumb stays bright
_MOST_WIRES, _MOST_WIRE_DOTS = 24, 60
_ARROWS = {Move.NORTH: "north", Move.EAST: "east", Move.SOUTH: "south", Move.WEST: "west"}

Wire = tuple[ColouredPiece, ColouredPiece]
"""A switch, and a gate that it works."""
_MOST_CELLS = 600  # of a route that gets arrows
_LEAST_TILE = 12  # units, for arrows to be made out
_SPREAD = 0.66  # of a tile, shared by the lanes through one cell


def draw_ground(view: View, run: Run, moves: int) -> None:
    """The maze. Where tiles are too small for breadcrumbs, the visited ones are coloured."""
    if view.has_sprites:
        view.draw()
        return
    visited = run.visited_at.take(view.cells)
    shades = ((visited > 0) & (visited <= moves + 1)).astype(np.uint8)
    view.draw(shades, [mix(view.terrain.art.floor, view.canvas.theme.agent("player"), 0.6)])


def draw_crumbs(view: View, run: Run, moves: int) -> None:
    """A leaf on every cell that was left within that many moves, and a dot on ice."""
    visited, color = run.visited_at.take(view.cells), view.canvas.theme.agent("player")
    entered = (visited > 0) & (visited <= moves + 1)
    left = entered & (view.terrain.tiles <= Tile.MUD.value)
    view.mark("tiles/dot", entered & (view.terrain.tiles == Tile.ICE.value), color, 0.1)
    fresh = visited > moves - _FRESH
    view.mark("play/crumb", left & ~fresh, mix(view.terrain.art.floor, color, 0.55), 0.3)
    view.mark("play/crumb", left & fresh, color, 0.36)


def draw_goals(view: View, referee: Referee, now: Situation, clock: float) -> None:
    """The exits, barred while a gem is left."""
    goals, left = referee.maze.goals, referee.targets_left(now)
    if not view.has_sprites:
        view.draw_ends()
        return
    exits = np.isin(view.cells, view.goals)
    if left and not set(left) & goals:
        view.mark("play/gate", exits, GEM)
        return
    if left:
        exits &= np.isin(view.cells, left)
    view.mark("tiles/glow", exits, DARK.gold, 2.2)
    view.mark(f"play/flag-{int(clock * 5) % 3}", exits, DARK.good, 1.1)


def wires_from(pieces: Sequence[ColouredPiece], cells: Collection[Cell]) -> list[Wire]:
    """Those of the switches and gates that are on these cells."""
    parts = [p for p in pieces if p.kind not in (PieceKind.KEY, PieceKind.DOOR)]
    pairs = (
        (chosen, other) if chosen.kind is PieceKind.SWITCH else (other, chosen)
        for chosen in parts
        if chosen.cell in cells
        for other in parts
        if other.colour is chosen.colour
        and (other.kind is PieceKind.SWITCH) != (chosen.kind is PieceKind.SWITCH)
    )
    return list(islice(pairs, _MOST_WIRES))


def draw_wires(view: View, wires: Sequence[Wire], clock: float) -> None:
    """Both ends glow. On one floor, dots run from the switch to the gate."""
    for piece in {piece for wire in wires for piece in wire}:
        view.stamp("tiles/glow", piece.cell, PIECE_COLORS[piece.colour], 2.2)
    for switch, gate in wires:
        if view.shows(switch.cell) and view.shows(gate.cell):
            ends = view.center(switch.cell), view.center(gate.cell)
            draw_wire(view.canvas, *ends, view.tile, switch.colour, clock)


def draw_wire(
    canvas: Canvas, start: Point, end: Point, tile: float, colour: Colour, clock: float
) -> None:
    dots = min(_MOST_WIRE_DOTS, round(3 * math.dist(start, end) / tile))
    size = max(tile * 0.11, canvas.px(3))
    for dot in range(dots):
        x, y = Vector2(start).lerp(end, (dot + 2 * clock % 1) / dots)
        canvas.stamp("tiles/dot", (x, y), size + 2, DARK.background)
        canvas.stamp("tiles/dot", (x, y), size, PIECE_COLORS[colour])


def deadly_cells(run: Run) -> set[Cell]:
    """Of every move that the hunter would punish: the whole of a slide, and the hole of a fall."""
    turns = filter(None, map(run.preview, Move))
    deadly = [turn for turn in turns if turn.after.outcome is Outcome.CAUGHT]
    return {c for turn in deadly for c in turn.passed or [run.now.cell] if c != run.now.hunter}


def draw_threats(view: View, run: Run) -> None:
    """The hunter's next steps if the player stays, and where it would catch the player."""
    canvas, color = view.canvas, view.canvas.theme.bad
    for cell in deadly_cells(run):
        view.stamp("play/danger", cell, color)
    staying = run.preview(Move.WAIT)
    steps, has_fallen = 0, False
    for cell in staying.chase if staying else ():
        if not has_fallen:  # a fall is part of the step into the hole
            steps += 1
        has_fallen = run.stage.maze.tile(cell) is Tile.HOLE
        if view.shows(cell) and view.has_sprites:
            view.stamp("play/paw", cell, color, 0.7)
            if view.tile >= canvas.px(28):
                x, y = view.center(cell)
                place = view.rect.move_to(center=(round(x), round(y + view.tile * 0.12)))
                canvas.text(str(steps), place, Font.CAPS, canvas.theme.panel, "center")


def draw_hint(view: View, run: Run, move: Move, clock: float) -> None:
    turn = run.preview(move)
    if turn and move in _ARROWS:
        swell = 0.85 + round(2 * math.sin(6 * clock)) * 0.03
        view.stamp("tiles/glow", turn.passed[0], DARK.gold, 1.8)
        view.stamp(f"play/arrow-{_ARROWS[move]}", turn.passed[0], DARK.gold, swell, 14)


def draw_compass(view: View, goal: Cell) -> None:
    """A flag on the edge of the view, the way that a goal lies beyond it."""
    canvas, (x, y) = view.canvas, view.center(goal)
    if view.rect.collidepoint(x, y):
        return
    room = view.rect.inflate(-canvas.px(48), -canvas.px(48))
    if line := room.clipline(room.center, (x, y)):
        _, edge = line
        canvas.stamp("tiles/dot", edge, canvas.px(34), canvas.theme.panel)
        canvas.icon("flag", edge, canvas.theme.good, 20)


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
