"""What every screen and dialog is to the window."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

import pygame
from pygame import Rect

from ...draw.layout import centered, cut_right, cut_top
from ...draw.theme import Font
from ...formats import Reading
from ...machine import Job
from ...search import Solver
from ..widgets.keys import Binding
from ..widgets.ui import Ui

if TYPE_CHECKING:
    from .app import App


class Screen:
    """It is drawn again after any input, after its jobs have run, and when `update` asks."""

    tab = ""
    """The tab that is lit while it is on show."""
    reading: Reading | None = None
    """The maze on show, if there is one."""

    def __init__(self, app: "App") -> None:
        self.app = app

    @property
    def caption(self) -> str:
        """For the top right of the window."""
        return self.app.caption

    def bindings(self) -> list[Binding]:
        """Its keys. They come before the window's own."""
        return []

    def handle(self, event: pygame.Event) -> bool:
        """A look at each raw event, before the bindings. Returns whether it is used up."""
        return False

    def take_solver(self, solver: Solver) -> None:
        """A user's solver has been dropped on the window. Unless overridden, it joins the race."""
        self.app.add_solver(solver)
        self.app.go("race")

    def update(self, seconds: float) -> bool:
        """Time has passed while it was on top. Returns whether the picture has changed."""
        return False

    def jobs(self) -> Iterable[Job]:
        """The machines that should get what drawing leaves of this frame."""
        return ()

    def draw(self, ui: Ui, room: Rect) -> None:
        raise NotImplementedError

    def touch_up(self, ui: Ui) -> bool:
        """Only time has passed since the last picture. Returns whether repainting a part of it
        was enough; if not, the screen is drawn afresh."""
        return False

    def covered(self) -> None:
        """Another screen or a dialog comes on top, and gets the input from now on."""

    def close(self) -> None:
        """It leaves for good, perhaps because the window does."""


class Dialog(Screen):
    """A card over the screen beneath it, which waits meanwhile."""

    title = ""
    size = (560, 360)  # units

    def draw(self, ui: Ui, room: Rect) -> None:
        card = centered(room, ui.px(self.size[0]), ui.px(self.size[1]))
        inside = ui.panel(card, 22)
        ui.box(card, ui.theme.line, 14, 1)
        top = cut_top(inside, ui.px(32), ui.px(12))
        corner = cut_right(top, top.h)
        ui.text(self.title, top, Font.HEADING)
        self.draw_inside(ui, inside)
        ui.button(corner, "", self.app.back, icon="close", flat=True, tip="Close (Esc)")

    def draw_inside(self, ui: Ui, room: Rect) -> None:
        raise NotImplementedError
