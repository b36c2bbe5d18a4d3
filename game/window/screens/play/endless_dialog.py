"""The way into Endless: its rules, and how the run stands."""

from functools import partial

from pygame import Rect

from ....draw.layout import cut_bottom, cut_left, cut_right, cut_top, grid
from ....draw.theme import Font
from ....play.endless import HINT_PRICE, LIVES, EndlessRecord, earlier_name
from ....text import plural
from ...shell.app import App
from ...shell.dialog import Dialog
from ...widgets.ui import Ui
from .endless_screen import draw_standing, play_endless
from .screen import resuming
from .starting import start

_RULES = (
    ("dice", "Levels of every kind, ever harder. Your score is how many you clear."),
    ("heart", "A life goes if you are caught, lose a race, or run out of moves."),
    ("undo", f"Undo and restart give no moves back. A hint uses up {HINT_PRICE}."),
    ("save", "Leave whenever you like. The run waits, just as it stands."),
)


class EndlessDialog(Dialog):
    title = "Endless"

    def __init__(self, app: App) -> None:
        super().__init__(app)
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
        shown = (
            standing
            if standing.lives
            else standing._replace(lives=LIVES, score=0, best_before=standing.best)
        )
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
            ui.button(place, label, lambda: start(self.app, resuming(self.app, save)))
        levels, stars = plural(len(self._earlier), "level"), plural(sum(self._earlier), "star")
        text = f"Before Endless had lives, you cleared {levels} with {stars}."
        ui.text(text, row, Font.SMALL, ui.theme.muted)
