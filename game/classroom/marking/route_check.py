"""Do these starred cells make a route? Every test here takes time linear in the maze."""

from collections.abc import Iterable

import numpy as np

from ...machine import finish
from ...maze import Cell, Cells, Maze, Route, Tile, without_pieces
from ...search import SOLVERS, Moment, Search
from ...text import plural
from .verdict import Fault, Verdict, too_long


def fewest_moves(maze: Maze) -> Route | None:
    return _flood(maze).route


def joins_ends(maze: Maze, stars: Cells) -> bool:
    return fewest_moves(_starred(maze, stars)) is not None


def judge_stars(maze: Maze, stars: Cells, *, shortest: bool, visited: bool) -> Verdict:
    """`stars` are open cells other than the ends. If `visited`, they need only contain a route."""
    starred = _starred(maze, stars)
    search = _flood(starred)
    if not search.route:
        return _where_it_breaks(maze, stars, search)
    if not visited and len(stray := _off_every_route(starred, stars)):
        more = f" and {len(stray) - 1:,} more" if len(stray) > 1 else ""
        place = f"{maze.label(int(stray[0]))}{more}"
        hint = "if * marks every visited cell, add --visited"
        return Verdict(Fault.DEAD_END, f"stars are left in a dead end, at {place} ({hint})")
    if shortest:
        return _judge_length(maze, search.route, stars[:0] if visited else stars, starred)
    does = "contain a route" if visited else "make a route"
    return Verdict(None, f"the stars {does} from the start to the goal")


def _flood(maze: Maze) -> Search:
    return finish(Search(without_pieces(maze), SOLVERS["bfs"]))


def _starred(maze: Maze, stars: Cells) -> Maze:
    """The maze with all unstarred floor walled up. Mud and stairs show no star, so they stay."""
    tiles = np.where(maze.tiles == Tile.FLOOR.value, Tile.WALL.value, maze.tiles).astype(np.uint8)
    kept = np.concatenate([stars, [maze.start, *maze.goals]])
    tiles.put(kept, maze.tiles.take(kept))
    return Maze(tiles, maze.start, maze.goals, stairs_everywhere=maze.stairs_everywhere)


def _where_it_breaks(maze: Maze, stars: Cells, search: Search) -> Verdict:
    """`search` has flooded the stars that hang together with the start, and met no goal."""
    reached = Moment(search).record.entered != 0
    beyond = stars[~reached[stars]].tolist()
    last = Moment(search).cell
    if not beyond:
        reason = f"the route never reaches the goal: it stops at {maze.label(last)}"
        return Verdict(Fault.UNFINISHED, reason)
    bridge = fewest_moves(maze.with_ends(goals=beyond))
    if not bridge:
        jump = f"no way leads from {maze.label(last)} to the star at {maze.label(beyond[0])}"
        return Verdict(Fault.GAP, f"the route has a gap: {jump}")
    edge = int(np.flatnonzero(reached[bridge.cells])[-1])
    before, missing, after = map(maze.label, bridge.cells[[edge, edge + 1, -1]].tolist())
    reason = f"the route has a gap at {missing}: it breaks off at {before} and goes on at {after}"
    return Verdict(Fault.GAP, reason)


def _off_every_route(starred: Maze, stars: Cells) -> Cells:
    """The stars that no route can pass without standing on some cell twice.

    Think of all goals as one cell, with an extra move between it and the start. A route and that
    move make a loop, so the cells on routes are those that share a loop with the move. A search
    from the goals that takes the extra move first finds them (Hopcroft and Tarjan's blocks).
    """
    found, lowest, parent = _lowpoints(starred)
    on_route = np.zeros(starred.size, np.bool_).data
    on_route[starred.start] = True
    rank = np.asarray(found)
    cells = np.flatnonzero(rank > rank[starred.start])
    for cell in cells[np.argsort(rank[cells])].tolist():  # parents first
        on_route[cell] = on_route[parent[cell]] and lowest[cell] < found[parent[cell]]
    stray: Cells = stars[~np.asarray(on_route)[stars]]
    return stray


def _lowpoints(maze: Maze) -> tuple[memoryview, memoryview, memoryview]:
    """For each cell: when DFS found it, the earliest cell that its subtree touches, its parent."""
    found, lowest, parent = (np.zeros(maze.size, np.int32).data for _ in range(3))
    exits, moves = maze.exits, maze.moves()
    for goal in maze.goals:
        found[goal] = 1
    found[maze.start] = lowest[maze.start] = count = 2
    cell = parent[maze.start] = maze.start
    while True:
        for move in moves[exits[cell]]:
            neighbor = cell + move
            if not found[neighbor]:
                found[neighbor] = lowest[neighbor] = count = count + 1
                parent[neighbor], cell = cell, neighbor
                break
            if found[neighbor] < lowest[cell]:
                lowest[cell] = found[neighbor]
        else:
            if cell == maze.start:
                return found, lowest, parent
            child, cell = cell, parent[cell]
            lowest[cell] = min(lowest[cell], lowest[child])


def _judge_length(maze: Maze, within: Route, stars: Cells, starred: Maze) -> Verdict:
    """`within` is the shortest way through the stars, all of which one shortest route must pass."""
    best = fewest_moves(maze)
    assert best
    if within.moves > best.moves:
        return too_long(within.moves, best)
    spare = _spare_star(starred, frozenset(stars.tolist()), best.moves)
    if spare is None:
        return Verdict(None, f"the route is a shortest one: {plural(best.moves, 'move')}")
    fewest = f"{plural(best.moves, 'move')} would do"
    reason = f"the route is not the shortest: it makes a detour at {maze.label(spare)}; {fewest}"
    return Verdict(Fault.NOT_SHORTEST, reason)


def _spare_star(starred: Maze, stars: frozenset[Cell], moves: int) -> Cell | None:
    """A star that keeps them from being one route of so many moves, if there is such a star.

    A shortest route has one cell in each ring around the start. So spread out ring by ring, and
    wherever a ring holds a star, go on from that star alone.
    """
    ring, seen, passed = {starred.start}, {starred.start}, list[Cell]()
    for _ in range(moves):
        ring = _neighbors(starred, ring) - seen
        seen |= ring
        if here := sorted(ring & stars):
            if len(here) > 1:
                return here[1]
            ring = set(here)
            passed += here
    if len(passed) < len(stars):
        return min(stars.difference(passed))
    return None if ring & starred.goals else passed[-1]


def _neighbors(maze: Maze, cells: Iterable[Cell]) -> set[Cell]:
    return {neighbor for cell in cells for neighbor in maze.neighbors(cell)}
