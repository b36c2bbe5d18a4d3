"""The folder in which the window keeps screenshots, films, exports and tables."""

import io
import os
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from datetime import datetime
from pathlib import Path

import platformdirs
import pygame

from ...export.target import save
from ...storage.folders import user_folder
from .app import App


def pictures_folder() -> Path:
    """Where people look for pictures, unless MAZERACE_HOME is to hold everything."""
    if os.environ.get("MAZERACE_HOME"):
        return user_folder() / "pictures"
    return platformdirs.user_pictures_path() / "Mazerace"


def write_file(path: Path, data: bytes) -> None:
    """Our own folder is made when it is first needed. Any other has to be there."""
    if path.parent == pictures_folder():
        with suppress(OSError):  # saving will say what is wrong
            path.parent.mkdir(parents=True, exist_ok=True)
    save(path, data)


def keep(app: App, stem: str, ending: str, contents: Callable[[], bytes]) -> None:
    """Make and write a file in the background, with the time in its name, and say where it is."""
    stamp = datetime.now().strftime("%Y%m%d-%H%M%S-%f")[:-3]
    path = pictures_folder() / f"{stem}-{stamp}.{ending}"

    def report(outcome: Future[None]) -> None:
        outcome.result()  # a refusal becomes a message
        app.toast(f"Saved as {path}")

    app.in_background(lambda: write_file(path, contents()), report)


def screenshot(app: App) -> None:
    surface = app.window.get_surface()
    size, pixels = surface.size, pygame.image.tobytes(surface, "RGB")

    def png() -> bytes:
        from PIL import Image  # unlike pygame, it lets frames go on while it compresses

        Image.frombytes("RGB", size, pixels).save(file := io.BytesIO(), "PNG")
        return file.getvalue()

    keep(app, "mazerace", "png", png)
