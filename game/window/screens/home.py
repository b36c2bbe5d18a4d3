"""The first screen: one click to a race or a level, beside a race that runs by itself."""

import math
from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from itertools import cycle, islice

import pygame
from pygame import Rect

from ...draw.layout import cut_bottom, cut_left, cut_right, cut_top, grid
from ...draw.race import RaceView
from ...draw.race.arena import draw_arena
from ...draw.race.boards import draw_background
from ...draw.race.leaderboard import ROWS, draw_row
from ...draw.race.news import draw_headline
from ...draw.theme import Font, mix
from ...draw.themed_board import ThemedBoard
from ...draw.worlds import style_of
from ...formats import Reading, load
from ...generators import USUAL_RECIPE, Generation, fresh_seed
from ...machine import Job, finish
from ...maze import DEFAULT_ORDER, Maze
from ...play import Progress
from ...play.campaign import Campaign
from ...search import DEFAULT_RACERS, SOLVERS, Race, Solver
from ...text import listed, plural
from ..dialogs.showcases import ShowcaseDialog, showcases
from ..shell.app import FIRST_RACE, App, Screen
from ..widgets.controls import Control
from ..widgets.keys import Action
from ..widgets.race_playback import RacePlayback
from ..widgets.ui import Ui

_DEMO_SIZE = 15, 23
_SPEED = 10  # steps a second
_IDLE_LIMIT = 40  # seconds without input, after which no new race starts
_SHOWCASES = 4  # that have a button, besides those that the menu leads to
_LEAST_APART = 18  # moves between the ends of a race, were there no walls
_REST = 3  # seconds for which a finished race stays
_LONGEST_NAMES = 24  # characters of the racers' names that fit on the first menu item
_FIRST_TOWER = "neck-and-neck"
_WHERE = {
    RaceView.LANES: "side by side",
    RaceView.ARENA: "in one arena",
    RaceView.TOWER: "in the tower",
}


def open_tab(app: App, chosen: bool) -> Screen:
    return HomeScreen(app)


def _demo_maze() -> Maze:
    """It is so small that it takes only a few milliseconds."""
    rows, cols = _DEMO_SIZE
    while True:
        recipe = replace(USUAL_RECIPE, rows=rows, cols=cols, seed=fresh_seed())
        maze = finish(Generation(recipe)).maze
        if maze.moves_apart(maze.start, min(maze.goals)) >= _LEAST_APART:
            return maze


class DemoRace:
    """The three agents on a new maze, in one of the campaign's worlds."""

    def __init__(self, world: str) -> None:
        maze = _demo_maze()
        self.board = ThemedBoard(maze, style_of(world))
        self.playback = RacePlayback(Race(maze, [SOLVERS[name] for name in DEFAULT_RACERS]), _SPEED)
        self.rested = 0.0

    def update(self, seconds: float, still: bool) -> bool:
        if still:
            self.playback.seek(math.inf)
        elif self.playback.at_end:
            self.rested += seconds
        return self.playback.update(seconds)

    def draw(self, ui: Ui, card: Rect, animated: bool) -> None:
        draw_background(ui, card, self.board, RaceView.ARENA)
        room = card.inflate(-ui.px(24), -ui.px(24))
        frame = self.playback.frame(animated=animated)
        headline = cut_top(room, ui.px(38), ui.px(4))
        row = cut_bottom(room, ui.px(ROWS[1]), ui.px(8))
        draw_arena(self.board.view(ui, room), frame)
        aside = "The leader has the fewest moves to go"
        draw_headline(ui, headline, frame, self.playback.news(frame), aside)
        for lane, place in enumerate(grid(row, len(frame.moments), gap=ui.px(6))):
            draw_row(ui, place, frame, frame.place_of(lane))


