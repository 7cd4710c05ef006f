"""Reads the cells of text files and workbooks, hidden ones included, and judges none."""
