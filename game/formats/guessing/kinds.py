"""Telling the rows of a grid from the lines round it.

Each line gets one letter, so a file's outline is a short string, such as `ttnrrrrrt`, in which
regular expressions can find the grids.
"""

import re
from collections import Counter
from functools import lru_cache

from ..cells import BLANK, squeezed
from ..header import END_LABEL, FREE_TEXT, is_rule
from ..legends import BLOCKS, FLOORS, GOALS, KNOWN, NUMBER_SYMBOLS, STARTS, WALLS, Legend, is_pacman
from ..lines import Lines, sample
from ..printing import UNDER
from .unwrapping import CODE

ROW, NUMBERS, LAYER, SPACES, TEXT, SOURCE = "rnl tc"
_MAYBE = "m"  # a row if it is next to one, and else text
_ENDS_ONLY = "e"  # such as `SE` or `A`: a row if it is under a size line, and else text

_NUMBER = "(?:0|[1-9][0-9]{0,17})"
NUMBER_LINE = re.compile(rf" *+{_NUMBER}(?: ++{_NUMBER}){{0,2}}[ {BLANK}]*+")
LAYER_LINE = re.compile(rf"\W*+(?:layer|floor) *+[0-9]{{1,9}}[\W{BLANK}]*+", re.IGNORECASE)
STATEMENT = re.compile(
    rf"(?:{'|'.join(FREE_TEXT)}|{UNDER}) *:|(?:{END_LABEL.pattern})[\w (),]{{0,16}}[:=]"
    r"|[^\W\d]{3,20} *[:=] *\(?[0-9]+, ?[0-9]+\)?$|[SEG] *[:=] *\(?[0-9]+,",
    re.IGNORECASE,
)
_LETTER_AND_PLACE = re.compile("[SEG] [0-9]+ [0-9]+")
_WORD = re.compile(r"[^\W\d_]{3,}")
_ENDS = STARTS + GOALS
_ENOUGH = 400  # characters of a line to judge it by


