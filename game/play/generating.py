"""From the options of `generate`, in the terminal or in Python, to the recipe that they mean."""

from collections.abc import Mapping
from typing import Any

from ..formats.outlines import find_outline
from ..generators import Generation, Recipe
from ..maze import MazeError
from ..text import listed
from .puzzles import PuzzleGeneration, PuzzleRecipe

_MAZE_OPTIONS = ("generator", "loops", "density", "mud", "outline", "ends")
OPTIONS = ("puzzle", "difficulty", "layers", *_MAZE_OPTIONS)


def recipe_for(
    rows: int | None, cols: int | None, seed: int, options: Mapping[str, Any], flag: str = ""
) -> Recipe | PuzzleRecipe:
    """An option that is None isn't given. An error puts `flag` before an option's name."""
    given = {name: value for name, value in options.items() if value is not None}
    if unknown := [name for name in given if name not in OPTIONS]:
        raise MazeError(f"{unknown[0]!r:.40} is no option: there are {listed(list(OPTIONS))}")
    size = None if rows is None or cols is None else (rows, cols)
    if "puzzle" in given:
        if misplaced := [flag + name for name in _MAZE_OPTIONS if name in given]:
            raise MazeError(f"a puzzle lays out its own board, so leave out {listed(misplaced)}")
        if size is None and (rows, cols) != (None, None):
            raise MazeError("give both ROWS and COLS, or neither")
        grade = given.get("difficulty", PuzzleRecipe.grade)
        return PuzzleRecipe(given["puzzle"], grade, seed, size, given.get("layers"))
    if "difficulty" in given:
        raise MazeError(f"{flag}difficulty goes with {flag}puzzle, as a plain maze has no grade")
    if size is None:
        raise MazeError(f"a maze needs ROWS and COLS, such as 21 41; only a {flag}puzzle doesn't")
    outline = find_outline(given.pop("outline", ""))
    return Recipe(*size, seed=seed, outline=outline, **given)


def machine_for(recipe: Recipe | PuzzleRecipe) -> Generation | PuzzleGeneration:
    return Generation(recipe) if isinstance(recipe, Recipe) else PuzzleGeneration(recipe)
