"""What the lines round a maze say about it: its header, its rules and its ends."""

import re
from array import array
from collections.abc import Iterator, Sequence
from itertools import islice, product
from typing import NamedTuple

from ..maze import Cell, MazeError, Position, Tile, cell_at, label_of
from .gaps import two_gaps
from .header import END_LABEL, ENTRY, is_free_text, is_rule, read_notes, take_stairs
from .legends import Unmarked
from .lines import ENOUGH, Lines, joined
from .loose_rules import mentioned_rule
from .parsed import ParsedMaze
from .sides import SIDE, cell_on_side
from .words import labelled_end


class Statement(NamedTuple):
    """What one line says of one end."""

    line: int
    end: str
    """`start` or `goal`."""
    words: str
    places: list[Position]
    """Those that the words give as numbers."""


_FLAT = r"[\[{(][^\[\]{}()]{0,9999}+[\]})]"
_NESTED = rf"[\[{{](?:[^\[\]{{}}()]|{_FLAT}){{0,9999}}+[\]}}]"
_FIELD_VALUE = re.compile(rf"""\s*+({_NESTED}(?: *{_NESTED})*|{_FLAT}|"[^"\n]*+"|[\w.]++)""")
_FIELD_NAME = re.compile(r"""(?:["']([\w -]+)["'] *:|(\w+) *=)$""")
_MOST_FIELDS = 10_000
_AXIS = re.compile(r"(?<![a-z])(?:([xyz])|(r)(?:ows?)?|(c)(?:ol\w*)?|(l)ayer)(?![a-z])")
_AXIS_ORDER = {"l": 0, "z": 0, "r": 1, "y": 1, "c": 2, "x": 2}
_ONE_AXIS = re.compile(
    rf"\W*+(?:\w++ )?(?P<end>(?:{END_LABEL.pattern}))[_ ]?(?P<axis>row|col\w*|[rcxy])\W++"
    r"(?P<value>[0-9]++)\W*+",
    re.IGNORECASE,
)
_FILLER = re.compile(
    r"^s\b|^\[[0-9]*\]|pos\w*|point|cell|node|loc\w*|coord\w*"
    r"|\b(?:at|is|are|in|and|or|the|to|new|int|make|pair)\b"
)
_NO_PLACE = re.compile(r"[^\W\d]|-[0-9]|\.[0-9]|[0-9]{10}")
_SUM = re.compile(r"\w *[-+*/] *[0-9]")  # as in `rows - 1`
_NO_END = re.compile(
    r"""\bend ?= ?["']|^\W*(?:source|origin) ?: ?[a-z]{2}.*|dead.?end|^\s*(?:def|if|while) .*:""",
    re.IGNORECASE,
)
"""Python's `print(end="")`, where the file is from, a dead end, and a line that opens a block."""
_MENTIONED = re.compile(r"(?<![\w,.])([0-9]{1,5}), ?(?:\w{1,8}[yc] ?= ?)?([0-9]{1,5})(?!\w|,[0-9])")
_BARE_NUMBERS = re.compile("[0-9 ]++")
_BARE_PLACES = re.compile(r"(?m)^(?:[0-9]+ [0-9]+ )?([0-9]+) ([0-9]+)\s([0-9]+) ([0-9]+)$")
_ROW_AND_COLUMN = re.compile(r"(?i)\brow ([0-9]+),? (?:and )?col\w* ([0-9]+)")
_STEPS = re.compile(r"(?m)^.*[(\[{,] ?-1\b.*")  # a search's directions, which are no places
_FROM_ONE = re.compile(r"\(?\b(?:1|one)[- ](?:based|index\w*)\)?|(?:numbered|count\w*) from 1\b")
_MATLAB = re.compile(r"(?m)^% [A-Za-z]{2}|= \[[0-9]+ [0-9]+\]")  # it counts from 1
_OTHER_ORDER = re.compile(
    r"(?i)(?:#|//|positions?|coord)[\w ]*\((?:x, ?y|col\w*, ?row)\)|\bx (?:is|=) (?:the )?row"
)
_FROM_BOTTOM = re.compile(
    r"(?i)(?:origin|\(0, ?0\)|row 0) is (?:at |in )?(?:the )?(?:bottom|lower)"
    r"|\by (?:goes|points) up"
)
_ASSIGNED_TWICE = re.compile(r"(?is)\b(goal|end|exit|target) ?=.*\b\1 ?=")
_FROM_TO = re.compile(r"(?i)\bfrom (?!left to|top to).*\bto\b")
_IN_WORDS = re.compile(rf"^\w*\W*[:=]|[0-9]\W+[0-9]|\bcorner\b|{SIDE.pattern}")


