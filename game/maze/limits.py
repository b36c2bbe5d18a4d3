"""How large a maze may be, and the error for one that can't be used."""

MAX_CELLS = 4096 * 4096
MAX_LAYERS = 64


class MazeError(ValueError):
    """Bad input. The message is one plain sentence, fit to show to the user as it is."""


def check_size(layers: int, rows: int, cols: int) -> None:
    """Refuse a size past the limits. Call it before spending memory on the maze."""
    if layers > MAX_LAYERS:
        raise MazeError(f"{layers:,} layers are past the limit of {MAX_LAYERS} layers")
    if layers * rows * cols > MAX_CELLS:
        size = f"{rows} × {cols}" + (f" × {layers}" if layers > 1 else "")
        raise MazeError(f"{size} is past the limit of {MAX_CELLS:,} cells")
