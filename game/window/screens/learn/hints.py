"""What the Steps page adds to the board: the way that a stack will go, and a heap's priorities."""

from pygame import Rect

from ....draw.board import View
from ....draw.theme import Font
from ....machine import Status
from ....maze import delta_of
from ....search import Frontier, Moment
from ....search.lessons.stack_entries import stack_entries

_ARROWS = {"N": "icons/up", "E": "icons/right", "S": "icons/down", "W": "icons/left"}
_MOST_NUMBERS = 150  # priorities written on the board
_LEGIBLE = 26  # units; the smallest tile that holds a number


def draw_intent(view: View, moment: Moment) -> None:
    """An arrow beside the top of a stack, the way that it will go next."""
    stacked, canvas = moment.search.solver.frontier is Frontier.STACK, view.canvas
    if not stacked or moment.status is not Status.RUNNING or not view.is_flat:
        return
    for top in stack_entries(moment, 1):
        if top.trying in _ARROWS and top.trying and view.shows(moment.cell):
            (_, row, col), (_, south, east) = view.locate(moment.cell), delta_of(top.trying)
            tip = view.point(row + 0.72 * south, col + 0.72 * east)
            with canvas.clipped(view.rect):
                canvas.stamp(_ARROWS[top.trying], tip, view.tile * 0.55, canvas.theme.text)


def draw_priorities(view: View, moment: Moment) -> None:
    """Each cell on the heap shows the number by which it is ranked. One whose g has just been
    lowered has a ring."""
    canvas, solver = view.canvas, moment.search.solver
    if moment.step == 0 or solver.frontier is not Frontier.HEAP:
        return
    for state in (*moment.rerouted(), *moment.reopened()):
        view.outline(moment.graph.cell_of(state), canvas.theme.route)  # gold is lost on mud
    if view.tile < canvas.px(_LEGIBLE) or not view.is_flat:
        return
    font = Font.MONO_BOLD if view.tile >= canvas.px(40) else Font.CAPS
    size = round(max(view.tile * 0.66, canvas.px(20)))
    entries = reversed(moment.frontier(_MOST_NUMBERS))  # so that a cell keeps its best
    for cell, entry in {moment.graph.cell_of(entry.state): entry for entry in entries}.items():
        if view.shows(cell) and cell != moment.cell and cell not in moment.search.maze.goals:
            text = f"{entry.f:.1f}".removesuffix(".0")
            width = max(size, canvas.width(text, font) + canvas.px(6))
            badge = Rect(0, 0, width, size).move_to(center=view.center(cell))
            with canvas.clipped(view.rect):
                canvas.box(badge, canvas.theme.agent(solver.name), size)
                canvas.text(text, badge, font, canvas.theme.panel, "center")
