"""What a program's words claim: that there is a solution, or that there is none.

Programs print more than their verdict. A line that mentions a solution is one of three things:

    a verdict   No solution exists
    a remark    No path from here, going back
    no claim    2. Load maze 3 (no solution)
"""

import re
from enum import Enum, auto

_WAY = r"(?:solu?t?ion|path|route|way out|way through)"
_KIND = r"(?:(?:valid|possible|feasible|viable|such|clear|open|shortest|escape|maze) )?"
_CANNOT = r"(?:\bnot|n't|\b(?:ca|could|did|does)nt|\bcannot|\bunable to|\bfailed to)"
_NO = r"(?:no|none|false|null|0)(?=\W*$|[,;|])"  # the value after a label


def _any_of(*patterns: str) -> re.Pattern[str]:
    return re.compile("|".join(patterns))


_NONE = _any_of(
    rf"\b(?:no|without(?: a)?)[ _-]?{_KIND}{_WAY}",
    rf"\bno {_KIND}(?:way|exit|escape)\b",
    r"\bnot[ _-]found\b",
    r"\b(?:un|in|not )solve?able\b|\bunsolved\b",
    rf"{_CANNOT} (?:be )?(?:solved?|reach(?:ed|able)?)\b",
    rf"{_CANNOT} (?:find |have )?(?:an?|any|the) {_KIND}{_WAY}",
    rf"{_CANNOT} find (?:an? |the )?(?:{_WAY}|way|exit|end|goal)",
    rf"\b{_WAY} (?:does|could) ?n[o']?t (?:exist|be found)\b",
    r"\b(?:unreachable|impossible(?: to \w+)?)(?:[.!]|$| from| after)",
    rf"(?:^|found |: )(?:0|zero) {_WAY}(?:s|\(s\))",
    rf"\b(?:{_WAY}s?(?: exists?| found)?|solved|solvable) ?[:=?] ?{_NO}",
    r"^(?:false|none)$",  # what `solve` returned
)
_SOME = _any_of(
    rf"\b{_WAY} (?:exists|(?:was )?found)\b(?!: 0)",
    rf"\b(?:found|has|there is) (?:an?|the) {_KIND}{_WAY}",
    r"\b(?:solvable|solved)(?:[.!]|$| successfully|: (?:yes|true))",
)
_HINT_OF_SOME = _any_of(
    r"^\W*success\W*$",
    r"\breached the (?:end|exit|goal)|\b(?:end|exit|goal) (?:reached|found)",
    rf"\b{_WAY} of .* found",
    rf"^{_WAY}:(?:$| ?[(\[]+\d)",
)
_NO_CLAIM = _any_of(
    r"\b(?:file|command|class|module)\b[^:]{0,40}?(?:: )?(?:was |is )?(?<!path )not found",
    r"^\S*sh: |path specified",  # from a shell, as after system("cls")
    rf"\b(?:if|whether) (?:an? |the |there |no |none|it )|\bmeans no|\blegend\b|\W ?= no {_WAY}",
    rf"\b(?:shorter|longer|better|other|another|alternative|second) {_WAY} (?:was |is )?not",
    rf"{_WAY}s? (?:is )?(?:shorter|longer|better)",
    r"^\W*(?:cells|mazes|dead ends)\W+(?:with )?(?:no |not |unreachable)",
    r"(?:\bno \w+|not \w+|unsolvable(?: \w+)?) ?[:=] ?(?:false|no|\d+)$",
    r"^\W?\d\W{1,3}(?:load|test|run|try|solve|show|find|check|generate|maze \d\W+\(no)",  # a menu
)
_IN_PASSING = _any_of(
    r"backtracking|going back|dead[ -]?end\b|\bhere\b|\bth(?:is|at) way\b|\byet\b",
    r"^(?:false|none)$|\bno way\b(?! out| through)|\bpath: 0|\bnot reached|\bunsolved",
)
_OF_ONE_MOVE = _any_of(
    r"\b(?:north|east|south|west|trying|right|down)\b",
    r"(?<!giving )(?<!gave )(?<!give )(?<!gives )\bup\b",
    r"(?<!s )(?<!thing )(?<!where )\bleft\b(?! to [a-z])",  # not "no moves left", "left to try"
    r"^\D*\d+, ?\d+\D*$",  # names one cell
)
_TELLING = re.compile(r"sol|path|route|way|f[io]u?nd|reach|impossible|exit|escape|succ|false|none")
_LONGEST = 300  # characters at the end of a line that can hold a verdict


class Claim(Enum):
    NOTHING = auto()
    SOLUTION = auto()
    NO_SOLUTION = auto()
    STUCK = auto()
    """Only remarks such as "no path from here", which a route drawn in the end overrules."""


def claim_of(lines: list[str]) -> Claim:
    """The last verdict; failing that, the last remark. A trace of failed moves claims nothing."""
    remark, failed_moves = None, 0
    for line in dict.fromkeys(reversed(lines)):
        words = " ".join(line[-_LONGEST:].lower().replace("’", "'").split())
        if not _TELLING.search(words):
            continue
        denies, affirms = _NONE.search(words), _SOME.search(words)
        if not (denies or affirms or _HINT_OF_SOME.search(words)) or _NO_CLAIM.search(words):
            continue
        if denies and _OF_ONE_MOVE.search(words):
            failed_moves += 1
            continue
        if denies and not _IN_PASSING.search(words):
            return Claim.NO_SOLUTION
        if affirms and not denies:
            return Claim.SOLUTION
        remark = remark or (Claim.STUCK if denies else Claim.SOLUTION)
    return remark or (Claim.STUCK if failed_moves == 1 else Claim.NOTHING)
