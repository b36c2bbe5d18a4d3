"""A race in lanes, in an arena or in the tower, with its standings: for the window and films."""

from enum import StrEnum


class RaceView(StrEnum):
    LANES = "lanes"
    ARENA = "arena"
    TOWER = "tower"
