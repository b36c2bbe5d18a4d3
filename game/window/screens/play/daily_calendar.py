"""The daily puzzle's calendar: every day so far, how each went, and the streak."""

from calendar import Calendar
from collections.abc import Iterator
from datetime import date, timedelta
from functools import cache, partial
from typing import NamedTuple

from pygame import Rect

from ....draw.layout import cut_bottom, cut_left, cut_right, cut_top, grid
from ....draw.theme import Color, Font, mix
from ....machine import Job
from ....play import Stars
from ....play.daily import (
    FIRST_DAY,
    Attempt,
    Dailies,
    daily_grade,
    daily_kind,
    daily_level,
    time_to_next,
    today,
)
from ....play.daily_maze import daily_maze, daily_maze_name
from ....text import plural
from ...shell.app import App, Screen
from ...widgets.controls import Control
from ...widgets.keys import ARROWS, Binding
from ...widgets.ui import Ui
from . import wording
from .daily_screen import copy_result, day_text, play_daily
from .loading import start
from .random_level import draw_kind, draw_kind_card
from .screen import opening
from .world_map import draw_stars

_SIDEBAR = (250, 320)  # units, at least and at most


class CalendarDay(NamedTuple):
    attempt: Attempt
    maze_stars: Stars
    counts_for_streak: bool

    @property
    def stars(self) -> Stars:
        return self.attempt.stars if self.attempt.win else self.maze_stars


