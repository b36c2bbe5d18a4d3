"""Tables whose cells stand between bars, between LaTeX's `&`, or as Excel's `sep=` line says."""

import re

from ...maze import MazeError
from ..legends import BLOCKS, WALLS

_SEPARATOR_LINE = re.compile(r"\"?sep=(.)\"?\n", re.IGNORECASE)
_LATEX = re.compile(r"\\(?:begin|end)\{.*|\\hline|\\\\|\\(?=[#%_])")
_LATEX_ROW = re.compile(r"\\\\ *+$", re.MULTILINE)
_MARKDOWN_RULE = re.compile(r"^ *+\|?(?: *+:?-++:? *+\|)++(?: *+:?-++:?)? *+$", re.MULTILINE)
_DASH_CELL = re.compile(r"\| *+- *+\|")
_RULE = re.compile(r"(?=.*[-=]{3}) *+[-+=|:]++ *+")
_CELL = r"(?: *+(?:[0-9]{1,3}+|[^\s|]) *+| ++)"
_BARRED_ROW = re.compile(rf"^(?: *+\|)?(?:{_CELL}\|){{2,}}+{_CELL}?$", re.MULTILINE)
_HEADINGS = re.compile(r"^ *+\|(?: *+[^\W\d]{2,}+ ?[0-9]*+ *+\|){3,}+ *+$", re.MULTILINE)
_BOLD = re.compile(r"^\*\*([^*]+)\*\*$")
_WALL = re.compile(f"[{re.escape(WALLS + BLOCKS)}x0]")


def with_tabs(text: str) -> str:
    """The text with tabs between a table's cells. Every line keeps its number."""
    if "\\begin{" in text or ("&" in text and _LATEX_ROW.search(text)):
        return _LATEX.sub("", text).replace("&", "\t")
    if said := _SEPARATOR_LINE.match(text):
        rest = "\n" + text[said.end() :]
        return rest if said[1] in ",; " else rest.replace(said[1], "\t")
    if "|" not in text:
        return text
    if "-+" not in text and _MARKDOWN_RULE.search(text):
        return _from_markdown(text.split("\n"))
    if _BARRED_ROW.search(text, 0, 10_000):
        lines = _HEADINGS.sub("", text, count=1).split("\n")
        lines = ["" if _RULE.fullmatch(line) else line for line in lines]
        if _is_table(lines):
            return _without_bars(lines, is_framed=_is_framed(lines))
    return text


def _from_markdown(lines: list[str]) -> str:
    """Only a table's second line is its rule: further down, `-` may be the floor."""
    in_table = ["|" in line for line in ["", "", *lines]]
    rules = []
    for at, line in enumerate(lines):
        if in_table[at : at + 2] == [False, True] and _MARKDOWN_RULE.fullmatch(line):
            if "--" not in line and sum(map(bool, map(_DASH_CELL.search, lines))) > 1:
                raise MazeError(
                    f"line {at + 1} may be a row of floor or the table's rule: "
                    "write a rule as |---|, or else put commas for all the bars"
                )
            rules.append(line)
            lines[at] = ""
    return _without_bars(lines, is_framed=_is_framed(rules) or _is_framed(lines))


def _is_table(lines: list[str]) -> bool:
    """With a bar between every two cells, and walls of their own, the bars are no walls."""
    rows = [line for line in lines if "|" in line]
    is_even = len({row.count("|") for row in rows}) == 1 and all(map(_BARRED_ROW.fullmatch, rows))
    return is_even and len(rows) > 1 and any(map(_WALL.search, rows))


def _is_framed(lines: list[str]) -> bool:
    """Without a frame, a bar at a row's edge stands beside an empty cell."""
    rows = [line for line in lines if "|" in line]
    has_edge_cells = all(row == f" {row.strip()} " for row in rows)
    return not has_edge_cells and all(row[0] == row[-1] == "|" for row in map(str.strip, rows))


def _without_bars(lines: list[str], *, is_framed: bool) -> str:
    for at, line in enumerate(lines):
        if "|" in line:
            inner = line.strip().removeprefix("|").removesuffix("|") if is_framed else line
            lines[at] = "\t".join(_BOLD.sub(r"\1", cell.strip(" `")) for cell in inner.split("|"))
    return "\n".join(lines)
