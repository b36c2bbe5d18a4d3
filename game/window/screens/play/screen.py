"""A level being played."""

from collections.abc import Iterator
from dataclasses import replace

import pygame
from pygame import Rect

from ....classroom import find_solver
from ....draw.layout import cut_left, cut_right, cut_top
from ....draw.theme import Font
from ....formats import Reading
from ....machine import Job, State, Task, Work
from ....maze import MazeError
from ....play import Outcome, Run, Save, Stage, prepare_stage, with_fair_rival
from ....search import Solver
from ...shell.app import App
from ...shell.screen import Screen
from ...shell.sound import has_speaker, play_sound
from ...widgets.keys import Binding
from ...widgets.ui import Ui
from ..race.screen import RaceScreen
from . import cards, keyboard, wording
from .autosave import Keeper
from .cards import Choice
from .level_context import Occasion, occasion_of
from .live_run import Attempt
from .loading import once_ready
from .opponents import RivalDialog
from .review import Review
from .scene import Scene
from .sidebar import Sidebar, Tool
from .worlds import look_of

_SIDEBAR = (236, 290)  # units, at least and at most
_SLOW_FRAME = 0.06  # seconds


def opening(app: App, preparing: Work[Stage], reading: Reading | None = None) -> Work[Screen]:
    """The screen for a stage, where the player left it if it is half done."""
    stage = yield from preparing
    occasion = occasion_of(stage, reading)
    if save := app.progress.unfinished.of(stage):
        try:
            run = yield from app.progress.unfinished.resume(save, stage)
        except MazeError as error:
            app.toast(str(error), error=True)
        else:
            return PlayScreen(app, run, occasion, save.seconds)
    return PlayScreen(app, Run(stage), occasion)


def resuming(app: App, save: Save) -> Work[Screen]:
    run = yield from app.progress.unfinished.resume(save, find_solver=find_solver)
    return PlayScreen(app, run, occasion_of(run.stage), save.seconds)


def draft_opening(app: App, reading: Reading) -> Work[Screen]:
    stage = yield from prepare_stage(reading.maze)
    occasion = occasion_of(stage, reading)._replace(draft=True)
    return PlayScreen(app, Run(stage), occasion)


