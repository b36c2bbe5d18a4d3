"""A list of the files in a folder, to browse with the mouse or the keyboard."""

import os
import stat
import sys
from collections.abc import Callable
from pathlib import Path

from pygame import Rect

from ...draw.layout import cut_left, cut_top
from ...draw.theme import Font
from ...maze import MazeError
from ...storage.filenames import typed_path
from .ui import Scroll, Ui


def draw_entry(ui: Ui, row: Rect, lit: bool, icon: str, name: str, note: str = "") -> None:
    """One row of a list of things to open."""
    if lit:
        ui.box(row, ui.theme.raised, 6)
    row = row.inflate(-ui.px(16), 0)
    ui.icon(icon, cut_left(row, ui.px(16), ui.px(10)).center, ui.theme.muted, 16)
    cut_left(row, ui.text(name, row).w + ui.px(10))
    ui.text(note, row, Font.SMALL, ui.theme.muted, "midright")


def is_hidden(entry: os.DirEntry[str]) -> bool:
    """By its name, or by the mark that Windows or macOS has for it."""
    if entry.name.startswith("."):
        return True
    if sys.platform == "linux":  # it has no such mark, and a look at each file takes time
        return False
    try:
        status = entry.stat(follow_symlinks=False)
    except OSError:
        return False
    windows, mac = getattr(status, "st_file_attributes", 0), getattr(status, "st_flags", 0)
    return bool(windows & stat.FILE_ATTRIBUTE_HIDDEN or mac & stat.UF_HIDDEN)


class FileList:
    def __init__(self, folder: Path, choose: Callable[[Path], object] | None = None) -> None:
        """With no way to `choose` a file, it lists the folders alone."""
        self.choose = choose
        try:
            self.enter(folder)
        except MazeError:
            self.folder, self.typed, self.scroll = folder, str(folder), Scroll()
            self.entries: list[tuple[bool, str]] = []

    def enter(self, folder: Path) -> None:
        try:
            with os.scandir(folder) as found:
                shown = [entry for entry in found if not is_hidden(entry)]
                entries = [(not os.path.isdir(entry), entry.name) for entry in shown]  # noqa: PTH112
        except OSError as error:
            raise MazeError(f"{folder}: {error.strerror}") from None
        self.folder = folder.resolve()
        entries = [(is_file, name) for is_file, name in entries if self.choose or not is_file]
        entries.sort(key=lambda entry: (entry[0], entry[1].casefold()))
        self.entries = ([(False, "..")] if self.folder.parent != self.folder else []) + entries
        self.typed, self.scroll = str(self.folder).rstrip(os.sep) + os.sep, Scroll()

    @property
    def path(self) -> Path:
        """What the field says, whether or not Enter has been pressed there."""
        return typed_path(self.folder, self.typed)

    def _visit(self, path: Path) -> None:
        is_folder = os.path.isdir(path)  # noqa: PTH112 (Path's raises on a name that is too long)
        if is_folder or self.choose is None:
            self.enter(path)
        else:
            self.choose(path)

    def draw(self, ui: Ui, room: Rect) -> None:
        def draw_row(number: int, row: Rect, lit: bool) -> None:
            is_file, name = self.entries[number]
            if name == "..":
                draw_entry(ui, row, lit, "up", "Up one folder")
            else:
                draw_entry(ui, row, lit, "file" if is_file else "folder", name)

        field = cut_top(room, ui.px(34), ui.px(8))
        ui.field(field, "Type a path", self.typed, self._type, lambda: self._visit(self.path))
        folder, entries = self.folder, self.entries

        def pick(number: int) -> None:
            self._visit(folder / entries[number][1])

        ui.rows(room, "files", self.scroll, len(entries), draw_row, pick)

    def _type(self, text: str) -> None:
        """A whole path, typed or pasted after the folder's, takes its place."""
        added = text.removeprefix(str(self.folder).rstrip(os.sep) + os.sep).lstrip("\"'")
        self.typed = added if Path(added).anchor or added.startswith("~") else text
