"""The tournament screen: a league, and a bar chart for each kind of maze."""

from .screen import TournamentScreen

__all__ = ["TournamentScreen"]
