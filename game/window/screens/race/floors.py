"""The stack of floors beside a race, with everyone in it."""

from pygame import Rect

from ....draw.layout import cut_bottom, cut_top
from ....draw.theme import Font
from ....search import Moment
from ...widgets.ui import Ui
from ...widgets.viewport import BoardViewport


def draw_floors(
    ui: Ui, room: Rect, viewport: BoardViewport, moments: list[Moment], shown: list[int]
) -> None:
    ui.text("FLOORS", cut_top(room, ui.px(26), ui.px(16)), Font.CAPS, ui.theme.muted)
    button = cut_bottom(room, ui.px(32), ui.px(12))
    stack = viewport.draw_floors(ui, room, shown)
    routes = [moment.route for moment in moments if moment.route]
    if routes:  # only the cheapest, since several would be a tangle
        stack.line(ui, min(routes, key=lambda route: route.cost).cells, ui.theme.route)
    for moment in moments:
        together = [other for other in moments if other.cell == moment.cell]
        nudge = 13 * (together.index(moment) - (len(together) - 1) / 2)
        stack.agent(ui, moment.search.solver.name, moment.cell, nudge)
    ui.button(
        button, "Follow", viewport.toggle_following, icon="follow", selected=viewport.following
    )
