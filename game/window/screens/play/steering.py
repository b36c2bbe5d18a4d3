"""From keys and the mouse to moves. Every press waits its turn, so none is lost to a slow frame."""

import math
from collections import deque
from dataclasses import dataclass
from enum import Enum, auto

from ....maze import Cell, Move
from ....play import Run, dash
from ....play.run import holdings

HOLD = 0.2  # seconds for which a key is down before it runs; a tap is shorter
REACH = 4  # cells that an early turn may pass before it is stale
GRACE = 0.27  # seconds by which a runner's turn may be late: a reaction time, and a little
_COAST = 2  # cells that a runner who has let go too soon is carried on, to reach an opening
_MOMENTUM = 0.2  # seconds of standing still after which a run is over
_RUNS = (Move.NORTH, Move.EAST, Move.SOUTH, Move.WEST)


class MoveSource(Enum):
    """What made the last move."""

    STEP = auto()
    RUN = auto()
    DASH = auto()
    CLICK = auto()
    """The walk to a clicked cell."""


@dataclass
class KeyPress:
    move: Move
    dashes: bool
    age: float = 0  # seconds
    passed: int = 0  # cells gone by while it waited for an opening


class Steering:
    def __init__(self, run: Run) -> None:
        self.run = run
        self.source = MoveSource.STEP
        self.presses: deque[KeyPress] = deque()
        self.route: deque[Move] = deque()
        """What is left of a dash, or of the walk to a clicked cell."""
        self._held: dict[int, KeyPress] = {}  # by key, the newest last
        self._mouse_cell: Cell | None = None
        self._is_mouse_down = False
        self._mouse_has_slid = False  # one drag slides or falls once, or it would go to and fro
        self._heading = Move.WAIT
        self._ran = 0  # moves in a row that a held key has made, straight on
        self._still: float | None = None  # seconds since there was last a move to make

    def press(self, move: Move, key: int | None = None, *, dashes: bool = False) -> None:
        """With a `key`, it counts as held down until that key's `release`."""
        if self.source is MoveSource.CLICK:
            self.route.clear()
        self._mouse_cell = None
        self.presses.append(KeyPress(move, dashes))
        if key is not None:
            self.release(key)
            self._held[key] = self.presses[-1]

    def release(self, key: int) -> None:
        self._held.pop(key, None)

    def release_all(self) -> None:
        self._held.clear()

    def send(self, moves: str) -> None:
        """Walk these moves, until a key is pressed."""
        self.stop()
        self.route, self.source, self._still = deque(map(Move, moves)), MoveSource.CLICK, None

    def lead_to(self, cell: Cell) -> None:
        """Step towards the mouse, for as long as a step gets closer."""
        self.stop()
        self._mouse_cell, self._is_mouse_down = None if self._mouse_has_slid else cell, True

    def release_mouse(self) -> None:
        self._is_mouse_down = self._mouse_has_slid = False

    def stop(self) -> None:
        self.presses.clear()
        self.route.clear()
        self._held.clear()
        self._mouse_cell, self.source, self._ran = None, MoveSource.STEP, 0

    def elapse(self, seconds: float) -> None:
        for press in self._held.values():
            press.age += seconds
        if self._still is not None:
            self._still += seconds
            if self._still > _MOMENTUM:
                self.source, self._ran = MoveSource.STEP, 0

    @property
    def undecided(self) -> bool:
        """Whether a key is down that may yet turn out to be a tap or a run."""
        return any(press.age < HOLD for press in self._held.values())

    def next_move(self) -> Move | None:
        """The move to make now, which the caller must play. One that can't be made is a bump."""
        move = self._on_route() or self._pressed() or self._running() or self._towards_mouse()
        if move:
            straight_on = self.source is MoveSource.RUN and move is self._heading
            self._ran = self._ran + 1 if straight_on and self.run.preview(move) else 0
            self._heading, self._still = move, None
            if self._slips(move):  # where it ends is a new decision, so a held key stops there
                self.release_all()
                self.source, self._ran = MoveSource.STEP, 0
        else:
            self._still = self._still or 0.0
        return move

    def missed_opening(self, turn: Move, place: float, since: float) -> int | None:
        """Where a runner meant to take a turn that was pressed too late, as a count of moves.

        That is an opening which was passed after the tick `since`, and is nearer to the tick
        `place`, where the figure is, than any opening ahead.
        """
        run, made = self.run, len(self.run.turns)
        if self.presses or not self._ran or run.turns[-1].move is Move.WAIT or run.preview(turn):
            return None
        ahead = run.ticks - place + (self._opening_ahead(turn, REACH) or math.inf)
        for moves in range(made - 1, made - 1 - self._ran, -1):
            then, tick = run.after(moves), run.clock[moves]
            if tick < since or place - tick >= ahead or holdings(then) != holdings(run.now):
                break
            if run.stage.referee.apply(then, turn):
                return moves
        return None

    def _is_safe(self, move: Move) -> bool:
        """Only a fresh press may walk into a wall or a hunter."""
        return self.run.preview(move) is not None and not self.run.is_deadly(move)

    def _slips(self, move: Move) -> bool:
        """Whether the move is a slide or a fall."""
        turn = self.run.preview(move)
        return turn is not None and len(turn.passed) > 1

    def _on_route(self) -> Move | None:
        """Presses wait for a dash to end. Against the clock they can go stale, or turn it round."""
        if self.route and self.presses and self.run.stage.rules.real_time:
            if len(self.route) > REACH and _are_opposite(self.presses[0].move, self._heading):
                self.route.clear()
            else:
                self._pass_by(self.presses[0])
        if self.route and not self._is_safe(self.route[0]):
            self.route.clear()
        return self.route.popleft() if self.route else None

    def _pressed(self) -> Move | None:
        if not self.presses:
            return None
        press = self.presses[0]
        if self.run.preview(press.move) is None and (onward := self._towards_opening(press)):
            self._pass_by(press)
            self.source = MoveSource.RUN
            return onward
        return self._take(self.presses.popleft(), MoveSource.STEP)

    def _pass_by(self, press: KeyPress) -> None:
        press.passed += 1
        if press.passed > REACH:
            self.presses.popleft()

    def _take(self, press: KeyPress, source: MoveSource) -> Move:
        self.source = source
        if press.dashes:
            # Held a moment too long, its key must not run on through the junction.
            self._held = {key: held for key, held in self._held.items() if held is not press}
            self.route, self.source = deque([*dash(self.run, press.move)][1:]), MoveSource.DASH
        return press.move

    def _towards_opening(self, press: KeyPress) -> Move | None:
        """The move that carries a runner on, when a turn has been pressed too early."""
        coasts = self.source is MoveSource.RUN and self.run.now.hunter is None
        if coasts and self._opening_ahead(press.move, _COAST):
            return self._heading
        held = self._held_open() if len(self.presses) == 1 else None
        return held.move if held and not held.dashes else None

    def _opening_ahead(self, turn: Move, reach: int) -> int | None:
        """After how many cells of plain floor, straight on, this turn can be taken."""
        now, referee = self.run.now, self.run.stage.referee
        for cells in range(1, reach + 1):
            ahead = referee.apply(now, self._heading)
            if ahead is None or ahead.ticks > 1 or len(ahead.passed) > 1:
                return None
            if ahead.after.flipped != now.flipped:
                return None
            now = ahead.after
            if referee.apply(now, turn):
                return cells
        return None

    def _held_open(self) -> KeyPress | None:
        """The newest held key whose way is open. A newer one cancels its opposite."""
        newer: list[Move] = []
        for press in reversed(self._held.values()):
            cancelled = any(_are_opposite(press.move, move) for move in newer)
            if press.move in _RUNS and not cancelled and self._is_safe(press.move):
                return press if press.age >= HOLD else None
            newer.append(press.move)
        return None

    def _running(self) -> Move | None:
        if held := self._held_open():
            return self._take(held, MoveSource.RUN)
        pushing = any(press.move is self._heading for press in self._held.values())
        if pushing and self.source is MoveSource.RUN and self.run.preview(self._heading) is None:
            self.source = MoveSource.STEP  # so that it bumps just once
            return self._heading
        return None

    def _towards_mouse(self) -> Move | None:
        if self._mouse_cell is None:
            return None
        maze = self.run.stage.maze
        _, row, col = maze.locate(self.run.now.cell)
        _, to_row, to_col = maze.locate(self._mouse_cell)
        down, across = to_row - row, to_col - col
        gaps = zip((-down, across, down, -across), _RUNS, strict=True)
        for gap, move in sorted(gaps, reverse=True):
            turn = self.run.preview(move) if gap > 0 and self._is_safe(move) else None
            if turn and len(turn.passed) == 1:
                return move
            if turn and self._mouse_cell in turn.passed:  # it points at this very ice or hole
                self._mouse_cell, self._mouse_has_slid = None, self._is_mouse_down
                return move
        self._mouse_cell = None
        return None


def _are_opposite(move: Move, other: Move) -> bool:
    return move.direction is not None and move.direction.opposite is other.direction
