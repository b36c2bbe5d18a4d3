"""Saving what the window shows."""

import io
import os
from concurrent.futures import Future
from datetime import datetime
from pathlib import Path

import platformdirs
import pygame

from game.folders import user_folder
from game.saving import save_atomically
from game.window.app import App


def pictures_folder() -> Path:
    """Where people look for pictures, unless MAZERACE_HOME is to hold everything."""
    if os.environ.get("MAZERACE_HOME"):
        return user_folder() / "pictures"
    return platformdirs.user_pictures_path() / "Mazerace"


def save(app: App) -> None:
    surface = app.window.get_surface()
    size, pixels = surface.size, pygame.image.tobytes(surface, "RGB")
    stamp = datetime.now().strftime("%Y%m%d-%H%M%S-%f")[:-3]
    path = pictures_folder() / f"mazerace-{stamp}.png"

    def write() -> None:
        from PIL import Image  # unlike pygame, it lets frames go on while it compresses

        Image.frombytes("RGB", size, pixels).save(png := io.BytesIO(), "PNG")
        path.parent.mkdir(parents=True, exist_ok=True)
        save_atomically(path, png.getvalue())

    def report(outcome: Future[None]) -> None:
        try:
            outcome.result()
            app.toast(f"Screenshot saved as {path}")
        except OSError as error:
            app.toast(f"The screenshot can't be saved as {path}: {error.strerror}", error=True)

    app.in_background(write, report)
