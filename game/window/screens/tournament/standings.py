"""The standings: a card for each solver, the best first."""

from typing import NamedTuple

from pygame import Rect

from ....classroom.tournament.races import Tournament
from ....classroom.tournament.standings import SolverScore, first_failure, place_of
from ....draw.layout import cut_bottom, cut_left, cut_top, grid
from ....draw.theme import Font, mix
from ....text import ordinal, plural
from ...widgets.controls import Control
from ...widgets.ui import Ui
from .measures import MEASURES, Measure


class StandingsCards(NamedTuple):
    """Make one for each frame."""

    tournament: Tournament
    standings: list[SolverScore]
    labels: dict[str, str]
    measure: Measure

    def draw(self, ui: Ui, room: Rect) -> None:
        done, total = self.standings[0].mazes, self.tournament.plan.mazes
        top = cut_top(room, ui.px(26), ui.px(4))
        ui.text("League, by wins", top, Font.HEADING)
        count = plural(total, "maze") if done == total else f"{done:,} of {total:,} mazes"
        ui.text(count, top, Font.SMALL, ui.theme.muted, "midright")
        ui.bar(cut_top(room, ui.px(4), ui.px(12)), done / total * (done < total), ui.theme.gold)
        room.h = min(room.h, ui.px(200) * len(self.standings))
        cards = grid(room, 1, len(self.standings), ui.px(6))
        for score, card in zip(self.standings, cards, strict=True):
            self._draw_score(ui, card, score, place_of(score, self.standings))

    def _draw_score(self, ui: Ui, card: Rect, score: SolverScore, place: int) -> None:
        theme, color = ui.theme, ui.theme.agent(score.solver)
        ui.box(card, mix(theme.panel, color, 0.1), 10)
        roomy = card.h >= ui.px(124)
        room = card.inflate(-ui.px(20), -ui.px(20 if roomy else 10))
        top = cut_top(room, ui.px(32 if roomy else 24), ui.px(4))
        ui.agent(score.solver, cut_left(top, top.h, ui.px(8)).center, top.h, glow=False)
        if score.mazes:
            pill = ui.pill(ordinal(place), top, theme.gold if place == 1 else theme.muted)
            top.w -= pill.w + ui.px(6)
        ui.text(self.labels[score.solver], top, Font.HEADING if roomy else Font.STRONG)
        note, ink = self._note_on(score), theme.bad if score.gave_up else theme.muted
        if failure := score.gave_up and first_failure(self.tournament.runs, score.solver):
            ui.control(Control(f"{score.solver} gave up", card, tip=str(failure.gave_up)))
        if roomy and room.h >= ui.px(72 if score.gave_up else 56):  # the note matters more
            share = score.wins / self.tournament.plan.mazes
            ui.bar(cut_top(room, ui.px(8), ui.px(6)), share, color, theme.raised)
        if room.h >= ui.px(58):
            ui.text(note, cut_bottom(room, ui.px(16)), Font.SMALL, ink)
        if room.h < ui.px(42):
            measure = self.measure
            if (value := measure.of(score)) is not None:
                note = f"{measure.short} {measure.text(value)} · {note}"
            ui.text(note, room, Font.SMALL, ink)
            return
        self._draw_figures(ui, room.move(0, (room.h - ui.px(42)) // 2), score)

    def _draw_figures(self, ui: Ui, room: Rect, score: SolverScore) -> None:
        for measure, share in zip(MEASURES, (0.17, 0.35, 0.58, 1), strict=True):
            place = cut_left(room, int(room.w * share), ui.px(6))
            ui.figure(place, measure.text(measure.of(score)), measure.short)

    def _note_on(self, score: SolverScore) -> str:
        if score.gave_up:
            return f"gave up on {plural(score.gave_up, 'maze')}"
        return f"optimal on {score.optimal:,} of {score.mazes:,}"
