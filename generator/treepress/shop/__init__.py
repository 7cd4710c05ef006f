"""What a print shop gets: presets, orders with their job tickets, and their files."""
