"""The options that decide a random maze, as a value, as a file's header and as a short code."""

import random
import re
from collections.abc import Mapping
from dataclasses import dataclass
from math import isqrt
from typing import Any

from ..maze import MazeError, check_size, size_text
from ..text import listed, plural
from .ends import CORNERS, ENDS, RANDOM
from .loops import USUAL_LOOPS
from .registry import GENERATORS
from .shapes import Outline, Silhouette, check_fits, tidied

MIN_SIDE = 5
HEADER_KEYS = ("generator", "size", "loops", "density", "mud", "outline", "ends", "seed")
"""The lines that a recipe adds to a header. They stop being true once the maze is edited."""

_SHARES = ("loops", "density", "mud")
_DIGITS = 9  # of a share: finer than one tile in the largest maze
_SEED_LIMIT = 1 << 64
_LONGEST_CODE = 500  # characters, with the spaces around it
_CODE = re.compile(
    r"([a-z]+)-(\d{1,9})x(\d{1,9})(?:x(\d{1,9}))?"
    r"(?:-l(\d+(?:\.\d+)?))?(?:-d(\d+(?:\.\d+)?))?(?:-m(\d+(?:\.\d+)?))?"
    r"(?:-e([a-z]+))?(?:-o([a-z]+|text:[\w!?+-]+))?-s(-?\d{1,30})"
)


def fresh_seed() -> int:
    """A seed for one who named none, short enough to read out."""
    return random.randrange(1_000_000)


def check_seed(seed: int) -> None:
    if abs(seed) >= _SEED_LIMIT:
        raise MazeError(f"the seed is past the limit of {_SEED_LIMIT - 1}")


@dataclass(frozen=True)
class Recipe:
    """Equal recipes give equal mazes, on every platform and in every release."""

    rows: int
    cols: int
    layers: int = 1
    generator: str = "backtracker"
    loops: float = USUAL_LOOPS
    """The share of dead ends that are opened."""
    density: float | None = None
    """The share of wall inside the border. It overrides `loops`."""
    mud: float = 0.0
    """The share of the floor that is mud."""
    seed: int = 0
    ends: str = CORNERS
    outline: Outline = ""

    def __post_init__(self) -> None:
        if self.generator not in GENERATORS:
            names = listed(list(GENERATORS))
            raise MazeError(f"{self.generator!r} is no generator: there are {names}")
        self._check_size()
        check_seed(self.seed)
        if self.ends not in ENDS:
            raise MazeError(f"{self.ends!r:.40} is no place for the ends: choose {', '.join(ENDS)}")
        object.__setattr__(self, "outline", tidied(self.outline))
        if self.outline:
            check_fits(self.outline, self.rows, self.cols)
        for name in _SHARES:
            share = getattr(self, name)
            if share is None:
                continue
            if not 0 <= share <= 1:
                raise MazeError(f"{name} must be a share from 0 to 1, not {share:g}")
            # Rounded, so that the header and the code hold the very number that is used.
            object.__setattr__(self, name, abs(round(float(share), _DIGITS)))

    def _check_size(self) -> None:
        if min(self.rows, self.cols) < MIN_SIDE:
            raise MazeError(
                f"{self.rows} × {self.cols} is too small: "
                f"a random maze needs at least {MIN_SIDE} rows and {MIN_SIDE} columns"
            )
        if self.layers < 1:
            raise MazeError(f"a maze needs at least 1 layer, not {self.layers}")
        check_size(self.layers, self.rows, self.cols)
        longest = isqrt(GENERATORS[self.generator].longest_side ** 2 // self.layers)
        if max(self.rows, self.cols) > longest:
            raise MazeError(
                f"{self.dimensions} is past {self.generator}'s limit of {longest:,} tiles a side "
                f"on {plural(self.layers, 'layer')}: choose another generator"
            )

    @property
    def dimensions(self) -> str:
        return size_text(self.layers, self.rows, self.cols)

    @property
    def header(self) -> dict[str, str]:
        """The options that have a say in the maze."""
        lines = {
            "generator": self.generator,
            "size": f"{self.rows}x{self.cols}" + (f"x{self.layers}" if self.layers > 1 else ""),
            "loops": _decimal(self.loops, _DIGITS) if self.density is None else "",
            "density": "" if self.density is None else _decimal(self.density, _DIGITS),
            "mud": _decimal(self.mud, _DIGITS) if self.mud else "",
            "ends": "" if self.ends == CORNERS else self.ends,
            "outline": str(self.outline),
            "seed": str(self.seed),
        }
        return {key: value for key, value in lines.items() if value}

    @classmethod
    def from_header(cls, header: Mapping[str, str]) -> "Recipe | None":
        """The recipe that a maze's header records, or None if it holds no sound one."""
        try:
            rows, cols, layers = map(int, [*header["size"].split("x"), "1"][:3])
            given: dict[str, Any] = {key: float(header[key]) for key in _SHARES if key in header}
            given |= {key: header[key] for key in ("ends", "outline") if key in header}
            return cls(rows, cols, layers, header["generator"], seed=int(header["seed"]), **given)
        except (KeyError, ValueError):
            return None

    @property
    def code(self) -> str:
        """One word to share, such as `prim-21x31x2-L50-M10-Efar-s4821`. Its shares are percentages.

        A picture doesn't fit in one, so a recipe with a picture has none.
        """
        if isinstance(self.outline, Silhouette):
            return ""
        (_, generator), (_, size), *options, _ = self.header.items()
        parts = [generator, size]
        for key, value in options:
            text = _decimal(float(value) * 100, _DIGITS - 2) if key in _SHARES else value
            parts.append(key[0].upper() + text.replace(" ", "_"))
        return "-".join([*parts, f"s{self.seed}"])

    @staticmethod
    def is_code(text: str) -> bool:
        """Whether it has the form of one. Its options may still be out of range."""
        return bool(_match_code(text))

    @classmethod
    def from_code(cls, text: str) -> "Recipe":
        match = _match_code(text)
        if not match:
            raise MazeError(f"that is no maze code: one looks like {cls(21, 31, seed=4821).code}")
        generator, rows, cols, layers, *percentages, ends, outline, seed = match.groups()
        given = zip(_SHARES, percentages, strict=True)
        options: dict[str, Any] = {name: float(share) / 100 for name, share in given if share}
        options |= {"ends": ends or CORNERS, "outline": (outline or "").replace("_", " ")}
        return cls(int(rows), int(cols), int(layers or 1), generator, seed=int(seed), **options)


USUAL_RECIPE = Recipe(25, 25, generator="kruskal", ends=RANDOM)
"""The window's, on which DFS, BFS and A* run races that differ: see docs/generators.md."""


def _match_code(text: str) -> re.Match[str] | None:
    """Even a code that a chat or a word processor has dressed up."""
    if len(text) > _LONGEST_CODE:
        return None
    plain = re.sub("[‐‑–—−]", "-", text.lower().replace("×", "x"))
    return _CODE.fullmatch(re.sub(r"[\s\u200b\ufeff]", "", plain).strip("\"'`“”‘’.,"))


def _decimal(number: float, digits: int) -> str:
    return f"{number:.{digits}f}".rstrip("0").rstrip(".")
