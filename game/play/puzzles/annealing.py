"""Finding a puzzle by annealing: change the board a little, and keep it if it is hardly worse.

Every choice is a whole number that follows from the seed, and the budget counts states, so a seed
ends at the same board on every machine.
"""

from itertools import pairwise
from typing import NamedTuple

from ...generators.rng import Rng
from ...machine import CHORE, Work
from ...maze import Cell, MazeError
from ...search import GaveUp
from ..difficulty import FEWEST_DETOURS, MOST_UNPLANNED_WINS, TRIES, DifficultyMeasure, Grade
from .board import ICE, PuzzleBoard
from .changes import BoardChanger
from .kinds import WallPattern
from .recipe import PuzzleRecipe

BUDGET = 500_000
"""The states that may be looked at for one puzzle, with other work counted as states."""

PATIENCE = 100_000
"""After so many, it tries a rink, where detours come far more easily."""

_MOST_STATES = 3000  # of one board
_TILES_A_STATE = 6  # setting up so many tiles takes about as long as looking at one state
_STATES_A_MOVE = 8  # what the player who never plans takes, for each move of the shortest win
_STALL = 250  # changes without a new best, after which it begins afresh
_MOST_DETOURS = {Grade.EASY: 3, Grade.MEDIUM: 5, Grade.HARD: 99}

# A board loses 1 for each move that its shortest win is short of this, as a longer win has more
# room for detours. A bare hall, where they are short, loses a third of that. An easy board
# also loses 1 for every four moves past it, which are chores.
_ENOUGH_MOVES = {Grade.EASY: 20, Grade.MEDIUM: 44, Grade.HARD: 56}
_FAULT = 12  # lost for each detour too few or too many, piece that it lacks, and flaw
_SLACK = 5  # the most that a change may lose


class Candidate(NamedTuple):
    """A board that can be won."""

    board: PuzzleBoard
    route: list[Cell]
    """Where the player stands in a win of the fewest moves."""
    score: int
    will_do: bool
    """Whether it has the grade and the ingredients. Some pieces may still be idle."""


class Annealing:
    def __init__(self, recipe: PuzzleRecipe) -> None:
        self._grade, self._rng = recipe.grade, Rng(recipe.seed)
        self._plans = recipe.ingredients
        self._has = self._plans[0]
        self._changer = BoardChanger(self._has, self._rng)
        self._spent = 0

    @property
    def progress(self) -> float:
        return min(1, self._spent / BUDGET)

    def run(self) -> Work[tuple[PuzzleBoard, bool]]:
        """A board with no idle piece, and whether it will do. If not, the budget is spent."""
        climbs = []
        for has in self._plans:
            until = BUDGET if has is self._plans[-1] else PATIENCE
            self._has, self._changer = has, BoardChanger(has, self._rng)
            while self._spent < until:
                best = yield from self._climb(until)
                if best.will_do:
                    return (yield from self._smoothed(best)).board, True
                climbs.append(best)
        best = max(climbs, key=lambda candidate: candidate.score)
        return (yield from self._without_idle_pieces(best)).board, False

    def _climb(self, until: int) -> Work[Candidate]:
        """From a fresh board to one that will do and has no idle piece, or else to the best."""
        now = None
        while now is None:
            now = yield from self._measured((yield from self._changer.first_board()))
        best, stalled = now, 0
        while True:
            if now.will_do:
                best = now = yield from self._without_idle_pieces(now)
            is_stuck = stalled == _STALL or self._lacks_ice(now.board)
            if now.will_do or is_stuck or self._spent >= until:
                return best
            stalled += 1
            new = yield from self._measured(self._changer.changed(now.board, now.route))
            if new and (new.will_do or new.score >= now.score - self._rng.roll() % (_SLACK + 1)):
                now = new
                if now.score > best.score and not now.will_do:
                    best, stalled = now, 0

    def _without_idle_pieces(self, now: Candidate) -> Work[Candidate]:
        """A piece is idle if par is the same without it."""
        while True:
            for board in now.board.simpler():
                if other := (yield from self._measured(board, len(now.route))):
                    now = other
                    break
            else:
                return now

    def _smoothed(self, finished: Candidate) -> Work[Candidate]:
        """With each ragged wall completed or taken away, where the puzzle allows it."""
        now, ragged = finished, self._changer.layout.ragged_places
        for cell in list(ragged(now.board)):
            if cell in ragged(now.board) and (board := self._changer.toggled(now.board, cell)):
                other = yield from self._measured(board)
                if other and other.will_do and len([*ragged(board)]) < len([*ragged(now.board)]):
                    now = other
        if now is not finished:
            now = yield from self._without_idle_pieces(now)
        return now if now.will_do else finished

    def _measured(self, board: PuzzleBoard, length: int | None = None) -> Work[Candidate | None]:
        """None if it breaks a rule or can't be won, or if its route hasn't the length given."""
        self._spent += len(board.tiles) // _TILES_A_STATE
        yield CHORE
        try:
            measure = DifficultyMeasure(board.maze(), _MOST_STATES)
        except MazeError:
            return None
        try:
            if length is None and not (yield from measure.is_in_one_piece()):
                return None
            route = yield from measure.shortest_win()
            if not route or length not in (None, len(route)):
                return None
            return (yield from self._scored(board, route, measure))
        except GaveUp:
            return None
        finally:
            self._spent += measure.states

    def _scored(
        self, board: PuzzleBoard, route: list[Cell], measure: DifficultyMeasure
    ) -> Work[Candidate]:
        detours, moves = (yield from measure.detours()) or 0, len(route) - 1
        faults = max(0, FEWEST_DETOURS[self._grade] - detours, detours - _MOST_DETOURS[self._grade])
        faults += self._lacking(board, route) + self._changer.layout.flaws(board)
        faults += not (yield from measure.is_in_one_piece())
        if faults or self._grade is Grade.EASY:
            spare = moves - _ENOUGH_MOVES[self._grade]
            short = spare // 3 if self._has.is_bare_hall else spare
            score = min(short, -spare // 4 if self._grade is Grade.EASY else 0) - _FAULT * faults
            return Candidate(board, route, score, not faults)
        wins = yield from measure.unplanned_wins()
        self._spent += _STATES_A_MOVE * moves
        score = TRIES - round(TRIES * wins)
        return Candidate(board, route, score, wins <= MOST_UNPLANNED_WINS)

    def _lacking(self, board: PuzzleBoard, route: list[Cell]) -> int:
        """How many more pieces and floors the route would have to use."""
        has, area = self._has, board.area
        passed = sum(piece.cell in route for piece in board.barriers)
        falls = {to for at, to in pairwise(route) if to // area < at // area and at - to != area}
        return (
            max(0, has.doors + has.gates - passed)
            + max(0, has.holes - len(falls))
            + (has.layers - len({cell // area for cell in route}))
            + (has.hunter and board.hunter is None)
            + self._lacks_ice(board)
        )

    def _lacks_ice(self, board: PuzzleBoard) -> bool:
        """Whether it is a rink whose ice was removed as idle. No small change brings it back."""
        return self._has.pattern is WallPattern.RINK and ICE not in board.tiles
