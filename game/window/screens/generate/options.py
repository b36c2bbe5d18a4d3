"""The panel in which a recipe is put together."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from pygame import Rect

from ....draw.layout import cut_left, cut_right, cut_top, grid
from ....draw.theme import Font
from ....generators import ENDS, GENERATORS, MIN_SIDE, Recipe, fresh_seed
from ....generators.shapes import Outline, least_size, word_of
from ....maze import MAX_CELLS, MAX_LAYERS, MazeError
from ...widgets.keys import Action
from ...widgets.ui import Ui
from .outline_dialog import outline_label

_SIDES = (5, 7, 9, 11, 15, 21, 25, 31, 41, 51, 75, 101, 151, 201, 301, 501, 1001, 2001, 4096)
_NOTCHES = 20  # of a slider for a share
_FIRST_DENSITY = 0.35
_TYPED = {"rows": "rows", "cols": "columns", "seed": "seed"}
_ENDS = {"corners": "In the corners", "far": "Far apart", "random": "At random"}
_OUTLINE_SIDE, _LETTER_SIZE = 41, (33, 24)  # tiles: at these sizes an outline shows well
_LABEL, _VALUE = 58, 40  # units


class RecipePanel:
    """`changed` hears of every new recipe, and whether it is one to watch from the start."""

    def __init__(
        self, recipe: Recipe, changed: Callable[[Recipe, bool], object], ask_outline: Action
    ) -> None:
        self._changed, self._ask_outline = changed, ask_outline
        self.load(recipe)

    def load(self, recipe: Recipe) -> None:
        self.recipe = recipe
        self.typed = {field: str(getattr(recipe, field)) for field in _TYPED}
        self.problem = ""
        """Why what is in the fields makes no maze."""
        self._shape = recipe.rows / recipe.cols  # which the slider for the size keeps

    def _set(self, watch: bool = False, **changes: Any) -> None:
        recipe, shape = replace(self.recipe, **changes), self._shape
        different = recipe != self.recipe
        self.load(recipe)
        self._shape = shape
        if different or watch:
            self._changed(recipe, watch)

    def pick_generator(self, name: str) -> None:
        self._set(watch=True, generator=name)

    def next_generator(self) -> None:
        names = list(GENERATORS)
        self.pick_generator(names[(names.index(self.recipe.generator) + 1) % len(names)])

    def roll_seed(self) -> None:
        self._set(watch=True, seed=fresh_seed())

    def pick_outline(self, outline: Outline) -> None:
        """The maze takes on a size that suits it."""
        rows, cols = self.recipe.rows, self.recipe.cols
        if word := word_of(outline):
            rows, cols = _LETTER_SIZE[0], _LETTER_SIZE[1] * len(word) + 1
        elif outline or word_of(self.recipe.outline):
            rows = cols = max(_OUTLINE_SIDE, min(rows, cols))
        self._set(watch=True, outline=outline, rows=rows, cols=cols)
        self._shape = rows / cols

    def _change_ends(self, way: int) -> None:
        self._set(ends=ENDS[(ENDS.index(self.recipe.ends) + way) % len(ENDS)])

    def _type(self, field: str, text: str) -> None:
        """Half a number is no mistake, so the maze stays as it is until the fields make sense.
        A code that is pasted into any of them fills in all."""
        self.typed[field] = text
        try:
            if Recipe.is_code(text):
                self._set(watch=True, **vars(Recipe.from_code(text)))
            else:
                numbers: dict[str, Any] = {name: self._whole(name) for name in _TYPED}
                self._set(**numbers)
            self._shape = self.recipe.rows / self.recipe.cols
        except MazeError as error:
            self.problem = str(error)

    def _whole(self, field: str) -> int:
        try:
            return int(self.typed[field])
        except ValueError:
            raise MazeError(f"type a whole number for the {_TYPED[field]}") from None

    def _resize(self, share: float) -> None:
        side = _SIDES[round(share * (len(_SIDES) - 1))]
        side = min(side, math.isqrt(MAX_CELLS // self.recipe.layers))
        other = round(side * min(self._shape, 1 / self._shape))
        other = min(side, max(MIN_SIDE, other | 1))
        rows, cols = (side, other) if self._shape > 1 else (other, side)
        least_rows, least_cols = least_size(self.recipe.outline)
        self._set(rows=max(rows, least_rows), cols=max(cols, least_cols))

    def _change_floors(self, way: int) -> None:
        self._set(layers=max(1, min(MAX_LAYERS, self.recipe.layers + way)))

    def _choose_walls(self, by_density: bool) -> None:
        if by_density != (self.recipe.density is not None):
            self._set(density=_FIRST_DENSITY if by_density else None)

    def _slide(self, name: str, share: float) -> None:
        changes: dict[str, Any] = {name: round(share * _NOTCHES) / _NOTCHES}
        self._set(**changes)

    def draw(self, ui: Ui, room: Rect) -> None:
        """It spreads out a little where there is room."""
        gap = max(ui.px(4), min(ui.px(14), (room.h - ui.px(440)) // 13))
        self._draw_generators(ui, room, gap)

        def line(label: str, height: float = 28, below: float = 1) -> Rect:
            row = cut_top(room, ui.px(height), round(gap * below))
            ui.text(label, cut_left(row, ui.px(_LABEL)), color=ui.theme.muted)
            return row

        self._draw_size(ui, line("Size", below=0.4), line("", 22))
        ui.stepper(line("Floors"), "floors count", str(self.recipe.layers), self._change_floors)
        label, tip = outline_label(self.recipe.outline), "A shape, a word or your own picture"
        ui.button(line("Outline"), label, self._ask_outline, tip=tip)
        ui.stepper(line("Ends"), "ends", _ENDS[self.recipe.ends], self._change_ends)
        by_density = self.recipe.density is not None
        walls = {"Loops": False, "Density": True}
        ui.options(line("Walls", below=0.4), walls, by_density, self._choose_walls)
        if by_density:
            self._draw_share(ui, line("", 22), "density", "The share of wall inside the border")
        else:
            self._draw_share(ui, line("", 22), "loops", "The share of dead ends that are opened")
        self._draw_share(ui, line("Mud", 22), "mud", "The share of the floor that is mud")
        seed = line("Seed")
        dice = cut_right(seed, seed.h, ui.px(4))
        self._draw_field(ui, seed, "seed")
        ui.button(dice, "", self.roll_seed, icon="dice", tip="Another seed (N)")

    def _draw_generators(self, ui: Ui, room: Rect, gap: int) -> None:
        down = math.ceil(len(GENERATORS) / 2)
        places = grid(cut_top(room, down * (ui.px(29) + gap // 2), ui.px(4)), 2, down, ui.px(4))
        told = GENERATORS[self.recipe.generator]
        for (name, generator), place in zip(GENERATORS.items(), places, strict=False):
            pick = partial(self.pick_generator, name)
            ui.button(place, generator.label, pick, selected=name == self.recipe.generator)
            told = generator if place.collidepoint(ui.mouse) else told
        motto = cut_top(room, ui.px(20), 2 * gap)
        ui.text(told.motto.capitalize(), motto, Font.SMALL, ui.theme.muted, "center")

    def _draw_size(self, ui: Ui, fields: Rect, slider: Rect) -> None:
        self._draw_field(ui, cut_left(fields, (fields.w - ui.px(20)) // 2), "rows")
        ui.text("×", cut_left(fields, ui.px(20)), color=ui.theme.muted, align="center")
        self._draw_field(ui, fields, "cols")
        longer, last = max(self.recipe.rows, self.recipe.cols), len(_SIDES) - 1
        notch = next((n for n, side in enumerate(_SIDES) if side >= longer), last)
        ui.slider(slider, "size", notch / last, self._resize, 1 / last)

    def _draw_field(self, ui: Ui, room: Rect, name: str) -> None:
        ui.field(room, _TYPED[name], self.typed[name], partial(self._type, name), select_all=True)

    def _draw_share(self, ui: Ui, room: Rect, name: str, meaning: str) -> None:
        share, value = getattr(self.recipe, name), cut_right(room, ui.px(_VALUE))
        ui.slider(room, name, share, partial(self._slide, name), 1 / _NOTCHES)
        ui.controls.all[-1].tip = meaning
        ui.text(f"{share:.0%}", value, Font.MONO, align="midright")
