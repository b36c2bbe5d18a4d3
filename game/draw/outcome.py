"""The strip under the lanes at the finish: two awards, the memory needed, and why."""

from pygame import Rect

from ..machine import Status
from ..search.results import Results, Standing
from ..text import listed, plural
from .canvas import Canvas
from .lane_counts import count_text, short
from .layout import cut_bottom, cut_left, cut_right, cut_top, grid
from .theme import Font


def draw_results(canvas: Canvas, room: Rect, results: Results, aside: str) -> None:
    """`aside` goes before the sentence."""
    lanes = len(results.standings)
    column = canvas.px(62 if lanes <= 4 else 57)
    table = canvas.px(92) + column * lanes
    if room.h >= canvas.px(100):
        cards = cut_top(room, canvas.px(76), canvas.px(4))
    else:  # a low strip is a wide one, with room for the sentence at its end
        cards = cut_left(
            room, table + min(canvas.px(480), (room.w - table) * 11 // 20), canvas.px(18)
        )
    _draw_table(
        canvas, cut_right(cards, table, canvas.px(14)).move(-canvas.px(4), 0), results, column
    )
    if results.first:
        first, cheapest = grid(cards, 2, gap=canvas.px(10))
        best = results.cheapest[0]
        cost = f"cost {(results.optimum or 0) + (best.over or 0):,} · {best.verdict}"
        steps = plural(results.first[0].counts.steps, "step")
        _draw_award(canvas, first, "bolt", "FIRST TO THE GOAL", results.first, steps, results)
        _draw_award(canvas, cheapest, "trophy", "CHEAPEST ROUTE", results.cheapest, cost, results)
    else:
        _draw_no_winner(canvas, cards, results)
    text, room = f"{aside} {results.why}".strip(), room.inflate(-canvas.px(8), 0)
    font = (
        Font.BODY if len(canvas.wrap(text, room.w)) * canvas.line_height() <= room.h else Font.SMALL
    )
    spare = room.h - len(canvas.wrap(text, room.w, font)) * canvas.line_height(font)
    cut_top(room, max(0, spare // 2))
    canvas.paragraph(text, room, font)


def _draw_award(
    canvas: Canvas,
    card: Rect,
    icon: str,
    title: str,
    winners: list[Standing],
    detail: str,
    results: Results,
) -> None:
    theme = canvas.theme
    canvas.box(card, theme.raised, 10)
    room = card.inflate(-canvas.px(24), -canvas.px(12))
    if room.w > canvas.px(200):
        canvas.icon(icon, cut_left(room, canvas.px(34), canvas.px(10)).center, theme.gold, 32)
    canvas.text(title, cut_top(room, canvas.px(18)), Font.CAPS, theme.gold)
    canvas.text(detail, cut_bottom(room, canvas.px(18)), Font.SMALL, theme.muted)
    everyone = len(winners) == len(results.standings) > 1
    for winner in winners:
        place = cut_left(room, canvas.px(22), canvas.px(3))
        canvas.agent(winner.lane.solver.name, place.center, place.w, glow=False)
    cut_left(room, canvas.px(3))
    names = "All tie" if everyone else listed([winner.label for winner in winners])
    for text, font in (
        (names, Font.HEADING),
        (names, Font.STRONG),
        ("Tie" if winners[1:] else names, Font.STRONG),
    ):
        if canvas.width(text, font) <= room.w:
            canvas.text(text, room, font)
            return
    canvas.text("" if winners[1:] else names, room, Font.SMALL)


def _draw_no_winner(canvas: Canvas, card: Rect, results: Results) -> None:
    canvas.box(card, canvas.theme.raised, 10)
    room = card.inflate(-canvas.px(28), -canvas.px(20))
    canvas.icon("lock", cut_left(room, canvas.px(34), canvas.px(10)).center, canvas.theme.bad, 32)
    is_sure = results.optimum is None and results.standings[0].proved
    verdict = "No solution exists" if is_sure else "Nobody found the goal"
    canvas.text(verdict, cut_top(room, room.h * 3 // 5), Font.HEADING)
    canvas.text("Each lane shows all that its agent could reach.", room, color=canvas.theme.muted)


def _draw_table(canvas: Canvas, room: Rect, results: Results, width: int) -> None:
    """Each lane's route against the best, and its memory in both senses."""
    theme = canvas.theme
    labels = grid(cut_left(room, room.w - width * len(results.standings)), 1, 4)
    for label, place in zip(("Route", "Peak waiting", "Remembered"), labels[1:], strict=True):
        canvas.text(label, place, Font.SMALL, theme.muted)
    for standing in results.standings:
        head, *cells = grid(cut_left(room, width), 1, 4)
        canvas.agent(
            standing.lane.solver.name,
            (head.right - canvas.px(10), head.centery),
            canvas.px(19),
            glow=False,
        )
        verdict = "none" if standing.lane.status is Status.NO_SOLUTION else standing.verdict
        if standing.over and canvas.width(verdict, Font.SMALL) > width:
            verdict = f"+{short(standing.over)}"
        canvas.text(
            verdict, cells[0], Font.SMALL, theme.gold if standing.over == 0 else None, "midright"
        )
        for value, cell in zip(
            (standing.counts.peak_frontier, standing.counts.remembered), cells[1:], strict=True
        ):
            text = count_text(canvas, value, width - canvas.px(6))
            canvas.text(text, cell, Font.MONO_SMALL, align="midright")
