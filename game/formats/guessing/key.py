"""A file's own key to its symbols, such as `0 = wall`, where it differs from the usual meanings."""

import re
from collections.abc import Iterator

from ..ambiguity import WhichWall
from ..cells import BLANK
from ..grid import SymbolGrid
from ..header import END_LABEL
from ..legends import ENDS, KINDS, MARKS, Legend, legend_option, spelled
from ..lines import ENOUGH, Lines
from ..words import WORDS

_NAMES = {"zero": "0", "one": "1", "dot": ".", "hash": "#", "star": "*"}
_LETTER = "0-9A-Za-z_À-ӿ"  # Chinese has no spaces between its words, so its signs don't count
_KIND = (
    rf"(?<![{_LETTER}])(?:(?P<wall>{WORDS['wall']})|(?P<floor>{WORDS['floor']}|ice)"
    r"|(?P<mud>mud|swamp|marsh|sand)"
    rf"|(?P<entrance>{WORDS['start']})|{WORDS['goal']}|{END_LABEL.pattern})"
    rf"(?:e?s|ed)?(?![{_LETTER}])"
)
_SYMBOL = (  # with no part of a longer word, number or position on either side
    rf"""(?<![{_LETTER},.(\[])['"`]?(?P<symbol>{"|".join(_NAMES)}|\S)(?:'?s|es)?['"`]?"""
    rf"(?![{_LETTER}(\[]|\.\S|, ?\d+\b(?! *=))"
)
_VERB = (
    "(?:is|are) (?:marked|shown|drawn)(?: (?:as|by|with))?|means (?:that )?(?:it|\\w+ cell) is"
    "|is|are|at|being|(?:stands? )?for|(?:mean|mark|denote|indicate|show)s?|repr[eé]sent[aes]?"
    "|indica|significa|est?|[éè]|son|ist|sind|bedeutet|это"
)
_MEANS = (
    rf" *(?:[=:–—→-]+>?| (?:{_VERB}) |表示|代表|是|为) *(?:(?:an?|the|u[nm][ae]?|l[ae]|el|eine?) )?"
)
# With nothing between them, as in a table or `Key: # wall, E entrance`. `# path` is a comment.
_LISTED = rf"(?:^ *+(?![#*%/-])|(?<=[,;:|]) *+){_SYMBOL}[ ,|\t{BLANK}]++{_KIND}(?= *+(?:[,;|.]|$))"
_FORMS = [
    re.compile(form, re.IGNORECASE)
    for form in (
        _SYMBOL + _MEANS + _KIND,
        _KIND + _MEANS + _SYMBOL,
        f"#define +{_KIND} +{_SYMBOL}",
        rf"{_KIND} \((?P<symbol>\S)\)",
        rf"{_SYMBOL}(?: *[=:] *\w+|(?<![#*%/-])(?: \w+)?) \({_KIND}[\w ]{{0,12}}\)",
        rf"[(\[](?P<symbol>\S)[)\]] *=? *{_KIND}",
        rf"\bfrom (?P<symbol>[{ENDS}]) to [{ENDS}]\b(?P<entrance>)",
        _LISTED,
    )
]
# As in `0 = water`, but not `Step 0: look` or `if x == 0: stop`.
_ANY_MEANING = re.compile(
    rf"(?<![{_LETTER}.=<>-])(?:(?<![\w=<>] )|(?=. *=| *. (?:{_VERB}) ))([01]){_MEANS}[^\W\d_]",
    re.IGNORECASE,
)
_ENUM = re.compile(r"\benum\b[^{]*\{([\w, ]+)")
_MOST_NOTES = 2000


def check_key(grid: SymbolGrid, usual: Legend, notes: Lines) -> set[str]:
    """Ask if a note gives one of the grid's symbols another meaning, and offer that one.

    Else return the symbols whose usual meaning the notes confirm.
    """
    usual = usual._replace(mud=usual.mud or grid.among("~"))
    said: dict[str, dict[str, int]] = {}
    for number, text in notes[:_MOST_NOTES]:
        for symbol, kind in _meanings(text[:ENOUGH]):
            if 0 < grid.counts[symbol] < (grid.codes.size if kind not in ("start", "goal") else 3):
                said.setdefault(symbol, {})[kind] = number
    # A symbol that is also said to have its usual meaning is some variable's value.
    agreed = {s for s, kinds in said.items() if any(s in getattr(usual, kind) for kind in kinds)}
    other = {s: kind for s, kinds in said.items() for kind in kinds if s not in agreed}
    if not other:
        return agreed
    symbol, kind = next(iter(other.items()))
    cause = f"line {said[symbol][kind]} seems to say that {spelled(symbol)} is the {kind}"
    likely = _changed(usual, other, fixed="".join(said))
    offer = likely._replace(floor="" if likely.wall else likely.floor)  # the rest is floor anyway
    options = legend_option(usual._replace(floor="")), legend_option(offer)
    remedy = f"say which with {options[0]} or, more likely," if usual.wall else "say so with"
    remedy += f" {options[1]}"
    raise WhichWall(cause, remedy, grid, likely, "".join(other))


def explains_both_digits(notes: Lines) -> tuple[int, str] | None:
    """The first line of a key to 0 and 1, whatever its words or its language."""
    lines = {
        digit: (number, text)
        for number, text in notes[:_MOST_NOTES]
        for digit in _ANY_MEANING.findall(text[:ENOUGH])
    }
    return min(lines.values()) if len(lines) == 2 else None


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
            said = {group for group, text in found.groupdict().items() if text is not None}
            kind = "start" if said & {"start", "entrance"} else "goal"
            kind = next((ground for ground in ("wall", "floor", "mud") if ground in said), kind)
            yield _NAMES.get(found["symbol"].lower(), found["symbol"]), kind
