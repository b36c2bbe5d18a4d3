"""The keys that move the player. They go down and come up, so they are not ordinary bindings."""

import pygame

from ....play import Move
from ...widgets.keys import Binding, key_name
from .live_run import LiveRun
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


def steer(live: LiveRun, event: pygame.Event) -> bool:
    """Pass a key on to the player. Returns whether it was one of these."""
    if event.type == pygame.KEYUP:
        live.steering.release(event.key)
    elif is_move_key(event):
        if not event.repeated:
            dashes = bool(event.mod & pygame.KMOD_SHIFT)
            live.press(_MOVES[key_name(event)], event.key, dashes=dashes)
        return True
    return False


def act(live: LiveRun) -> None:
    """What Enter does: wait for a hunter, or else take the stairs."""
    if live.stage.rules.hunter:
        live.press(Move.WAIT)
    elif ways := stairs_from(live.run):
        live.press(ways[0])


def move_bindings(live: LiveRun) -> list[Binding]:
    stage, hint = live.stage, live.playing
    hunted, has_floors = bool(stage.rules.hunter), stage.maze.layers > 1
    enter = {"enter": lambda: act(live)} if live.playing and not live.paused else {}
    bindings = [
        Binding("move", {}, hint, shown_as="←↑↓→"),
        Binding("move, too", {}, shown_as="W A S D"),
    ]
    if has_floors:
        bindings.append(Binding("stairs", {}, hint, shown_as="E Q"))
    if hunted or has_floors:
        does = "wait" if hunted else "take the stairs"
        bindings.append(Binding(does, enter, hint and hunted, shown_as="Enter"))
    if not hunted:
        bindings.append(Binding("dash", {}, hint, shown_as="Shift"))
    return [
        *bindings,
        Binding("walk there", {}, hint and not stage.campaign, shown_as="Click"),
        Binding("lead yourself by the mouse", {}, shown_as="Drag"),
    ]
