"""The door through which a saved folder comes in. Nothing behind it knows of formats."""
