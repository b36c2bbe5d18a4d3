"""Which floor to show when a view follows its agent."""

import numpy as np

from ...machine import Status
from ...search import Moment

_STAY = 0.7  # seconds for which a running lane keeps to one floor
_WALKING_PACE = 120  # steps a second up to which a solver that never hops is followed exactly
_MOST_STEPS = 4000  # that are looked at to choose it


def followed_layer(moment: Moment, speed: float) -> int:
    """The agent's floor or, at speed, the one where it mostly is. A queue may hop between floors
    at every step, and a lane that went along would only flicker."""
    maze = moment.search.maze
    if (
        speed <= (_WALKING_PACE if moment.search.solver.walks else 2)
        or moment.status is not Status.RUNNING
    ):
        return maze.locate(moment.cell)[0]
    span = int(min(speed * _STAY, _MOST_STEPS))
    first = moment.step // span * span
    cells = moment.graph.cells_of(moment.record.stood_on(first, first + span - 1))
    return int(np.bincount(cells // (maze.rows * maze.cols)).argmax())
