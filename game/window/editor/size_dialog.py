"""Choosing rows and columns, for a blank maze or for the draft, with a picture of the result."""

from functools import partial

from pygame import Rect

from game.draw.board import Board
from game.draw.layout import cut_bottom, cut_right, cut_top
from game.draw.theme import Font
from game.edit.reshaping import MAX_SIDE, MIN_SIDE, Blank, blank, check_sides, resize
from game.formats import Reading
from game.maze import Maze, MazeError
from game.window.app import App
from game.window.editor.easel import Easel
from game.window.editor.picture import draw_draft
from game.window.screen import Dialog
from game.window.ui import Ui

_CURVE = 2.5  # the slider gives most of its length to the small sizes


class _SizeDialog(Dialog):
    size = (780, 420)
    verb = ""
    note = ""
    layer = 0

    def __init__(self, app: App, maze: Maze) -> None:
        super().__init__(app)
        self.typed = {"Rows": str(maze.rows), "Columns": str(maze.cols)}
        self._untouched = set(self.typed)
        self._preview: tuple[object, Maze, Board] | None = None

    def make(self, rows: int, cols: int) -> Maze:
        raise NotImplementedError

    def use(self, maze: Maze) -> None:
        raise NotImplementedError

    def draw_options(self, ui: Ui, room: Rect) -> None:
        pass

    def _made(self) -> tuple[Maze, Board]:
        if not all(text.isdecimal() for text in self.typed.values()):
            raise MazeError(f"Give whole numbers from {MIN_SIDE} to {MAX_SIDE}.")
        rows, cols = sides = tuple(map(int, self.typed.values()))
        check_sides(rows, cols)
        if not self._preview or self._preview[0] != sides:
            maze = self.make(rows, cols)
            self._preview = sides, maze, Board(maze)
        return self._preview[1:]

    def _apply(self) -> None:
        maze, _ = self._made()
        self.app.back()
        self.use(maze)

    def _type(self, name: str, text: str) -> None:
        """The first digits typed replace the number that was offered."""
        if name in self._untouched and len(text) > len(self.typed[name]):
            text = text[len(self.typed[name]) :]
        self._untouched.discard(name)
        self.typed[name] = text.strip()[:6]

    def _side(self, name: str) -> int:
        text = self.typed[name]
        return max(MIN_SIDE, min(MAX_SIDE, int(text) if text.isdecimal() else 0))

    def _set(self, name: str, side: int) -> None:
        self.typed[name] = str(max(MIN_SIDE, min(MAX_SIDE, side)))
        self._untouched.add(name)

    def _nudge(self, name: str, way: int) -> None:
        self._set(name, self._side(name) + way)

    def _slide(self, name: str, share: float) -> None:
        """To odd sizes, which suit walls and ways of one tile each."""
        self._set(name, round(MIN_SIDE + (MAX_SIDE - MIN_SIDE) * share**_CURVE) | 1)

    def _draw_side(self, ui: Ui, room: Rect, name: str) -> None:
        row, gap = cut_top(room, ui.px(34), ui.px(6)), ui.px(4)
        more, field = cut_right(row, row.h, gap), cut_right(row, ui.px(76), gap)
        fewer = cut_right(row, row.h, gap)
        ui.text(name, row, Font.LABEL)
        ui.button(
            fewer, "", partial(self._nudge, name, -1), icon="minus", tip=f"Fewer {name.lower()}"
        )
        ui.field(field, name, self.typed[name], partial(self._type, name), self._apply)
        ui.button(more, "", partial(self._nudge, name, 1), icon="plus", tip=f"More {name.lower()}")
        share = ((self._side(name) - MIN_SIDE) / (MAX_SIDE - MIN_SIDE)) ** (1 / _CURVE)
        slider = cut_top(room, ui.px(22), ui.px(14))
        ui.slider(slider, f"{name} slider", share, partial(self._slide, name), step=0.1)

    def draw_inside(self, ui: Ui, room: Rect) -> None:
        picture = cut_right(room, min(room.h, room.w // 2), ui.px(22))
        button = cut_bottom(room, ui.px(38), ui.px(8))
        for name in self.typed:
            self._draw_side(ui, room, name)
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

    def __init__(self, app: App, maze: Maze) -> None:
        super().__init__(app, maze)
        self.kind = Blank.ROOM
        for name in self.typed:
            self._set(name, self._side(name))

    def make(self, rows: int, cols: int) -> Maze:
        return blank(rows, cols, self.kind)

    def use(self, maze: Maze) -> None:
        self.app.go("create", Reading(maze))

    def draw_options(self, ui: Ui, room: Rect) -> None:
        kinds = list(Blank)

        def pick(number: int) -> None:
            self.kind, self._preview = kinds[number], None

        ui.choice(cut_top(room, ui.px(36), ui.px(12)), kinds, kinds.index(self.kind), pick)


class ResizeDialog(_SizeDialog):
    title = "Resize"
    verb = "Resize"
    note = (
        f"Up to {MAX_SIDE} × {MAX_SIDE}. The maze grows or is cut at the bottom and the right. "
        "Undo brings back what is cut."
    )

    def __init__(self, easel: Easel) -> None:
        super().__init__(easel.app, easel.draft.maze)
        self.easel, self.layer = easel, easel.viewport.layer

    def make(self, rows: int, cols: int) -> Maze:
        return resize(self.easel.draft.maze, rows, cols)

    def use(self, maze: Maze) -> None:
        self.easel.edit(lambda _: maze)
