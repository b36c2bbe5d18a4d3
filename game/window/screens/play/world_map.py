"""A world on the campaign map: its landscape, and its levels along a path."""

import math
from collections.abc import Callable, Mapping
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from pygame import Rect, Vector2

from ....draw.canvas import Point
from ....draw.layout import cut_right, cut_top, grid
from ....draw.theme import DARK, Color, Font, mix
from ....formats import LevelFile
from ....play import Stars
from ....play.campaign import World
from ...widgets.controls import Control
from ...widgets.ui import Ui
from .worlds import draw_scenery, style_of

_DOT_GAP = 11  # units between the dots of the path


class LevelMarker(NamedTuple):
    """A level as the map shows it."""

    number: int
    stars: Stars
    is_open: bool
    is_next: bool


def draw_stars(ui: Ui, center: Point, stars: Stars, size: float, unlit: Color) -> None:
    for place, earned in enumerate(stars, -1):
        point = center[0] + place * ui.px(size), center[1]
        if earned:
            ui.stamp("play/star", point, ui.px(size), DARK.gold)
        else:
            ui.icon("star-empty", point, unlit, size * 0.85)


def draw_world(
    ui: Ui,
    card: Rect,
    world: World,
    markers: Mapping[LevelFile, LevelMarker],
    chosen: LevelFile,
    play: Callable[[LevelFile], object],
) -> LevelFile:
    """Returns the level that the mouse or the focus is on, or else `chosen`, which Enter plays."""
    style = style_of(world.name)
    draw_scenery(ui, card, style, ui.theme.background)
    room = card.inflate(-ui.px(28), -ui.px(20))
    _draw_heading(ui, room, world, sum(markers[level].stars.total for level in world.levels))
    discs = _lay_out(ui, room, len(world.levels), phase=len(world.title))
    for level, (start, end) in zip(world.levels, pairwise(discs), strict=False):
        color = (
            style.accent if markers[level].stars.finished else mix(DARK.muted, style.accent, 0.2)
        )
        _draw_path(ui, Vector2(start.center), Vector2(end.center), color)
    lit = chosen
    for level, disc in zip(world.levels, discs, strict=True):
        control = Control(level.title, disc, partial(play, level), default=level == chosen)
        lit = level if _draw_marker(ui, control, markers[level], style.accent) else lit
    return lit


def _draw_heading(ui: Ui, room: Rect, world: World, earned: int) -> None:
    """Off the top of the room. A landscape is dark in any theme, so this is always light."""
    title, score = cut_top(room, ui.px(24)), f"{earned}/{3 * len(world.levels)}"
    cut_right(title, ui.text(score, title, Font.MONO_BOLD, DARK.text, "midright").w + ui.px(4))
    ui.stamp("play/star", cut_right(title, ui.px(18)).center, ui.px(18), DARK.gold)
    ui.text(world.title, title, Font.HEADING, DARK.text)
    ui.text(world.motto, cut_top(room, ui.px(18)), Font.SMALL, DARK.text)


def _lay_out(ui: Ui, room: Rect, count: int, phase: float) -> list[Rect]:
    """Discs along a wave, with room for stars under each."""
    size = min(ui.px(46), room.w // count - ui.px(16))
    swing = min(size, max(0, room.h - size - ui.px(44)) / 2)
    discs = []
    for number, place in enumerate(grid(room, count)):
        lift = ui.px(18) + swing * (0.6 + 0.5 * math.sin(2.2 * number + phase))
        discs.append(Rect(place.centerx - size // 2, place.bottom - lift - size, size, size))
    return discs


def _draw_path(ui: Ui, start: Vector2, end: Vector2, color: Color) -> None:
    dots = max(2, round(start.distance_to(end) / ui.px(_DOT_GAP)))
    for dot in range(1, dots):
        share = dot / dots
        x, y = start.x + (end.x - start.x) * share, start.smoothstep(end, share).y
        ui.stamp("tiles/dot", (x, y), ui.px(4.5), color)


def _draw_marker(ui: Ui, control: Control, marker: LevelMarker, accent: Color) -> bool:
    disc, done = control.rect, marker.stars.finished
    if marker.is_next:
        ui.stamp("tiles/glow", disc.center, disc.w * 2.4, accent)
    lit = ui.control(control, disc.w)
    fill = accent if done else mix(DARK.background, accent, 0.18 if marker.is_open else 0.05)
    ui.box(disc, mix(fill, DARK.text, 0.2 * lit), disc.w)
    ui.box(disc, mix(accent, DARK.text, 0.6 * done) if marker.is_open else DARK.line, disc.w, 2)
    if not marker.is_open:
        ui.icon("lock", disc.center, DARK.muted, 17)
        return lit
    ui.text(
        str(marker.number), disc, Font.HEADING, DARK.background if done else DARK.text, "center"
    )
    draw_stars(ui, (disc.centerx, disc.bottom + ui.px(11)), marker.stars, 15, DARK.muted)
    if marker.is_next:
        ui.agent("player", (disc.centerx, disc.top - ui.px(9)), ui.px(26), glow=False)
    return lit
