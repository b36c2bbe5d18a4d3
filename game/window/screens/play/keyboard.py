"""The keys that move the player. They go down and come up, so they are not ordinary bindings."""

import pygame

from ....play import Move
from ...widgets.keys import Binding, key_name
from .live_run import Attempt
from .scene import stairs_from

_MOVES = {
    **dict.fromkeys(("up", "w"), Move.NORTH),
    **dict.fromkeys(("right", "d"), Move.EAST),
    **dict.fromkeys(("down", "s"), Move.SOUTH),
    **dict.fromkeys(("left", "a"), Move.WEST),
    "e": Move.UP,
    "q": Move.DOWN,
    ".": Move.WAIT,
}


def is_move_key(event: pygame.Event) -> bool:
    return event.type == pygame.KEYDOWN and key_name(event) in _MOVES


def steer(attempt: Attempt, event: pygame.Event) -> bool:
    """Pass a key on to the player. Returns whether it was one of these."""
    if event.type == pygame.KEYUP:
        attempt.steering.release(event.key)
    elif is_move_key(event):
        if not event.repeated:
            dashes = bool(event.mod & pygame.KMOD_SHIFT)
            attempt.press(_MOVES[key_name(event)], event.key, dashes=dashes)
        return True
    return False


def act(attempt: Attempt) -> None:
    """What Enter does: wait for a hunter, or else take the stairs."""
    if attempt.stage.rules.hunter:
        attempt.press(Move.WAIT)
    elif ways := stairs_from(attempt.run):
        attempt.press(ways[0])


def move_bindings(attempt: Attempt) -> list[Binding]:
    stage, hint = attempt.stage, attempt.playing
    hunted, towering = bool(stage.rules.hunter), stage.maze.layers > 1
    enter = {"enter": lambda: act(attempt)} if attempt.playing and not attempt.paused else {}
    return [
        Binding("move", {}, hint, shown_as="←↑↓→"),
        Binding("move, too", {}, shown_as="W A S D"),
        *[Binding("stairs", {}, hint, shown_as="E Q")] * towering,
        *[Binding("wait", enter, hint, shown_as="Enter")] * hunted,
        *[Binding("take the stairs", enter, shown_as="Enter")] * (towering and not hunted),
        *[Binding("dash", {}, hint, shown_as="Shift")] * (not hunted),
        Binding("walk there", {}, hint and not stage.campaign, shown_as="Click"),
        Binding("lead yourself by the mouse", {}, shown_as="Drag"),
    ]
