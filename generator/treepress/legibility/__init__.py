"""Judges what is really on a page: whether it can be read, written on and told apart."""
