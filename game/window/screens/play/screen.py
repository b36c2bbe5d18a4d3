"""A level being played."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

import pygame
from pygame import Rect

from ....classroom import find_solver
from ....draw.layout import cut_left, cut_right, cut_top
from ....draw.theme import Font
from ....draw.worlds import style_of
from ....formats import LevelFile, Reading
from ....machine import Job, Status, Task, Work
from ....maze import Outcome
from ....play import Run, Save, Stage, prepare_stage, with_fair_rival
from ....play.campaign import Campaign, campaign_stage
from ....play.view import PlayView
from ....search import Solver
from ...dialogs.solver_dialog import RivalDialog
from ...shell.app import App, Screen
from ...shell.sound import has_speaker, play_sound
from ...widgets.keys import Binding
from ...widgets.ui import Ui
from ..race.screen import RaceScreen
from . import cards, keyboard, sharing, wording
from .agents_dialog import AgentsDialog
from .autosave import Autosave
from .cards import CardButton, Notice
from .ending import EndingScreen
from .leave_dialog import LeaveDialog
from .level_context import LevelContext, context_of
from .live_run import LiveRun
from .loading import left_off, once_ready
from .notices import notice_of, way_back
from .review import ReviewScreen
from .scene import PlayScene
from .sidebar import Sidebar, SidebarButton
from .world_dialog import WorldDialog

_SIDEBAR = (236, 290)  # units, at least and at most
_SLOW_FRAME = 0.06  # seconds


def opening(app: App, preparing: Work[Stage], reading: Reading | None = None) -> Work[Screen]:
    """The screen for a stage, where the player left it if it is half done."""
    stage = yield from preparing
    run, seconds = yield from left_off(app, stage)
    return PlayScreen(app, run, context_of(stage, reading), seconds)


def resuming(app: App, save: Save) -> Work[Screen]:
    """The screen for a save. A solver file named as its rival is run, so `ask_to_run` first."""
    run = yield from app.progress.unfinished.resume(save, find_solver=find_solver)
    return PlayScreen(app, run, context_of(run.stage), save.seconds)


def draft_opening(app: App, reading: Reading) -> Work[Screen]:
    stage = yield from prepare_stage(reading.maze)
    context = context_of(stage, reading)._replace(draft=True)
    return PlayScreen(app, Run(stage), context)


class PlayScreen(Screen):
    tab = "play"
    moves_by_place = True
    ghost_name = "your best run"
    reading: Reading

    def __init__(self, app: App, run: Run, context: LevelContext, seconds: float = 0) -> None:
        super().__init__(app)
        self.stage, self.context, self.reading = run.stage, context, context.reading
        self._share_maze()
        if run.turns:
            app.toast("You are back where you left off. R starts again.")
        if not app.progress.settings.muted:
            has_speaker()
        self._loading_ghost: Task[Run | None] | None = None
        self._undrawn = 0.0  # seconds since the last picture
        self._begin(run, seconds, None)

    def _begin(self, run: Run, seconds: float, ghost: Run | None) -> None:
        self.live = LiveRun(run, seconds)
        self.autosave = Autosave(None if self.context.draft else self.app.progress, self.live)
        self.scene = PlayScene(self.live, style_of(self.context.world), ghost)
        view = self.app.recall(PlayView) or PlayView.BY_FLOORS
        self.scene.tower.is_shown = view.is_tower(self.stage.maze.layers)
        self.scene.tower.on_toggle = self._remember_view
        self.sidebar = Sidebar(self.scene)
        campaign = Campaign()
        self._world = campaign.world_of(self.stage.name) if self.stage.campaign else None
        is_first = self.stage.campaign and self.stage.name == campaign.levels[0].name
        self._is_first_ever = is_first and not self.app.progress.stars(self.stage.key).finished
        self._stars_before = self._world.stars(self.app.progress) if self._world else 0
        self.since_win = 0.0
        """Seconds since the figure reached the flag."""
        self.app.controls.focus = None

    @property
    def secret(self) -> bool:
        """Whether this is a maze in fog that has never been finished."""
        keys = (self.stage.key, self.reading.name)  # by its name too: the rival may be a chosen one
        known = self.context.draft or any(self.app.progress.stars(key).finished for key in keys)
        return bool(self.stage.rules.fog) and not known

    def _share_maze(self) -> None:
        """Make this the maze of the other tabs, unless it is still `secret`."""
        if self.context.draft:
            return
        if not self.secret:
            self.app.set_maze(self.reading)
        elif self.stage.campaign and self.app.reading is self.reading:
            self.app.set_maze(None)

    def _keep_secret(self) -> None:
        self.app.toast("That would lift the fog. Find the flag once, and then you can.")

    @property
    def caption(self) -> str:
        return self.context.caption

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
        if not self.context.draft:
            self.app.progress.unfinished.discard(self.stage)
        before = self.scene
        self._begin(Run(self.stage), 0, before.ghost)
        self.scene.tower.take_look(before.tower)
        if self.scene.ghost:
            self._load_ghost()  # the run that has just ended may be the new best

    def _load_ghost(self) -> None:
        self._loading_ghost = Task(self.app.progress.ghost(self.stage))

    def toggle_ghost(self) -> None:
        if self.context.draft:
            self.app.toast("A try-out keeps no runs, so it has no ghost.")
        elif not self._has_best:
            self.app.toast("Finish this level once, and your best run comes back as a ghost.")
        elif self.live.run.won:
            self.restart()
            self._load_ghost()
        elif self.scene.ghost:
            self.scene.ghost = None
        else:
            self._load_ghost()

    @property
    def _has_best(self) -> bool:
        return not self.context.draft and bool(self.autosave.best_before or self.live.run.won)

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
        self.app.replace(once_ready(self.app, self._against(solver)))

    def _against(self, solver: Solver | None) -> Work[Screen]:
        """The same maze with another rival is a level of its own, outside the campaign."""
        maze, rules = self.stage.maze, replace(self.stage.rules, rival=None, tip="")
        if solver:
            rules = yield from with_fair_rival(maze, rules, solver)
        stage = yield from prepare_stage(maze, rules)
        caption = context_of(stage, self.reading).caption
        context = self.context._replace(caption=caption, following=None, is_finale=False)
        return PlayScreen(self.app, Run(stage), context)

    def watch_agents(self) -> None:
        run = self.live.run
        is_mastered = self.context.draft or self.app.progress.stars(self.stage.key).perfect
        if self.secret:
            self._keep_secret()
        elif run.won or run.hints or is_mastered:
            self.app.push(RaceScreen(self.app, self.reading))
        else:
            self.app.push(AgentsDialog(self.app, self._watch_as_a_hint))

    def _watch_as_a_hint(self) -> None:
        self.live.run.hints += 1
        self.watch_agents()

    def review(self) -> None:
        self.app.push(ReviewScreen(self.app, self.live.run, self.reading, self.scene.style))

    def copy_challenge(self) -> None:
        sharing.copy_challenge(self.app, self.live.run, self.context.world)

    def next_level(self) -> None:
        if following := self.context.following:
            self.app.replace(once_ready(self.app, opening(self.app, following())))

    def _play_level(self, level: LevelFile) -> None:
        self.app.replace(once_ready(self.app, opening(self.app, campaign_stage(level))))

    def leave(self) -> None:
        if self.context.draft:
            self.app.back()
        else:
            self.app.go("play")

    def handle(self, event: pygame.Event) -> bool:
        if event.type == pygame.WINDOWFOCUSLOST:
            self.live.pause()
        elif self.live.playing or event.type == pygame.KEYUP:
            if keyboard.move_of(event):
                self.app.controls.focus = None
            return keyboard.steer(self.live, event, self.scene.tower.quarter_turns)
        elif keyboard.move_of(event):  # a key from the run must not pick one of the choices
            return bool(event.repeated) or not self.shows_result
        return False

    def bindings(self) -> list[Binding]:
        live, won = self.live, self.live.run.won
        undoing = "undo, but not in a race" if self.stage.rules.real_time else "undo"
        undo = Binding(
            undoing,
            dict.fromkeys(("z", "ctrl+z"), live.undo),
            live.run.can_undo,
            repeats=True,
            shown_as=keyboard.label_of("z"),
        )
        change_view, *looking = self.scene.tower.view_bindings()
        return [
            *keyboard.move_bindings(live),
            *self._enter_binding(),
            undo,
            Binding("hint", {"h": live.ask_for_hint}, live.playing),
            Binding("restart", {"r": self.restart}, hint=True, shown_as=keyboard.label_of("r")),
            *self._passing_bindings(),
            Binding("watch the agents", {"v": self.watch_agents}, won),
            *([Binding("watch your run", {"i": self.review}, hint=True)] if won else []),
            Binding(f"race {self.ghost_name}", {"b": self.toggle_ghost}, won and self._has_best),
            Binding("copy a challenge", {"ctrl+c": self.copy_challenge}),
            Binding("choose a rival", {"c": self.choose_rival}),
            Binding("find me", {"f": self.scene.find_player}, self.scene.follow.zoomed_by_hand),
            *(
                [Binding("export, once it is won", {"ctrl+e": self._keep_secret})]
                if self.secret
                else []
            ),
            Binding("mute", {"m": self.toggle_mute}),
            change_view,
            *(
                replace(binding, hint=binding.hint and "[" in binding.actions)
                for binding in looking
            ),
        ]

    def _enter_binding(self) -> Iterator[Binding]:
        """Enter presses the first button of the result."""
        if self.shows_result:
            yield Binding(self._ways_on()[0][0].label.lower(), {}, hint=True, shown_as="Enter")

    def _passing_bindings(self) -> Iterator[Binding]:
        """The bindings that only some levels have, or only at times."""
        live = self.live
        if live.run.won and not self.shows_result:
            yield Binding("see the result", dict.fromkeys(("enter", "space"), self.toggle_pause))
        elif self.stage.rules.real_time:
            yield Binding("pause", {"space": self.toggle_pause}, live.playing)
        for back in way_back(live):
            yield Binding(back.label.lower(), {"backspace": back.action}, hint=True)
        if self.stage.name:
            yield Binding(
                "leave for a new maze", {"n": lambda: self.app.push(LeaveDialog(self.app))}
            )

    def jobs(self) -> Iterator[Job]:
        yield from self.live.jobs()
        yield from self.autosave.jobs()
        if self._loading_ghost:
            yield Job(self._loading_ghost)

    def update(self, seconds: float) -> bool:
        live, settings = self.live, self.app.progress.settings
        changed, timer, said_lost = live.moving, int(live.seconds), live.says_lost
        self._undrawn += seconds
        live.update(seconds)
        self.autosave.update(seconds)
        changed |= live.moving or bool(live.cues) or int(live.seconds) != timer
        changed |= live.says_lost != said_lost
        for cue in live.cues:
            self.scene.react(cue)
        for sound in {cue.what for cue in live.cues}:
            play_sound(sound, settings)
        live.cues.clear()
        while live.remarks:
            self.app.toast(live.remarks.pop())
        if self._loading_ghost and self._loading_ghost.status is Status.DONE:
            self.scene.ghost, self._loading_ghost, changed = self._loading_ghost.result, None, True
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
            self._draw_title(ui, strip)
        self.scene.draw(ui, room)
        if self.shows_result:
            self._draw_result(ui, side)
        else:
            self.sidebar.draw(ui, side, self._tools())

    def _draw_title(self, ui: Ui, strip: Rect) -> None:
        """The level's name and its one line of text."""
        title, (line, alarming) = self.stage.maze.title, wording.advice(self.live)
        taken = min(strip.w // 2, ui.width(title, Font.HEADING) + ui.px(14)) if title else 0
        inside = ui.panel(strip, 2).inflate(-ui.px(28), 0)
        ui.text(title, cut_left(inside, taken), Font.HEADING)
        cards.draw_line(ui, inside, line, ui.theme.bad if alarming else ui.theme.text)

    def _notice(self, ui: Ui) -> Notice | None:
        return notice_of(self.live, ui.theme, self.restart)

    def _draw_result(self, ui: Ui, card: Rect) -> None:
        ghost = CardButton(f"Race {self.ghost_name}", "spook", self.toggle_ghost)
        another_go = self._bonus_button() or (None if self.context.draft else ghost)
        rows = [
            *self._ways_on(),
            *([[another_go]] if another_go else []),
            [CardButton("Watch your run", "film", self.review)],
            [
                CardButton("Agents", "bolt", self.watch_agents, "Watch the agents solve it"),
                CardButton(
                    "Challenge", "export", self.copy_challenge, "Copy a challenge for a friend"
                ),
            ],
        ]
        best, news = self.autosave.best_before, self._news()
        spare = cards.draw_result(ui, card, self.live, news, best, self.since_win, rows)
        self.sidebar.draw_filler(ui, spare)

    def _ways_on(self) -> list[list[CardButton]]:
        """The first two rows of buttons on the result."""
        context, again = self.context, CardButton("Restart", "restart", self.restart)
        leave = CardButton(
            *(("Back to the editor", "pencil") if context.draft else ("Map", "route")), self.leave
        )
        if context.is_finale:
            ending = CardButton(
                "The ending", "trophy", lambda: self.app.push(EndingScreen(self.app))
            )
            return [[ending], [again, leave]]
        if (world := self._world) and self.stage.name == world.levels[-1].name:
            onward = CardButton(
                "Next world",
                "right",
                lambda: self.app.push(WorldDialog(self.app, world, self._play_level)),
            )
            return [[onward], [again, leave]]
        if context.following:
            return [[CardButton("Next level", "right", self.next_level)], [again, leave]]
        return [[leave], [again]]

    def _bonus_button(self) -> CardButton | None:
        """If this win has opened the bonus level."""
        world = self._world
        if not (world and world.bonus):
            return None
        if not self._stars_before < world.bonus_stars <= world.stars(self.app.progress):
            return None
        return CardButton("Play the bonus level", "trophy", partial(self._play_level, world.bonus))

    def _news(self) -> str:
        return "The bonus level is open!" if self._bonus_button() else ""

    def _tools(self) -> list[SidebarButton]:
        live, playing = self.live, self.live.playing
        muted, has_ghost = self.app.progress.settings.muted, bool(self.scene.ghost)
        if self.stage.rules.real_time:
            pause = self.toggle_pause if playing else None
            clock = SidebarButton("Pause", "pause", "Space", pause, live.paused)
        else:
            clock = SidebarButton(
                "Undo", "undo", keyboard.label_of("z"), live.undo if live.run.can_undo else None
            )
        leave = ("Editor", "pencil") if self.context.draft else ("Map", "route")
        ghost = self.toggle_ghost if self._has_best or has_ghost else None
        others = [
            SidebarButton("Rival", "racers", "C", self.choose_rival, about="Race a solver here"),
            SidebarButton("Ghost", "spook", "B", ghost, has_ghost, f"Race {self.ghost_name}"),
            SidebarButton(
                "Agents", "bolt", "V", self.watch_agents, about="Watch the solvers solve it"
            ),
        ]
        return [
            clock,
            SidebarButton("Restart", "restart", keyboard.label_of("r"), self.restart),
            SidebarButton(
                "Hint",
                "bulb",
                "H",
                live.ask_for_hint if playing else None,
                about="Show the next move. It costs the third star",
            ),
            *([] if self._is_first_ever else others),
            SidebarButton("Sound", f"sound-{'off' if muted else 'on'}", "M", self.toggle_mute),
            SidebarButton(*leave, "Esc" if self.context.draft else "Ctrl+1", self.leave),
        ]
