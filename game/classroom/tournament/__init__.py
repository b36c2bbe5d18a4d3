"""Many races on seeded mazes, and the standings that they add up to."""
