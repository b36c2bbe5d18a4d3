"""What a program's words claim: that there is a solution, or that there is none."""

import re
from enum import Enum, auto

_WAY = r"(?:solution|path|route|way out|way through)"
_KIND = r"(?:(?:valid|possible|such|clear|open|shortest|escape|maze) )?"
_CANNOT = r"(?:\bnot|n't|\bcannot|\bunable to|\bfailed to)"
_DENIALS = (
    rf"\bno[ _-]?{_KIND}{_WAY}",
    r"\bnot[ _-]found\b",
    r"\b(?:un|in|not )solvable\b",
    rf"{_CANNOT} (?:be )?(?:solved?|reach(?:ed|able)?)\b",
    rf"{_CANNOT} (?:find |have )?(?:an?|any|the) {_KIND}{_WAY}",
    rf"\b{_WAY} (?:does|could) ?n[o']t (?:exist|be found)\b",
    r"\b(?:unreachable|impossible(?: to \w+)?)(?:[.!]|$| from)",
    rf"(?:^|found |: )(?:0|zero) {_WAY}(?:s|\(s\))",
    rf"\b(?:{_WAY}s?(?: exists| found)?|solved|solvable) ?[:=?] ?(?:no|none|false|null|0)\W*$",
)
_NONE = re.compile("|".join(_DENIALS))
_SOME = re.compile(
    rf"\b{_WAY} (?:exists|found)\b|\bfound (?:an?|the) {_WAY}|\bsolvable\b|\bsolved(?:[.!]|$)"
)
_ON_A_FILE = re.compile(r"\b(?:file|command|class|module|txt)\b\W*(?:\S+ )?(?:was |is )?not found")
_IN_PASSING = re.compile(r"backtracking|dead[ -]?end\b|\bhere\b|\bth(?:is|at) way\b|\byet\b")
_TELLING = re.compile(r"sol[uv]|path|route|way|found|reach|impossible")
_LONGEST = 300  # characters at the end of a line that can hold a verdict


class Claim(Enum):
    NOTHING = auto()
    SOLUTION = auto()
    NO_SOLUTION = auto()
    STUCK = auto()
    """Only remarks such as "no path from here", which a route drawn in the end overrules."""


def claim_of(lines: list[str]) -> Claim:
    """The last word counts, because a trace may say anything on the way."""
    claim = Claim.NOTHING
    for line in reversed(lines):
        words = line[-_LONGEST:].lower()
        if not _TELLING.search(words):
            continue
        words = " ".join(words.replace("’", "'").split())
        if _ON_A_FILE.search(words):
            continue
        if _NONE.search(words):
            if not _IN_PASSING.search(words):
                return Claim.NO_SOLUTION
            claim = Claim.STUCK
        elif _SOME.search(words):
            return claim if claim is Claim.STUCK else Claim.SOLUTION
    return claim
