"""The tournament screen: the standings, and a bar chart for each kind of maze."""

from .screen import TournamentScreen
