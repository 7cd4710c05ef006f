"""Whole games: every page laid out and checked, and then written as files."""
