"""What the questions share: the maze on the left, the question on the right, and reading again."""

from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import replace
from functools import partial

from pygame import Rect

from ....draw.board import View
from ....draw.layout import cut_bottom, cut_right, cut_top, grid
from ....draw.terrain import Sketch
from ....draw.theme import Font
from ....formats import Reading, ReadOptions, Source, read_source
from ....formats.reading import PictureFit
from ....maze import Cell, floor_name
from ...shell.app import App, Screen
from ...widgets.keys import Action, Binding
from ...widgets.ui import Ui
from ...widgets.viewport import BoardViewport
from .underlay import SHOWN, Underlay

Done = Callable[[Future[Reading]], object]
"""It gets the outcome of reading the file again, with the answer."""

_SIDE = 360  # units


class ImportQuestion(Screen):
    title = ""

    def __init__(self, app: App, source: Source, cause: str, done: Done) -> None:
        super().__init__(app)
        self.source, self.cause, self.done = source, cause.replace("`", ""), done
        self.viewport: BoardViewport | None = None
        self.underlay: Underlay | None = None
        self.waiting = False

    @property
    def caption(self) -> str:
        return self.source.path.name if self.source.path else self.source.name

    @property
    def answer(self) -> Action | None:
        """What the Open button does, if there is one."""
        return None

    def bindings(self) -> list[Binding]:
        cancel = Binding("cancel", {"esc": self.app.back}, hint=True)
        return [*(self.viewport.bindings() if self.viewport else []), cancel]

    def show(self, sketch: Sketch) -> None:
        """Put it on the board. The camera stays where it is if the size does."""
        if self.viewport and self.viewport.board.drawable.tiles.shape == sketch.tiles.shape:
            self.viewport.show(sketch)
        else:
            self.viewport = BoardViewport(sketch)

    def lay_under(self, picture: PictureFit | None) -> None:
        """Show the picture that the tiles were read from, so that a misreading is seen."""
        self.underlay = Underlay(self.app, picture) if picture else None

    def read_with(self, options: ReadOptions) -> None:
        if not self.waiting:
            self.waiting = True
            source = replace(self.source, options=options)
            self.app.in_background(partial(read_source, source), self._arrived)

    def _arrived(self, outcome: Future[Reading]) -> None:
        try:
            if self in self.app.screens:
                self.done(outcome)
        finally:
            self.waiting = False

    def click(self, cell: Cell) -> None:
        """A click on the board."""

    def draw(self, ui: Ui, room: Rect) -> None:
        room = room.copy()
        side = ui.panel(cut_right(room, ui.px(_SIDE), ui.px(14)), 18)
        self._draw_board(ui, ui.panel(room))
        ui.text(self.title, cut_top(side, ui.px(28), ui.px(6)), Font.HEADING)
        cause = (
            f"{self.cause[0].upper()}{self.cause[1:]}."
            if self.underlay
            else f"In this file, {self.cause}."
        )
        said = ui.paragraph(cause, side.move_to(height=ui.px(80)), color=ui.theme.muted)
        cut_top(side, said.h, ui.px(16))
        foot = cut_bottom(side, ui.px(40), ui.px(14))
        if self.underlay:
            self._draw_picture_choices(ui, side, self.underlay)
        self.draw_choices(ui, side)
        buttons = grid(foot, 2 if self.answer or self.waiting else 1, gap=ui.px(8))
        ui.button(buttons[0], "Cancel", self.app.back)
        if self.waiting:
            ui.button(buttons[1], "Opening…", None)
        elif self.answer:
            ui.button(buttons[1], "Open", self.answer, primary=True)

    def _draw_picture_choices(self, ui: Ui, room: Rect, underlay: Underlay) -> None:
        place = cut_bottom(room, ui.px(2 * 46), ui.px(4))
        row = partial(ui.form_row, place, indent=56)
        shade = "light" if underlay.fit.light_walls else "dark"
        ui.options(row("Show"), SHOWN, underlay.shown, partial(setattr, underlay, "shown"))
        ui.options(row("Walls"), {"Dark": "dark", "Light": "light"}, shade, self._read_as)

    def _read_as(self, shade: str) -> None:
        self.read_with(ReadOptions(legend=f"wall={shade}", index=self.source.options.index))

    def _draw_board(self, ui: Ui, room: Rect) -> None:
        viewport = self.viewport
        if viewport is None:
            self.draw_no_maze(ui, room)
            return
        if viewport.layers > 1:
            row = cut_bottom(room, ui.px(32), ui.px(10))
            ui.stepper(
                row.move_to(width=ui.px(180), center=row.center),
                "floor",
                floor_name(viewport.layer),
                lambda way: viewport.show_floor(viewport.layer + way),
            )
        view = viewport.view(ui, room, click=self.click)
        view.draw()
        if self.underlay:
            self.underlay.draw(ui, view)
        view.draw_ends()
        self.draw_marks(ui, view)
        viewport.draw_minimap(ui, view)

    def draw_choices(self, ui: Ui, room: Rect) -> None:
        raise NotImplementedError

    def draw_marks(self, ui: Ui, view: View) -> None:
        """Whatever goes on top of the maze."""

    def draw_no_maze(self, ui: Ui, room: Rect) -> None:
        """What stands in for the board while there is none."""
