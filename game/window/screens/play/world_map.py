"""A world on the campaign map: its landscape, and its levels along a path."""

import math
from collections.abc import Callable
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from pygame import Rect, Vector2

from ....draw.canvas import Point
from ....draw.layout import cut_left, cut_right, cut_top, grid
from ....draw.theme import DARK, Color, Font, mix
from ....draw.worlds import draw_scenery, style_of
from ....formats import LevelFile
from ....play import Stars
from ....play.campaign import Campaign, World
from ....text import plural
from ...shell.app import App
from ...widgets.controls import Control
from ...widgets.ui import Ui

_DOT_GAP = 8  # units between the dots of the path
_MOST_STOPS = 7  # in a world; the discs of all worlds are of a size that fits so many


class LevelMarker(NamedTuple):
    """A level as the map shows it."""

    number: int
    """Within its world; 0 for a bonus level."""
    stars: Stars
    is_open: bool
    is_next: bool
    stars_needed: int
    """The stars of its world that open a bonus level."""


class WorldMap:
    """The campaign as the player's progress has it. `open_level` gets a level that was picked."""

    def __init__(self, app: App, open_level: Callable[[LevelFile], object]) -> None:
        self.app, self.campaign, self._open_level = app, Campaign(), open_level
        unlocked = self.campaign.open_levels(app.progress)
        self.upcoming = self.campaign.unfinished(app.progress)[:1]
        self.markers: dict[LevelFile, LevelMarker] = {}
        for world in self.campaign.worlds:
            for number, level in enumerate(world.all_levels, 1):
                self.markers[level] = LevelMarker(
                    0 if level == world.bonus else number,
                    app.progress.stars(level.name),
                    level in unlocked,
                    level in self.upcoming,
                    world.bonus_stars,
                )

    def play(self, level: LevelFile) -> None:
        if self.markers[level].is_open:
            self._open_level(level)
        else:
            self.app.toast(self.how_to_open(level))

    def how_to_open(self, level: LevelFile) -> str:
        campaign, progress = self.campaign, self.app.progress
        world = campaign.world_of(level.name)
        if world and level == world.bonus:
            missing = world.bonus_stars - world.stars(progress)
            return f"Earn {plural(missing, 'more star')} in {world.title} to open this one."
        return f"This one is locked. Finish {campaign.opener_of(level, progress).title} first."

    def draw_world(
        self, ui: Ui, card: Rect, world: World, chosen: LevelFile | None = None
    ) -> LevelFile | None:
        """Returns the level with the mouse or the focus on it. Enter plays the `chosen` one."""
        style, levels, markers = style_of(world.name), world.all_levels, self.markers
        draw_scenery(ui, card, style, ui.theme.background, shade=ui.px(56))
        room = card.inflate(-ui.px(24), -ui.px(10 if card.h < ui.px(120) else 20))
        _draw_heading(ui, room, world, sum(markers[level].stars.total for level in levels))
        discs = _lay_out(ui, room, len(levels), phase=len(world.title))
        dim = mix(DARK.muted, style.accent, 0.2)
        for level, (start, end) in zip(levels, pairwise(discs), strict=False):
            color = style.accent if markers[level].stars.finished else dim
            _draw_path(ui, Vector2(start.center), Vector2(end.center), color)
        lit = None
        for level, disc in zip(levels, discs, strict=True):
            control = Control(level.title, disc, partial(self.play, level), default=level == chosen)
            lit = level if _draw_marker(ui, control, markers[level], style.accent) else lit
        return lit


def draw_stars(ui: Ui, center: Point, stars: Stars, size: float, unlit: Color) -> None:
    for place, earned in enumerate(stars, -1):
        point = center[0] + place * ui.px(size), center[1]
        if earned:
            ui.stamp("play/star", point, ui.px(size), DARK.gold)
        else:
            ui.icon("star-empty", point, unlit, size * 0.85)


