"""Reading what a publisher edits: folders, TOML, words and art."""
