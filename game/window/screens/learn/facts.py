"""The row of figures under the board."""

from pygame import Rect

from ....draw.layout import cut_left
from ....draw.theme import Font
from ....maze import Route
from ....text import amount
from ...widgets.ui import Ui

HEIGHT = 44  # units

Fact = tuple[str, str]
"""A value, and the name that goes under it."""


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
