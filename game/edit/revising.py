"""An edit never changes a maze: it returns another. These are the pieces that all edits share."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from functools import lru_cache
from itertools import islice
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..generators import HEADER_KEYS, Recipe
from ..maze import (
    Cell,
    Maze,
    MazeError,
    PieceKind,
    Tile,
    Tiles,
    is_stairs,
    leads_down,
    leads_up,
    read_pieces,
)
from ..maze.pieces import PIECE_KEYS, PUZZLE_KEYS, Flaw, flaws
from ..maze.rule_lines import with_lines as with_rule_lines
from ..play import Rules, read_rules, under_rules
from ..play.puzzles import PUZZLE_HEADER_KEYS, PuzzleRecipe
from ..play.rules import rule_lines

Edit = Callable[[Maze], Maze]
"""It raises MazeError if it can't be done."""

_MOST_FLAWS = 50
Flights = NDArray[np.bool_]
"""Shaped like the tiles: whether stairs lead up from each cell."""


def revised(
    maze: Maze,
    tiles: Tiles | None = None,
    start: Cell | None = None,
    goals: Iterable[Cell] | None = None,
    *,
    everywhere: bool | None = None,
) -> Maze:
    """The maze with other tiles or ends. A recipe no longer gives it, so those lines go."""
    tiles = maze.tiles if tiles is None else tiles
    stale = HEADER_KEYS if Recipe.from_header(maze.header) else _puzzle_keys(maze)
    everywhere = maze.stairs_everywhere if everywhere is None else everywhere
    header = {key: value for key, value in maze.header.items() if key not in stale}
    if tiles.max() >= Tile.COST_2:
        header["costs"] = "digits"
    elif header.get("costs") == "digits":
        del header["costs"]
    return Maze(
        tiles,
        maze.start if start is None else start,
        maze.goals if goals is None else goals,
        stairs_everywhere=everywhere and len(tiles) > 1,
        header=header,
    )


def _puzzle_keys(maze: Maze) -> tuple[str, ...]:
    """The lines with a generated puzzle's grade and seed, which any change of the puzzle undoes."""
    return PUZZLE_HEADER_KEYS if PuzzleRecipe.from_header(maze.header) else ()


def with_lines(maze: Maze, lines: Mapping[str, str]) -> Maze:
    """These header lines set, or removed where they are empty. The rest keep their place."""
    if any(key in PUZZLE_KEYS for key in lines):
        lines = {**lines, **dict.fromkeys(_puzzle_keys(maze), "")}
    spelt = {key.replace("_", "-"): key for key in maze.header}
    lines = {spelt.get(key, key): value for key, value in lines.items()}
    first = {"title": ""} if "title" in lines and "title" not in maze.header else {}
    header = {**first, **maze.header, **lines}
    return maze.with_header({k: value for k, value in header.items() if value or k not in lines})


class CheckedRules(NamedTuple):
    rules: Rules
    """What the sound lines say."""
    faults: Mapping[str, str]
    """For each line that can't be read, why not. Such a line stays until the user removes it."""
    flaws: list[Flaw]
    """The first few things that have yet to be finished, such as a door with no key."""


@lru_cache(maxsize=4)
def checked_rules(maze: Maze) -> CheckedRules:
    try:
        rules, faults = _read_unfinished(maze), dict[str, str]()
    except MazeError:
        rules, faults = _line_by_line(maze)
    return CheckedRules(rules, faults, list(islice(flaws(maze, rules), _MOST_FLAWS)))


def _read_unfinished(maze: Maze) -> Rules:
    others = read_rules(with_rule_lines(maze, PIECE_KEYS, {}))
    return replace(others, **vars(read_pieces(maze, finished=False)))


def what_is_missing(maze: Maze) -> str:
    """Why the draft can't be played yet. Nothing, if it can."""
    _, faults, found = checked_rules(maze)
    return found[0].cause if found else "a rule can't be read" if faults else ""


def _line_by_line(maze: Maze) -> tuple[Rules, dict[str, str]]:
    others = under_rules(maze, Rules()).header
    sound: dict[str, str] = {}
    faults = {}
    # `allowance` needs `fog`, `pace` needs `rival`, and so on: those that are needed come first.
    for key in sorted(maze.header, key=lambda key: key not in ("rival", "fog", "hunter")):
        try:
            # As plain text: once it is edited, a draft's lines are not those of its file.
            _read_unfinished(maze.with_header({**sound, key: str(maze.header[key])}))
        except MazeError as error:
            faults[key] = str(error)
        else:
            sound |= {} if key in others else {key: maze.header[key]}
    return _read_unfinished(maze.with_header(sound)), faults


def rules_of(maze: Maze) -> Rules:
    return checked_rules(maze).rules


def with_rules(maze: Maze, **changes: Any) -> Maze:
    """The maze with these fields of its `Rules` changed."""
    return carry_rules(maze, maze, replace(rules_of(maze), **changes))


def carry_rules(old: Maze, new: Maze, rules: Rules) -> Maze:
    """The new maze under these rules. Lines that still hold stay as their author wrote them."""
    before, after = rule_lines(old, rules_of(old)), rule_lines(new, rules)
    changed = [key for key in before | after if before.get(key) != after.get(key)]
    for key in {"gems", *PieceKind}.intersection(changed, checked_rules(old).faults):
        raise MazeError(f"That would overwrite the faulty `{key}:` line. Remove the line first.")
    return with_lines(new, {key: after.get(key, "") for key in changed})


def without_faults(maze: Maze) -> Maze:
    faults = checked_rules(maze).faults
    return maze.with_header({k: value for k, value in maze.header.items() if k not in faults})


def flights_of(tiles: Tiles) -> Flights:
    """The flights of stairs that have both of their ends."""
    flights = np.zeros(tiles.shape, bool)
    flights[:-1] = leads_up(tiles[:-1]) & leads_down(tiles[1:])
    return flights


def lay(tiles: Tiles, flights: Flights) -> None:
    """Put in these stairs, and turn all others into floor. So no end is ever alone."""
    heads = np.roll(flights, 1, axis=0)  # the top floor has no flights, so none wraps round
    tiles[is_stairs(tiles)] = Tile.FLOOR
    tiles[flights] = Tile.STAIRS_UP
    tiles[heads] = Tile.STAIRS_DOWN
    tiles[flights & heads] = Tile.STAIRS_BOTH
