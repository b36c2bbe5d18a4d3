"""Small files that change: each is read afresh, because another window may have written it."""

from pathlib import Path
from typing import TypeVar

from ..storage.json_store import Fields, JsonStore, Parse

T = TypeVar("T")


class Records:
    """What the disk refuses is kept in memory."""

    def __init__(self, folder: Path, store: JsonStore) -> None:
        self._folder, self._store = folder, store
        self._unsaved: dict[str, Fields] = {}

    def read(self, name: str, parse: Parse[T]) -> T | None:
        if name in self._unsaved:
            return parse(self._unsaved[name])
        return self._store.read(self._folder / f"{name}.json", parse)

    def write(self, name: str, fields: Fields, parse: Parse[object]) -> None:
        self._unsaved[name] = fields
        if self._store.write(self._folder / f"{name}.json", fields, parse):
            del self._unsaved[name]
