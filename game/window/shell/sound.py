"""Short sounds. Without a device to play them on there is silence, and not a word about it."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

import pygame

from ...storage.folders import ASSETS
from ...storage.settings import Settings

_STDERR = 2


@contextmanager
def _hushed() -> Iterator[None]:
    """Audio libraries write their complaints straight to the file behind standard error."""
    try:
        kept = os.dup(_STDERR)
    except OSError:  # there is none, as under pythonw
        yield
        return
    try:
        with open(os.devnull, "wb") as nowhere:  # noqa: PTH123
            os.dup2(nowhere.fileno(), _STDERR)
        yield
    finally:
        os.dup2(kept, _STDERR)
        os.close(kept)


@cache
def has_speaker() -> bool:
    """The first call opens the device, which can take a moment: make it before play begins."""
    try:
        with _hushed():
            pygame.mixer.init(buffer=512)
    except (pygame.error, NotImplementedError):  # the second, if pygame was built without sound
        return False
    return True


@cache
def _sound(name: str) -> "pygame.mixer.Sound":
    return pygame.mixer.Sound(ASSETS / "sounds" / f"{name}.wav")


def play_sound(name: str, settings: Settings) -> None:
    """`assets/sounds/NAME.wav`, in place of itself if it still sounds."""
    if not settings.muted and settings.volume and has_speaker():
        sound = _sound(name)
        sound.stop()
        sound.set_volume(settings.volume)
        sound.play()
