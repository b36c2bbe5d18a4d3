"""What surrounds every screen: the tabs, the hints, and the keys that work everywhere."""

import sys
from functools import partial
from importlib import import_module

from pygame import Rect

from ...draw.layout import cut_bottom, cut_left, cut_right, cut_top
from ...draw.theme import Font
from ...text import plural
from ..dialogs.help import HelpDialog
from ..dialogs.open_dialog import OpenDialog
from ..dialogs.settings import SettingsDialog
from ..widgets.controls import Control
from ..widgets.keys import Action, Binding, numbered
from ..widgets.ui import Ui
from . import opening
from . import picture_folder as pictures
from .app import App, Screen

TABS = {
    "home": "..screens.home",
    "play": "..screens.play",
    "race": "..screens.race",
    "learn": "..screens.learn",
    "create": "..screens.editor",
}
"""Each of these has `open_tab(app, chosen) -> Screen`, and is imported when it is first opened."""
_FULL_SCREEN_KEY = "Ctrl+Cmd+F" if sys.platform == "darwin" else "F11"
_WIDE = 1180  # units of a header that has room for the names of its buttons
_PAGES = [tab for tab in TABS if tab != "home"]


def open_tab(app: App, tab: str, chosen: bool) -> Screen:
    screen: Screen = import_module(TABS[tab], __package__).open_tab(app, chosen)
    return screen


