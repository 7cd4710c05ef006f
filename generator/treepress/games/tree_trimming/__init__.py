"""The Tree Trimming Game, the tile-laying game."""