class HomeScreen(Screen):
    tab = "home"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._campaign = Campaign()
        worlds = [world.name for world in self._campaign.worlds]
        to_play = self._campaign.unfinished(app.progress)
        reached = self._campaign.world_of(to_play[0].name) if to_play else None
        self._worlds = islice(cycle(worlds), worlds.index(reached.name) if reached else 0, None)
        self._play_words: tuple[str, str] | None = None
        self.demo: DemoRace | None = None
        self._was_drawn = False
        self.unattended = 0.0  # seconds since the last input
        self.showcases = [it for it in showcases() if it.name not in (FIRST_RACE, _FIRST_TOWER)]

    @property
    def caption(self) -> str:
        return ""

    def handle(self, event: pygame.Event) -> bool:
        self.unattended = 0
        return False

    def covered(self) -> None:
        self._play_words = None  # a level may be played before it is seen again

    def jobs(self) -> Iterable[Job]:
        return self.demo.playback.jobs() if self.demo else ()

    def update(self, seconds: float) -> bool:
        self.unattended += seconds
        if not self.demo:
            return False
        if self.demo.rested > _REST and self.unattended < _IDLE_LIMIT:
            self.demo = DemoRace(next(self._worlds))
        still = self.app.progress.settings.reduced_motion
        return self.app.focused and self.demo.update(seconds, still)

    def _play(self) -> None:
        from .play import play_next

        play_next(self.app)

    def _tournament(self) -> None:
        from .tournament import TournamentScreen

        self.app.push(TournamentScreen(self.app))

    def _random_level(self) -> None:
        from .play.random_level import open_random_level

        open_random_level(self.app)

    def _race(self, reading: Reading | None) -> None:
        """In the view that was last chosen, whatever a visit to the 3D mazes has shown since."""
        self.app.remember(self.app.chosen_race_view)
        self.app.go("race", reading)

    def _showcase(self, name: str) -> None:
        """With other solvers or another order, the race would not go as its title says."""
        self.app.set_race([SOLVERS[racer] for racer in DEFAULT_RACERS], DEFAULT_ORDER)
        self._race(load(name))

    def _more_races(self) -> None:
        self.app.push(ShowcaseDialog(self.app, self._showcase))

    def _in_3d(self) -> None:
        self.app.remember(RaceView.TOWER)
        self.app.go("race", load(_FIRST_TOWER))

    def draw(self, ui: Ui, room: Rect) -> None:
        menu = cut_left(room, max(ui.px(410), min(ui.px(480), room.w * 36 // 100)), ui.px(24))
        menu = menu.move_to(height=min(menu.h, ui.px(640)), center=menu.center)
        roomy = menu.h > ui.px(580)
        foot = cut_bottom(menu, ui.px(140 if roomy else 128), ui.px(10))
        ui.text("Mazerace", cut_top(menu, ui.px(70 if roomy else 56)), Font.HERO)
        pitch = "Three ways to search a maze, and you. Who gets out first?"
        ui.text(pitch, cut_top(menu, ui.px(24), ui.px(20 if roomy else 10)), color=ui.theme.muted)
        self._draw_menu(ui, menu)
        self._draw_showcases(ui, foot)
        if self._was_drawn:
            self.demo = self.demo or DemoRace(next(self._worlds))
            self.demo.draw(ui, room, not self.app.progress.settings.reduced_motion)
        else:  # the race waits for the second picture, so that the window opens sooner
            self._was_drawn = True
            ui.panel(room)
            self.app.redraw()

    def _draw_menu(self, ui: Ui, room: Rect) -> None:
        """The two that most people want are twice as wide as the rest."""
        app, gap = self.app, ui.px(8)
        self._play_words = self._play_words or _play_words(self._campaign, app.progress)
        race, learn = partial(self._race, app.reading), partial(app.go, "learn")
        racers = _racers_line(app.solvers, app.chosen_race_view)
        items: tuple[tuple[str, str, str, str, Action], ...] = (
            ("Watch a race", racers, "bolt", "dfs", race),
            (*self._play_words, "flag", "player", self._play),
            ("3D mazes", "Race up a tower", "tower", "bidirectional", self._in_3d),
            ("Random level", "A fresh puzzle", "dice", "dijkstra", self._random_level),
            ("Learn", "One step at a time", "learn", "bfs", learn),
            ("Create", "Draw your own", "pencil", "astar", partial(app.go, "create")),
        )
        rows = grid(room, 1, 4, gap)
        places = [*rows[:2], *(half for row in rows[2:] for half in grid(row, 2, gap=gap))]
        for item, place in zip(items, places, strict=True):
            _draw_menu_item(ui, place, *item, first=item is items[0])

    def _draw_showcases(self, ui: Ui, room: Rect) -> None:
        ui.text("RACES WORTH SEEING", cut_top(room, ui.px(26), ui.px(2)), Font.CAPS, ui.theme.muted)
        buttons: list[tuple[str, Action]] = [
            (level.title, partial(self._showcase, level.name))
            for level in self.showcases[:_SHOWCASES]
        ]
        buttons += [("More races…", self._more_races), ("Tournament", self._tournament)]
        for (label, action), place in zip(buttons, grid(room, 2, 3, ui.px(6)), strict=False):
            ui.button(place, label, action)


def _play_words(campaign: Campaign, progress: Progress) -> tuple[str, str]:
    """The title and the note of the menu item."""
    count = progress.total_stars(campaign.all_levels)
    stars, to_play = f"{plural(count, 'star')} · " if count else "", campaign.unfinished(progress)
    if progress.unfinished.latest():
        return "Continue playing", f"{stars}A level is half done"
    if count and to_play:
        return "Continue playing", f"{stars}Next is {to_play[0].title}"
    note = f"{stars}The campaign is won" if count else "Beat the algorithms at their own game"
    return "Play a level", note


def _racers_line(solvers: list[Solver], view: RaceView) -> str:
    if len(solvers) == 1:
        return f"{solvers[0].label}, on its own"
    names = listed([solver.label for solver in solvers])
    return f"{names if len(names) <= _LONGEST_NAMES else f'{len(solvers)} solvers'}, {_WHERE[view]}"


def _draw_menu_item(
    ui: Ui, card: Rect, title: str, note: str, icon: str, hue: str, action: Action, *, first: bool
) -> None:
    theme, color = ui.theme, ui.theme.agent(hue)
    lit = ui.control(Control(title, card, action, default=first), 14)
    ui.box(card, mix(theme.panel, color, 0.14) if lit else theme.panel, 14)
    room, is_wide = card.inflate(-ui.px(24), 0), card.w > ui.px(300)
    side = ui.px(44 if is_wide else 38)
    badge = Rect(0, 0, side, side).move_to(center=cut_left(room, side, ui.px(12)).center)
    ui.box(badge, mix(theme.panel, color, 0.2), 12)
    ui.icon(icon, badge.center, color, 26 if is_wide else 22)
    if is_wide:
        ui.icon("right", cut_right(room, ui.px(18)).center, color if lit else theme.muted)
    text = room.move_to(height=ui.px(44), center=room.center)
    ui.text(title, cut_top(text, ui.px(24)), Font.HEADING)
    ui.text(note, text, color=theme.muted)
