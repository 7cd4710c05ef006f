"""Getting pieces onto paper, for any game."""
