"""A file's own key to its symbols, such as `0 = wall`, where it differs from the usual meanings."""

import re
from collections.abc import Iterator

from ..ambiguity import WhichWall
from ..grid import SymbolGrid
from ..header import END_LABEL
from ..legends import KINDS, MARKS, Legend, legend_option, spelled
from ..lines import ENOUGH, Lines

_KIND = (
    r"\b(?:(?P<wall>wall|block|obstacle|trap|fire)|(?P<floor>open|free|floor|path|passage|walkable)"
    rf"|(?P<end>{END_LABEL.pattern}))(?:s|ed)?\b"
)
_SYMBOL = (  # with no part of a longer word, number or position on either side
    r"""(?<![\w,.(\[])['"`]?(?P<symbol>zero|one|\S)(?:'?s|es)?['"`]?"""
    r"(?![\w.(\[]|, ?\d+\b(?! *=))"
)
_MEANS = r" *(?:[=:-]+>?| (?:is|are|at|means?|marks?|for|represents?|denotes?) ) *(?:an? |the )?"
_FORMS = [
    re.compile(form, re.IGNORECASE)
    for form in (_SYMBOL + _MEANS + _KIND, _KIND + _MEANS + _SYMBOL, f"#define +{_KIND} +{_SYMBOL}")
]
_ENUM = re.compile(r"\benum\b[^{]*\{([\w, ]+)")
_NUMERALS = {"zero": "0", "one": "1"}
_MOST_NOTES = 2000


def check_key(grid: SymbolGrid, usual: Legend, notes: Lines) -> None:
    """Ask if a note gives one of the grid's symbols another meaning, and offer that one."""
    said: dict[str, dict[str, int]] = {}
    for number, text in notes[:_MOST_NOTES]:
        for symbol, kind in _meanings(text[:ENOUGH]):
            if 0 < grid.counts[symbol] < (grid.codes.size if kind in KINDS[:2] else 3):
                said.setdefault(symbol, {})[kind] = number
    # A symbol that is also said to have its usual meaning is some variable's value.
    agreed = {s for s, kinds in said.items() if any(s in getattr(usual, kind) for kind in kinds)}
    other = {s: kind for s, kinds in said.items() for kind in kinds if s not in agreed}
    if not other:
        return
    symbol, kind = next(iter(other.items()))
    cause = f"line {said[symbol][kind]} seems to say that {spelled(symbol)} is the {kind}"
    likely = _changed(usual, other, fixed="".join(said))
    offer = likely._replace(floor="" if likely.wall else likely.floor)  # the rest is floor anyway
    options = legend_option(usual._replace(floor="")), legend_option(offer)
    remedy = f"say which with {options[0]} or, more likely, {options[1]}"
    raise WhichWall(cause, remedy, grid, likely, "".join(other))


def _changed(usual: Legend, other: dict[str, str], fixed: str) -> Legend:
    """With these other kinds. If the floor is said to be wall then the wall is floor, and so on."""
    kinds = {symbol: kind for kind in KINDS for symbol in getattr(usual, kind)}
    main = {getattr(usual, kind).strip(MARKS)[:1]: kind for kind in KINDS}
    pairs = ({"wall", "floor"}, {"start", "goal"})
    swaps = {new: main[s] for s, new in other.items() if {new, main.get(s)} in pairs}
    kinds = {s: kind if s in fixed else swaps.get(kind, kind) for s, kind in kinds.items()} | other
    wall, floor, start, goal, mud = ("".join(s for s in kinds if kinds[s] == k) for k in KINDS)
    return Legend(wall, floor, start, goal, mud)


def _meanings(note: str) -> Iterator[tuple[str, str]]:
    """Each symbol that the note explains, with its kind."""
    if enum := _ENUM.search(note):
        note = "; ".join(f"{name} = {at}" for at, name in enumerate(enum[1].split(",")))
    for form in _FORMS:
        for found in form.finditer(note):
            kind = next((kind for kind in ("wall", "floor", "start") if found[kind]), "goal")
            yield _NUMERALS.get(found["symbol"].lower(), found["symbol"]), kind
