"""Which symbol is the wall, and what are the others?"""

from dataclasses import replace
from functools import partial

import pygame
from pygame import Rect

from ....draw.board import View
from ....draw.canvas import Canvas
from ....draw.layout import cut_bottom, cut_left, cut_top, grid
from ....draw.terrain import Sketch
from ....draw.theme import Font
from ....formats.ambiguity import WhichWall
from ....formats.legends import KINDS, spelled
from ....formats.printing import TERRAIN
from ....maze import Cell, Tile
from ...shell.app import App
from ...widgets.keys import Action, Binding
from ...widgets.ui import Ui
from .question import Done, ImportQuestion

_TILES = {"wall": Tile.WALL, "mud": Tile.MUD}
_MOST_MARKS = 400  # cells of one symbol that are marked on the board
_RARE = 8  # cells
_NO_GLYPH = "\uffff"
_ROW = 38  # units


class SymbolsQuestion(ImportQuestion):
    title = "What do the symbols mean?"

    def __init__(self, app: App, error: WhichWall, done: Done) -> None:
        super().__init__(app, error.source, error.cause, done)
        self.grid = error.grid
        stairs = "<>=" if len(self.grid.codes) > 1 else ""
        likely = {"~": "mud"} | {
            s: kind for kind in reversed(KINDS) for s in getattr(error.likely, kind)
        }
        self.kinds = {s: likely.get(s, "floor") for s in self.grid.symbols if s not in stairs}
        self.unknown = error.doubted
        self.page = 0
        self._sketch()

    def _make_only_wall(self, symbol: str) -> None:
        self.kinds |= dict.fromkeys(self._of("wall"), "floor") | {symbol: "wall"}

    @property
    def answer(self) -> Action:
        legend = ",".join(f"{kind}={spelled(symbol)}" for symbol, kind in self.kinds.items())
        return partial(self.read_with, replace(self.source.options, legend=legend))

    def bindings(self) -> list[Binding]:
        return [Binding("open", {"enter": self.answer}, hint=True), *super().bindings()]

    def click(self, cell: Cell) -> None:
        if (symbol := self.grid.symbol(cell)) in self.kinds:
            self._make_only_wall(symbol)
            self._sketch()

    def _assign(self, symbol: str, kind: str) -> None:
        leaves_no_floor = kind == "wall" and self._of("floor") == symbol
        if kind == "start" or leaves_no_floor:
            self.kinds |= dict.fromkeys(self._of(kind), "floor")
        self.kinds[symbol] = kind
        self._sketch()

    def _of(self, kind: str) -> str:
        return "".join(symbol for symbol in self.kinds if self.kinds[symbol] == kind)

    def _sketch(self) -> None:
        meanings = {symbol: _TILES.get(kind, Tile.FLOOR) for symbol, kind in self.kinds.items()}
        start, goal = self._of("start"), self._of("goal")
        self.show(
            Sketch(
                self.grid.tiles(TERRAIN | meanings),
                self.grid.first(start) if self.grid.count(start) == 1 else None,
                self.grid.cells(goal) if self.grid.count(goal) <= _MOST_MARKS else [],
            )
        )

    def draw(self, ui: Ui, room: Rect) -> None:
        if not self.cause[0].isascii():  # it begins with a symbol, which the font may lack
            self.cause = self.name_of(ui, self.cause[0]) + self.cause[1:]
        super().draw(ui, room)

    def draw_choices(self, ui: Ui, room: Rect) -> None:
        advice = "Or click a tile to make its symbol the wall."
        ui.text(advice, cut_bottom(room, ui.px(20), ui.px(6)), Font.SMALL, ui.theme.muted)
        symbols = list(self.kinds)
        if len(symbols) * ui.px(_ROW) > room.h:
            pager = cut_bottom(room, ui.px(32), ui.px(6))
            fits = max(1, room.h // ui.px(_ROW))
            pages = -(-len(symbols) // fits)
            self.page %= pages
            ui.stepper(pager, "symbols", f"{self.page + 1} of {pages}", self._turn)
            symbols = symbols[self.page * fits :][:fits]
        for symbol in symbols:
            self._draw_symbol(ui, cut_top(room, ui.px(_ROW - 6), ui.px(6)), symbol)

    def _turn(self, way: int) -> None:
        self.page += way

    def _draw_symbol(self, ui: Ui, row: Rect, symbol: str) -> None:
        cap = cut_left(row, ui.px(50), ui.px(6))
        ui.box(cap, ui.theme.background)
        name = self.name_of(ui, symbol)
        color = ui.theme.gold if symbol in self.unknown else ui.theme.text
        ui.text(name, cap, Font.MONO_BOLD if len(name) < 5 else Font.MONO_SMALL, color, "center")
        for kind, place in zip(KINDS, grid(row, len(KINDS), gap=ui.px(3)), strict=True):
            assign = partial(self._assign, symbol, kind)
            ui.button(place, kind.title(), assign, selected=self.kinds[symbol] == kind)

    def name_of(self, canvas: Canvas, symbol: str) -> str:
        """Emoji that the font lacks would all look alike, so they get numbers."""
        name = spelled(symbol)
        shape, missing = (
            pygame.image.tobytes(canvas.face(Font.MONO_BOLD).render(text, True, "white"), "RGBA")
            for text in (name, _NO_GLYPH)
        )
        return f"no.{self.grid.symbols.index(symbol) + 1}" if shape == missing else name

    def draw_marks(self, ui: Ui, view: View) -> None:
        """Name the cells in question, and frame the rare ones, which may be ends or typos."""
        rare = [symbol for symbol in self.kinds if self.grid.counts[symbol] <= _RARE]
        codes = self.grid.codes.take(view.cells)
        for symbol in {*self.unknown, *set(rare) & set(self._of("floor")[1:])}:
            name = self.name_of(ui, symbol)
            for cell in view.cells[codes == self.grid.symbols.index(symbol)][:_MOST_MARKS].tolist():
                if symbol in rare:
                    view.outline(cell, ui.theme.gold)
                if view.tile >= ui.px(14 if symbol in rare else 40):
                    self._draw_name(ui, view, cell, name)

    def _draw_name(self, ui: Ui, view: View, cell: Cell, name: str) -> None:
        """In the tile's corner, on a plate that keeps it readable over wall and floor alike."""
        tile = Rect(0, 0, view.tile, view.tile).move_to(center=view.center(cell))
        width, height = ui.face(Font.MONO_BOLD).size(name)
        plate = Rect(tile.topleft, (width + ui.px(8), height))
        with ui.clipped(view.rect):
            ui.box(plate, ui.theme.gold)
            ui.text(name, plate, Font.MONO_BOLD, ui.theme.background, "center")
