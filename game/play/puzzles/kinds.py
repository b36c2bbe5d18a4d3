"""The kinds of puzzle, and what goes into each at each grade."""

from collections.abc import Mapping
from typing import NamedTuple

from ..difficulty import Grade


class Ingredients(NamedTuple):
    """A finished puzzle has at least so many of each piece, and none of them is idle."""

    rows: int
    cols: int
    layers: int = 1
    hunter: bool = False
    ice: bool = False
    doors: int = 0
    gates: int = 0
    holes: int = 0
    gems: int = 0


class PuzzleKind(NamedTuple):
    name: str
    title: str
    tip: str
    world: str
    """Whose tile art suits it."""
    ingredients: Mapping[Grade, Ingredients]


def _kind(name: str, tip: str, world: str, *by_grade: Ingredients) -> PuzzleKind:
    return PuzzleKind(name, name.title(), tip, world, dict(zip(Grade, by_grade, strict=True)))


_KINDS = (
    _kind(
        "hunter",
        "It steps across first, then along. Lure it behind a wall.",
        "crypt",
        Ingredients(9, 11, hunter=True),
        Ingredients(11, 11, hunter=True),
        Ingredients(11, 13, hunter=True),
    ),
    _kind(
        "keys",
        "A door is a wall until you hold its key.",
        "vault",
        Ingredients(9, 13, doors=2),
        Ingredients(9, 11, hunter=True, doors=1),
        Ingredients(11, 11, hunter=True, doors=2),
    ),
    _kind(
        "switches",
        "A switch flips every gate of its colour, each time that it is entered.",
        "works",
        Ingredients(9, 11, gates=2),
        Ingredients(9, 13, gates=3),
        Ingredients(11, 13, gates=3),
    ),
    _kind(
        "ice",
        "You slide until something stops you.",
        "glacier",
        Ingredients(9, 11, ice=True),
        Ingredients(11, 13, ice=True),
        Ingredients(13, 15, ice=True),
    ),
    _kind(
        "tower",
        "Stairs go both ways, and a hole only one. Fall on purpose.",
        "tower",
        Ingredients(7, 9, 2, holes=1),
        Ingredients(9, 9, 2, holes=1, doors=1),
        Ingredients(9, 9, 3, holes=2, doors=1),
    ),
)
PUZZLE_KINDS: Mapping[str, PuzzleKind] = {kind.name: kind for kind in _KINDS}
