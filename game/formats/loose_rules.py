"""Pieces and places as people write them when they haven't looked up the rule's own form."""

import re

from ..maze import Breed, Colour
from .lines import ENOUGH, SLICE

COLOURS, BREEDS = "|".join(Colour), "|".join(Breed)

_KIND = f"{COLOURS}|{BREEDS}"
_RULES = {
    "gem": "gems",
    "key": "keys",
    "door": "doors",
    "switch": "switches",
    "gate": "gates",
    "open gate": "open-gates",
    "hunter": "hunter",
    "fog": "fog",
}
_NAME = re.compile(rf"(?:\b({_KIND}) )?\b({'|'.join(_RULES)})(?:e?s)?(?: ?[0-9](?= ?[:=]))?\b")
_FILLER = re.compile(
    r"\b(?:there|is|are|an?|the|at|on|in|and|of war|rules?|positions?|locations?)\b"
    r"|^ *[0-9][.)] | (?:#|//).*|[\s:=;()\[\]*#/\"']|[,.](?! ?[0-9])|- "
)
# A door or a key with no colour may be any exit or any variable.
_IN_SENTENCE = re.compile(
    rf"(?<!\bno )\b(?:(?:{COLOURS}) |(?=gem|hunter))({'|'.join(_RULES)})(?:e?s)?\b"
    r"[^0-9.]{0,40}[0-9]{1,9}, ?[0-9]"
)
_PLACE = rf"(?:(?:{_KIND}) )?[0-9]+(?:, ?[0-9]+){{1,2}}"
_NUMBERS = r"[\[(]?[0-9]{1,9}(?:, ?[0-9]{1,9}){0,2}[\])]?"
_ITEM = rf"(?:(?:{COLOURS}|x|y|row|col\w*+) ?[:=]? ?)?{_NUMBERS} *+$"
_LIST = re.compile(
    rf"(?im)^(?P<indent> *+)\[?(?P<name>(?:{'|'.join(_RULES)}|start|goal|end|exit)(?:e?s)?)"
    rf"(?:[:\]] *+(?P<items>(?:\n(?P=indent)(?: *+- | ++|(?=[(a-z])){_ITEM})++)"
    rf"|: (?P<first>[\w ]*+,[0-9]++)(?P<more>(?:\n(?P=indent) {{4,}}+(?=.*,){_ITEM})++))"
)


def with_lists_joined(text: str) -> str:
    """With the places under `gems:` or `start:`, as in YAML, on that line. No line moves."""

    def joined(found: re.Match[str]) -> str:
        items = (found["items"] or found["first"] + found["more"]).split("\n")
        value = " ".join(item.strip(" -") for item in items).strip()
        return f"{found['name']}: {value}" + "\n" * (len(items) - 1)

    return _LIST.sub(joined, text) if len(text) < SLICE else text


def loose_rules(line: str) -> list[tuple[str, str]]:
    """The rules in a line that has nothing else, as in `red key at (1, 3), fog of war: 2`."""
    text = re.sub(r"(?<=[a-z])[_-](?=[a-z])", " ", line[:ENOUGH].lower())
    before, *parts = _NAME.split(re.sub(r"^tracker(?! hunter)", "tracker hunter", text))
    if not parts or len(line) > ENOUGH or _FILLER.sub("", before):
        return []
    rules = []
    for kind, name, rest in zip(parts[::3], parts[1::3], parts[2::3], strict=True):
        value = " ".join(f"{kind or ''} {_FILLER.sub(' ', rest)}".split())
        if not re.fullmatch("[0-9]+" if name == "fog" else rf"(?:{_PLACE}(?: |$))++", value):
            return []
        rules.append((_RULES[name], re.sub(f"^({BREEDS}) ", r"\1 at ", value)))
    return rules


def mentioned_rule(line: str) -> str:
    """The rule that a longer sentence may mean: `gems` for `Find the gem that lies at 1,3`."""
    found = _IN_SENTENCE.search(line[:ENOUGH].lower())
    return _RULES[found[1]] if found else ""
