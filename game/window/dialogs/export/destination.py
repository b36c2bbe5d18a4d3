"""The file that the export dialog's folder, name and kind come to."""

from pathlib import Path

from ....maze import MazeError
from ....storage.filenames import free_path, names_folder, typed_path

ENDINGS = {
    "PNG picture": "png",
    "SVG picture": "svg",
    "PDF worksheet": "pdf",
    "Text": "txt",
    "Race film": "gif",
}


class Destination:
    """A typed name may have an ending and a folder of its own. The later choice counts."""

    def __init__(self, folder: Path, title: str, ending: str) -> None:
        self._folder, self._title, self._ending = folder, title, ending
        self.typed: str | None = None

    @property
    def name(self) -> str:
        if self.typed is None:
            return free_path(self._folder, self._title, self._ending).stem
        return self.typed

    @property
    def typed_ending(self) -> str:
        ending = typed_path(self._folder, self.typed).suffix[1:].lower() if self.typed else ""
        return ending if ending in ENDINGS.values() else ""

    @property
    def ending(self) -> str:
        return self.typed_ending or self._ending

    @property
    def folder(self) -> Path:
        named = typed_path(self._folder, self.name)
        return named if names_folder(self._folder, self.name) else named.parent

    @property
    def path(self) -> Path:
        named = typed_path(self._folder, self.name)
        return named if self.typed_ending else Path(f"{named}.{self._ending}")

    def choose_ending(self, ending: str) -> None:
        if self.typed_ending:
            self._folder, self.typed = self.folder, self.path.stem
        self._ending = ending

    def choose_folder(self, folder: Path) -> None:
        if self.typed is not None:
            nameless = names_folder(self._folder, self.typed)
            self.typed = None if nameless else typed_path(self._folder, self.typed).name
        self._folder = folder

    def check_name(self) -> None:
        if not self.name.strip():
            raise MazeError("Type a name for the file.")
        if names_folder(self._folder, self.name):
            raise MazeError(f"{self.folder} is a folder: add a name for the file.")
