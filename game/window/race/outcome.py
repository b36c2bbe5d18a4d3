"""The strip under the lanes at the finish: two awards, the memory needed, and why."""

from pygame import Rect

from game.draw.layout import cut_bottom, cut_left, cut_right, cut_top, grid
from game.draw.theme import Font
from game.search.results import Results, Standing
from game.text import listed, plural
from game.window.race.lane import short
from game.window.ui import Ui


def draw_results(ui: Ui, room: Rect, results: Results, aside: str) -> None:
    """`aside` goes before the sentence."""
    cards = cut_top(room, ui.px(76), ui.px(6))
    widest = max(ui.width(f"{s.counts.remembered:,}", Font.MONO_SMALL) for s in results.standings)
    column = max(ui.px(44), min(widest + ui.px(12), cards.w // 2 // (len(results.standings) + 2)))
    _draw_table(
        ui,
        cut_right(cards, ui.px(104) + column * len(results.standings), ui.px(12)),
        results,
        column,
    )
    if results.first:
        first, cheapest = grid(cards, 2, gap=ui.px(10))
        best = results.cheapest[0]
        cost = f"cost {(results.optimum or 0) + (best.over or 0):,} · {best.verdict}"
        steps = plural(results.first[0].counts.steps, "step")
        _draw_award(ui, first, "bolt", "FIRST TO THE GOAL", results.first, steps, results)
        _draw_award(ui, cheapest, "trophy", "CHEAPEST ROUTE", results.cheapest, cost, results)
    else:
        _draw_no_winner(ui, cards, results)
    text = f"{aside} {results.why}".strip()
    font = Font.BODY if len(ui.wrap(text, room.w)) * ui.line_height() <= room.h else Font.SMALL
    spare = room.h - len(ui.wrap(text, room.w, font)) * ui.line_height(font)
    cut_top(room, max(0, spare // 2))
    ui.paragraph(text, room, font)


def _draw_award(
    ui: Ui,
    card: Rect,
    icon: str,
    title: str,
    winners: list[Standing],
    detail: str,
    results: Results,
) -> None:
    theme = ui.theme
    ui.box(card, theme.raised, 10)
    room = card.inflate(-ui.px(24), -ui.px(12))
    if room.w > ui.px(190):
        ui.icon(icon, cut_left(room, ui.px(34), ui.px(10)).center, theme.gold, 32)
    ui.text(title, cut_top(room, ui.px(18)), Font.CAPS, theme.gold)
    ui.text(detail, cut_bottom(room, ui.px(18)), Font.SMALL, theme.muted)
    everyone = len(winners) == len(results.standings) > 1
    for winner in winners:
        place = cut_left(room, ui.px(22), ui.px(3))
        ui.agent(winner.lane.solver.name, place.center, place.w, glow=False)
    cut_left(room, ui.px(3))
    names = "All tie" if everyone else listed([winner.label for winner in winners])
    for text, font in (
        (names, Font.HEADING),
        (names, Font.STRONG),
        ("Tie" if winners[1:] else names, Font.STRONG),
    ):
        if ui.width(text, font) <= room.w:
            ui.text(text, room, font)
            return
    ui.text("" if winners[1:] else names, room, Font.SMALL)


def _draw_no_winner(ui: Ui, card: Rect, results: Results) -> None:
    ui.box(card, ui.theme.raised, 10)
    room = card.inflate(-ui.px(28), -ui.px(20))
    ui.icon("lock", cut_left(room, ui.px(34), ui.px(10)).center, ui.theme.bad, 32)
    verdict = "No solution exists" if results.optimum is None else "Nobody found the goal"
    ui.text(verdict, cut_top(room, room.h * 3 // 5), Font.HEADING)
    ui.text("Each lane shows all that its agent could reach.", room, color=ui.theme.muted)


def _draw_table(ui: Ui, room: Rect, results: Results, width: int) -> None:
    """Each lane's route against the best, and its memory in both senses."""
    theme = ui.theme
    labels = grid(cut_left(room, room.w - width * len(results.standings)), 1, 4)
    for label, place in zip(("Route", "Peak waiting", "Remembered"), labels[1:], strict=True):
        ui.text(label, place, Font.SMALL, theme.muted)
    for standing in results.standings:
        head, *cells = grid(cut_left(room, width), 1, 4)
        ui.agent(
            standing.lane.solver.name, (head.right - ui.px(10), head.centery), ui.px(19), glow=False
        )
        verdict = "none" if standing.over is None else standing.verdict
        if standing.over and ui.width(verdict, Font.SMALL) > width:
            verdict = f"+{short(standing.over)}"
        ui.text(
            verdict, cells[0], Font.SMALL, theme.gold if standing.over == 0 else None, "midright"
        )
        for value, cell in zip(
            (standing.counts.peak_frontier, standing.counts.remembered), cells[1:], strict=True
        ):
            fits = ui.width(f"{value:,}", Font.MONO_SMALL) <= width - ui.px(6)
            ui.text(f"{value:,}" if fits else short(value), cell, Font.MONO_SMALL, align="midright")
