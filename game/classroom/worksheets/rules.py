"""A solver's rules in words, with nothing left open, so that a trace by hand has one answer."""

from ...maze import Breed, Maze, Order, PieceKind, Tile, read_pieces
from ...search import Frontier, Solver
from ...search.algorithms.frontiers import Ties
from ...search.graphs.diagonal import grid_of
from ...text import listed

Rule = tuple[str, str]
"""A heading, and its sentences."""

_TEST = "If it is the goal, stop."
_BFS = (
    f"Each step takes the cell at the front. {_TEST} Otherwise each neighbour that has never "
    "been in the queue joins at the back."
)
_DFS = (
    f"The stack begins with the start. Each step writes down the cell on top. {_TEST} Otherwise "
    "push its first neighbour that has never been on the stack or, if there is none, pop it. So a "
    "cell is written again when you come back to it."
)
_ROUND = (
    "Each round begins with only the start on the stack. Each step writes down the cell on top. "
    f"{_TEST} Otherwise push its next neighbour that is not on the stack and {{}} or, if "
    "none is left, pop it. A cell that is pushed anew tries all its neighbours anew."
)
_CHEAPEST = (
    "The frontier begins with the start, at g = 0. Each step takes out the cell with the lowest "
    f"{{}}. {_TEST} Otherwise give each neighbour g = this cell's g + the move's cost. If it is "
    "new, or that g is lower than it had, add it to the frontier in place of any old entry."
)
_STEPS = {
    "dfs": _DFS,
    "recursive": _DFS,
    "bfs": f"The queue begins with the start. {_BFS}",
    "dijkstra": _CHEAPEST.format("g"),
    "greedy": "The frontier begins with the start. Each step takes out the cell with the lowest h. "
    f"{_TEST} Otherwise add each neighbour that has never been in the frontier.",
    "bidirectional": "One queue begins with the start and then the goal, each on a side of its "
    "own. Each step takes the cell at the front. If the other side has already taken one of its "
    "neighbours, stop: the route goes through the first such. Otherwise each neighbour that has "
    "never been in the queue joins at the back, on this cell's side.",
    "wall-follower": "Each step is one move, and writes down the cell that it enters. Leave a "
    "cell by the first opening after the side that you came in by, in the round {round}. At the "
    "start, count from the first of {headings} that is a wall; until one is, walk {ahead}. Stop "
    "on the goal. Your route leaves out every loop and dead end.",
    "dead-end-filling": "Go through the cells that have one way out, in reading order. Fill each "
    "in, and go on filling along its corridor while the next cell has one way out left, but "
    "never the start or the goal. Each cell filled is a step. Then search what is left with a "
    f"queue that begins with the start. {_BFS}",
    "iddfs": _ROUND.format("is at most the bound's number of moves along it")
    + " The bound is 0 at first, and 1 more in each round.",
    "idastar": _ROUND.format("has {f} within the bound")
    + " The bound is the start's f at first, then the last round's lowest f above it.",
}
_NEIGHBOURS = {
    "junctions": "Only junctions count: the start, the goal, and each cell that has not exactly "
    "two ways out. A junction's neighbours lie at the far ends of its corridors, and a move costs "
    "what the whole corridor does. Of two corridors to one junction only the cheaper counts, or "
    "the first if they cost the same.",
    "jps": "A neighbour is where a jump ends. A straight jump ends on the goal, or on a cell with "
    "floor to one side where the cell before had wall. A diagonal one ends on the goal, or where "
    "a straight jump along either of its two parts would end. A jump that is blocked first gives "
    "nothing. From the start, jump every way. After a diagonal, jump on and along its two parts. "
    "After a straight jump, jump on and, on a side where the cell before had wall, sideways and "
    "diagonally ahead.",
}
_TIES = {
    Ties.LOW_H: "the lower h, and then the one that was added first",
    Ties.FIFO: "the one that was added first",
    Ties.LIFO: "the one that was added last",
}


