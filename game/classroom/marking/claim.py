"""What a program's words claim: that there is a solution, or that there is none."""

import re
from enum import Enum, auto

_WAY = r"(?:solu?t?ion|path|route|way|exit|escape)"
_KIND = r"(?:(?!more|new|file)[a-z]+ )?"  # as in `no valid path`
_CANNOT = r"(?:\bnot|\bnever|n't|\b(?:ca|could|did|does)nt|\bcannot|\bunable to|\bfailed to)"
_LONGEST = 300  # characters at the end of a line that can hold a verdict

_DENIES = re.compile(
    rf"\bno[ _-]?{_KIND}{_WAY}|\b(?:un|in)(?:solv|reach)e?able|\bimpossible|\btrapped|\bstuck\W*$"
    rf"|{_CANNOT}[ _-](?:be )?(?:solv|reach|found|exist|possible|escape|get (?:out|to|there))"
    rf"|\bnot connected|{_WAY} (?:is )?not available|\b(?:maze|exit|goal) is blocked\W*$"
    rf"|{_CANNOT} (?:find |have |(?=an?y? ))(?:an? |any |the )?{_KIND}(?:{_WAY}|end|goal)"
    rf"|(?:^|found |: )(?:0|zero) {_WAY}|(?:{_WAY}s|found|solved|solvable) ?[:=] ?0$"
    rf"|(?:{_WAY}|exists?|found|solved|solvable|reachable)\W*[:=?] ?(?:no|none|false|null)\b"
    rf"|(?:{_WAY}|length|distance|steps|moves|cost)(?: is| ?[:=])? ?(?:-1|inf(?:inity)?|\[\])$"
)
_AFFIRMS = re.compile(
    rf"\b{_WAY} (?:exists|(?:was )?found)|\b(?:found|has|there is) (?:an?|the) {_KIND}{_WAY}"
    r"|\b(?:solvable|solved)(?:[.!]|$| successfully|: (?:yes|true))"
    r"|\breached the (?:end|exit|goal)|\b(?:end|exit|goal) (?:reached|found)"
)
# A line about something else: a file, a menu, a legend, a count, another route, one move or cell.
_ASIDE = re.compile(
    r"\b(?:file|command|class|module)\b[^:]{0,40}(?:: )?\w{0,4} ?(?<!path )not (?:found|exist)"
    r"|^\S*sh: |specified|\b(?:if|whether|means|legend)\b|\W ?= no |^\W?\d[.):\]] "
    r"|\b(?:cells|mazes|dead ends)\W+(?:with )?(?:no|un)|(?:\bun|\bnot? )[\w ]+[:=] ?(?:false|\d+)$"
    r"|\b(?:shorter|longer|better|other|another|alternative|second)\b"
    r"|backtracking\W*$(?<!after backtracking)|going back"
    r"|\b(?:(?<!there from )here|th(?:is|at) way|yet|trying)\b"
    r"|\bstart\w*(?: \w+)? not found|no start|marker|given(?! source)|provided|\.\w+ does"
    r"|\b(?:north|east|south|west|(?<!top )(?<!bottom )right|down)\b"
    r"|(?:path|way|go|move) (?:up|left)\b(?! to)"
    r"|^\D*\d+, ?\d+\D*$"
)
_FLAT = re.compile(
    r"\W*(?:there is )?no (?:solution|(?:path|route) (?:exists|found))(?: exists| found)?\W*"
)
_ONE_WORD = re.compile(
    r"(yes|true)[.!]?|no[.!]?|false|none|null|-1|\[\]|(?:search |result: )?fail(?:ed|ure)\W*"
)
_PROMPT = re.compile(r"^.*\b(?:enter|name|file|choice|option)\b[^:>]*[:>] *")
_ABOUT_THE_MAZE = re.compile(rf"{_WAY}|solv|reach|trapped")
_SLIP = re.compile(r"(?:name|attribute|type|syntax|unboundlocal)error")  # it may quote any name


class Claim(Enum):
    NOTHING = auto()
    SOLUTION = auto()
    NO_SOLUTION = auto()
    """In words that a trace may use as well, so a right route overrules them."""
    FLATLY_NONE = auto()


def claim_of(lines: list[str], ends: tuple[str, ...] = ()) -> Claim:
    """The last sentence that gives a verdict; failing that, a lone word such as `NO`.

    `ends` are the labels of the start and the goal, which a verdict may name.
    """
    lone_words = []
    for line in dict.fromkeys(reversed(lines)):
        words = " ".join(line[-_LONGEST:].lower().replace("’", "'").split())
        if word := _ONE_WORD.fullmatch(_PROMPT.sub("", words)):
            lone_words += [Claim.SOLUTION if word[1] else Claim.NO_SOLUTION] * lines.count(line)
        denies = _DENIES.search(words)
        if not denies and not _AFFIRMS.search(words):
            continue
        for end in ends:
            words = words.replace(", ", ",").replace(end, "an end")
        if _ASIDE.search(words) and not _FLAT.fullmatch(words.partition(". ")[0]):
            continue
        if not denies:
            return Claim.SOLUTION
        return Claim.FLATLY_NONE if _FLAT.fullmatch(words) else Claim.NO_SOLUTION
    return lone_words[0] if len(lone_words) == 1 else Claim.NOTHING


def is_denial(error: str) -> bool:
    """Whether an exception's message is the verdict "no solution", as in CS50's code."""
    message = error.lower().replace("’", "'")
    says_so = _DENIES.search(message) and _ABOUT_THE_MAZE.search(message)
    return bool(says_so) and not _SLIP.search(message)
