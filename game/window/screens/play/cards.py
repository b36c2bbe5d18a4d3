"""What comes up beside the board: the level's title, short notices, and the result."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from pygame import Rect

from ....draw.layout import cut_bottom, cut_left, cut_right, cut_top, grid
from ....draw.theme import DARK, Color, Font, Theme, mix
from ....maze import Outcome
from ....play import Run
from ....text import plural
from ...widgets.keys import Action
from ...widgets.ui import Ui
from . import wording
from .live_run import LiveRun

CONFETTI_TIME = 0.9  # seconds of confetti before the result comes up
STAR_TIMES = (CONFETTI_TIME + 0.15, CONFETTI_TIME + 0.45, CONFETTI_TIME + 0.75)
_POP = 0.25  # seconds in which a star swells and settles
SETTLED = STAR_TIMES[-1] + _POP
_BUTTON, _STAR = 34, 34  # units of height

Badge = tuple[str, str]
"""The icon and the text of a figure to keep an eye on, beside the level's title."""


class Button(NamedTuple):
    label: str
    icon: str
    action: Action | None
    about: str = ""
    """What it does, where the label doesn't say."""
    key: str = ""
    selected: bool = False


class Notice(NamedTuple):
    """What interrupts a run: a catch, a pause, or a win out of reach."""

    title: str
    text: str
    color: Color
    choices: Sequence[Button]
    has_default: bool = True
    """Whether Enter picks the first choice."""


def draw_notice(ui: Ui, strip: Rect, notice: Notice) -> None:
    """It takes the place of the level's title, so that it never covers the board."""
    ui.box(strip, mix(ui.theme.panel, notice.color, 0.16), 14)
    ui.box(strip, notice.color, 14, 1.5)
    room = strip.inflate(-ui.px(14), -ui.px(12))
    widths = [ui.button_width(choice.label, choice.icon) for choice in notice.choices]
    row = cut_right(room, sum(widths) + ui.px(6) * (len(widths) - 1), ui.px(8))
    for choice, width in zip(notice.choices, widths, strict=True):
        place = cut_left(row, width, ui.px(6))
        first = notice.has_default and choice is notice.choices[0]
        ui.button(place, choice.label, choice.action, icon=choice.icon, primary=first)
    cut_left(room, ui.px(9))
    cut_left(room, ui.text(notice.title, room, Font.HEADING).w + ui.px(14))
    _draw_line(ui, room, notice.text, ui.theme.text)


def _draw_line(ui: Ui, room: Rect, text: str, color: Color) -> None:
    """A sentence in the strip over the board: on one line, or else small on two."""
    font = Font.BODY if ui.width(text) <= room.w else Font.SMALL
    height = min(2, len(ui.wrap(text, room.w, font))) * ui.line_height(font)
    place = room.move_to(height=height, center=room.center).move(0, ui.px(1))
    ui.paragraph(text, place, font, color)


