"""The editor without its window: drafts, edits, undo, facts, saving and recovery."""

from game.edit.desk import Desk
from game.edit.draft import Draft

__all__ = ["Desk", "Draft"]
