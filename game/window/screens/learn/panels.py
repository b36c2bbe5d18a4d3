"""The panels that the pages share: the code with its running line, and the row of figures."""

from pygame import Rect

from ....draw.layout import cut_left, cut_right, cut_top
from ....draw.theme import Font, mix
from ....maze import Route
from ....text import amount
from ...widgets.ui import Ui
from .learn_session import LearnSession

FACTS_HEIGHT = 44  # units
_LIST = 170  # units that are left for the stack, queue or heap, however long the code is

Fact = tuple[str, str]
"""A value, and the name that goes under it."""


def height_of(ui: Ui, side: Rect, text: str, least: int) -> int:
    """Of a text under the code, in pixels. `least` lines keep the panel from jumping."""
    return max(least, len(ui.wrap(text, side.w - 3 * ui.px(12)))) * ui.line_height()


def draw_code(ui: Ui, side: Rect, session: LearnSession, running: int | None, below: int) -> Rect:
    """A panel cut off the top of `side`. Returns `below` pixels of room under the code."""
    theme, (lines, places) = ui.theme, session.listing
    lit = None if running is None else places[running]
    frame = below + 2 * ui.px(12) + 2 * ui.px(8) + 1  # its parts are each rounded
    spare = side.h - frame - ui.px(_LIST)
    roomy = side.h >= ui.px(560) and spare >= len(lines) * ui.px(22)
    height = ui.px(22 if roomy else 17)
    count = min(len(lines), max(9, spare // height))
    first = max(0, min((lit or 0) - count // 2, len(lines) - count))
    room = ui.panel(cut_top(side, count * height + frame, ui.px(10)), 12)
    button = cut_right(room.move_to(height=ui.px(22)), ui.px(66)).move(ui.px(4), -ui.px(5))
    width = room.w - ui.px(12)
    fits = ui.width("0" * max(map(len, lines)), Font.MONO) <= width
    font = Font.MONO if fits and roomy else Font.MONO_SMALL
    for number, line in enumerate(lines[first : first + count], first):
        row = cut_top(room, height)
        if number == first:
            row.w -= button.w
        if number == lit:
            ui.box(row, mix(theme.panel, theme.agent(session.solver.name), 0.3), 6)
        color = theme.text if number == lit else theme.muted
        ui.text(line, row.inflate(-ui.px(12), 0), font, color)
    tip = "Show the real Python in place of the pseudocode (V)"
    ui.button(button, "Python", session.toggle_python, selected=session.shows_python, tip=tip)
    room = room.inflate(-ui.px(12), 0)
    cut_top(room, ui.px(8))
    ui.fill(cut_top(room, 1, ui.px(8)), theme.line)
    return room


def draw_facts(ui: Ui, room: Rect, facts: list[Fact], first: int = 0) -> None:
    """The first takes `first` pixels or more, so that the rest stay put as it changes."""
    room = room.inflate(-ui.px(8), 0)
    for number, (value, name) in enumerate(facts):
        width = max(ui.width(value, Font.MONO_BOLD), ui.width(name, Font.SMALL)) + ui.px(20)
        place = cut_left(room, min(room.w, max(width, ui.px(44) if number else first)))
        ui.text(value, place.move_to(height=ui.px(24)), Font.MONO_BOLD)
        below = place.move_to(height=ui.px(18), y=place.y + ui.px(22))
        ui.text(name, below, Font.SMALL, ui.theme.muted)


def route_facts(route: Route, better: Route | None = None) -> list[Fact]:
    figures = {"cells on the route": route.moves + 1, "moves": route.moves, "cost": route.cost}
    if better:
        figures["best cost"] = better.cost
    return [(amount(figure), name) for name, figure in figures.items()]
