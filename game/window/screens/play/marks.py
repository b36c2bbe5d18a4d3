"""What lies on the floor: breadcrumbs, gems, the exit, a hunter's threats and a hint."""

import math

import numpy as np

from ....draw.board import View
from ....draw.theme import DARK, GEM, Font, mix
from ....maze import Cell, Move, Referee, Situation, Tile
from ....play import Run

_FRESH = 12  # moves for which a breadcrumb stays bright
_ARROWS = {Move.NORTH: "north", Move.EAST: "east", Move.SOUTH: "south", Move.WEST: "west"}


def draw_ground(view: View, run: Run, moves: int) -> None:
    """The maze. Where tiles are too small for breadcrumbs, the visited ones are coloured."""
    if view.has_sprites:
        view.draw()
        return
    visited = run.visited_at.take(view.cells)
    shades = ((visited > 0) & (visited <= moves + 1)).astype(np.uint8)
    view.draw(shades, [mix(view.terrain.art.floor, view.canvas.theme.agent("player"), 0.6)])


def draw_crumbs(view: View, run: Run, moves: int) -> None:
    """A leaf on every cell that was left within that many moves."""
    visited, color = run.visited_at.take(view.cells), view.canvas.theme.agent("player")
    left = (visited > 0) & (visited <= moves + 1) & (view.terrain.tiles <= Tile.MUD.value)
    fresh = visited > moves - _FRESH
    view.mark("play/crumb", left & ~fresh, mix(view.terrain.art.floor, color, 0.55), 0.3)
    view.mark("play/crumb", left & fresh, color, 0.36)


def draw_goals_and_gems(view: View, referee: Referee, now: Situation, clock: float) -> None:
    """The exits, barred while a gem is left, and the gems. A goal that has been visited is grey."""
    canvas, goals, left = view.canvas, referee.maze.goals, referee.targets_left(now)
    if view.has_sprites:
        exits = np.isin(view.cells, view.goals)
        if set(left) & goals:
            view.mark("play/flag-0", exits & ~np.isin(view.cells, left), canvas.theme.muted, 0.7)
            exits &= np.isin(view.cells, left)
        if left and not set(left) & goals:
            view.mark("play/gate", exits, GEM)
        else:
            view.mark("tiles/glow", exits, DARK.gold, 2.2)
            view.mark(f"play/flag-{int(clock * 5) % 3}", exits, DARK.good, 1.1)
    else:
        view.draw_ends()
    size = max(view.tile * 0.8, canvas.px(11))
    for gem in filter(view.shows, set(left) - goals):
        x, y = view.center(gem)
        canvas.stamp("tiles/glow", (x, y), size * 2.2, GEM)
        canvas.stamp("play/gem", (x, y + size * 0.07 * math.sin(2.5 * clock + gem)), size, GEM)


def draw_threats(view: View, run: Run) -> None:
    """The hunter's next steps if the player stays, and every move that it would punish."""
    canvas, color = view.canvas, view.canvas.theme.bad
    for move in Move:
        turn = run.preview(move)
        if turn and run.is_deadly(move) and turn.after.cell != run.now.hunter:
            view.stamp("play/danger", turn.after.cell, color)
    staying = run.preview(Move.WAIT)
    for number, cell in enumerate(staying.chase if staying else (), 1):
        if view.shows(cell) and view.has_sprites:
            view.stamp("play/paw", cell, color, 0.7)
            if view.tile >= canvas.px(28):
                _number(view, cell, number)


def _number(view: View, cell: Cell, number: int) -> None:
    x, y = view.center(cell)
    place = view.rect.move_to(center=(round(x), round(y + view.tile * 0.12)))
    view.canvas.text(str(number), place, Font.CAPS, view.canvas.theme.panel, "center")


def draw_hint(view: View, run: Run, move: Move, clock: float) -> None:
    turn = run.preview(move)
    if turn and move in _ARROWS:
        swell = 0.85 + round(2 * math.sin(6 * clock)) * 0.03
        view.stamp("tiles/glow", turn.after.cell, DARK.gold, 1.8)
        view.stamp(f"play/arrow-{_ARROWS[move]}", turn.after.cell, DARK.gold, swell, 14)


def draw_compass(view: View, goal: Cell) -> None:
    """A flag on the edge of the view, the way that a goal lies beyond it."""
    canvas, (x, y) = view.canvas, view.center(goal)
    if view.rect.collidepoint(x, y):
        return
    room = view.rect.inflate(-canvas.px(48), -canvas.px(48))
    for _, edge in [line] if (line := room.clipline(room.center, (x, y))) else []:
        canvas.stamp("tiles/dot", edge, canvas.px(34), canvas.theme.panel)
        canvas.icon("flag", edge, canvas.theme.good, 20)
