"""The game's rules and the player's progress. Nothing here knows of a screen or a clock."""

from game.play.assists import Hint, dash, hint, walk_to
from game.play.hunter import Breed, Hunter
from game.play.moves import Move
from game.play.progress import Progress, Result
from game.play.rival import Doing, Rival, Sighting
from game.play.rules import MAX_GEMS, RANGES, Rules, header_with, read_rules
from game.play.run import Run, Stars, Tally, replay
from game.play.settings import Settings
from game.play.stage import Par, Stage, prepare_stage, with_fair_rival
from game.play.turn import Outcome, Situation, Turn
from game.play.unfinished import Save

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
