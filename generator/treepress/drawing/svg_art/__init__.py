"""SVG art read into a scene. Only flat, printable features pass, and no other file is opened."""
