"""The sidebar's page on the maze: its title, its size and floors, and what to start from."""

from functools import partial
from typing import TYPE_CHECKING

import numpy as np
from pygame import Rect

from ....draw.layout import cut_bottom, cut_left, cut_right, cut_top, grid
from ....draw.theme import Font
from ....edit.painting import set_stairs_everywhere
from ....edit.revising import with_lines
from ....maze import MAX_LAYERS
from ...widgets.controls import Control
from ...widgets.ui import Ui
from .edit_controller import Easel

if TYPE_CHECKING:
    from .screen import EditorScreen

_ROW, _GAP = 32, 6  # units
_POINTS = 150  # of the route on the stack of floors, which is drawn at every move of the mouse


def draw_maze_page(ui: Ui, room: Rect, editor: "EditorScreen") -> None:
    easel, maze, row, gap = editor.easel, editor.easel.maze, ui.px(_ROW), ui.px(_GAP)

    def set_title(text: str) -> None:
        easel.edit(partial(with_lines, lines={"title": text.lstrip()}), "title")

    ui.field(cut_top(room, row, gap), "Title", maze.title, set_title, editor.leave_field)
    size = f"Size {maze.rows} × {maze.cols}"
    ui.button(cut_top(room, row, ui.px(10)), size, editor.resize, icon="fit", tip="Resize (Ctrl+R)")
    sources = cut_bottom(room, ui.px(22) + 2 * row + gap, ui.px(10))
    _draw_floors(ui, room, editor)
    _draw_sources(ui, sources, editor)


def _draw_floors(ui: Ui, room: Rect, editor: "EditorScreen") -> None:
    easel, maze, survey = editor.easel, editor.easel.maze, editor.survey
    head = cut_top(room, ui.px(28), ui.px(12))
    add, remove = cut_right(head, ui.px(34), ui.px(4)), cut_right(head, ui.px(34))
    ui.text("FLOORS", head, Font.CAPS, ui.theme.muted)
    fewer = editor.remove_floor if maze.layers > 1 else None
    ui.button(remove, "", fewer, icon="minus", tip="Remove this floor (X)")
    more = editor.add_floor if maze.layers < MAX_LAYERS else None
    ui.button(add, "", more, icon="plus", tip="Add a floor above (Ctrl+F)")
    if maze.layers > 1:
        _draw_switch(ui, cut_bottom(room, ui.px(24), ui.px(4)), easel)
    stack = easel.viewport.draw_floors(ui, room)
    if route := survey.route.value:
        cells = route.cells
        stack.line(ui, np.append(cells[:: 1 + len(cells) // _POINTS], cells[-1]), ui.theme.route)


def _draw_switch(ui: Ui, row: Rect, easel: Easel) -> None:
    theme, name, on = ui.theme, "Stairs everywhere", easel.maze.stairs_everywhere
    switch = partial(easel.edit, partial(set_stairs_everywhere, everywhere=not on))
    lit = ui.control(Control(name, row.copy(), switch, tip="Any open cell joins the one above it"))
    box = cut_left(row, row.h, ui.px(4)).inflate(-ui.px(6), -ui.px(6))
    ui.box(box, theme.text if on else theme.muted, 4, 0 if on else 1.5)
    if on:
        ui.icon("check", box.center, theme.panel, 14)
    ui.text(name, row, Font.SMALL, theme.text if lit or on else theme.muted)


def _draw_sources(ui: Ui, room: Rect, editor: "EditorScreen") -> None:
    ui.text("START FROM", cut_top(room, ui.px(18), ui.px(4)), Font.CAPS, ui.theme.muted)
    blank, generator, file, drafts = grid(room, 2, 2, ui.px(_GAP))
    ui.button(blank, "Blank", editor.new_blank, icon="file", tip="A blank maze (K)")
    ui.button(generator, "Random", editor.generate, icon="dice", tip="A generator (Ctrl+N)")
    ui.button(file, "File", editor.open, icon="folder", tip="A file or a level (O)")
    others = [draft for draft in editor.app.desk.unsaved if draft is not editor.draft]
    ui.button(drafts, "Drafts", editor.drafts, icon="pencil", tip="Your unsaved work (U)")
    if others:
        corner = drafts.move(ui.px(6), -ui.px(8))
        badge = Rect(0, 0, ui.px(20), ui.px(20)).move_to(topright=corner.topright)
        ui.box(badge, ui.theme.gold, 10)
        ui.text(str(len(others)), badge, Font.CAPS, ui.theme.panel, "center")
