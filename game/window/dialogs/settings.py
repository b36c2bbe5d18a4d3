"""The look, the sound and the motion."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from pygame import Rect

from ..shell.dialog import Dialog
from ..shell.display import pixels_per_unit
from ..widgets.ui import Ui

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

        row = partial(ui.form_row, room, indent=110)
        for name, (label, options) in _CHOICES.items():
            ui.options(row(label), options, getattr(settings, name), partial(self._pick, name))
        ui.stepper(row("Volume"), "volume", f"{settings.volume:.0%}", self._change_volume)
        modes = {"In a window": False, "Full screen": True}
        ui.options(row("Window"), modes, app.fullscreen, app.set_fullscreen)

    def _pick(self, name: str, value: Any) -> None:
        self.app.progress.change_settings(**{name: value})
        size = partial(pixels_per_unit, self.app.window)
        if name == "text_scale" and value > 1 and size(value) == size(1):
            self.app.toast("This window has no room for larger text. It grows in a larger one.")

    def _change_volume(self, way: int) -> None:
        progress = self.app.progress
        progress.change_settings(volume=round(progress.settings.volume + way / 10, 1), muted=False)
