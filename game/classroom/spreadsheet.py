"""Rows as a CSV that Excel opens, and in which text stays text."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

from ..text import printable

BYTE_ORDER_MARK = "\ufeff"  # without it, Excel reads a CSV in the local code page
# Where a spreadsheet would see a formula, and run it. In many countries it splits rows at `;`.
_FORMULA = re.compile(r'(^|;)(?=[\s"]*[=+\-@])')


def csv_text(heads: Sequence[str], rows: Iterable[Iterable[object]]) -> str:
    text = io.StringIO()
    csv.writer(text).writerows([heads, *(map(_field, row) for row in rows)])
    return BYTE_ORDER_MARK + text.getvalue()


def _field(value: object) -> object:
    if isinstance(value, bool):
        return int(value)
    return _FORMULA.sub(r"\1'", printable(value)) if isinstance(value, str) else value
