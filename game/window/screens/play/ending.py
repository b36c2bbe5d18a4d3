"""The end of the campaign: the player walks once more through every world, as the story is told."""

import math

from pygame import Rect

from ....draw.layout import centered, cut_bottom, cut_top, grid
from ....draw.pieces import hunter_color, hunter_sprite
from ....draw.sprites import character
from ....draw.theme import DARK, Font, mix
from ....draw.worlds import Weather, draw_scenery, style_of
from ....maze import Breed
from ....play.campaign import ENDING, Campaign
from ....search import SOLVERS
from ....text import plural
from ...shell.app import App, Screen
from ...shell.sound import play_sound
from ...widgets.keys import Binding
from ...widgets.ui import Ui
from .figures import draw_player_sprite
from .particles import draw_weather

_LINE = 3.5  # seconds from one line of the story to the next
_TOLD = _LINE * len(ENDING)
_FIREWORKS = 12.0  # seconds of stars after the story; then the window rests
_STARS = Weather("play/star", DARK.gold, 36, 16, (8, 60), 1)


class EndingScreen(Screen):
    tab = "play"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.worlds, progress = Campaign().worlds, app.progress
        self.stars = [progress.total_stars(world.all_levels) for world in self.worlds]
        levels = [level for world in self.worlds for level in world.all_levels]
        self.most = 3 * len(levels)
        self.unplayed = sum(not progress.stars(level.name).finished for level in levels)
        self.clock = _TOLD + _FIREWORKS if progress.settings.reduced_motion else 0.0
        play_sound("ending", progress.settings)

    @property
    def caption(self) -> str:
        return "The ending"

    def bindings(self) -> list[Binding]:
        return [Binding("skip ahead", {"space": self._skip}, hint=self.clock < _TOLD)]

    def _skip(self) -> None:
        self.clock = max(self.clock, _TOLD)

    def update(self, seconds: float) -> bool:
        before, self.clock = self.clock, min(self.clock + seconds, _TOLD + _FIREWORKS)
        if before < _TOLD <= self.clock:
            play_sound("won", self.app.progress.settings)
        return self.clock != before

    def draw(self, ui: Ui, room: Rect) -> None:
        words = cut_bottom(room, ui.px(236), ui.px(10))
        self._draw_worlds(ui, room)
        with ui.clipped(room):
            self._draw_walkers(ui, room)
            if self.clock > _TOLD:
                force = min(1, self.clock - _TOLD, _TOLD + _FIREWORKS - self.clock)
                draw_weather(ui, room, _STARS, self.clock, force)
        self._draw_words(ui, ui.panel(words, 16))

    @property
    def _walked(self) -> float:
        """The share of the way, which ends as the last line begins."""
        return min(1, self.clock / (_TOLD - _LINE))

    def _draw_worlds(self, ui: Ui, room: Rect) -> None:
        """Each lights up, with its stars, as the player enters it."""
        cards = grid(room, len(self.worlds), gap=ui.px(4))
        for number, (world, card) in enumerate(zip(self.worlds, cards, strict=True)):
            draw_scenery(ui, card, style_of(world.name), ui.theme.background, shade=ui.px(120))
            top = card.move_to(height=ui.px(20)).move(0, ui.px(10))
            name = world.title.split()[-1]
            ui.text(name, top, Font.STRONG, DARK.text, "center")
            score = f"{self.stars[number]}/{3 * len(world.all_levels)}"
            ui.stamp("play/star", top.move(0, ui.px(26)).center, ui.px(20), DARK.gold)
            ui.text(score, top.move(0, ui.px(48)), Font.MONO_BOLD, DARK.text, "center")
            if dark := max(0, min(1, number + 1 - self._walked * len(cards))):
                ui.veil(card, ui.theme.background, 0.85 * dark)

    def _draw_walkers(self, ui: Ui, room: Rect) -> None:
        """The solvers follow the player in a line. The Brute catches up, and sits down."""
        size, ground = min(ui.px(64), room.w // 16), room.bottom - room.h * 0.2
        x = room.x + (room.w - size) * self._walked
        catching_up = max(0, min(1, (_TOLD - self.clock) / _LINE))

        def spot(behind: float, is_still: bool) -> tuple[float, float]:
            ui.stamp("play/shadow", (x - behind * size, ground), size, DARK.background)
            hop = 0 if is_still else abs(math.sin(6 * self.clock + behind))
            return x - behind * size, ground - size * (0.06 + 0.16 * hop)

        spacing = min(1.1, (room.w / size - 4.4) / len(SOLVERS))
        for number, name in enumerate(SOLVERS):
            point = spot(3.4 + spacing * number, self.clock == _TOLD + _FIREWORKS)
            ui.stamp(character(name), point, size * 0.85, DARK.agent(name))
        brute = hunter_sprite(Breed.SIMPLE)
        point = spot(1 + 1.2 * catching_up, not catching_up)
        ui.stamp(brute, point, size * 1.08, hunter_color(Breed.SIMPLE, DARK))
        arrived = self._walked == 1
        eyes, gaze = ("happy", -1) if arrived else ("open", 1)
        draw_player_sprite(ui, spot(0, arrived), size, eyes, (gaze, 0))

    def _draw_words(self, ui: Ui, room: Rect) -> None:
        theme = ui.theme
        button = centered(cut_bottom(room, ui.px(34), ui.px(6)), ui.px(200), ui.px(34))
        ui.button(button, "Back to the map", self._leave, icon="route", primary=True)
        for number, line in enumerate(ENDING):
            shown = max(0, min(8, round(8 * (self.clock - number * _LINE)))) / 8
            ink = mix(theme.panel, theme.text, shown)
            ui.text(line, cut_top(room, ui.px(25)), Font.LABEL, ink, "center")
        if self.clock >= _TOLD:
            left = f"{plural(self.unplayed, 'level')} still to find a way through"
            tally = f"{sum(self.stars)} of {self.most} stars"
            tally += f", and {left}." if self.unplayed else ", and every level finished."
            ui.text(tally, cut_bottom(room, ui.px(22)), color=theme.muted, align="center")
            ui.text("The End", room, Font.TITLE, theme.gold, "center")

    def _leave(self) -> None:
        self.app.go("play")
