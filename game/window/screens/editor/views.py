"""The draft flat and as a tower: one fills the card, and the other is small in the sidebar."""

from functools import partial

from pygame import Rect

from ....draw.board import View
from ....draw.camera import Camera
from ....draw.tower import FloorView, TowerScene
from ....edit.analysis import Analysis
from ...widgets.controls import Control
from ...widgets.ui import Ui
from .edit_controller import EditController, KeptPicture
from .picture import draw_draft


def draw_flat(
    ui: Ui, room: Rect, controller: EditController, analysis: Analysis, late: bool
) -> View:
    drag = controller.drag if controller.tool else None
    view = controller.viewport.view(ui, room, drag=drag, release=controller.release)
    draw_draft(view, controller.maze, analysis, late)
    controller.view = view
    return view


def draw_tower(
    ui: Ui, room: Rect, controller: EditController, analysis: Analysis, late: bool
) -> TowerScene:
    """The tools work on every floor that is open."""
    draw = controller.drag_on if controller.tool else None
    scene = controller.tower.scene(ui, room, draw=draw, release=controller.release)
    scene.draw(partial(draw_draft, maze=controller.maze, analysis=analysis, late=late))
    controller.tower.draw_controls(ui, scene)
    controller.view = scene.views.get(controller.viewport.layer)
    return scene


def draw_other_view(ui: Ui, room: Rect, controller: EditController, analysis: Analysis) -> None:
    maze, flat, tower = controller.maze, controller.viewport, controller.tower
    if room.h < ui.px(24):
        return
    if tower.is_shown:
        view = flat.board.view(ui, room, flat.layer, Camera(maze.rows, maze.cols))
        draw_draft(view, maze, analysis)
        ui.control(Control("plan", room, tower.toggle, in_tab_order=False))
        return

    def paint(view: FloorView) -> None:
        draw_draft(view, maze, analysis)
        if view.layer == flat.layer and maze.layers > 1:
            view.frame((0, 0), (maze.rows - 1, maze.cols - 1), ui.theme.text)

    scene, camera = tower.overview(ui, room), tower.camera
    answers = controller.draft.maze, analysis.route, analysis.facts.value
    look = *map(id, answers), flat.layer, camera.angle, camera.focus, tuple(room), ui.theme
    kept = controller.small_tower
    if kept and kept.look == look and tower.tower.is_sharp:
        ui.surface.blit(kept.picture, room)
        return
    scene.draw(paint)
    picture = ui.surface.subsurface(room.clip(ui.surface.get_rect())).copy()
    controller.small_tower = KeptPicture(picture, look, answers)