def _draw_heading(ui: Ui, room: Rect, world: World, earned: int) -> None:
    """Off the top of the room. A landscape is dark in any theme, so this is always light."""
    title, score = cut_top(room, ui.px(22)), f"{earned}/{3 * len(world.all_levels)}"
    cut_right(title, ui.text(score, title, Font.MONO_SMALL, DARK.text, "midright").w + ui.px(3))
    ui.stamp("play/star", cut_right(title, ui.px(15), ui.px(4)).center, ui.px(15), DARK.gold)
    font = Font.HEADING if room.w > ui.px(400) else Font.STRONG
    for text, face in ((world.title, font), (world.motto, Font.SMALL)):
        if ui.width(text, face) <= title.w:
            cut_left(title, ui.text(text, title, face, DARK.text).w + ui.px(9))


def _lay_out(ui: Ui, room: Rect, count: int, phase: float) -> list[Rect]:
    """Discs along a wave, with room for stars under each."""
    stars = ui.px(16)
    size = min(ui.px(46), room.w // _MOST_STOPS - ui.px(14), room.h - stars - ui.px(6))
    swing = min(size, room.h - size - stars - ui.px(4)) / 2
    discs = []
    for number, place in enumerate(grid(room, count)):
        lift = stars + swing * (0.8 + 0.8 * math.sin(2.2 * number + phase))
        discs.append(Rect(place.centerx - size // 2, place.bottom - lift - size, size, size))
    return discs


def _draw_path(ui: Ui, start: Vector2, end: Vector2, color: Color) -> None:
    dots = max(2, round(start.distance_to(end) / ui.px(_DOT_GAP)))
    for dot in range(1, dots):
        share = dot / dots
        x, y = start.x + (end.x - start.x) * share, start.smoothstep(end, share).y
        ui.stamp("tiles/dot", (x, y), ui.px(3.5), color)


def _draw_marker(ui: Ui, control: Control, marker: LevelMarker, accent: Color) -> bool:
    """A disc with the level's number. A bonus level has a golden square with a trophy."""
    disc, done, is_bonus = control.rect, marker.stars.finished, not marker.number
    accent, radius = (DARK.gold, 8) if is_bonus else (accent, disc.w)
    if marker.is_next or (is_bonus and marker.is_open and not done):
        ui.stamp("tiles/glow", disc.center, disc.w * 2.4, accent)
    lit = ui.control(control, radius)
    fill = accent if done else mix(DARK.background, accent, 0.18 if marker.is_open else 0.05)
    edge = mix(accent, DARK.text, 0.6 * done) if marker.is_open else DARK.line
    ui.box(disc, mix(fill, DARK.text, 0.2 * lit), radius)
    ui.box(disc, mix(edge, accent, 0.4) if is_bonus else edge, radius, 2)
    ink, is_small = DARK.background if done else DARK.text, disc.w < ui.px(40)
    below = Rect(disc.x, disc.bottom + ui.px(1), disc.w, ui.px(15))
    if is_bonus:
        ui.icon("trophy", disc.center, ink if marker.is_open else DARK.muted, 18)
    elif marker.is_open:
        ui.text(str(marker.number), disc, Font.STRONG if is_small else Font.HEADING, ink, "center")
    else:
        ui.icon("lock", disc.center, DARK.muted, 15)
    if marker.is_open:
        size = 12 if is_small else 15
        ui.box(below.move_to(width=ui.px(3 * size + 6), center=below.center), DARK.background, 7)
        draw_stars(ui, below.center, marker.stars, size, DARK.muted)
    elif is_bonus:
        ui.box(below, DARK.background, 7)
        count = below.move(ui.px(6), 0)
        price = ui.text(str(marker.stars_needed), count, Font.CAPS, DARK.gold, "center")
        ui.stamp("play/star", (price.left - ui.px(7), below.centery), ui.px(11), DARK.gold)
    if marker.is_next:
        ui.agent("player", (disc.right, disc.top + ui.px(5)), disc.w * 0.62, glow=False)
    return lit
