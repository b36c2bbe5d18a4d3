"""The game's rules and the player's progress. Nothing here knows of a screen or a clock."""

from ..storage.settings import Settings
from .assists import Hint, dash, hint, walk_to
from .hunter import Breed, Hunter
from .moves import Move
from .prepared_level import Par, Stage, prepare_stage, with_fair_rival
from .progress import Progress, Result
from .rival import Doing, Rival, Sighting
from .rules import MAX_GEMS, RANGES, Rules, header_with, read_rules
from .run import Run, Stars, Tally, replay
from .turn import Outcome, Situation, Turn
from .unfinished import Save

__all__ = [
    "MAX_GEMS",
    "RANGES",
    "Breed",
    "Doing",
    "Hint",
    "Hunter",
    "Move",
    "Outcome",
    "Par",
    "Progress",
    "Result",
    "Rival",
    "Rules",
    "Run",
    "Save",
    "Settings",
    "Sighting",
    "Situation",
    "Stage",
    "Stars",
    "Tally",
    "Turn",
    "dash",
    "header_with",
    "hint",
    "prepare_stage",
    "read_rules",
    "replay",
    "walk_to",
    "with_fair_rival",
]
