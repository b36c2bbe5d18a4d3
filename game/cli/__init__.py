"""The `mazerace` command: one module a command, and the terminal views that they share."""

from .program import main
