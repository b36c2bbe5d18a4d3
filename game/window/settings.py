"""The look, the sound and the motion."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from pygame import Rect

from game.draw.layout import cut_left, cut_top
from game.draw.theme import Font
from game.window.screen import Dialog
from game.window.ui import Ui

_CHOICES: Mapping[str, tuple[str, Mapping[str, Any]]] = {
    "theme": ("Theme", {"Dark": "dark", "Light, for projectors": "light"}),
    "text_scale": ("Text size", {"Normal": 1.0, "Large": 1.1, "Largest": 1.25}),
    "reduced_motion": ("Motion", {"Full": False, "Reduced": True}),
    "muted": ("Sound", {"On": False, "Muted": True}),
}


class SettingsDialog(Dialog):
    title = "Settings"
    size = (540, 364)

    def draw_inside(self, ui: Ui, room: Rect) -> None:
        app, settings = self.app, self.app.progress.settings

        def row(label: str) -> Rect:
            place = cut_top(room, ui.px(36), ui.px(12))
            ui.text(label, cut_left(place, ui.px(110)), Font.LABEL, ui.theme.muted)
            return place

        for name, (label, options) in _CHOICES.items():
            values = list(options.values())
            chosen = (
                values.index(getattr(settings, name)) if getattr(settings, name) in values else -1
            )
            pick: Callable[[int], None] = partial(self._pick, name, values)
            ui.choice(row(label), list(options), chosen, pick)
        ui.stepper(row("Volume"), "volume", f"{settings.volume:.0%}", self._change_volume)
        ui.choice(row("Window"), ["In a window", "Full screen"], app.fullscreen, self._fill_screen)

    def _pick(self, name: str, values: list[Any], number: int) -> None:
        self.app.progress.change_settings(**{name: values[number]})

    def _change_volume(self, way: int) -> None:
        progress = self.app.progress
        progress.change_settings(volume=round(progress.settings.volume + way / 10, 1), muted=False)

    def _fill_screen(self, number: int) -> None:
        self.app.fullscreen = bool(number)
