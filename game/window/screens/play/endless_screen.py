"""A level of an Endless run being played, and what comes up when it costs a life."""

from collections.abc import Iterator

import pygame
from pygame import Rect

from ....draw.layout import cut_bottom, cut_left, cut_right, cut_top, grid
from ....draw.theme import Font
from ....machine import Job, Work
from ....play import Run
from ....play.effort import Effort
from ....play.endless import LIVES, EndlessRecord, EndlessRun, Loss, loss_in, ticks_spent
from ....text import plural
from ...shell.app import App, Screen
from ...shell.dialog import Dialog
from ...widgets.keys import Binding
from ...widgets.ui import Ui
from .autosave import Autosave
from .cards import CardButton, Notice
from .counted import CountedScreen, worked_out
from .leave_dialog import LeaveDialog
from .level_context import context_of
from .loading import WaitText, left_off
from .starting import start

_LOSS_TIME = 0.7  # seconds for which a loss plays out on the board
_FEW_LEFT = 10  # moves, from which the count turns red
_PRESSES = (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN)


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
    stage = yield from worked_out(EndlessRecord(app.progress).stage(standing))
    return EndlessScreen(app, standing, *(yield from left_off(app, stage)))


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
    def __init__(self, app: App, standing: EndlessRun, run: Run, seconds: float) -> None:
        self.standing, self.counts = standing, True
        self._following = standing._replace(score=standing.score + 1).making()
        self.loss: Loss | None = None
        self._since_loss = 0.0
        assert run.stage.par and run.stage.par.ticks  # every random level has one
        self._allowed = standing.allowed(run.stage.par.ticks)
        best = f" · best score {standing.best}" if standing.best else ""
        context = context_of(run.stage)._replace(caption=f"Endless · level {standing.number}{best}")
        super().__init__(app, run, context, seconds, standing.effort)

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
            self.autosave = Autosave(None, self.live)
            self.live.steering.stop()

    def jobs(self) -> Iterator[Job]:
        yield from super().jobs()
        if not self.live.moving:
            yield Job(self._following)

    def handle(self, event: pygame.Event) -> bool:
        return (self.loss is not None and event.type in _PRESSES) or super().handle(event)

    def bindings(self) -> list[Binding]:
        leave = {"n": lambda: self.app.push(LeaveDialog(self.app))}
        return [
            *super().bindings(),
            Binding("leave; the run is kept", {"esc": self.app.back}, hint=True),
            Binding("leave for a new maze", dict(leave)),
        ]

    def restart(self) -> None:
        self._settle()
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

    def _ways_on(self) -> list[list[CardButton]]:
        again = CardButton("Restart", "restart", self.restart)
        following = CardButton("Next level", "right", lambda: play_endless(self.app))
        return [[following], [again, CardButton("Map", "route", self.leave)]]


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
