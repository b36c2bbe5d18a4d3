"""Guess the solver's next cell. The reason for an answer comes from its stack, queue or heap."""

from typing import NamedTuple

from ...maze import Cell, Tile
from ..recording.moment import Entry, Moment
from ..recording.stack import choice, sides, top_entry
from ..solver import Frontier, Solver
from .narration import at_goal, here, ways


class Answer(NamedTuple):
    guess: Cell | None
    """None if the user asked to be shown."""
    cell: Cell
    reason: str

    @property
    def right(self) -> bool:
        return self.guess == self.cell


class Score(NamedTuple):
    right: int = 0
    asked: int = 0
    streak: int = 0

    def after(self, answer: Answer) -> "Score":
        streak = self.streak + 1 if answer.right else 0
        return Score(self.right + answer.right, self.asked + 1, streak)


def can_predict(solver: Solver) -> bool:
    return solver.frontier is not Frontier.NONE


def is_a_choice(moment: Moment) -> bool:
    """Whether the next step has several cells to pick from. Any other step is forced."""
    if moment.step == moment.search.steps or moment.step == 0:
        return False
    if moment.search.solver.frontier is Frontier.STACK:
        around = moment.search.maze.neighbors(moment.current)
        return not at_goal(moment) and sum(not moment.is_marked(cell) for cell in around) > 1
    return moment.counts.waiting > 1


def candidates(moment: Moment) -> list[Cell]:
    """The cells worth a guess, in reading order, which gives nothing away."""
    if moment.search.solver.frontier is Frontier.STACK:
        return sorted(moment.search.maze.neighbors(moment.current))
    return sorted(moment.waiting.tolist())


def check(moment: Moment, guess: Cell | None) -> Answer:
    """Judge a guess at a moment that `is_a_choice`."""
    cell = moment.record.current[moment.step + 1]
    rule = _rule(moment, cell)
    if guess is None or guess == cell:
        return Answer(guess, cell, rule)
    return Answer(guess, cell, f"{_fault(moment, guess, cell)} {rule}")


def joined_at(moment: Moment, entry: Entry) -> int:
    """The step that gave a waiting cell its present place in the queue or heap."""
    return 0 if entry.came_from == entry.cell else moment.left_at(entry.came_from)


def _rule(moment: Moment, cell: Cell) -> str:
    solver, label = moment.search.solver, moment.search.maze.label(cell)
    if solver.frontier is Frontier.STACK:
        return f"{choice(moment, top_entry(moment))}, so it goes to {label}."
    if solver.frontier is Frontier.QUEUE:
        return f"{label} has waited longest, so it is at the front of the queue."
    return f"{label} is on top of the heap, with {_priority(solver, moment.entry(cell))}."


def _fault(moment: Moment, guess: Cell, cell: Cell) -> str:
    maze, solver = moment.search.maze, moment.search.solver
    label = maze.label(guess)
    if maze.tile(guess) is Tile.WALL:
        return f"{label} is a wall."
    if solver.frontier is Frontier.STACK:
        return _fault_on_stack(moment, guess, cell)
    if moment.has_left(guess):
        return f"{label} was already taken, at step {moment.left_at(guess):,}."
    if not moment.is_marked(guess):
        return f"{label} has not joined the {solver.frontier_name} yet."
    yours, next_one = moment.entry(guess), moment.entry(cell)
    if yours.f != next_one.f:
        return f"{label} has {_priority(solver, yours)}, which is not the lowest."
    if yours.h != next_one.h:
        return f"{label} ties on f, but its h is {yours.h}, and a tie goes to the lower h."
    late = _later(moment, yours, next_one)
    return f"{label} {late}." if yours.f is None else f"{label} is tied for the lowest, but {late}."


def _fault_on_stack(moment: Moment, guess: Cell, cell: Cell) -> str:
    maze = moment.search.maze
    label = maze.label(guess)
    if moment.is_marked(guess):
        return f"{label} is marked already, and it only backs up when nothing new is in reach."
    if guess not in maze.neighbors(moment.current):
        return f"{label} is not one move from the top of the stack, {here(moment)}."
    yours, first = (ways([maze.direction(moment.current, to)]) for to in (guess, cell))
    order = "".join(side.letter for side in sides(moment))
    return f"{label} is {yours}, but {first} comes sooner in the order {order}."


def _later(moment: Moment, yours: Entry, next_one: Entry) -> str:
    maze, step, sooner = moment.search.maze, joined_at(moment, yours), joined_at(moment, next_one)
    if step != sooner:
        return f"joined at step {step:,}, and {maze.label(next_one.cell)} at step {sooner:,}"
    if yours.came_from == yours.cell:
        return "is a later goal, in reading order"
    way, first = (ways([maze.direction(e.came_from, e.cell)]) for e in (yours, next_one))
    return f"joined in the same step, and {first} is tried before {way}"


def _priority(solver: Solver, entry: Entry) -> str:
    """`f = 3 + 4 = 7`, `g = 3` or `h = 4`."""
    if solver.heap_terms == ("g", "h"):
        return f"f = {entry.g} + {entry.h} = {entry.f}"
    return f"{solver.heap_terms[0]} = {entry.f}"
