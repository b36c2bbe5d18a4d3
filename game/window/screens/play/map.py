"""The campaign map, and the other ways to play: daily, Endless, random and the user's own."""

from collections.abc import Iterator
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
from ....machine import Work
from ....maze import Referee
from ....play import Rules, Save, read_rules
from ....play.campaign import Campaign
from ....play.daily import Dailies, daily_kind, day_named, today
from ....play.endless import EndlessRecord
from ....search import referee_for
from ....storage.stored_maze import StoredMaze
from ....text import plural, printable
from ...dialogs.open_dialog import OpenDialog
from ...dialogs.run_dialog import ask_to_run
from ...shell.app import App, Screen, describe
from ...widgets.controls import Control
from ...widgets.keys import Action, Binding
from ...widgets.ui import Ui
from . import marks
from .campaign_screen import CampaignScreen, play_level
from .challenge import challenge_screen
from .daily_calendar import CalendarScreen
from .daily_screen import play_daily
from .ending import EndingScreen
from .endless_screen import EndlessDialog, play_endless
from .loading import start
from .random_level import RandomLevelScreen, choice_titled, open_random_level
from .screen import PlayScreen
from .world_map import WorldMap, draw_stars

_SIDEBAR, _TILE, _ROW = (236, 300), 76, 34  # units


class MenuItem(NamedTuple):
    title: str
    note: str
    icon: str
    action: Action
    is_due: bool = False
    """Whether it waits for the player."""


