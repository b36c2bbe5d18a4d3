"""Endless: the way in, a level of a run being played, and what comes up when it costs a life."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import Rect

from ....draw.layout import cut_bottom, cut_left, cut_right, cut_top, grid
from ....draw.theme import Font
from ....machine import Work
from ....play import Run, Save
from ....play.endless import (
    HINT_PRICE,
    LIVES,
    EndlessRecord,
    EndlessRun,
    Loss,
    earlier_name,
    loss_in,
    ticks_spent,
)
from ....play.run import Effort
from ....text import plural
from ...shell.app import App, Screen
from ...shell.dialog import Dialog
from ...widgets.keys import Binding
from ...widgets.ui import Ui
from .autosave import Autosave
from .cards import Button, Notice
from .counted import CountedScreen, counted_run
from .loading import WaitText, start

_LOSS_TIME = 0.7  # seconds for which a loss plays out on the board
_FEW_LEFT = 10  # moves, from which the count turns red
_PRESSES = (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN)
_RULES = (
    ("dice", "Levels of every kind, ever harder. Your score is how many you clear."),
    ("heart", "A life goes if you are caught, lose a race, or run out of moves."),
    ("undo", f"Undo and restart give no moves back. A hint uses up {HINT_PRICE}."),
    ("save", "Leave whenever you like. The run waits, just as it stands."),
)


def play_endless(app: App, *, anew: bool = False) -> None:
    """Go on with the run that is under way, or else begin one."""
    endless = EndlessRecord(app.progress)
    standing = endless.current()
    if anew or not standing.lives:
        standing = endless.begin()
    kind = standing.kind
    title = f"Level {standing.number}: {kind.level_title(standing.grade)}"
    start(app, _opening(app, standing), WaitText(title, kind.tip, kind.world))


def _opening(app: App, standing: EndlessRun) -> Work[Screen]:
    run = yield from counted_run(app, EndlessRecord(app.progress).stage(standing))
    return EndlessScreen(app, standing, run)


def draw_lives(ui: Ui, row: Rect, lives: int, size: float) -> None:
    for life, place in enumerate(grid(row, LIVES)):
        icon, color = ("heart", ui.theme.bad) if life < lives else ("heart-empty", ui.theme.muted)
        ui.icon(icon, place.center, color, size)


def draw_standing(ui: Ui, strip: Rect, standing: EndlessRun) -> None:
    """The lives, the score and the best score."""
    ui.box(strip, ui.theme.background, 12)
    room = strip.inflate(-ui.px(32), 0)
    draw_lives(ui, cut_left(room, ui.px(150), ui.px(40)), standing.lives, 40)
    score, best = grid(room.move_to(height=ui.px(42), centery=room.centery), 2)
    ui.figure(score, f"{standing.score:,}", "Levels cleared")
    ui.figure(best, f"{standing.best:,}", "Best score", ui.theme.gold)


class EndlessScreen(CountedScreen):
    def __init__(self, app: App, standing: EndlessRun, run: Run) -> None:
        self.standing, self.counts = standing, True
        self.upcoming = standing._replace(score=standing.score + 1).making()
        self.loss: Loss | None = None
        self._since_loss = 0.0
        assert run.stage.par and run.stage.par.ticks  # every random level has one
        self._allowed = standing.allowed(run.stage.par.ticks)
        best = f" · best score {standing.best}" if standing.best else ""
        super().__init__(app, run, standing.effort)
        self.name = f"Endless · level {standing.number}{best}"

    @property
    def ticks_left(self) -> int:
        return self._allowed - ticks_spent(self.effort)

    @property
    def secret(self) -> bool:
        return self.counts or self.loss is not None

    @property
    def _is_decided(self) -> bool:
        return self.live.run.won or loss_in(self.live.run, self.ticks_left) is not None

    def _note(self, effort: Effort) -> None:
        run, endless = self.live.run, EndlessRecord(self.app.progress)
        loss = loss_in(run, self.ticks_left)
        standing = endless.note(self.standing, effort, won=run.won, lost=loss is not None)
        self.counts = standing is not None and not self._is_decided
        if standing is None:
            self.app.toast("The run has moved on in another window, so this try doesn't count.")
            return
        self.standing = standing
        if loss:
            self.loss, self._since_loss = loss, 0.0
            self.autosave = Autosave(None, run)
            self.live.steering.stop()

    def handle(self, event: pygame.Event) -> bool:
        return (self.loss is not None and event.type in _PRESSES) or super().handle(event)

    def bindings(self) -> list[Binding]:
        return [
            *super().bindings(),
            Binding("leave; the run is kept", {"esc": self.app.back}, hint=True),
            Binding("leave for a new maze", {"n": self.ask_to_leave}),
        ]

    def restart(self) -> None:
        self._save_effort()
        if not self.loss:
            super().restart()

    def update(self, seconds: float) -> bool:
        if self.loss and self._since_loss >= _LOSS_TIME:  # its dialog has been closed
            self._go_on()
            return True
        changed = super().update(seconds)
        if self.loss:
            self._since_loss += seconds
            if self._since_loss >= _LOSS_TIME:
                self.app.push(LossDialog(self.app, self.standing, self.loss))
        return changed

    def _go_on(self) -> None:
        if self.standing.lives:
            self._restart_with(Effort())
            self.loss, self.counts = None, True
        else:
            self.app.back()

    def _notice(self, ui: Ui) -> Notice | None:
        return None if self.loss else super()._notice(ui)

    def draw(self, ui: Ui, room: Rect) -> None:
        self._draw_status(ui, ui.panel(cut_top(room, ui.px(34), ui.px(8)), 0))
        super().draw(ui, room)

    def _draw_status(self, ui: Ui, strip: Rect) -> None:
        """It has a strip of its own, so that no notice hides it."""
        theme, room = ui.theme, strip.inflate(-ui.px(28), 0)
        draw_lives(ui, cut_left(room, ui.px(72), ui.px(16)), self.standing.lives, 20)
        score = f"Score {self.standing.score:,}"
        cut_left(room, ui.text(score, room, Font.STRONG).w + ui.px(24))
        if not self.secret:
            ui.text("Nothing is at stake until the next level.", room, color=theme.muted)
            return
        left = max(0, self.ticks_left)
        color = theme.bad if left <= _FEW_LEFT else theme.good
        ui.text(f"{plural(left, 'move')} left", cut_left(room, ui.px(116)), Font.STRONG, color)
        rules = self.stage.rules
        danger = "being caught, " if rules.hunter else "losing the race, " if rules.rival else ""
        text = f"What costs a life: {danger}running out of moves"
        ui.text(text, cut_right(room, ui.width(text) + ui.px(2), ui.px(24)), color=theme.muted)
        ui.bar(room.move_to(height=ui.px(8), centery=room.centery), left / self._allowed, color)

    def _news(self) -> str:
        score, best = self.standing.score, self.standing.best_before
        return f"{plural(score, 'level')}: your best score!" if 0 < best < score else ""

    def _ways_on(self) -> list[Button]:
        return [Button("Next level", "right", lambda: play_endless(self.app)), self._map_button]


class LossDialog(Dialog):
    size = (480, 280)

    def __init__(self, app: App, standing: EndlessRun, loss: Loss) -> None:
        super().__init__(app)
        self.standing, self.loss = standing, loss
        self.title = "That cost a life" if standing.lives else "The run is over"

    def handle(self, event: pygame.Event) -> bool:
        """A key from the level must not pick one of the choices."""
        return event.type == pygame.KEYDOWN and bool(event.repeated)

    def draw_inside(self, ui: Ui, room: Rect) -> None:
        app, standing = self.app, self.standing
        first, second = grid(cut_bottom(room, ui.px(38), ui.px(14)), 2, gap=ui.px(8))
        draw_standing(ui, cut_bottom(room, ui.px(76), ui.px(12)), standing)
        if standing.lives:
            after = "You get the same level again, with a full set of moves."
            ui.button(first, "Try again", app.back, icon="restart", primary=True)
        else:
            is_best = standing.score > standing.best_before
            after = f"You cleared {plural(standing.score, 'level')}"
            after += ", which is your best score!" if is_best else "."
            ui.button(first, "New run", lambda: play_endless(app), icon="play", primary=True)
        ui.button(second, "Map", lambda: app.go("play"), icon="route")
        ui.text(self.loss.value, cut_top(room, ui.px(24)), Font.STRONG)
        ui.text(after, cut_top(room, ui.px(24)))


class EndlessDialog(Dialog):
    title = "Endless"

    def __init__(self, app: App, resume: Callable[[Save], object]) -> None:
        super().__init__(app)
        self._resume = resume
        endless = EndlessRecord(app.progress)
        self.standing, self._earlier = endless.current(), endless.earlier_stars()
        self._earlier_save = app.progress.unfinished.latest(earlier_name(len(self._earlier) + 1))
        self._is_giving_up = False
        self.size = (580, 410 if self._earlier or self._earlier_save else 366)

    def _give_up(self) -> None:
        if self._is_giving_up:
            play_endless(self.app, anew=True)
        self._is_giving_up = True

    def draw_inside(self, ui: Ui, room: Rect) -> None:
        standing = self.standing
        shown = standing if standing.lives else EndlessRun(lives=LIVES, best_before=standing.best)
        draw_standing(ui, cut_top(room, ui.px(76), ui.px(12)), shown)
        for icon, rule in _RULES:
            row = cut_top(room, ui.px(32))
            ui.icon(icon, cut_left(row, ui.px(26), ui.px(10)).center, ui.theme.gold)
            ui.text(rule, row)
        foot, play = cut_bottom(room, ui.px(40), ui.px(12)), partial(play_endless, self.app)
        if standing.lives:
            foot, other = grid(foot, 2, gap=ui.px(8))
            label = "Really end this run?" if self._is_giving_up else "Start a new run"
            ui.button(other, label, self._give_up, icon="restart")
        label = f"Go on with level {standing.number}" if standing.lives else "Start a run"
        ui.button(foot, label, play, icon="play", primary=True)
        if self._earlier or self._earlier_save:
            self._draw_earlier(ui, cut_bottom(room, ui.px(32)))

    def _draw_earlier(self, ui: Ui, row: Rect) -> None:
        if save := self._earlier_save:
            label = f"Finish level {len(self._earlier) + 1}"
            place = cut_right(row, ui.button_width(label))
            ui.button(place, label, partial(self._resume, save))
        levels, stars = plural(len(self._earlier), "level"), plural(sum(self._earlier), "star")
        text = f"Before Endless had lives, you cleared {levels} with {stars}."
        ui.text(text, row, Font.SMALL, ui.theme.muted)
