"""Judges a card file as it stands on disk. It shares no code with the writers."""