def take_fields(text: str) -> tuple[str, Lines]:
    """Cut out the ends and rules of JSON or code, which may share a line or take several."""
    fields, kept, done, number = Lines([], array("I")), [], 0, 1
    if not (":" in text or "=" in text) or not ("[" in text or "{" in text):
        return text, fields
    for sign in islice(re.finditer("[:=]", text), _MOST_FIELDS):
        name = _FIELD_NAME.search(text, max(done, sign.start() - 40), sign.end())
        value = name and _FIELD_VALUE.match(text, sign.end())
        if not name or not value or (name[2] and value[1][0] not in "[{"):
            continue
        field = f"{name[1] or name[2]} = {' '.join(value[1].split())}"
        if END_LABEL.match(field) or is_rule(field):
            number += text.count("\n", done, name.start())
            fields.texts.append(field)
            fields.numbers.append(number)
            breaks = text.count("\n", name.start(), value.end())
            kept += [text[done : name.start()], "field" + "\n" * breaks]
            done, number = value.end(), number + breaks
    return "".join([*kept, text[done:]]), fields


def apply_notes(parsed: ParsedMaze, fields: Lines) -> None:
    """Give the maze the header and the ends that its notes state."""
    above, below = parsed.above, joined([parsed.below, fields])
    header = read_notes(above, below)
    parsed.stairs_everywhere |= take_stairs(header, len(parsed.tiles))
    notes = joined([above, below]).where(lambda text: not (is_free_text(text) or is_rule(text)))
    header |= read_notes(_unread_rules(notes, header), [])
    for entry in filter(None, map(ENTRY.match, notes.texts)):
        if END_LABEL.match(entry[1]) and re.search("[0-9]", entry[2]):
            header.pop(entry[1].lower().replace(" ", "-"), None)  # it is stale once an end moves
    said_of_ends = [
        Statement(number, end, words, _places(words))
        for number, text in _with_axes_joined(notes)
        for end, words in _named_ends(_FROM_ONE.sub("", text[:2000]))
    ]
    said_of_ends += _unusual_labels(parsed)
    parsed.header = {**parsed.header, **header}
    is_unmarked = parsed.start is None and not parsed.goals
    numbers = " ".join(filter(_BARE_NUMBERS.fullmatch, parsed.below.texts[:100])).split()
    if len(numbers) > 1 and parsed.count == len(parsed.tiles) == 1:  # they may be its ends
        parsed.unmarked = Unmarked.NOWHERE
    _place_start(parsed, said_of_ends)
    _place_goals(parsed, said_of_ends)
    if is_unmarked and len(parsed.goals) > 1 and _ASSIGNED_TWICE.search("\n".join(notes.texts)):
        parsed.likely_goal, parsed.goals = parsed.goals[-1], []
        parsed.goal_doubt = "its code sets the goal more than once"
    stated = {said.end: said.places[-1] for said in said_of_ends if said.places}
    on_walls = len(stated) == 2 and parsed.are_walls(*stated.values())
    if is_unmarked and parsed.ones_as_floor and on_walls:
        parsed.wall_doubt = parsed.ones_as_floor
    if is_unmarked and (stated or not parsed.rooms):
        _doubt_counting(parsed, stated, "\n".join(text[:ENOUGH] for text in notes.texts[:100]))


def _unread_rules(notes: Lines, header: dict[str, str]) -> Iterator[tuple[int, str]]:
    """Sentences that place a piece which no rule has. Each is kept, to be refused as faulty."""
    for number, text in notes[:_MOST_FIELDS]:
        if (key := mentioned_rule(text)) and key not in header and not ENTRY.match(text):
            yield number, f"{key}: {text.strip()}"


def _unusual_labels(parsed: ParsedMaze) -> list[Statement]:
    """`Exit` just above the maze, or `IN` just below. It usually runs the other way."""
    sides = (parsed.above[-3:], "goal", "top"), (parsed.below[:3], "start", "bottom")
    return [
        Statement(number, end, side, [])
        for lines, end, side in sides
        for number, text in lines
        if labelled_end(text, side) == end
    ]


