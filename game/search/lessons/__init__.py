"""Pseudocode, narration and predicting: what Learn says about each solver."""
