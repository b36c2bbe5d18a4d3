"""Random puzzles of a given kind and grade, each with a proved par and no idle piece."""

from .kinds import PUZZLE_KINDS
from .making import Puzzle, PuzzleGeneration, make_puzzle
from .recipe import PUZZLE_HEADER_KEYS, PuzzleRecipe
