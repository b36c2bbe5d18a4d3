"""A tournament as it runs, and its settings."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import NamedTuple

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
from ...widgets.keys import Binding
from ...widgets.ui import Ui
from ..race.screen import RaceScreen
from .charts import Charts
from .measures import MEASURES, Measure
from .standings import StandingsCards


class TournamentSetting(NamedTuple):
    field: str
    """Of the TournamentPlan."""
    values: tuple[float, ...]
    text: Callable[[float], str]


_SETTINGS = (
    TournamentSetting("mazes", (8, 24, 40, 80, 200, 400, 800), lambda n: f"{n} mazes"),
    TournamentSetting("size", (11, 21, 31, 51, 101, 201), lambda n: f"{n} × {n}"),
    TournamentSetting("layers", (1, 2, 3, 4), lambda n: plural(int(n), "floor")),
    TournamentSetting("loops", (0, 0.25, 0.5, 0.75, 1), lambda share: f"{share:.0%} loops"),
    TournamentSetting("mud", (0, 0.1, 0.2, 0.3, 0.5), lambda share: f"{share:.0%} mud"),
)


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
        self.standings = [
            SolverScore(name, 0, 0, 0, 0, None, None, None) for name in self.plan.solvers
        ]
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
        measures = {str(n): partial(self._show, m) for n, m in enumerate(MEASURES, 1)}
        return [
            Binding("measure", measures, hint=True, shown_as=f"1…{len(MEASURES)}"),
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

    def _step(self, setting: TournamentSetting, way: int) -> None:
        place = setting.values.index(getattr(self.plan, setting.field)) + way
        if 0 <= place < len(setting.values):
            self.start_again(**{setting.field: setting.values[place]})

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
        self.standings, self.charts.kinds = (
            ranked(self.tournament.runs),
            by_kind(self.tournament.runs),
        )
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
        for setting, place in zip(_SETTINGS, places, strict=True):
            value = setting.text(getattr(self.plan, setting.field))
            ui.stepper(place, setting.field, value, partial(self._step, setting))
