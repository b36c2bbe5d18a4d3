"""Mazerace: a maze game and search visualizer."""

import os

# Or a search down one column of a large maze claims dozens of 2 MB pages, and stalls a frame.
os.environ.setdefault("NUMPY_MADVISE_HUGEPAGE", "0")

__version__ = "0.1.0"
