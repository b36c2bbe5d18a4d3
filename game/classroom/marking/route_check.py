"""Do these starred cells make a route, and is a route as good as the rules ask?"""

import sys
from array import array
from collections import Counter, defaultdict
from itertools import pairwise

import numpy as np

from ...machine import finish, result_of
from ...maze import Cell, Cells, Maze, Route, Tile
from ...search import SOLVERS, Frontier, GridGraph, Search
from ...search.algorithms.a_star import a_star
from ...search.algorithms.frontiers import PriorityQueue
from ...search.algorithms.tables import way_back
from ...text import plural
from .verdict import AnswerRules, Fault, Verdict


def fewest_moves(maze: Maze) -> Route | None:
    return finish(Search(maze, SOLVERS["bfs"])).route


def best_route(maze: Maze, rules: AnswerRules) -> Route | None:
    """One that the rules would accept."""
    search = reference_search(maze, rules)
    return search.route if search else _shortest_or_cheapest(maze, rules)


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
    if not (route := _shortest_or_cheapest(starred, rules)):
        return _where_it_breaks(maze, stars, reachable(starred))
    if rules.visited and (apart := out_of_reach(maze, stars)):
        return apart
    if not rules.visited and len(stray := _off_every_route(starred, stars)):
        hint = "if * marks every visited cell, add --visited"
        place = _some(maze, stray)
        return Verdict(Fault.DEAD_END, f"stars are left in a dead end, at {place} ({hint})")
    verdict = _judge_length(route, maze, rules, "the stars make a route from the start to the goal")
    if verdict.fault:
        return verdict
    if fault := _detour(route, stars, rules) or _other_order(maze, stars, rules):
        return fault
    if rules.visited:
        return Verdict(None, "the stars contain a route from the start to the goal")
    is_all_marked = maze.tiles.max() <= Tile.FLOOR.value
    return verdict._replace(moves=len(stars) + 1 if is_all_marked else None)


def judge_route(route: Route, rules: AnswerRules) -> Verdict:
    """It is known to lead from the start to a goal, by moves that can be made."""
    maze = route.maze
    cell, times = Counter(route.cells.tolist()).most_common(1)[0]
    if times > 1 and not rules.visited:
        reason = f"a dead end is left in the route, which comes back to {maze.label(cell)}"
        return Verdict(Fault.DEAD_END, reason)
    verdict = _judge_length(route, maze, rules, "the route leads from the start to the goal")
    return verdict if verdict.fault else _other_order(maze, route.cells, rules) or verdict


def _shortest_or_cheapest(maze: Maze, rules: AnswerRules) -> Route | None:
    return finish(Search(maze, SOLVERS["dijkstra" if rules.by_cost(maze) else "bfs"])).route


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
    # For each cell, its place in `kept`, and the earliest place that it or a later cell touches.
    place, earliest = (np.zeros(starred.size, np.int32).data for _ in range(2))
    for goal in starred.goals:
        place[goal] = 1
    place[starred.start] = earliest[starred.start] = 2
    stack, kept = array("i", [starred.start]), array("i", [min(starred.goals), starred.start])
    while stack:
        cell = stack[-1]
        for neighbor in starred.neighbors(cell):
            if not place[neighbor]:
                stack.append(neighbor)
                kept.append(neighbor)
                place[neighbor] = earliest[neighbor] = len(kept)
                break
            earliest[cell] = min(earliest[cell], place[neighbor])
        else:
            stack.pop()
            if stack and earliest[cell] >= place[stack[-1]]:  # it has no way out but back
                del kept[place[cell] - 1 :]
            elif stack:
                earliest[stack[-1]] = min(earliest[stack[-1]], earliest[cell])
    return stars[~np.isin(stars, kept)]


def _judge_length(route: Route, maze: Maze, rules: AnswerRules, if_any_will_do: str) -> Verdict:
    """Whether the route is the shortest or the cheapest, where the rules ask for that."""
    best = _shortest_or_cheapest(maze, rules) if rules.shortest or rules.cheapest else None
    if not best:
        return Verdict(None, if_any_will_do, route.moves)
    if rules.by_cost(maze):
        if route.cost > best.cost:
            excess = f"it costs {route.cost:,}, and {best.cost:,} would do"
            return Verdict(Fault.NOT_CHEAPEST, f"the route is not the cheapest: {excess}")
        return Verdict(None, f"the route is a cheapest one: it costs {best.cost:,}", route.moves)
    if route.moves > best.moves:
        excess = f"it has {route.moves:,} moves, and {best.moves:,} would do"
        return Verdict(Fault.NOT_SHORTEST, f"the route is not the shortest: {excess}")
    return Verdict(None, f"the route is a shortest one: {plural(best.moves, 'move')}", route.moves)


def _detour(best: Route, stars: Cells, rules: AnswerRules) -> Verdict | None:
    """`best` is a best route among the stars. Some such route has to pass them all."""
    if rules.visited or not (rules.shortest or rules.cheapest) or np.isin(stars, best.cells).all():
        return None
    maze, marked, by_cost = best.maze, set(stars.tolist()), rules.by_cost(best.maze)
    # Each star takes a little off a move's cost, so of the best routes the most starred one wins.
    graph, came_from = GridGraph(maze), dict[Cell, Cell]()
    graph.cost = lambda _, to: (maze.cost(to) if by_cost else 1) * maze.size - (to in marked)
    result_of(graph.prepare())
    *_, goal = a_star(graph, came_from, defaultdict(lambda: sys.maxsize), PriorityQueue())
    if not (spare := marked.difference(way_back(goal or 0, came_from))):
        return None
    word, fault = ("cheapest", Fault.NOT_CHEAPEST) if by_cost else ("shortest", Fault.NOT_SHORTEST)
    place = maze.label(min(spare))
    return Verdict(fault, f"the route is not the {word}: it makes a detour at {place}")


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
    order = "".join(side.letter for side in maze.sides(search.order))
    name = f"{search.solver.label} in the order {order}"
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
