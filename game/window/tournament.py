"""A tournament as it runs: the league, and a bar chart for each kind of maze."""

from collections.abc import Callable, Iterator
from concurrent.futures import Future
from dataclasses import replace
from datetime import datetime
from functools import partial
from typing import NamedTuple

from pygame import Rect

from game.classroom import SaveWatcher
from game.classroom.league import (
    Score,
    as_csv,
    by_kind,
    count_text,
    labels_of,
    league,
    percent_text,
    place_of,
)
from game.classroom.tournament import Plan, Tournament
from game.draw.board import Board
from game.draw.layout import cut_bottom, cut_left, cut_right, cut_top, grid
from game.draw.theme import Font, mix
from game.export.target import save
from game.formats import Reading
from game.generate import GENERATORS, fresh_seed
from game.machine import Job, State
from game.maze import MazeError
from game.search import SOLVERS
from game.text import ordinal, plural
from game.window.app import App
from game.window.controls import Control
from game.window.keys import Binding
from game.window.race.lineup import LineupDialog
from game.window.race.screen import RaceScreen
from game.window.screen import Screen
from game.window.screenshot import pictures_folder
from game.window.ui import Ui


class Measure(NamedTuple):
    label: str
    short: str
    meaning: str
    of: Callable[[Score], float | None]
    text: Callable[[float | None], str] = count_text


MEASURES = (
    Measure(
        "Wins",
        "wins",
        "Mazes on which it reached the goal in the fewest steps. A tie counts for each.",
        lambda score: score.wins,
    ),
    Measure(
        "Explored",
        "explored",
        "The median number of cells that it stood on. Shorter is better.",
        lambda score: score.median_explored,
    ),
    Measure(
        "Extra cost",
        "extra cost",
        "How much more its routes cost than the optimal ones. Shorter is better.",
        lambda score: score.cost_over_optimal,
        percent_text,
    ),
    Measure(
        "Peak frontier",
        "peak",
        "The median of the most cells waiting at once. Shorter is better.",
        lambda score: score.median_peak_frontier,
    ),
)


class Setting(NamedTuple):
    field: str
    """Of the Plan."""
    values: tuple[float, ...]
    text: Callable[[float], str]


_SETTINGS = (
    Setting("mazes", (8, 24, 40, 80, 200, 400, 800), lambda n: f"{n} mazes"),
    Setting("size", (11, 21, 31, 51, 101, 201), lambda n: f"{n} × {n}"),
    Setting("layers", (1, 2, 3, 4), lambda n: plural(int(n), "floor")),
    Setting("loops", (0, 0.25, 0.5, 0.75, 1), lambda share: f"{share:.0%} loops"),
    Setting("mud", (0, 0.1, 0.2, 0.3, 0.5), lambda share: f"{share:.0%} mud"),
)


