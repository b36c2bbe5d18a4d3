"""The editor without its window: drafts, edits, undo, facts, saving and recovery."""

from .draft import Draft
from .open_drafts import OpenDrafts
