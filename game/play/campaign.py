"""The campaign: the worlds under levels/campaign, and the order in which their levels open."""

from collections.abc import Mapping
from typing import NamedTuple

from ..formats import Level, Reading, levels, load
from ..machine import Work
from .prepared_level import Stage, prepare_stage
from .progress import Progress

_GROUP = "campaign/"
_OPEN_AT_ONCE = 3  # unfinished levels, so that one hard level never bars the way

_WORLDS: Mapping[str, tuple[str, str]] = {
    "garden": ("The Hedge Garden", "Meet your rivals"),
    "marsh": ("The Marsh", "Mud and mist"),
    "mine": ("The Crystal Mine", "Gems open the exit"),
    "crypt": ("The Crypt", "Something follows you"),
    "tower": ("The Clock Tower", "Floor upon floor"),
    "core": ("The Core", "Everything at once"),
}


class World(NamedTuple):
    name: str
    """Its folder, which also names its tile art."""
    title: str
    motto: str
    levels: list[Level]


class Campaign:
    def __init__(self) -> None:
        self.levels = [level for level in levels() if level.group.startswith(_GROUP)]
        names = dict.fromkeys(level.group.removeprefix(_GROUP) for level in self.levels)
        self.worlds = [self._world(name) for name in names]

    def _world(self, name: str) -> World:
        title, motto = _WORLDS.get(name, (name.title(), ""))
        return World(name, title, motto, [it for it in self.levels if it.group == _GROUP + name])

    def world_of(self, name: str) -> World | None:
        """The world that holds the level with this name."""
        return next((w for w in self.worlds if any(it.name == name for it in w.levels)), None)

    def level_of(self, reading: Reading) -> Level | None:
        """The campaign level that was read: not a user's file of that name, nor with moved ends."""
        level = next((it for it in self.levels if it.name == reading.name), None)
        if level is None or reading.path is not None:
            return None
        maze, original = reading.maze, load(str(level.path)).maze
        return level if (maze.start, maze.goals) == (original.start, original.goals) else None

    def after(self, name: str) -> Level | None:
        """The level that follows the one with this name; None after the last."""
        pairs = zip(self.levels, self.levels[1:], strict=False)
        return next((following for level, following in pairs if level.name == name), None)

    def unfinished(self, progress: Progress) -> list[Level]:
        """The first of these is the one to play next."""
        return [level for level in self.levels if not progress.stars(level.name).finished]

    def open_levels(self, progress: Progress) -> set[Level]:
        """Those finished, the next three, and the first unfinished one of each world."""
        unfinished = self.unfinished(progress)
        firsts = {level.group: level for level in reversed(unfinished)}
        return set(self.levels) - set(unfinished[_OPEN_AT_ONCE:]) | set(firsts.values())


def campaign_stage(level: Level) -> Work[Stage]:
    return prepare_stage(load(str(level.path)).maze, name=level.name, campaign=True)
