"""Files on disk: where they are, their names, writing them whole, and the user's stored data."""
