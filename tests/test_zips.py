"""Archives: a store's upload, a translator's workbook, a copied folder's record."""

import sys

from treepress.zips import packed


def test_windows_packs_the_same_bytes(monkeypatch):
    files = [("svg/a.svg", b"<svg/>")]
    here = packed(files)
    monkeypatch.setattr(sys, "platform", "linux" if sys.platform == "win32" else "win32")
    assert packed(files) == here
