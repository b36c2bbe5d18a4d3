"""The campaign: the worlds under levels/campaign, and the order in which their levels open."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from ..formats import LevelFile, Reading, levels, load
from ..formats.header import read_header
from ..machine import Work
from .prepared_level import Stage, prepare_stage
from .progress import Progress

_GROUP = "campaign/"
_OPEN_AT_ONCE = 3  # unfinished levels, so that one hard level never bars the way

WORLD_TITLES: Mapping[str, tuple[str, str]] = {
    "garden": ("The Hedge Garden", "Rivals, and the Brute"),
    "marsh": ("The Marsh", "Mud and mist"),
    "mine": ("The Crystal Mine", "Gems open the exit"),
    "vault": ("The Vault", "Every door has its key"),
    "crypt": ("The Crypt", "Something follows you"),
    "glacier": ("The Glacier", "No way to stop"),
    "works": ("The Ironworks", "One opens, one shuts"),
    "tower": ("The Clock Tower", "Floor upon floor"),
    "ruins": ("The Ruins", "Mind the holes"),
    "core": ("The Core", "Everything at once"),
}
"""Each world's title and motto, by its folder."""

ENDING = (
    "At the heart of the machine there was only a small loop, asking where to go next.",
    "It had built every hedge, door and glacier to find out, and sent its searches to try them.",
    "They tried every way. You stopped, looked, and walked away from the flag.",
    "The loop has its answer now. The Brute sits down beside you, as close as it can get.",
)
"""The story that is told when the finale is won, a line at a time."""

# Progress records what was finished, and not what that opened. So the levels of version 1 also
# open one another in the order that they had then, and no level put between them locks one again.
_VERSION_1_WORLDS = (
    ("snail", "two-rakes", "great-lawn", "horseshoe", "rose"),
    ("long-way-round", "ford", "lily-pads", "pike", "moth"),
    ("mine-cart", "brilliant", "flooded-gallery", "geode", "crown"),
    ("alcove", "skull", "ankh", "mausoleum", "sarcophagus"),
    ("up-and-over", "warp-and-weft", "spire", "hourglass", "clockwork"),
    ("motherboard", "blackout", "the-bug", "stack-overflow", "heart"),
)


class World(NamedTuple):
    name: str
    """Its folder, which also names its tile art."""
    title: str
    motto: str
    levels: list[LevelFile]
    """In the order of play, without the bonus level."""
    bonus: LevelFile | None = None
    bonus_stars: int = 0
    """How many stars of `levels` open the bonus level."""

    @property
    def all_levels(self) -> list[LevelFile]:
        return [*self.levels, self.bonus] if self.bonus else self.levels

    def stars(self, progress: Progress) -> int:
        """Those that count towards the bonus level."""
        return progress.total_stars(self.levels)


class Campaign:
    def __init__(self) -> None:
        groups: dict[str, list[LevelFile]] = {}
        for level in levels():
            if level.group.startswith(_GROUP):
                groups.setdefault(level.group.removeprefix(_GROUP), []).append(level)
        self.worlds = [_world(name, members) for name, members in groups.items()]
        self.levels = [level for world in self.worlds for level in world.levels]
        """Those that follow one another. No bonus level is among them."""
        self.all_levels = [level for world in self.worlds for level in world.all_levels]

    @property
    def finale(self) -> LevelFile:
        return self.levels[-1]

    def world_of(self, name: str) -> World | None:
        """The world that holds the level with this name."""
        return next((w for w in self.worlds if any(it.name == name for it in w.all_levels)), None)

    def level_of(self, reading: Reading) -> LevelFile | None:
        """The campaign level that was read: not a user's file of that name, nor with moved ends."""
        level = next((it for it in self.all_levels if it.name == reading.name), None)
        if level is None or reading.path is not None:
            return None
        maze, original = reading.maze, load(str(level.path)).maze
        return level if (maze.start, maze.goals) == (original.start, original.goals) else None

    def after(self, name: str) -> LevelFile | None:
        """The level that follows the one with this name; None after the finale or a bonus level."""
        return next((after for level, after in pairwise(self.levels) if level.name == name), None)

    def opener_of(self, level: LevelFile, progress: Progress) -> LevelFile:
        """The open level to finish next, on the way to one that is locked."""
        world, left = self.world_of(level.name), self.unfinished(progress)
        return next(other for other in left if world and other in world.levels)

    def unfinished(self, progress: Progress) -> list[LevelFile]:
        """The first of these is the one to play next. A bonus level never is."""
        return [level for level in self.levels if not progress.stars(level.name).finished]

    def open_levels(self, progress: Progress) -> set[LevelFile]:
        """Those finished, those next in turn, and the bonus levels that stars have opened."""
        finished = {it.name for it in self.all_levels if progress.stars(it.name).finished}
        worlds = [[level.name for level in world.levels] for world in self.worlds]
        names = finished | _next_up(worlds, finished) | _next_up(_VERSION_1_WORLDS, finished)
        for world in self.worlds:
            if world.bonus and world.stars(progress) >= world.bonus_stars:
                names.add(world.bonus.name)
        return {level for level in self.all_levels if level.name in names}


def _world(name: str, members: list[LevelFile]) -> World:
    """A level with a `bonus: STARS` line is the world's bonus level."""
    title, motto = WORLD_TITLES.get(name, (name.title(), ""))
    for level in reversed(members):
        header = read_header(level.path.read_text(encoding="utf-8").splitlines())
        if "bonus" in header:
            others = [other for other in members if other != level]
            return World(name, title, motto, others, level, int(header["bonus"]))
    return World(name, title, motto, members)


def _next_up(worlds: Sequence[Sequence[str]], finished: set[str]) -> set[str]:
    """The first three unfinished levels, and the first unfinished one of each world."""
    left = [[name for name in world if name not in finished] for world in worlds]
    in_order = [name for world in left for name in world]
    return {*in_order[:_OPEN_AT_ONCE], *(world[0] for world in left if world)}


def campaign_stage(level: LevelFile) -> Work[Stage]:
    return prepare_stage(load(str(level.path)).maze, name=level.name, campaign=True)
