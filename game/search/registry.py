"""Every built-in solver. An entry here puts one in every menu, command and shared test."""

from .algorithms.a_star import a_star
from .algorithms.bfs import breadth_first
from .algorithms.bidirectional import bidirectional
from .algorithms.dead_end_filling import dead_end_filling
from .algorithms.deepening import deepening
from .algorithms.dfs import depth_first
from .algorithms.greedy import greedy
from .algorithms.recursive import recursive
from .algorithms.wall_follower import wall_follower
from .graphs.jumps import JumpGraph
from .graphs.junctions import JunctionGraph
from .solver import Frontier, Promise, Solver

_DEPTH_FIRST = "following one corridor at a time"

_ALL = (
    Solver("dfs", "DFS", "depth first", Frontier.STACK, depth_first, _DEPTH_FIRST),
    Solver(
        *("bfs", "BFS", "breadth first", Frontier.QUEUE, breadth_first),
        habit="spreading out in rings",
        promise=Promise.FEWEST_MOVES,
    ),
    Solver(
        *("astar", "A*", "cost plus estimate", Frontier.HEAP, a_star),
        habit="steering by its estimate",
        promise=Promise.LOWEST_COST,
        heap_terms=("g", "h"),
    ),
    Solver(
        *("dijkstra", "Dijkstra", "cheapest first", Frontier.HEAP, a_star),
        habit="taking cheap cells first",
        promise=Promise.LOWEST_COST,
        heap_terms=("g",),
    ),
    Solver(
        *("greedy", "Greedy", "nearest first", Frontier.HEAP, greedy),
        habit="making for the goal",
        heap_terms=("h",),
    ),
    Solver(
        *("bidirectional", "Bidirectional", "from both ends", Frontier.QUEUE, bidirectional),
        habit="working from both ends",
        promise=Promise.FEWEST_MOVES,
        from_both_ends=True,
        plain_only="it can't work backwards from the goal through that",
    ),
    Solver(
        *("wall-follower", "Wall follower", "left hand on the wall", Frontier.NONE, wall_follower),
        habit="keeping a hand on the wall",
        plain_only="a hand on the wall tells it nothing of that",
        straight_only="a hand on the wall can't cut across a corner",
    ),
    Solver(
        *("dead-end-filling", "Dead-end filling", "fill, then walk", Frontier.QUEUE),
        algorithm=dead_end_filling,
        habit="filling dead ends first",
        promise=Promise.FEWEST_MOVES,
        plain_only="a win may need a dead end that it would fill",
    ),
    Solver(
        *("recursive", "Recursive", "DFS by calls", Frontier.STACK, recursive, _DEPTH_FIRST),
        recurses=True,
    ),
    Solver(
        *("iddfs", "IDDFS", "deeper each round", Frontier.STACK, deepening),
        habit="going one move deeper each round",
        promise=Promise.FEWEST_MOVES,
        deepens=True,
    ),
    Solver(
        *("idastar", "IDA*", "a higher f each round", Frontier.STACK, deepening),
        habit="staying within a bound on f",
        promise=Promise.LOWEST_COST,
        heap_terms=("g", "h"),
        deepens=True,
    ),
    Solver(
        *("junctions", "Junctions", "a corridor at a time", Frontier.HEAP, a_star),
        habit="taking a whole corridor in one step",
        promise=Promise.LOWEST_COST,
        heap_terms=("g", "h"),
        plain_only="something in a corridor may call for a decision",
        graph=JunctionGraph,
    ),
    Solver(
        *("jps", "JPS", "corner to corner", Frontier.HEAP, a_star),
        habit="jumping over open floor",
        promise=Promise.LOWEST_COST,
        heap_terms=("g", "h"),
        plain_only="a jump could pass over what matters",
        needs_diagonals=True,
        graph=JumpGraph,
    ),
)
SOLVERS = {solver.name: solver for solver in _ALL}
DEFAULT_RACERS = ("dfs", "bfs", "astar")
