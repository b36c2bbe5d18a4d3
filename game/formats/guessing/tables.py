"""Tables whose cells stand between bars, between LaTeX's `&`, or as Excel's `sep=` line says."""

import re

from ..ambiguity import WhichSize
from ..legends import BLOCKS, ENDS, WALLS

_SEPARATOR_LINE = re.compile(r"\"?sep=(.)\"?\n", re.IGNORECASE)
_LATEX = re.compile(r"\\(?:begin|end)\{.*|\\hline|\\\\|\\(?=[#%_])")
_LATEX_ROW = re.compile(r"\\\\ *+$", re.MULTILINE)
_MARKDOWN_RULE = re.compile(r"^ *+\|?(?: *+:?-++:? *+\|)++(?: *+:?-++:?)? *+$", re.MULTILINE)
_MARKDOWN_HEAD = re.compile(
    rf"(?:\A|^[^|\n]*+\n)[^|\n]*+\|.*+\n{_MARKDOWN_RULE.pattern}", re.MULTILINE
)
_DASH_CELL = re.compile(r"\| *+- *+\|")
_RULE = re.compile(r"(?=.*[-=]{3}) *+[-+=|:]++ *+")
_CELL = r"(?: *+(?:[0-9]{1,3}+|[^\s|]) *+| ++)"
_BARRED_ROW = re.compile(rf"^(?: *+\|)?(?:{_CELL}\|){{2,}}+{_CELL}?$", re.MULTILINE)
# As in `2-0-1`. Where `-` is the floor, a grid has no 0 besides.
_JOINED_ROWS = re.compile(r"^(?=.*0)\w([-:])\w(?:\1\w)++\n\w(?:\1\w)++$", re.MULTILINE)
_BOXED_ROW = re.compile(r"^(?:\[.\]){3,}+$", re.MULTILINE)  # as in `[#][ ][S]`
_FRAMED = re.compile(r"(?m)^( *+\+-++\+)\n((?: *+\|[^|\n]++\|\n){3,}+)\1$")
_HEADINGS = re.compile(r"^ *+\|(?: *+[^\W\d]{2,}+ ?[0-9]*+ *+\|){3,}+ *+$", re.MULTILINE)
_UNTABBED_ROW = re.compile(f"(?m)^[{re.escape(WALLS + BLOCKS + ENDS)} ]{{5,}}+$")
_FILLED_TO_THE_END = re.compile(r"(?m),(?:,| [^,]|[^,\n]++$)")
_OPEN_POSTS = re.compile(r"-\+ ++\+")  # of a line drawing
_BOLD = re.compile(r"^\*\*([^*]+)\*\*$")
_WALL = re.compile(f"[{re.escape(WALLS + BLOCKS)}x0]")


def with_tabs(text: str, height: int) -> str:
    """The text with tabs between a table's cells. Every line keeps its number.

    `height` is the number of rows that the user gives, or 0.
    """
    if "\t" in text and not re.search(r"\t *+\S", text):  # they only end the lines
        text = text.replace("\t", "")
    elif "\t" in text and not re.search(r"[^\t\n]\t", text):  # they only indent them
        text = text.replace("\t", "    ")
    elif "\t" in text:
        text = _with_spaces_for_tabs(text)
    if ", ," in text and not _FILLED_TO_THE_END.search(text):  # there a comma ends each row
        text = re.sub("(?m),$", "", text)
    if "\\begin{" in text or ("&" in text and _LATEX_ROW.search(text)):
        return _LATEX.sub("", text).replace("&", "\t")
    if said := _SEPARATOR_LINE.match(text):
        rest = "\n" + text[said.end() :]
        return rest if said[1] in ",; " else rest.replace(said[1], "\t")
    if joined := _JOINED_ROWS.search(text, 0, 10_000):
        row = re.compile(rf"^\S(?:{joined[1]}\S)++$", re.MULTILINE)
        return row.sub(lambda cells: "\t".join(cells[0][::2]), text)
    if _BOXED_ROW.search(text, 0, 10_000):
        return _BOXED_ROW.sub(lambda cells: "\t".join(cells[0][1::3]), text)
    if "|" not in text:
        return text
    if (framed := _FRAMED.search(text, 0, 10_000)) and _WALL.search(framed[2]):
        rows = re.sub(r"(?m)^ *\||\|$", "", framed[2])
        return f"{text[: framed.start()]}\n{rows}{text[framed.end() :]}"
    if "-+" not in text and _MARKDOWN_HEAD.search(text):
        return _from_markdown(text.split("\n"), height)
    if _BARRED_ROW.search(text, 0, 10_000) and not _OPEN_POSTS.search(text, 0, 10_000):
        lines = _HEADINGS.sub("", text, count=1).split("\n")
        lines = ["" if _RULE.fullmatch(line) else line for line in lines]
        if _is_table(lines):
            return _without_bars(lines, is_framed=_is_framed(lines))
    return text


