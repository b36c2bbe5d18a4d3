"""Finding a puzzle by annealing: change the board a little, and keep it if it is hardly worse.

Every choice is a whole number from the seed's dice, and the budget counts states, so a seed ends
at the same board on every machine.
"""

from itertools import pairwise
from typing import NamedTuple

from ...generators.rng import Rng
from ...machine import CHORE, Work
from ...maze import Cell, MazeError
from ...search import GaveUp
from ..difficulty import FEWEST_DETOURS, MOST_UNPLANNED_WINS, TRIES, DifficultyMeasure, Grade
from .board import ICE, OPENERS, PuzzleBoard
from .changes import BoardChanger
from .recipe import PuzzleRecipe

BUDGET = 400_000
"""The states that may be looked at for one puzzle, with other work counted as states."""

_MOST_STATES = 3000  # of one board
_TILES_A_STATE = 6  # setting up so many tiles takes about as long as looking at one state
_STALL = 250  # changes without a new best, after which it begins afresh
_MOST_DETOURS = {Grade.EASY: 3, Grade.MEDIUM: 5, Grade.HARD: 99}

# What a board scores for a detour, and loses for a piece that it lacks. A move scores 1.
_DETOUR, _PIECE = 12, 12
_MOST_MOVES = 50  # that score
_SLACK = 3  # a change may lose up to so much


class Candidate(NamedTuple):
    """A board that can be won."""

    board: PuzzleBoard
    measure: DifficultyMeasure
    detours: int
    path: list[Cell]
    """Of a win in the fewest moves."""


class Annealing:
    def __init__(self, recipe: PuzzleRecipe) -> None:
        self._has, self._grade, self._dice = recipe.ingredients, recipe.grade, Rng(recipe.seed)
        self._changer = BoardChanger(self._has, self._dice)
        self._spent = 0

    @property
    def progress(self) -> float:
        return min(1, self._spent / BUDGET)

    def run(self) -> Work[tuple[PuzzleBoard, bool]]:
        """A board with no idle piece, and whether it will do. If not, the budget is spent."""
        climbs: list[tuple[int, Candidate]] = []
        while self._spent < BUDGET:
            score, best, is_finished = yield from self._climb()
            if is_finished:
                return best.board, True
            climbs.append((score, best))
        _, best = max(climbs, key=lambda climb: climb[0])
        return (yield from self._without_idle_pieces(best)).board, False

    def _climb(self) -> Work[tuple[int, Candidate, bool]]:
        """The best score from a fresh board, the board that has it, and whether that will do."""
        now = None
        while now is None:
            now = yield from self._measured((yield from self._changer.first_board()))
        score, _ = yield from self._score(now)
        peak, best, stalled = score, now, 0
        while stalled < _STALL and self._spent < BUDGET:
            stalled += 1
            least = score - self._dice.roll() % (_SLACK + 1)
            new = yield from self._measured(self._changer.changed(now.board))
            if new is None:
                continue
            new_score, will_do = yield from self._score(new)
            if will_do:
                new = yield from self._without_idle_pieces(new)
                new_score, will_do = yield from self._score(new)
                if will_do:
                    return new_score, new, True
            elif new_score < least:
                continue
            now, score = new, new_score
            if score > peak:
                peak, best, stalled = score, now, 0
        return peak, best, False

    def _score(self, candidate: Candidate) -> Work[tuple[int, bool]]:
        """How near it is to what is wanted, and whether it is there, idle pieces aside."""
        fewest, detours = FEWEST_DETOURS[self._grade], candidate.detours
        lacking, moves = self._lacking(candidate), len(candidate.path) - 1
        off = max(fewest - detours, detours - _MOST_DETOURS[self._grade], 0)
        score = min(moves, _MOST_MOVES) - _DETOUR * off - _PIECE * lacking
        if off or lacking or self._grade is Grade.EASY:
            return score, not (off or lacking)
        wins = yield from candidate.measure.unplanned_wins()
        self._spent += 8 * moves
        return _MOST_MOVES + TRIES - round(TRIES * wins), wins <= MOST_UNPLANNED_WINS

    def _lacking(self, candidate: Candidate) -> int:
        """How many more pieces and floors the shortest win would have to use."""
        board, has, path = candidate.board, self._has, candidate.path
        barriers = sum(p.kind not in OPENERS and p.cell in path for p in board.coloured)
        falls = {
            to for at, to in pairwise(path) if at - to > board.area // 2 and at - to != board.area
        }
        return (
            max(0, has.doors + has.gates - barriers)
            + max(0, has.holes - len(falls))
            + has.gems
            - len(board.gems)
            + has.layers
            - len({cell // board.area for cell in path})
            + (has.hunter and board.hunter is None)
            + (has.ice and ICE not in board.tiles)
        )

    def _without_idle_pieces(self, now: Candidate) -> Work[Candidate]:
        """A piece is idle if par is the same without it."""
        while True:
            for board in now.board.simpler():
                other = yield from self._measured(board)
                if other and len(other.path) == len(now.path):
                    now = other
                    break
            else:
                return now

    def _measured(self, board: PuzzleBoard) -> Work[Candidate | None]:
        """None if it breaks a rule, has a part that is walled off, or can't be won."""
        self._spent += len(board.tiles) // _TILES_A_STATE
        yield CHORE
        try:
            measure = DifficultyMeasure(board.maze(), _MOST_STATES)
        except MazeError:
            return None
        try:
            if not (yield from measure.is_in_one_piece()):
                return None
            path = yield from measure.shortest_win()
            detours = (yield from measure.detours()) if path else None
            return None if detours is None or not path else Candidate(board, measure, detours, path)
        except GaveUp:
            return None
        finally:
            self._spent += measure.states
