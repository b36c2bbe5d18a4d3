"""A set of different mazes for a class, and the rules by which a search is traced on paper."""
