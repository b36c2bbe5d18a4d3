"""Do these starred cells make a route, and is a route as good as the rules ask?"""

import heapq
from collections import Counter
from itertools import pairwise

import numpy as np

from ...machine import finish
from ...maze import Cell, Cells, Maze, Route, Tile
from ...search import SOLVERS, Frontier, GridGraph, Search
from ...text import plural
from .verdict import AnswerRules, Fault, Verdict

_FOUND = "the route leads from the start to the goal"


def fewest_moves(maze: Maze) -> Route | None:
    return _search(maze, "bfs").route


def best_route(maze: Maze, rules: AnswerRules) -> Route | None:
    """One that the rules would accept."""
    search = reference_search(maze, rules) or _search(
        maze, "dijkstra" if rules.by_cost(maze) else "bfs"
    )
    return search.route


def reference_search(maze: Maze, rules: AnswerRules) -> Search | None:
    """The one search that the rules allow, if they allow only one."""
    if not (rules.like and rules.fixes_the_route and rules.order):
        return None
    return finish(Search(maze, rules.like, rules.order))


def reachable(maze: Maze) -> Cells:
    """The cells that can be reached from the start, the nearest first. A goal is no obstacle."""
    flood = Search(maze, SOLVERS["bfs"], graph=GridGraph(maze, goals=()))
    return finish(flood).record.stood_on()


def is_one_route(maze: Maze, stars: Cells) -> bool:
    """Whether the stars join the start to a goal, and none can be spared."""
    route = fewest_moves(_starred(maze, stars))
    return route is not None and bool(np.isin(stars, route.cells).all())


def out_of_reach(maze: Maze, stars: Cells) -> Verdict | None:
    """A search comes to each cell from one that it has visited."""
    if not len(apart := np.setdiff1d(stars, reachable(_starred(maze, stars)))):
        return None
    reason = f"a search from the start can't have come to the mark at {_some(maze, apart)}"
    return Verdict(Fault.OUT_OF_REACH, reason)


def judge_stars(maze: Maze, stars: Cells, rules: AnswerRules) -> Verdict:
    """`stars` are the marked cells, which are open and are not the ends."""
    starred = _starred(maze, stars)
    if not fewest_moves(starred):
        return _where_it_breaks(maze, stars, reachable(starred))
    if rules.visited and (apart := out_of_reach(maze, stars)):
        return apart
    if not rules.visited and len(stray := _off_every_route(starred, stars)):
        hint = "if * marks every visited cell, add --visited"
        place = _some(maze, stray)
        return Verdict(Fault.DEAD_END, f"stars are left in a dead end, at {place} ({hint})")
    if fault := _not_the_best(starred, maze, stars, rules) or _other_order(maze, stars, rules):
        return fault
    if rules.visited:
        return Verdict(None, "the stars contain a route from the start to the goal")
    reason = _praise(maze, rules) or "the stars make a route from the start to the goal"
    is_all_marked = maze.tiles.max() <= Tile.FLOOR.value
    return Verdict(None, reason, len(stars) + 1 if is_all_marked else None)


def judge_route(route: Route, rules: AnswerRules) -> Verdict:
    """It is known to lead from the start to a goal, by moves that can be made."""
    maze = route.maze
    cell, times = Counter(route.cells.tolist()).most_common(1)[0]
    if times > 1 and not rules.visited:
        reason = f"a dead end is left in the route, which comes back to {maze.label(cell)}"
        return Verdict(Fault.DEAD_END, reason)
    if fault := _too_long(route, maze, rules) or _other_order(maze, route.cells, rules):
        return fault
    return Verdict(None, _praise(maze, rules) or _FOUND, route.moves)


def _search(maze: Maze, name: str) -> Search:
    return finish(Search(maze, SOLVERS[name]))


def _some(maze: Maze, cells: Cells) -> str:
    more = f" and {len(cells) - 1:,} more" if len(cells) > 1 else ""
    return maze.label(int(cells[0])) + more


def _starred(maze: Maze, stars: Cells) -> Maze:
    """The maze with all unstarred floor walled up. Mud and stairs show no star, so they stay."""
    tiles = np.where(maze.tiles == Tile.FLOOR.value, Tile.WALL.value, maze.tiles).astype(np.uint8)
    kept = np.concatenate([stars, [maze.start, *maze.goals]])
    tiles.put(kept, maze.tiles.take(kept))
    return Maze(tiles, maze.start, maze.goals, stairs_everywhere=maze.stairs_everywhere)


def _where_it_breaks(maze: Maze, stars: Cells, reached: Cells) -> Verdict:
    """`reached` are the stars that hang together with the start. No goal is among them."""
    beyond, last = np.setdiff1d(stars, reached).tolist(), int(reached[-1])
    if not beyond:
        reason = f"the route never reaches the goal: it stops at {maze.label(last)}"
        return Verdict(Fault.UNFINISHED, reason)
    bridge = fewest_moves(maze.with_ends(goals=beyond))
    if not bridge:
        jump = f"no way leads from {maze.label(last)} to the star at {maze.label(beyond[0])}"
        return Verdict(Fault.GAP, f"the route has a gap: {jump}")
    edge = int(np.flatnonzero(np.isin(bridge.cells, reached))[-1])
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


