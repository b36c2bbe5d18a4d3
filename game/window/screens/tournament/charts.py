"""For each kind of maze, a sample of it and a bar for each solver."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from ....classroom.tournament.races import Tournament
from ....classroom.tournament.standings import SolverScore
from ....draw.board import Board
from ....draw.layout import cut_bottom, cut_left, cut_right, cut_top, grid
from ....draw.theme import Font, mix
from ....generators import GENERATORS
from ....search import SOLVERS
from ...widgets.controls import Control
from ...widgets.ui import Ui
from .measures import Measure


class Charts:
    def __init__(
        self, tournament: Tournament, labels: dict[str, str], race: Callable[[str], object]
    ) -> None:
        self.tournament, self.labels, self._race = tournament, labels, race
        self.kinds: dict[str, list[SolverScore]] = {}
        self._boards: dict[str, Board] = {}

    def draw(self, ui: Ui, room: Rect, measure: Measure) -> None:
        cards = grid(room, -(-len(GENERATORS) // 2), 2, ui.px(10))
        for kind, card in zip(GENERATORS, cards, strict=False):
            self._draw_kind(ui, card, kind, measure)

    def _draw_kind(self, ui: Ui, card: Rect, kind: str, measure: Measure) -> None:
        label, room = GENERATORS[kind].label, ui.panel(card, 10)
        scores = self.kinds.get(kind)
        tip = "Watch the race on this maze"
        if scores and ui.control(Control(label, card, partial(self._race, kind), tip=tip), 14):
            ui.box(card, mix(ui.theme.panel, ui.theme.raised, 0.6), 14)
        ui.text(label, cut_top(room, ui.px(18), ui.px(4)), Font.STRONG)
        if not scores:
            return
        line = max(ui.px(16), min(ui.px(28), room.h // 2 // len(scores)))
        bars = cut_bottom(room, line * len(scores), ui.px(6))
        if room.h >= ui.px(30):
            if kind not in self._boards:
                self._boards[kind] = Board(self.tournament.samples[kind])
            self._boards[kind].view(ui, room).draw()
        self._draw_chart(ui, bars, kind, measure)

    def _draw_chart(self, ui: Ui, bars: Rect, kind: str, measure: Measure) -> None:
        scores = self.kinds[kind]
        values = [measure.of(score) for others in self.kinds.values() for score in others]
        widest = max(ui.width(measure.text(value), Font.MONO_SMALL) for value in values)
        longest = max(filter(None, values), default=1)
        users = set(self.tournament.plan.solvers) - SOLVERS.keys()
        look_alike = len(users) > 1  # they share a face
        for score, row in zip(scores, grid(bars, 1, len(scores)), strict=True):
            value, size = measure.of(score), min(row.h, ui.px(20))
            face = cut_left(row, row.w // 3 if look_alike else size, ui.px(5))
            if look_alike:
                ui.text(self.labels[score.solver].removesuffix(".py"), face, Font.SMALL)
            else:
                ui.agent(score.solver, face.center, size, glow=False)
            ui.control(Control(f"{kind} {score.solver}", face, tip=self.labels[score.solver]))
            figure = cut_right(row, widest, ui.px(5))
            ui.text(measure.text(value), figure, Font.MONO_SMALL, align="midright")
            track, color = row.inflate(0, -row.h // 3), ui.theme.agent(score.solver)
            ui.bar(track, (value or 0) / longest, color, ui.theme.raised)
