"""Wording that the window and the terminal share."""

_JOINERS = "\u200c\u200d"  # invisible, but part of Persian words and of some emoji


def printable(text: str) -> str:
    """A user's text as one plain line: a control code can't move the cursor or break a file."""
    return "".join(
        c if c.isprintable() or c in _JOINERS else " " if c.isspace() else "\ufffd" for c in text
    )


def plural(count: int, noun: str) -> str:
    """`1 move`, `1,200 moves`."""
    return f"{count:,} {noun}" + ("" if count == 1 else "s")


def listed(words: list[str]) -> str:
    """`DFS`, `DFS and BFS`, `DFS, BFS and A*`."""
    return " and ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


def ordinal(number: int) -> str:
    """`1st`, `2nd`, `11th`."""
    last = 0 if number % 100 in (11, 12, 13) else number % 10
    return f"{number}{('th', 'st', 'nd', 'rd')[last] if last < 4 else 'th'}"


def amount(number: float) -> str:
    """A cost or an estimate: `1,200`, or with diagonal moves `4.83`."""
    return f"{number:,.2f}".rstrip("0").rstrip(".")
