"""A moment of a search in plain words: the running line of its pseudocode, and one sentence."""

from typing import NamedTuple

from ...machine import Status
from ...maze import Move
from ...text import amount, plural
from ..algorithms.wall_follower import headings, next_opening, wall_beside
from ..graphs.junctions import JunctionGraph
from ..recording.moment import Moment
from .stack_entries import choice, top_entry
from .wording import at_goal, go, here, labels, sum_of, ways

_LONGEST_TRAIL = 20_000  # states that are traced back to tell the two sides of a search apart
_REACHED = {
    "junction": "follow its corridors to add {}",
    "jump point": "jump on to add {}",
}


class Narration(NamedTuple):
    line: int
    """From 0."""
    sentence: str


def of_dfs(moment: Moment) -> Narration:
    if moment.step == 0:
        return Narration(0, f"The stack is empty, so begin by pushing the start, {here(moment)}.")
    if at_goal(moment):
        return Narration(3, f"{here(moment)} is the goal, and the stack holds the route to it.")
    if not moment.counts.waiting:
        tried = f"every {moment.graph.noun} in reach was tried"
        return Narration(7, f"The stack is empty: {tried}, so no route exists.")
    top = top_entry(moment)
    if top.trying is None:
        return Narration(6, f"{choice(moment, top)}, so pop it and back up.")
    return Narration(5, f"{choice(moment, top)}, so {go(top.trying)}.")


def of_recursive(moment: Moment) -> Narration:
    if moment.step == 0:
        return Narration(6, f"Nothing has been called yet, so call solve{here(moment)}.")
    if at_goal(moment):
        return Narration(2, f"{here(moment)} is the goal, so every open call returns true.")
    if not moment.counts.waiting:
        return Narration(6, "The first call has returned false, so no route exists.")
    top = top_entry(moment)
    if top.trying is None:
        return Narration(5, f"{choice(moment, top)}, so this call returns false.")
    call = f"solve{moment.graph.label(moment.graph.moves(top.state)[top.trying])}"
    return Narration(4, f"{choice(moment, top)}, so {go(top.trying)}: call {call}.")


def of_deepening(moment: Moment) -> Narration:
    bound = amount(moment.bound or 0)
    limit = f"{'f' if moment.search.solver.heap_terms else 'the depth'} is at most {bound}"
    if moment.step == 0:
        begin = f"Begin at {here(moment)} with the lowest bound."
        return Narration(0, f"{begin} Each round forgets the last.")
    if at_goal(moment):
        return Narration(3, f"{here(moment)} is the goal, and the stack holds the route to it.")
    if not moment.counts.waiting:
        return Narration(8, "The bound cut nothing off in this round, so no route exists.")
    top = top_entry(moment)
    then = "pop it and back up" if moment.counts.waiting > 1 else "the round ends"
    sentence = f"{choice(moment, top)}, so {then if top.trying is None else go(top.trying)}."
    if moment.counts.waiting == 1 and moment.entered_at(moment.current) == moment.step:
        return Narration(1, f"Round {moment.round:,}: {limit}. {sentence}")
    return Narration(5 if top.trying else 6 if moment.counts.waiting > 1 else 7, sentence)


def of_bfs(moment: Moment) -> Narration:
    if moment.step == 0:
        return Narration(0, f"The start, {here(moment)}, is marked and waits in the queue.")
    if at_goal(moment):
        return Narration(3, f"{here(moment)} is the goal, and its parents lead back to the start.")
    took = f"Take {here(moment)} off the front"
    if new := labels(moment, moment.added()):
        return Narration(5, f"{took}, and add {new} to the back.")
    if moment.counts.waiting:
        return Narration(2, f"{took}: it has no new neighbour to add.")
    return Narration(6, f"{took}: nothing is new and the queue is empty, so no route exists.")


def of_heap(moment: Moment) -> Narration:
    terms = moment.search.solver.heap_terms
    last = 8 if "g" in terms else 6  # greedy's pseudocode has no lines on g
    if moment.step == 0 and (file := moment.search.solver.file) and not moment.counts.waiting:
        return Narration(0, f"First {file.name} is asked for the estimate of every open cell.")
    if moment.step == 0:
        cost = " with g = 0" if "g" in terms else ""
        waits = f"The start, {here(moment)}, waits on the heap{cost}."
        return Narration(0, f"{_of_graph(moment)}{waits}")
    if moment.route:
        cost = amount(moment.route.cost)
        return Narration(3, f"{here(moment)} is the goal, reached at a cost of {cost}.")
    solver = moment.search.solver
    priority = f"{solver.numbers[-1]} ({sum_of(solver, moment.entry(moment.current))})"
    took = f"Take {here(moment)}, with the lowest {priority}"
    if pushes := _pushes(moment):
        return Narration(last - 1, f"{', '.join([took, *pushes[:-1]])}, and {pushes[-1]}.")
    if moment.counts.waiting:
        return Narration(2, f"{took}: it has no new neighbour to add.")
    return Narration(last, f"{took}: nothing is new and the heap is empty, so no route exists.")


