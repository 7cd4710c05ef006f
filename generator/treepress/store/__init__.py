"""What a store shows and what its buyers read, for any game."""
