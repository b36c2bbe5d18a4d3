"""What goes with a stage on screen: its caption, its world, and the level that follows it."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from ....formats import Reading
from ....machine import Work
from ....maze import PieceKind, Tile
from ....play import Stage
from ....play.campaign import Campaign, campaign_stage
from ...shell.app import describe


class LevelContext(NamedTuple):
    reading: Reading
    caption: str
    world: str
    following: Callable[[], Work[Stage]] | None = None
    """Prepares the next level, if there is one."""
    is_finale: bool = False
    draft: bool = False
    """A try-out from the editor, of which no progress is kept."""


def context_of(stage: Stage, reading: Reading | None = None) -> LevelContext:
    reading = reading or Reading(stage.maze, stage.name)
    campaign = Campaign()
    if stage.campaign and (world := campaign.world_of(stage.name)):
        names = [level.name for level in world.levels]
        if stage.name not in names:
            return LevelContext(reading, f"{world.title} · bonus level", world.name)
        caption = f"{world.title} · level {names.index(stage.name) + 1} of {len(names)}"
        after = campaign.after(stage.name)
        following = partial(campaign_stage, after) if after else None
        return LevelContext(reading, caption, world.name, following, is_finale=after is None)
    return LevelContext(reading, describe(reading), _fitting_world(stage))


def _fitting_world(stage: Stage) -> str:
    """The one that its `world:` line names, or else the one that teaches its rules."""
    rules, maze = stage.rules, stage.maze
    signs = {
        "ruins": maze.has(Tile.HOLE),
        "glacier": maze.has(Tile.ICE),
        "works": rules.of_kind(PieceKind.SWITCH),
        "vault": rules.of_kind(PieceKind.KEY),
        "crypt": rules.hunter,
        "mine": rules.gems,
        "marsh": rules.fog,
        "tower": maze.layers > 1,
    }
    named = maze.header.get("world", "").strip().lower()
    return named or next((world for world, sign in signs.items() if sign), "garden")
