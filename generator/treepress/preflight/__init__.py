"""Judges a PDF for a press as it stands on disk. It shares no code with the writers."""
