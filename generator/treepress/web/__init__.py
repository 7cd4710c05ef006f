"""Offline web pages, made from the same blocks and scenes as the paper."""
