"""The page that browses all routes."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import Rect

from ....draw.board import View
from ....draw.layout import cut_left, cut_right, cut_top, grid
from ....draw.searches import draw_route
from ....draw.theme import Font, mix
from ....machine import Job, Status
from ....maze import Route
from ....search.all_routes import AllRoutes
from ....text import plural
from ...widgets.controls import Control
from ...widgets.keys import Action, Binding
from ...widgets.ui import Scroll, Ui
from .learn_session import LearnPage, LearnSession, PageLayout
from .panels import draw_facts, route_facts

_SORTS: dict[str, Callable[[Route], tuple[int, ...]]] = {
    "As found": lambda route: (),
    "By length": lambda route: (route.moves, route.turns.total),
    "By turns": lambda route: (route.turns.total, route.moves),
}
_LOT = 1000  # routes listed at a time, at most
_LOT_CELLS = 50_000_000  # and their cells, at worst; four bytes each
_ROW = 28  # units


class RoutesPage(LearnPage):
    name = "Routes"

    def __init__(self, session: LearnSession) -> None:
        super().__init__(session)
        self._lot = min(_LOT, 1 + _LOT_CELLS // session.maze.open_cells)
        self.listing = AllRoutes(session.maze, session.search.order, self._lot)
        self.scroll = Scroll()
        self.sort = 0
        self.rows: list[tuple[int, Route]] = []
        """Each listed route with its number, in the order on show."""
        self.row = 0
        self.best: Route | None = None
        """The shortest or the straightest route, while it is on show in place of a listed one."""
        session.playback.seek(session.playback.step)

    @property
    def route(self) -> Route | None:
        return self.best or (self.rows[self.row][1] if self.rows else None)

    def bindings(self) -> list[Binding]:
        back, on = partial(self._turn, -1), partial(self._turn, 1)
        pages: dict[str, Action] = {"left": back, "right": on, "up": back, "down": on}
        ends = {"home": lambda: self.choose(0), "end": lambda: self.choose(len(self.rows))}
        return [
            Binding("route", pages, hint=True, repeats=True, shown_as="← →"),
            Binding("first or last route", ends),
            Binding("sort", {"s": lambda: self.sort_by((self.sort + 1) % len(_SORTS))}, hint=True),
            Binding("list more routes", {"l": self._more}),
        ]

    def jobs(self) -> Iterator[Job]:
        yield Job(self.listing)

    def update(self, seconds: float) -> bool:
        """Take in what has been found. The route on show stays, wherever it is sorted to."""
        new = self.listing.routes[len(self.rows) :]
        if new:
            shown = self.rows[self.row] if self.row else None
            self.rows += enumerate(new, len(self.rows) + 1)
            self._arrange()
            self.row = self.rows.index(shown) if shown else 0
        return bool(new)

    def _arrange(self) -> None:
        key = list(_SORTS.values())[self.sort]
        self.rows.sort(key=lambda row: (key(row[1]), row[0]))

    def sort_by(self, sort: int) -> None:
        self.sort = sort
        self._arrange()
        self.choose(0)

    def choose(self, row: int) -> None:
        self.best = None
        self.row = self.scroll.cursor = max(0, min(len(self.rows) - 1, row))
        self.scroll.reveal(self.row)

    def _turn(self, way: int) -> None:
        self.choose(self.row + way)

    def _more(self) -> None:
        if self.listing.status is Status.DONE and not self.listing.complete:
            self.listing.limit += self._lot

    def draw(self, ui: Ui, layout: PageLayout) -> None:
        self._draw_bar(ui, ui.panel(layout.bar, 8))
        self.session.board.place(ui, layout.board)
        room = ui.panel(layout.side, 12)
        ui.text(self.status, cut_top(room, ui.px(30), ui.px(8)).move(ui.px(6), 0), Font.HEADING)
        route = self.route
        if self.listing.status in (Status.NO_SOLUTION, Status.GAVE_UP):
            note = "Walls cut the start off from the goal."
            if self.listing.gave_up:
                note = f"T{self.listing.gave_up.partition(';')[0][1:]}."
            ui.paragraph(note, room.move(ui.px(6), 0), color=ui.theme.muted)
        else:
            self._draw_best(ui, cut_top(room, ui.px(58), ui.px(10)))
            sorts = {label: number for number, label in enumerate(_SORTS)}
            ui.options(cut_top(room, ui.px(30), ui.px(8)), sorts, self.sort, self.sort_by)
            self._draw_table(ui, room)
        self.session.board.draw(ui, partial(_paint, route=route), partial(_paint, route=route))
        if route:
            draw_facts(ui, layout.facts, route_facts(route))

    @property
    def status(self) -> str:
        count = len(self.rows)
        if self.listing.gave_up:
            return "No list for this level"
        if self.listing.status is Status.RUNNING or count < len(self.listing.routes):
            return f"{plural(count, 'route')} so far…" if count else "Looking for routes…"
        if not self.listing.complete:
            return f"The first {plural(count, 'route')}; there are more"
        return {0: "No route exists", 1: "Just one route"}.get(count, f"All {count:,} routes")

    def _draw_best(self, ui: Ui, room: Rect) -> None:
        """The best of all routes, whether or not the list has got to them."""
        theme = ui.theme
        bests = (
            ("Shortest", "bolt", self.listing.shortest),
            ("Straightest", "route", self.listing.fewest_turns),
        )
        for (name, icon, route), card in zip(bests, grid(room, 2, gap=ui.px(8)), strict=True):
            lit = ui.control(Control(name, card, partial(setattr, self, "best", route)))
            ui.box(card, mix(theme.raised, theme.text, 0.08 * lit))
            if route and route is self.best:
                ui.box(card, theme.gold, 8, 2)
            inside = card.inflate(-ui.px(20), -ui.px(14))
            head = cut_top(inside, inside.h // 2)
            ui.icon(icon, cut_left(head, ui.px(16), ui.px(6)).center, theme.gold, 16)
            ui.text(name, head, Font.STRONG)
            ui.text(_measures(route) if route else "searching…", inside, Font.SMALL, theme.muted)

    def _draw_table(self, ui: Ui, room: Rect) -> None:
        head = cut_top(room, ui.px(20), ui.px(2))
        if len(self.rows) > room.h // ui.px(_ROW):
            head.w -= ui.px(12)  # the scroll bar
        names = ("ROUTE", "MOVES", "TURNS", "LEFT", "RIGHT")
        for name, place in zip(names, _columns(ui, head), strict=False):
            ui.text(name, place, Font.CAPS, ui.theme.muted, "midright")
        draw_row = partial(self._draw_row, ui)
        ui.rows(room, "routes", self.scroll, len(self.rows), draw_row, self.choose, _ROW)

    def _draw_row(self, ui: Ui, row: int, rect: Rect, lit: bool) -> None:
        theme, (number, route) = ui.theme, self.rows[row]
        fill = mix(theme.panel, theme.gold, 0.25) if route is self.route else theme.raised
        ui.box(rect, fill if lit or route is self.route else mix(theme.panel, fill, 0.5), 6)
        *places, marks = _columns(ui, rect)
        for value, place in zip((number, route.moves, *route.turns), places, strict=True):
            font = Font.MONO if ui.width(f"{value:,}", Font.MONO) < place.w else Font.CAPS
            ui.text(f"{value:,}", place, font, align="midright")
        shortest, straightest = self.listing.shortest, self.listing.fewest_turns
        if shortest and route.moves == shortest.moves:
            ui.icon("bolt", (marks.right - ui.px(30), marks.centery), theme.gold, 16)
        if straightest and route.turns.total == straightest.turns.total:
            ui.icon("route", (marks.right - ui.px(8), marks.centery), theme.gold, 16)

    def _draw_bar(self, ui: Ui, room: Rect) -> None:
        for way, icon, tip in (-1, "left", "Previous route (←)"), (1, "right", "Next route (→)"):
            turn = partial(self._turn, way) if 0 <= self.row + way < len(self.rows) else None
            ui.button(cut_left(room, room.h, ui.px(4)), "", turn, icon=icon, tip=tip)
        if self.listing.status is Status.DONE and not self.listing.complete:
            ui.button(cut_right(room, ui.px(120), ui.px(12)), "List more", self._more, icon="plus")
        if route := self.route:
            name = f"route {self.rows[self.row][0]:,}: " if self.rows and not self.best else ""
            ui.text(name + _measures(route), cut_right(room, ui.px(340), ui.px(10)), Font.MONO)
        last = max(1, len(self.rows) - 1)
        share = self.row / last
        ui.slider(room, "route", share, lambda at: self.choose(round(at * last)), 1 / last)


def _paint(view: View, route: Route | None) -> None:
    view.draw()
    if route:
        draw_route(view, route)
    view.draw_ends()


def _measures(route: Route) -> str:
    return f"{plural(route.moves, 'move')}, {plural(route.turns.total, 'turn')}"


def _columns(ui: Ui, row: Rect) -> list[Rect]:
    """Five for numbers, and one for the marks."""
    room = row.inflate(-ui.px(12), 0)
    marks = cut_right(room, ui.px(50))
    return [*grid(room, 5), marks]