def draw_title(ui: Ui, strip: Rect, live: LiveRun, badge: Badge | None) -> None:
    """The level's name and its one line of text."""
    if badge:
        icon, text = badge
        room = ui.panel(cut_right(strip, ui.width(text, Font.STRONG) + ui.px(60), ui.px(10)), 4)
        ui.icon(icon, (room.x + ui.px(20), room.centery), ui.theme.gold, 20)
        ui.text(text, room.inflate(-ui.px(24), 0), Font.STRONG, align="midright")
    title, (line, alarming) = live.stage.maze.title, wording.advice(live)
    taken = min(strip.w // 2, ui.width(title, Font.HEADING) + ui.px(14)) if title else 0
    inside = ui.panel(strip, 2).inflate(-ui.px(28), 0)
    ui.text(title, cut_left(inside, taken), Font.HEADING)
    _draw_line(ui, inside, line, ui.theme.bad if alarming else ui.theme.text)


def draw_score(ui: Ui, row: Rect, run: Run) -> None:
    time, ticks, par = grid(row, 3)
    found = run.stage.par
    ui.figure(time, wording.stopwatch(run.seconds), "Time")
    ui.figure(ticks, f"{run.score:,}", "Route" if run.stage.rules.real_time else "Ticks")
    known = "…" if found is None else "–" if found.ticks is None else f"{found.ticks:,}"
    ui.figure(par, known, "Par", ui.theme.gold)


def draw_result(
    ui: Ui, card: Rect, run: Run, news: str, age: float, rows: Sequence[Sequence[Button]]
) -> Rect:
    """`age` is the seconds since the win. The first choice of the first row is the default.
    There is room for five rows. Returns what is left between the figures and the rows."""
    theme = ui.theme
    room = ui.panel(card, 12)
    ui.box(card, theme.gold, 14, 1.5)
    _draw_choices(ui, cut_bottom(room, ui.px((_BUTTON + 6) * len(rows) - 6), ui.px(8)), rows)
    ui.text(wording.headline(run), cut_top(room, ui.px(34)), Font.TITLE, align="center")
    said = ui.paragraph(wording.verdict(run), room, Font.SMALL, align="center")
    cut_top(room, said.h + ui.px(6))
    _draw_stars(ui, cut_top(room, ui.px(3 * _STAR), ui.px(6)), run, age)
    strip = cut_top(room, ui.px(54), ui.px(4))
    ui.box(strip, mix(theme.panel, theme.raised, 0.5), 10)
    draw_score(ui, strip.inflate(-ui.px(12), -ui.px(12)).move(ui.px(6), 0), run)
    for line in filter(None, news.splitlines()):
        if room.h >= ui.px(20):
            ui.text(line, cut_top(room, ui.px(20)), Font.LABEL, theme.good, "center")
    return room


def _draw_choices(ui: Ui, room: Rect, rows: Sequence[Sequence[Button]]) -> None:
    for row, line in zip(rows, grid(room, 1, len(rows), ui.px(6)), strict=True):
        for choice, place in zip(row, grid(line, len(row), gap=ui.px(6)), strict=True):
            label, icon, action, tip = choice[:4]
            ui.button(place, label, action, icon=icon, primary=choice is rows[0][0], tip=tip)


def _draw_stars(ui: Ui, room: Rect, run: Run, age: float) -> None:
    theme, goals = ui.theme, wording.star_goals(run.stage)
    for earned, goal, due, row in zip(run.stars, goals, STAR_TIMES, grid(room, 1, 3), strict=True):
        lit, star = earned and age >= due, cut_left(row, ui.px(44), ui.px(4)).center
        ui.text(goal, row, Font.LABEL, theme.text if lit else theme.muted)
        ui.icon("star", star, theme.raised, 30)
        if lit:
            share = min(1, (age - due) / _POP)
            size = 32 * (share + 0.9 * math.sin(math.pi * share))
            ui.stamp("tiles/glow", star, ui.px(56), DARK.gold)  # light, in any theme
            ui.stamp("play/star", star, ui.px(2 * round(size / 2) + 2), theme.gold)


def way_back(live: LiveRun) -> list[Button]:
    """To the last move after which a win remained, once the player knows that none does."""
    chance = live.watch.last_chance
    if chance is None or not live.run.can_undo or not live.says_lost:
        return []
    label = f"Go back {plural(len(live.run.turns) - chance, 'move')}"
    return [Button(label, "undo", live.go_back)]


def notice_of(live: LiveRun, theme: Theme, restart: Action) -> Notice | None:
    again, back = Button("Start again", "restart", restart), way_back(live)
    if live.outcome is Outcome.CAUGHT:
        undo = [Button("Take it back", "undo", live.undo)] if live.run.can_undo else []
        is_further = live.watch.last_chance != len(live.run.turns) - 1
        return Notice("Caught!", "", theme.bad, [*undo, *(back if is_further else []), again])
    if live.paused:
        go_on = Button("Go on", "play", live.resume)
        return Notice("Paused", "Move when you are ready.", theme.muted, [go_on, again])
    if live.says_lost and live.playing:
        tip = live.stage.rules.tip
        return Notice("No way to win from here", tip, theme.gold, back or [again], False)
    return None
