"""Random mazes: the generators, and the stages that shape what they carve."""

from game.generate.generation import Generation, generate
from game.generate.recipe import HEADER_KEYS, MIN_SIDE, Recipe, fresh_seed
from game.generate.stage import Generator
from game.generate.table import GENERATORS

__all__ = [
    "GENERATORS",
    "HEADER_KEYS",
    "MIN_SIDE",
    "Generation",
    "Generator",
    "Recipe",
    "fresh_seed",
    "generate",
]