class MapScreen(Screen):
    tab = "play"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._previews: dict[LevelFile, tuple[ThemedBoard, Rules, Referee]] = {}
        self._refresh()

    def _refresh(self) -> None:
        self.map = WorldMap(self.app, partial(play_level, self.app))
        self.campaign, self.markers = self.map.campaign, self.map.markers
        self.shown = (self.map.upcoming or self.campaign.levels)[0]
        self.half_done = self.app.progress.unfinished.latest()
        self.ways = self._other_ways()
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

    def play_on(self) -> None:
        """The level that was left half done, or else the next one."""
        if self.half_done:
            self._resume(self.half_done)
        else:
            self.map.play(self.shown)

    def _resume(self, save: Save) -> None:
        def resume() -> None:
            self._stale = True  # a damaged save is set aside
            start(self.app, _resuming(self.app, save))

        rival, endless = save.maze.header.get("rival"), EndlessRecord(self.app.progress).current()
        if day := day_named(save.name):
            play_daily(self.app, day)
        elif save.challenge is None and save.fingerprint == endless.fingerprint:
            play_endless(self.app)
        elif rival and (path := find_solver(rival).file):
            ask_to_run(self.app, path, resume)
        else:
            resume()

    def _open_calendar(self) -> None:
        self.app.push(CalendarScreen(self.app))

    def _open_endless(self) -> None:
        self.app.push(EndlessDialog(self.app, self._resume))

    def _other_ways(self) -> list[MenuItem]:
        app, day, own = self.app, today(), len(user_levels())
        dailies, run = Dailies(app.progress), EndlessRecord(app.progress).current()
        is_due, streak = not dailies.attempt(day).win, dailies.streak(day)
        daily = f"{plural(streak, 'day')} in a row" if streak else "Solved"
        daily = f"Today: {daily_kind(day).name}" if is_due else daily
        endless = f"Best score {run.best}" if run.best else "Three lives"
        endless = f"On level {run.number}" if run.lives else endless
        yours = plural(own, "level") if own else "Or any file"
        return [
            MenuItem("Daily puzzle", daily, "calendar", self._open_calendar, is_due),
            MenuItem("Endless", endless, "heart", self._open_endless),
            MenuItem("Random level", "Eight kinds", "dice", partial(open_random_level, app)),
            MenuItem("Your levels", yours, "folder", lambda: app.push(OpenDialog(app))),
        ]

    def _shortcuts(self) -> Iterator[MenuItem]:
        """Those that are there only at times."""
        app, save, current = self.app, self.half_done, self.app.reading
        if save:
            yield MenuItem("Continue", printable(save.title) or "Your maze", "play", self.play_on)
        is_saved = save and current and save.maze == StoredMaze.of(current.maze)
        if current and not is_saved and not self.campaign.world_of(current.name):
            yield MenuItem("This maze", describe(current), "flag", partial(app.go, "play", current))
        if self.markers[self.campaign.finale].stars.finished:
            yield MenuItem(
                "The ending", "See it again", "star", lambda: app.push(EndingScreen(app))
            )

    def draw(self, ui: Ui, room: Rect) -> None:
        gap, close, worlds = ui.px(10), ui.px(6), self.campaign.worlds
        side = cut_right(room, max(ui.px(_SIDEBAR[0]), min(ui.px(_SIDEBAR[1]), room.w // 4)), gap)
        for world, card in zip(worlds, grid(room, 2, -(-len(worlds) // 2), gap), strict=False):
            self.shown = self.map.draw_world(ui, card, world, self.shown) or self.shown
        tiles = grid(cut_bottom(side, 2 * ui.px(_TILE) + close, close), 2, 2, close)
        shortcuts = list(self._shortcuts())
        rows = [cut_bottom(side, ui.px(_ROW), close) for _ in shortcuts]
        self._draw_preview(ui, ui.panel(side), self.shown)
        for item, row in zip(shortcuts, reversed(rows), strict=True):
            _draw_row(ui, row, item)
        for item, tile in zip(self.ways, tiles, strict=True):
            _draw_tile(ui, tile, item)

    def _draw_preview(self, ui: Ui, room: Rect, level: LevelFile) -> None:
        if level not in self._previews:
            maze = load(str(level.path)).maze
            board = ThemedBoard(maze, style_of(level.group.rpartition("/")[2]))
            self._previews[level] = board, read_rules(maze), referee_for(maze)
        board, rules, referee = self._previews[level]
        marker, theme = self.markers[level], ui.theme
        world, kind = self.campaign.world_of(level.name), "BONUS LEVEL"
        if world and marker.number:
            kind = f"LEVEL {marker.number} OF {len(world.levels)}"
        ui.text(kind, top := cut_top(room, ui.px(18)), Font.CAPS, theme.muted)
        draw_stars(ui, (top.right - ui.px(26), top.centery), marker.stars, 18, theme.muted)
        ui.text(level.title, cut_top(room, ui.px(28), ui.px(8)), Font.HEADING)
        play = partial(self.map.play, level) if marker.is_open else None
        ui.button(cut_bottom(room, ui.px(36), ui.px(10)), "Play", play, icon="play", primary=True)
        if room.h > ui.px(170):
            text = rules.tip if marker.is_open else self.map.how_to_open(level)
            ui.paragraph(text, cut_bottom(room, ui.px(62), ui.px(10)), color=theme.muted)
        if room.h < ui.px(44):
            return
        ui.box(room, board.style.backdrop_color(theme), 10)
        if not marker.is_open or (rules.fog and not marker.stars.finished):
            ui.icon("help" if marker.is_open else "lock", room.center, theme.muted, 44)
            return
        maze = referee.maze
        view = board.view(ui, room.inflate(-ui.px(8), -ui.px(8)), maze.locate(maze.start)[0])
        view.draw()
        marks.draw_goals(view, referee, referee.opening, 0)
        draw_pieces(view, maze, rules)
        view.agent("player", view.center(maze.start))


def _resuming(app: App, save: Save) -> Work[Screen]:
    """A solver file named as its rival is run, so `ask_to_run` first. A challenge can name none."""
    if save.challenge is not None:
        return (yield from challenge_screen(app, (yield from app.progress.unfinished.resume(save))))
    run = yield from app.progress.unfinished.resume(save, find_solver=find_solver)
    if choice := choice_titled(save.title):
        return RandomLevelScreen(app, run, choice)
    is_in_campaign = save.campaign and Campaign().world_of(save.name)
    return CampaignScreen(app, run) if is_in_campaign else PlayScreen(app, run)


def _draw_card(ui: Ui, card: Rect, item: MenuItem) -> None:
    lit = ui.control(Control(item.title, card, item.action), 12)
    ui.box(card, mix(ui.theme.panel, ui.theme.gold, 0.12 * lit), 12)


def _draw_row(ui: Ui, card: Rect, item: MenuItem) -> None:
    _draw_card(ui, card, item)
    room = card.inflate(-ui.px(20), 0)
    ui.icon(item.icon, cut_left(room, ui.px(20), ui.px(6)).center, ui.theme.gold)
    cut_left(room, ui.text(item.title, room, Font.STRONG).w + ui.px(8))
    ui.text(item.note, room.move(0, ui.px(1)), Font.SMALL, ui.theme.muted)


def _draw_tile(ui: Ui, card: Rect, item: MenuItem) -> None:
    _draw_card(ui, card, item)
    room = card.inflate(-ui.px(8), -ui.px(14))
    ui.icon(item.icon, cut_top(room, ui.px(26)).center, ui.theme.gold, 22)
    ui.text(item.title, cut_top(room, ui.px(20)), Font.STRONG, align="center")
    ui.text(item.note, room, Font.SMALL, ui.theme.muted, "center")
    if item.is_due:
        ui.stamp("tiles/dot", (card.right - ui.px(13), card.y + ui.px(13)), ui.px(9), ui.theme.gold)
