"""Choosing the order in which the solvers try the directions, and whether diagonals count."""

from functools import partial

from pygame import Rect

from ...draw.layout import cut_bottom, cut_top, grid
from ...maze import DEFAULT_ORDER, Direction, Maze, Order, read_pieces
from ..shell.app import App
from ..shell.dialog import Dialog
from ..widgets.keys import Action
from ..widgets.ui import Ui


def order_label(order: Order, maze: Maze) -> str:
    """Such as `N E S W`; up and down only where there are floors, and ↗ for the diagonals."""
    return " ".join(side.letter for side in maze.sides(order)) + (" ↗" if maze.diagonal else "")


class OrderDialog(Dialog):
    """It changes `app.order`, and then calls `done` if the order is a new one. A change to the
    diagonals opens the maze again."""

    title = "Directions"
    size = (600, 316)

    def __init__(self, app: App, maze: Maze, done: Action) -> None:
        super().__init__(app)
        self.maze, self.done, self.order = maze, done, app.order
        self.diagonal = maze.diagonal

    def _put_first(self, side: Direction) -> None:
        self.order = (side, *(other for other in self.order if other is not side))

    def _apply(self) -> None:
        self.app.back()
        if self.diagonal != self.maze.diagonal:
            self.app.set_race(order=self.order)
            self.app.set_diagonal(self.diagonal)
        elif self.order != self.app.order:
            self.app.set_race(order=self.order)
            self.done()

    def draw_inside(self, ui: Ui, room: Rect) -> None:
        note = "Solvers try the directions from left to right. Press one to move it to the front."
        ui.paragraph(note, cut_top(room, ui.px(40)), color=ui.theme.muted)
        sides = self.maze.sides(self.order)
        places = grid(cut_top(room, ui.px(56)), len(sides), gap=ui.px(8))
        for side, place in zip(sides, places, strict=True):
            ui.button(place, side.name.title(), partial(self._put_first, side))
        cut_top(room, ui.px(16))
        moves = {"Straight moves only": False, "Diagonals too, at √2": True}
        choose = partial(setattr, self, "diagonal")
        row = cut_top(room, ui.px(36))
        if read_pieces(self.maze).describe(self.maze) and not self.maze.diagonal:
            ui.text("A level with pieces has no diagonal moves.", row, color=ui.theme.muted)
        else:
            ui.options(row, moves, self.diagonal, choose)
        reset, _, apply = grid(cut_bottom(room, ui.px(38)), 3, gap=ui.px(8))
        ui.button(apply, "Use this order", self._apply, primary=True)
        ui.button(reset, "Reset", lambda: setattr(self, "order", DEFAULT_ORDER))
