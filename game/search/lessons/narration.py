"""A moment of a search in plain words. Each solver's own sentences are in its file."""

from collections.abc import Iterable

from ...machine import State
from ...maze import Cell, Direction
from ...text import listed, plural
from ..recording.moment import Moment
from ..solver import Lesson, Narration, Solver


def lesson_of(solver: Solver) -> Lesson:
    """The solver's own lesson or, for a user's solver, what can be said from watching it."""
    return solver.lesson or Lesson(solver.label, "", _WATCHED, _narrate_watched)


def narrate(moment: Moment) -> Narration:
    """The running line of the solver's pseudocode, and one sentence on what it does."""
    line, sentence = lesson_of(moment.search.solver).narrate(moment)
    if moment.state is State.GAVE_UP:
        sentence = f"Gave up: {(moment.search.gave_up or '').rstrip('.')}."
    return Narration(line, sentence)


def here(moment: Moment) -> str:
    return moment.search.maze.label(moment.current)


def at_goal(moment: Moment) -> bool:
    return moment.step > 0 and moment.current in moment.search.maze.goals


def labels(moment: Moment, cells: Iterable[Cell]) -> str:
    """`(1,2) and (2,1)`."""
    return listed([moment.search.maze.label(cell) for cell in cells])


def ways(directions: Iterable[Direction]) -> str:
    """`north and east`."""
    return listed([direction.name.lower() for direction in directions])


_WATCHED = (
    "call solve(maze)",
    "  it calls maze.neighbors(cell): one step",
    "  it returns a route, or None",
    "check the route",
)


def _narrate_watched(moment: Moment) -> Narration:
    if moment.route:
        moves = plural(moment.route.moves, "move")
        return Narration(3, f"It returns a route of {moves} to {here(moment)}, which is valid.")
    if moment.state is not State.RUNNING:
        return Narration(2, "It returns None: it found no route.")
    if moment.step == 0:
        return Narration(0, f"solve(maze) is called, with the start at {here(moment)}.")
    if moment.left_at(moment.current) != moment.step:
        return Narration(1, f"It asks again for the neighbours of {here(moment)}.")
    new = labels(moment, moment.added())
    seen = f"sees {new} for the first time" if new else "sees nothing new"
    return Narration(1, f"It asks for the neighbours of {here(moment)}, and {seen}.")
