"""Versioned JSON files in the user's folder. Whatever goes wrong with them, play goes on."""

import json
import uuid
from collections.abc import Callable, Mapping
from pathlib import Path
from types import NoneType
from typing import Any, TypeVar, cast, get_args, get_origin

from ..text import printable
from .atomic import save_atomically

VERSION = 1

T = TypeVar("T")
Fields = Mapping[str, Any]
Parse = Callable[[Fields], T]
"""Makes sense of a file's fields. It raises ValueError if they are damaged."""


def field(fields: Fields, name: str, kind: type[T], limit: int = 2**31) -> T:
    value = fields.get(name)
    if type(value) is not kind:  # not isinstance: True is no count of ticks
        raise ValueError(f"{name} is missing or of the wrong kind")
    if isinstance(value, int | float) and not 0 <= value < limit:
        raise ValueError(f"{name} is out of range")
    return value


def parse_record(kind: type[T], fields: Fields) -> T:
    """The NamedTuple that `fields_of` has made these fields of."""
    values: dict[str, Any] = {}
    for name, hint in kind.__annotations__.items():
        if hasattr(hint, "_fields"):
            values[name] = parse_record(hint, fields)
        elif NoneType not in get_args(hint):
            values[name] = field(fields, name, cast(type, get_origin(hint) or hint))
        elif name in fields:
            values[name] = field(fields, name, get_args(hint)[0])
    return kind(**values)


def fields_of(record: Any) -> Fields:
    """Of a NamedTuple, with those of any that it holds beside its own. None is left out."""
    fields: dict[str, Any] = {}
    for name, value in record._asdict().items():
        if value is not None:
            fields |= fields_of(value) if hasattr(value, "_fields") else {name: value}
    return fields


def encode(fields: Fields) -> bytes:
    return (json.dumps({"version": VERSION, **fields}, indent=1) + "\n").encode()


class _Untouchable(Exception):
    """A file that is there and can't be used, but must not be replaced. The player is told."""


class JsonStore:
    """Reads and writes the files, and collects what the player has to be told of them."""

    def __init__(self) -> None:
        self._untold: list[str] = []
        self._told: set[str] = set()

    def take_notices(self) -> list[str]:
        """The sentences that have not been handed out yet. None comes twice."""
        notices, self._untold = self._untold, []
        return notices

    def tell(self, notice: str) -> None:
        if notice not in self._told:
            self._told.add(notice)
            self._untold.append(printable(notice))

    def read(self, path: Path, parse: Parse[T]) -> T | None:
        """What the file holds; None if it is missing, damaged, unreadable or newer."""
        try:
            return self._read(path, parse)
        except _Untouchable:
            return None

    def write(self, path: Path, fields: Fields, parse: Parse[object]) -> bool:
        """Save the fields, in place of a file that `parse` understands or of none."""
        try:
            self._read(path, parse)
        except _Untouchable:
            return False
        return self.write_bytes(path, encode(fields))

    def write_bytes(self, path: Path, data: bytes) -> bool:
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            save_atomically(path, data)
        except OSError as error:
            self.tell(f"Progress can't be saved ({error.strerror}). Stars last until you quit.")
            return False
        return True

    def set_aside(self, path: Path) -> bool:
        """Move a damaged file out of the way, under a name that nothing else will take."""
        aside = path.with_name(f"{path.name}.damaged-{uuid.uuid4().hex[:8]}")
        try:
            path.rename(aside)
        except FileNotFoundError:
            return True  # another window was first
        except OSError:
            self.tell(f"{path} is damaged. It has been left as it is.")
            return False
        self.tell(f"A saved file was damaged. It has been set aside as {aside}.")
        return True

    def _read(self, path: Path, parse: Parse[T]) -> T | None:
        try:
            fields = json.loads(path.read_bytes())
            version = field(fields, "version", int) if isinstance(fields, dict) else 0
            if version < 1:
                raise ValueError("it has no version")
            if version <= VERSION:
                return parse(fields)
            self.tell("Some progress is from a newer Mazerace. It has been left alone.")
        except (FileNotFoundError, NotADirectoryError):
            return None
        except OSError as error:
            self.tell(f"{path} can't be read ({error.strerror}). It has been left alone.")
        except (ValueError, RecursionError):
            if self.set_aside(path):
                return None
        raise _Untouchable
