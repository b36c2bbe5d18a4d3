"""The characters on the board: the player, a ghost, a rival and a hunter."""

import math
from collections.abc import Sequence

from pygame import Rect, Vector2

from ....draw.board import View
from ....draw.canvas import Canvas, Point
from ....draw.pieces import PieceSprite, hunter_color, hunter_sprite, piece_sprites
from ....draw.sprites import character
from ....draw.theme import DARK, Font
from ....maze import Breed, Cell, Move, Outcome
from ....play import Doing, Run, Sighting
from ....text import plural
from .motion import FigurePosition, hunter_at
from .particles import stamp_faded

_HOP = 0.11  # of a figure's height
_STANDING = 0.62  # a figure is lifted less than a piece, since it floats over its shadow
_LEAST = 15  # units; a figure is never smaller, however far the camera is


def size_of(view: View) -> float:
    return max(view.tile * (0.95 if view.is_flat else 0.88), view.canvas.px(_LEAST))


def _size_at(view: View, spot: FigurePosition) -> float:
    """A figure shrinks as it sinks into a hole, or steps aside to share its tile."""
    sunk = round(16 * spot.fall) / 8 if spot.fall < 0.5 else 0
    return size_of(view) * (1 - 0.85 * sunk) * (1 - round(16 * abs(spot.aside)) / 14)


def _feet(view: View, spot: FigurePosition) -> Point:
    x, y = view.point(spot.row, spot.col)
    return x + spot.aside * view.tile, y - spot.lift * view.tile


def _draw_shadow(view: View, spot: FigurePosition, animated: bool) -> Point:
    """Draw the shadow, and return where the figure goes over it."""
    size = _size_at(view, spot)
    x, y = view.upright(_feet(view, spot), size * _STANDING)
    view.canvas.stamp("play/shadow", (x, y), size, view.canvas.theme.background)
    if spot.fall >= 0.5:  # it drops in from above, ever faster
        y -= 2 * size * (1 - (2 * spot.fall - 1) ** 2)
    return x, y - size * (0.06 + _HOP * animated * math.sin(math.pi * spot.share))


def draw_player(
    view: View,
    spot: FigurePosition,
    eyes: str = "open",
    gaze: Point = (0, 0),
    *,
    animated: bool = False,
    keys: Sequence[PieceSprite] = (),
) -> None:
    """`eyes` names a sprite, and `gaze` is the way that they look, east and south."""
    if spot.layer != view.layer:
        return
    canvas, size, color = view.canvas, _size_at(view, spot), view.canvas.theme.agent("player")
    canvas.stamp("tiles/glow", _feet(view, spot), size * 2.2, color)
    x, y = _draw_shadow(view, spot, animated)
    ahead = Vector2(view.point(gaze[1], gaze[0])) - view.point(0, 0)
    draw_player_sprite(canvas, (x, y), size, eyes, (ahead.x / view.tile, ahead.y / view.tile))
    for number, key in enumerate(keys):
        carried = x + size * 0.42, y + size * (0.36 - 0.24 * number)
        canvas.stamp(key.name, carried, size * 0.5, key.color)


def draw_player_sprite(canvas: Canvas, center: Point, size: float, eyes: str, gaze: Point) -> None:
    color = DARK.agent("player")  # it has an outline, so it can be bright on any floor
    canvas.stamp("play/sprout", center, size, color)
    face = center[0] + gaze[0] * size * 0.06, center[1] + gaze[1] * size * 0.05
    canvas.stamp(f"play/eyes-{eyes}", face, size, color)


def draw_stand_in(view: View, cell: Cell) -> None:
    """A faint player on a ring, for a place where the real one is not."""
    canvas, size, color = view.canvas, size_of(view), DARK.agent("player")
    row, col = view.locate(cell)[1:]
    view.frame((row, col), (row, col), canvas.theme.gold, max(0.5, size / view.tile / 2))
    point = view.upright(view.point(row, col), size * _STANDING)
    for name in ("play/sprout", "play/eyes-open"):
        stamp_faded(canvas, name, point, size * 0.86, color, 0.7)


def draw_elsewhere(view: View, spot: FigurePosition) -> None:
    """On the flat view of another floor: the place that is right above or below the player."""
    draw_stand_in(view, spot.cell)
    floors = plural(abs(spot.layer - view.layer), "floor")
    way = "down" if spot.layer < view.layer else "up"
    draw_speech(view, spot._replace(layer=view.layer), f"You, {floors} {way}")


def draw_ghost(view: View, spot: FigurePosition, clock: float) -> None:
    if spot.layer == view.layer:
        size = size_of(view)
        x, y = view.upright(view.point(spot.row, spot.col), size * _STANDING)
        floating = x + size * 0.12, y - size * (0.2 + 0.05 * math.sin(3 * clock))
        stamp_faded(view.canvas, "play/ghost", floating, size, DARK.text, 0.62)


