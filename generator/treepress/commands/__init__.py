"""What each command does: check, lay out, write."""
