"""A level being played."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

import pygame
from pygame import Rect

from ....draw.layout import cut_right, cut_top
from ....draw.worlds import style_of
from ....formats import Reading
from ....machine import Job, Status, Task, Work
from ....maze import Maze, Outcome
from ....play import Run, Stage, prepare_stage, with_fair_rival
from ....play.view import PlayView
from ....search import Solver
from ...dialogs.confirm import ConfirmDialog
from ...dialogs.solver_dialog import RivalDialog
from ...shell.app import App, Screen, describe
from ...shell.sound import has_speaker, play_sound
from ...widgets.keys import Binding
from ...widgets.ui import Ui
from ..generate import carve_new
from ..race.screen import RaceScreen
from . import cards, keyboard, sharing, wording
from .autosave import Autosave
from .cards import Button, Notice
from .keyboard import label_of
from .live_run import LiveRun
from .loading import LevelScreen, saved_run, start
from .review import ReviewScreen
from .scene import PlayScene, fitting_world
from .sidebar import Sidebar

_SIDEBAR = (236, 290)  # units, at least and at most
_SLOW_FRAME = 0.06  # seconds


def opening(app: App, preparing: Work[Stage], reading: Reading | None = None) -> Work[Screen]:
    """The screen for a stage, where the player left it if it is half done."""
    return PlayScreen(app, (yield from saved_run(app, (yield from preparing))), reading)


class PlayScreen(LevelScreen):
    """Any maze. The campaign, the daily, Endless, random levels and challenges each add to it."""

    moves_by_place = True
    ghost_name = "your best run"
    why_secret = "That would lift the fog. Find the flag once, and then you can."
    upcoming: Task[Maze] | None = None
    """The level after this one, which is made while the player stands still."""

    def __init__(
        self,
        app: App,
        run: Run,
        reading: Reading | None = None,
        world: str = "",
        draft: bool = False,
    ) -> None:
        """A `draft` is a try-out from the editor, of which no progress is kept."""
        super().__init__(app)
        self.stage, self.draft = run.stage, draft
        self.reading = reading or Reading(run.stage.maze, run.stage.name)
        self.name = describe(self.reading)
        self.style = style_of(world or fitting_world(run.stage))
        self._share_maze()
        if run.turns:
            app.toast("You are back where you left off. R starts again.")
        if not app.progress.settings.muted:
            has_speaker()
        self._loading_ghost: Task[Run | None] | None = None
        self._undrawn = 0.0  # seconds since the last picture
        self._begin(run)

    def _begin(self, run: Run) -> None:
        self.live = LiveRun(run)
        self.autosave = Autosave(None if self.draft else self.app.progress, run)
        self.scene = PlayScene(self.live, self.style)
        view = self.app.recall(PlayView) or PlayView.BY_FLOORS
        self.scene.tower.is_shown = view.is_tower(self.stage.maze.layers)
        self.scene.tower.on_toggle = self._remember_view
        self.sidebar = Sidebar(self.scene)
        self.since_win = 0.0
        """Seconds since the figure reached the flag."""
        self.app.controls.focus = None

    @property
    def secret(self) -> bool:
        """Whether this is a maze in fog that has never been finished."""
        keys = (self.stage.key, self.reading.name)  # by its name too: the rival may be a chosen one
        known = self.draft or any(self.app.progress.stars(key).finished for key in keys)
        return bool(self.stage.rules.fog) and not known

    def _share_maze(self) -> None:
        """Make this the maze of the other tabs, unless it is still `secret`."""
        if self.draft:
            return
        if not self.secret:
            self.app.set_maze(self.reading)
        elif self.stage.campaign and self.app.reading is self.reading:
            self.app.set_maze(None)

    def _keep_secret(self) -> None:
        self.app.toast(self.why_secret)

    @property
    def caption(self) -> str:
        return self.name

    @property
    def shows_result(self) -> bool:
        return self.since_win >= cards.CONFETTI_TIME

    def covered(self) -> None:
        self.live.pause()
        self.autosave.flush()

    def close(self) -> None:
        self.autosave.flush()
        self.app.progress.release(self.stage)

    def restart(self) -> None:
        self.autosave.flush()
        if not self.draft:
            self.app.progress.unfinished.discard(self.stage)
        tower, ghost = self.scene.tower, self.live.ghost
        self._begin(Run(self.stage))
        self.scene.tower.take_look(tower)
        self.live.ghost = ghost
        if ghost:
            self._load_ghost()  # the run that has just ended may be the new best

    def _load_ghost(self) -> None:
        self._loading_ghost = Task(self.app.progress.ghost(self.stage))

    def toggle_ghost(self) -> None:
        if self.draft:
            self.app.toast("A try-out keeps no runs, so it has no ghost.")
        elif not self._has_best:
            self.app.toast("Finish this level once, and your best run comes back as a ghost.")
        elif self.live.run.won:
            self.restart()
            self._load_ghost()
        elif self.live.ghost:
            self.live.ghost = None
        else:
            self._load_ghost()

    @property
    def _has_best(self) -> bool:
        return not self.draft and bool(self.autosave.best_before or self.live.run.won)

    def toggle_pause(self) -> None:
        if self.live.run.won:
            self.since_win = max(self.since_win, cards.CONFETTI_TIME)
        elif self.live.paused:
            self.live.resume()
        else:
            self.live.pause()

    def _remember_view(self) -> None:
        self.app.remember(PlayView.chosen(self.scene.tower.is_shown, self.stage.maze.layers))

    def toggle_mute(self) -> None:
        muted = self.app.progress.change_settings(muted=not self.app.progress.settings.muted).muted
        self.app.toast("Sound off" if muted else "Sound on")

    def choose_rival(self) -> None:
        self.app.push(RivalDialog(self.app, self.stage.rules.rival, self.take_solver))

    def take_solver(self, solver: Solver | None) -> None:
        start(self.app, self._against(solver))

    def _against(self, solver: Solver | None) -> Work[Screen]:
        """The same maze with another rival is a level of its own, outside the campaign."""
        maze, rules = self.stage.maze, replace(self.stage.rules, rival=None, tip="")
        if solver:
            rules = yield from with_fair_rival(maze, rules, solver)
        stage = yield from prepare_stage(maze, rules)
        return PlayScreen(self.app, Run(stage), self.reading, self.style.name, draft=self.draft)

    def watch_agents(self) -> None:
        run = self.live.run
        is_mastered = self.draft or self.app.progress.stars(self.stage.key).perfect
        if self.secret:
            self._keep_secret()
        elif run.won or run.hints or is_mastered:
            self.app.push(RaceScreen(self.app, self.reading))
        else:
            text = "They show the whole way, so this counts as a hint: this run gets no third star."
            answers = {"Keep trying": None, "Watch them": self._watch_as_a_hint}
            self.app.push(ConfirmDialog(self.app, "Watch the agents solve it?", text, answers))

    def _watch_as_a_hint(self) -> None:
        self.live.run.hints += 1
        self.watch_agents()

    def review(self) -> None:
        self.app.push(ReviewScreen(self.app, self.live.run, self.reading, self.style))

    def copy_challenge(self) -> None:
        sharing.copy_challenge(self.app, self.live.run, self.style.name)

    def ask_to_leave(self) -> None:
        title = "Leave this level for a random maze?"
        text = "Your moves are kept, and the map leads back here."
        answers = {"Stay": None, "New maze": partial(carve_new, self.app)}
        self.app.push(ConfirmDialog(self.app, title, text, answers))

    def leave(self) -> None:
        if self.draft:
            self.app.back()
        else:
            self.app.go("play")

    def handle(self, event: pygame.Event) -> bool:
        if event.type == pygame.WINDOWFOCUSLOST:
            self.live.pause()
        elif event.type == pygame.KEYUP:
            self.live.steering.release(event.key)
        elif move := keyboard.move_of(event, self.scene.tower.quarter_turns):
            if not self.live.playing:  # a key from the run must not pick one of the choices
                return bool(event.repeated) or not self.shows_result
            self.app.controls.focus = None
            if not event.repeated:
                self.live.press(move, event.key, dashes=bool(event.mod & pygame.KMOD_SHIFT))
            return True
        return False

    def bindings(self) -> list[Binding]:
        return [*keyboard.move_bindings(self.live), *self._level_bindings()]

    def _level_bindings(self) -> Iterator[Binding]:
        live, won, racing = self.live, self.live.run.won, self.stage.rules.real_time
        if self.shows_result:  # Enter presses its first button
            yield Binding(self._ways_on()[0].label.lower(), {}, hint=True, shown_as="Enter")
        undo = dict.fromkeys(("z", "ctrl+z"), live.undo)
        undoing = "undo, but not in a race" if racing else "undo"
        yield Binding(undoing, undo, live.run.can_undo, repeats=True, shown_as=label_of("z"))
        yield Binding("hint", {"h": live.ask_for_hint}, live.playing)
        yield Binding("restart", {"r": self.restart}, hint=True, shown_as=label_of("r"))
        if won and not self.shows_result:
            yield Binding("see the result", dict.fromkeys(("enter", "space"), self.toggle_pause))
        elif racing:
            yield Binding("pause", {"space": self.toggle_pause}, live.playing)
        for back in cards.way_back(live):
            yield Binding(back.label.lower(), {"backspace": live.go_back}, hint=True)
        if self.stage.name:
            yield Binding("leave for a new maze", {"n": self.ask_to_leave})
        yield Binding("watch the agents", {"v": self.watch_agents}, won)
        if won:
            yield Binding("watch your run", {"i": self.review}, hint=True)
        yield Binding(f"race {self.ghost_name}", {"b": self.toggle_ghost}, won and self._has_best)
        yield Binding("copy a challenge", {"ctrl+c": self.copy_challenge})
        yield Binding("choose a rival", {"c": self.choose_rival})
        yield Binding("find me", {"f": self.scene.find_player}, self.scene.follow.zoomed_by_hand)
        if self.secret:
            yield Binding("export, once it is won", {"ctrl+e": self._keep_secret})
        yield Binding("mute", {"m": self.toggle_mute})
        change_view, *looking = self.scene.tower.view_bindings()
        yield change_view
        yield from (replace(it, hint=it.hint and "[" in it.actions) for it in looking)

    def jobs(self) -> Iterator[Job]:
        yield from self.live.jobs()
        yield from self.autosave.jobs()
        if self._loading_ghost:
            yield Job(self._loading_ghost)
        if self.upcoming and not self.live.moving:
            yield Job(self.upcoming)

    def update(self, seconds: float) -> bool:
        live, settings = self.live, self.app.progress.settings
        changed, timer, said_lost = live.moving, int(live.run.seconds), live.says_lost
        self._undrawn += seconds
        live.update(seconds)
        self.autosave.update(seconds, live.paused)
        changed |= live.moving or bool(live.cues) or int(live.run.seconds) != timer
        changed |= live.says_lost != said_lost
        for cue in live.cues:
            self.scene.react(cue)
        for sound in {cue.what for cue in live.cues}:
            play_sound(sound, settings)
        live.cues.clear()
        while live.remarks:
            self.app.toast(live.remarks.pop())
        if self._loading_ghost and self._loading_ghost.status is Status.DONE:
            self.live.ghost, self._loading_ghost, changed = self._loading_ghost.result, None, True
        if live.outcome is Outcome.WON and self.since_win < cards.SETTLED:
            self._animate_win(cards.SETTLED if settings.reduced_motion else seconds)
            changed = True
        if self.shows_result:
            self.scene.show_route()
        resting = live.paused or not self.app.focused
        return self.scene.update(seconds, not settings.reduced_motion, resting) or changed

    def _animate_win(self, seconds: float) -> None:
        self._share_maze()
        before, self.since_win = self.since_win, self.since_win + seconds
        stars = zip(self.live.run.stars, cards.STAR_TIMES, strict=True)
        for number, (earned, due) in enumerate(stars, 1):
            if earned and before < due <= self.since_win:
                play_sound(f"star-{number}", self.app.progress.settings)

    def touch_up(self, ui: Ui) -> bool:
        """While the player stands still, most pictures are skipped to give a search more time."""
        searching = self.stage.par is None or self.live.thinking or self.live.watch.is_busy
        return searching and not self.live.moving and self._undrawn < _SLOW_FRAME

    def draw(self, ui: Ui, room: Rect) -> None:
        self._undrawn = 0.0
        width = max(ui.px(_SIDEBAR[0]), min(ui.px(_SIDEBAR[1]), room.w // 5))
        side = cut_right(room, width, ui.px(10))
        strip = cut_top(room, ui.px(44), ui.px(10))
        if self.stage.maze.layers > 1 or self.scene.tower.is_shown:
            self.scene.tower.draw_toggle(ui, cut_right(strip, strip.h, ui.px(6)))
        if notice := self._notice(ui):
            cards.draw_notice(ui, strip, notice)
        else:
            cards.draw_title(ui, strip, self.live, self._badge())
        self.scene.draw(ui, room)
        if self.shows_result:
            self._draw_result(ui, side)
        else:
            self.sidebar.draw(ui, side, self._tools())

    def _badge(self) -> cards.Badge | None:
        return None

    def _notice(self, ui: Ui) -> Notice | None:
        return cards.notice_of(self.live, ui.theme, self.restart)

    def _draw_result(self, ui: Ui, card: Rect) -> None:
        first, *others = self._ways_on()
        again = [] if first.action == self.restart else [Button("Restart", "restart", self.restart)]
        agents = Button("Agents", "bolt", self.watch_agents, "Watch the agents solve it")
        share = Button("Challenge", "export", self.copy_challenge, "Copy a challenge for a friend")
        review = Button("Watch your run", "film", self.review)
        rows = [[first], again + others, self._another_go(), [review], [agents, share]]
        run = self.live.run
        news = f"{self._news()}\n{wording.against_best(run, self.autosave.best_before)}"
        spare = cards.draw_result(ui, card, run, news, self.since_win, list(filter(None, rows)))
        self.sidebar.draw_filler(ui, spare)

    def _ways_on(self) -> list[Button]:
        """Where the result leads: its first button, and those beside Restart."""
        if self.draft:
            return [Button("Back to the editor", "pencil", self.leave)]
        return [self._map_button]

    @property
    def _map_button(self) -> Button:
        return Button("Map", "route", self.leave, key="Ctrl+1")

    def _another_go(self) -> list[Button]:
        return [] if self.draft else [Button(f"Race {self.ghost_name}", "spook", self.toggle_ghost)]

    def _news(self) -> str:
        return ""

    def _tools(self) -> list[Button]:
        """The buttons of the sidebar."""
        live, has_ghost = self.live, bool(self.live.ghost)
        pause, hint = (self.toggle_pause, live.ask_for_hint) if live.playing else (None, None)
        undo = live.undo if live.run.can_undo else None
        ghost = self.toggle_ghost if self._has_best or has_ghost else None
        speaker = "sound-off" if self.app.progress.settings.muted else "sound-on"
        return [
            Button("Pause", "pause", pause, key="Space", selected=live.paused)
            if self.stage.rules.real_time
            else Button("Undo", "undo", undo, key=label_of("z")),
            Button("Restart", "restart", self.restart, key=label_of("r")),
            Button("Hint", "bulb", hint, "Show the next move. It costs the third star", "H"),
            Button("Rival", "racers", self.choose_rival, "Race a solver here", "C"),
            Button("Ghost", "spook", ghost, f"Race {self.ghost_name}", "B", has_ghost),
            Button("Agents", "bolt", self.watch_agents, "Watch the solvers solve it", "V"),
            Button("Sound", speaker, self.toggle_mute, key="M"),
            Button("Editor", "pencil", self.leave, key="Esc") if self.draft else self._map_button,
        ]
