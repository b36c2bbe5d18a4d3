"""The drawing is found however it is printed, and whatever is printed around it."""

import random

import numpy as np
import pytest

from game.classroom.marking.answer import AnswerRules, judge_answer
from game.classroom.marking.route_check import fewest_moves
from game.classroom.marking.verdict import Fault
from game.formats import NATIVE, Symbols, render
from game.maze import Maze, Tile

X, NUMBERS = Symbols("X", " ", "S", "E"), Symbols("1", "0", "2", "3")


def each_row(change):
    return lambda rows: "\n".join(map(change, rows))


def with_numbers(rows):
    top = "     " + " ".join(str(col % 10) for col in range(len(rows[0])))
    return "\n".join([top, *(f"{n:2} | {' '.join(row)}" for n, row in enumerate(rows))])


def framed(rows):
    edge = f"+{'-' * len(rows[0])}+"
    return "\n".join([edge, *(f"|{row}|" for row in rows), edge])


STYLES = {
    "plain": each_row(str),
    "trimmed": each_row(str.rstrip),
    "indented": each_row(lambda row: "    " + row),
    "spaced": each_row(lambda row: " ".join(row) + " "),
    "%3c": each_row(lambda row: "".join(f"{c:>3}" for c in row)),
    "doubled": each_row(lambda row: "".join(2 * c for c in row)),
    "tabs": each_row("\t".join),
    "commas": each_row(",".join),
    "python lists": each_row(lambda row: str([int(c) if c.isdigit() else c for c in row])),
    "java arrays": each_row(lambda row: f"[{', '.join(row)}]"),
    "one list": lambda rows: str([list(row) for row in rows]),
    "numpy": lambda rows: str(np.array([list(row) for row in rows])),
    "colours": each_row(lambda row: "".join(f"\x1b[1;3{ord(c) % 8}m{c}\x1b[0m" for c in row)),
    "windows": lambda rows: "\r\n".join(rows),
    "double-spaced": lambda rows: "\n\n".join(rows),
    "after a prompt": lambda rows: "Press ENTER to go on..." + "\n".join(rows),
    "after a clear": lambda rows: "Step 9\x1b[2J\x1b[H" + "\n".join(rows),
    "numbered": with_numbers,
    "framed": framed,
}
NOISE = [
    "",
    "=== MAZE SOLVER ===",
    "**********************",
    "######################",
    "Legend: # = wall, . = path, S = start, E = end, * = visited",
    "Path #1:",
    "(1,1) - tried N,E\n(2,1) - tried N\n(3,1) - trying E",
    "Stack: (0,0) -> (0,1) -> (1,1)",
    "Explored: 15 | Backtracks: 2 | Stack size: 1",
    "1. Solve\n2. Show\n3. EXIT",
    "No more paths to try.",
]


def solvable(rng, walled):
    while True:
        rows, cols = rng.randint(3, 9), rng.randint(3, 9)
        tiles = np.array([rng.random() > 0.3 for _ in range(rows * cols)], np.uint8)
        tiles = np.pad(tiles.reshape(rows, cols), int(walled))[None]
        if tiles.sum() > 3:
            start, goal = rng.sample(np.flatnonzero(tiles).tolist(), 2)
            route = fewest_moves(Maze(tiles, start, [goal]))
            if route and route.moves > 2:
                return route


def printed(rng, style, symbols, maze, *markings):
    parts = []
    for marked in markings:
        parts += [*rng.sample(NOISE, 2), STYLES[style](render(maze, symbols, marked).split("\n"))]
    return "\n".join([*parts, *rng.sample(NOISE, 2)])


def check_style(style, symbols, seed):
    rng = random.Random(seed)
    route = solvable(rng, walled=symbols is X or rng.random() < 0.5)
    maze, whole, short = route.maze, route.cells, route.cells[:-2]
    text = printed(rng, style, symbols, maze, [], short, whole)
    assert judge_answer(maze, text, AnswerRules(shortest=True)).correct, text
    text = printed(rng, style, symbols, maze, [], whole, short)
    assert judge_answer(maze, text, AnswerRules()).fault is Fault.UNFINISHED, text
    tiles = maze.tiles.copy()
    if len(walls := np.flatnonzero(tiles == Tile.WALL)) > 2:
        tiles.put(hole := rng.choice(walls.tolist()), Tile.FLOOR)
        text += "\n" + printed(rng, style, symbols, Maze(tiles, maze.start, maze.goals), [hole])
        assert judge_answer(maze, text, AnswerRules()).reason.endswith(
            f"wall at {maze.label(hole)}"
        ), text


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("symbols", [NATIVE, X, NUMBERS], ids=["native", "x", "numbers"])
def test_the_last_drawing_counts_in_any_style(style, symbols):
    for seed in range(2):
        check_style(style, symbols, f"{style}{seed}")
