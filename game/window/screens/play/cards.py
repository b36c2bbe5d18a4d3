"""What comes up over the board: the result of a won level, and short notices."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from pygame import Rect

from ....draw.layout import centered, cut_bottom, cut_left, cut_right, cut_top, grid
from ....draw.theme import DARK, Color, Font, mix
from ....play import Result
from ...widgets.controls import Control
from ...widgets.keys import Action
from ...widgets.ui import Ui
from . import wording
from .live_run import LiveRun

CONFETTI_TIME = 0.9  # seconds of confetti before the result comes up
STAR_TIMES = (CONFETTI_TIME + 0.15, CONFETTI_TIME + 0.45, CONFETTI_TIME + 0.75)
_POP = 0.25  # seconds in which a star swells and settles
SETTLED = STAR_TIMES[-1] + _POP


class CardButton(NamedTuple):
    label: str
    icon: str
    action: Action


def _card(ui: Ui, card: Rect, edge: Color, padding: float) -> Rect:
    ui.control(Control("card", card))  # so that a click on it doesn't reach the board
    inside = ui.panel(card, padding)
    ui.box(card, edge, 14, 1.5)
    return inside


def draw_notice(
    ui: Ui, board: Rect, title: str, choices: Sequence[CardButton], color: Color, avoid: float
) -> None:
    """A strip along the edge of the board that is farther from the height `avoid`."""
    widths = [ui.button_width(choice.label, choice.icon) for choice in choices]
    width = ui.width(title, Font.HEADING) + sum(widths) + ui.px(48 + 6 * len(choices))
    card = centered(board.inflate(-ui.px(24), 0), width, ui.px(58))
    card.y = board.top + ui.px(14) if avoid > board.centery else board.bottom - ui.px(14) - card.h
    room = _card(ui, card, color, 11)
    row = cut_right(room, sum(widths) + ui.px(6) * (len(choices) - 1))
    for choice, wide in zip(choices, widths, strict=True):
        place, first = cut_left(row, wide, ui.px(6)), choice is choices[0]
        ui.button(place, choice.label, choice.action, icon=choice.icon, primary=first)
    cut_left(room, ui.px(8))
    ui.text(title, room, Font.HEADING)


def draw_result(
    ui: Ui,
    board: Rect,
    live: LiveRun,
    title: str,
    unit: str,
    best_before: Result | None,
    age: float,
    rows: Sequence[Sequence[CardButton]],
) -> None:
    """`age` is the seconds since the win. The first choice of the first row is the default."""
    theme, run = ui.theme, live.run
    room = _card(ui, centered(board, ui.px(470), ui.px(304 + 44 * len(rows))), theme.gold, 20)
    ui.text(title, cut_top(room, ui.px(34)), Font.TITLE, align="center")
    ui.text(wording.verdict(run), cut_top(room, ui.px(24), ui.px(6)), align="center")
    _draw_stars(ui, cut_top(room, ui.px(112), ui.px(14)), live, age)
    time, ticks, par, best = grid(_inset(ui, cut_top(room, ui.px(62))), 4)
    ui.figure(time, wording.stopwatch(live.seconds), "Time")
    ui.figure(ticks, f"{run.ticks:,}", unit)
    ui.figure(par, wording.par_text(live.stage), "Par", theme.gold)
    if best_before and run.ticks < best_before.ticks:
        ui.figure(best, f"−{best_before.ticks - run.ticks:,}", "New best!", theme.good)
    else:
        ui.figure(best, f"{best_before.ticks if best_before else run.ticks:,}", "Your best")
    lines = grid(cut_bottom(room, ui.px(44 * len(rows) - 6)), 1, len(rows), ui.px(6))
    for row, line in zip(rows, lines, strict=True):
        for choice, place in zip(row, grid(line, len(row), gap=ui.px(6)), strict=True):
            first = choice is rows[0][0]
            ui.button(place, choice.label, choice.action, icon=choice.icon, primary=first)


def _inset(ui: Ui, strip: Rect) -> Rect:
    ui.box(strip, mix(ui.theme.panel, ui.theme.raised, 0.5), 10)
    return strip.inflate(-ui.px(40), -ui.px(20)).move(ui.px(12), 0)


def _draw_stars(ui: Ui, room: Rect, live: LiveRun, age: float) -> None:
    theme, goals = ui.theme, wording.star_goals(live.stage)
    for earned, goal, due, place in zip(
        live.run.stars, goals, STAR_TIMES, grid(room, 3), strict=True
    ):
        lit = earned and age >= due
        caption = cut_bottom(place, ui.px(20))
        ui.text(goal, caption, Font.SMALL, theme.text if lit else theme.muted, "center")
        ui.icon("star", place.center, theme.raised, 74)
        if lit:
            share = min(1, (age - due) / _POP)
            size = 80 * (share + 0.7 * math.sin(math.pi * share))
            ui.stamp("tiles/glow", place.center, ui.px(130), DARK.gold)  # light, in any theme
            ui.stamp("play/star", place.center, ui.px(4 * round(size / 4) + 2), theme.gold)
