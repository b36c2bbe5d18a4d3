"""Checking students' answers, running their solvers, and tournaments."""

from .running.lookup import SaveWatcher, find_solver, solver_estimating_by
