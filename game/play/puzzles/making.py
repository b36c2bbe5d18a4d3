"""The machine that makes a puzzle, and checks what it says of it."""

from typing import NamedTuple

from ...machine import Task, Work
from ...maze import Maze, Tile
from ...text import plural
from ..difficulty import Grade, measure_difficulty
from ..prepared_level import par_under
from ..rules import read_rules
from .annealing import Annealing
from .kinds import PUZZLE_KINDS
from .recipe import PuzzleRecipe


class Puzzle(NamedTuple):
    maze: Maze
    grade: Grade | None
    """The one that it has, whatever was asked for. None if it is less than easy."""
    detours: int
    par: int
    note: str
    """A sentence, if it is not what was asked for."""


def make_puzzle(
    kind: str, grade: Grade, seed: int, size: tuple[int, int] | None = None
) -> Work[Puzzle]:
    recipe = PuzzleRecipe(kind, grade, seed, size)
    return _make(recipe, Annealing(recipe))


class PuzzleGeneration(Task[Puzzle]):
    """`make_puzzle`, with the same interface as a `Generation`."""

    def __init__(self, recipe: PuzzleRecipe) -> None:
        self.recipe, self._annealing = recipe, Annealing(recipe)
        super().__init__(_make(recipe, self._annealing))

    @property
    def maze(self) -> Maze:
        return self.result.maze

    @property
    def note(self) -> str:
        return self.result.note

    @property
    def progress(self) -> float:
        """The share of the budget that is spent. Most puzzles are found early."""
        return self._annealing.progress


def _make(recipe: PuzzleRecipe, annealing: Annealing) -> Work[Puzzle]:
    board, is_finished = yield from annealing.run()
    maze, kind = board.maze(), PUZZLE_KINDS[recipe.kind]
    difficulty = yield from measure_difficulty(maze)
    par = yield from par_under(maze, read_rules(maze))
    assert difficulty and par.ticks  # only boards that can be won are kept
    title = f"{recipe.kind.title()} puzzle {recipe.seed}"
    header = {"title": title, "tip": kind.tip, "world": kind.world}
    if maze.has(Tile.ICE) and kind is not (ice := PUZZLE_KINDS["ice"]):  # rocks show best there
        header |= {"tip": f"{kind.tip} {ice.tip}", "world": ice.world}
    note = ""
    if is_finished:
        header |= recipe.header
    else:
        note = _shortfall(recipe, difficulty.grade, difficulty.detours)
    maze = maze.with_header(header | dict(maze.header))
    return Puzzle(maze, difficulty.grade, difficulty.detours, par.ticks, note)


def _shortfall(recipe: PuzzleRecipe, grade: Grade | None, detours: int) -> str:
    found = f"is {grade or 'less than easy'}, with {plural(detours, 'detour')}"
    if grade is recipe.grade:
        found += ", but lacks some of the usual pieces"
    remedy = "another seed or size" if recipe.size else "another seed"
    return f"No {recipe.grade} {recipe.kind} puzzle was found: this one {found}. Try {remedy}."
