"""What people call the parts of a maze.

In English, Spanish, Portuguese, French, Italian, German, Russian and Chinese, as patterns.
"""

import re

WORDS = {
    "wall": "wall|block(?! (?:is|can) )|obstacle|obstruction|barrier|impassable|cannot cross"
    "|trap|trench|fire|fence|hedge|lava|parede?|mur[oi]?|obst[aá]culo|parete|w[aä]nde?|mauer|стен[аы]|墙|障碍",
    "floor": "open|free|floor|path|passage|passable|walkable|navigable|corridor|empty|road"
    "|caminh?o|pasillo|li[bv]re|chemin|couloir|liber[oa]|weg|frei|проход|путь|通?路|通道",
    "start": "start|begin|entry|entrance|player|mouse|rat|robot"
    "|entrada|in[ií]cio|entr[ée]e|d[ée]part|entrata|ingresso|eingang|вход|старт|入口|起点",
    "goal": "goal|end|exit|finish|cheese"
    "|salida|sa[ií]da|meta|fi[nm]|sortie|arriv[ée]e|uscita|ausgang|ziel|выход|出口|终点",
}
LETTERS = {"wall": "#", "floor": ".", "start": "S", "goal": "E"}

_ARROW = r"(?P<top>[↑^])|(?P<bottom>↓|v\b)|(?P<left>←|<[-=]++)|(?P<right>→|[-=]++>)|\|"
_LABEL = re.compile(
    rf"(?:(?: ++|{_ARROW}|(?P<start>(?:way )?in|enter|you are here|{WORDS['start']})\b"
    rf"|(?P<goal>(?:way )?out|{WORDS['goal']})\b|here\b|!)){{1,6}}",
    re.IGNORECASE,
)
_KINDS = "|".join(f"(?P<{kind}>{words})" for kind, words in WORDS.items())
_CELL = re.compile(rf"""(?<![^,;\t]) *+["']?(?:{_KINDS})["']? *+(?![^,;\t])""", re.IGNORECASE)


def with_cell_symbols(text: str) -> str:
    """With the usual symbols for the cells of a sheet that has words, as in `wall,path,end`."""

    def is_row(line: str, least: int) -> bool:
        return len(_CELL.findall(line)) >= least and not re.search("[:=]", line)

    if sum(is_row(line, 3) for line in text[:10_000].split("\n")) < 2:
        return text
    return "\n".join(
        _CELL.sub(lambda word: LETTERS[word.lastgroup or ""], line) if is_row(line, 2) else line
        for line in text.split("\n")
    )


def is_label(text: str) -> bool:
    """Whether it is only a word or an arrow, such as people write beside an opening."""
    return len(text := text.strip()) < 30 and _LABEL.fullmatch(text) is not None


def labelled_end(text: str, side: str) -> str:
    """`start` or `goal` for a label on that side of a maze, and nothing for other text.

    The side is `top`, `bottom`, `left` or `right`.
    """
    label = _LABEL.fullmatch(text.strip()) if is_label(text) else None
    if label is None:
        return ""
    if label["start"] or label["goal"]:
        return "start" if label["start"] else "goal"
    across = ("top", "bottom") if side in ("top", "bottom") else ("left", "right")
    towards = next((way for way in across if label[way]), "")
    return towards and ("goal" if towards == side else "start")


def with_end_letters(row: str) -> str:
    """With S and E for the cells of a sheet that say `Start` and `Exit`."""
    return re.sub(r"\w{3,}", lambda word: LETTERS.get(labelled_end(word[0], "top"), word[0]), row)
