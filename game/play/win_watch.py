"""Notices when a run can no longer be won, and finds the last move after which it could."""

from collections.abc import Iterator

from ..machine import CHORE, Job, Status, Task, Work, run_out
from ..maze import Move, Outcome, PieceKind, Situation, Tile, Turn
from ..search import SOLVERS, GaveUp, LevelGraph, Search, cheapest_win
from .run import Run, turns_of

_MOST_IN_SIGHT = 20_000  # situations; nobody could rule out more by looking
_MOVES_OF_GRACE, _SECONDS_OF_GRACE = 5, 8.0


class WinWatch:
    """It searches in the background, so its answer may come a few moves late."""

    def __init__(self, run: Run) -> None:
        self.run, self._referee = run, run.stage.referee
        rules, maze = run.stage.rules, run.stage.maze
        one_way = rules.hunter or rules.of_kind(PieceKind.SWITCH) or maze.has(Tile.ICE, Tile.HOLE)
        self._watching = bool(one_way)  # elsewhere every move can be walked back
        self._winnable = {self._referee.opening: True}
        self._looked_at = self._referee.opening
        self._looking: Task[None] | None = None
        self._mistake: tuple[int, Turn] | None = None  # the moves before it, and itself

    @property
    def last_chance(self) -> int | None:
        """If no win is known to remain, the number of moves after which one last did."""
        if self._mistake is None:
            return None
        moves, turn = self._mistake
        return moves if moves < len(self.run.turns) and self.run.turns[moves] is turn else None

    def is_time_to_say(self, seconds_still: float) -> bool:
        """Whether to tell the player that no win remains. They get a few moves, or a pause of
        so many seconds, in which to find that out for themselves."""
        if (chance := self.last_chance) is None:
            return False
        return len(self.run.turns) - chance >= _MOVES_OF_GRACE or seconds_still >= _SECONDS_OF_GRACE

    @property
    def is_busy(self) -> bool:
        return self._looking is not None and self._looking.status is Status.RUNNING

    def jobs(self) -> Iterator[Job]:
        run, par = self.run, self.run.stage.par
        is_open = self._watching and par and par.route and self.last_chance is None
        if is_open and not self.is_busy and run.now != self._looked_at and not run.won:
            self._looked_at, self._looking = run.now, Task(self._look(run.turns[:]))
        if self._looking:
            yield Job(self._looking)

    def _look(self, turns: list[Turn]) -> Work[None]:
        """A run that is lost stays lost, so a binary search finds the move that lost it."""
        try:
            if not turns or (yield from self._can_win(turns[-1].after)):
                return
            if not (yield from self._is_in_sight(turns[-1].after)):
                return
            good, bad = 0, len(turns)
            while bad - good > 1:
                middle = (good + bad) // 2
                if (yield from self._can_win(turns[middle - 1].after)):
                    good = middle
                else:
                    bad = middle
        except GaveUp:
            self._watching = False
        else:
            self._mistake = good, turns[good]
            self._looked_at = self._referee.opening  # so that it looks again after an undo

    def _can_win(self, now: Situation) -> Work[bool]:
        """All the situations on the way to a win are noted, so following it needs no search."""
        if now not in self._winnable:
            best = yield from cheapest_win(self._referee, now)
            self._winnable[now] = best is not None
            for turn in turns_of(self._referee, now, (yield from best.spell()) if best else ""):
                self._winnable[turn.after] = True
                yield CHORE
        return self._winnable[now]

    def _is_in_sight(self, now: Situation) -> Work[bool]:
        """Whether the player has seen all that can still happen. If not, no loss is told."""
        fog = self.run.fog
        if fog is None or now.outcome is Outcome.CAUGHT:
            return fog is None
        graph = LevelGraph(self._referee, Move, now, _MOST_IN_SIGHT)
        search = yield from run_out(Search(self._referee.maze, SOLVERS["bfs"], graph=graph))
        cells = {cell for s in graph.situations for cell in (s.cell, s.hunter) if cell is not None}
        return not search.failure and all(map(fog.has_seen, cells))
