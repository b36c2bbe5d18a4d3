"""Mazerace: a maze game and search visualizer."""

__version__ = "0.1.0"
