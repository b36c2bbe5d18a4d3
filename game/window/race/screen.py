"""Solvers side by side, one lane each, in lockstep."""

from collections.abc import Iterator
from functools import partial

import numpy as np
from pygame import Rect

from game.classroom import SaveWatcher
from game.draw.layout import cut_bottom, cut_left, cut_right, cut_top
from game.draw.searches import draw_search
from game.draw.theme import Font
from game.formats import Reading
from game.machine import Job, State, Task
from game.maze import Tile, floor_name
from game.search import Moment, Race
from game.search.results import Results, judging
from game.text import listed
from game.window.app import App, describe
from game.window.controls import Control
from game.window.keys import Action, Binding
from game.window.order import OrderDialog, order_label
from game.window.playback import BAR_HEIGHT, Playback, speed_for
from game.window.race import briefing, lane
from game.window.race.lineup import LineupDialog
from game.window.race.outcome import draw_results
from game.window.screen import Screen
from game.window.ui import Ui
from game.window.viewport import Viewport

_SECONDS = 16  # that a race takes at most, unless the user picks a speed
_STRIP, _FLOORS = 134, 190  # units


class RaceScreen(Screen):
    tab = "race"
    reading: Reading

    def __init__(self, app: App, reading: Reading) -> None:
        super().__init__(app)
        self.reading, self.maze = reading, reading.maze
        self.viewport = Viewport(self.maze)
        self.open_cells = int(np.count_nonzero(self.maze.tiles))
        self.muddy = bool((self.maze.tiles == Tile.MUD.value).any())
        self._line_up(app.speed or speed_for(self.open_cells, _SECONDS))

    def _line_up(self, speed: float) -> None:
        self.race = Race(self.maze, self.app.solvers, self.app.order)
        self.playback = Playback(self.race, speed, expected=self.open_cells)
        self.watcher = SaveWatcher(self.app.solvers)
        self.judge: Task[Results] | None = None
        self.bet: int | None = None

    def start_again(self) -> None:
        """With the solvers and the order as they are now."""
        self.race.close()
        self._line_up(self.playback.speed)

    def close(self) -> None:
        self.race.close()

    @property
    def caption(self) -> str:
        return describe(self.reading)

    @property
    def results(self) -> Results | None:
        judged = self.judge and self.judge.state is State.DONE
        return self.judge.result if self.judge and judged and self.playback.at_end else None

    @property
    def betting(self) -> bool:
        return self.playback.step == 0 and not self.playback.running and len(self.race.lanes) > 1

    def moments(self) -> list[Moment]:
        return [Moment(search, self.playback.step) for search in self.race.lanes]

    def bindings(self) -> list[Binding]:
        act = self._place_bet if self.betting else self._learn
        lanes: dict[str, Action] = {
            str(n + 1): partial(act, n) for n in range(len(self.race.lanes))
        }
        follow = Binding("follow the agents", {"f": self._toggle_follow}, hint=True)
        return [
            *self.playback.bindings(),
            *self.viewport.bindings(),
            *([follow] if self.maze.layers > 1 else []),
            Binding("pick the winner", {"p": self._ask_for_bet}),
            Binding("choose who races", {"c": self._choose_solvers}),
            Binding("order of directions", {"d": self._choose_order}),
            Binding("open that lane in Learn", lanes, shown_as=f"1…{len(lanes)}"),
            Binding("make a film of the race", {"g": self._film}),
        ]

    def _toggle_follow(self) -> None:
        self.viewport.following = not self.viewport.following

    def _ask_for_bet(self) -> None:
        self.playback.seek(0)
        self.bet = None

    def _place_bet(self, number: int) -> None:
        self.bet = number
        self.playback.restart()

    def _choose_solvers(self) -> None:
        self.app.push(LineupDialog(self.app, self.start_again))

    def _choose_order(self) -> None:
        self.app.push(OrderDialog(self.app, self.maze, self.start_again))

    def _learn(self, number: int) -> None:
        from game.window.learn import open_lane

        self.playback.seek(self.playback.step)
        open_lane(self.app, self.reading, self.race.lanes[number].solver, self.playback.step)

    def _film(self) -> None:
        from game.window.export_dialog import film_race

        film_race(self.app)

    def update(self, seconds: float) -> bool:
        if self.watcher.saved():
            self.start_again()
        if self.race.state is State.DONE and not self.judge:
            self.judge = Task(judging(self.race))
        return self.playback.update(seconds)

    def jobs(self) -> Iterator[Job]:
        yield Job(self.judge) if self.judge else self.playback.job()

    def draw(self, ui: Ui, room: Rect) -> None:
        moments, gap = self.moments(), ui.px(10)
        arrived = [moment for moment in moments if moment.route]
        marks = [(moment.step, ui.theme.agent(moment.search.solver.name)) for moment in arrived]
        self.playback.draw(ui, cut_bottom(room, ui.px(BAR_HEIGHT), gap), marks)
        side = (
            cut_right(room, min(ui.px(_FLOORS + 30), room.w // 6), gap)
            if self.maze.layers > 1
            else None
        )
        strip = cut_bottom(room, ui.px(_STRIP), gap)
        layers = [self._layer_of(moment) for moment in moments]
        if self.viewport.following:
            self.viewport.layer = layers[0]
        cards = lane.lay_out(ui, room, len(moments), self.maze)
        for number, (card, moment) in enumerate(zip(cards, moments, strict=True)):
            place = 1 + sum(other.step < moment.step for other in arrived) if moment.route else None
            self._draw_lane(ui, card, number, moment, place, layers[number])
        self._draw_strip(ui, ui.panel(strip, 10).inflate(-ui.px(8), 0), arrived)
        if side:
            self._draw_floors(ui, ui.panel(side, 10), moments, layers)

    def _layer_of(self, moment: Moment) -> int:
        """The floor that a lane shows."""
        if not self.viewport.following:
            return self.viewport.layer
        if moment.state is not State.RUNNING:
            return self.maze.locate(moment.current)[0]
        return steady_layer(moment, self.playback.speed if self.playback.running else 0)

    def _draw_lane(
        self, ui: Ui, card: lane.Card, number: int, moment: Moment, place: int | None, layer: int
    ) -> None:
        ui.panel(card.whole)
        if place == 1:
            ui.box(card.whole, ui.theme.gold, 14, 1.5)
        ui.control(
            Control(
                f"lane {number + 1}",
                card.title,
                partial(self._learn, number),
                tip=f"Open in Learn ({number + 1})",
            )
        )
        lane.draw_title(
            ui, card.title, moment, place, floor_name(layer) if self.maze.layers > 1 else ""
        )
        board = card.board.copy()
        if moment.state in (State.NO_SOLUTION, State.GAVE_UP):
            lane.draw_failure(ui, board, moment)
        view = self.viewport.view(ui, board, layer)
        still = self.app.progress.settings.reduced_motion or moment.step < self.playback.step
        draw_search(view, moment, 1 if still else self.playback.glide)
        self.viewport.draw_minimap(ui, view, partial(draw_search, moment=moment))
        lane.draw_figures(ui, card.figures, moment, self.muddy)
        lane.draw_head(ui, card.head, moment)

    def _draw_strip(self, ui: Ui, room: Rect, arrived: list[Moment]) -> None:
        if results := self.results:
            draw_results(ui, room, results, self._bet_outcome(results))
        elif self.betting:
            briefing.draw_bet(
                ui, room, [search.solver for search in self.race.lanes], self._place_bet
            )
        else:
            ui.text(self._news(arrived), cut_top(room, ui.px(34)), Font.HEADING)
            briefing.draw_key(ui, cut_top(room, ui.px(32)), self.muddy, self.maze.layers > 1)
            self._draw_buttons(ui, cut_bottom(room, ui.px(34)))

    def _draw_buttons(self, ui: Ui, row: Rect) -> None:
        for label, icon, action in (
            ("Racers", "racers", self._choose_solvers),
            (f"Order {order_label(self.app.order, self.maze)}", "route", self._choose_order),
            ("Pick the winner", "trophy", self._ask_for_bet),
            ("Film", "film", self._film),
            ("Play it", "flag", partial(self.app.go, "play", self.reading)),
        ):
            ui.button(
                cut_left(row, ui.button_width(label, icon), ui.px(8)), label, action, icon=icon
            )

    def _news(self, arrived: list[Moment]) -> str:
        if arrived:
            step = min(moment.step for moment in arrived)
            names = listed([m.search.solver.label for m in arrived if m.step == step])
            return f"{names} reached the goal first, at step {step:,}."
        if self.bet is not None:
            return f"You picked {self.race.lanes[self.bet].solver.label}."
        return self.maze.header.get("about", "Each agent takes one step a tick.")

    def _bet_outcome(self, results: Results) -> str:
        if self.bet is None or not results.first:
            return ""
        picked = results.standings[self.bet]
        return "You picked the winner!" if picked.place == 1 else f"You picked {picked.label}."

    def _draw_floors(self, ui: Ui, room: Rect, moments: list[Moment], layers: list[int]) -> None:
        ui.text("FLOORS", cut_top(room, ui.px(22), ui.px(10)), Font.CAPS, ui.theme.muted)
        button = cut_bottom(room, ui.px(34), ui.px(10))
        stack = self.viewport.draw_floors(ui, room, layers)
        for moment in moments:
            if moment.route:
                stack.line(ui, moment.route.cells, ui.theme.agent(moment.search.solver.name))
        for moment in moments:
            together = [other for other in moments if other.current == moment.current]
            nudge = 12 * (together.index(moment) - (len(together) - 1) / 2)
            stack.agent(ui, moment.search.solver.name, moment.current, nudge)
        ui.button(
            button, "Follow", self._toggle_follow, icon="follow", selected=self.viewport.following
        )


def steady_layer(moment: Moment, speed: float) -> int:
    """Where the solver has mostly been lately. A queue hops between floors at every step, and a
    lane that went along would only flicker."""
    maze = moment.search.maze
    if speed <= 2:
        return maze.locate(moment.current)[0]
    span = int(min(speed * 0.7, 4000))  # steps; the choice stands for that long
    end = max(1, moment.step // span * span) + 1
    recent = np.frombuffer(moment.record.current[max(0, end - span // 2) : end + span], np.int32)
    return int(np.bincount(recent // (maze.rows * maze.cols), minlength=1).argmax())
