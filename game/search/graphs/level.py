"""A level with pieces as a graph. It numbers its situations as it meets them."""

from array import array
from collections.abc import Iterable
from functools import cache
from itertools import pairwise

import numpy as np

from ...machine import CHORE, Work
from ...maze import Breed, Cell, Cells, Colour, Move, PieceKind, Route, Way
from ...maze.turn import Outcome, Referee, Situation, Turn
from .graph import GaveUp, Graph, State, States
from .tour import tour_estimate

MAX_STATES = 2_000_000
_SPARE = 64  # states that the last step may meet beyond the limit
_WAIT = 1 << 7  # beside the bits of a cell's exits
_MOST_SHOWN = 16  # targets that a state's detail has a mark for


class LevelGraph(Graph):
    """A move that gets the player caught is no edge. What a move does is left to the referee."""

    noun = "state"

    def __init__(
        self,
        referee: Referee,
        order: Iterable[Move],
        start: Situation | None = None,
        limit: int = MAX_STATES,
    ) -> None:
        self.referee, self.maze, hunter = referee, referee.maze, referee.pieces.hunter
        self.order: tuple[Move, ...] = tuple(m for m in order if hunter or m is not Move.WAIT)
        self._bits = [(m, _WAIT if m.direction is None else m.direction.bit) for m in self.order]
        self.limit, self.size = limit, limit + _SPARE
        self.batch = 1 if hunter and hunter.breed is Breed.TRACKER else 32
        self.situations: list[Situation] = []
        """What each state stands for."""
        self.is_hopeless = False
        """Whether `prepare_estimate` has found that walls alone rule out a win."""
        self._numbers: dict[Situation, State] = {}
        self._edges: list[tuple[State | None, ...] | None] = []  # for each move of the order
        self._cells = array("i")
        self.start = self._number(start or referee.opening)

    def _number(self, situation: Situation) -> State:
        state = self._numbers.setdefault(situation, len(self.situations))
        if state == len(self.situations):
            self.situations.append(situation)
            self._edges.append(None)
            self._cells.append(situation.cell)
        return state

    def _after(self, state: State, move: Move) -> State | None:
        turn = self.referee.apply(self.situations[state], move)
        if turn is None or turn.after.outcome is Outcome.CAUGHT:
            return None
        return self._number(turn.after)

    def is_goal(self, state: State) -> bool:
        return self.situations[state].outcome is Outcome.WON

    def neighbors(self, state: State) -> list[State]:
        if len(self.situations) > self.limit:
            options = self.referee.pieces.options_to_drop(self.maze)
            raise GaveUp(
                f"this level has more than {self.limit:,} states, which is the limit of a search"
                + (f"; {options} leaves fewer" if options else "")
            )
        return [to for to in self._ends(state) if to is not None and to != state]

    def cost(self, state: State, neighbor: State) -> int:
        cell = self._cells[neighbor]
        waits = cell == self._cells[state] and self.move_between(state, neighbor) is Move.WAIT
        return 1 if waits else self.maze.cost(cell)

    def prepare_estimate(self) -> Work[None]:
        if "estimate" in vars(self):
            return
        situations = self.situations
        estimate, self.is_hopeless = yield from tour_estimate(self.referee, situations[self.start])
        self.estimate = cache(lambda state: estimate(situations[state]))

    def _ends(self, state: State) -> tuple[State | None, ...]:
        """Where each move of the order leads."""
        edges = self._edges[state]
        if edges is None:
            exits = self.maze.exits[self._cells[state]] | _WAIT  # the referee would refuse others
            after = [self._after(state, move) if exits & bit else None for move, bit in self._bits]
            edges = self._edges[state] = tuple(after)
        return edges

    def moves(self, state: State) -> dict[Way, State]:
        ways = zip(self.order, self._ends(state), strict=True)
        return {move: to for move, to in ways if to is not None and to != state}

    def cell_of(self, state: State) -> Cell:
        return self._cells[state]

    def cells_of(self, states: States) -> Cells:
        return np.take(self._cells, states)

    def states_on(self, cells: Cells) -> States:
        return np.arange(len(self.situations))

    def by_cell(self, values: States, cells: Cells) -> States:
        highest = np.zeros(self.maze.size, values.dtype)
        np.maximum.at(highest, self._cells[: len(values)], values)
        return highest.take(cells)

    def turn(self, state: State, neighbor: State) -> Turn:
        """What happens on the way from a state to its neighbour."""
        move = self.order[self._ends(state).index(neighbor)]
        turn = self.referee.apply(self.situations[state], move)
        assert turn is not None
        return turn

    def route(self, states: States) -> Work[Route]:
        turns = []
        for state, neighbor in pairwise(states.tolist()):
            turns.append(self.turn(state, neighbor))
            if len(turns) % self.batch == 0:
                yield CHORE
        return Route.of_turns(self.maze, self.cell_of(self.start), turns)

    @property
    def expected_states(self) -> int:
        pieces = self.referee.pieces
        things = len(self.referee.targets) + len(pieces.of_kind(PieceKind.KEY, PieceKind.SWITCH))
        copies = (4 if pieces.hunter else 1) << min(things, 6)
        return self.maze.open_cells * copies // 2

    def detail(self, state: State) -> str:
        """`◆◇ keys RB hunter (2,5)`: a gem or goal has a mark that is filled once it is visited."""
        now, targets = self.situations[state], len(self.referee.targets)
        parts = ["".join("◇" if now.left >> bit & 1 else "◆" for bit in range(targets))]
        if targets > _MOST_SHOWN:
            parts = [f"{now.left.bit_count()} left, #{state}"]
        for kind, word, bits in (
            (PieceKind.KEY, "keys", now.keys),
            (PieceKind.SWITCH, "flipped", now.flipped),
        ):
            if self.referee.pieces.of_kind(kind):
                letters = "".join(colour.name[0] for colour in Colour if bits & colour.bit)
                parts.append(f"{word} {letters or '-'}")
        if now.hunter is not None:
            parts.append(f"hunter {self.maze.label(now.hunter)}")
        if now.stuck:
            parts.append(f"held {now.stuck}")
        return " ".join(filter(None, parts))
