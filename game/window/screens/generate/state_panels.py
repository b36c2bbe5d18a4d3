"""The two cards beside the board: the pseudocode of the stage at work, and what it keeps."""

from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

import numpy as np
from pygame import Rect

from ....draw.layout import cut_top, grid
from ....draw.theme import Color, Font, mix
from ....generators import Generation
from ....generators.phase import WorkingData
from ....generators.work_grid import WorkGrid
from ....machine import Work
from ....maze import Cell
from ....text import plural
from ...widgets.ui import Ui
from .picture import accent, hue_numbers, hues, working_data_of

_HEADINGS = {
    WorkingData.STACK: "STACK, top first",
    WorkingData.CHAMBERS: "STACK of chambers, top first",
    WorkingData.QUEUE: "QUEUE, front first",
    WorkingData.FRONTIER: "FRONTIER, in no order",
    WorkingData.DEAD_ENDS: "DEAD ENDS, in no order",
    WorkingData.WALK: "WALK, newest first",
    WorkingData.SETS: "SETS along this row",
    WorkingData.WINGS: "QUEUE of the floods, front first",
}
_CHIP, _LINE = 22, 21  # units of height


class MazeSummary(NamedTuple):
    """What came out."""

    density: float
    dead_ends: int


def summarize(work_grid: WorkGrid) -> Work[MazeSummary]:
    open_tiles = yield from work_grid.count(work_grid.is_open)
    dead_ends = yield from work_grid.count_dead_ends()
    return MazeSummary(1 - open_tiles / work_grid.inner_size, dead_ends)


def draw_script(ui: Ui, room: Rect, generation: Generation) -> None:
    """In the end it is the generator's own pseudocode again, with no line lit."""
    script = generation.script or generation.stages[0].script
    color, top = accent(ui.theme, script.working_data), cut_top(room, ui.px(20), ui.px(4))
    ui.text(script.title, top, Font.STRONG)
    if generation.script and len(generation.stages) > 1:
        count = f"stage {generation.stage + 1} of {len(generation.stages)}"
        ui.text(count, top, Font.SMALL, ui.theme.muted, "midright")
    font = Font.MONO if ui.width("0" * 37, Font.MONO) <= room.w else Font.MONO_SMALL
    height = min(ui.px(_LINE + 3), room.h // len(script.lines))
    for key, text in script.lines.items():
        line, lit = cut_top(room, height), key == generation.grid.line
        if lit:
            ui.box(line.inflate(ui.px(12), 0), mix(ui.theme.panel, color, 0.28), 5)
        ui.text(text, line, font, ui.theme.text if lit else ui.theme.muted)


def draw_state(ui: Ui, room: Rect, generation: Generation) -> None:
    kind, work_grid = working_data_of(generation), generation.grid
    top = cut_top(room, ui.px(20), ui.px(4))
    if kind is WorkingData.NONE:
        ui.text("STAGES", top, Font.CAPS, ui.theme.muted)
        titles = [stage.script.title for stage in generation.stages]
        done = [ui.theme.good] * generation.stage + [ui.theme.gold] + [ui.theme.line] * len(titles)
        _draw_chips(ui, room, zip(titles, done, strict=False), max(titles, key=len))
        return
    size, entries = _entries(ui, work_grid, kind)
    ui.text(_HEADINGS[kind], top, Font.CAPS, ui.theme.muted)
    ui.text(size, top, Font.MONO_SMALL, align="midright")
    widest = _label(work_grid, work_grid.goal)
    _draw_chips(
        ui, room, entries, f"{widest} to {widest}" if kind is WorkingData.CHAMBERS else widest
    )


def _entries(
    ui: Ui, work_grid: WorkGrid, kind: WorkingData
) -> tuple[str, Iterable[tuple[str, Color]]]:
    """How much is kept, and the entries, of which only those that fit are looked at."""
    color = accent(ui.theme, kind)
    if kind is WorkingData.SETS:
        return (plural(work_grid.sets.count, "set") if work_grid.sets else ""), _sets_in_row(
            ui, work_grid
        )
    if kind is WorkingData.CHAMBERS:
        names = (
            f"{_label(work_grid, a)} to {_label(work_grid, b)}"
            for a, b in reversed(work_grid.chambers)
        )
        return f"{len(work_grid.chambers):,}", ((name, color) for name in names)
    waiting = work_grid.waiting()
    cells = waiting if kind in (WorkingData.QUEUE, WorkingData.WINGS) else reversed(waiting)
    return f"{len(waiting):,}", ((_label(work_grid, cell), color) for cell in cells)


def _sets_in_row(ui: Ui, work_grid: WorkGrid) -> Iterable[tuple[str, Color]]:
    """The rooms of the row at work, each in the colour that its set has on the board."""
    if work_grid.sets is None or work_grid.current is None:
        return []
    line = work_grid.current // work_grid.cols
    line -= 1 - line % work_grid.rows % 2  # from a door up to the rooms
    rooms = np.arange(
        line * work_grid.cols + 1, (line + 1) * work_grid.cols - 1, 2, dtype=np.int32
    )[:200]
    rooms = rooms[work_grid.tiles[rooms] > 0]
    colors, numbers = hues(ui.theme), hue_numbers(work_grid.sets.roots(rooms)).tolist()
    return [
        (_label(work_grid, room), ui.theme.line if alone else colors[number])
        for room, number, alone in zip(
            rooms.tolist(), numbers, work_grid.sets.alone(rooms), strict=True
        )
    ]


def _label(work_grid: WorkGrid, cell: Cell) -> str:
    return "({},{})".format(*divmod(cell % work_grid.area, work_grid.cols))


def _draw_chips(ui: Ui, room: Rect, entries: Iterable[tuple[str, Color]], widest: str) -> None:
    gap = ui.px(3)
    across = max(1, (room.w + gap) // (ui.width(widest, Font.MONO_SMALL) + ui.px(12) + gap))
    down = max(1, (room.h + gap) // (ui.px(_CHIP) + gap))
    places = grid(room.move_to(height=down * (ui.px(_CHIP) + gap) - gap), across, down, gap)
    for (text, color), place in zip(islice(entries, len(places)), places, strict=False):
        ui.box(place, mix(ui.theme.panel, color, 0.34), 5)
        ui.text(text, place, Font.MONO_SMALL, align="center")


def draw_summary(ui: Ui, room: Rect, generation: Generation, result: MazeSummary | None) -> None:
    ui.text("THE MAZE", cut_top(room, ui.px(20), ui.px(2)), Font.CAPS, ui.theme.muted)
    figures = {"steps": f"{generation.steps:,}"}
    if result:
        figures |= {"wall": f"{result.density:.0%}", "dead ends": f"{result.dead_ends:,}"}
    places = grid(cut_top(room, ui.px(42), ui.px(6)), 3, gap=ui.px(6))
    for (label, value), place in zip(figures.items(), places, strict=False):
        ui.figure(place, value, label)
    if generation.note:
        ui.paragraph(generation.note.capitalize() + ".", room, Font.SMALL, ui.theme.gold)
    else:
        ui.paragraph("Space shows how it was made.", room, Font.SMALL, ui.theme.muted)
