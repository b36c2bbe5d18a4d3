"""The pseudocode with its running line, and the sentence below it."""

from pygame import Rect

from ....draw.layout import cut_top
from ....draw.theme import Font, mix
from ....search import Solver
from ....search.lessons.narration import lesson_of
from ...widgets.ui import Ui


def draw_code(ui: Ui, side: Rect, solver: Solver, running: int | None, below: int) -> Rect:
    """A panel cut off the top of `side`. Returns `below` pixels of room under the code."""
    theme, lines = ui.theme, lesson_of(solver).pseudocode
    roomy = side.h >= ui.px(560)
    height = ui.px(22 if roomy else 17)
    room = ui.panel(cut_top(side, len(lines) * height + below + ui.px(41), ui.px(10)), 12)
    fits = ui.width("0" * max(map(len, lines)), Font.MONO) <= room.w - ui.px(12)
    font = Font.MONO if fits and roomy else Font.MONO_SMALL
    for number, line in enumerate(lines):
        row = cut_top(room, height)
        if number == running:
            ui.box(row, mix(theme.panel, theme.agent(solver.name), 0.3), 6)
        color = theme.text if number == running else theme.muted
        ui.text(line, row.inflate(-ui.px(12), 0), font, color)
    room = room.inflate(-ui.px(12), 0)
    cut_top(room, ui.px(8))
    ui.fill(cut_top(room, 1, ui.px(8)), theme.line)
    return room
