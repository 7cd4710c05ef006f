"""The rules as a web page, written from the same blocks as the paper."""
