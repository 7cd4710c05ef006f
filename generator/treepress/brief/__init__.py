"""The illustrator's brief: every figure, and where it is printed."""
