"""SVG art: flat shapes are read into a scene, and resvg draws all else. No link is followed."""
