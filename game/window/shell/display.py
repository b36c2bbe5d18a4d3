"""Opening a window that fits the desktop, with a pixel of ours for each pixel of the display."""

import os
import sys

import pygame
from pygame import Rect

from ...maze import MazeError
from ..sdl import usable_area

SMALLEST, _USUAL = (1024, 600), (1360, 820)
# In units. Screens fit into the first, and a window larger than the second scales them up.
_LEAST_ROOM, _USUAL_ROOM = (900, 640), (1400, 800)
_BORDER, _TITLE_BAR = 4, 36  # at most
_DISPLAY_VARIABLES = {"DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER"}
_HINTS = {
    "SDL_WINDOWS_DPI_SCALING": "1",  # or Windows stretches a small picture, and blurs it
    "SDL_VIDEO_MAC_FULLSCREEN_SPACES": "0",  # or the menu bar answers Ctrl+Cmd+F as well as we do
}


def first_place(usable: Rect) -> Rect:
    """Where a new window goes: in the middle. Its title bar goes above that on Windows and macOS,
    and pushes the inside down on X11, so there is room for both."""
    room = usable.inflate(-2 * _BORDER, -2 * _TITLE_BAR)
    return Rect((0, 0), _USUAL).move_to(center=room.center).clip(room)


def new_window(size: tuple[int, int] | None = None) -> pygame.Window:
    _start_display()
    place = first_place(usable_area())
    window = pygame.Window(
        "Mazerace", size or place.size, place.topleft, resizable=True, allow_high_dpi=True
    )
    window.minimum_size = min(SMALLEST[0], place.w), min(SMALLEST[1], place.h)
    window.get_surface()  # before any sprite is converted
    return window


def density(window: pygame.Window) -> float:
    """Pixels for each point of the mouse: 2 on a high-density screen."""
    return window.get_surface().width / window.size[0]


def pixels_per_unit(window: pygame.Window, text_scale: float) -> float:
    """As near to that size of text as the window has room for."""
    width, height = window.get_surface().size
    usual = max(density(window), min(width / _USUAL_ROOM[0], height / _USUAL_ROOM[1]))
    most = min(width / _LEAST_ROOM[0], height / _LEAST_ROOM[1])
    return round(min(usual * max(1, text_scale), most), 2)


def _start_display() -> None:
    """Only what a picture needs: sound starts by itself, if there is a device for it."""
    advice = "there is no display to open a window on; solve, compare and generate work without one"
    if sys.platform == "linux" and not os.environ.keys() & _DISPLAY_VARIABLES:
        raise MazeError(advice)  # before SDL looks for one, and prints errors of its own
    for name, value in _HINTS.items():
        os.environ.setdefault(name, value)
    try:
        pygame.display.init()
    except pygame.error:
        raise MazeError(advice) from None
    if (
        pygame.display.get_driver() in ("offscreen", "dummy")
        and "SDL_VIDEODRIVER" not in os.environ
    ):
        raise MazeError(advice)