class CalendarScreen(Screen):
    tab = "play"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.dailies = Dailies(app.progress)
        self.chosen = today()
        self._refresh()

    def _refresh(self) -> None:
        self.today, self._wait = today(), _wait_text()
        self.streak = self.dailies.streak(self.today)
        self._day = cache(self._read_day)
        self._unfinished = {save.name for save in self.app.progress.unfinished.saves()}
        self._stale = False

    def _read_day(self, day: date) -> CalendarDay:
        attempt, maze_stars = self.dailies.attempt(day), self.dailies.maze_stars(day)
        return CalendarDay(attempt, maze_stars, self.dailies.counts_for_streak(day))

    def covered(self) -> None:
        self._stale = True

    def update(self, seconds: float) -> bool:
        if self.app.focused and (self._stale or self._wait != _wait_text()):
            self._refresh()
            self.app.redraw()
        self._stale |= not self.app.focused  # another window may be playing
        return False

    def jobs(self) -> Iterator[Job]:
        """The chosen day's puzzle is made while the player looks at the calendar."""
        if not self._day(self.chosen).attempt.level:
            yield Job(daily_level(self.chosen))

    def touch_up(self, ui: Ui) -> bool:
        return True  # that work changes nothing in the picture

    @property
    def caption(self) -> str:
        return f"The next puzzle comes in {self._wait}"

    def bindings(self) -> list[Binding]:
        days = {key: partial(self._move, dx + 7 * dy) for key, (dx, dy) in ARROWS.items()}
        months = {"pgup": partial(self._turn, -1), "pgdn": partial(self._turn, 1)}
        return [
            Binding("choose a day", days, hint=True, repeats=True, shown_as="←↑↓→"),
            Binding("month", months, hint=True, repeats=True),
            Binding("play", {}, hint=True, shown_as="Enter"),
            Binding("back", {"esc": self.app.back}, hint=True),
        ]

    def choose(self, day: date) -> None:
        self.chosen = min(self.today, max(FIRST_DAY, day))

    def _move(self, days: int) -> None:
        self.app.controls.focus = None
        self.choose(self.chosen + timedelta(days))

    def _turn(self, months: int) -> None:
        middle = self.chosen.replace(day=15) + timedelta(30 * months)
        self.choose(middle.replace(day=min(28, self.chosen.day)))

    def _click(self, day: date) -> None:
        if day == self.chosen:
            play_daily(self.app, day)
        self.choose(day)

    def draw(self, ui: Ui, room: Rect) -> None:
        width = max(ui.px(_SIDEBAR[0]), min(ui.px(_SIDEBAR[1]), room.w // 4))
        side = cut_right(room, width, ui.px(10))
        self._draw_month(ui, ui.panel(room))
        self._draw_streak(ui, ui.panel(cut_top(side, ui.px(70), ui.px(10))))
        self._draw_chosen(ui, ui.panel(side))

    def _draw_month(self, ui: Ui, room: Rect) -> None:
        top, first, gap = cut_top(room, ui.px(34), ui.px(8)), self.chosen.replace(day=1), ui.px(6)
        for way, icon, tip, is_there in (
            (1, "right", "Next month", first < self.today.replace(day=1)),
            (-1, "left", "Previous month", first > FIRST_DAY),
        ):
            turn = partial(self._turn, way) if is_there else None
            ui.button(cut_right(top, ui.px(42), gap), "", turn, icon=icon, tip=tip)
        ui.text(f"{first:%B %Y}", top, Font.TITLE)
        days = list(Calendar().itermonthdates(first.year, first.month))
        for day, place in zip(days, grid(cut_top(room, ui.px(22), gap), 7, gap=gap), strict=False):
            heading = f"{day:%a} · {daily_grade(day)}".upper()
            ui.text(heading, place, Font.CAPS, ui.theme.muted, "center")
        for day, place in zip(days, grid(room, 7, len(days) // 7, gap), strict=True):
            if day.month == first.month:
                self._draw_day(ui, place, day)

    def _draw_day(self, ui: Ui, cell: Rect, day: date) -> None:
        theme, room = ui.theme, cell.inflate(-ui.px(16), -ui.px(10))
        number = cut_top(room, ui.px(20))
        if day > self.today:
            ui.box(cell, mix(theme.panel, theme.line, 0.6), 10, 1)
            ui.text(str(day.day), number, Font.LABEL, mix(theme.panel, theme.muted, 0.7))
            return
        known, press = self._day(day), partial(self._click, day)
        lit = ui.control(Control(f"day {day.day}", cell, press, in_tab_order=False), 10)
        fill = mix(theme.panel, theme.raised, 0.6)
        fill = mix(fill, theme.gold, 0.16) if known.stars.finished else fill
        ui.box(cell, mix(fill, theme.text, 0.08 * lit), 10)
        if day == self.chosen:
            ui.box(cell, theme.gold, 10, 2.5)
        if day == self.today:
            ui.text("Today", number, Font.STRONG, theme.gold)
        else:
            ui.text(str(day.day), number, Font.LABEL)
        if known.counts_for_streak:
            ui.icon("flame", cut_right(number, ui.px(14)).center, _flame_color(ui), 16)
        if known.stars.finished:
            draw_stars(ui, room.center, known.stars, 22, theme.muted)
        else:
            size = min(50, room.h / theme.scale - 4) * (1 if day == self.chosen else 0.76)
            draw_kind(ui, room.center, daily_kind(day), size)

    def _draw_streak(self, ui: Ui, room: Rect) -> None:
        is_safe = self._day(self.today).counts_for_streak
        color = _flame_color(ui) if is_safe else ui.theme.muted
        ui.icon("flame", cut_left(room, ui.px(34), ui.px(10)).center, color, 36)
        days = f"{plural(self.streak, 'day')} in a row" if self.streak else "No streak yet"
        ui.text(days, cut_top(room, ui.px(24)), Font.HEADING)
        advice = f"Solve today's to {'keep it' if self.streak else 'start one'}"
        ui.text("Come back tomorrow" if is_safe else advice, room, Font.SMALL, ui.theme.muted)

    def _draw_chosen(self, ui: Ui, room: Rect) -> None:
        day, kind, known = self.chosen, daily_kind(self.chosen), self._day(self.chosen)
        ui.text(day_text(day).upper(), cut_top(room, ui.px(18)), Font.CAPS, ui.theme.muted)
        title = kind.level_title(daily_grade(day))
        ui.text(title, cut_top(room, ui.px(28), ui.px(8)), Font.HEADING)
        self._draw_buttons(ui, room, known)
        words = cut_bottom(room, ui.px(104), ui.px(10))
        draw_kind_card(ui, room, kind, min(96, 0.6 * room.h / ui.theme.scale))
        if known.attempt.win:
            _draw_attempt(ui, words, known.attempt)
        else:
            late = "" if day == self.today else " An earlier day adds nothing to the streak."
            kept = f"Your first attempt is kept, with every move that you take back.{late}"
            ui.paragraph(kept, words, color=ui.theme.muted)

    def _draw_buttons(self, ui: Ui, room: Rect, known: CalendarDay) -> None:
        day, attempt = self.chosen, known.attempt
        row = partial(cut_bottom, room, ui.px(36), ui.px(6))
        label = "Play again" if attempt.win else "Go on" if attempt.effort.ticks else "Play"
        ui.button(row(), label, partial(play_daily, self.app, day), icon="play", primary=True)
        if attempt.win:
            ui.button(row(), "Copy my result", partial(copy_result, self.app, day), icon="copy")
        if known.maze_stars.finished or daily_maze_name(day) in self._unfinished:
            tip = "The daily that you played before it was a puzzle"
            ui.button(row(), "That day's maze", self._play_maze, icon="route", tip=tip)

    def _play_maze(self) -> None:
        start(self.app, opening(self.app, daily_maze(self.chosen)))


def _draw_attempt(ui: Ui, room: Rect, attempt: Attempt) -> None:
    top = cut_top(room, ui.px(24), ui.px(2))
    ui.text("Your first attempt", top, Font.STRONG)
    draw_stars(ui, (top.right - ui.px(26), top.centery), attempt.stars, 18, ui.theme.muted)
    facts = ", ".join(attempt.summary)
    time = wording.stopwatch(attempt.effort.seconds)
    ui.paragraph(f"{attempt.win:,} moves in {time}: {facts}.", room, color=ui.theme.muted)


def _flame_color(ui: Ui) -> Color:
    return mix(ui.theme.gold, ui.theme.bad, 0.5)


def _wait_text() -> str:
    hours, minutes = divmod(int(time_to_next().total_seconds()) // 60 + 1, 60)
    return f"{hours} h {minutes} min" if hours else f"{minutes} min"