def rules_of(solver: Solver, maze: Maze, order: Order) -> list[Rule]:
    has_states = _state(maze)
    rules = {
        "Moves": _moves(solver, maze, order),
        "States": has_states,
        "Neighbours": _NEIGHBOURS.get(solver.family, ""),
        "Costs": _costs(maze),
        "Estimate": _estimate(solver, maze) if "h" in solver.heap_terms else "",
        "Steps": _steps(solver, maze, order).replace("cell", "state" if has_states else "cell"),
        "Ties": _ties(solver) if solver.frontier is Frontier.HEAP else "",
    }
    return [(heading, text) for heading, text in rules.items() if text]


def _moves(solver: Solver, maze: Maze, order: Order) -> str:
    text = f"Write a cell as ({'floor,' if maze.layers > 1 else ''}row,column). North is the top."
    ways = [str(way) for way in grid_of(maze, order).order]
    if read_pieces(maze).hunter:
        ways.append("wait")
    if solver.family != "wall-follower":
        text += f" Try neighbours in the order {', '.join(ways)}."
    if maze.layers > 1:
        text += " U and D take the stairs, to the same row and column one floor up or down."
    if maze.diagonal:
        text += " A diagonal move needs both cells beside it open."
    return text


def _state(maze: Maze) -> str:
    """Nothing, where a state is just a cell."""
    pieces = read_pieces(maze)
    parts = {
        "the gems left": pieces.gems,
        "the keys held": pieces.of_kind(PieceKind.KEY),
        "the switches flipped": pieces.of_kind(PieceKind.SWITCH),
        "the hunter's cell": pieces.hunter,
    }
    if not (held := [words for words, is_there in parts.items() if is_there]):
        return ""
    text = f"A state is {listed(['your cell', *held])}."
    if pieces.of_kind(PieceKind.KEY, PieceKind.SWITCH):
        text += " Write a triangle as R, a circle as G, a square as B and a star as Y."
    if hunter := pieces.hunter:
        text += " The hunter moves after you, and a move that gets you caught is left out."
        if hunter.breed is Breed.SIMPLE:
            text += " Where no step brings it closer, it stays."
    return text


def _costs(maze: Maze) -> str:
    text = "A move costs 1."
    if maze.has_costs:
        text = "A move costs the number in the corner of the cell that it ends on, or else 1."
    if maze.has(Tile.ICE, Tile.HOLE):
        text += " A slide or a fall is part of one move."
    if maze.diagonal:
        text += " A diagonal one costs √2 = 1.414 times as much."
    return text


def _estimate(solver: Solver, maze: Maze) -> str:
    heuristic, has_floors = solver.options.heuristic, maze.layers > 1
    name = heuristic.name if heuristic else "octile" if maze.diagonal else "manhattan"
    if name == "zero":
        return "h = 0 on every cell."
    axes = ["rows", "columns", *(["floors"] if has_floors else [])]
    letters = [axis[0].upper() if axis != "floors" else "L" for axis in axes]
    formula = {
        "manhattan": " + ".join(letters),
        "octile": "max(R, C) + 0.414 × min(R, C)" + (" + L" if has_floors else ""),
        "euclidean": f"√({' + '.join(f'{letter}²' for letter in letters)})",
        "chebyshev": f"max({', '.join(letters)})",
    }[name]
    apart = listed([f"{letter} {axis}" for letter, axis in zip(letters, axes, strict=True)])
    called = name if name == "octile" else name.capitalize()
    return f"h = {formula}, the {called} distance, where the goal is {apart} away, walls or not."


def _steps(solver: Solver, maze: Maze, order: Order) -> str:
    weight, headings = solver.options.weight, [s.letter for s in order if s.letter in "NESW"]
    return _STEPS.get(solver.family, _CHEAPEST.format("{f}")).format(
        f="f = g + h" if weight == 1 else f"f = g + {weight:g} × h",
        round=", ".join("NESWUD" if maze.layers > 1 else "NESW"),
        headings=", ".join(headings),
        ahead=headings[0],
    )


def _ties(solver: Solver) -> str:
    ties, terms = solver.options.ties, solver.heap_terms
    if ties is Ties.LOW_H and (len(terms) == 1 or not solver.options.weight):
        ties = Ties.FIFO
    text = f"Of entries with equal {solver.numbers[-1]}, take {_TIES[ties]}."
    return text + (" One that replaces another counts as newly added." if "g" in terms else "")
