"""A finished search, as text for people and as JSON for scripts."""

import argparse
import math

from ..formats import NATIVE, Reading, render
from ..formats.legends import PACMAN
from ..formats.printing import (
    PIECE_LETTERS,
    SLIDES_AND_FALLS,
    has_digits,
    lines_above,
    piece_letters,
)
from ..machine import Job, Status, finish, result_of, run_jobs
from ..maze import Maze, Route, Tile, leads_up, read_pieces, without_pieces
from ..search import SOLVERS, Moment, Search
from ..search.overestimates import find_overestimate
from ..search.results import is_sure_to_be_best
from ..text import amount, listed, plural, printable
from . import options, status
from .colour import PIECE_STYLES, ROUTE, coloured_maze, wants_colour

_SECOND_SEARCH = 50_000  # the most steps that go on telling whether a route is the best
_PIECE_NAMES = ("gem", "key", "door", "switch", "shut gate", "open gate", "hunter")


def exit_status(search: Search) -> int:
    failures = {Status.NO_SOLUTION: status.NO_SOLUTION, Status.GAVE_UP: status.GAVE_UP}
    return failures.get(search.status, status.DONE)


def verdict(search: Search) -> str:
    if search.gave_up is not None:
        return f"Gave up: {printable(search.gave_up)}"
    return "Solution Exists" if search.route else "No solution exists"


def as_text(search: Search, reading: Reading) -> str:
    """The verdict, the maze with its route, and the statistics."""
    picture = [drawn_with_rules(search.route, reading)] if search.route else []
    facts = [f"{name + ':':<17}{value}" for name, value in _facts(search, reading).items()]
    return "\n".join([verdict(search), *picture, "", *facts])


def on_better_routes(search: Search) -> str:
    """A line on a route that is not the best, or on a large maze may not be."""
    if not search.route or is_sure_to_be_best(search):
        return ""
    best = Search(search.maze, SOLVERS["astar"], search.order)
    if search.maze.open_cells <= _SECOND_SEARCH:
        run_jobs([Job(best, until=_SECOND_SEARCH)], math.inf)
    if not best.route:
        return "A better route may be possible: --solver astar always finds the best."
    if best.route.cost == search.route.cost:
        return ""
    if search.maze.has_costs or search.maze.diagonal:
        cost = amount(best.route.cost)
        return f"This is not the cheapest route: --solver astar finds one that costs {cost}."
    moves = plural(best.route.moves, "move")
    return f"This is not the shortest route: --solver bfs finds one of {moves}."


def tell_why_unsolved(maze: Maze) -> None:
    """After `No solution exists`: the likely cause is often a misread file."""
    flood = finish(Search(without_pieces(maze), SOLVERS["bfs"]))
    if flood.route:
        pieces = read_pieces(maze).describe(maze)
        options.tell(f"The walls leave a way to a goal, but with {pieces} no run wins.")
        return
    reached = f"{Moment(flood).counts.explored:,} of the {plural(maze.open_cells, 'open cell')}"
    options.tell(f"The start reaches {reached}, and no goal is among them.")
    bare = [str(layer) for layer in range(maze.layers - 1) if not leads_up(maze.tiles[layer]).any()]
    if bare and not maze.stairs_everywhere:
        remedy = "draw them with < and >, or add the line `stairs: everywhere`"
        options.tell(f"No stairs lead up from layer {listed(bare)}: {remedy}.")


def drawn(route: Route, reading: Reading) -> str:
    """Stars go only on plain floor. Colour shows the route over any other ground too."""
    maze, pieces = reading.maze, read_pieces(reading.maze)
    letters = piece_letters(pieces)
    symbols = NATIVE if letters or maze.tiles.max() >= Tile.ICE else reading.symbols
    picture = render(maze, symbols, route.passed, letters=letters)
    if not wants_colour():
        return picture
    covered = route.passed[maze.tiles.take(route.passed) > Tile.STAIRS_BOTH.value]
    styles = dict.fromkeys(covered.tolist(), ROUTE)
    styles |= {piece.cell: PIECE_STYLES[piece.colour] for piece in pieces.coloured}
    height, special = maze.rows + (maze.layers > 1), {}
    first_row = picture.count("\n") + 1 - maze.layers * height + (maze.layers > 1)
    for cell, style in styles.items():
        layer, row, col = maze.locate(cell)
        special[first_row + layer * height + row, col] = style
    return coloured_maze(picture, symbols, special=special)


def drawn_with_rules(route: Route, reading: Reading) -> str:
    """Under the lines that make it open again as the same level."""
    maze, pieces = reading.maze, read_pieces(reading.maze)
    lines = lines_above(maze, pieces)
    if reading.symbols.goal == PACMAN.goal and len(maze.goals) > 1 and not pieces.visit_all:
        lines.append("visit: any")
    return "\n".join([*lines, drawn(route, reading)])


def key_to(maze: Maze) -> str:
    """Such as `k key, D door, / ice`. Nothing, for a maze with only the usual symbols."""
    shown = set(piece_letters(read_pieces(maze)).values())
    if shown & set("Hh"):  # a gate is seen both ways
        shown |= set("Hh")
    names = zip(PIECE_LETTERS.values(), _PIECE_NAMES, strict=True)
    parts = [f"{letter} {name}" for letter, name in names if letter in shown]
    parts += [f"{s} {tile.name.lower()}" for s, tile in SLIDES_AND_FALLS.items() if maze.has(tile)]
    if has_digits(maze):
        parts.append("2-9 cost to enter")
    return ", ".join(parts)


def run_of(route: Route) -> str:
    """The moves, where stars can't tell them: the route may cross itself, slide or wait."""
    maze = route.maze
    if not (read_pieces(maze).describe(maze) or has_digits(maze)):
        return ""
    run = result_of(route.spell())
    return f"{run} (. is a wait)" if "." in run else run


def length_of(route: Route, reading: Reading) -> str:
    length = f"{plural(len(route.passed), 'cell')}, {plural(route.moves, 'move')}"
    return length + (f" ({route.moves // 2:,} from room to room)" if reading.rooms else "")


def turns_of(route: Route) -> str:
    total, left, right = route.turns
    back = f", {total - left - right:,} back" if total > left + right else ""
    return f"({left:,} left, {right:,} right{back})"


def _facts(search: Search, reading: Reading) -> dict[str, str]:
    end = Moment(search)
    solver, route, counts = search.solver, search.route, end.counts
    facts = {"Solver": printable(f"{solver.label} ({solver.motto})")}
    if route:
        extras = {"Symbols": key_to(search.maze), "Run": run_of(route)}
        facts |= {name: text for name, text in extras.items() if text}
        facts["Length"] = length_of(route, reading)
        facts["Cost"] = amount(route.cost)
        facts["Turns"] = f"{route.turns.total:,} {turns_of(route)}"
    numbers: dict[str, float | None] = {
        "Steps": counts.steps,
        "Explored": counts.explored,
        "Backtracks": counts.backtracks,
        f"Peak {solver.frontier_name}": counts.peak_frontier,
        "Remembered": counts.remembered,
        "Rounds": None if end.bound is None else end.round,
        "Last bound": end.bound,
    }
    facts |= {name: amount(count) for name, count in numbers.items() if count is not None}
    if too_high := result_of(find_overestimate(search)):
        facts["Overestimates"] = too_high.clause(search.maze)
    return facts


def print_result(args: argparse.Namespace, for_json: object, text: str) -> None:
    if args.json:
        print_json(for_json)
    else:
        print(text)


def print_json(value: object) -> None:
    import json  # here, so that a plain `solve` starts sooner

    print(json.dumps(value))
