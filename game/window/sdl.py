"""Two things that SDL knows, and that pygame has no function for."""

import ctypes
import sys
from functools import cache

import pygame


@cache
def _library() -> ctypes.CDLL:
    """The SDL that pygame has loaded."""
    return ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.base.__file__)


def usable_area() -> pygame.Rect:
    """The main display without its task bar, dock or menu bar, in the units of a window's size."""
    area = (ctypes.c_int * 4)(0, 0, *pygame.display.get_desktop_sizes()[0])
    _library().SDL_GetDisplayUsableBounds(0, area)
    return pygame.Rect(*area)


def key_at(scancode: int) -> int:
    """The key that the keyboard's layout has at that place."""
    return int(_library().SDL_GetKeyFromScancode(scancode))
