"""What each command does, as the `run` of a module with its name: check, lay out, write."""