class Shell:
    def __init__(self, app: App) -> None:
        self.app = app

    def bindings(self) -> list[Binding]:
        """The top screen's, then the window's. A dialog shuts out those that lead elsewhere."""
        screen = self.app.screen
        return screen.bindings() + ([] if screen.is_dialog else self._navigation()) + self._always()

    def _navigation(self) -> list[Binding]:
        app = self.app
        tabs = [partial(app.go, tab) for tab in _PAGES]
        return [
            Binding("new maze", {"n": self.new_maze}, hint=True),
            Binding("new maze, with options", {"ctrl+n": self.maze_options}),
            Binding("open a maze", {"o": self.open, "ctrl+o": self.open}, shown_as="O"),
            Binding("paste a maze or a challenge", {"ctrl+v": partial(opening.paste, app)}),
            Binding("export the maze", {"ctrl+e": self.export}),
            numbered("Play, Race, Learn, Create", tabs, "ctrl+"),
            Binding("settings", {",": self.settings}),
        ]

    def _always(self) -> list[Binding]:
        app = self.app
        toggle = partial(app.set_fullscreen, not app.fullscreen)
        full_screen = {"f11": toggle, "ctrl+cmd+f": toggle}
        return [
            Binding("move the focus (or arrows), press", {}, shown_as="Tab Enter"),
            Binding("back", {"esc": app.back}),
            Binding("full screen", full_screen, shown_as=_FULL_SCREEN_KEY),
            Binding("save a screenshot", {"f12": partial(pictures.screenshot, app)}),
            Binding("quit", {"ctrl+q": app.quit}),
            Binding("all keys", {"?": self.help, "f1": self.help}, hint=True, shown_as="?"),
        ]

    def _besides(self, own: list[Binding], shared: list[Binding]) -> list[Binding]:
        """Those of the window's bindings whose keys a screen has not taken."""
        taken = {key for binding in own for key in binding.actions}
        return [binding for binding in shared if taken.isdisjoint(binding.actions)]

    def _as_key(self, key: str) -> None:
        """A button does what its key does, which the screen on show may have changed."""
        next(binding for binding in self.bindings() if key in binding.actions).actions[key]()

    def new_maze(self) -> None:
        from ..screens.generate import carve_new

        carve_new(self.app)

    def maze_options(self) -> None:
        from ..screens.generate import open_generator

        open_generator(self.app)

    def export(self) -> None:
        from ..dialogs.export import open_export

        open_export(self.app)

    def open(self) -> None:
        self.app.push(OpenDialog(self.app))

    def settings(self) -> None:
        self.app.push(SettingsDialog(self.app))

    def help(self) -> None:
        if isinstance(self.app.screen, HelpDialog):
            self.app.back()
        else:
            own = self.app.screen.bindings()
            shared = self._besides(own, self.bindings()[len(own) :])
            self.app.push(HelpDialog(self.app, own, shared))

    def draw(self, ui: Ui) -> None:
        app, whole = self.app, ui.surface.get_rect()
        app.controls.all = []
        ui.fill(whole, ui.theme.background)
        room = whole.inflate(-ui.px(40), 0)
        header, footer = cut_top(room, ui.px(58)), cut_bottom(room, ui.px(46))
        mouse, focus = app.controls.mouse, app.controls.focus
        covered = app.screen is not app.page
        if covered:  # nothing under a dialog lights up
            app.controls.mouse, app.controls.focus = (-1, -1), None
        app.page.draw(ui, room)
        self._draw_header(ui, header)
        card = app.message.place(ui, footer.move(0, -ui.px(6))) if app.message else Rect()
        self._draw_hints(ui, footer, card)
        if covered:
            app.controls.all, app.controls.mouse, app.controls.focus = [], mouse, focus
            ui.veil(whole, ui.theme.background, 0.72)
            app.screen.draw(ui, whole.inflate(-ui.px(40), -ui.px(40)))
        self._draw_tip(ui)
        if app.message:
            app.message.draw(ui, card)
            ui.control(Control("message", card, click=lambda _: app.clear_toast()))

    def _draw_header(self, ui: Ui, header: Rect) -> None:
        app, row = self.app, header.inflate(0, -ui.px(26))
        logo = cut_left(row, ui.width("Mazerace", Font.HEADING) + ui.px(8), ui.px(18))
        lit = ui.control(Control("Home", logo, partial(app.go, "home"), tip="Home"))
        ui.text("Mazerace", logo, Font.HEADING, ui.theme.gold if lit else None, "center")
        for number, tab in enumerate(_PAGES, 1):
            place = cut_left(row, ui.button_width(tab.title()), ui.px(2))
            go = partial(self._as_key, f"ctrl+{number}")
            drafts = len(app.drafts.unsaved) if tab == "create" != app.page.tab else 0
            tip = f"{plural(drafts, 'unsaved draft')}, under Drafts" if drafts else ""
            ui.button(place, tab.title(), go, flat=True, selected=tab == app.page.tab, tip=tip)
            if drafts:
                corner = place.right - ui.px(8), place.top + ui.px(8)
                ui.stamp("tiles/dot", corner, ui.px(7), ui.theme.gold)
        self._draw_tools(ui, row, named=header.w >= ui.px(_WIDE))
        cut_left(row, ui.px(8))
        ui.text(app.page.caption, row, color=ui.theme.muted, align="midright")

    def _draw_tools(self, ui: Ui, row: Rect, *, named: bool) -> None:
        """They are cut off the right of the row."""
        tools: tuple[tuple[str, str, Action, str], ...] = (
            ("New", "dice", self.maze_options, "New maze (Ctrl+N)"),
            ("Open", "folder", self.open, "Open a maze (O)"),
            ("Export", "export", partial(self._as_key, "ctrl+e"), "Export (Ctrl+E)"),
            ("Settings", "settings", self.settings, "Settings (,)"),
            ("Keys", "help", self.help, "All keys (?)"),
        )
        widths = [ui.button_width(*tool[:2]) - ui.px(12) if named else row.h for tool in tools]
        strip = cut_right(row, sum(widths) + len(tools) * ui.px(2), ui.px(24 if named else 12))
        for (name, icon, action, tip), width in zip(tools, widths, strict=True):
            place = cut_left(strip, width, ui.px(2))
            ui.button(place, name if named else "", action, icon=icon, flat=True, tip=tip)

    def _draw_hints(self, ui: Ui, footer: Rect, message: Rect) -> None:
        """As many as fit, and always the last, which leads to the rest. A click does the same."""
        own = self.app.page.bindings()
        hints = [b for b in own + self._besides(own, self._navigation() + self._always()) if b.hint]
        widths = [ui.width(b.label, Font.MONO_SMALL) + ui.width(b.help) + ui.px(40) for b in hints]
        while sum(widths) > footer.w and len(hints) > 1:
            least = -3 if len(hints) > 4 else -2  # a screen's last hints matter least
            del hints[least], widths[least]
        for hint, width in zip(hints, widths, strict=True):
            place, lit = cut_left(footer, width), False
            if place.colliderect(message):
                continue
            if len(set(hint.actions.values())) == 1:
                (action,) = set(hint.actions.values())
                lit = ui.control(Control(f"hint {hint.help}", place, action, in_tab_order=False))
            cut_left(place, ui.keycap(hint.label, place).w + ui.px(7))
            ui.text(hint.help, place, color=ui.theme.text if lit else ui.theme.muted)

    def _draw_tip(self, ui: Ui) -> None:
        control = self.app.controls.focused or self.app.controls.hovered
        if control and control.tip:
            tip = Rect(0, 0, ui.width(control.tip, Font.SMALL) + ui.px(16), ui.px(24))
            tip.midtop = control.rect.centerx, control.rect.bottom + ui.px(6)
            tip.clamp_ip(ui.surface.get_rect().inflate(-ui.px(8), 0))
            ui.box(tip, ui.theme.text, 6)
            ui.text(control.tip, tip, Font.SMALL, ui.theme.background, "center")
