"""Guess the solver's next cell. The reason for an answer comes from its stack, queue or heap."""

from typing import NamedTuple

from ...maze import Cell, Tile
from ...text import amount
from ..algorithms.frontiers import Ties
from ..graphs.graph import State
from ..recording.heap_record import HeapRecord
from ..recording.moment import Entry, Moment
from ..solver import Frontier, Solver
from .stack_entries import choice, past_bound, top_entry, untried
from .wording import here, sum_of, ways


class Prediction(NamedTuple):
    cell: Cell | None
    """None if the user asked to be shown."""
    answer: Cell
    right: bool
    reason: str


class Score(NamedTuple):
    right: int = 0
    asked: int = 0
    streak: int = 0

    def after(self, guess: Prediction) -> "Score":
        streak = self.streak + 1 if guess.right else 0
        return Score(self.right + guess.right, self.asked + 1, streak)


def can_predict(solver: Solver) -> bool:
    return solver.frontier not in (Frontier.NONE, Frontier.UNSEEN)


def is_a_choice(moment: Moment) -> bool:
    """Whether the next step has several cells to pick from. Any other step is forced."""
    if moment.step == moment.search.steps or moment.step == 0:
        return False
    if moment.search.solver.frontier is Frontier.STACK:
        return len(untried(moment)) > 1 and top_entry(moment).trying is not None
    return moment.counts.waiting > 1


def candidates(moment: Moment) -> list[State]:
    """The states worth a guess, in reading order, which gives nothing away."""
    stacked = moment.search.solver.frontier is Frontier.STACK
    states = moment.neighbors() if stacked else moment.waiting.tolist()
    return sorted(states, key=lambda state: (moment.graph.cell_of(state), state))


def check(moment: Moment, cell: Cell | None, state: State | None = None) -> Prediction:
    """Judge a guess at a moment that `is_a_choice`. A cell stands for the best state on it."""
    graph, taken = moment.graph, moment.stood_on(moment.step + 1)
    answer, rule = graph.cell_of(taken), _rule(moment, taken)
    if cell is None or (cell == answer and state in (None, taken)):
        return Prediction(cell, answer, cell is not None, rule)
    if state is None:
        on_it = (state for state in candidates(moment) if graph.cell_of(state) == cell)
        state = next(on_it, moment.state_on(cell))
    return Prediction(cell, answer, False, f"{_fault(moment, cell, state, taken)} {rule}")


def joined_at(moment: Moment, entry: Entry) -> int:
    """The step that gave a waiting state its present place in the queue or heap."""
    if entry.came_from == entry.state:
        return 0
    if isinstance(moment.record, HeapRecord):  # where a parent may be taken more than once
        return moment.entered_at(entry.state)
    return moment.left_at(entry.came_from)


def _rule(moment: Moment, taken: State) -> str:
    solver, label = moment.search.solver, moment.graph.label(taken)
    if solver.frontier is Frontier.STACK:
        return f"{choice(moment, top_entry(moment))}, so it goes to {label}."
    if solver.frontier is Frontier.QUEUE:
        return f"{label} has waited longest, so it is at the front of the queue."
    return f"{label} is on top of the heap, with {_priority(solver, moment.entry(taken))}."


def _fault(moment: Moment, cell: Cell, guess: State | None, taken: State) -> str:
    maze, solver = moment.search.maze, moment.search.solver
    label = maze.label(cell)
    if maze.tile(cell) is Tile.WALL:
        return f"{label} is a wall."
    if solver.frontier is Frontier.STACK:
        return f"{label} {_fault_on_stack(moment, guess, taken)}."
    if guess is None:
        return f"{label} has not joined the {solver.frontier_name} yet."
    if moment.has_left(guess):
        return f"{label} was already taken, at step {moment.left_at(guess):,}."
    yours, next_one = moment.entry(guess), moment.entry(taken)
    if yours.f != next_one.f:
        return f"{label} has {_priority(solver, yours)}, which is not the lowest."
    if yours.h != next_one.h and solver.options.ties is Ties.LOW_H and solver.options.weight:
        h = amount(yours.h or 0)
        return f"{label} ties on f, but its h is {h}, and a tie goes to the lower h."
    if solver.options.ties is Ties.LIFO:
        return f"{label} is tied for the lowest, but a tie goes to the last to join."
    late = _later(moment, yours, next_one)
    return f"{label} {late}." if yours.f is None else f"{label} is tied for the lowest, but {late}."


def _fault_on_stack(moment: Moment, guess: State | None, taken: State) -> str:
    graph = moment.graph
    if guess is None or (moment.bound is not None and guess not in moment.neighbors()):
        return f"is not one move from the top of the stack, {here(moment)}"
    if moment.bound is not None and guess not in untried(moment):
        return "has been tried from here" if moment.has_left(guess) else "is on the stack already"
    if f := past_bound(moment, guess):
        return f"would have f = {amount(f)}, which is past the bound"
    if moment.bound is None and moment.is_marked(guess):
        return "is marked already, and it only backs up when nothing new is in reach"
    yours, first = (ways([graph.move_between(moment.current, to)]) for to in (guess, taken))
    order = (" " if graph.maze.diagonal else "").join(graph.order)
    return f"is {yours}, but {first} comes sooner in the order {order}"


def _later(moment: Moment, yours: Entry, next_one: Entry) -> str:
    graph, step, sooner = moment.graph, joined_at(moment, yours), joined_at(moment, next_one)
    if step != sooner:
        return f"joined at step {step:,}, and {graph.label(next_one.state)} at step {sooner:,}"
    if yours.came_from == yours.state:
        return "is a later goal, in reading order"
    way, first = (ways([graph.move_between(e.came_from, e.state)]) for e in (yours, next_one))
    return f"joined in the same step, and {first} is tried before {way}"


def _priority(solver: Solver, entry: Entry) -> str:
    """`f = 3 + 4 = 7`, `g = 3` or `h = 4`."""
    return f"{solver.numbers[-1]} = {sum_of(solver, entry)}"
