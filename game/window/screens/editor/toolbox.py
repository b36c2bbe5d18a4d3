"""The tools, with the shapes, modes and colours of the chosen one, and undo."""

from functools import partial

from pygame import Rect

from ....draw.layout import cut_bottom, cut_top, grid
from ....draw.pieces import PIECE_COLORS
from ....draw.pieces import SHAPES as COLOUR_SHAPES
from ....draw.theme import Color, Font, mix
from ....edit.strokes import COLOURED, SHAPES, Tool
from ....maze import Colour
from ...widgets.controls import Control
from ...widgets.keys import Action
from ...widgets.ui import Ui
from .edit_controller import EditController
from .picture import sprite_of

TOOL_KEYS = dict(zip(Tool, "123456789adisghbe", strict=True))

_COLUMNS, _ROWS = 3, 6
_LABELS = {Tool.UP: "Up", Tool.DOWN: "Down", None: "Pan"}
_ADVICE = {
    Tool.WALL: "Drag to build walls.",
    Tool.FLOOR: "Drag to carve a way, or to clear the ground.",
    Tool.MUD: "Mud costs 4 to enter, and floor 1.",
    Tool.START: "Click where the start should be.",
    Tool.GOAL: "Move a goal, or add more. Rules says if all must be visited.",
    Tool.UP: "Stairs to the floor above. Click again to remove.",
    Tool.DOWN: "Stairs to the floor below. Click again to remove.",
    Tool.GEM: "Gems open the exit. Click one to remove it.",
    Tool.HUNTER: "It chases the player. Click it to remove it.",
    Tool.KEY: "It opens every door of its colour.",
    Tool.DOOR: "A wall, until the key of its colour is held.",
    Tool.ICE: "The player slides on, until floor or a wall.",
    Tool.SWITCH: "Whoever steps on it flips the gates of its colour.",
    Tool.GATE: "Its switch opens or shuts it.",
    Tool.HOLE: "It drops to the floor below.",
    Tool.COST: "Floor that costs so much to enter.",
    Tool.ERASE: "Drag over pieces to remove them.",
    None: "Drag to pan. The right button pans with any tool.",
}


def draw_toolbox(ui: Ui, card: Rect, controller: EditController) -> None:
    room, gap = ui.panel(card, 8), ui.px(4)
    undo, redo = grid(cut_bottom(room, ui.px(36), ui.px(8)), 2, gap=gap)
    tools = cut_top(room, min(ui.px(360), room.h - ui.px(150)), ui.px(8))
    for tool, place in zip([*Tool, None], grid(tools, _COLUMNS, _ROWS, ui.px(2)), strict=True):
        _draw_tool(ui, place, tool, controller)
    ui.fill(cut_top(room, 1, ui.px(8)).inflate(-ui.px(10), 0), ui.theme.line)
    option_row = partial(cut_top, room, ui.px(32), ui.px(6))
    if controller.tool in COLOURED:
        _draw_colours(ui, option_row(), controller)
    if controller.tool is Tool.COST:
        cost = f"costs {controller.brush.cost}"
        ui.stepper(option_row(), "digit", cost, controller.change_cost)
    if len(controller.modes) > 1:
        _draw_modes(ui, option_row(), controller)
    ui.paragraph(_ADVICE[controller.tool], room.inflate(-ui.px(10), 0), Font.SMALL, ui.theme.muted)
    draft = controller.draft
    ui.button(undo, "", controller.undo if draft.can_undo else None, icon="undo", tip="Undo (Z)")
    ui.button(redo, "", controller.redo if draft.can_redo else None, icon="redo", tip="Redo (Y)")


def _draw_tool(ui: Ui, place: Rect, tool: Tool | None, controller: EditController) -> None:
    name, chosen = tool or "Pan", tool is controller.tool
    # The figures under the board have a Cost too, and no two controls may share a name.
    control = "Digit cost" if tool is Tool.COST else name
    inside = _draw_slot(ui, place, control, partial(controller.pick, tool), chosen)
    label = cut_bottom(inside, ui.px(15))
    sprite, color = sprite_of(tool, controller.mode if chosen else None, controller.brush, ui.theme)
    ui.stamp(sprite, inside.move(ui.px(1), 0).center, ui.px(24), color)
    ui.text(_LABELS.get(tool, name), label, Font.SMALL, _ink(ui, chosen), "center")
    if tool:
        corner = place.inflate(-ui.px(10), -ui.px(6))
        ui.text(TOOL_KEYS[tool].upper(), corner, Font.CAPS, ui.theme.muted, "topleft")


def _draw_colours(ui: Ui, row: Rect, controller: EditController) -> None:
    for colour, place in zip(Colour, grid(row, len(Colour), gap=ui.px(4)), strict=True):
        name, pick = colour.title(), partial(controller.pick_colour, colour)
        _draw_slot(ui, place, name, pick, colour is controller.brush.colour, f"{name} (Q)")
        ui.stamp(f"pieces/{COLOUR_SHAPES[colour]}", place.center, ui.px(20), PIECE_COLORS[colour])


def _draw_modes(ui: Ui, row: Rect, controller: EditController) -> None:
    places = grid(row, len(controller.modes), gap=ui.px(4))
    for mode, place in zip(controller.modes, places, strict=True):
        chosen = mode is controller.mode
        pick = partial(controller.pick, controller.tool, mode)
        _draw_slot(ui, place, mode, pick, chosen, f"{mode} (W)")
        if mode in SHAPES:
            ui.stamp(f"editor/{mode.lower()}", place.center, ui.px(20), _ink(ui, chosen))
        else:
            ui.text(mode, place, Font.SMALL, _ink(ui, chosen), "center")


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
