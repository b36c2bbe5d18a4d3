"""What a solver searches: a plain maze's cells, or the states of a level with pieces."""
