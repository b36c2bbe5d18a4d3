"""The first screen: one click to a race or a level, beside a race that runs by itself."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

import numpy as np
import pygame
from pygame import Rect

from ...draw.board import Board
from ...draw.layout import cut_bottom, cut_left, cut_right, cut_top, grid
from ...draw.searches import draw_together
from ...draw.theme import Font, mix
from ...formats import levels, load
from ...generators import USUAL_RECIPE, Generation, fresh_seed
from ...machine import Job, Status
from ...maze import DEFAULT_ORDER
from ...search import DEFAULT_RACERS, SOLVERS, Moment, Race, Solver
from ...text import listed
from ..shell.app import FIRST_RACE, App, Screen
from ..widgets.controls import Control
from ..widgets.keys import Action
from ..widgets.playback import Playback
from ..widgets.ui import Ui

_SPEED = 22  # steps a second
_IDLE_LIMIT = 40  # seconds without input, after which no new race starts
_SHOWCASES = 5  # that have a button, besides the race that the first menu item leads to
_REST = 3  # seconds for which a finished race stays
_LONGEST_NAMES = 24  # characters of the racers' names that fit on the first menu item


def open_tab(app: App, chosen: bool) -> Screen:
    return HomeScreen(app)


class DemoRace:
    """A new maze, and then the three agents on it, all on one board."""

    def __init__(self) -> None:
        self.generation = Generation(replace(USUAL_RECIPE, seed=fresh_seed()))
        self.playback: Playback | None = None
        self.rested = 0.0

    def job(self) -> Job:
        return self.playback.job() if self.playback else Job(self.generation)

    def update(self, seconds: float, still: bool) -> bool:
        if not self.playback:
            if self.generation.status is Status.RUNNING:
                return False
            self.board = Board(self.generation.maze)
            self.race = Race(self.generation.maze, [SOLVERS[name] for name in DEFAULT_RACERS])
            self.playback = Playback(self.race, _SPEED)
        if still:
            self.playback.seek(np.inf)
        elif self.playback.at_end:
            self.rested += seconds
        return self.playback.update(seconds)

    def draw(self, ui: Ui, room: Rect) -> None:
        if not self.playback:
            return
        moments = [Moment(search, self.playback.step) for search in self.race.lanes]
        row = cut_bottom(room, ui.px(34), ui.px(8))
        view = self.board.view(ui, room)
        draw_together(view, moments, self.playback.glide)
        row.update(view.area.x, min(row.y, view.area.bottom + ui.px(10)), view.area.w, row.h)
        for moment, place in zip(
            moments, grid(row.inflate(-view.tile / 2, 0), len(moments)), strict=True
        ):
            solver = moment.search.solver
            ui.agent(
                solver.name, cut_left(place, ui.px(26), ui.px(8)).center, ui.px(26), glow=False
            )
            cut_left(place, ui.text(solver.label, place, Font.STRONG).w + ui.px(8))
            color = ui.theme.gold if moment.route else ui.theme.muted
            step = f"step {moment.step}" if place.w > ui.px(80) else str(moment.step)
            ui.text(step, place, Font.MONO_SMALL, color)


class HomeScreen(Screen):
    tab = "home"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.demo = DemoRace()
        self.unattended = 0.0  # seconds since the last input
        self.showcases = [it for it in levels() if it.group == "showcase" and it.name != FIRST_RACE]

    @property
    def caption(self) -> str:
        return ""

    def handle(self, event: pygame.Event) -> bool:
        self.unattended = 0
        return False

    def jobs(self) -> Iterator[Job]:
        yield self.demo.job()

    def update(self, seconds: float) -> bool:
        self.unattended += seconds
        if self.demo.rested > _REST and self.unattended < _IDLE_LIMIT:
            self.demo = DemoRace()
        if self.demo.playback and not self.app.focused:
            return False
        return self.demo.update(seconds, self.app.progress.settings.reduced_motion)

    def _play(self) -> None:
        from .play import play_next

        play_next(self.app)

    def _tournament(self) -> None:
        from .tournament import TournamentScreen

        self.app.push(TournamentScreen(self.app))

    def _showcase(self, name: str) -> None:
        """With other solvers or another order, the race would not go as its title says."""
        self.app.set_race([SOLVERS[racer] for racer in DEFAULT_RACERS], DEFAULT_ORDER)
        self.app.go("race", load(name))

    def draw(self, ui: Ui, room: Rect) -> None:
        menu = cut_left(room, max(ui.px(410), min(ui.px(520), room.w * 42 // 100)), ui.px(24))
        menu = menu.move_to(height=min(menu.h, ui.px(620)), center=menu.center)
        foot = cut_bottom(menu, ui.px(140), ui.px(10))
        roomy = menu.h > ui.px(430)
        ui.text("Mazerace", cut_top(menu, ui.px(70 if roomy else 56)), Font.HERO)
        pitch = "Three ways to search a maze, and you. Who gets out first?"
        ui.text(pitch, cut_top(menu, ui.px(24), ui.px(20 if roomy else 10)), color=ui.theme.muted)
        race = partial(self.app.go, "race", self.app.reading)
        learn, create = partial(self.app.go, "learn"), partial(self.app.go, "create")
        items: tuple[tuple[str, str, str, str, Action], ...] = (
            ("Watch a race", _racers_line(self.app.solvers), "bolt", "dfs", race),
            ("Play a level", "Beat the algorithms at their own game", "flag", "player", self._play),
            ("Learn", "One search, one step at a time", "learn", "bfs", learn),
            ("Create", "Draw a maze, and see how the agents fare", "pencil", "astar", create),
        )
        for item, place in zip(items, grid(menu, 1, len(items), ui.px(8)), strict=True):
            _draw_menu_item(ui, place, *item, first=item is items[0])
        self._draw_showcases(ui, foot)
        self.demo.draw(ui, ui.panel(room, 16))

    def _draw_showcases(self, ui: Ui, room: Rect) -> None:
        ui.text("RACES WORTH SEEING", cut_top(room, ui.px(26), ui.px(2)), Font.CAPS, ui.theme.muted)
        buttons: list[tuple[str, Action]] = [
            (level.title, partial(self._showcase, level.name))
            for level in self.showcases[:_SHOWCASES]
        ]
        buttons.append(("Tournament", self._tournament))
        for (label, action), place in zip(buttons, grid(room, 2, 3, ui.px(6)), strict=False):
            ui.button(place, label, action)


def _racers_line(solvers: list[Solver]) -> str:
    if len(solvers) == 1:
        return f"{solvers[0].label}, on its own"
    names = listed([solver.label for solver in solvers])
    return f"{names if len(names) <= _LONGEST_NAMES else f'{len(solvers)} solvers'}, side by side"


def _draw_menu_item(
    ui: Ui, card: Rect, title: str, note: str, icon: str, hue: str, action: Action, *, first: bool
) -> None:
    theme, color = ui.theme, ui.theme.agent(hue)
    lit = ui.control(Control(title, card, action, default=first), 14)
    ui.box(card, mix(theme.panel, color, 0.14) if lit else theme.panel, 14)
    room = card.inflate(-ui.px(28), 0)
    badge = Rect(0, 0, ui.px(44), ui.px(44)).move_to(
        center=cut_left(room, ui.px(44), ui.px(14)).center
    )
    ui.box(badge, mix(theme.panel, color, 0.2), 12)
    ui.icon(icon, badge.center, color, 26)
    ui.icon("right", cut_right(room, ui.px(18)).center, color if lit else theme.muted)
    text = room.move_to(height=ui.px(44), center=room.center)
    ui.text(title, cut_top(text, ui.px(24)), Font.HEADING)
    ui.text(note, text, color=theme.muted)
