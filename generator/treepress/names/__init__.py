"""Lists of players, as teachers save them."""
