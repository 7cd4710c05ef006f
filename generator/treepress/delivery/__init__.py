"""An output folder holds exactly what was last made, and whatever its user has put there."""