def _with_axes_joined(notes: Lines) -> Lines:
    """With `start_row = 1` and a `start_col = 2` on the next line as one line."""
    texts = list(notes.texts)
    for at in range(min(len(texts), _MOST_FIELDS) - 1):
        first, second = (_ONE_AXIS.fullmatch(text) for text in texts[at : at + 2])
        if first and second and first["end"] == second["end"]:
            axes = ", ".join(f"{said['axis']} {said['value']}" for said in (first, second))
            texts[at : at + 2] = f"{first['end']}: {axes}", ""
    return Lines(texts, notes.numbers)


def _doubt_counting(parsed: ParsedMaze, stated: dict[str, Position], notes: str) -> None:
    """The ends may count rooms, from 1 or from below, or give the column first. Ask if so.

    Where they have no labels, two places that the notes mention are the likeliest ends.
    """
    notes = _ROW_AND_COLUMN.sub(r"\1,\2", _BARE_PLACES.sub(r"\1,\2 \3,\4", notes))
    mentioned = [(int(row), int(col)) for row, col in _MENTIONED.findall(_STEPS.sub("", notes))]
    places = [stated["start"], stated["goal"]] if len(stated) == 2 else mentioned
    if len(stated) == 1 and places[:1] != [stated.get("start")]:
        return
    if len(places) != 2 or len(parsed.tiles) > 1 or set(map(len, places)) != {2}:
        return
    ends = next(_open_pairs(parsed, places, notes, may_count_rooms=bool(stated)), None)
    if ends is None:
        return
    is_as_read = [parsed.start, parsed.goals[-1] if parsed.goals else parsed.likely_goal] == ends
    if not is_as_read and (stated or ends != two_gaps(parsed.tiles)):
        if parsed.start is not None and parsed.goals:
            parsed.start_doubt = (
                "the notes may count from 1 or from below, or give the column first"
            )
        if len(stated) == 2:
            parsed.start, parsed.goals = None, []
        if parsed.are_open(*places):
            parsed.wall_doubt = None  # as when the ends have labels
        parsed.likely_start, parsed.likely_goal = ends
        parsed.unmarked = Unmarked.NOWHERE


def _open_pairs(
    parsed: ParsedMaze, places: Sequence[Position], notes: str, *, may_count_rooms: bool
) -> Iterator[list[Cell]]:
    """The two cells, for each way of counting that puts both on the floor. The likeliest first."""
    shape = parsed.tiles.shape
    has_posts = may_count_rooms and not parsed.tiles[0, ::2, ::2].any()
    steps = (2, 1) if parsed.rooms else (1, 2)[: 1 + has_posts]  # a room takes two tiles
    firsts = (1, 0) if _FROM_ONE.search(notes) or _MATLAB.search(notes) else (0, 1)
    orders = (-1, 1) if _OTHER_ORDER.search(notes) else (1, -1)
    last_row = shape[1] - 1 if _FROM_BOTTOM.search(notes) else 0
    for step, order, first in product(steps, orders, firsts):
        counted = ([(n - first + 1) * step - 1 for n in place[::order]] for place in places)
        pair = [(last_row - row if last_row else row, col) for row, col in counted]
        if parsed.are_open(*pair):
            yield [cell_at(place, shape) for place in pair]


def _named_ends(text: str) -> list[tuple[str, str]]:
    """The ends that a line places, each with the words that place it."""
    text = re.sub(r"^\W*[SA](?=[\s:=]\W*\d+\W+\d)", "start", text)
    text = re.sub(r"^\W*[EGFB](?=[\s:=]\W*\d+\W+\d)", "goal", text)
    text = re.sub(r"^([0-9]+\W+[0-9]+) *(?://|#) *(\w+)$", r"\2: \1", text)  # 4 2 // start
    text = re.sub(r"(?<=[a-z]{3})[_ ]?[0-9](?= ?[:=])", "", text)  # goal1 = (5, 7)
    labels = list(END_LABEL.finditer(text := _NO_END.sub("", text)))
    stops = [*(label.start() for label in labels[1:]), len(text)]
    rests = [text[label.end() : stop].lower() for label, stop in zip(labels, stops, strict=False)]
    ends = ["start" if label["start"] else "goal" for label in labels]
    sides = SIDE.findall(text.lower())
    if not labels and len(sides) == 2 and _FROM_TO.search(text):
        ends, rests = ["start", "goal"], sides
    elif len(sides) == len(labels) and " is " in text and not any(map(_places, rests)):
        rests = sides  # they may come first, as in `the top left is the start`
    if len(rests) == 2 and ends[0] == ends[1] and not _places(rests[0]):
        ends, rests = ends[:1], [" ".join(rests)]  # start_row = 1, start_col = 2
    if len(rests) == 2 and not re.search(r"\w", rests[0]) and len(both := _places(rests[1])) == 2:
        rests = list(map(str, both))  # start, goal = (0, 0), (4, 4)
    return [
        (end, rest)
        for end, rest in zip(ends, rests, strict=True)
        if _places(rest) or _IN_WORDS.search(rest)
    ]


