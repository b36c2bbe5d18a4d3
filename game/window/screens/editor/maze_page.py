"""The sidebar's page on the maze: its title, its size and floors, and what to start from."""

from functools import partial

from pygame import Rect, Surface

from ....draw.board import View
from ....draw.camera import Camera
from ....draw.layout import cut_bottom, cut_left, cut_right, cut_top, grid
from ....draw.theme import Font
from ....edit.analysis import Analysis
from ....edit.painting import set_stairs_everywhere
from ....edit.reshaping import add_floor, remove_floor
from ....maze import MAX_LAYERS, floor_name
from ...dialogs.open_dialog import OpenDialog
from ...widgets.controls import Control
from ...widgets.ui import Ui
from ..generate import open_generator
from .drafts_dialog import DraftsDialog
from .edit_controller import EditController
from .picture import draw_draft
from .size_dialog import BlankDialog, ResizeDialog

_ROW, _GAP = 32, 6  # units


class MazePage:
    def __init__(self, controller: EditController, analysis: Analysis) -> None:
        self.controller, self.app, self.analysis = controller, controller.app, analysis
        self._small_tower = Surface((0, 0))
        """Kept, so that a move of the mouse or a stroke under way doesn't draw every floor anew."""
        self._look: object = None  # all that it depends on

    def resize(self) -> None:
        self.app.push(ResizeDialog(self.controller))

    def add_floor(self) -> None:
        layer = self.controller.viewport.layer
        self.controller.edit(partial(add_floor, layer=layer))
        self.controller.viewport.show_floor(layer + 1)

    def remove_floor(self) -> None:
        layer = self.controller.viewport.layer
        self.controller.edit(partial(remove_floor, layer=layer))
        self.app.toast(f"{floor_name(layer)} is removed. Z brings it back.")

    def new_blank(self) -> None:
        self.app.push(BlankDialog(self.app, self.controller.draft.maze))

    def new_puzzle(self) -> None:
        from .puzzle_dialog import PuzzleDialog  # here, so that the editor opens sooner

        self.app.push(PuzzleDialog(self.app))

    def open(self) -> None:
        self.app.push(OpenDialog(self.app))

    def show_drafts(self) -> None:
        self.app.push(DraftsDialog(self.app))
        self.app.in_background(self.app.drafts.look_for_drafts, lambda _: None)

    def draw(self, ui: Ui, room: Rect) -> None:
        controller, maze, row, gap = self.controller, self.controller.maze, ui.px(_ROW), ui.px(_GAP)
        set_title, size = partial(controller.set_line, "title"), f"Size {maze.rows} × {maze.cols}"
        ui.field(cut_top(room, row, gap), "Title", maze.title, set_title)
        place = cut_top(room, row, ui.px(10))
        ui.button(place, size, self.resize, icon="fit", tip="Resize (Ctrl+R)")
        sources = cut_bottom(room, ui.px(22) + 2 * row + gap, ui.px(10))
        self._draw_floors(ui, room)
        self._draw_sources(ui, sources)

    def _draw_floors(self, ui: Ui, room: Rect) -> None:
        controller, maze = self.controller, self.controller.maze
        head = cut_top(room, ui.px(28), ui.px(12))
        add, remove = cut_right(head, ui.px(34), ui.px(4)), cut_right(head, ui.px(34))
        toggle = cut_right(head.inflate(-ui.px(20), 0), ui.px(34))
        name = floor_name(controller.viewport.layer) if maze.layers > 1 else "Floors"
        ui.text(name.upper(), head, Font.CAPS, ui.theme.muted)
        fewer = self.remove_floor if maze.layers > 1 else None
        ui.button(remove, "", fewer, icon="minus", tip="Remove this floor (X)")
        more = self.add_floor if maze.layers < MAX_LAYERS else None
        ui.button(add, "", more, icon="plus", tip="Add a floor above (Ctrl+F)")
        if maze.layers > 1:
            _draw_switch(ui, cut_bottom(room, ui.px(24), ui.px(4)), controller)
        controller.tower.draw_toggle(ui, toggle)
        if room.h >= ui.px(24):
            self._draw_other_view(ui, room)

    def _draw_other_view(self, ui: Ui, room: Rect) -> None:
        """The flat view beside the tower, or the tower beside the flat view."""
        controller, analysis = self.controller, self.analysis
        maze, flat, tower = controller.maze, controller.viewport, controller.tower

        def paint(view: View) -> None:
            draw_draft(view, maze, analysis)
            if not view.is_flat and view.layer == flat.layer and maze.layers > 1:
                view.frame((0, 0), (maze.rows - 1, maze.cols - 1), ui.theme.text)

        if tower.is_shown:
            paint(flat.board.view(ui, room, flat.layer, Camera(maze.rows, maze.cols)))
            ui.control(Control("plan", room, tower.toggle, in_tab_order=False))
            return
        scene, camera = tower.overview(ui, room), tower.camera
        content = controller.draft.maze, analysis.route, analysis.facts.about
        look = content, flat.layer, camera.angle, camera.focus, tuple(room), ui.theme
        if look == self._look and tower.tower.is_sharp:
            ui.surface.blit(self._small_tower, room)
        else:
            scene.draw(paint)
            self._small_tower = ui.surface.subsurface(room.clip(ui.surface.get_rect())).copy()
            self._look = look

    def _draw_sources(self, ui: Ui, room: Rect) -> None:
        ui.text("START FROM", cut_top(room, ui.px(18), ui.px(4)), Font.CAPS, ui.theme.muted)
        new, old = grid(room, 1, 2, gap := ui.px(_GAP))
        (blank, maze, puzzle), (file, drafts) = grid(new, 3, gap=gap), grid(old, 2, gap=gap)
        ui.button(blank, "Blank", self.new_blank, tip="A blank maze (K)")
        ui.button(maze, "Maze", partial(open_generator, self.app), tip="A random maze (Ctrl+N)")
        ui.button(puzzle, "Puzzle", self.new_puzzle, tip="A random puzzle (P)")
        ui.button(file, "File", self.open, icon="folder", tip="A file or a level (O)")
        others = [draft for draft in self.app.drafts.unsaved if draft is not self.controller.draft]
        ui.button(drafts, "Drafts", self.show_drafts, icon="pencil", tip="Your unsaved work (U)")
        if others:
            corner = drafts.move(ui.px(6), -ui.px(8))
            badge = Rect(0, 0, ui.px(20), ui.px(20)).move_to(topright=corner.topright)
            ui.box(badge, ui.theme.gold, 10)
            ui.text(str(len(others)), badge, Font.CAPS, ui.theme.panel, "center")


def _draw_switch(ui: Ui, row: Rect, controller: EditController) -> None:
    theme, name, on = ui.theme, "Stairs everywhere", controller.maze.stairs_everywhere
    switch = partial(controller.edit, partial(set_stairs_everywhere, everywhere=not on))
    lit = ui.control(Control(name, row.copy(), switch, tip="Any open cell joins the one above it"))
    box = cut_left(row, row.h, ui.px(4)).inflate(-ui.px(6), -ui.px(6))
    ui.box(box, theme.text if on else theme.muted, 4, 0 if on else 1.5)
    if on:
        ui.icon("check", box.center, theme.panel, 14)
    ui.text(name, row, Font.SMALL, theme.text if lit or on else theme.muted)
