"""Judging a program's printed answer to one maze."""

import re
from functools import cache
from itertools import islice
from typing import NamedTuple

import numpy as np

from ...formats.cells import plain_line
from ...formats.legends import FAMILIES, VISITED, Legend
from ...formats.lines import tidy
from ...formats.printing import CURRENT, MARK, TERRAIN
from ...maze import Cells, Mask, Maze, Tile
from ...text import plural, printable
from .claim import Claim, claim_of
from .drawing import Drawing, last_drawing, shows
from .route_check import fewest_moves, joins_ends, judge_stars
from .verdict import Fault, Verdict, missed_solution

_NEW_SCREEN = re.compile(r"\x1b\[[\d;]*[HfJ]|\x1bc|\f")
_ESCAPE = re.compile(r"\x1b(?:\[[\d;?]*[ -/]*[@-~]|\([A-Z0-9])|[\0\a]")
_ROW_NUMBER = re.compile(r"^\s{0,20}(?:row )?\d{1,4} ?[|:](?!.*\|.*\|)", re.IGNORECASE)
_LAYER_TITLE = re.compile(r"\b(?:layer|floor|level|ground)\b", re.IGNORECASE)
_GENERATED = re.compile(
    r"^(?!\W?\d\W).{0,80}?(?:generat(?:ed|ing)\b.{0,30}maze|maze generat|random maze)",
    re.IGNORECASE,
)
_LAST_LINES = 100_000  # how far from the end the answer may be, beyond its own height


class AnswerRules(NamedTuple):
    shortest: bool = False
    """The route must have the fewest moves."""
    visited: bool = False
    """Stars mark visited cells, so they need only contain a route."""


def screen_lines(output: str) -> list[str]:
    """The lines that a terminal would have shown, one screen after another, without colours."""
    return _ESCAPE.sub("", tidy(_NEW_SCREEN.sub("\n", output))).splitlines()


def judge_answer(
    maze: Maze, output: str, rules: AnswerRules, legend: Legend = FAMILIES[0]
) -> Verdict:
    """`legend` has the symbols of the maze's own file. The usual ones are known as well."""
    lines = screen_lines(output)[-_LAST_LINES - 2 * maze.layers * maze.rows :]
    # The stack assignment goes on to generate a maze, and may well solve that one too.
    headings = (number for number, line in enumerate(lines) if _GENERATED.match(line))
    for end in islice(headings, 3):
        verdict = _judge_lines(maze, lines[:end], rules, legend)
        if verdict.fault is not Fault.NO_ANSWER:
            return verdict
    return _judge_lines(maze, lines, rules, legend)


def _judge_lines(maze: Maze, lines: list[str], rules: AnswerRules, legend: Legend) -> Verdict:
    claim = claim_of(lines)
    denies = claim in (Claim.NO_SOLUTION, Claim.STUCK)
    drawing = last_drawing(_rows(lines, maze), maze, legend)
    if not drawing or (denies and drawing.is_another_maze):
        return _judge_denial(maze) if denies else _without_drawing(maze, claim, lines)
    if altered := _alteration(maze, drawing, ends_matter=not denies):
        return altered
    stars = _stars(maze, drawing)
    if claim is Claim.NO_SOLUTION or (denies and not joins_ends(maze, stars)):
        return _judge_denial(maze)
    if not len(stars) and not joins_ends(maze, stars):
        return _without_route(maze, claim, "the last drawing of the maze has no route of * on it")
    verdict = judge_stars(maze, stars, shortest=rules.shortest, visited=rules.visited)
    if verdict.fault in (Fault.GAP, Fault.UNFINISHED) and not fewest_moves(maze):
        return Verdict(Fault.FALSE_SOLUTION, f"{verdict.reason}; this maze has no solution")
    return verdict


def _judge_denial(maze: Maze) -> Verdict:
    """The verdict on the answer "no solution"."""
    if route := fewest_moves(maze):
        return missed_solution(route)
    return Verdict(None, "there is no solution, as the answer says")


