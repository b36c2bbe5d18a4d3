"""The whole stack, queue or heap, as a list."""

from collections.abc import Callable, Sequence
from functools import cache

from pygame import Rect

from ....draw.layout import cut_bottom, cut_left, cut_right, cut_top
from ....draw.theme import Font, mix
from ....maze import Cell, Move
from ....search import Entry, Frontier, Moment, State
from ....search.lessons.predict import joined_at
from ....search.lessons.stack_entries import StackEntry, stack_entries
from ....search.lessons.wording import sum_of
from ....text import amount
from ...widgets.ui import Scroll, Ui

_ROW, _DETAIL = 30, 14  # units
_NEVER_WAITS = "Nothing ever waits: it only needs to know where it stands and which way it faces."
_OTHER_WORDS = dict.fromkeys(Frontier, 110) | {Frontier.STACK: 230, Frontier.HEAP: 250}  # units


class FrontierList:
    """Make one for each frame. `lit` is the cell to pick out, as the one under the mouse."""

    def __init__(self, ui: Ui, moment: Moment, scroll: Scroll, lit: Cell | None) -> None:
        self.ui, self.moment, self.scroll, self.lit = ui, moment, scroll, lit
        self.solver = moment.search.solver
        self.color = ui.theme.agent(self.solver.name)
        self.row = _ROW

    def draw(
        self, rect: Rect, pick: Callable[[State], object], secret: bool = False
    ) -> State | None:
        """In the order of leaving. `secret` hides the way that the top of a stack will go.
        Returns the state of the row that is pointed at."""
        moment, room = self.moment, self._panel(rect, f"{self.solver.frontier.first} first")
        self._choose_height(room.w - self.ui.px(_OTHER_WORDS[self.solver.frontier]))
        fits = room.h // self.ui.px(self.row) + 1

        @cache
        def shown(top: int) -> Sequence[Entry | StackEntry]:
            if self.solver.frontier is Frontier.STACK:
                return stack_entries(moment, fits, top)
            return moment.frontier(fits, top)

        def entry_at(number: int) -> Entry | StackEntry:
            top = self.scroll.top if 0 <= number - self.scroll.top < fits else number
            entry = shown(top)[number - top]
            return StackEntry(entry.state, (), None) if secret and number == 0 else entry

        return self._rows(room, moment.counts.waiting, entry_at, pick, in_order=True)

    def draw_shuffled(
        self, rect: Rect, states: list[State], pick: Callable[[State], object]
    ) -> State | None:
        """These states of a queue or heap, with what it takes to work out which is next."""
        room = self._panel(rect, "in map order")
        self._choose_height(0)
        entry = self.moment.entry
        return self._rows(room, len(states), lambda n: entry(states[n]), pick, in_order=False)

    def _choose_height(self, spare: int) -> None:
        """What tells a state from the others on its cell gets a line of its own if it must."""
        detail = self.moment.graph.detail(self.moment.graph.start)
        if detail and self.ui.width(f"{detail}000", Font.MONO_SMALL) > spare:
            self.row = _ROW + _DETAIL

    def _panel(self, rect: Rect, order: str) -> Rect:
        ui, counts = self.ui, self.moment.counts
        room = ui.panel(rect, 12)
        head = cut_top(room, ui.px(20), ui.px(6)).inflate(-ui.px(12), 0)
        title = f"{self.solver.frontier_name.upper()}, {order}"
        cut_left(head, ui.text(title, head, Font.CAPS, ui.theme.muted).w + ui.px(8))
        ui.text(f"Size {counts.waiting:,}", head, Font.SMALL, align="midright")
        figures = [f"Explored {counts.explored:,}"]
        figures += [] if counts.backtracks is None else [f"Backtracks {counts.backtracks:,}"]
        figures += [f"Peak {counts.peak_frontier:,}"] if counts.peak_frontier else []
        foot = Rect(head.x, 0, 0, ui.px(18)).move_to(left=room.x + ui.px(6), bottom=room.bottom)
        ui.text(" · ".join(figures), foot.move_to(width=room.w), Font.SMALL, ui.theme.muted)
        room.h -= ui.px(20)
        return room

    def _rows(
        self,
        room: Rect,
        count: int,
        entry_at: Callable[[int], Entry | StackEntry],
        pick: Callable[[State], object],
        in_order: bool,
    ) -> State | None:
        ui, graph = self.ui, self.moment.graph

        def draw_row(number: int, row: Rect, pointed_at: bool) -> None:
            entry = entry_at(number)
            share = 0.4 if in_order and number == 0 else 0.12
            ui.box(row, mix(ui.theme.panel, self.color, share), 6)
            if pointed_at or graph.cell_of(entry.state) == self.lit:
                ui.box(row, ui.theme.text, 6, 2)
            row = row.inflate(-ui.px(16), 0)
            detail, ink = graph.detail(entry.state), mix(ui.theme.muted, ui.theme.text, 0.7)
            if self.row > _ROW:
                below = cut_bottom(row, ui.px(_DETAIL), -ui.px(3)).move(0, -ui.px(3))
                ui.text(detail, below, Font.MONO_SMALL, ink)
            cut_left(row, ui.text(graph.label(entry.state), row, Font.MONO).w + ui.px(8))
            if detail and self.row == _ROW:
                cut_left(row, ui.text(detail, row, Font.MONO_SMALL, ink).w + ui.px(10))
            if isinstance(entry, StackEntry):
                self._draw_sides(row, entry)
            else:
                self._draw_entry(row, entry, in_order)

        def pick_row(number: int) -> None:
            pick(entry_at(number).state)

        if not count:
            why = _NEVER_WAITS if self.solver.frontier is Frontier.NONE else "Nothing is waiting."
            ui.paragraph(why, room.inflate(-ui.px(12), -ui.px(8)), color=ui.theme.muted)
        row = ui.rows(room, "frontier", self.scroll, count, draw_row, pick_row, self.row)
        return None if row is None else entry_at(row).state

    def _draw_sides(self, row: Rect, entry: StackEntry) -> None:
        """Tried directions are struck out, and the one being tried is lit."""
        ui = self.ui
        if self.moment.graph.is_goal(entry.state):
            ui.text("the goal", row, Font.SMALL, align="midright")
            return
        if self.solver.heap_terms:
            sums = f"f {sum_of(self.solver, self.moment.entry(entry.state))}"
            if ui.width(sums, Font.MONO_SMALL) <= row.w - ui.px(25) * len(self.moment.graph.order):
                ui.text(sums, row, Font.MONO_SMALL, mix(ui.theme.muted, ui.theme.text, 0.7))
        for side in reversed(self.moment.graph.order):
            chip = cut_right(row, ui.px(22), ui.px(3)).inflate(0, -ui.px(6))
            ink = ui.theme.muted if side in entry.tried else ui.theme.text
            if side is entry.trying:
                ui.box(chip, self.color, 5)
                ink = ui.theme.panel
            ui.text("…" if side is Move.WAIT else side, chip, Font.MONO_SMALL, ink, "center")
            if side in entry.tried:
                ui.fill(Rect(chip.x + ui.px(4), chip.centery, chip.w - ui.px(8), ui.px(1)), ink)

    def _draw_entry(self, row: Rect, entry: Entry, in_order: bool) -> None:
        ui, graph, terms = self.ui, self.moment.graph, self.solver.heap_terms
        weight = self.solver.options.weight
        weighted = f"{'h' if weight == 1 else f'{weight:g} ×'} {amount(entry.h or 0)}"
        numbers = {"g": f"g {amount(entry.g or 0)}", "h": weighted}
        text = " + ".join(numbers[term] for term in terms)
        text += f" = f {amount(entry.f or 0)}" if in_order and len(terms) > 1 else ""
        if text:
            cut_right(row, ui.text(text, row, Font.MONO_SMALL, align="midright").w + ui.px(12))
        source = "" if entry.came_from == entry.state else f"from {graph.label(entry.came_from)}"
        joined = f"step {joined_at(self.moment, entry):,}"
        notes = [f"joined at {joined} {source}".strip(), source if in_order else joined]
        note = next((n for n in notes if ui.width(n, Font.SMALL) <= row.w), "")
        ink = mix(ui.theme.muted, ui.theme.text, 0.5)
        ui.text(note, row, Font.SMALL, ink, "midleft" if text else "midright")
