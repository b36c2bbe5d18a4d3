"""What is known of the draft: the verdict above the board, and the figures below it."""

import textwrap

from pygame import Rect

from ....draw.layout import cut_left, cut_right, cut_top
from ....draw.theme import Color, Font, Theme
from ....edit.analysis import Analysis, LatestAnswer, Solvability
from ....edit.revising import rules_of
from ....machine import result_of
from ....maze import Maze
from ....text import plural
from ...widgets.controls import Control
from ...widgets.ui import Ui

_MOST_SPELLED = 40  # moves of a run that the Rules page has room for
_TIPS = {
    "Moves": "Of the cheapest run that wins",
    "Cost": "1 for each move, 4 into mud, and a digit's own",
    "Dead ends": "Cells with one way out, but for the start and the goals",
    "Junctions": "Cells with three ways out or more",
    "Loops": "0 means that no two cells have two routes between them",
    "Par": "The fewest ticks to win, under the level's rules",
    "Rival": "The tick in which the rival arrives",
    "Difficulty": "The fewest detours with which it can be won",
}


def verdict(analysis: Analysis, theme: Theme) -> tuple[str, Color]:
    best, difficulty = analysis.best.value, analysis.difficulty.value
    if not best or not analysis.is_current(analysis.best):
        return "Searching…", theme.muted
    if best.verdict is Solvability.SOLVABLE:
        grade = difficulty and analysis.is_current(analysis.difficulty) and difficulty.grade
        return f"{best.verdict} · {grade}" if grade else str(best.verdict), theme.good
    colors = {Solvability.UNFINISHED: theme.gold, Solvability.UNKNOWN: theme.muted}
    return str(best.verdict), colors.get(best.verdict, theme.bad)


def remark(analysis: Analysis) -> str:
    """The one thing that the author most needs to hear of, if there is any."""
    best, facts, arrival = analysis.best.value, analysis.facts.value, analysis.arrival.value
    if best and best.par.why_not:
        return best.par.why_not
    if analysis.route and arrival and arrival <= analysis.route.cost:
        return "the rival can't be beaten"
    return f"{plural(facts.cut_off, 'cell')} cut off" if facts and facts.cut_off else ""


def draw_heading(ui: Ui, room: Rect, name: str, floor: str, analysis: Analysis) -> None:
    text, color = verdict(analysis, ui.theme)
    cut_right(room, ui.pill(text, room, color).w + ui.px(10))
    note = remark(analysis)
    kept = min(room.w // 3, ui.width(name, Font.HEADING) + ui.width(floor, Font.SMALL) + ui.px(28))
    spare = room.move_to(width=room.w - kept, right=room.right)
    cut_right(room, ui.text(note, spare, Font.SMALL, ui.theme.muted, "midright").w + ui.px(8))
    title = room.move_to(width=room.w - ui.width(floor, Font.SMALL) - ui.px(10))
    cut_left(room, ui.text(name, title, Font.HEADING).w + ui.px(9))
    ui.text(floor, room.move(0, ui.px(2)), Font.SMALL)


def figures(maze: Maze, analysis: Analysis) -> dict[str, tuple[int | None, LatestAnswer[object]]]:
    """Each by its name, with the answer that it comes from."""
    best, route, facts = analysis.best.value, analysis.route, analysis.facts.value
    difficulty = analysis.difficulty.value
    shown: dict[str, tuple[int | None, LatestAnswer[object]]] = {
        "Moves": (route.moves if route else None, analysis.best),
        "Cost": (int(route.cost) if route else None, analysis.best),
        "Dead ends": (facts.dead_ends if facts else None, analysis.facts),
        "Junctions": (facts.junctions if facts else None, analysis.facts),
        "Loops": (facts.loops if facts else None, analysis.facts),
        "Par": (best.par.ticks if best else None, analysis.best),
        "Rival": (analysis.arrival.value, analysis.arrival),
        "Difficulty": (difficulty.detours if difficulty else None, analysis.difficulty),
    }
    if not rules_of(maze).rival:
        del shown["Rival"]
    return shown


def draw_figures(ui: Ui, room: Rect, maze: Maze, analysis: Analysis) -> None:
    """Where room is short, each gets what its name takes and an equal share of the rest."""
    shown, room = figures(maze, analysis), room.copy()
    needs = {label: max(ui.width(label, Font.SMALL), ui.px(40)) for label in shown}
    spare = (room.w - sum(needs.values())) // len(shown)
    roomy = room.w >= len(shown) * ui.px(80)
    even = min(ui.px(120), room.w // len(shown))
    for label, (value, answer) in shown.items():
        place = cut_left(room, even if roomy else needs[label] + spare)
        color = ui.theme.gold if label in ("Moves", "Cost") and value is not None else None
        color = color if analysis.is_current(answer) else ui.theme.muted
        ui.control(Control(label, place, tip=_TIPS[label]))
        place = place.move_to(width=place.w - ui.px(3))
        missing = "–" if answer.known else "…"
        ui.figure(place, missing if value is None else f"{value:,}", label, color)


def explain_par(analysis: Analysis) -> str:
    if not (best := analysis.best.value):
        return "Searching for par…"
    par = best.par
    if par.route is None:
        return f"There is no par: {par.why_not or 'no route leads to a goal'}."
    sentences = [f"The best run takes {plural(int(par.route.cost), 'tick')}."]
    if par.allowance:
        sentences.append(f"Fog adds {par.allowance:,} to par.")
    if analysis.arrival.value:
        lead = analysis.arrival.value - par.route.cost
        race = f"It beats the rival by {lead:,}." if lead > 0 else "It can't beat the rival."
        sentences.append(race)
    if par.route.moves <= _MOST_SPELLED:
        sentences.append(f"Its moves: {' '.join(textwrap.wrap(result_of(par.route.spell()), 5))}")
    return " ".join(sentences)


def draw_par(ui: Ui, room: Rect, analysis: Analysis) -> None:
    """In what room the rules leave, if that is enough."""
    text = explain_par(analysis)
    cut_top(room, ui.px(12))
    if len(ui.wrap(text, room.w, Font.SMALL)) * ui.line_height(Font.SMALL) <= room.h:
        ui.paragraph(text, room, Font.SMALL, ui.theme.muted)
