"""An edit never changes a maze: it returns another. These are the pieces that all edits share."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from functools import lru_cache
from typing import Any, NamedTuple

from ..generators import HEADER_KEYS, Recipe
from ..maze import Cell, Maze, MazeError, Tiles
from ..play import Rules, read_rules, under_rules
from ..play.rules import rule_lines

Edit = Callable[[Maze], Maze]
"""It raises MazeError if it can't be done."""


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
    stale = HEADER_KEYS if Recipe.from_header(maze.header) else ()
    everywhere = maze.stairs_everywhere if everywhere is None else everywhere
    return Maze(
        tiles,
        maze.start if start is None else start,
        maze.goals if goals is None else goals,
        stairs_everywhere=everywhere and len(tiles) > 1,
        header={key: value for key, value in maze.header.items() if key not in stale},
    )


def with_lines(maze: Maze, lines: Mapping[str, str]) -> Maze:
    """These header lines set, or removed where they are empty. The rest keep their place."""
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


@lru_cache(maxsize=4)
def checked_rules(maze: Maze) -> CheckedRules:
    try:
        return CheckedRules(read_rules(maze), {})
    except MazeError:
        return _line_by_line(maze)


def _line_by_line(maze: Maze) -> CheckedRules:
    others = under_rules(maze, Rules()).header
    sound: dict[str, str] = {}
    faults = {}
    # `allowance` needs `fog`, `pace` needs `rival`, and so on: those that are needed come first.
    for key in sorted(maze.header, key=lambda key: key not in ("rival", "fog", "hunter")):
        try:
            read_rules(maze.with_header({**sound, key: maze.header[key]}))
        except MazeError as error:
            faults[key] = str(error)
        else:
            sound |= {} if key in others else {key: maze.header[key]}
    return CheckedRules(read_rules(maze.with_header(sound)), faults)


def rules_of(maze: Maze) -> Rules:
    return checked_rules(maze).rules


def with_rules(maze: Maze, **changes: Any) -> Maze:
    """The maze with these fields of its `Rules` changed."""
    return carry_rules(maze, maze, replace(rules_of(maze), **changes))


def carry_rules(old: Maze, new: Maze, rules: Rules) -> Maze:
    """The new maze under these rules. Lines that still hold stay as their author wrote them."""
    before, after = rule_lines(old, rules_of(old)), rule_lines(new, rules)
    changed = [key for key in before | after if before.get(key) != after.get(key)]
    return with_lines(new, {key: after.get(key, "") for key in changed})


def without_faults(maze: Maze) -> Maze:
    faults = checked_rules(maze).faults
    return maze.with_header({k: value for k, value in maze.header.items() if k not in faults})
