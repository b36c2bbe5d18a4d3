"""What is known of the draft: the verdict above the board, and the figures below it."""

from pygame import Rect

from ....draw.layout import cut_left, cut_right, cut_top
from ....draw.theme import Color, Font, Theme
from ....edit.analysis import Analysis, LatestAnswer
from ....edit.revising import rules_of
from ....maze import Maze
from ....text import plural
from ...widgets.controls import Control
from ...widgets.ui import Ui

_TIPS = {
    "Moves": "On the cheapest route",
    "Cost": "1 for each move, and 4 into mud",
    "Dead ends": "Cells with one way out, but for the start and the goals",
    "Junctions": "Cells with three ways out or more",
    "Loops": "0 means that no two cells have two routes between them",
    "Par": "The fewest ticks to win, under the level's rules",
    "Rival": "The tick in which the rival arrives",
}


def verdict(survey: Analysis, theme: Theme, late: bool) -> tuple[str, Color]:
    contest = survey.contest.value
    if not survey.route.known or (late and not survey.route.fresh):
        return "Searching…", theme.muted
    if survey.route.value is None:
        return "No route", theme.bad
    if contest and contest.par.ticks is None and _is_current(survey.contest, late):
        return "No par", theme.bad
    return "Solvable", theme.good


def _is_current(answer: LatestAnswer[object], late: bool) -> bool:
    return answer.known and (answer.fresh or not late)


def remark(survey: Analysis) -> str:
    """The one thing that the author most needs to hear of, if there is any."""
    contest, facts = survey.contest.value, survey.facts.value
    if contest and survey.route.value:
        par = contest.par
        if par.why_not:
            return par.why_not
        if par.ticks and contest.arrival and contest.arrival <= par.ticks - par.allowance:
            return "the rival can't be beaten"
    return f"{plural(facts.cut_off, 'cell')} cut off" if facts and facts.cut_off else ""


def draw_heading(ui: Ui, room: Rect, name: str, floor: str, survey: Analysis, late: bool) -> None:
    text, color = verdict(survey, ui.theme, late)
    cut_right(room, ui.pill(text, room, color).w + ui.px(10))
    note = remark(survey)
    spare = room.move_to(width=room.w * 3 // 5, right=room.right)
    cut_right(room, ui.text(note, spare, Font.SMALL, ui.theme.muted, "midright").w + ui.px(8))
    title = room.move_to(width=room.w - ui.width(floor, Font.SMALL) - ui.px(10))
    cut_left(room, ui.text(name, title, Font.HEADING).w + ui.px(9))
    ui.text(floor, room.move(0, ui.px(2)), Font.SMALL)


def figures(maze: Maze, survey: Analysis) -> dict[str, tuple[int | None, LatestAnswer[object]]]:
    """Each by its name, with the answer that it comes from."""
    route, facts, contest = survey.route.value, survey.facts.value, survey.contest.value
    cost = route.cost if route else None
    shown: dict[str, tuple[int | None, LatestAnswer[object]]] = {
        "Moves": (route.moves if route else None, survey.route),
        "Cost": (cost, survey.route),
        "Dead ends": (facts.dead_ends if facts else None, survey.facts),
        "Junctions": (facts.junctions if facts else None, survey.facts),
        "Loops": (facts.loops if facts else None, survey.facts),
        "Par": (contest.par.ticks, survey.contest) if contest else (cost, survey.route),
        "Rival": (contest.arrival if contest else None, survey.contest),
    }
    if not survey.contest.known:
        shown["Par"] = None, survey.contest
    if not rules_of(maze).rival:
        del shown["Rival"]
    return shown


def draw_figures(ui: Ui, room: Rect, maze: Maze, survey: Analysis, late: bool) -> None:
    """Where room is short, each gets what its name takes and an equal share of the rest."""
    shown, room = figures(maze, survey), room.copy()
    needs = {label: max(ui.width(label, Font.SMALL), ui.px(40)) for label in shown}
    spare = (room.w - sum(needs.values())) // len(shown)
    roomy = room.w >= len(shown) * ui.px(80)
    even = min(ui.px(120), room.w // len(shown))
    for label, (value, answer) in shown.items():
        place = cut_left(room, even if roomy else needs[label] + spare)
        color = ui.theme.gold if label in ("Moves", "Cost") and value is not None else None
        color = color if _is_current(answer, late) else ui.theme.muted
        ui.control(Control(label, place, tip=_TIPS[label]))
        place = place.move_to(width=place.w - ui.px(3))
        missing = "–" if answer.known else "…"
        ui.figure(place, missing if value is None else f"{value:,}", label, color)


def explain_par(survey: Analysis) -> str:
    contest = survey.contest.value
    if not contest:
        return "Rules turn a maze into a level. Solvers still see the maze alone."
    par = contest.par
    if par.ticks is None:
        return f"There is no par: {par.why_not}."
    best = par.ticks - par.allowance
    way = ", along the green line" if contest.run else ""
    sentences = [f"The best run takes {plural(best, 'tick')}{way}."]
    if par.allowance:
        sentences.append(f"Fog adds {par.allowance:,} to par.")
    if contest.arrival:
        lead = contest.arrival - best
        sentences.append(
            f"It beats the rival by {lead:,}." if lead > 0 else "It can't beat the rival."
        )
    return " ".join(sentences)


def draw_par(ui: Ui, room: Rect, survey: Analysis) -> None:
    """In what room the rules leave, if that is enough."""
    text = explain_par(survey) if survey.contest.known else "Searching for par…"
    cut_top(room, ui.px(12))
    if len(ui.wrap(text, room.w, Font.SMALL)) * ui.line_height(Font.SMALL) <= room.h:
        ui.paragraph(text, room, Font.SMALL, ui.theme.muted)
