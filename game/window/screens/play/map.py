"""The campaign map, and the other ways to play: daily, endless, and the user's own levels."""

from functools import partial
from typing import NamedTuple

from pygame import Rect

from ....classroom.running.lookup import find_solver
from ....draw.layout import cut_bottom, cut_left, cut_right, cut_top, grid
from ....draw.pieces import draw_pieces
from ....draw.theme import Font, mix
from ....draw.themed_board import ThemedBoard
from ....draw.worlds import style_of
from ....formats import LevelFile, load, user_levels
from ....generators import fresh_seed
from ....machine import Work
from ....maze import Referee
from ....play import Rules, Save, Stage, Stars, read_rules
from ....play.campaign import Campaign, campaign_stage
from ....play.endless import (
    daily_name,
    daily_stage,
    endless_name,
    endless_reached,
    endless_stage,
    today,
)
from ....search import referee_for
from ....text import plural, printable
from ...dialogs.open_dialog import OpenDialog
from ...dialogs.run_dialog import ask_to_run
from ...shell.app import App, Screen, describe
from ...widgets.controls import Control
from ...widgets.keys import Action, Binding
from ...widgets.ui import Ui
from . import marks
from .challenge import challenge_screen
from .ending import EndingScreen
from .screen import opening, resuming
from .starting import start
from .world_map import LevelMarker, draw_stars, draw_world

_SIDEBAR, _MENU_ITEM = (236, 300), 52  # units


class MenuItem(NamedTuple):
    title: str
    note: str
    icon: str
    action: Action
    stars: Stars | None = None


