"""A race on several floors: which one each lane shows, and the stack with everyone in it."""

import numpy as np
from pygame import Rect

from game.draw.layout import cut_bottom, cut_top
from game.draw.searches import standing_cell
from game.draw.theme import Font
from game.machine import State
from game.search import Frontier, Moment
from game.window.ui import Ui
from game.window.viewport import Viewport

_STAY = 0.7  # seconds for which a running lane keeps to one floor
_WALKING_PACE = 120  # steps a second up to which a solver that never hops is followed exactly
_MOST_STEPS = 4000  # that are looked at to choose it


def followed_layer(moment: Moment, speed: float) -> int:
    """The agent's floor or, at speed, the one where it mostly is. A queue may hop between floors
    at every step, and a lane that went along would only flicker."""
    maze = moment.search.maze
    walks = moment.search.solver.frontier not in (Frontier.QUEUE, Frontier.HEAP)
    if speed <= (_WALKING_PACE if walks else 2) or moment.state is not State.RUNNING:
        return maze.locate(standing_cell(moment))[0]
    span = int(min(speed * _STAY, _MOST_STEPS))
    first = moment.step // span * span
    cells = np.frombuffer(moment.record.current[first : first + span], np.int32)
    return int(np.bincount(cells // (maze.rows * maze.cols)).argmax())


def draw_floors(
    ui: Ui, room: Rect, viewport: Viewport, moments: list[Moment], shown: list[int]
) -> None:
    ui.text("FLOORS", cut_top(room, ui.px(26), ui.px(16)), Font.CAPS, ui.theme.muted)
    button = cut_bottom(room, ui.px(32), ui.px(12))
    stack = viewport.draw_floors(ui, room, shown)
    routes = [moment.route for moment in moments if moment.route]
    if routes:  # only the cheapest, since several would be a tangle
        stack.line(ui, min(routes, key=lambda route: route.cost).cells, ui.theme.route)
        stack.draw_names(ui, shown)
    for moment in moments:
        together = [other for other in moments if standing_cell(other) == standing_cell(moment)]
        nudge = 13 * (together.index(moment) - (len(together) - 1) / 2)
        stack.agent(ui, moment.search.solver.name, standing_cell(moment), nudge)
    ui.button(
        button, "Follow", viewport.toggle_following, icon="follow", selected=viewport.following
    )
