"""The game's rules and the player's progress. Nothing here draws, and a run counts in ticks."""

from .assists import Hint, dash, hint, walk_to
from .prepared_level import Par, Stage, par_under, prepare_stage, with_fair_rival
from .progress import Progress, Result
from .rival import Doing, Rival, Sighting
from .rules import Rules, read_rules, under_rules
from .run import Effort, Run, Stars, Tally, replay
from .unfinished import Save
from .win_watch import WinWatch
