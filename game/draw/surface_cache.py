"""Keeping pictures that are slow to make. Some are a thousand times as large as others, so the
limit is on their bytes: one on their number would let memory creep up for hours."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import ParamSpec

from pygame import Surface

P = ParamSpec("P")
_OVERHEAD = 500  # bytes for a picture's key and its record, however small it is


def _weight(picture: Surface) -> int:
    return picture.get_pitch() * picture.height + _OVERHEAD


def kept(megabytes: float) -> Callable[[Callable[P, Surface]], Callable[P, Surface]]:
    """As `lru_cache`: past the limit, the pictures that were used longest ago go."""

    def decorate(make: Callable[P, Surface]) -> Callable[P, Surface]:
        pictures: OrderedDict[Hashable, Surface] = OrderedDict()
        total = 0

        @wraps(make)
        def fetch(*args: P.args, **named: P.kwargs) -> Surface:
            nonlocal total
            key = args, *named.items()
            picture = pictures.get(key)
            if picture is not None:
                pictures.move_to_end(key)
                return picture
            pictures[key] = picture = make(*args, **named)
            total += _weight(picture)
            while total > megabytes * 1e6 and len(pictures) > 1:
                total -= _weight(pictures.popitem(last=False)[1])
            return picture

        return fetch

    return decorate
