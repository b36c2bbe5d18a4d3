"""The `key: value` lines at the top of a file: its title, a level's rules, a recipe."""

import re
from collections.abc import Iterable

ENTRY = re.compile(r"\s*+([A-Za-z][\w-]*+(?: [A-Za-z]++)?):(?!//)(.*)")


def read_header(lines: Iterable[str]) -> dict[str, str]:
    """The entries among these lines, with their keys in lower case and without spaces."""
    entries = filter(None, map(ENTRY.fullmatch, lines))
    return {entry[1].lower().replace(" ", "-"): entry[2].strip() for entry in entries}
