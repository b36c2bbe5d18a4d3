"""A tournament as it runs, and its settings."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from pygame import Rect

from ....classroom import SaveWatcher
from ....classroom.tournament.races import Tournament, TournamentPlan
from ....classroom.tournament.standings import SolverScore, as_csv, by_kind, labels_of, ranked
from ....draw.layout import cut_bottom, cut_left, cut_right, cut_top, grid
from ....draw.theme import Font
from ....formats import Reading
from ....generators import fresh_seed
from ....machine import Job, Status
from ....maze import MazeError
from ....text import plural
from ...dialogs.solver_dialog import LineupDialog
from ...shell import picture_folder as pictures
from ...shell.app import App, Screen
from ...widgets.keys import Binding, numbered
from ...widgets.ui import Ui
from ..race.screen import RaceScreen
from .charts import Charts
from .measures import MEASURES, Measure
from .standings import StandingsCards

_SETTINGS: dict[str, tuple[tuple[float, ...], Callable[[float], str]]] = {
    "mazes": ((8, 24, 40, 80, 200, 400, 800), "{} mazes".format),
    "size": ((11, 21, 31, 51, 101, 201), "{0} × {0}".format),
    "layers": ((1, 2, 3, 4), lambda count: plural(int(count), "floor")),
    "loops": ((0, 0.25, 0.5, 0.75, 1), "{:.0%} loops".format),
    "mud": ((0, 0.1, 0.2, 0.3, 0.5), "{:.0%} mud".format),
}
"""For a field of the plan, the values on offer, and how one is written."""


class TournamentScreen(Screen):
    tab = "race"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.measure = MEASURES[0]
        self._begin(TournamentPlan(()))

    def _begin(self, plan: TournamentPlan) -> None:
        self.plan = replace(plan, solvers=tuple(solver.name for solver in self.app.solvers))
        self.tournament = Tournament(self.plan)
        self.labels = labels_of(self.app.solvers)
        self.watcher = SaveWatcher(self.app.solvers)
        self.standings = [SolverScore(name) for name in self.plan.solvers]
        self.charts = Charts(self.tournament, self.labels, self._race)

    def start_again(self, **changes: float) -> None:
        self.tournament.close()
        self._begin(replace(self.plan, **changes))  # type: ignore[arg-type]

    def close(self) -> None:
        self.tournament.close()

    @property
    def caption(self) -> str:
        return f"Tournament · {self.plan.dimensions} · seed {self.plan.seed}"

    def bindings(self) -> list[Binding]:
        return [
            numbered("measure", [partial(self._show, measure) for measure in MEASURES], hint=True),
            Binding("racers", {"c": self._choose_solvers}, hint=True),
            Binding("new mazes", {"n": self._new_mazes}, hint=True),
            Binding("restart", {"r": self.start_again}),
            Binding("save as CSV", {"ctrl+s": self._save}, hint=True),
        ]

    def _show(self, measure: Measure) -> None:
        self.measure = measure

    def _choose_solvers(self) -> None:
        self.app.push(LineupDialog(self.app, self.start_again))

    def _new_mazes(self) -> None:
        self.start_again(seed=fresh_seed())

    def _step(self, field: str, way: int) -> None:
        values, _ = _SETTINGS[field]
        place = values.index(getattr(self.plan, field)) + way
        if 0 <= place < len(values):
            self.start_again(**{field: values[place]})

    def _race(self, kind: str) -> None:
        self.app.push(RaceScreen(self.app, Reading(self.tournament.samples[kind])))

    def _save(self) -> None:
        if self.tournament.status is Status.RUNNING:
            raise MazeError("The tournament is still running. Save it when it has ended.")
        runs = self.tournament.runs
        pictures.keep(self.app, "tournament", "csv", lambda: as_csv(runs).encode())

    def update(self, seconds: float) -> bool:
        if self.watcher.saved() or tuple(s.name for s in self.app.solvers) != self.plan.solvers:
            self.start_again()
        if self.standings[0].mazes == self.tournament.steps:
            return False
        runs = self.tournament.runs
        self.standings, self.charts.kinds = ranked(runs), by_kind(runs)
        return True

    def jobs(self) -> Iterator[Job]:
        yield Job(self.tournament)

    def draw(self, ui: Ui, room: Rect) -> None:
        gap, measure = ui.px(10), self.measure
        self._draw_settings(ui, ui.panel(cut_bottom(room, ui.px(52), gap), 8))
        cards = StandingsCards(self.tournament, self.standings, self.labels, measure)
        cards.draw(ui, ui.panel(cut_left(room, max(ui.px(270), room.w // 4), gap)))
        head = ui.panel(cut_top(room, ui.px(76), gap), 8)
        ui.options(cut_top(head, ui.px(34)), {m.label: m for m in MEASURES}, measure, self._show)
        ui.text(measure.meaning, head.move(0, ui.px(3)), Font.SMALL, ui.theme.muted, "center")
        self.charts.draw(ui, room, measure)

    def _draw_settings(self, ui: Ui, room: Rect) -> None:
        done = self.tournament.status is not Status.RUNNING
        for label, tip, action in (
            ("Save", "Save as CSV (Ctrl+S)", self._save if done else None),
            ("New mazes", "Other mazes of the same kinds (N)", self._new_mazes),
            ("Racers", "Choose who races (C)", self._choose_solvers),
        ):
            ui.button(cut_right(room, ui.button_width(label), ui.px(6)), label, action, tip=tip)
        places = grid(room, len(_SETTINGS), gap=ui.px(6))
        for (field, (_, text)), place in zip(_SETTINGS.items(), places, strict=True):
            ui.stepper(place, field, text(getattr(self.plan, field)), partial(self._step, field))
