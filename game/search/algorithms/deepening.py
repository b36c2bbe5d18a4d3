"""Iterative deepening: depth first up to a bound, again and again with a higher one.

It is IDA*. Where every move costs 1 and every estimate is 0, it is IDDFS.
"""

from collections.abc import Callable
from math import inf

from ..graphs.graph import Graph
from .tables import Steps


def deepening(graph: Graph, begin_round: Callable[[float], object]) -> Steps:
    """It keeps only the path that it is on, and pays for that by walking the same ways again."""
    bound: float = graph.estimate(graph.start)
    while bound < inf:
        begin_round(bound)
        path = {graph.start: 0}  # a stack, with each state's g
        untried = [iter(graph.neighbors(graph.start))]
        next_bound = inf
        while path:
            state = next(reversed(path))
            yield state
            if graph.is_goal(state):
                return reversed(path)
            for neighbor in untried[-1]:
                if neighbor in path:
                    continue
                g = path[state] + graph.cost(state, neighbor)
                f = g + graph.estimate(neighbor)
                if f <= bound:
                    path[neighbor] = g
                    untried.append(iter(graph.neighbors(neighbor)))
                    break
                next_bound = min(next_bound, f)
            else:
                path.popitem()
                untried.pop()
        bound = next_bound
    return None
