"""The strip under the lanes until the finish: the bet, the news and the legend."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect

from ....draw.layout import cut_left, cut_right, cut_top, grid
from ....draw.legend import draw_legend
from ....draw.theme import Font
from ....maze import Maze
from ....search import Moment, Solver
from ...widgets.ui import Ui


def draw_bet(ui: Ui, room: Rect, solvers: Sequence[Solver], pick: Callable[[int], object]) -> None:
    room = room.move_to(height=ui.px(76), center=room.center)
    top = cut_top(room, ui.px(28), ui.px(6))
    cut_left(top, ui.text("Who will reach the goal first?", top, Font.HEADING).w + ui.px(14))
    ui.text("The race starts with your pick.", top.move(0, ui.px(1)), color=ui.theme.muted)
    room.w = min(room.w, ui.px(200) * len(solvers))
    for number, place in enumerate(grid(room, len(solvers), gap=ui.px(8))):
        solver = solvers[number]
        ui.button(place, "", partial(pick, number), tip=f"Pick {solver.label} ({number + 1})")
        inside = place.inflate(-ui.px(20), 0)
        ui.agent(solver.name, cut_left(inside, ui.px(26), ui.px(8)).center, ui.px(26), glow=False)
        ui.text(solver.label, inside, Font.STRONG)


def draw_coverage(ui: Ui, room: Rect, moments: Sequence[Moment], open_cells: int) -> None:
    """A bar for each lane: how much of the maze it has explored."""
    room = room.move_to(height=min(room.h, ui.px(18 + 24 * len(moments))), center=room.center)
    ui.text("SHARE OF THE MAZE EXPLORED", cut_top(room, ui.px(18)), Font.CAPS, ui.theme.muted)
    across = 1 if room.h >= ui.px(18) * len(moments) else 2
    rows = grid(room, across, -(-len(moments) // across))
    for moment, row in zip(moments, rows, strict=False):
        name, share = moment.search.solver.name, moment.counts.explored / open_cells
        ui.agent(name, cut_left(row, ui.px(18), ui.px(6)).center, ui.px(18), glow=False)
        ui.text(f"{share:.0%}", cut_right(row, ui.px(36), ui.px(6)), Font.MONO_SMALL)
        track = row.move_to(height=ui.px(8), center=row.center)
        ui.bar(track, share, ui.theme.agent(name), ui.theme.raised)


def draw_news(ui: Ui, room: Rect, news: str, maze: Maze) -> None:
    """One line on the race, over the legend of the boards."""
    room = room.move_to(height=min(room.h + ui.px(8), ui.px(68)), center=room.center)
    font = Font.HEADING if ui.width(news, Font.HEADING) <= room.w else Font.STRONG
    ui.text(news, cut_top(room, room.h * 9 // 17), font)
    draw_legend(ui, room, maze)
