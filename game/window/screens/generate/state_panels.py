"""The two cards beside the board: the pseudocode of the phase at work, and what it keeps."""

from collections.abc import Iterable
from itertools import repeat

import numpy as np
from pygame import Rect

from ....draw.layout import cut_top, grid
from ....draw.theme import Color, Font, mix
from ....generators import Generation
from ....generators.phase import WorkingData
from ....generators.work_grid import WorkGrid
from ....machine import Work
from ....maze import Cell, locate
from ....text import plural
from ...widgets.ui import Ui
from .picture import accent, hues, set_shades, working_data_of

_CHIP, _LINE = 22, 21  # units of height


def summarize(work_grid: WorkGrid) -> Work[dict[str, str]]:
    """Figures on what came out, by their labels."""
    open_tiles = yield from work_grid.count(work_grid.is_open)
    dead_ends = yield from work_grid.count_dead_ends()
    return {"wall": f"{1 - open_tiles / work_grid.inner_size:.0%}", "dead ends": f"{dead_ends:,}"}


def draw_script(ui: Ui, room: Rect, generation: Generation) -> None:
    """In the end it is the generator's own pseudocode again, with no line lit."""
    script = generation.script or generation.phases[0].script
    color, top = accent(ui.theme, script.working_data), cut_top(room, ui.px(20), ui.px(4))
    ui.text(script.title, top, Font.STRONG)
    if generation.script and len(generation.phases) > 1:
        count = f"phase {generation.phase + 1} of {len(generation.phases)}"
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
    ui.text(kind.value, top, Font.CAPS, ui.theme.muted)
    if kind is WorkingData.NONE:
        titles = [phase.script.title for phase in generation.phases]
        done = [ui.theme.good] * generation.phase + [ui.theme.gold] + [ui.theme.line] * len(titles)
        _draw_chips(ui, room, titles, done, max(titles, key=len))
        return

    def label(cell: Cell) -> str:
        return "({},{})".format(*locate(cell, work_grid.shape)[1:])

    # Only the entries that fit are looked at.
    names: Iterable[str]
    cells, widest = work_grid.waiting(), label(work_grid.goal)
    colors: Iterable[Color] = repeat(accent(ui.theme, kind))
    if kind is WorkingData.SETS:
        size = plural(work_grid.sets.count, "set") if work_grid.sets else ""
        rooms = _sets_in_row(ui, work_grid)
        names, colors = map(label, rooms), rooms.values()
    elif kind is WorkingData.CHAMBERS:
        size, widest = f"{len(work_grid.chambers):,}", f"{widest} to {widest}"
        names = (f"{label(first)} to {label(last)}" for first, last in reversed(work_grid.chambers))
    else:
        is_queue = kind in (WorkingData.QUEUE, WorkingData.WINGS)
        size, names = f"{len(cells):,}", map(label, cells if is_queue else reversed(cells))
    ui.text(size, top, Font.MONO_SMALL, align="midright")
    _draw_chips(ui, room, names, colors, widest)


def _sets_in_row(ui: Ui, work_grid: WorkGrid) -> dict[Cell, Color]:
    """The rooms of the row at work, each with the colour that its set has on the board."""
    if (sets := work_grid.sets) is None or work_grid.current is None:
        return {}
    line, cols = work_grid.current // work_grid.cols, work_grid.cols
    line -= 1 - line % work_grid.rows % 2  # from a door up to the rooms
    rooms = np.arange(line * cols + 1, (line + 1) * cols - 1, 2, dtype=np.int32)[:200]
    rooms = rooms[work_grid.tiles[rooms] > 0]
    colors = [ui.theme.line, *hues(ui.theme)]
    return dict(zip(rooms.tolist(), (colors[n] for n in set_shades(sets, rooms)), strict=True))


def _draw_chips(
    ui: Ui, room: Rect, names: Iterable[str], colors: Iterable[Color], widest: str
) -> None:
    gap = ui.px(3)
    across = max(1, (room.w + gap) // (ui.width(widest, Font.MONO_SMALL) + ui.px(12) + gap))
    down = max(1, (room.h + gap) // (ui.px(_CHIP) + gap))
    places = grid(room.move_to(height=down * (ui.px(_CHIP) + gap) - gap), across, down, gap)
    for place, text, color in zip(places, names, colors, strict=False):
        ui.box(place, mix(ui.theme.panel, color, 0.34), 5)
        ui.text(text, place, Font.MONO_SMALL, align="center")


def draw_summary(ui: Ui, room: Rect, generation: Generation, found: dict[str, str]) -> None:
    ui.text("THE MAZE", cut_top(room, ui.px(20), ui.px(2)), Font.CAPS, ui.theme.muted)
    figures = {"steps": f"{generation.steps:,}"} | found
    places = grid(cut_top(room, ui.px(42), ui.px(6)), 3, gap=ui.px(6))
    for (label, value), place in zip(figures.items(), places, strict=False):
        ui.figure(place, value, label)
    if generation.note:
        ui.paragraph(generation.note.capitalize() + ".", room, Font.SMALL, ui.theme.gold)
    else:
        ui.paragraph("Space shows how it was made.", room, Font.SMALL, ui.theme.muted)