class MapScreen(Screen):
    tab = "play"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.campaign = Campaign()
        self._previews: dict[LevelFile, tuple[ThemedBoard, Rules, Referee]] = {}
        self._refresh()

    def _refresh(self) -> None:
        progress, levels = self.app.progress, self.campaign.levels
        unlocked, upcoming = self.campaign.open_levels(progress), self.campaign.unfinished(progress)
        self.markers = {
            level: LevelMarker(
                number, progress.stars(level.name), level in unlocked, [level] == upcoming[:1]
            )
            for number, level in enumerate(levels, 1)
        }
        for world in self.campaign.worlds:
            if bonus := world.bonus:
                stars, is_open = progress.stars(bonus.name), bonus in unlocked
                self.markers[bonus] = LevelMarker(0, stars, is_open, False, world.bonus_stars)
        self.shown = (upcoming or levels)[0]
        self.half_done = progress.unfinished.latest()
        self.own = len(user_levels())
        self._stale = False

    def covered(self) -> None:
        self._stale = True

    @property
    def caption(self) -> str:
        earned = sum(marker.stars.total for marker in self.markers.values())
        return f"{earned} of {3 * len(self.markers)} stars"

    def bindings(self) -> list[Binding]:
        return [
            Binding("choose", {}, hint=True, shown_as="←↑↓→"),
            Binding("play", {}, hint=True, shown_as="Enter"),
        ]

    def update(self, seconds: float) -> bool:
        judging = bool(self.app.progress.jobs())
        stale = self._stale and self.app.focused and not judging
        if stale:
            self._refresh()
        self._stale |= judging or not self.app.focused  # another window may be playing
        return stale

    def play(self, level: LevelFile) -> None:
        if self.markers[level].is_open:
            self._start(campaign_stage(level))
        else:
            self.app.toast(self._how_to_open(level))

    def _how_to_open(self, level: LevelFile) -> str:
        world = self.campaign.world_of(level.name)
        if world and level == world.bonus:
            missing = world.bonus_stars - world.stars(self.app.progress)
            return f"Earn {plural(missing, 'more star')} in {world.title} to open this one."
        return "Finish an earlier level to open this one."

    def play_on(self) -> None:
        """The level that was left half done, or else the next one."""
        if self.half_done:
            self._resume(self.half_done)
        else:
            self.play(self.shown)

    def _play_endless(self, number: int) -> None:
        if save := self.app.progress.unfinished.latest(endless_name(number)):
            self._resume(save)
        else:
            self._start(endless_stage(number, fresh_seed()))

    def _resume(self, save: Save) -> None:
        def resume() -> None:
            self._stale = True  # a damaged save is set aside
            start(self.app, _resuming(self.app, save))

        rival = save.maze.header.get("rival")
        if rival and (path := find_solver(rival).file):
            ask_to_run(self.app, path, resume)
        else:
            resume()

    def _start(self, preparing: Work[Stage]) -> None:
        start(self.app, opening(self.app, preparing))

    def _show_ending(self) -> None:
        self.app.push(EndingScreen(self.app))

    def _menu_items(self) -> list[MenuItem]:
        progress, day, save = self.app.progress, today(), self.half_done
        reached = endless_reached(progress)
        items = [
            MenuItem(
                "Daily maze",
                f"{day.day} {day:%B}",
                "trophy",
                lambda: self._start(daily_stage(day)),
                progress.stars(daily_name(day)),
            ),
            MenuItem(
                "Endless",
                f"Level {reached}" if reached > 1 else "Ever harder",
                "dice",
                partial(self._play_endless, reached),
            ),
            MenuItem(
                "Your levels",
                f"{plural(self.own, 'level')}, or any file" if self.own else "Or any maze file",
                "folder",
                lambda: self.app.push(OpenDialog(self.app)),
            ),
        ]
        if (current := self.app.reading) and not self.campaign.world_of(current.name):
            play = partial(self.app.go, "play", current)
            items.insert(0, MenuItem("This maze", describe(current), "flag", play))
        if self.markers[self.campaign.finale].stars.finished:
            items.append(MenuItem("The ending", "See it again", "star", self._show_ending))
        if save:
            items.insert(
                0, MenuItem("Continue", printable(save.title) or "Your maze", "play", self.play_on)
            )
        return items

    def draw(self, ui: Ui, room: Rect) -> None:
        gap, worlds = ui.px(10), self.campaign.worlds
        side = cut_right(room, max(ui.px(_SIDEBAR[0]), min(ui.px(_SIDEBAR[1]), room.w // 4)), gap)
        for world, card in zip(worlds, grid(room, 2, -(-len(worlds) // 2), gap), strict=False):
            self.shown = draw_world(ui, card, world, self.markers, self.shown, self.play)
        items = self._menu_items()
        foot = cut_bottom(side, len(items) * ui.px(_MENU_ITEM + 6) - ui.px(6), gap)
        for item, place in zip(items, grid(foot, 1, len(items), ui.px(6)), strict=True):
            _draw_menu_item(ui, place, item)
        self._draw_preview(ui, ui.panel(side), self.shown)

    def _draw_preview(self, ui: Ui, room: Rect, level: LevelFile) -> None:
        if level not in self._previews:
            maze = load(str(level.path)).maze
            self._previews[level] = (
                ThemedBoard(maze, style_of(level.group.rpartition("/")[2])),
                read_rules(maze),
                referee_for(maze),
            )
        board, rules, referee = self._previews[level]
        marker, theme = self.markers[level], ui.theme
        kind = f"LEVEL {marker.number}" if marker.number else "BONUS LEVEL"
        ui.text(kind, top := cut_top(room, ui.px(18)), Font.CAPS, theme.muted)
        draw_stars(ui, (top.right - ui.px(26), top.centery), marker.stars, 18, theme.muted)
        ui.text(level.title, cut_top(room, ui.px(28), ui.px(8)), Font.HEADING)
        play = partial(self.play, level) if marker.is_open else None
        ui.button(cut_bottom(room, ui.px(36), ui.px(10)), "Play", play, icon="play")
        if room.h > ui.px(170):
            text = rules.tip if marker.is_open else self._how_to_open(level)
            ui.paragraph(text, cut_bottom(room, ui.px(62), ui.px(10)), color=theme.muted)
        if room.h < ui.px(44):
            return
        ui.box(room, board.style.fog_color(theme), 10)
        if not marker.is_open or (rules.fog and not marker.stars.finished):
            ui.icon("help" if marker.is_open else "lock", room.center, theme.muted, 44)
            return
        cell = board.drawable.start or 0
        view = board.view(
            ui, room.inflate(-ui.px(8), -ui.px(8)), cell // board.drawable.tiles[0].size
        )
        view.draw()
        marks.draw_goals(view, referee, referee.opening, 0)
        draw_pieces(view, referee.maze, rules)
        view.agent("player", view.center(cell))


def _resuming(app: App, save: Save) -> Work[Screen]:
    if save.challenge is None:
        return (yield from resuming(app, save))
    run = yield from app.progress.unfinished.resume(save)
    return (yield from challenge_screen(app, run, save.seconds))


def _draw_menu_item(ui: Ui, card: Rect, item: MenuItem) -> None:
    theme = ui.theme
    lit = ui.control(Control(item.title, card, item.action), 12)
    ui.box(card, mix(theme.panel, theme.gold, 0.12 * lit), 12)
    room = card.inflate(-ui.px(24), -ui.px(14))
    ui.icon(item.icon, cut_left(room, ui.px(26), ui.px(10)).center, theme.gold, 24)
    if item.stars is not None:
        draw_stars(ui, cut_right(room, ui.px(48)).center, item.stars, 16, theme.muted)
    ui.text(item.title, cut_top(room, ui.px(21)), Font.STRONG)
    ui.text(item.note, room, Font.SMALL, theme.muted)
