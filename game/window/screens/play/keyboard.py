"""The keys that move the player. They go down and come up, so they are not ordinary bindings."""

import pygame

from ....draw.terrain import STAIRS_SPRITES
from ....maze import Move
from ....play import Run
from ...widgets.keys import Binding, key_names, letter_at, place_name
from .live_run import LiveRun

_MOVES = {
    **dict.fromkeys(("up", "w"), Move.NORTH),
    **dict.fromkeys(("right", "d"), Move.EAST),
    **dict.fromkeys(("down", "s"), Move.SOUTH),
    **dict.fromkeys(("left", "a"), Move.WEST),
    "e": Move.UP,
    "q": Move.DOWN,
}
_CLOCKWISE = (Move.NORTH, Move.EAST, Move.SOUTH, Move.WEST)


def label_of(letter: str) -> str:
    """The key to press for what a US keyboard does with this letter."""
    taken = letter in _MOVES or letter in map(letter_at, "wasdqe")
    return (letter_at(letter) if taken else letter).upper()


def move_of(event: pygame.Event, quarter_turns: int) -> Move | None:
    """By the key's place, so that the cluster of W, A, S and D is one on any keyboard. Where the
    maze is turned clockwise, it is the move that goes that way on the screen."""
    if event.type != pygame.KEYDOWN:
        return None
    move = _MOVES.get(place_name(event), Move.WAIT if "." in key_names(event) else None)
    return _CLOCKWISE[(_CLOCKWISE.index(move) - quarter_turns) % 4] if move in _CLOCKWISE else move


def stairs_from(run: Run) -> list[Move]:
    return [move for move in (Move.UP, Move.DOWN) if run.preview(move)]


def act(live: LiveRun) -> None:
    """What Enter does: wait for a hunter, or else take the stairs."""
    if live.stage.rules.hunter:
        live.press(Move.WAIT)
    elif ways := stairs_from(live.run):
        live.press(ways[0])


def move_bindings(live: LiveRun) -> list[Binding]:
    stage, hint, racing = live.stage, live.playing, live.stage.rules.real_time
    maze, hunted = stage.maze, bool(stage.rules.hunter)
    has_stairs = maze.layers > 1 and (maze.stairs_everywhere or maze.has(*STAIRS_SPRITES))
    enter = {"enter": lambda: act(live)} if live.playing and not live.paused else {}
    bindings = [
        Binding("move", {}, hint, shown_as="←↑↓→"),
        Binding("move, too", {}, shown_as=" ".join(map(label_of, "wasd"))),
    ]
    if has_stairs:
        bindings.append(Binding("stairs", {}, hint, shown_as=" ".join(map(label_of, "eq"))))
    if racing if hunted else has_stairs:
        does = "wait" if hunted else "take the stairs"
        bindings.append(Binding(does, enter, hint and hunted and racing, shown_as="Enter"))
    if not racing and live.playing:
        keys = {"space": lambda: live.press(Move.WAIT), **(enter if hunted else {})}
        bindings.append(Binding("wait a move", keys, hunted))
    if not hunted:
        bindings.append(Binding("dash", {}, hint, shown_as="Shift"))
    if live.run.turns:
        bindings.append(Binding("walk back along your trail", {}, shown_as="Click"))
    return [*bindings, Binding("lead yourself by the mouse", {}, shown_as="Drag")]
