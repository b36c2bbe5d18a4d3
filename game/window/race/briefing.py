"""The strip under the lanes until the finish: the bet on the winner, and what the marks mean."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect

from game.draw.layout import cut_left, cut_top, grid
from game.draw.theme import Font, mix
from game.search import Solver
from game.window.ui import Ui


def draw_bet(ui: Ui, room: Rect, solvers: Sequence[Solver], pick: Callable[[int], object]) -> None:
    ui.text("Who will reach the goal first?", cut_top(room, ui.px(30)), Font.HEADING)
    note = "Look at the maze and pick a winner. The race starts with your pick."
    ui.text(note, cut_top(room, ui.px(22), ui.px(8)), color=ui.theme.muted)
    row = cut_top(room, ui.px(44))
    row.w = min(row.w, ui.px(200) * len(solvers))
    for number, place in enumerate(grid(row, len(solvers), gap=ui.px(8))):
        solver = solvers[number]
        ui.button(place, "", partial(pick, number), tip=f"Pick {solver.label} ({number + 1})")
        inside = place.inflate(-ui.px(20), 0)
        ui.agent(solver.name, cut_left(inside, ui.px(26), ui.px(8)).center, ui.px(26), glow=False)
        ui.text(solver.label, inside, Font.STRONG)


def draw_key(ui: Ui, row: Rect, muddy: bool, layered: bool) -> None:
    """The legend of the boards, as far as it fits."""
    theme, ink = ui.theme, ui.theme.muted
    marks = [
        ("explored", "tiles/dot", ink, 4),
        ("waiting", "tiles/frontier", ink, 18),
        ("dead end", "tiles/dead-end", ink, 18),
        ("way back", "", ink, 2),
        ("route", "", theme.gold, 5),
        *([("mud costs 4", "tiles/mud", theme.art.mud, 18)] if muddy else []),
        *([("up", "tiles/stairs-up", theme.stairs, 18)] if layered else []),
        *([("down", "tiles/stairs-down", theme.stairs, 18)] if layered else []),
    ]
    for label, sprite, color, size in marks:
        if ui.width(label, Font.SMALL) + ui.px(26) > row.w:
            break
        place = cut_left(row, ui.px(20), ui.px(6))
        swatch = Rect(0, 0, place.w, place.w).move_to(center=place.center)
        if label == "explored":
            ui.box(swatch, mix(theme.panel, ink, 0.3), 3)
        if sprite:
            ui.stamp(sprite, swatch.center, ui.px(size), color)
        else:
            ui.box(swatch.move_to(height=ui.px(size), center=swatch.center), color, 2)
        cut_left(row, ui.text(label, row, Font.SMALL, ink).w + ui.px(16))