def _places(text: str) -> list[Position]:
    """The places in `: 3,3`, `= [(1, 2), (3, 4)]`, `(x, y): 2 1` or ` at row 1, column 2`."""
    text = _FILLER.sub("", re.split(r"#|//|\. ", text)[0].replace("_", " "))
    axes = [_AXIS_ORDER["".join(axis)] for axis in _AXIS.findall(text)]
    if _SUM.search(text) or _NO_PLACE.search(_AXIS.sub("", text)):
        return []
    groups = re.split(r"[)\]};]|(?<=[0-9]) +(?=[0-9]+,)", text)
    places = [tuple(map(int, found)) for part in groups if (found := re.findall("[0-9]+", part))]
    if any(len(place) not in (2, 3) or len(set(axes)) not in (0, len(place)) for place in places):
        return []
    if axes:
        return [tuple(n for _, n in sorted(zip(axes, place, strict=False))) for place in places]
    return places


def _place_start(parsed: ParsedMaze, said_of_ends: list[Statement]) -> None:
    marked = [] if parsed.start is None else [parsed.start]
    cells, doubt = _stated(parsed, said_of_ends, "start", marked)
    if len(cells) > 1:
        doubt = doubt or "its notes name more than one start"
    if doubt:
        parsed.start, parsed.start_doubt = None, doubt
        parsed.likely_start = next(iter(marked + cells), None)
    elif cells:
        parsed.start, parsed.start_doubt = cells[0], ""


def _place_goals(parsed: ParsedMaze, said_of_ends: list[Statement]) -> None:
    cells, doubt = _stated(parsed, said_of_ends, "goal", parsed.goals)
    if doubt:
        parsed.likely_goal = next(iter(parsed.goals + cells), None)
        parsed.goals, parsed.goal_doubt = [], doubt
    elif cells and not parsed.goals:
        parsed.goals, parsed.goal_doubt = cells, ""


def _stated(
    parsed: ParsedMaze, said_of_ends: list[Statement], end: str, marked: list[Cell]
) -> tuple[list[Cell], str]:
    """The cells that the notes give for this end, and any reason to doubt them."""
    shape = parsed.tiles.shape
    cells: list[Cell] = []
    notes = [said for said in said_of_ends if said.end == end]
    if notes and not marked and not any(said.places for said in notes):
        sides = (cell_on_side(parsed.tiles, said.words) for said in notes[:20])
        cells = [cell for cell in sides if cell is not None][:1]
        side = "".join(f" (`{side.strip()}`)" for side in SIDE.findall(notes[0].words)[:1])
        return cells, f"line {notes[0].line} names the {end}{side}, but not as a row and a column"
    for number, _, _, places in notes:
        for place in places:
            said = f"line {number} puts the {end} at {','.join(map(str, place))}"
            if len(place) == 2 and shape[0] > 1:
                return cells, f"{said}, with no layer"
            try:
                cell = cell_at(place, shape)
            except MazeError:
                return cells, f"{said}, which is outside the maze, counting from 0"
            if marked and not cell and parsed.tiles.item(cell) == Tile.WALL:
                continue  # a program's first value, before it looks for the mark
            if marked and cell not in marked:
                return cells, f"{said}, but the maze has it at {label_of(marked[0], shape)}"
            if parsed.tiles.item(cell) == Tile.WALL:
                return cells, f"{said}, which is a wall, counting rows and columns from 0"
            if parsed.rooms and not marked:
                return [cell], f"{said}, which may count rooms or tiles"
            if cell not in cells:
                cells.append(cell)
    return cells, ""
