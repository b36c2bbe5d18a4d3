"""A world on the campaign map: its landscape, and its levels along a path."""

import math
from collections.abc import Callable, Mapping
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from pygame import Rect, Vector2

from game.draw.layout import cut_right, cut_top, grid
from game.draw.theme import DARK, Color, Font, mix
from game.formats import Level
from game.play import Stars
from game.play.campaign import World
from game.window.controls import Control
from game.window.play.worlds import draw_scenery, look_of
from game.window.ui import Ui

_DOT_GAP = 11  # units between the dots of the path


class Stop(NamedTuple):
    """A level as the map shows it."""

    number: int
    stars: Stars
    is_open: bool
    is_next: bool


def draw_stars(
    ui: Ui, center: tuple[float, float], stars: Stars, size: float, unlit: Color
) -> None:
    for place, earned in enumerate(stars, -1):
        point = center[0] + place * ui.px(size), center[1]
        if earned:
            ui.stamp("play/star", point, ui.px(size), DARK.gold)
        else:
            ui.icon("star-empty", point, unlit, size * 0.85)


def draw_world(
    ui: Ui, card: Rect, world: World, stops: Mapping[Level, Stop], play: Callable[[Level], object]
) -> Level | None:
    """Returns the level that the mouse or the focus is on. A landscape is dark in any theme."""
    look = look_of(world.name)
    draw_scenery(ui, card, look, ui.theme.background)
    room = card.inflate(-ui.px(28), -ui.px(20))
    title = cut_top(room, ui.px(24))
    earned = sum(stops[level].stars.total for level in world.levels)
    score = f"{earned}/{3 * len(world.levels)}"
    cut_right(title, ui.text(score, title, Font.MONO_BOLD, DARK.text, "midright").w + ui.px(4))
    ui.stamp("play/star", cut_right(title, ui.px(18)).center, ui.px(18), DARK.gold)
    ui.text(world.title, title, Font.HEADING, DARK.text)
    ui.text(world.motto, cut_top(room, ui.px(18)), Font.SMALL, mix(DARK.text, look.accent, 0.4))
    size = min(ui.px(46), room.w // len(world.levels) - ui.px(16))
    swing = max(0, room.h - size - ui.px(44)) / 2
    points = [
        Vector2(place.centerx, place.bottom - ui.px(18) - size / 2 - swing * (0.6 + 0.5 * wave))
        for number, place in enumerate(grid(room, len(world.levels)))
        for wave in [math.sin(2.2 * number + len(world.title))]
    ]
    for level, (start, end) in zip(world.levels, pairwise(points), strict=False):
        walked = stops[level].stars.finished
        _draw_path(ui, start, end, look.accent if walked else mix(DARK.muted, look.accent, 0.2))
    lit = [
        level
        for level, point in zip(world.levels, points, strict=True)
        if _draw_stop(
            ui,
            Control(
                level.title, Rect(0, 0, size, size).move_to(center=point), partial(play, level)
            ),
            stops[level],
            look.accent,
        )
    ]
    return lit[0] if lit else None


def _draw_path(ui: Ui, start: Vector2, end: Vector2, color: Color) -> None:
    dots = max(2, round(start.distance_to(end) / ui.px(_DOT_GAP)))
    for dot in range(1, dots):
        share = dot / dots
        x, y = start.x + (end.x - start.x) * share, start.smoothstep(end, share).y
        ui.stamp("tiles/dot", (x, y), ui.px(4.5), color)


def _draw_stop(ui: Ui, control: Control, stop: Stop, accent: Color) -> bool:
    disc, done = control.rect, stop.stars.finished
    control.default = stop.is_next
    if stop.is_next:
        ui.stamp("tiles/glow", disc.center, disc.w * 2.4, accent)
    lit = ui.control(control, disc.w)
    fill = accent if done else mix(DARK.background, accent, 0.18 if stop.is_open else 0.05)
    ui.box(disc, mix(fill, DARK.text, 0.2 * lit), disc.w)
    ui.box(disc, mix(accent, DARK.text, 0.6 * done) if stop.is_open else DARK.line, disc.w, 2)
    if not stop.is_open:
        ui.icon("lock", disc.center, DARK.muted, 17)
        return lit
    ui.text(str(stop.number), disc, Font.HEADING, DARK.background if done else DARK.text, "center")
    draw_stars(ui, (disc.centerx, disc.bottom + ui.px(11)), stop.stars, 15, DARK.muted)
    if stop.is_next:
        ui.agent("player", (disc.centerx, disc.top - ui.px(9)), ui.px(26), glow=False)
    return lit
