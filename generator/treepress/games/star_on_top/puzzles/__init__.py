"""Puzzles and new trees for books: making them, grading them and proving their answers."""
