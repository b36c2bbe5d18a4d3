"""The record that is kept beside a solver, and a search as it stood at any step."""
