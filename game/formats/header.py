"""The `key: value` lines of a file: its title, a level's rules, a recipe."""

import re
from collections.abc import Iterable

from ..maze import MazeError, PieceKind
from ..maze.rule_lines import FileValue
from .loose_rules import BREEDS, COLOURS, loose_rules

ENTRY = re.compile(r"\s*+([A-Za-z][\w-]*+(?: [A-Za-z]++)?):(?!//)(.*)")
FREE_TEXT = ("title", "about", "tip", "outline")
"""Keys whose value is only ever words, whatever it looks like."""
END_LABEL = re.compile(
    r"(?<![a-z])(?:(?P<start>start(?:ing)?|begin(?:ning)?|entry|entrance|source|src|origin"
    r"|(?:enters?|mouse|rat|robot)(?= (?:at|from|on|through)\b))"
    r"|(?:leaves?|out|cheese)(?= (?:at|on|through)\b)|reach(?= the (?:top|bottom|upper|lower)\b)"
    r"|goal|end(?:ing)?|exit|finish|target|dst|dest(?:ination)?)"
    r"(?=s?(?:[^a-z]|$)|pos|point|cell|node|loc|coord|row|col|[xy]\b)",
    re.IGNORECASE,
)

_PLACES = r"\W*+(?:[a-z]++\W++){0,3}[0-9]++[ ,;\t]++[0-9].*"
_AMOUNT = r"[0-9.]+"
# Each rule, and what its value looks like. That tells `gem = 1,3` from `Cost: 12` in a printout.
_RULES = {
    **dict.fromkeys(("gems", *map(str, PieceKind)), _PLACES),
    **dict.fromkeys(("rival-speed", "hunter-speed", "allowance", "pace"), _AMOUNT),
    "hunter": _PLACES,
    "stairs": r"(?:are )?(?:every|any).*|all|yes|true|on",
    "visit": r"all.*|any.*|every.*",
    "costs": r"digits?",
    "diagonal": r"yes|no|true|false|on|off",
    "fog": _AMOUNT + "|yes|true|on",
    "rival": r"[\w*]+",
    "solvers": r"[\w*:=.]+(?:, ?[\w*:=.]+)+",
}
_AS_DOCUMENTED = re.compile(rf"(?i)(?!- |\([a-z])(?:{COLOURS}|(?:{BREEDS}) at|[\W0-9])*+")
_LOOSE_ENTRY = re.compile(
    r"[\s#/*;>`\"'-]*+([a-z_-]++(?: (?:gates?|speed)\b)?)[\"'*]*+(?:\s*+(?:[:=,;]++|->)|\s)(.*)",
    re.IGNORECASE,
)

NumberedLine = tuple[int, str]


def read_header(lines: Iterable[str]) -> dict[str, str]:
    """The entries in the first lines of a file."""
    return read_notes(enumerate(lines, 1), [])


def read_notes(above: Iterable[NumberedLine], below: Iterable[NumberedLine]) -> dict[str, str]:
    """The entries above a maze and the rules on either side, by key in lower case.

    A rule is understood however it is spelled, and a second line of places adds to the first.
    """
    header: dict[str, str] = {}
    lines: dict[str, dict[int, str]] = {}
    entries = [(at, it) for at, line in above for it in _rules(line) or _entries(line)]
    entries += [(at, it) for at, line in below for it in _rules(line)]
    for number, (key, value) in entries:
        if key == "costs" and re.fullmatch(_RULES[key], value, re.IGNORECASE):
            value = "digits"
        lines.setdefault(key, {})[number] = value
        earlier, form = header.get(key, ""), _RULES.get(key.replace("_", "-"))
        if earlier and form == _PLACES and key != "hunter":
            value = f"{earlier}; {value}" if value else earlier
        elif earlier and form and earlier.lower() != value.lower():
            raise MazeError(f"`{key}: {earlier[:40]}` and `{key}: {value[:40]}` disagree: keep one")
        header[key] = as_read = FileValue(value)
        as_read.lines = lines[key]
    return header


def read_title_and_order(lines: Iterable[str]) -> tuple[str, str]:
    """What it takes to list a level, even one whose rules are faulty."""
    entries = dict(filter(None, map(_entry, lines)))
    return entries.get("title", ""), entries.get("order", "")


def is_rule(line: str) -> bool:
    return bool(_rules(line))


def is_free_text(line: str) -> bool:
    entry = ENTRY.match(line)
    return entry is not None and entry[1].lower() in FREE_TEXT


def take_stairs(header: dict[str, str], layers: int) -> bool:
    """Take the `stairs` line out of the header, and say whether stairs are everywhere."""
    stairs = header.pop("stairs", "").lower()
    if layers > 1 and stairs not in ("", "everywhere"):
        raise MazeError(f"`stairs: {stairs}` is unknown: the header takes `stairs: everywhere`")
    return layers > 1 and stairs == "everywhere"


def _entry(line: str) -> tuple[str, str] | None:
    entry = ENTRY.fullmatch(line)
    return (entry[1].lower().replace(" ", "-"), entry[2].strip()) if entry else None


def _entries(line: str) -> list[tuple[str, str]]:
    return [entry] if (entry := _entry(line)) else []


def _rules(line: str) -> list[tuple[str, str]]:
    """A line that is in the rule's own form is kept as it was written."""
    rule = _rule(line)
    if rule and _AS_DOCUMENTED.fullmatch(rule[1]):
        return [rule]
    return loose_rules(line) or ([rule] if rule else [])


def _rule(line: str) -> tuple[str, str] | None:
    """The rule that a line states, as in `stairs = everywhere`, `# Gem 1,3` or `doors: red 1,5`."""
    if (entry := _entry(line)) and entry[0].replace("_", "-") in _RULES:
        return entry[0], entry[1].rstrip(",;\t ")  # a spreadsheet pads its lines
    loose = _LOOSE_ENTRY.fullmatch(line)
    if loose is None:
        return None
    key, value = re.sub("[ _]", "-", loose[1].lower()), loose[2].strip(",;\t\"'* ")
    fitting = [rule for rule, form in _RULES.items() if re.fullmatch(form, value, re.IGNORECASE)]
    meant = next((rule for rule in fitting if _is_near(key, rule, value)), None)
    return (meant, value) if meant else None


def _is_near(key: str, rule: str, value: str) -> bool:
    """Whether they differ by a plural, by swapped letters, or in a longer word by one slip."""
    if rule in (key, key + "s", key + "es", key.removesuffix("s")):
        return True
    if sorted(key) == sorted(rule) and key[0] == rule[0]:
        return True
    if len(rule) < 6 and not re.match(COLOURS, value, re.IGNORECASE):
        return False  # `frog`, `place` and `dates` are words of their own
    key_less, rule_less = (
        {word[:at] + word[at + 1 :] for at in range(len(word) + 1)} for word in (key[:20], rule)
    )
    return bool(key_less & rule_less)
