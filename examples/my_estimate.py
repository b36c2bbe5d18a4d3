"""An estimate for A*. Change it, save it, and the window starts the search again.

mazerace learn ties-matter --solver astar:heuristic=examples/my_estimate.py
mazerace check --heuristic examples/my_estimate.py
"""


def estimate(cell, goal):
    """A guess at the cost from the cell to the goal. Each is (row, col) or (layer, row, col)."""
    return sum(abs(here - there) for here, there in zip(cell, goal, strict=True))
