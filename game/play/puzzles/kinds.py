"""The kinds of puzzle, and what goes into each at each grade."""

from collections.abc import Mapping
from enum import Enum, auto
from typing import NamedTuple


class WallPattern(Enum):
    """How the walls may lie. See `layout.py`."""

    LATTICE = auto()
    HALL = auto()
    RINK = auto()


class Ingredients(NamedTuple):
    """The shortest win of a finished puzzle uses every floor, and at least so many pieces."""

    rows: int
    cols: int
    layers: int = 1
    pattern: WallPattern = WallPattern.LATTICE
    hunter: bool = False
    doors: int = 0
    gates: int = 0
    holes: int = 0

    @property
    def is_bare_hall(self) -> bool:
        """Whether all the detours have to come from the walls that a hunter gets stuck behind."""
        return self.pattern is WallPattern.HALL and not (self.doors or self.gates or self.holes)

    def on_ice(self) -> "Ingredients":
        """Ice takes the hunter's place, where there are doors or gates. Small is quick."""
        has_others = self.doors or self.gates
        rink = self._replace(pattern=WallPattern.RINK, hunter=self.hunter and not has_others)
        return rink if self.layers > 1 else rink._replace(rows=9, cols=11)


class PuzzleKind(NamedTuple):
    tip: str
    world: str
    """Whose tile art suits it."""
    easy: list[Ingredients]
    medium: list[Ingredients]
    hard: list[Ingredients]
    """The seed chooses one of a grade's."""


_HALL, _RINK = WallPattern.HALL, WallPattern.RINK
PUZZLE_KINDS: Mapping[str, PuzzleKind] = {
    "hunter": PuzzleKind(
        "The hunter tries sideways first. Lure it behind a wall.",
        "crypt",
        [Ingredients(9, 11, hunter=True)],
        [Ingredients(11, 11, pattern=_HALL, hunter=True)],
        [Ingredients(11, 15, pattern=_HALL, hunter=True)],
    ),
    "keys": PuzzleKind(
        "A door is a wall until you hold its key.",
        "vault",
        [Ingredients(9, 11, doors=2)],
        [Ingredients(9, 9, hunter=True, doors=1), Ingredients(9, 11, pattern=_RINK, doors=1)],
        [Ingredients(9, 11, pattern=_HALL, hunter=True, doors=doors) for doors in (2, 1)],
    ),
    "switches": PuzzleKind(
        "A switch flips every gate of its colour, each time that it is entered.",
        "works",
        [Ingredients(9, 11, gates=2)],
        [Ingredients(9, 9, hunter=True, gates=2), Ingredients(9, 11, pattern=_RINK, gates=1)],
        [Ingredients(9, 11, pattern=_HALL, hunter=True, gates=2)],
    ),
    "ice": PuzzleKind(
        "You slide until something stops you.",
        "glacier",
        [Ingredients(9, 11, pattern=_RINK)],
        [Ingredients(11, 13, pattern=_RINK)],
        [Ingredients(13, 15, pattern=_RINK)],
    ),
    "tower": PuzzleKind(
        "Stairs go both ways, and a hole only one. Fall on purpose.",
        "tower",
        [Ingredients(7, 9, 2, holes=1)],
        [Ingredients(7, 9, 2, hunter=True, holes=1), Ingredients(7, 9, 3, holes=1, doors=1)],
        [
            Ingredients(9, 9, 2, _HALL, hunter=True, holes=1),
            Ingredients(7, 7, 3, hunter=True, holes=1, doors=1),
        ],
    ),
}
