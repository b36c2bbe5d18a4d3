"""Judging a student's answer, and trying a solver on mazes made to catch the usual bugs."""