def _pushes(moment: Moment) -> list[str]:
    """A clause for each kind of state that this step has put on the heap."""
    clauses = []
    if better := labels(moment, moment.rerouted()):
        clauses.append(f"note a cheaper way to {better}{_gain(moment)}")
    if again := labels(moment, moment.reopened()):
        clauses.append(f"put {again}, taken too soon, back on the heap with a lower g")
    if new := labels(moment, moment.added()):
        how = "add {}" if clauses else _REACHED.get(moment.graph.noun, "add {} to the heap")
        clauses.insert(0, how.format(new))
    return clauses


def _of_graph(moment: Moment) -> str:
    """What is searched in place of the cells, if anything."""
    graph = moment.graph
    if isinstance(graph, JunctionGraph):
        cells = f"{graph.maze.open_cells:,} cells"
        return f"A corridor needs no decision, so the {cells} melt into junctions and dead ends. "
    return "Only a cell where a wall ends can be worth a turn. " if graph.skips_cells else ""


def _gain(moment: Moment) -> str:
    """By how much this step has lowered a g, if it was just one."""
    [state, *others] = moment.rerouted()
    before, now = Moment(moment.search, moment.step - 1).entry(state).g, moment.entry(state).g
    return "" if others else f": its g falls from {amount(before or 0)} to {amount(now or 0)}"


def of_bidirectional(moment: Moment) -> Narration:
    if moment.step == 0:
        return Narration(0, "The start and the goal are both marked, and the start goes first.")
    root = moment.trail(_LONGEST_TRAIL)[-1]
    side, other = "One", "the other"
    if root == moment.graph.start:
        side, other = "The start's", "the goal's"
    elif moment.graph.is_goal(root):
        side, other = "The goal's", "the start's"
    took = f"{side} side takes {here(moment)}"
    if moment.route:
        return Narration(4, f"{took} and meets the other side, so the halves make a route.")
    if moment.status is Status.NO_SOLUTION:
        return Narration(7, f"{took}; {other} side has run out of cells, so no route exists.")
    if new := labels(moment, moment.added()):
        return Narration(6, f"{took}, and adds {new} to its next ring.")
    return Narration(2, f"{took}, which has no new neighbour to add.")


def of_dead_end_filling(moment: Moment) -> Narration:
    if moment.step == 0:
        return Narration(0, "Look over the whole maze for dead ends: cells with one way out.")
    if moment.entered_at(moment.current) == moment.step:
        return Narration(3, f"{here(moment)} is a dead end, so no route passes it: fill it in.")
    if at_goal(moment):
        return Narration(6, f"{here(moment)} is the goal, and the walk to it is the route.")
    new = moment.added()
    if not moment.counts.waiting:
        return Narration(7, f"Nothing unfilled is left beyond {here(moment)}, so no route exists.")
    if moment.current == moment.graph.start:
        return Narration(4, f"No dead end is left, so walk from the start, {here(moment)}.")
    if not new:
        return Narration(5, f"Walk to {here(moment)}, which leads nowhere new.")
    forks = "forks" if len(new) > 1 else "goes on"
    return Narration(5, f"Walk to {here(moment)}, where the way {forks} to {labels(moment, new)}.")


def of_wall_follower(moment: Moment) -> Narration:
    graph, state, at = moment.graph, moment.current, f"At {here(moment)}"
    if graph.is_goal(state):
        route = "the walk, less its detours, is the route"
        return Narration(6, f"{here(moment)} is the goal; {route}.")
    if moment.status is Status.GAVE_UP or graph.maze.diagonal:
        return Narration(5, "")
    if not any(wall_beside(graph, moment.stood_on(step)) for step in range(moment.step)):
        if wall := wall_beside(graph, state):
            return Narration(1, f"{at}: put the left hand on the wall to the {ways([wall])}.")
        ahead = ways(headings(graph)[:1])
        return Narration(0, f"{at}: no wall is within reach yet, so walk {ahead}.")
    behind = Move(graph.move_between(state, moment.stood_on(moment.step - 1)))
    way = next_opening(graph, state, behind)
    assert way is not None  # the way back, at least, is open
    return Narration(4, f"{at}: {_why_that_way(behind, way)}, so {go(way)}.")


def _why_that_way(behind: Move, way: Move) -> str:
    if way is behind:
        return "this is a dead end"
    if way in "UD":
        return "the hand comes to the stairs"
    if behind in "UD":
        return "off the stairs, the first opening clockwise from north is next"
    turn = ("NESW".index(way) - "NESW".index(behind)) % 4
    return ("the left is open", "the left is wall", "left and ahead are wall")[turn - 1]


def of_users_solver(moment: Moment) -> Narration:
    if moment.route:
        moves = plural(moment.route.moves, "move")
        return Narration(3, f"It returns a route of {moves} to {here(moment)}, which is valid.")
    if moment.status is not Status.RUNNING:
        return Narration(2, "It returns None: it found no route.")
    if moment.step == 0:
        return Narration(0, f"solve(maze) is called, with the start at {here(moment)}.")
    if moment.left_at(moment.current) != moment.step:
        return Narration(1, f"It asks again for the neighbours of {here(moment)}.")
    new = labels(moment, moment.added())
    seen = f"sees {new} for the first time" if new else "sees nothing new"
    return Narration(1, f"It asks for the neighbours of {here(moment)}, and {seen}.")
