"""Mazes, searches, sprites and text, onto a pygame surface. Nothing here needs a window."""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")  # or pygame greets on standard output
