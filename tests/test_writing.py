"""When the files, or the list of them, cannot be written."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from support import refused


def test_a_locked_file_is_told_with_what_is_new_and_what_is_old(tmp_path, monkeypatch):
    replace = Path.replace

    def locked(draft, target):
        if "ticket" in target.name:
            raise PermissionError(13, "Permission denied")
        return replace(draft, target)

    monkeypatch.setattr(Path, "replace", locked)
    said = refused("shop", "--game", "star-on-top", "--out", tmp_path)
    assert "are new: star-on-top/star-on-top-print-shop-standard-en.pdf;" in said
    assert "old, or missing: star-on-top/star-on-top-job-ticket-standard-en.pdf." in said
    assert [file.suffix for file in tmp_path.glob("star-on-top/*")] == [".pdf"]


@pytest.mark.parametrize("stream", ["read-only", "broken pipe"])
def test_a_standard_output_that_takes_nothing(tmp_path, stream):
    reading, writing = os.pipe()
    os.close(writing if stream == "read-only" else reading)
    output = reading if stream == "read-only" else writing
    command = [sys.executable, "-m", "treepress", "sheets", "--copies", "1", "--out", tmp_path]
    result = subprocess.run(command, stdout=output, stderr=subprocess.PIPE, text=True, check=False)
    os.close(output)
    assert result.returncode == 1
    assert "Traceback" not in result.stderr
    assert "Exception" not in result.stderr
    assert list(tmp_path.rglob("*.pdf"))
