"""A run as it happens: the rules' ticks laid out in seconds. It knows nothing of pictures."""

import math
from collections.abc import Iterator

from ....machine import Job, Status, Task
from ....maze import Cell, ColouredPiece, Move, Outcome, Situation, Tile, Turn
from ....play import Hint, Run, WinWatch, hint, walk_to
from .cues import Cue, CueKind, barrier_ahead, closing_cues, opening_cue, piece_cues
from .motion import FigurePosition, falls_in, hunter_at, pieces_at, player_at, rival_at, timing_of
from .steering import GRACE, MoveSource, Steering

# Ticks a second, where the clock waits for the player.
_RATES = {MoveSource.STEP: 8.0, MoveSource.RUN: 10.0, MoveSource.DASH: 20.0, MoveSource.CLICK: 14.0}
_FASTEST = 900.0
_DASH_PACE = 1.4  # times the level's pace, where the clock runs by itself
_SKID = 4.0  # times the clock's rate, at which the figure slides back to a missed opening
_CATCH_UP = 1.5  # times the clock's rate, at which the figure makes up for a late key


class LiveRun:
    """A move is played as it begins, and `time` then catches up with the run."""

    def __init__(self, run: Run) -> None:
        self.run, self.stage = run, run.stage
        self.steering = Steering(run)
        self.ghost: Run | None = None
        """Another run, which is shown beside this one."""
        self.time = float(run.ticks)
        """The game's clock, in ticks. Against a rival it passes the run's by up to one tick."""
        self.figure_time = self.time
        """How far the player's figure has got, in ticks."""
        self.ticking = False
        """The clocks stand still until the first move, and again after a pause."""
        self.paused = False
        self.hint: Move | None = None
        self.stretch: tuple[Turn, ...] = ()
        """What a second hint shows. It shortens as the player follows it."""
        self.says_lost = False
        """Whether the player is being told that no win remains."""
        self.shown = run.now
        """The gems, keys and gates as far as the figures have got."""
        self.barrier: ColouredPiece | None = None
        """The door or gate that the last key bumped into."""
        self.watch = WinWatch(run)
        self.cues: list[Cue] = []
        self.remarks: list[str] = []
        """Sentences for the player. The screen takes these and the cues away."""
        self._landed = len(run.turns)
        self._hinting: Task[Hint] | None = None
        self._planning: Task[str | None] | None = None
        self._click_rate = 0.0
        self._seconds_still = 0.0
        self._is_falling = False
        self._missed: int | None = None  # the moves to keep, while it slides back to an opening

    @property
    def player(self) -> FigurePosition:
        return player_at(self.run, self.figure_time)

    @property
    def hunter(self) -> FigurePosition | None:
        return hunter_at(self.run, self.figure_time)

    @property
    def rival(self) -> FigurePosition | None:
        return rival_at(self.stage.rival, self.time) if self.stage.rival else None

    @property
    def playing(self) -> bool:
        return self.run.now.outcome is Outcome.PLAYING

    @property
    def moving(self) -> bool:
        racing = self.playing and self.ticking and self.stage.rules.real_time
        return not self.paused and (racing or self.figure_time < self.run.ticks)

    @property
    def outcome(self) -> Outcome:
        """As far as it has been shown."""
        return self.run.after(self._landed).outcome

    @property
    def thinking(self) -> bool:
        return bool(self._hinting or self._planning)

    @property
    def overtaken(self) -> bool:
        rival = self.stage.rival
        return bool(rival and rival.arrival is not None and rival.arrival <= self.time)

    def press(self, move: Move, key: int | None = None, *, dashes: bool = False) -> None:
        self._interrupt()
        if self.playing and self._missed is None and move is not Move.WAIT:
            since = self.figure_time - GRACE * self._rate()
            self._missed = self.steering.missed_opening(move, self.figure_time, since)
        self.steering.press(move, key, dashes=dashes)

    def lead_to(self, cell: Cell) -> None:
        self._interrupt()
        self._slide_back(math.inf)
        self.steering.lead_to(cell)

    def walk_to(self, cell: Cell) -> None:
        self._interrupt()
        self._stop_moving()
        self._planning = Task(walk_to(self.run, cell))

    def ask_for_hint(self) -> None:
        """The next move or, if that is on show, the next stretch. The clock waits meanwhile."""
        self._stop_moving()
        if self.playing and not (self.hint and self.stretch) and not self._hinting:
            self._interrupt()
            self._hinting, self.ticking = Task(hint(self.run)), False

    def _interrupt(self) -> None:
        """What the player does now ends a pause, and any search that they asked for before."""
        self.paused, self._planning, self._hinting = False, None, None

    def _stop_moving(self) -> None:
        """Make the moves that were pressed before, so that none is dropped, and then no more."""
        self._slide_back(math.inf)
        self.steering.release_all()
        while self.steering.presses and self.playing and (move := self.steering.next_move()):
            self._play(move)
        self.steering.stop()

    def pause(self) -> None:
        """Where the clock waits for the player anyway, only the timer stops."""
        self._stop_moving()
        if self.stage.rules.real_time:
            self.paused = self.playing and (self.paused or self.ticking)
        else:
            self.ticking = False

    def resume(self) -> None:
        self.paused = False

    def undo(self) -> None:
        if self.stage.rules.real_time:
            self.remarks.append("There is no undo in a race. R starts again.")
            return
        self._stop_moving()
        if turn := self.run.undo():
            self._interrupt()
            self.time = self.figure_time = self.run.ticks
            self._landed, self.hint, self.stretch = len(self.run.turns), None, ()
            self.shown, self.barrier = self.run.now, None
            reach = len(turn.passed) - falls_in(self.stage.maze, turn.passed)
            self.cues.append(Cue(CueKind.UNDO, self.run.now.cell, turn.move, reach))

    def go_back(self) -> None:
        """Undo as far as the last move after which a win remained."""
        self._stop_moving()
        moves = self.watch.last_chance
        if moves is not None and self.run.can_undo:
            while len(self.run.turns) > moves + 1:
                self.run.undo()
            self.undo()

    def jobs(self) -> Iterator[Job]:
        yield from (Job(task) for task in (self._hinting, self._planning) if task)
        yield from self.run.jobs()
        yield from self.watch.jobs()
        if self.run.won and self.stage.rival:
            yield Job(self.stage.rival)  # to tell the winning margin

    def update(self, seconds: float) -> None:
        self._take_answers()
        if self.paused:
            return
        self._notice_loss(seconds)
        self.steering.elapse(seconds)
        self.run.seconds += seconds * (self.ticking and self.playing)
        if self._missed is not None:
            self._slide_back(seconds)
            return
        before, was_overtaken = self.time, self.overtaken
        self._spend(seconds)
        gain = _CATCH_UP * max(self.time - before, seconds * self._rate())
        self.figure_time = min(self.run.ticks, self.time, self.figure_time + gain)
        while self._landed < self.run.moves_by(self.figure_time):
            self._land()
        self._show(pieces_at(self.run, self.figure_time))
        self._notice_falls()
        if self.overtaken and not was_overtaken:
            self.cues.append(Cue(CueKind.OVERTAKEN, self.run.now.cell))

    def _notice_loss(self, seconds: float) -> None:
        """Once it has been said, it stays until a win is possible again."""
        is_lost = self.watch.last_chance is not None
        self._seconds_still += seconds
        is_due = self.figure_time >= self.run.ticks or self.stage.rules.real_time
        is_due = is_due and self.watch.is_time_to_say(self._seconds_still)
        self.says_lost = is_lost and (self.says_lost or is_due or self.outcome is Outcome.CAUGHT)

    def _slide_back(self, seconds: float) -> None:
        """A turn that came a moment late is taken where it was meant. The clock waits for that."""
        if self._missed is None:
            return
        opening = self.run.clock[self._missed]
        self.figure_time = max(opening, self.figure_time - seconds * _SKID * self._rate())
        if self.figure_time == opening:
            while len(self.run.turns) > self._missed:
                self.run.take_back()
            self._landed, self._missed = min(self._landed, self._missed), None
            racing = self.stage.rules.real_time  # then a rival must not be seen to go back
            self.time = min(self.time, opening + racing)

    def _spend(self, seconds: float) -> None:
        """However long the frame was, as many moves are made as fit into it."""
        while True:
            ready = self.time >= self.run.ticks
            if ready and self.playing and (move := self.steering.next_move()):
                self._play(move)
                continue
            if ready and not (self.playing and self.ticking and self.stage.rules.real_time):
                return
            target, rate = self.run.ticks + ready, self._rate()
            if seconds * rate < target - self.time:
                self.time += seconds * rate
                return
            seconds -= (target - self.time) / rate
            self.time = target
            if ready and self.steering.undecided:
                return
            if ready:
                self._let_tick_go_by()

    def _rate(self) -> float:
        """Ticks a second. Presses that pile up hurry the clock, so the figure never lags far."""
        steering, rules = self.steering, self.stage.rules
        source, waiting = steering.source, len(steering.presses)
        if rules.real_time:
            rate = rules.pace * (_DASH_PACE if steering.route else 1)
            tapping = source is MoveSource.STEP and self.run.ticks - self.time <= 1
            return rate * (1 + waiting if tapping else max(1, waiting))
        rate = self._click_rate if source is MoveSource.CLICK else _RATES[source]
        if self.run.turns:  # a slide or a fall is one tick, and needs longer to be seen
            turn = self.run.turns[-1]
            rate *= turn.ticks / timing_of(self.stage.maze, turn).length
        return min(_FASTEST, rate * (max(1, waiting) if source is MoveSource.RUN else 1 + waiting))

    def _let_tick_go_by(self) -> None:
        shown = self.figure_time >= self.run.ticks
        turn = self.run.play(Move.WAIT)
        if shown and turn and not turn.chase:
            self.figure_time = self.run.ticks  # there is nothing in it to watch

    def _play(self, move: Move) -> None:
        turn = self.run.play(move)
        if turn:
            self.ticking, self.hint, self._seconds_still = True, None, 0.0
            is_followed = self.stretch and self.stretch[0].after == turn.after
            self.stretch = self.stretch[1:] if is_followed else ()
        self.barrier = None if turn else barrier_ahead(self.run, move)
        self.cues.append(opening_cue(self.run, move, turn))

    def _land(self) -> None:
        """The figure has come to the end of a move."""
        before, turn = self.run.after(self._landed), self.run.turns[self._landed]
        self._landed += 1
        self._show(turn.after)
        self.cues += closing_cues(self.stage, before, turn)

    def _show(self, now: Situation) -> None:
        self.cues += piece_cues(self.stage, self.shown, now)
        self.shown = now

    def _notice_falls(self) -> None:
        falling = [spot.cell for spot in (self.player, self.hunter) if spot and spot.fall]
        if falling and not self._is_falling:
            self.cues.append(Cue(CueKind.FALL, falling[0]))
        self._is_falling = bool(falling)

    def _take_answers(self) -> None:
        if self._hinting and self._hinting.status is Status.DONE:
            answer, self._hinting = self._hinting.result, None
            is_second = self.hint or self.stretch
            self.hint, self.stretch = answer.move, answer.stretch if is_second else ()
            if self.hint:
                self.cues.append(Cue(CueKind.HINT, self.run.now.cell))
            else:
                self.remarks.append(answer.why_not)
        if self._planning and self._planning.status is Status.DONE:
            moves, self._planning = self._planning.result, None
            if moves is None:
                self.remarks.append(self._why_no_walk())
                return
            hurried = 0 if self.stage.rules.hunter else len(moves) ** 0.5 * 3
            self._click_rate = max(_RATES[MoveSource.CLICK], hurried)
            self.steering.send(moves)

    def _why_no_walk(self) -> str:
        is_tricky = self.stage.rules.coloured or self.stage.maze.has(Tile.ICE, Tile.HOLE)
        limit = ", as far as ice, a hole, a switch or what is shut" if is_tricky else ""
        return f"A click only walks back over your trail{limit}. Use the keys, or drag yourself."
