"""Random level: choose a kind and a difficulty, play, and have another."""

from functools import partial
from typing import Any, NamedTuple

from pygame import Rect

from ....draw.canvas import Point
from ....draw.layout import cut_bottom, cut_right, grid
from ....draw.pieces import PIECE_COLORS, hunter_color, hunter_sprite
from ....draw.sprites import character
from ....draw.theme import DARK, GEM, Font
from ....draw.worlds import draw_scenery, style_of
from ....generators import fresh_seed
from ....machine import Job, Task, Work, run_out
from ....maze import Breed, Colour, Maze
from ....play import Run, prepare_stage
from ....play.difficulty import Grade
from ....play.random_levels import LEVEL_KINDS, LevelKind, random_level
from ...shell.app import App, Screen
from ...shell.dialog import Dialog
from ...widgets.controls import Control
from ...widgets.keys import Binding, numbered
from ...widgets.ui import Ui
from .cards import Button
from .loading import WaitText, start
from .screen import PlayScreen

_SPRITES = {
    "hunter": (hunter_sprite(Breed.SIMPLE), hunter_color(Breed.SIMPLE, DARK)),
    "keys": ("pieces/key+circle", PIECE_COLORS[Colour.YELLOW]),
    "switches": ("pieces/switch+triangle", PIECE_COLORS[Colour.GREEN]),
    "ice": ("icons/snow", DARK.text),
    "tower": ("icons/tower", DARK.text),
    "race": (character("dfs"), DARK.agent("dfs")),
    "gems": ("play/gem", GEM),
    "fog": ("icons/fog", DARK.text),
}


class LevelChoice(NamedTuple):
    kind: LevelKind = LEVEL_KINDS["hunter"]
    grade: Grade = Grade.EASY

    def new_level(self) -> Task[Maze]:
        return Task(random_level(self.kind.name, self.grade, fresh_seed()))


def choice_titled(title: str) -> LevelChoice | None:
    """The choice whose levels have this title."""
    choices = (LevelChoice(kind, grade) for kind in LEVEL_KINDS.values() for grade in Grade)
    return next((it for it in choices if it.kind.level_title(it.grade) == title), None)


def open_random_level(app: App) -> None:
    app.push(RandomLevelDialog(app))


def play_random(app: App, choice: LevelChoice, level: Task[Maze]) -> None:
    kind = choice.kind
    text = WaitText(f"Making a level: {kind.level_title(choice.grade)}", kind.tip, kind.world)
    app.remember(choice)
    start(app, _opening(app, choice, level), text)


def _opening(app: App, choice: LevelChoice, level: Task[Maze]) -> Work[Screen]:
    maze = (yield from run_out(level)).result
    return RandomLevelScreen(app, Run((yield from prepare_stage(maze))), choice)


class RandomLevelDialog(Dialog):
    title = "Random level"
    size = (620, 436)
    verb, icon = "Play", "play"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.choice = app.recall(LevelChoice) or LevelChoice()
        self.level = self.choice.new_level()
        """It is being made while the player looks at their choice."""

    def jobs(self) -> list[Job]:
        return [Job(self.level)]

    def bindings(self) -> list[Binding]:
        return [numbered("kind", [partial(self.choose, kind=it) for it in LEVEL_KINDS.values()])]

    def choose(self, **changes: Any) -> None:
        self.app.controls.focus = None
        if (choice := self.choice._replace(**changes)) != self.choice:
            self.choice, self.level = choice, choice.new_level()

    def draw_inside(self, ui: Ui, room: Rect) -> None:
        chosen, foot = self.choice.kind, cut_bottom(room, ui.px(40), ui.px(12))
        tip = cut_bottom(room, ui.px(24), ui.px(10))
        ui.text(chosen.tip, tip, color=ui.theme.muted, align="center")
        for kind, card in zip(LEVEL_KINDS.values(), grid(room, 4, 2, ui.px(10)), strict=True):
            self._draw_card(ui, card, kind)
        play = cut_right(foot, ui.px(136), ui.px(22))
        labels = {chosen.label(grade): grade for grade in Grade}
        ui.options(foot, labels, self.choice.grade, lambda grade: self.choose(grade=grade))
        ui.button(play, self.verb, self.use, icon=self.icon, primary=True)

    def use(self) -> None:
        play_random(self.app, self.choice, self.level)

    def _draw_card(self, ui: Ui, card: Rect, kind: LevelKind) -> None:
        theme, is_chosen = ui.theme, kind == self.choice.kind
        lit = ui.control(Control(kind.title, card.copy(), partial(self.choose, kind=kind)), 14)
        name = cut_bottom(card, ui.px(26), ui.px(2))
        draw_kind_card(ui, card, kind, 60 if lit or is_chosen else 52)
        if is_chosen:
            ui.box(card, theme.gold, 14, 3)
            ui.pill(kind.title, name, theme.gold, "center")
        else:
            ui.text(kind.title, name, Font.LABEL, theme.text if lit else theme.muted, "center")


class RandomLevelScreen(PlayScreen):
    upcoming: Task[Maze]

    def __init__(self, app: App, run: Run, choice: LevelChoice) -> None:
        super().__init__(app, run)
        self.choice, self.upcoming = choice, choice.new_level()
        self.name = f"Random level · {run.stage.maze.dimensions}"

    def another(self) -> None:
        play_random(self.app, self.choice, self.upcoming)

    def bindings(self) -> list[Binding]:
        return [*super().bindings(), Binding("another level", {"n": self.another}, hint=True)]

    def _ways_on(self) -> list[Button]:
        change = Button("Change", "settings", partial(open_random_level, self.app))
        return [Button("Another", "dice", self.another), change]


def draw_kind(ui: Ui, center: Point, kind: LevelKind, size: float) -> None:
    """On a dark disc, so that it stands out from any landscape and in any theme."""
    name, color = _SPRITES[kind.name]
    disc = Rect(0, 0, ui.px(size), ui.px(size)).move_to(center=center)
    ui.box(disc, DARK.background, size)
    ui.box(disc, style_of(kind.world).accent, size, 1.5)
    ui.stamp(name, disc.center, ui.px(size * (0.58 if name.startswith("icons") else 0.72)), color)


def draw_kind_card(ui: Ui, card: Rect, kind: LevelKind, size: float) -> None:
    """Its landscape and its sign, on a panel."""
    draw_scenery(ui, card, style_of(kind.world), ui.theme.panel)
    draw_kind(ui, card.center, kind, size)
