"""Star on Top, the roll-and-write game."""
