"""Geometry, the scene, colour, type and art: what a page is made of, in no file format."""
