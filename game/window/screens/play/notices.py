"""What interrupts a run, in the strip over the board: a catch, a pause, or a win out of reach."""

from ....draw.theme import Theme
from ....maze import Outcome
from ....text import plural
from ...widgets.keys import Action
from .cards import CardButton, Notice
from .live_run import LiveRun


def way_back(live: LiveRun) -> list[CardButton]:
    """To the last move after which a win remained, once the player knows that none does."""
    chance = live.watch.last_chance
    if chance is None or not live.run.can_undo or not live.says_lost:
        return []
    label = f"Go back {plural(len(live.run.turns) - chance, 'move')}"
    return [CardButton(label, "undo", live.go_back)]


def notice_of(live: LiveRun, theme: Theme, restart: Action) -> Notice | None:
    again, back = CardButton("Start again", "restart", restart), way_back(live)
    if live.outcome is Outcome.CAUGHT:
        undo = [CardButton("Take it back", "undo", live.undo)] if live.run.can_undo else []
        is_further = live.watch.last_chance != len(live.run.turns) - 1
        return Notice("Caught!", "", theme.bad, [*undo, *(back if is_further else []), again])
    if live.paused:
        go_on = CardButton("Go on", "play", live.resume)
        return Notice("Paused", "Move when you are ready.", theme.muted, [go_on, again])
    if live.says_lost and live.playing:
        tip = live.stage.rules.tip
        return Notice("No way to win from here", tip, theme.gold, back or [again], False)
    return None
