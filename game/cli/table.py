"""Rows of values as aligned columns."""

from collections.abc import Collection, Iterable, Sequence

from ..text import amount, printable

Value = str | float | None


def table(
    heads: Sequence[str], rows: Iterable[Sequence[Value]], left: Collection[int] = (0,)
) -> str:
    """Columns align right, but for those numbered in `left`. None shows as a dash."""
    lines = [list(heads), *([_text(value) for value in row] for row in rows)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    forms = [f"{'<' if column in left else '>'}{width}" for column, width in enumerate(widths)]
    return "\n".join("  ".join(map(format, line, forms)).rstrip() for line in lines)


def _text(value: Value) -> str:
    if value is None:
        return "-"
    return printable(value) if isinstance(value, str) else amount(value)
