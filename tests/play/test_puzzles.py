import hashlib
from dataclasses import replace
from functools import cache

import numpy as np
import pytest

from game.formats import read, write
from game.machine import Task, finish, result_of
from game.maze import Maze, MazeError, PieceKind, Tile
from game.play import par_under, read_rules, under_rules
from game.play.difficulty import Grade, measure_difficulty
from game.play.puzzles import (
    PUZZLE_KINDS,
    PuzzleGeneration,
    PuzzleRecipe,
    annealing,
    make_puzzle,
)

PINNED = {
    ("hunter", "easy", 6): "0ccce8089e",
    ("hunter", "medium", 8): "2ee8648db6",
    ("hunter", "hard", 8): "b1e7e66211",
    ("keys", "easy", 1): "edbdaa96e2",
    ("keys", "medium", 6): "1955870415",
    ("keys", "hard", 2): "f6f068d217",
    ("switches", "easy", 6): "c5f7f7a6f8",
    ("switches", "medium", 7): "addc96b7e9",
    ("switches", "hard", 3): "acdd74c351",
    ("ice", "easy", 2): "5404f524cb",
    ("ice", "medium", 4): "8c6f13557e",
    ("ice", "hard", 7): "fd27b7c270",
    ("tower", "easy", 4): "ff054eccb9",
    ("tower", "medium", 2): "5cf60e5551",
    ("tower", "hard", 2): "86ad619403",
}


@cache
def made(kind, grade, seed):
    return result_of(make_puzzle(kind, Grade(grade), seed))


def par(maze, rules):
    return result_of(par_under(maze, rules)).ticks


def with_floor(maze, cells):
    tiles = maze.tiles.copy()
    tiles.reshape(-1)[cells] = Tile.FLOOR
    return Maze(tiles, maze.start, maze.goals, header=maze.header)


def without_each_piece(maze):
    rules = read_rules(maze)
    if rules.hunter:
        yield maze, replace(rules, hunter=None)
    for piece in rules.coloured:
        opens = piece.kind in (PieceKind.KEY, PieceKind.SWITCH)
        gone = [p for p in rules.coloured if p == piece or (opens and p.colour is piece.colour)]
        yield maze, replace(rules, coloured=tuple(p for p in rules.coloured if p not in gone))
    for hole in np.flatnonzero(maze.tiles == Tile.HOLE):
        yield with_floor(maze, [hole]), rules
    if maze.has(Tile.ICE):
        yield with_floor(maze, np.flatnonzero(maze.tiles == Tile.ICE)), rules


@pytest.mark.parametrize("asked", PINNED, ids=str)
class TestEachKindAndGrade:
    def test_a_seed_keeps_its_level(self, asked):
        text = write(made(*asked).maze)
        board = [line for line in text.splitlines() if not line.startswith(("title", "tip"))]
        assert hashlib.sha256("\n".join(board).encode()).hexdigest()[:10] == PINNED[asked]

    def test_the_file_has_the_grade_and_the_par_that_are_claimed(self, asked):
        puzzle = made(*asked)
        maze = read(write(puzzle.maze)).maze
        difficulty = result_of(measure_difficulty(maze))
        assert difficulty.grade == puzzle.grade == maze.header["difficulty"] == asked[1]
        assert difficulty.detours in {"easy": (2, 3), "medium": (4, 5)}.get(asked[1], range(6, 99))
        assert (puzzle.note, puzzle.par) == ("", par(maze, read_rules(maze)))
        assert PuzzleRecipe.from_header(maze.header) == PuzzleRecipe(*asked)

    def test_it_has_the_pieces_of_its_kind(self, asked):
        maze = made(*asked).maze
        piece = {"hunter": "a hunter", "tower": "holes"}.get(asked[0], asked[0])
        assert piece in read_rules(maze).describe(maze)

    def test_no_piece_is_idle(self, asked):
        puzzle = made(*asked)
        pars = [
            par(under_rules(maze, rules), rules) for maze, rules in without_each_piece(puzzle.maze)
        ]
        assert pars
        assert puzzle.par not in pars

    def test_no_two_walls_touch_only_at_a_corner(self, asked):
        wall = made(*asked).maze.tiles == Tile.WALL
        a, b, c, d = wall[:, :-1, :-1], wall[:, :-1, 1:], wall[:, 1:, :-1], wall[:, 1:, 1:]
        assert not ((a == d) & (b == c) & (a != b)).any()


def test_every_kind_and_grade_is_pinned():
    assert {asked[:2] for asked in PINNED} == {(k, g) for k in PUZZLE_KINDS for g in Grade}


def test_a_grade_that_is_missed_is_said_and_not_claimed(monkeypatch):
    monkeypatch.setattr(annealing, "BUDGET", 3000)
    puzzle = result_of(make_puzzle("ice", Grade.HARD, 1, (7, 7)))
    assert puzzle.grade is result_of(measure_difficulty(puzzle.maze)).grade is not Grade.HARD
    assert puzzle.note.startswith("No hard ice puzzle was found: this one is ")
    assert "hard" not in write(puzzle.maze)


def test_a_stubborn_seed_goes_on_ice(monkeypatch):
    monkeypatch.setattr(annealing, "PATIENCE", 1)
    puzzle = result_of(make_puzzle("keys", Grade.MEDIUM, 2))
    assert puzzle.grade is Grade.MEDIUM
    assert read_rules(puzzle.maze).describe(puzzle.maze) == "keys and ice"
    assert puzzle.maze.header["tip"].endswith("its key. You slide until something stops you.")


@pytest.mark.parametrize(
    ("kind", "size", "layers"), [("ice", (8, 14), 1), ("hunter", (12, 10), 1), ("tower", (9, 7), 3)]
)
def test_it_has_the_size_asked_for(kind, size, layers):
    recipe = PuzzleRecipe(kind, Grade.EASY, 1, size, layers)
    maze = finish(PuzzleGeneration(recipe)).maze
    assert maze.tiles.shape == (layers, *size)
    assert PuzzleRecipe.from_header(maze.header) == recipe


def test_the_work_comes_in_slices_whatever_their_size():
    task, slices = Task(make_puzzle("keys", Grade.EASY, 1)), 0
    while task.status.name == "RUNNING":
        task.advance(1)
        slices += 1
    assert slices > 50
    assert write(task.result.maze) == write(
        finish(PuzzleGeneration(PuzzleRecipe("keys", "easy", 1))).maze
    )


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"kind": "lava"}, "there are hunter, keys"),
        ({"kind": "ice", "grade": "brutal"}, "there are easy, medium and hard"),
        ({"kind": "ice", "size": (5, 9)}, "7 to 21 rows"),
        ({"kind": "ice", "size": (9, 4001)}, "7 to 21 rows"),
        ({"kind": "ice", "layers": 2}, "only a tower"),
        ({"kind": "tower", "layers": 1}, "2 to 4 layers"),
    ],
)
def test_a_bad_recipe_is_refused(options, cause):
    with pytest.raises(MazeError, match=cause):
        PuzzleRecipe(**options)
