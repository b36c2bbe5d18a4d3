"""A file's own key to its symbols, such as `0 = wall`, where it differs from the usual meanings."""

import re
from collections.abc import Iterator

from ..ambiguity import WhichWall
from ..grid import SymbolGrid
from ..header import END_LABEL
from ..legends import KINDS, MARKS, Legend, legend_option, spelled
from ..lines import ENOUGH, Lines

_WORDS = {  # in English, Spanish, Portuguese, French, Italian, German, Russian and Chinese
    "wall": "wall|block|obstacle|obstruction|barrier|impassable|trap|fire"
    "|parede?|mur[oi]?|obst[aá]culo|parete|w[aä]nde?|mauer|стен[аы]|墙|障碍",
    "floor": "open|free|floor|path|passage|passable|walkable|corridor|empty"
    "|camin[h]?o|pasillo|li[bv]re|chemin|couloir|liber[oa]|weg|frei|проход|путь|通?路|通道",
    "start": "entrada|in[ií]cio|entr[ée]e|d[ée]part|entrata|ingresso|eingang|вход|старт|入口|起点",
    "goal": "salida|sa[ií]da|meta|fi[nm]|sortie|arriv[ée]e|uscita|ausgang|ziel|выход|出口|终点",
}
_LETTER = "0-9A-Za-z_À-ӿ"  # Chinese has no spaces between its words, so its signs don't count
_KIND = (
    rf"(?<![{_LETTER}])(?:(?P<wall>{_WORDS['wall']})|(?P<floor>{_WORDS['floor']})"
    rf"|(?P<entrance>{_WORDS['start']})|{_WORDS['goal']}|{END_LABEL.pattern})"
    rf"(?:e?s|ed)?(?![{_LETTER}])"
)
_SYMBOL = (  # with no part of a longer word, number or position on either side
    rf"""(?<![{_LETTER},.(\[])['"`]?(?P<symbol>zero|one|\S)(?:'?s|es)?['"`]?"""
    rf"(?![{_LETTER}.(\[]|, ?\d+\b(?! *=))"
)
_VERB = (
    "is|are|at|being|(?:stands? )?for|(?:mean|mark|denote|indicate|show)s?|repr[eé]sent[aes]?"
    "|indica|significa|est?|[éè]|son|ist|sind|bedeutet|это"
)
_MEANS = (
    rf" *(?:[=:–—→-]+>?| (?:{_VERB}) |表示|代表|是|为) *(?:(?:an?|the|u[nm][ae]?|l[ae]|el|eine?) )?"
)
_FORMS = [
    re.compile(form, re.IGNORECASE)
    for form in (_SYMBOL + _MEANS + _KIND, _KIND + _MEANS + _SYMBOL, f"#define +{_KIND} +{_SYMBOL}")
]
# As in `0 = water`, but not `Step 0: look` or `if x == 0: stop`.
_ANY_MEANING = re.compile(
    rf"(?<![{_LETTER}.=<>-])(?:(?<![\w=<>] )|(?=. *=| *. (?:{_VERB}) ))([01]){_MEANS}[^\W\d_]",
    re.IGNORECASE,
)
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
        if usual.wall == "1" and grid.counts["0"] and not agreed & {"0", "1"}:
            _check_unknown_words(grid, usual, notes)
        return
    symbol, kind = next(iter(other.items()))
    cause = f"line {said[symbol][kind]} seems to say that {spelled(symbol)} is the {kind}"
    likely = _changed(usual, other, fixed="".join(said))
    offer = likely._replace(floor="" if likely.wall else likely.floor)  # the rest is floor anyway
    options = legend_option(usual._replace(floor="")), legend_option(offer)
    remedy = f"say which with {options[0]} or, more likely, {options[1]}"
    raise WhichWall(cause, remedy, grid, likely, "".join(other))


def _check_unknown_words(grid: SymbolGrid, usual: Legend, notes: Lines) -> None:
    """A key to 0 and 1 may make either the wall, whatever its words or its language."""
    lines = {
        digit: number
        for number, text in notes[:_MOST_NOTES]
        for digit in _ANY_MEANING.findall(text[:ENOUGH])
    }
    if len(lines) == 2:
        cause = f"line {min(lines.values())} explains 0 and 1, but not plainly which is the wall"
        raise WhichWall(cause, "say so with --legend wall=0 or --legend wall=1", grid, usual, "01")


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
            kind = "start" if found["start"] or found["entrance"] else "goal"
            kind = next((ground for ground in ("wall", "floor") if found[ground]), kind)
            yield _NUMERALS.get(found["symbol"].lower(), found["symbol"]), kind
