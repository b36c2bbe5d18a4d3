"""Which of a file's several mazes, or which size do its lines make?"""

from concurrent.futures import Future
from dataclasses import replace
from functools import partial

from pygame import Rect

from ....draw.layout import centered
from ....draw.terrain import Sketch
from ....draw.theme import Font
from ....formats import Reading, ReadOptions, Source, Unsettled, read_source
from ....formats.ambiguity import Sizes, WhichEnds, WhichShade
from ....maze import MazeError
from ...shell.app import App
from ...widgets.keys import Action, Binding
from ...widgets.ui import Scroll, Ui
from .question import Done, ImportQuestion


class MazeQuestion(ImportQuestion):
    def __init__(
        self, app: App, source: Source, cause: str, count: int, done: Done, sizes: Sizes = ()
    ) -> None:
        super().__init__(app, source, cause, done)
        self.title = "Which maze?" if count else "Which size?"
        self.sizes = sizes
        """They head the list, and the `count` separate mazes follow."""
        self.count = len(sizes) + count
        self.scroll = Scroll()
        self.shown: int | None = None
        """The maze on the board, from 0. It follows the list's cursor, one reading at a time."""
        self.fault = self.size = ""
        self._previewing = False

    @property
    def options(self) -> ReadOptions:
        if (at := self.scroll.cursor) < len(self.sizes):
            return replace(self.source.options, size=self.sizes[at])
        return replace(self.source.options, index=at - len(self.sizes) + 1)

    def _label(self, number: int) -> str:
        if number >= len(self.sizes):
            return f"Maze {number - len(self.sizes) + 1}{' alone' if self.sizes else ''}"
        *layers, rows, cols = self.sizes[number]
        return f"{f'{layers[0]} layers' if layers else 'One maze'} of {rows} × {cols}"

    @property
    def answer(self) -> Action:
        return partial(self.read_with, self.options)

    def bindings(self) -> list[Binding]:
        moves: dict[str, Action] = {"up": partial(self._move, -1), "down": partial(self._move, 1)}
        return [
            Binding("choose", moves, hint=True, repeats=True),
            Binding("open", {"enter": self.answer}, hint=True),
            *super().bindings(),
        ]

    def _move(self, way: int) -> None:
        self.app.controls.focus = "mazes"  # from here on the list takes the keys, and scrolls
        self.scroll.cursor = max(0, min(self.count - 1, self.scroll.cursor + way))

    def _pick(self, number: int) -> None:
        """A click shows a maze, and a second one opens it."""
        if number == self.shown or self.app.controls.focus == "mazes":
            self.answer()

    def update(self, seconds: float) -> bool:
        if not self._previewing and self.shown != self.scroll.cursor:
            self._previewing = True
            work = partial(read_source, replace(self.source, options=self.options))
            self.app.in_background(work, partial(self._preview, self.scroll.cursor))
        return False

    def _preview(self, number: int, outcome: Future[Reading]) -> None:
        self._previewing, self.shown, self.viewport, self.size = False, number, None, ""
        try:
            maze = outcome.result().maze
        except WhichEnds as error:
            self.show(Sketch(error.tiles, error.start, error.goals))
        except WhichShade as error:
            self.show(Sketch(error.tiles, None, []))
        except MazeError as error:
            self.fault = error.cause if isinstance(error, Unsettled) else str(error)
        else:
            self.show(Sketch(maze.tiles, maze.start, maze.goals, maze.stairs_everywhere))
            self.size = maze.dimensions

    def draw_choices(self, ui: Ui, room: Rect) -> None:
        def draw_row(number: int, place: Rect, lit: bool) -> None:
            chosen = number == self.scroll.cursor
            if lit or chosen:
                ui.box(place, ui.theme.raised)
            words = place.inflate(-ui.px(24), 0)
            font, color = (Font.STRONG, ui.theme.gold) if chosen else (Font.BODY, None)
            ui.text(self._label(number), words, font, color)
            if number == self.shown and number >= len(self.sizes):
                ui.text(self.size, words, color=ui.theme.muted, align="midright")

        ui.rows(room, "mazes", self.scroll, self.count, draw_row, self._pick)

    def draw_no_maze(self, ui: Ui, room: Rect) -> None:
        place = centered(room, ui.px(420), ui.px(100))
        ui.paragraph(self.fault, place, color=ui.theme.muted, align="center")