def draw_rival(
    view: View, spot: FigurePosition, sighting: Sighting, clock: float, animated: bool
) -> None:
    """While it thinks its body stands still, and a frame marks the cell that it has in mind."""
    canvas, size, name = view.canvas, _size_at(view, spot), sighting.moment.search.solver.name
    thinking = sighting.doing is Doing.THINKING and sighting.moment.step > 0
    if thinking:
        view.outline(sighting.moment.cell, canvas.theme.agent(name))
    if spot.layer != view.layer:
        return
    x, y = _draw_shadow(view, spot, animated)
    canvas.stamp("tiles/glow", (x, y), size * 2, canvas.theme.agent(name))
    canvas.stamp(character(name), (x, y), size * 0.92, DARK.agent(name))
    if thinking:
        cloud = x + size * 0.55, y - size * (0.7 + 0.04 * math.sin(5 * clock))
        canvas.stamp("play/thought", cloud, size, canvas.theme.agent(name))


def draw_hunter(view: View, run: Run, ticks: float, *, animated: bool = False) -> None:
    """In mud it shows the steps that it will lose. Elsewhere it looks baffled when it would not
    move, were the player to wait."""
    hunter, spot = run.stage.rules.hunter, hunter_at(run, ticks)
    if not hunter or not spot or spot.layer != view.layer:
        return
    canvas, size, color = view.canvas, _size_at(view, spot), view.canvas.theme.bad
    now = run.after(run.moves_by(ticks))
    if now.outcome is Outcome.CAUGHT:
        spot = spot._replace(lift=0.45)  # above the player, so that both show
    canvas.stamp("tiles/glow", view.point(spot.row, spot.col), size * 2.2, color)
    x, y = _draw_shadow(view, spot, animated)
    canvas.stamp(hunter_sprite(hunter.breed), (x, y), size * 1.08, hunter_color(hunter.breed, DARK))
    pieces = piece_sprites(run.stage.maze, run.stage.rules, DARK, now, hunter=False)
    hidden = [(piece.name, piece.color) for piece in pieces if piece.cell == spot.cell]
    if spot.cell in run.stage.maze.goals:
        hidden = [("play/flag-0", DARK.good)]
    for name, paint in hidden:  # it holds up what it stands on
        if name != "tiles/dot":
            canvas.stamp(name, (x - size * 0.35, y - size * 0.6), size * 0.65, paint)
    staying = run.stage.referee.apply(now, Move.WAIT)
    if not staying or spot.share or spot.fall:
        return
    corner = x + size * 0.45, y - size * 0.6
    if now.stuck:
        badge = Rect(0, 0, canvas.px(40), canvas.px(22)).move_to(center=corner)
        canvas.box(badge, DARK.background, 11)
        canvas.box(badge, DARK.gold, 11, 1.5)
        canvas.icon("pause", (badge.x + canvas.px(13), badge.centery), DARK.gold, 13)
        canvas.text(str(now.stuck), badge.move(canvas.px(8), 0), Font.STRONG, DARK.text, "center")
    elif not staying.chase:
        canvas.stamp("play/baffled", corner, size * 0.6, color)


def draw_hunter_to_come(view: View, breed: Breed, cell: Cell) -> None:
    """A faint hunter in a frame, where a hint will leave it."""
    if view.shows(cell):
        size, place = size_of(view), view.locate(cell)[1:]
        view.frame(place, place, view.canvas.theme.gold, 0.46)
        point, color = view.upright(view.center(cell), size * _STANDING), hunter_color(breed, DARK)
        stamp_faded(view.canvas, hunter_sprite(breed), point, size * 0.86, color, 0.6)


def draw_word(view: View, cell: Cell, word: str) -> None:
    room = Rect(0, 0, view.canvas.px(80), view.canvas.px(24)).move_to(center=view.center(cell))
    view.canvas.pill(word, room, view.canvas.theme.gold, "center")


def draw_speech(view: View, spot: FigurePosition, text: str, *, urgent: bool = False) -> None:
    """A few words over a figure's head."""
    if spot.layer != view.layer:
        return
    canvas, theme = view.canvas, view.canvas.theme
    x, y = view.upright(view.point(spot.row, spot.col), size_of(view))
    bubble = Rect(0, 0, canvas.width(text, Font.STRONG) + canvas.px(20), canvas.px(26))
    bubble.midbottom = round(x), round(y - size_of(view) * 0.68)
    if bubble.top < view.rect.top:
        bubble.top = round(y + size_of(view) * 0.6)
    canvas.pill(text, bubble.clamp(view.rect), theme.gold if urgent else theme.text, "center")
