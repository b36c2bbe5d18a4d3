"""A solver to start from. Copy it, change it, and save it while its race is on the screen:

    mazerace race --solvers my_solver.py,dfs,astar
    mazerace check --solver my_solver.py --like bfs

Cells are tuples such as (row, col). You have maze.start, maze.goals, maze.neighbors(cell) and
maze.cost(cell). Each call of maze.neighbors is one step of the race.
"""

from collections import deque


def solve(maze):
    """Return the cells from maze.start to a goal, or None."""
    frontier = deque([maze.start])
    came_from = {maze.start: None}
    while frontier:
        cell = frontier.popleft()  # try pop() instead
        if cell in maze.goals:
            return route_to(cell, came_from)
        for neighbor in maze.neighbors(cell):
            if neighbor not in came_from:
                came_from[neighbor] = cell
                frontier.append(neighbor)
    return None


def route_to(cell, came_from):
    route = []
    while cell is not None:
        route.append(cell)
        cell = came_from[cell]
    return route[::-1]
