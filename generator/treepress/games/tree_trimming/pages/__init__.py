"""The rules booklet, a page a file."""
