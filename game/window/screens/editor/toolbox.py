"""The tools, with the shapes or modes of the chosen one, and undo."""

from functools import partial

from pygame import Rect

from ....draw.layout import cut_bottom, cut_top, grid
from ....draw.theme import Color, Font, mix
from ....edit.strokes import SHAPES, Mode, Tool
from ...widgets.controls import Control
from ...widgets.keys import Action
from ...widgets.ui import Ui
from .edit_controller import EditController
from .picture import sprite_of

_LABELS = {Tool.UP: "Up", Tool.DOWN: "Down", None: "Pan"}
_ADVICE = {
    Tool.WALL: "Drag to build walls.",
    Tool.FLOOR: "Drag to carve a way, or to clear mud and stairs.",
    Tool.MUD: "Mud costs 4 to enter, and floor 1.",
    Tool.START: "Click where the start should be.",
    Tool.GOAL: "Move a goal, or add more. A route ends at the first.",
    Tool.UP: "Stairs to the floor above. Click again to remove.",
    Tool.DOWN: "Stairs to the floor below. Click again to remove.",
    Tool.GEM: "Gems open the exit. Click one to remove it.",
    Tool.HUNTER: "It chases the player. Click it to remove it.",
    None: "Drag to pan. The right button pans with any tool.",
}


def draw_toolbox(ui: Ui, card: Rect, controller: EditController) -> None:
    room, gap = ui.panel(card, 8), ui.px(4)
    undo, redo = grid(cut_bottom(room, ui.px(36), ui.px(8)), 2, gap=gap)
    tools = cut_top(room, min(ui.px(320), room.h - ui.px(190)), ui.px(10))
    for number, (tool, place) in enumerate(zip([*Tool, None], grid(tools, 2, 5, gap), strict=True)):
        name, chosen = tool or "Pan", tool is controller.tool
        inside = _draw_slot(ui, place, name, partial(controller.pick, tool), chosen)
        label = cut_bottom(inside, ui.px(16))
        sprite, color = sprite_of(tool, ui.theme)
        ui.stamp(sprite, inside.center, ui.px(26), color)
        ui.text(_LABELS.get(tool, name), label, Font.SMALL, _ink(ui, chosen), "center")
        if tool:
            corner = place.inflate(-ui.px(12), -ui.px(6))
            ui.text(str(number + 1), corner, Font.CAPS, ui.theme.muted, "topleft")
    if len(controller.modes) > 1:
        _draw_modes(ui, room, controller)
    ui.paragraph(_ADVICE[controller.tool], room.inflate(-ui.px(10), 0), Font.SMALL, ui.theme.muted)
    draft = controller.draft
    ui.button(undo, "", controller.undo if draft.can_undo else None, icon="undo", tip="Undo (Z)")
    ui.button(redo, "", controller.redo if draft.can_redo else None, icon="redo", tip="Redo (Y)")


def _draw_modes(ui: Ui, room: Rect, controller: EditController) -> None:
    ui.fill(cut_top(room, 1, ui.px(9)).inflate(-ui.px(10), 0), ui.theme.line)
    rows = len(controller.modes) // 2
    places = grid(cut_top(room, rows * ui.px(36), ui.px(8)), 2, rows, ui.px(4))
    for mode, place in zip(controller.modes, places, strict=True):
        chosen = mode is controller.mode
        _draw_slot(
            ui, place, mode, partial(controller.pick, controller.tool, mode), chosen, _tip(mode)
        )
        if mode in SHAPES:
            ui.stamp(f"editor/{mode.lower()}", place.center, ui.px(20), _ink(ui, chosen))
        else:
            ui.text(mode, place, Font.SMALL, _ink(ui, chosen), "center")


def _tip(mode: Mode) -> str:
    return f"{mode} (W)" if mode in SHAPES else ""


def _ink(ui: Ui, chosen: bool) -> Color:
    return ui.theme.text if chosen else ui.theme.muted


def _draw_slot(ui: Ui, place: Rect, name: str, action: Action, chosen: bool, tip: str = "") -> Rect:
    """Returns the room inside it."""
    theme = ui.theme
    lit = ui.control(Control(str(name), place, action, tip=tip), 10)
    if chosen or lit:
        ui.box(place, theme.raised if chosen else mix(theme.panel, theme.raised, 0.6), 10)
    if chosen:
        ui.box(place, theme.text, 10, 1.5)
    return place.inflate(0, -ui.px(10))