class TournamentScreen(Screen):
    tab = "race"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.measure = 0
        self._begin(Plan(()))

    def _begin(self, plan: Plan) -> None:
        self.plan = replace(plan, solvers=tuple(solver.name for solver in self.app.solvers))
        self.tournament = Tournament(self.plan)
        self.labels = labels_of(self.app.solvers)
        self.watcher = SaveWatcher(self.app.solvers)
        self.league = [Score(name, 0, 0, 0, 0, None, None, None) for name in self.plan.solvers]
        self.kinds: dict[str, list[Score]] = {}
        self._boards: dict[str, Board] = {}

    def start_again(self, **changes: float) -> None:
        self.tournament.close()
        self._begin(replace(self.plan, **changes))  # type: ignore[arg-type]

    def close(self) -> None:
        self.tournament.close()

    @property
    def caption(self) -> str:
        return f"Tournament · {self.plan.dimensions} · seed {self.plan.seed}"

    def bindings(self) -> list[Binding]:
        measures = {str(n + 1): partial(self._show, n) for n in range(len(MEASURES))}
        return [
            Binding("measure", measures, hint=True, shown_as=f"1…{len(MEASURES)}"),
            Binding("racers", {"c": self._choose_solvers}, hint=True),
            Binding("new mazes", {"n": self._new_mazes}, hint=True),
            Binding("restart", {"r": self.start_again}),
            Binding("save as CSV", {"ctrl+s": self._save}, hint=True),
        ]

    def _show(self, measure: int) -> None:
        self.measure = measure

    def _choose_solvers(self) -> None:
        self.app.push(LineupDialog(self.app, self.start_again))

    def _new_mazes(self) -> None:
        self.start_again(seed=fresh_seed())

    def _step(self, setting: Setting, way: int) -> None:
        place = setting.values.index(getattr(self.plan, setting.field)) + way
        if 0 <= place < len(setting.values):
            self.start_again(**{setting.field: setting.values[place]})

    def _race(self, kind: str) -> None:
        self.app.push(RaceScreen(self.app, Reading(self.tournament.samples[kind])))

    def _save(self) -> None:
        if self.tournament.state is State.RUNNING:
            raise MazeError("The tournament is still running. Save it when it has ended.")
        runs = self.tournament.runs
        path = pictures_folder() / f"tournament-{datetime.now():%Y%m%d-%H%M%S}.csv"

        def write() -> None:
            path.parent.mkdir(parents=True, exist_ok=True)
            save(path, as_csv(runs).encode())

        def report(outcome: Future[None]) -> None:
            error = outcome.exception()
            self.app.toast(str(error or f"Saved as {path}"), error=bool(error))

        self.app.in_background(write, report)

    def update(self, seconds: float) -> bool:
        if self.watcher.saved() or tuple(s.name for s in self.app.solvers) != self.plan.solvers:
            self.start_again()
        if self.league[0].mazes == self.tournament.steps:
            return False
        self.league, self.kinds = league(self.tournament.runs), by_kind(self.tournament.runs)
        return True

    def jobs(self) -> Iterator[Job]:
        yield Job(self.tournament)

    def draw(self, ui: Ui, room: Rect) -> None:
        gap = ui.px(10)
        self._draw_settings(ui, ui.panel(cut_bottom(room, ui.px(52), gap), 8))
        self._draw_league(ui, ui.panel(cut_left(room, max(ui.px(270), room.w // 4), gap)))
        head = ui.panel(cut_top(room, ui.px(76), gap), 8)
        ui.choice(cut_top(head, ui.px(34)), [m.label for m in MEASURES], self.measure, self._show)
        meaning = MEASURES[self.measure].meaning
        ui.text(meaning, head.move(0, ui.px(3)), Font.SMALL, ui.theme.muted, "center")
        of = MEASURES[self.measure].of
        longest = max((of(s) or 0 for scores in self.kinds.values() for s in scores), default=0)
        cards = grid(room, -(-len(GENERATORS) // 2), 2, gap)
        for kind, card in zip(GENERATORS, cards, strict=False):
            self._draw_kind(ui, card, kind, longest or 1)

    def _draw_settings(self, ui: Ui, room: Rect) -> None:
        done = self.tournament.state is not State.RUNNING
        for icon, tip, action in (
            ("save", "Save as CSV (Ctrl+S)", self._save if done else None),
            ("dice", "New mazes (N)", self._new_mazes),
            ("racers", "Racers (C)", self._choose_solvers),
        ):
            ui.button(cut_right(room, ui.px(42), ui.px(6)), "", action, icon=icon, tip=tip)
        places = grid(room, len(_SETTINGS), gap=ui.px(6))
        for setting, place in zip(_SETTINGS, places, strict=True):
            value = setting.text(getattr(self.plan, setting.field))
            ui.stepper(place, setting.field, value, partial(self._step, setting))

    def _draw_league(self, ui: Ui, room: Rect) -> None:
        done, total = self.league[0].mazes, self.plan.mazes
        top = cut_top(room, ui.px(26), ui.px(4))
        ui.text("League", top, Font.HEADING)
        count = plural(total, "maze") if done == total else f"{done:,} of {total:,} mazes"
        ui.text(count, top, Font.SMALL, ui.theme.muted, "midright")
        track = cut_top(room, ui.px(4), ui.px(12))
        ui.box(track, ui.theme.line, 2)
        if done < total:
            ui.box(track.move_to(width=track.w * done // total), ui.theme.gold, 2)
        room.h = min(room.h, ui.px(200) * len(self.league))
        for score, card in zip(self.league, grid(room, 1, len(self.league), ui.px(6)), strict=True):
            self._draw_score(ui, card, score, place_of(score, self.league))

    def _draw_score(self, ui: Ui, card: Rect, score: Score, place: int) -> None:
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
        if score.gave_up:
            ui.control(Control(f"{score.solver} gave up", card, tip=self._excuse(score.solver)))
        if roomy and room.h >= ui.px(72 if score.gave_up else 56):  # the note matters more
            wins = cut_top(room, ui.px(8), ui.px(6))
            self._draw_bar(ui, wins, score.solver, score.wins / self.plan.mazes)
        if room.h >= ui.px(58):
            ui.text(note, cut_bottom(room, ui.px(16)), Font.SMALL, ink)
        if room.h < ui.px(42):
            measure = MEASURES[self.measure]
            if (value := measure.of(score)) is not None:
                note = f"{measure.short} {measure.text(value)} · {note}"
            ui.text(note, room, Font.SMALL, ink)
            return
        self._draw_figures(ui, room.move(0, (room.h - ui.px(42)) // 2), score)

    def _draw_figures(self, ui: Ui, room: Rect, score: Score) -> None:
        for measure, share in zip(MEASURES, (0.17, 0.35, 0.58, 1), strict=True):
            place = cut_left(room, int(room.w * share), ui.px(6))
            ui.figure(place, measure.text(measure.of(score)), measure.short)

    def _note_on(self, score: Score) -> str:
        if score.gave_up:
            return f"gave up on {plural(score.gave_up, 'maze')}"
        return f"optimal on {score.optimal:,} of {score.mazes:,}"

    def _excuse(self, solver: str) -> str:
        return next(r.gave_up for r in self.tournament.runs if r.solver == solver and r.gave_up)

    def _draw_kind(self, ui: Ui, card: Rect, kind: str, longest: float) -> None:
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
        self._draw_chart(ui, bars, kind, longest)

    def _draw_chart(self, ui: Ui, bars: Rect, kind: str, longest: float) -> None:
        measure, scores = MEASURES[self.measure], self.kinds[kind]
        widest = max(
            ui.width(measure.text(measure.of(score)), Font.MONO_SMALL)
            for others in self.kinds.values()
            for score in others
        )
        look_alike = len(set(self.plan.solvers) - SOLVERS.keys()) > 1  # users' solvers share a face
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
            self._draw_bar(ui, row.inflate(0, -row.h // 3), score.solver, (value or 0) / longest)

    def _draw_bar(self, ui: Ui, track: Rect, solver: str, share: float) -> None:
        ui.box(track, ui.theme.raised, 3)
        length = max(round(track.w * share), ui.px(2) if share else 0)
        ui.box(track.move_to(width=length), ui.theme.agent(solver), 3)
