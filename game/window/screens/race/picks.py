"""Picking the winner before a race, and the score of those picks."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from pygame import Rect

from ....draw.layout import cut_bottom, cut_left, cut_right, cut_top, grid
from ....draw.race.names import draw_face, draw_name
from ....draw.race.panel import is_column
from ....draw.theme import Font
from ....play import Progress
from ....search import Solver
from ...widgets.ui import Ui

_RESET = "Reset the score"


@dataclass
class PickScore:
    """It is kept with the settings."""

    progress: Progress
    picks_each_race: bool = False
    """True from a pick until a race is started without one, or the window is closed."""

    def add(self, is_right: bool) -> None:
        now = self.progress.settings
        right, made = now.picks_right + is_right, now.picks_made + 1
        self.progress.change_settings(picks_right=right, picks_made=made)

    def reset(self) -> None:
        self.progress.change_settings(picks_right=0, picks_made=0)

    def __str__(self) -> str:
        now = self.progress.settings
        return f"Your picks: {now.picks_right} right of {now.picks_made}." if now.picks_made else ""


class Pick:
    """That of one race. It scores only if it was made before the finish had been seen."""

    def __init__(self, score: PickScore) -> None:
        self.score = score
        self.lane: int | None = None
        self._finish_seen = self._is_blind = False

    def make(self, lane: int) -> None:
        self.lane, self._is_blind, self.score.picks_each_race = lane, not self._finish_seen, True

    def settle(self, winners: list[int]) -> None:
        """The finish is on show."""
        if not self._finish_seen and self.lane is not None:
            self.score.add(self.lane in winners)
        self._finish_seen = True

    def words(self, solvers: Sequence[Solver], winners: list[int]) -> str:
        if self.lane is None:
            return ""
        won = self.lane in winners
        picked = "You picked the winner!" if won else f"You picked {solvers[self.lane].label}."
        score = self.score if self._is_blind else "No score: you had seen this finish."
        return f"{picked} {score}".strip()


def draw_choice(
    ui: Ui, panel: Rect, solvers: Sequence[Solver], score: PickScore, pick: Callable[[int], object]
) -> None:
    room, count = ui.panel(panel, 12), len(solvers)
    question, note = "Who will reach the goal first?", f"The race starts with your pick. {score}"
    if is_column(panel):
        reset = cut_bottom(room, ui.px(30), ui.px(8))
        cut_top(room, ui.paragraph(question, room, Font.HEADING).h, ui.px(4))
        cut_top(room, ui.paragraph(note, room, Font.SMALL, ui.theme.muted).h, ui.px(12))
        places = grid(room.move_to(height=min(room.h, ui.px(58) * count)), 1, count, ui.px(6))
    else:
        room = room.move_to(height=ui.px(76), center=room.center)
        top = cut_top(room, ui.px(28), ui.px(6))
        reset = cut_right(top, ui.button_width(_RESET))
        cut_left(top, ui.text(question, top, Font.HEADING).w + ui.px(14))
        ui.text(note, top.move(0, ui.px(1)), color=ui.theme.muted)
        places = grid(room.move_to(width=min(room.w, ui.px(220) * count)), count, gap=ui.px(8))
    for number, (solver, place) in enumerate(zip(solvers, places, strict=True)):
        ui.button(place, "", partial(pick, number), tip=f"Pick {solver.label} ({number + 1})")
        _draw_racer(ui, place.inflate(-ui.px(20), 0), solver, str(number + 1))
    if str(score):
        ui.button(reset, _RESET, score.reset, flat=True)


def _draw_racer(ui: Ui, room: Rect, solver: Solver, key: str) -> None:
    draw_face(ui, solver.name, room, 26, 8)
    ui.keycap(key, cut_right(room, ui.px(22), ui.px(4)))
    if room.h >= ui.px(46):
        room = room.move_to(height=ui.px(34), center=room.center)
        ui.text(solver.motto, cut_bottom(room, ui.px(16)), Font.SMALL, ui.theme.muted)
    draw_name(ui, solver.label, room, Font.STRONG, Font.SMALL)
