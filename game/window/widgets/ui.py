"""The widgets. Each call draws one and says what it does; nothing is kept between frames."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

import pygame
from pygame import Rect

from ...draw.canvas import Canvas, Point
from ...draw.layout import cut_left, cut_right, cut_top, grid
from ...draw.theme import Color, Font, Theme, mix
from .controls import Control, Controls
from .keys import Action
from .text_field import LineEditor

T = TypeVar("T")


@dataclass
class Scroll:
    """Where a list stands: its first row on show, and the row that the keyboard is on."""

    top: int = 0
    cursor: int = 0
    count: int = 0
    fits: int = 1
    """How many rows it had, and had room for, when it was last drawn."""

    def scroll_to(self, top: int) -> None:
        self.top = max(0, min(self.count - self.fits, top))

    def reveal(self, row: int) -> None:
        """Scroll just enough to show that row."""
        self.top = max(row - self.fits + 1, min(self.top, row))

    def wheel(self, notches: float, _: Point) -> None:
        self.scroll_to(self.top - round(3 * notches))

    def key(self, name: str) -> bool:
        jumps = {"up": -1, "down": 1, "pgup": -self.fits, "pgdn": self.fits}
        jump = {**jumps, "home": -self.count, "end": self.count}.get(name, 0)
        cursor = max(0, min(self.count - 1, self.cursor + jump))
        if cursor == self.cursor:  # an arrow at either end moves the focus on instead
            return bool(jump) and name not in ("up", "down")
        self.cursor = cursor
        self.reveal(cursor)
        return True


class Ui(Canvas):
    def __init__(self, surface: pygame.Surface, theme: Theme, controls: Controls) -> None:
        super().__init__(surface, theme)
        self.controls = controls

    @property
    def mouse(self) -> Point:
        return self.controls.mouse

    def control(self, control: Control, radius: float = 8) -> bool:
        """Register a control, and ring it if it has the focus. Returns whether to light it up."""
        focused = self.controls.add(control).name == self.controls.focus
        if focused:
            self.box(control.rect.inflate(self.px(6), self.px(6)), self.theme.gold, radius + 3, 2)
        return focused or control.rect.collidepoint(self.mouse)

    def button_width(self, label: str, icon: str = "") -> int:
        return self.width(label, Font.LABEL) + self.px(28 + (24 if icon else 0))

    def button(
        self,
        rect: Rect,
        label: str,
        action: Action | None,
        *,
        icon: str = "",
        primary: bool = False,
        selected: bool = False,
        flat: bool = False,
        tip: str = "",
    ) -> None:
        """With no action it is greyed out. Enter presses the primary one. One with only an icon
        needs a `tip`, which is then its name."""
        theme = self.theme
        control = Control(label or tip, rect, action, default=primary and bool(action), tip=tip)
        lit = self.control(control) and action is not None
        fill, ink = theme.raised, theme.muted if flat and not lit else theme.text
        if action is None:
            fill, ink = mix(theme.panel, fill, 0.5), mix(theme.panel, theme.muted, 0.55)
        elif primary:
            fill, ink = theme.gold, theme.panel
        elif selected:
            fill, ink = (fill, theme.text) if flat else (mix(fill, theme.text, 0.85), theme.panel)
        if lit or selected or not flat:
            self.box(rect, mix(fill, theme.text, 0.1) if lit else fill)
        if label:
            self._caption(rect, label, icon, ink, Font.STRONG if primary else Font.LABEL)
        elif icon:
            self.icon(icon, rect.center, ink)

    def _caption(self, rect: Rect, label: str, icon: str, ink: Color, font: Font) -> None:
        width = min(rect.w - self.px(8), self.width(label, font) + self.px(24 if icon else 0))
        room = rect.move_to(width=width, center=rect.center)
        if icon:
            self.icon(icon, cut_left(room, self.px(18), self.px(6)).center, ink)
        self.text(label, room.inflate(2, 0), font, ink, "center")

    def options(
        self, rect: Rect, values: Mapping[str, T], chosen: T, pick: Callable[[T], object]
    ) -> None:
        """A row of buttons, one for each value by its label. The chosen one is on."""
        places = grid(rect, len(values), gap=self.px(4))
        for (label, value), place in zip(values.items(), places, strict=True):
            self.button(place, label, partial(pick, value), selected=value == chosen)

    def form_row(self, room: Rect, label: str, indent: float) -> Rect:
        """Cut a row off the top of the room and write its label. Returns the rest of the row."""
        row = cut_top(room, self.px(36), self.px(12))
        self.text(label, cut_left(row, self.px(indent)), Font.LABEL, self.theme.muted)
        return row

    def stepper(self, rect: Rect, name: str, value: str, change: Callable[[int], object]) -> None:
        """A value between − and +. `change` gets -1 or 1, from a click, an arrow or the wheel."""
        control = Control(name, rect, key=partial(_left_or_right, change))
        control.wheel = lambda notches, _: notches and change(1 if notches > 0 else -1)
        self.control(control)
        self.box(rect, self.theme.raised)
        room = rect.copy()
        width = min(rect.h, self.px(30))
        for way, icon, cut in ((-1, "minus", cut_left), (1, "plus", cut_right)):
            end = cut(room, width)
            step = Control(f"{name} {icon}", end, partial(change, way), in_tab_order=False)
            self.icon(icon, end.center, self.theme.gold if self.control(step) else self.theme.muted)
        self.text(value, room, Font.LABEL, align="center")

    def slider(
        self,
        rect: Rect,
        name: str,
        share: float,
        move: Callable[[float], object],
        step: float = 0.05,
    ) -> Rect:
        """A value from 0 to 1. Returns the track, to put marks on."""
        track = Rect(0, 0, max(1, rect.w - self.px(16)), self.px(6)).move_to(center=rect.center)

        def move_to(value: float) -> None:
            move(max(0, min(1, value)))

        key = partial(_left_or_right, lambda way: move_to(share + way * step))
        control = Control(name, rect, key=key)
        control.drag = lambda _, at: move_to((at[0] - track.x) / track.w)
        size = self.px(18 if self.control(control) else 15)
        done = self.bar(track, share, self.theme.text)
        self.stamp("tiles/dot", done.midright, size, self.theme.text)
        return track

    def field(
        self,
        rect: Rect,
        name: str,
        value: str,
        change: Callable[[str], object],
        submit: Action | None = None,
        *,
        select_all: bool = False,
    ) -> None:
        """A line to type in. Its name shows while it is empty. Enter submits it, or else leaves it.
        With `select_all` the focus selects its text, so that typing replaces it."""
        controls, room = self.controls, rect.inflate(-self.px(20), 0)
        was_open = controls.editor if controls.editor and controls.editor.name == name else None
        editor = was_open or LineEditor(name, value, select_all)
        editor.follow(value)
        if controls.focus == name or was_open:
            controls.editor = editor if controls.focus == name else None

        def edit(action: Callable[[], T]) -> T:
            before, result = editor.text, action()
            if editor.text != before:
                change(editor.text)
            return result

        def key(pressed: str) -> bool:
            if pressed != "enter":
                return edit(partial(editor.press, pressed, controls.shift))
            if submit:
                submit()
            else:
                controls.focus = None
            return True

        def drag(before: Point, point: Point) -> None:
            if controls.editor is editor or not select_all:
                editor.move(editor.index_at(self, point[0] - room.x), select=before != point)
            controls.editor = editor

        control = Control(name, rect, key=key, drag=drag)
        control.write = lambda typed: edit(partial(editor.write, typed))
        self.control(control)
        self.box(rect, self.theme.background)
        self.box(rect, self.theme.line, edge=1)
        if not value:
            self.text(name, room.move(self.px(4), 0), color=self.theme.muted)
        editor.draw(self, room, controls.focus == name)

    def rows(
        self,
        rect: Rect,
        name: str,
        scroll: Scroll,
        count: int,
        draw_row: Callable[[int, Rect, bool], object],
        pick: Callable[[int], object] | None = None,
        height: float = 32,
    ) -> int | None:
        """A list of any length. `draw_row` gets a row's number, its place and whether it is lit.
        Returns the row that the mouse, or else the keyboard, is on."""
        line = self.px(height)
        fits = max(1, rect.h // line)
        scroll.count, scroll.fits = count, fits
        scroll.cursor = max(0, min(count - 1, scroll.cursor))
        scroll.scroll_to(scroll.top)
        room = rect.move_to(height=min(count, fits) * line)
        bar = cut_right(room, self.px(10), self.px(2)) if count > fits else None

        def choose(number: int) -> None:
            if pick and 0 <= number < count:
                scroll.cursor = number
                pick(number)

        def under(point: Point) -> int:
            return scroll.top + int(point[1] - room.y) // line

        control = Control(name, rect, key=scroll.key, wheel=scroll.wheel)
        control.press = lambda: choose(scroll.cursor)
        control.click = lambda point: choose(under(point) if room.collidepoint(point) else -1)
        self.control(control)
        lit = scroll.cursor if self.controls.focus == control.name and count else None
        lit = under(self.mouse) if room.collidepoint(self.mouse) else lit
        for number in range(scroll.top, min(count, scroll.top + fits)):
            place = Rect(room.x, room.y + (number - scroll.top) * line, room.w, line - self.px(3))
            draw_row(number, place, number == lit)
        if bar:
            self._scroll_bar(bar, name, scroll)
        return lit

    def _scroll_bar(self, bar: Rect, name: str, scroll: Scroll) -> None:
        def drag(_: Point, point: Point) -> None:
            scroll.scroll_to(round((point[1] - bar.y) / bar.h * scroll.count - scroll.fits / 2))

        lit = self.control(Control(f"{name} bar", bar, drag=drag))
        length = max(self.px(20), bar.h * scroll.fits // scroll.count)
        top = bar.y + (bar.h - length) * scroll.top // (scroll.count - scroll.fits)
        thumb = Rect(bar.right - self.px(6), top, self.px(6), length)
        self.box(thumb, self.theme.muted if lit else self.theme.line, 3)

    def keycap(self, label: str, room: Rect) -> Rect:
        """A key's name on a cap, at the left of the room."""
        width = self.width(label, Font.MONO_SMALL) + self.px(14)
        cap = Rect(0, 0, width, self.px(22)).move_to(midleft=room.midleft)
        self.box(cap, self.theme.panel, 5)
        self.box(cap, self.theme.line, 5, 1)
        self.text(label, cap, Font.MONO_SMALL, align="center")
        return cap


def _left_or_right(change: Callable[[int], object], key: str) -> bool:
    if key in ("left", "right"):
        change(1 if key == "right" else -1)
    return key in ("left", "right")
