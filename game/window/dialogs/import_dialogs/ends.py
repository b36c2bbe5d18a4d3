"""Where are the start and the goal?"""

from dataclasses import replace
from functools import partial

import numpy as np
import pygame
from pygame import Rect

from ....draw.board import View
from ....draw.layout import cut_left, cut_top
from ....draw.terrain import Sketch
from ....draw.theme import Font
from ....formats import ReadOptions
from ....formats.ambiguity import WhichEnds
from ....maze import Cell, MazeError, Position, Tile, label_of, locate
from ....text import plural
from ...shell.app import App
from ...widgets.keys import ARROWS, Action, Binding
from ...widgets.ui import Ui
from ...widgets.viewport import BoardViewport
from .question import Done, ImportQuestion

_REACH = 6  # pixels by which a click may miss the floor
_STRIDE = 10  # tiles


class EndsQuestion(ImportQuestion):
    """The likely ends are filled in. Clicks replace them, and open the maze once it has both."""

    viewport: BoardViewport
    has_placed = False
    """Whether the file is being read again with the user's ends, and needs no more confirming."""

    def __init__(self, app: App, error: WhichEnds, done: Done) -> None:
        super().__init__(app, error.source, error.cause, done)
        self.known = Sketch(error.tiles, error.start, error.goals)
        self.offer = error.offer
        self.lay_under(error.picture)
        self.spot = error.tiles.shape[1] // 2, error.tiles.shape[2] // 2
        """The row and column of the keyboard's cursor."""
        self.by_keyboard = False
        self.undo()

    def read_with(self, options: ReadOptions) -> None:
        self.has_placed = bool(options.start or options.goal)
        super().read_with(options)

    def undo(self) -> None:
        self.options = self.source.options
        self._change(self.known)

    def _change(self, sketch: Sketch) -> None:
        self.sketch = sketch
        self.title = "Click the start" if sketch.start is None else "Click the goal"
        if sketch is self.known and self.answer:
            start, goal = self.offer
            sketch = sketch._replace(
                start=sketch.start if start is None else start, goals=sketch.goals or [goal or 0]
            )
        self.shown = sketch
        self.show(sketch)

    @property
    def answer(self) -> Action | None:
        """Take the offer, as long as the user has placed nothing."""
        start, goal = (None if cell is None else self._locate(cell) for cell in self.offer)
        if self.sketch is not self.known or start == goal:
            return None
        options = replace(
            self.options, start=start or self.options.start, goal=goal or self.options.goal
        )
        return partial(self.read_with, options)

    def bindings(self) -> list[Binding]:
        moves: dict[str, Action] = {key: partial(self._move, *way) for key, way in ARROWS.items()}
        place: dict[str, Action] = dict.fromkeys(("enter", "space"), self._place_at_cursor)
        enter = "place it there"
        if self.answer and not self.by_keyboard:
            place["enter"], enter = self.answer, "open with these ends"
        return [
            Binding("move the cursor", moves, hint=True, repeats=True, shown_as="←↑↓→"),
            Binding("move it further", {}, shown_as="Shift ←↑↓→"),
            Binding(enter, place, hint=True, shown_as="Enter"),
            Binding("undo", {"z": self.undo}, hint=self.sketch is not self.known),
            *super().bindings(),
        ]

    @property
    def cursor(self) -> Cell:
        return int(np.ravel_multi_index((self.viewport.layer, *self.spot), self.known.tiles.shape))

    def _move(self, across: int, down: int) -> None:
        _, rows, cols = self.known.tiles.shape
        row, col = self.spot
        if pygame.key.get_mods() & pygame.KMOD_SHIFT:
            across, down = across * _STRIDE, down * _STRIDE
        self.spot = (
            max(0, min(rows - 1, row + down)),
            max(0, min(cols - 1, col + across)),
        )
        self.by_keyboard, self.app.controls.focus = True, None
        self.viewport.keep_in_view(self.cursor)

    def _place_at_cursor(self) -> None:
        if self.by_keyboard:
            self._place(self.cursor)
        self.by_keyboard = True

    def click(self, cell: Cell) -> None:
        """Where tiles are too small to hit, the nearest open one counts."""
        self.by_keyboard = False
        reach = int(_REACH / self.viewport.camera.frame(self.viewport.rect).tile)
        layer, row, col = self._locate(cell)
        top, left = max(0, row - reach), max(0, col - reach)
        near = np.argwhere(self.known.tiles[layer, top : row + reach + 1, left : col + reach + 1])
        if len(near):
            near += (top - row, left - col)
            down, across = near[abs(near).sum(axis=1).argmin()].tolist()
            cell += down * self.known.tiles.shape[2] + across
        self._place(cell)

    def _place(self, cell: Cell) -> None:
        sketch = self.sketch
        if self.waiting:
            return
        if sketch.tiles.item(cell) == Tile.WALL:
            raise MazeError("That is a wall. Pick a tile of floor.")
        if cell == sketch.start or (sketch.start is None and cell in sketch.goals):
            raise MazeError("The start and the goal need a tile each.")
        self.app.clear_toast()
        if sketch.start is None:
            self.options = replace(self.options, start=self._locate(cell))
            self._change(sketch._replace(start=cell))
        else:
            self.options = replace(self.options, goal=self._locate(cell))
            self._change(sketch._replace(goals=[cell]))
        if self.sketch.goals:
            self.read_with(self.options)

    def _locate(self, cell: Cell) -> Position:
        return locate(cell, self.known.tiles.shape)

    def _label(self, cell: Cell) -> str:
        return label_of(cell, self.known.tiles.shape)

    def draw_choices(self, ui: Ui, room: Rect) -> None:
        start, goals = self.shown.start, self.shown.goals
        start_due = self.sketch.start is None
        goal = plural(len(goals), "goal") if len(goals) > 1 else "".join(map(self._label, goals))
        ends = (
            ("Start", "" if start is None else self._label(start), ui.theme.text, start_due),
            ("Goal", goal, ui.theme.good, not start_due),
        )
        for name, where, color, due in ends:
            card = cut_top(room, ui.px(52), ui.px(8))
            ui.box(card, ui.theme.raised)
            if due:
                ui.box(card, ui.theme.gold, edge=2)
            card.inflate_ip(-ui.px(24), 0)
            icon = cut_left(card, ui.px(28), ui.px(10))
            ui.stamp(f"tiles/{name.lower()}", icon.center, icon.w, color)
            ui.text(name, card, Font.STRONG)
            state = where or ("click a tile" if due else "next")
            ui.text(state, card, Font.MONO if where else Font.BODY, ui.theme.muted, "midright")
        if self.sketch is not self.known:
            ui.button(cut_top(room, ui.px(36)), "Undo", self.undo, icon="undo")
        elif self.answer:
            advice = "The likeliest are filled in. Click to choose others."
            ui.text(advice, cut_top(room, ui.px(20)), Font.SMALL, ui.theme.muted)

    def draw_marks(self, ui: Ui, view: View) -> None:
        cell = self.cursor if self.by_keyboard else view.cell_at(ui.mouse)
        if cell is not None:
            is_wall = self.known.tiles.item(cell) == Tile.WALL
            view.outline(cell, ui.theme.bad if is_wall else ui.theme.gold)
