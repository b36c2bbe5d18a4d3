"""Every generator. A line here puts one in every menu, command and shared test."""

from game.generate.backtracker import BACKTRACKER

GENERATORS = {generator.name: generator for generator in (BACKTRACKER,)}
