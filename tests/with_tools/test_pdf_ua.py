import re
import subprocess

from support import treepress


def test_verapdf_passes_every_home_file(tool, published, tmp_path):
    (tmp_path / "names.txt").write_text("Zoë\nŁucja\nЁлка\nNguyễn Thị\nAnn-Q̃", encoding="utf-8")
    for look in ([], ["--ink-saver"]):
        options = ["--names", tmp_path / "names.txt", "--paper", "letter", "--out", tmp_path]
        assert treepress("sheets", *options, *look).exit_code == 0
    for book, *options in (["classroom"], ["advent", "--ink-saver", "--lang", "de"], ["trees"]):
        assert treepress("book", book, *options, "--paper", "a4", "--out", tmp_path).exit_code == 0
    files = [*published.rglob("*.pdf"), *tmp_path.rglob("*.pdf")]
    home = [file for file in files if "print-shop" not in file.name]
    assert len(home) > 50
    command = [tool("verapdf"), "--flavour", "ua1", "--format", "text", "--verbose", *home]
    report = subprocess.run(command, capture_output=True, text=True).stdout.splitlines()
    assert [line for line in report if not line.startswith("PASS")] == []
    assert len(report) == len(home)


def test_poppler_reads_the_free_edition_as_a_rule_book(tool, published):
    command = [
        tool("pdfinfo"),
        "-struct-text",
        published / "star-on-top/star-on-top-free-en-a4.pdf",
    ]
    result = subprocess.run(command, capture_output=True, encoding="utf-8", check=True)
    assert result.stderr == ""
    read = " ".join(re.sub(r'\(block\)|"', "", result.stdout).split())
    assert re.match(r"Document H1 Star on Top Figure: /BBox \[.*?\] P Fill the baubles, make", read)
    assert "H2 Where can a number hang? L LI Lbl 1 LBody P Any number hangs in the bottom" in read