class PlayScreen(Screen):
    tab = "play"
    reading: Reading

    def __init__(self, app: App, run: Run, occasion: Occasion, seconds: float = 0) -> None:
        super().__init__(app)
        self.stage, self.occasion, self.reading = run.stage, occasion, occasion.reading
        self._share_maze()
        if run.turns:
            app.toast("You are back where you left off. R starts again.")
        if not app.progress.settings.muted:
            has_speaker()
        self._summoning: Task[Run | None] | None = None
        self._undrawn = 0.0  # seconds since the last picture
        self._begin(run, seconds, None)

    def _begin(self, run: Run, seconds: float, ghost: Run | None) -> None:
        self.attempt = Attempt(run, seconds)
        self.keeper = Keeper(None if self.occasion.draft else self.app.progress, self.attempt)
        self.scene = Scene(self.attempt, look_of(self.occasion.world), ghost)
        self.sidebar = Sidebar(self.scene)
        self.cheered = 0.0
        """Seconds since the figure reached the flag."""
        self.app.controls.focus = None

    @property
    def secret(self) -> bool:
        """Whether this is a maze in fog that has never been finished."""
        keys = (self.stage.key, self.reading.name)  # by its name too: the rival may be a chosen one
        known = self.occasion.draft or any(self.app.progress.stars(key).finished for key in keys)
        return bool(self.stage.rules.fog) and not known

    def _share_maze(self) -> None:
        """Let it go along to the other tabs, unless they would give it away."""
        if self.occasion.draft:
            return
        if not self.secret:
            self.app.reading = self.reading
        elif self.stage.campaign and self.app.reading is self.reading:
            self.app.reading = None

    def _keep_secret(self) -> None:
        self.app.toast("That would lift the fog. Find the flag once, and then you can.")

    @property
    def caption(self) -> str:
        return self.occasion.caption

    @property
    def shows_result(self) -> bool:
        return self.cheered >= cards.CHEER

    def covered(self) -> None:
        self.attempt.pause()
        self.keeper.flush()

    def close(self) -> None:
        self.keeper.flush()
        self.app.progress.release(self.stage)

    def restart(self) -> None:
        self.keeper.flush()
        if not self.occasion.draft:
            self.app.progress.unfinished.discard(self.stage)
        self._begin(Run(self.stage), 0, self.scene.ghost)
        if self.scene.ghost:
            self._summon_ghost()  # the run that has just ended may be the new best

    def _summon_ghost(self) -> None:
        self._summoning = Task(self.app.progress.ghost(self.stage))

    def toggle_ghost(self) -> None:
        if self.occasion.draft:
            self.app.toast("A try-out keeps no runs, so it has no ghost.")
        elif not self._has_best:
            self.app.toast("Finish this level once, and your best run comes back as a ghost.")
        elif self.attempt.run.won:
            self.restart()
            self._summon_ghost()
        elif self.scene.ghost:
            self.scene.ghost = None
        else:
            self._summon_ghost()

    @property
    def _has_best(self) -> bool:
        return not self.occasion.draft and bool(self.keeper.best_before or self.attempt.run.won)

    def toggle_pause(self) -> None:
        if self.attempt.run.won:
            self.cheered = max(self.cheered, cards.CHEER)
        elif self.attempt.paused:
            self.attempt.resume()
        else:
            self.attempt.pause()

    def toggle_mute(self) -> None:
        muted = self.app.progress.change_settings(muted=not self.app.progress.settings.muted).muted
        self.app.toast("Sound off" if muted else "Sound on")

    def choose_rival(self) -> None:
        self.app.push(RivalDialog(self.app, self.stage.rules.rival, self.take_solver))

    def take_solver(self, solver: Solver | None) -> None:
        while self.app.screen is not self:  # a file may be dropped on a dialog
            self.app.back()
        self.app.replace(once_ready(self.app, self._against(solver)))

    def _against(self, solver: Solver | None) -> Work[Screen]:
        """The same maze with another rival is a level of its own, outside the campaign."""
        maze, rules = self.stage.maze, replace(self.stage.rules, rival=None, tip="")
        if solver:
            rules = yield from with_fair_rival(maze, rules, solver)
        stage = yield from prepare_stage(maze, rules)
        caption = occasion_of(stage, self.reading).caption
        occasion = self.occasion._replace(caption=caption, following=None, finale=None)
        return PlayScreen(self.app, Run(stage), occasion)

    def watch_agents(self) -> None:
        if self.secret:
            self._keep_secret()
        else:
            self.app.push(RaceScreen(self.app, self.reading))

    def review(self) -> None:
        self.app.push(Review(self.app, self.attempt.run, self.reading, self.scene.look))

    def next_level(self) -> None:
        if following := self.occasion.following:
            self.app.replace(once_ready(self.app, opening(self.app, following())))

    def leave(self) -> None:
        if self.occasion.draft:
            self.app.back()
        else:
            self.app.go("play")

    def handle(self, event: pygame.Event) -> bool:
        if event.type == pygame.WINDOWFOCUSLOST:
            self.attempt.pause()
        elif self.attempt.playing or event.type == pygame.KEYUP:
            if keyboard.is_move_key(event):
                self.app.controls.focus = None
            return keyboard.steer(self.attempt, event)
        elif keyboard.is_move_key(event):  # a key from the run must not pick one of the choices
            return bool(event.repeated) or not self.shows_result
        return False

    def bindings(self) -> list[Binding]:
        attempt, won = self.attempt, self.attempt.run.won
        undoing = "undo, but not in a race" if self.stage.rules.real_time else "undo"
        undo = Binding(undoing, {"z": attempt.undo}, attempt.run.can_undo, repeats=True)
        skip = Binding("see the result", {"enter": self.toggle_pause})
        return [
            *keyboard.move_bindings(attempt),
            *[skip] * (won and not self.shows_result),
            undo,
            Binding("hint", {"h": attempt.ask_for_hint}, attempt.playing),
            Binding("restart", {"r": self.restart}, hint=True),
            Binding("pause", {"space": self.toggle_pause}, not won and self.stage.rules.real_time),
            Binding("watch the agents", {"v": self.watch_agents}, won),
            *[Binding("replay", {"i": self.review}, hint=True)] * won,
            Binding("race your best", {"b": self.toggle_ghost}, won and self._has_best),
            Binding("choose a rival", {"c": self.choose_rival}),
            Binding("find me", {"f": self.scene.find_player}, self.scene.follow.strayed),
            *[Binding("export, once it is won", {"ctrl+e": self._keep_secret})] * self.secret,
            Binding("mute", {"m": self.toggle_mute}),
            *(replace(binding, hint=False) for binding in self.scene.viewport.bindings()),
        ]

    def jobs(self) -> Iterator[Job]:
        yield from self.attempt.jobs()
        yield from self.keeper.jobs()
        if self._summoning:
            yield Job(self._summoning)

    def update(self, seconds: float) -> bool:
        attempt, settings = self.attempt, self.app.progress.settings
        changed, timer = attempt.moving, int(attempt.seconds)
        self._undrawn += seconds
        attempt.update(seconds)
        self.keeper.update(seconds)
        changed |= attempt.moving or bool(attempt.cues) or int(attempt.seconds) != timer
        for cue in attempt.cues:
            self.scene.react(cue)
        for sound in {cue.what for cue in attempt.cues}:
            play_sound(sound, settings)
        attempt.cues.clear()
        while attempt.remarks:
            self.app.toast(attempt.remarks.pop())
        if self._summoning and self._summoning.state is State.DONE:
            self.scene.ghost, self._summoning, changed = self._summoning.result, None, True
        if attempt.outcome is Outcome.WON and self.cheered < cards.SETTLED:
            self._cheer(cards.SETTLED if settings.reduced_motion else seconds)
            changed = True
        resting = attempt.paused or not self.app.focused
        return self.scene.update(seconds, not settings.reduced_motion, resting) or changed

    def _cheer(self, seconds: float) -> None:
        self._share_maze()
        before, self.cheered = self.cheered, self.cheered + seconds
        stars = zip(self.attempt.run.stars, cards.STAR_TIMES, strict=True)
        for number, (earned, due) in enumerate(stars, 1):
            if earned and before < due <= self.cheered:
                play_sound(f"star-{number}", self.app.progress.settings)

    def touch_up(self, ui: Ui) -> bool:
        """While the player stands still, a search for par or a hint gets most frames whole."""
        searching = self.stage.par is None or self.attempt.thinking
        return searching and not self.attempt.moving and self._undrawn < _SLOW_FRAME

    def draw(self, ui: Ui, room: Rect) -> None:
        self._undrawn = 0.0
        width = max(ui.px(_SIDEBAR[0]), min(ui.px(_SIDEBAR[1]), room.w // 5))
        side = cut_right(room, width, ui.px(10))
        self._draw_title(ui, room)
        view = self.scene.draw(ui, room)
        if self.shows_result:
            self._draw_result(ui, room)
        else:
            self._draw_notice(ui, room, view.center(self.scene.player.cell)[1])
        with ui.clipped(room):
            self.scene.effects.sparks.draw(view)
        self.sidebar.draw(ui, side, self._tools())

    def _draw_title(self, ui: Ui, room: Rect) -> None:
        """The level's name and its one line of text, off the top of the room."""
        title, (line, alarming) = self.stage.maze.title, wording.advice(self.attempt)
        taken = min(room.w // 2, ui.width(title, Font.HEADING) + ui.px(14)) if title else 0
        strip = cut_top(room, ui.px(44), ui.px(10))
        inside = ui.panel(strip, 2).inflate(-ui.px(28), 0)
        ui.text(title, cut_left(inside, taken), Font.HEADING)
        font = Font.BODY if ui.width(line) <= inside.w else Font.SMALL
        height = min(2, len(ui.wrap(line, inside.w, font))) * ui.line_height(font)
        place = inside.move_to(height=height, center=inside.center).move(0, ui.px(1))
        ui.paragraph(line, place, font, ui.theme.bad if alarming else ui.theme.text)

    def _draw_notice(self, ui: Ui, board: Rect, player_y: float) -> None:
        attempt, again = self.attempt, Choice("Start again", "restart", self.restart)
        if attempt.outcome is Outcome.CAUGHT:
            choices = [
                *[Choice("Take it back", "undo", attempt.undo)] * attempt.run.can_undo,
                again,
            ]
            cards.draw_notice(ui, board, "Caught!", choices, ui.theme.bad, player_y)
        elif attempt.paused:
            choices = [Choice("Go on", "play", attempt.resume), again]
            cards.draw_notice(ui, board, "Paused", choices, ui.theme.muted, player_y)

    def _draw_result(self, ui: Ui, board: Rect) -> None:
        draft, title = self.occasion.draft, wording.headline(self.attempt.run)
        leave = Choice(
            *(("Back to the editor", "pencil") if draft else ("Map", "route")), self.leave
        )
        onward = [Choice("Next level", "right", self.next_level)] * bool(self.occasion.following)
        if (campaign := self.occasion.finale) and not campaign.unfinished(self.app.progress):
            title = "The campaign is won!"
        ghost = [Choice("Race your ghost", "spook", self.toggle_ghost)] * (not draft)
        rows = [
            [*onward, *[leave] * (not onward), Choice("Again", "restart", self.restart)],
            [Choice("Watch the agents solve this one", "bolt", self.watch_agents)],
            [Choice("Replay beside them", "film", self.review), *ghost],
        ]
        cards.draw_result(
            ui,
            board,
            self.attempt,
            title=title,
            unit=self.sidebar.unit,
            best_before=self.keeper.best_before,
            age=self.cheered,
            rows=rows,
        )

    def _tools(self) -> list[Tool]:
        attempt, playing = self.attempt, self.attempt.playing
        muted, haunted = self.app.progress.settings.muted, bool(self.scene.ghost)
        if self.stage.rules.real_time:
            pause = self.toggle_pause if playing else None
            clock = Tool("Pause", "pause", "Space", pause, attempt.paused)
        else:
            clock = Tool("Undo", "undo", "Z", attempt.undo if attempt.run.can_undo else None)
        leave = ("Editor", "pencil") if self.occasion.draft else ("Map", "route")
        return [
            clock,
            Tool("Restart", "restart", "R", self.restart),
            Tool("Hint", "bulb", "H", attempt.ask_for_hint if playing else None),
            Tool("Rival", "racers", "C", self.choose_rival),
            Tool("Ghost", "spook", "B", self.toggle_ghost, haunted),
            Tool("Agents", "bolt", "V", self.watch_agents),
            Tool("Sound", f"sound-{'off' if muted else 'on'}", "M", self.toggle_mute),
            Tool(*leave, "Esc" if self.occasion.draft else "Ctrl+1", self.leave),
        ]
