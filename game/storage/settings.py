"""The player's settings, as they are kept between one start and the next."""

from dataclasses import asdict, dataclass

from .json_store import Fields, field

_RANGES = {"volume": (0.0, 1.0), "text_scale": (0.5, 3.0)}


@dataclass(frozen=True)
class Settings:
    volume: float = 0.6
    """From 0 to 1."""
    muted: bool = False
    reduced_motion: bool = False
    theme: str = "dark"
    text_scale: float = 1.0
    """From 0.5 to 3."""
    race_view: str = "lanes"
    picks_right: int = 0
    picks_made: int = 0
    """The score of the picks of a race's winner."""


def parse_settings(fields: Fields) -> Settings:
    """A setting that is missing has its default, and a number out of range the nearest in it."""
    values = asdict(Settings())
    for name in values.keys() & fields.keys():
        if name in _RANGES and type(fields[name]) in (int, float):
            least, most = _RANGES[name]
            values[name] = float(max(least, min(fields[name], most)))
        else:
            values[name] = field(fields, name, type(values[name]))
    return Settings(**values)
