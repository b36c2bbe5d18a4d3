"""The options that decide a random puzzle, as a value and as a file's header."""

from collections.abc import Mapping
from dataclasses import dataclass

from ...generators.recipe import check_seed
from ...maze import MazeError
from ...text import listed
from ..difficulty import Grade
from .kinds import PUZZLE_KINDS, Ingredients, WallPattern

LEAST_SIDE, MOST_SIDE = 7, 21
LEAST_FLOORS, MOST_FLOORS = 2, 4
PUZZLE_HEADER_KEYS = ("puzzle", "difficulty", "size", "floors", "seed")
"""The lines that a recipe adds to a header. They stop being true once the level is edited."""


@dataclass(frozen=True)
class PuzzleRecipe:
    """Equal recipes give equal levels, on every platform."""

    kind: str
    grade: Grade = Grade.MEDIUM
    seed: int = 0
    size: tuple[int, int] | None = None
    """Rows and columns. Each kind has its own for each grade."""
    layers: int | None = None
    """Of a tower."""

    def __post_init__(self) -> None:
        if self.kind not in PUZZLE_KINDS:
            kinds = listed(list(PUZZLE_KINDS))
            raise MazeError(f"{self.kind!r:.40} is no kind of puzzle: there are {kinds}")
        if self.grade not in list(Grade):
            raise MazeError(f"{self.grade!r:.40} is no difficulty: there are {listed(list(Grade))}")
        object.__setattr__(self, "grade", Grade(self.grade))
        check_seed(self.seed)
        if self.size and not LEAST_SIDE <= min(self.size) <= max(self.size) <= MOST_SIDE:
            raise MazeError(
                f"a puzzle has {LEAST_SIDE} to {MOST_SIDE} rows and columns, not "
                f"{self.size[0]} × {self.size[1]}; with no size, it gets one that suits it"
            )
        if self.layers is not None:
            self._check_layers(self.layers)

    def _check_layers(self, layers: int) -> None:
        if self.kind != "tower" and layers != 1:
            raise MazeError(f"only a tower puzzle has layers, and this is {self.kind}")
        if self.kind == "tower" and not LEAST_FLOORS <= layers <= MOST_FLOORS:
            raise MazeError(f"a tower has {LEAST_FLOORS} to {MOST_FLOORS} layers, not {layers}")

    @property
    def ingredients(self) -> list[Ingredients]:
        """What to try first, and what to try if that takes too long."""
        choices: list[Ingredients] = getattr(PUZZLE_KINDS[self.kind], self.grade)
        first = choices[self.seed % len(choices)]
        plans = [first] if first.pattern is WallPattern.RINK else [first, first.on_ice()]
        if self.size:
            plans = [has._replace(rows=self.size[0], cols=self.size[1]) for has in plans]
        return [has._replace(layers=self.layers or has.layers) for has in plans]

    @property
    def header(self) -> dict[str, str]:
        size = self.size and f"{self.size[0]}x{self.size[1]}"
        values = self.kind, self.grade, size, self.layers, self.seed
        lines = zip(PUZZLE_HEADER_KEYS, values, strict=True)
        return {key: str(value) for key, value in lines if value is not None}

    @classmethod
    def from_header(cls, header: Mapping[str, str]) -> "PuzzleRecipe | None":
        """The recipe that a level's header records, or None if it holds no sound one."""
        try:
            rows, _, cols = header.get("size", "").partition("x")
            size = (int(rows), int(cols)) if rows else None
            layers = int(header["floors"]) if "floors" in header else None
            grade = Grade(header["difficulty"])
            return cls(header["puzzle"], grade, int(header["seed"]), size, layers)
        except (KeyError, ValueError):
            return None