class RowStyle:
    """What the rows of one file are like, going by the lines that have only a maze's symbols."""

    def __init__(self, lines: Lines, named: Legend) -> None:
        known = KNOWN + named.symbols + _repeated_symbols(lines.texts)
        known += known.lower() + known.upper() + " " + BLANK
        self._spelled = re.compile(f"[{re.escape(known)}{BLOCKS}{NUMBER_SYMBOLS}]*+").fullmatch
        some = filter(_bare, lines.texts[:: len(lines) // 20_000 + 1])
        rows = [t for t in some if self._spelled(t, 0, _ENOUGH) or NUMBER_LINE.fullmatch(t)]
        rows = [row for row in rows[:: len(rows) // 200 + 1] if not is_rule(row[:_ENOUGH])]
        self._shape = _usual([_shape(row) for row in rows], (0, 0))
        self._length = _usual([(len(row),) for row in rows], (0,))[0]
        self._digits = _row_digits(rows, named)
        rows = [_bare(row) for row in rows if not self._is_numbers(row)]
        self.width = _usual([(len(row),) for row in rows], (0,))[0]
        self.ground = _ground(rows, self.width) | set(named.wall)
        """The symbols of its walls and its floor."""
        ink = "".join(sample(rows))
        self.is_pacman = is_pacman("".join(self.ground) + " " + ("." if "%" in ink else ""))
        ends = _ENDS + (_ENDS.lower() if ink.islower() else "") + ("." if self.is_pacman else "")
        self.own = self.ground | set(named.symbols + ends)
        self._own_only = re.compile(f"[{re.escape(''.join(self.own))} ]*+").fullmatch
        floors = {s.upper() for s in self.ground - set(named.wall)} & set(FLOORS)
        self.space_is_floor = not floors or self.is_pacman

    def kind(self, line: str) -> str:
        text = _bare(line)
        if line.startswith(CODE):
            return SOURCE
        if not text:
            return SPACES
        if len(text) > 60 and self.ground and self._own_only(text, 0, _ENOUGH):  # the quick way
            return ROW
        if self._is_numbers(line):
            return NUMBERS
        if LAYER_LINE.fullmatch(text):
            return LAYER
        if text.startswith("// ") and "/" in self.own and not self.space_is_floor:  # no ice
            return TEXT
        if STATEMENT.match(text) or is_rule(text[:_ENOUGH]):
            return TEXT
        if "#" in self.ground and _LETTER_AND_PLACE.fullmatch(text):
            return TEXT
        if self._is_row(text):
            return ROW
        if self._holds_row(line) or self._is_faulty_row(line):
            return _MAYBE
        return _ENDS_ONLY if set(text) <= self.own else TEXT

    def _is_numbers(self, line: str) -> bool:
        """Whether it is a few numbers, as against a row such as `1 0 1`, `1   1` or `10001`."""
        if not NUMBER_LINE.fullmatch(line):
            return False
        text = _bare(line)
        if text.isdigit() and len(text) > 4 and len(re.findall("[5-9]", text)) < 2:
            return False
        is_sparse = len(line) == self._length and ("  " in line or BLANK in line)
        if is_sparse and set(text) <= set("23 "):  # only ends, on a floor of spaces
            return False
        if " " in self._digits:
            return not set(text) <= self._digits
        cells = squeezed(line.replace(BLANK, ""))
        is_even = len(line.split()) in (1, len(cells)) and _shape(line) == self._shape
        return not (is_even and set(cells) <= self._digits)

    def _is_row(self, text: str) -> bool:
        """Whether it is as wide as a row and could be one, or is mostly the file's own symbols."""
        ink = text[:_ENOUGH].replace(" ", "")
        ground = sum(map(self.ground.__contains__, ink))
        if self._is_prose(text):
            return 2 * ground > len(ink) and abs(len(text) - self.width) < 3
        if len(text) == self.width and self._spelled(text[:_ENOUGH]):
            return ground > 0 or len(set(ink)) > 1 or ink[0] not in "=-_"
        mostly_own = 2 * sum(map(self.own.__contains__, ink)) > len(ink)
        return mostly_own and (ground > 0 or self.space_is_floor)

    def _is_prose(self, text: str) -> bool:
        words = [set(word) for word in _WORD.findall(text[:_ENOUGH])]
        foreign = any(word - self.own and len(word) > 1 for word in words)
        return foreign or any(len(word) > 2 and not word & self.ground for word in words)

    def _holds_row(self, line: str) -> bool:
        """Whether it may be a row with a label before it, or a remark after it."""
        walls = WALLS + "".join(set(re.findall(f"[{BLOCKS}]", line[:_ENOUGH])))
        symbols = "".join(self.own) + walls + FLOORS + "~ ,;\t" + BLANK
        symbols += "/" if "." in self.ground else ""  # the level's only ice may be in this row
        head = line[: len(line) - len(line.lstrip(symbols))]
        tail = line[len(line.rstrip(symbols)) :]
        has_remark = (head.endswith("  ") or BLANK in head) and not tail.strip()
        is_labelled = line.removesuffix(tail).endswith(":") and len(tail) > 3
        for part, is_set_off in (
            (head, has_remark),
            (tail, is_labelled),
        ):
            is_wide = len(part.strip()) >= max(self.width, 3) or (
                is_set_off and self.space_is_floor
            )
            if is_wide and set(part) & (self.own | set(walls) - {"1"}) and not self._is_prose(part):
                return True
        return False

    def _is_faulty_row(self, line: str) -> bool:
        """Whether it has the shape of a row, though not its symbols."""
        text, cells = _bare(line), line.split()
        ground = self.ground or set(WALLS) - {"1"}
        good, filled = (
            sum(map((self.own | ground).__contains__, cells)),
            len(cells) - cells.count(BLANK),
        )
        mostly_good = 2 * good > filled > 2 or (2 * good >= filled and (good > 2 or BLANK in cells))
        if mostly_good and abs(len(cells) - self._shape[0]) < 3 and ground & set(cells):
            return True
        if len(text) == self.width > 2 and (self.space_is_floor or " " not in text):
            foreign = sum(symbol not in self.own for symbol in text.replace(" ", ""))
            is_near = foreign == 1 or bool(self._spelled(text[1:]) and not text.isalpha())
            if {text[0], text[-1]} <= self.ground or (is_near and self.ground & set(text)):
                return True
        if self._is_prose(text) or (len(set(text)) == 1 and text[0] in "=-_`"):
            return False
        is_sparse = line.startswith((" ", BLANK)) or line.endswith((" ", BLANK)) or "  " in text
        is_sparse |= len(text) < 3 and bool(self.ground & set(text))
        return len(text) == self.width or (self.space_is_floor and is_sparse and ":" not in text)


def classify(lines: Lines, style: RowStyle) -> str:
    """The kind of each line. A doubtful one is settled by the lines next to it."""
    kinds = "".join(map(lru_cache(1024)(style.kind), lines.texts))
    sized = f"(?<={NUMBERS})[{ROW}{_MAYBE}{_ENDS_ONLY}{SPACES}]+"
    kinds = re.sub(sized, lambda s: s[0].replace(_ENDS_ONLY, ROW), kinds).replace(_ENDS_ONLY, TEXT)
    stretch = f"[{ROW}{_MAYBE}{SPACES}]+"
    kinds = re.sub(stretch, lambda s: s[0].replace(_MAYBE, ROW if ROW in s[0] else TEXT), kinds)
    parts = kinds.split(SOURCE)
    parts[1::2] = [re.sub(f"[^{SPACES}]", ROW, p) if ROW in p else p for p in parts[1::2]]
    return SOURCE.join(parts)  # a literal is all rows, or none


def _row_digits(rows: list[str], named: Legend) -> set[str]:
    """The digits that rows may have, and space too if that is the floor between digit walls."""
    body = "".join(sample(rows[1:]))  # the first may be a size line
    ink = set(body) - set(_ENDS + " " + BLANK)
    is_uneven = ink == {"1"} and any(re.search("^ |11 | 11", row) for row in rows[1:])
    if ink in ({"0"}, {"1"}) and ("  " in body or BLANK in body or is_uneven):
        return ink | set("23 ")
    lettered = [row for row in sample(rows) if len(row) > 1 and not re.search("[0-9 ]", row)]
    if len(lettered) > 1 and set("".join(lettered)) & set(STARTS) and " " in rows[0]:
        return set()  # small mazes under their size lines
    is_numeric = re.search("[0-9]", body) or (rows and re.search("[01]", rows[0]) and not body)
    return set("01234" + named.symbols) - {" "} if is_numeric else set()


def _bare(line: str) -> str:
    return line.replace(BLANK, " ").strip()


def _shape(line: str) -> tuple[int, ...]:
    """How many parts the line has between spaces, and if just one, how long that is."""
    parts = line.split()
    return len(parts), len(parts[0]) if len(parts) == 1 else 0


def _usual(values: list[tuple[int, ...]], default: tuple[int, ...]) -> tuple[int, ...]:
    """The commonest, where the very smallest count for less and a tie goes to the later."""
    counts = Counter(reversed(values))
    return max(counts, key=lambda value: counts[value] * min(sum(value), 5), default=default)


def _ground(rows: list[str], width: int) -> set[str]:
    """What these rows are made of. A line of one symbol may be a rule, and so counts last."""
    rows = [row for row in rows if not (row.isalpha() and row.istitle() and len(set(row)) > 2)]
    mixed = {row for row in rows if len(set(row[:_ENOUGH]) - {" "}) > 1 or "  " in row}
    counts = Counter("".join(sample([row for row in rows if row in mixed and len(row) == width])))
    counts += Counter("".join(sample(sorted(mixed))))
    ground = {symbol for symbol, times in counts.items() if times > 1} - set(_ENDS + _ENDS.lower())
    solid = [(row[0], len(row) == width) for row in rows if row not in mixed and len(row) <= width]
    for kind in (WALLS, FLOORS + " "):
        if not {symbol.upper() for symbol in ground} & set(kind):
            ground |= {s for s, full in solid if s.upper() in kind and (full or kind == WALLS)}
            ground |= {s for s, _ in solid if s.upper() not in KNOWN}
    return ground - {" "}


def _repeated_symbols(texts: list[str]) -> str:
    """What equally long lines of only a few symbols are made of: a grid, known or not."""
    seen: Counter[str] = Counter()
    for at in range(0, len(texts) - 1, len(texts) // 200 + 1):
        pair = [text.strip() for text in texts[at : at + 2]]
        first, second = (set(text[:_ENOUGH]) - {" "} for text in pair)
        numeric = all(re.fullmatch(r"(?:-?[0-9]{1,3} +){3,}-?[0-9]*", t[:100]) for t in pair)
        few = len(first | second) <= min(6, len(pair[0][:40].replace(" ", "")))
        if (numeric or len(pair[0]) == len(pair[1])) and few and not (first | second) & set(':,;"'):
            seen.update(first & second)
    return "".join(symbol for symbol, times in seen.items() if times > 1)