def _with_spaces_for_tabs(text: str) -> str:
    """An editor may save floor as tabs. Most such rows are then as wide as one that has none."""
    widths = set(map(len, _UNTABBED_ROW.findall(text, 0, 10_000)))
    rows = [line for line in text[:10_000].split("\n") if "\t" in line]
    for size in 8, 4:
        fitting = (
            len(row) < (wide := len(row.expandtabs(size))) and wide in widths for row in rows
        )
        if 2 * sum(fitting) > len(rows):
            return text.expandtabs(size)
    return text


def _from_markdown(lines: list[str], height: int) -> str:
    """Only a table's second line is its rule: further down, `-` may be the floor."""
    in_table = ["|" in line for line in ["", "", *lines]]
    rules = []
    for at, line in enumerate(lines):
        if in_table[at : at + 2] == [False, True] and _MARKDOWN_RULE.fullmatch(line):
            if "--" not in line and sum(map(bool, map(_DASH_CELL.search, lines))) > 1:
                rows, cols = sum(in_table), line.count("-")
                if not height:
                    cause = f"line {at + 1} may be a row of floor or the table's rule"
                    sizes = [(rows, cols), (rows - 1, cols)]
                    raise WhichSize(cause, sizes[:: 1 if len(line) == len(lines[at - 1]) else -1])
                if height == rows:
                    continue
            rules.append(line)
            lines[at] = ""
    return _without_bars(lines, is_framed=_is_framed(rules) or _is_framed(lines))


def _is_table(lines: list[str]) -> bool:
    """With a bar between every two cells, and walls of their own, the bars are no walls.

    One line may differ, so that its fault is reported as a table's, if its length does too.
    """
    barred = [line for line in lines if "|" in line]
    rows = list(filter(_BARRED_ROW.fullmatch, barred))
    are_even = len(barred) > len(rows) and len(set(map(len, barred))) == 1
    has_walls = any(map(_WALL.search, rows))
    return has_walls and not are_even and len(barred) - len(rows) <= 1 < len(rows)


def _is_framed(lines: list[str]) -> bool:
    """Without a frame, a bar at a row's edge stands beside an empty cell."""
    rows = [line for line in lines if _BARRED_ROW.fullmatch(line)] or lines
    has_edge_cells = all(row == f" {row.strip()} " for row in rows)
    return not has_edge_cells and all(row[:1] == row[-1:] == "|" for row in map(str.strip, rows))


def _without_bars(lines: list[str], *, is_framed: bool) -> str:
    for at, line in enumerate(lines):
        if "|" in line:
            before, _, inner = line.partition("|") if is_framed else ("", "", line)
            inner, _, after = inner.rpartition("|") if is_framed else (inner, "", "")
            cells = (_BOLD.sub(r"\1", cell.strip(" `")) for cell in inner.split("|"))
            lines[at] = before.lstrip() + "\t".join(cells) + after.rstrip()
    return "\n".join(lines)
