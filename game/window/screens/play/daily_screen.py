"""A day's puzzle being played, and its result as words for a chat."""

from datetime import date

from ....machine import Work
from ....play import Run
from ....play.daily import Attempt, Dailies, daily_grade, daily_kind, today
from ....play.run import Effort
from ...shell.app import App, Screen
from ...widgets import clipboard
from . import wording
from .cards import Badge, Button
from .counted import CountedScreen, counted_run
from .loading import WaitText, start


def play_daily(app: App, day: date) -> None:
    kind = daily_kind(day)
    text = WaitText(f"Making the puzzle for {day.day} {day:%B}…", kind.tip, kind.world)
    start(app, daily_opening(app, day), text)


def daily_opening(app: App, day: date) -> Work[Screen]:
    return DailyScreen(app, day, (yield from counted_run(app, Dailies(app.progress).stage(day))))


def day_text(day: date) -> str:
    return f"{day:%A} {day.day} {day:%B}"


def result_text(day: date, attempt: Attempt, streak: int) -> str:
    stars = "".join("★" if earned else "☆" for earned in attempt.stars)
    facts = [*attempt.summary, wording.stopwatch(attempt.effort.seconds)]
    lines = [
        f"Mazerace daily {day} · {daily_kind(day).title}, {daily_grade(day)}",
        f"{stars} {' · '.join(facts)}",
    ]
    if not attempt.on_the_day:
        lines.append("Solved on a later day")
    elif streak > 1:
        lines.append(f"{streak} days in a row")
    return "\n".join(lines)


def copy_result(app: App, day: date) -> None:
    dailies = Dailies(app.progress)
    clipboard.copy(result_text(day, dailies.attempt(day), dailies.streak(day)))
    app.toast("Your first attempt is on the clipboard. It gives nothing away.")


class DailyScreen(CountedScreen):
    def __init__(self, app: App, day: date, run: Run) -> None:
        self.day, self.dailies = day, Dailies(app.progress)
        self.attempt = self.dailies.attempt(day)
        self.counts = not self.attempt.win
        self._opened_on = today()
        self._streak = self.dailies.streak(today())
        super().__init__(app, run, self.attempt.effort)
        self.name = f"Daily puzzle · {day_text(day)}"

    def _note(self, effort: Effort) -> None:
        # Midnight in mid-play breaks no streak.
        on_the_day = self._opened_on == self.day and (today() - self.day).days <= 1
        self.attempt = self.dailies.note(self.day, self.live.run, effort, on_the_day=on_the_day)
        if self.attempt.win:
            self.counts, self._streak = False, self.dailies.streak(today())

    def _badge(self) -> Badge | None:
        undone = self.live.run.undone
        text = f"First attempt · {undone:,} taken back" if undone else "First attempt"
        return ("calendar", text) if self.counts else None

    def _news(self) -> str:
        how, *besides = self.attempt.summary
        lines = [f"First attempt: {how}", ", ".join(besides)]
        if self.day == today() and self._streak > 1:
            lines.append(f"{self._streak} days in a row!")
        return "\n".join(lines)

    def _ways_on(self) -> list[Button]:
        copy = Button("Copy my result", "copy", lambda: copy_result(self.app, self.day))
        return [copy, Button("Back", "left", self.app.back)]