def _best(maze: Maze, rules: AnswerRules) -> Route | None:
    """None unless the rules ask for the best."""
    if rules.cheapest or rules.shortest:
        return _search(maze, "dijkstra" if rules.by_cost(maze) else "bfs").route
    return None


def _praise(maze: Maze, rules: AnswerRules) -> str:
    if not (best := _best(maze, rules)):
        return ""
    if rules.by_cost(maze):
        return f"the route is a cheapest one: it costs {best.cost:,}"
    return f"the route is a shortest one: {plural(best.moves, 'move')}"


def _too_long(route: Route, maze: Maze, rules: AnswerRules) -> Verdict | None:
    if not (best := _best(maze, rules)):
        return None
    if rules.by_cost(maze) and route.cost > best.cost:
        excess = f"it costs {route.cost:,}, and {best.cost:,} would do"
        return Verdict(Fault.NOT_CHEAPEST, f"the route is not the cheapest: {excess}")
    if not rules.by_cost(maze) and route.moves > best.moves:
        excess = f"it has {route.moves:,} moves, and {best.moves:,} would do"
        return Verdict(Fault.NOT_SHORTEST, f"the route is not the shortest: {excess}")
    return None


def _not_the_best(starred: Maze, maze: Maze, stars: Cells, rules: AnswerRules) -> Verdict | None:
    """The stars must hold one of the best routes and, unless they are visited cells, no more."""
    if not (within := _best(starred, rules)):
        return None
    if fault := _too_long(within, maze, rules):
        return fault
    if rules.visited or np.isin(stars, within.cells).all():
        return None
    marked = frozenset(stars.tolist())
    if not (spare := marked - _past_most_stars(starred, marked, rules.by_cost(maze))):
        return None
    best = "cheapest" if rules.by_cost(maze) else "shortest"
    reason = f"the route is not the {best}: it makes a detour at {maze.label(min(spare))}"
    return Verdict(Fault.NOT_CHEAPEST if rules.by_cost(maze) else Fault.NOT_SHORTEST, reason)


def _past_most_stars(starred: Maze, stars: frozenset[Cell], by_cost: bool) -> set[Cell]:
    """Of the best routes, the cells of the one with the most stars on it."""
    came_from: dict[Cell, Cell] = {}
    heap = [(0, 0, starred.start, starred.start)]
    while True:
        length, score, cell, parent = heapq.heappop(heap)
        if cell in came_from:
            continue
        came_from[cell] = parent
        if cell in starred.goals:
            break
        for near in starred.neighbors(cell):
            step = starred.cost(near) if by_cost else 1
            heapq.heappush(heap, (length + step, score - (near in stars), near, cell))
    cells = set()
    while cell != starred.start:
        cells.add(cell := came_from[cell])
    return cells


def _other_order(maze: Maze, cells: Cells, rules: AnswerRules) -> Verdict | None:
    """Whether the marked cells differ from those of the one search that the rules allow."""
    if not (search := reference_search(maze, rules)) or not search.route:
        return None
    route, visits = search.route.cells.tolist(), search.record.stood_on().tolist()
    allowed = [route, _until_beside_goal(maze, route)]
    if rules.visited:
        allowed += [visits, _until_beside_goal(maze, visits)]
    marked = {*cells.tolist(), maze.start, *maze.goals}
    can_show = {cell for cell in {*visits, *marked} if maze.tile(cell) is Tile.FLOOR}
    if any({*each, *maze.goals} & can_show == marked & can_show for each in allowed):
        return None
    if rules.visited and search.solver.frontier is not Frontier.STACK and marked >= {*route}:
        return None  # what counts as visited differs, where cells wait in a queue
    theirs = visits if rules.visited else route
    name = (
        f"{search.solver.label} in the order {''.join(s.letter for s in maze.sides(search.order))}"
    )
    for before, cell in pairwise(theirs):
        if cell in can_show - marked:
            goes = f"goes from {maze.label(before)} to {maze.label(cell)}"
            return Verdict(Fault.OTHER_ORDER, f"{name} {goes}, and this answer doesn't")
    extra = maze.label(min(marked - {*theirs}))
    return Verdict(Fault.OTHER_ORDER, f"the answer has {extra}, and {name} doesn't")


def _until_beside_goal(maze: Maze, cells: list[Cell]) -> list[Cell]:
    """What a solver takes that tests each neighbour for the goal as soon as it sees it."""
    last = next(at for at, cell in enumerate(cells) if maze.goals & {*maze.neighbors(cell)})
    return cells[: last + 1]