def _rows(lines: list[str], maze: Maze) -> list[str]:
    """The lines with their cells evenly spaced, and without the titles between layers."""
    if maze.layers > 1:
        lines = [line for line in lines if not _LAYER_TITLE.search(line)]
    # A list of lists may have been printed on one line.
    rows = "\n".join(lines).replace("], [", "],\n [").split("\n")
    return list(map(cache(_evenly_spaced), rows))


def _evenly_spaced(line: str) -> str:
    """Quotes come and go within a row, as in `[1, '*', 0]`, and a spreadsheet empties cells."""
    line = _ROW_NUMBER.sub("", line)
    if "[" not in line:
        line = plain_line(line)
    return line.replace("'", "").replace('"', "")


def _without_drawing(maze: Maze, claim: Claim, lines: list[str]) -> Verdict:
    if not any(map(str.strip, lines)):
        return Verdict(Fault.NO_ANSWER, "the answer is empty")
    size = f"{plural(maze.rows, 'row')} of {plural(maze.cols, 'cell')}"
    if any(MARK in line and re.search("[#X█]|1.?1", line) for line in lines):
        reason = f"the maze itself changed: what is drawn is not this maze, with its {size}"
        return Verdict(Fault.MAZE_CHANGED, reason)
    return _without_route(maze, claim, f"the answer has no drawing of the maze, with its {size}")


def _without_route(maze: Maze, claim: Claim, lack: str) -> Verdict:
    if claim is not Claim.SOLUTION:
        return Verdict(Fault.NO_ANSWER, f'{lack}, and no words such as "no solution"')
    if fewest_moves(maze):
        return Verdict(Fault.NO_ANSWER, lack)
    return Verdict(Fault.FALSE_SOLUTION, "the answer claims a solution, but this maze has none")


def _is_star(drawing: Drawing) -> Mask:
    """In numbers, 4 is the star, unless there are real ones beside it."""
    cells, wall = drawing.cells, drawing.legend.wall
    star = VISITED if wall.isdigit() and MARK not in cells else MARK
    return shows(cells, star + CURRENT) & ~shows(cells, wall)


def _stars(maze: Maze, drawing: Drawing) -> Cells:
    """The starred cells. A star on the start or a goal is harmless, and is left out."""
    is_star = _is_star(drawing)
    is_star[[maze.start, *maze.goals]] = False
    return np.flatnonzero(is_star).astype(np.int32)


def _alteration(maze: Maze, drawing: Drawing, *, ends_matter: bool) -> Verdict | None:
    """The first place where the drawing is not the maze, if there is one."""
    tiles, (cells, legend, *_) = maze.tiles.reshape(-1), drawing
    is_wall, is_star = tiles == Tile.WALL.value, _is_star(drawing)
    changed = shows(cells, legend.wall) != is_wall
    for symbol, tile in TERRAIN.items():
        if tile.value in tiles:
            symbols = symbol + legend.mud * (tile is Tile.MUD)
            changed |= shows(cells, symbols) != (tiles == tile.value)
    for ends, symbols in (([maze.start], legend.start), (list(maze.goals), legend.goal)):
        misplaced = shows(cells, symbols)
        misplaced[ends] = shows(cells[ends], legend.floor) & ends_matter
        changed |= misplaced
    changed &= ~is_star
    if (is_star & is_wall).any() and not drawing.is_another_maze:
        place = maze.label(int(np.argmax(is_star & is_wall)))
        return Verdict(Fault.THROUGH_WALL, f"the route goes through a wall at {place}")
    if not changed.any():
        return None
    cell, count = int(np.argmax(changed)), int(np.count_nonzero(changed))
    more = f", and {plural(count - 1, 'more cell')} changed" if count > 1 else ""
    drawn = f"is drawn as '{printable(cells[cell])}'" if cells[cell] != " " else "is left blank"
    what = f"{_name_of(maze, cell)} at {maze.label(cell)} {drawn}"
    return Verdict(Fault.MAZE_CHANGED, f"the maze itself changed: {what}{more}")


def _name_of(maze: Maze, cell: int) -> str:
    if cell == maze.start or cell in maze.goals:
        return "the start" if cell == maze.start else "the goal"
    names = {Tile.WALL: "the wall", Tile.FLOOR: "the floor", Tile.MUD: "the mud"}
    return names.get(maze.tile(cell), "the staircase")
