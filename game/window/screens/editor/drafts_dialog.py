"""Unsaved work, from this window and from earlier ones, to take up again or to discard."""

import time
from functools import lru_cache, partial

from pygame import Rect

from ....draw.board import Board
from ....draw.layout import cut_bottom, cut_left, cut_right, cut_top
from ....draw.theme import Font, mix
from ....edit import Draft
from ...shell.app import App
from ...shell.dialog import Dialog
from ...widgets.ui import Ui
from .picture import draw_draft

_CARD, _GAP = 96, 8  # units
_PAGE = 4  # drafts


class DraftsDialog(Dialog):
    def __init__(self, app: App, title: str = "Unsaved drafts") -> None:
        super().__init__(app)
        self.title = title
        self.page = 0
        self._discarding = ""  # the key of the draft whose Discard has been pressed once
        self._board = lru_cache(_PAGE)(Board)

    def update(self, seconds: float) -> bool:
        if notices := self.app.drafts.take_notices():
            self.app.toast(" ".join(notices), error=True)
        return False

    def _carry_on(self, draft: Draft) -> None:
        self.app.go("create", self.app.drafts.resume(draft).reading)

    def _ask_to_discard(self, key: str) -> None:
        self._discarding = key

    def _turn(self, pages: int, way: int) -> None:
        self.page = (self.page + way) % pages

    def _discard(self, draft: Draft) -> None:
        app = self.app
        on_show = draft is app.drafts.current and app.page.tab == "create"
        app.drafts.discard(draft)
        if app.reading and app.reading.maze is draft.maze:
            app.set_maze(None)
        if on_show:
            app.go("create")
        elif not app.drafts.unsaved:
            app.back()

    def draw(self, ui: Ui, room: Rect) -> None:
        cards = max(1, min(_PAGE, len(self.app.drafts.unsaved)))
        self.size = (680, 130 + cards * (_CARD + _GAP))
        super().draw(ui, room)

    def draw_inside(self, ui: Ui, room: Rect) -> None:
        drafts, foot = self.app.drafts.unsaved, cut_bottom(room, ui.px(32))
        pages = max(1, -(-len(drafts) // _PAGE))
        self.page = min(self.page, pages - 1)
        for number, draft in enumerate(drafts[self.page * _PAGE :][:_PAGE]):
            self._draw_draft(ui, cut_top(room, ui.px(_CARD), ui.px(_GAP)), draft, number == 0)
        if not drafts:
            ui.text("Nothing is unsaved.", room, color=ui.theme.muted, align="center")
        if pages > 1:
            place = cut_right(foot, ui.px(130), ui.px(8))
            ui.stepper(place, "page", f"{self.page + 1} of {pages}", partial(self._turn, pages))
        note = "A draft stays under Drafts, in Create, until you save or discard it."
        ui.text(note, foot, Font.SMALL, ui.theme.muted)

    def _draw_draft(self, ui: Ui, card: Rect, draft: Draft, first: bool) -> None:
        theme, maze = ui.theme, draft.maze
        ui.box(card, mix(theme.panel, theme.background, 0.6), 10)
        room = card.inflate(-ui.px(16), -ui.px(16))
        draw_draft(self._board(maze).view(ui, cut_left(room, ui.px(100), ui.px(14))), maze)
        buttons = cut_right(room, ui.px(230), ui.px(8)).inflate(-ui.px(8), ui.px(36) - room.h)
        self._draw_buttons(ui, buttons, draft, first)
        room = room.inflate(0, ui.px(46) - room.h)
        ui.text(draft.name, cut_top(room, ui.px(24)), Font.HEADING)
        when = time.strftime("%d %b, %H:%M", time.localtime(draft.edited))
        if self._discarding == draft.key:
            ui.text("Discard it for good?", room, Font.SMALL, theme.bad)
        else:
            ui.text(f"{maze.dimensions} · edited {when}", room, Font.SMALL, theme.muted)

    def _draw_buttons(self, ui: Ui, room: Rect, draft: Draft, first: bool) -> None:
        """The second Discard is not where the first was, so that a double click loses nothing."""
        right = cut_right(room, ui.px(100), ui.px(8))
        if self._discarding == draft.key:
            ui.button(right, "Discard", partial(self._discard, draft), selected=True)
            ui.button(room, "Keep it", partial(self._ask_to_discard, ""))
        else:
            ui.button(right, "Carry on", partial(self._carry_on, draft), primary=first)
            ui.button(room, "Discard", partial(self._ask_to_discard, draft.key))
