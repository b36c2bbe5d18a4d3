"""Random mazes: the generators, and the phases that shape what they carve."""

from .ends import ENDS
from .generation import Generation, generate
from .phase import Generator
from .recipe import HEADER_KEYS, MIN_SIDE, USUAL_RECIPE, Recipe, fresh_seed
from .registry import GENERATORS
