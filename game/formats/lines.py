"""A file's text as numbered lines, and ways through a long one that don't stall the window."""

import re
from array import array
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import compress, count

SLICE = 1 << 18  # characters handled in one call, so that other threads get their turn
ENOUGH = 400  # characters of a line to judge it by

_COLOUR = re.compile(r"\x1b\[[0-9;]*m")
# What web pages, editors and old systems leave in text, and what it looks like to the reader.
_UNSEEN = {
    **dict.fromkeys("\r\v\x85\u2028\u2029", "\n"),
    **dict.fromkeys(["\xa0", *"\u1680\u202f\u205f\u3000", *map(chr, range(0x2000, 0x200B))], " "),
    **dict.fromkeys("\ufeff\u200b\x1a\f", ""),
    **dict.fromkeys("\x1b\x1c\x1d\x1e\x1f", "\u241b"),
}


@dataclass(frozen=True)
class Lines:
    """Lines, and the number of each in the file. Empty lines show only as gaps in the numbers."""

    texts: list[str]
    numbers: "array[int]"

    def __len__(self) -> int:
        return len(self.texts)

    def __getitem__(self, span: slice) -> "Lines":
        return Lines(self.texts[span], self.numbers[span])

    def __iter__(self) -> Iterator[tuple[int, str]]:
        return zip(self.numbers, self.texts, strict=True)

    def where(self, keep: Callable[[str], object]) -> "Lines":
        kept = [bool(keep(text)) for text in self.texts]
        return Lines(list(compress(self.texts, kept)), array("I", compress(self.numbers, kept)))

    def without(self, places: set[int]) -> "Lines":
        if not places:
            return self
        kept = [at not in places for at in range(len(self))]
        return Lines(list(compress(self.texts, kept)), array("I", compress(self.numbers, kept)))

    def changed(self, change: Callable[[str], str]) -> "Lines":
        return Lines([change(text) for text in self.texts], self.numbers)

    def has_any(self, symbols: str) -> bool:
        """Whether any of the symbols occurs, in either case."""
        return bool(occurring(symbols + symbols.swapcase(), self.texts))

    def with_empty_lines(self) -> "Lines":
        texts = dict(self)
        if len(texts) < len(self):  # rows of a literal, which share a line
            return self
        numbers = array("I", range(self.numbers[0], self.numbers[-1] + 1))
        return Lines([texts.get(number, "") for number in numbers], numbers)

    def pieces(self) -> list[slice]:
        """The stretches between empty lines."""
        numbers = self.numbers
        cuts = [at for at in range(1, len(self)) if numbers[at] > numbers[at - 1] + 1]
        return list(map(slice, [0, *cuts], [*cuts, len(self)]))


def joined(parts: Iterable[Lines]) -> Lines:
    whole = Lines([], array("I"))
    for part in parts:
        whole.texts.extend(part.texts)
        whole.numbers.extend(part.numbers)
    return whole


def sample(texts: Sequence[str], most: int = 100, *, together: int = 1) -> list[str]:
    """The beginnings of some lines from all over: enough to tell what kind of rows they are."""
    firsts = range(0, len(texts), (len(texts) // most + 1) * together)
    return [text[:ENOUGH] for first in firsts for text in texts[first : first + together]]


def tidy(text: str) -> str:
    """The text as a person sees it: one kind of line end, and nothing invisible."""
    if not occurring("".join(_UNSEEN), [text]):
        return text
    return "".join([_tidy_part(part) for part in whole_lines(text)])


def _tidy_part(text: str) -> str:
    text = _COLOUR.sub("", text).replace("\r\n", "\n")
    for unseen, seen in _UNSEEN.items():
        text = text.replace(unseen, seen)
    return text


def raw_lines(text: str, first: int = 1, change: Callable[[list[str]], list[str]] = list) -> Lines:
    """The lines of tidy text, numbered from `first`."""
    lines = Lines([], array("I"))
    for part in whole_lines(text):
        texts = part.split("\n")
        lines.texts.extend(change(list(filter(None, texts))))
        lines.numbers.extend(compress(count(first), texts))
        first += len(texts) - 1
    return lines


def whole_lines(text: str, start: int = 0) -> Iterator[str]:
    """The text in slices that end where a line does."""
    while start < len(text):
        end = text.find("\n", start + SLICE) + 1 or len(text)
        yield text[start:end]
        start = end


def in_slices(texts: Sequence[str]) -> Iterator[str]:
    """The texts end to end, a slice at a time. Joined at once, a large maze would stall a frame."""
    many = 1 + SLICE * len(texts) // max(1, sum(map(len, texts)))
    for first in range(0, len(texts), many):
        text = "".join(texts[first : first + many])
        yield from (text[at : at + SLICE] for at in range(0, len(text), SLICE))


def occurring(symbols: str, texts: Sequence[str]) -> set[str]:
    """Those of the symbols that are in the texts."""
    return {symbol for text in in_slices(texts) for symbol in symbols if symbol in text}
