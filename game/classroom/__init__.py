"""Checking students' answers, running their solvers, and tournaments."""

from game.classroom.lookup import SaveWatcher, find_solver

__all__ = ["SaveWatcher", "find_solver"]
