"""Choosing rows and columns, for a blank maze or for the draft, with a picture of the result."""

from functools import partial

from pygame import Rect

from ....draw.board import Board
from ....draw.layout import cut_bottom, cut_right, cut_top
from ....draw.theme import Font
from ....edit.reshaping import MAX_SIDE, MIN_SIDE, Blank, blank, check_sides, resize
from ....formats import Reading
from ....maze import Maze, MazeError
from ...shell.app import App
from ...shell.dialog import Dialog
from ...widgets.ui import Ui
from .edit_controller import EditController
from .picture import draw_draft

_CURVE = 2.5  # the slider gives most of its length to the small sizes


def _allowed(length: int) -> int:
    return max(MIN_SIDE, min(MAX_SIDE, length))


class _SizeDialog(Dialog):
    size = (780, 420)
    verb = ""
    note = ""
    layer = 0

    def __init__(self, app: App, maze: Maze) -> None:
        super().__init__(app)
        self.sides = {"Rows": str(_allowed(maze.rows)), "Columns": str(_allowed(maze.cols))}
        """As typed."""
        self._preview: tuple[object, Maze, Board] | None = None

    def make(self, rows: int, cols: int) -> Maze:
        raise NotImplementedError

    def use(self, maze: Maze) -> None:
        raise NotImplementedError

    def draw_options(self, ui: Ui, room: Rect) -> None:
        pass

    def _made(self) -> tuple[Maze, Board]:
        if not all(map(str.isdecimal, self.sides.values())):
            raise MazeError(f"Give whole numbers from {MIN_SIDE} to {MAX_SIDE}.")
        rows, cols = sides = tuple(map(int, self.sides.values()))
        check_sides(rows, cols)
        if not self._preview or self._preview[0] != sides:
            maze = self.make(rows, cols)
            self._preview = sides, maze, Board(maze)
        return self._preview[1:]

    def _apply(self) -> None:
        maze, _ = self._made()
        self.finish(self.use, maze)

    def _draw_side(self, ui: Ui, room: Rect, side: str) -> None:
        def put(value: object) -> None:
            self.sides[side] = str(value).strip()[:6]

        def slide(share: float) -> None:
            """To odd sizes, which suit walls and ways of one tile each."""
            put(round(MIN_SIDE + (MAX_SIDE - MIN_SIDE) * share**_CURVE) | 1)

        typed, name = self.sides[side], side.lower()
        length = _allowed(int(typed) if typed.isdecimal() else 0)
        row, gap = cut_top(room, ui.px(34), ui.px(6)), ui.px(4)
        more, field = cut_right(row, row.h, gap), cut_right(row, ui.px(76), gap)
        fewer = cut_right(row, row.h, gap)
        ui.text(side, row, Font.LABEL)
        ui.button(fewer, "", partial(put, _allowed(length - 1)), icon="minus", tip=f"Fewer {name}")
        ui.field(field, side, typed, put, self._apply, select_all=True)
        ui.button(more, "", partial(put, _allowed(length + 1)), icon="plus", tip=f"More {name}")
        share = ((length - MIN_SIDE) / (MAX_SIDE - MIN_SIDE)) ** (1 / _CURVE)
        ui.slider(cut_top(room, ui.px(22), ui.px(14)), f"{side} slider", share, slide, step=0.1)

    def draw_inside(self, ui: Ui, room: Rect) -> None:
        picture = cut_right(room, min(room.h, room.w // 2), ui.px(22))
        button = cut_bottom(room, ui.px(38), ui.px(8))
        for side in self.sides:
            self._draw_side(ui, room, side)
        self.draw_options(ui, room)
        ui.box(picture, ui.theme.background, 10)
        try:
            maze, board = self._made()
        except MazeError as error:
            ui.paragraph(str(error), room, color=ui.theme.bad)
            ui.button(button, self.verb, None)
        else:
            draw_draft(board.view(ui, picture.inflate(-ui.px(20), -ui.px(20)), self.layer), maze)
            ui.paragraph(self.note, room, Font.SMALL, ui.theme.muted)
            ui.button(button, self.verb, self._apply, primary=True)


class BlankDialog(_SizeDialog):
    title = "A blank maze"
    verb = "Start drawing"
    note = f"Up to {MAX_SIDE} × {MAX_SIDE}. Unsaved work is kept under Drafts."

    kind = Blank.ROOM

    def make(self, rows: int, cols: int) -> Maze:
        return blank(rows, cols, self.kind)

    def use(self, maze: Maze) -> None:
        self.app.go("create", Reading(maze))

    def draw_options(self, ui: Ui, room: Rect) -> None:
        def pick(kind: Blank) -> None:
            self.kind, self._preview = kind, None

        kinds = {kind.value: kind for kind in Blank}
        ui.options(cut_top(room, ui.px(36), ui.px(12)), kinds, self.kind, pick)


class ResizeDialog(_SizeDialog):
    title = "Resize"
    verb = "Resize"
    note = (
        f"Up to {MAX_SIDE} × {MAX_SIDE}. The maze grows or is cut at the bottom and the right. "
        "Undo brings back what is cut."
    )

    def __init__(self, controller: EditController) -> None:
        super().__init__(controller.app, controller.draft.maze)
        self.controller, self.layer = controller, controller.viewport.layer

    def make(self, rows: int, cols: int) -> Maze:
        return resize(self.controller.draft.maze, rows, cols)

    def use(self, maze: Maze) -> None:
        self.controller.edit(lambda _: maze)
