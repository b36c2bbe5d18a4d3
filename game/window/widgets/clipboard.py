"""The system's clipboard, which another program may be holding."""

import pygame

from ...maze import MazeError

_BUSY = "The clipboard can't be used just now: another program may be holding it. Try again."


def copy(text: str) -> None:
    try:
        pygame.scrap.put_text(text.replace("\0", "").encode(errors="replace").decode())
    except pygame.error:
        raise MazeError(_BUSY) from None


def paste() -> str:
    try:
        return pygame.scrap.get_text()
    except pygame.error:
        raise MazeError(_BUSY) from None
    except UnicodeError:
        raise MazeError("What is on the clipboard is not text.") from None
