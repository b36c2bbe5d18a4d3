"""How large a maze may be, and the error for one that can't be used."""

MAX_CELLS = 4096 * 4096
MAX_LAYERS = 64


class MazeError(ValueError):
    """Bad input. The message is one plain sentence, fit to show to the user as it is."""


def size_text(layers: int, rows: int, cols: int) -> str:
    """A size as shown to people: rows × columns, then the layers if there are several."""
    return f"{rows} × {cols}" + (f" × {layers}" if layers > 1 else "")


def check_size(layers: int, rows: int, cols: int) -> None:
    """Refuse a size past the limits. Call it before spending memory on the maze."""
    if layers > MAX_LAYERS:
        raise MazeError(f"{layers:,} layers are past the limit of {MAX_LAYERS} layers")
    if layers * rows * cols > MAX_CELLS:
        raise MazeError(f"{size_text(layers, rows, cols)} is past the limit of {MAX_CELLS:,} cells")
