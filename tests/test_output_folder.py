"""An output folder holds what was last made, and nothing of its user's is ever lost."""

import json
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from support import link, refused, treepress
from treepress.delivery.deliver import deliver
from treepress.delivery.drafts import write_all
from treepress.faults import Fault, Refusal
from treepress.outputs import Output

RECORD = ".treepress/record.json"
STAR = "--game", "star-on-top"
EXPANSION = {"star-on-top/game.toml": "[expansion]\nblank_cards = 1"}
HELD_RUN = """
import sys
from pathlib import Path
from treepress.delivery.deliver import deliver
from treepress.outputs import Output

def outputs():
    yield Output("slow.pdf", b"slow", "")
    print("drafted", flush=True)
    sys.stdin.read()

deliver(Path(sys.argv[1]), outputs())
"""


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


def make(folder, *paths, batch="deck", data=b"ours"):
    deliver(folder, [Output(path, data, "you", batch=batch) for path in paths])


def run(out, *arguments):
    result = treepress(*arguments, "--out", out)
    assert result.exit_code == 0, result.output
    return result.output


def held(folder):
    """Every file and folder in sight."""
    paths = (path.relative_to(folder).as_posix() for path in folder.rglob("*"))
    return {path for path in paths if not path.startswith(".treepress")}


def test_what_a_batch_no_longer_makes_goes_with_its_emptied_folders(out, capsys):
    make(out, "g/a.pdf", "g/old/deep/b.png", "g/shared/c.png")
    make(out, "g/other.pdf", batch="other")
    make(out, "g/class.pdf", batch="")
    make(out, "g/class-2.pdf", batch="")
    (out / "g/shared/mine.png").write_bytes(b"ours")
    make(out, "g/a.pdf")
    names = ["a.pdf", "other.pdf", "class.pdf", "class-2.pdf", "shared", "shared/mine.png"]
    assert held(out) == {"g", *(f"g/{name}" for name in names)}
    assert (
        "Removed 2 files that this no longer makes:\n  g/old/deep/b.png" in capsys.readouterr().out
    )


def test_a_changed_file_is_never_lost(out, capsys):
    make(out, "a.pdf", "b.pdf")
    for name in ("a.pdf", "b.pdf", "c.pdf"):
        (out / name).write_text(f"my {name}")
    make(out, "a.pdf", "c.pdf")
    said = capsys.readouterr()
    assert "Moved 2 old files" in said.out
    assert "b.pdf: it is no longer made, but it stays" in said.err
    (out / "a.pdf").write_text("mine again")
    make(out, "a.pdf", "c.pdf")
    assert not capsys.readouterr().err
    assert {name: (out / name).read_text() for name in held(out) - {"kept"}} == {
        **{"a.pdf": "ours", "b.pdf": "my b.pdf", "c.pdf": "ours"},
        **{"kept/a.pdf": "my a.pdf", "kept/a-2.pdf": "mine again", "kept/c.pdf": "my c.pdf"},
    }


def test_a_copied_folder_is_tidied_by_itself_and_the_record_follows_only_from_the_files(out):
    make(out, "a.pdf", "b.pdf")
    make(out, "c.pdf", batch="other")
    copy, fresh = shutil.copytree(out, out.with_name("copy")), out.with_name("fresh")
    make(copy, "a.pdf")
    make(fresh, "c.pdf", batch="other")
    make(fresh, "a.pdf")
    assert (held(out), held(copy)) == ({"a.pdf", "b.pdf", "c.pdf"}, {"a.pdf", "c.pdf"})
    assert (copy / RECORD).read_bytes() == (fresh / RECORD).read_bytes()


@pytest.mark.parametrize("path", ["../mine.pdf", "{}/mine.pdf", "link/mine.pdf", "link.pdf", "a\0"])
def test_a_record_cannot_lead_out_of_its_folder(out, tmp_path, path, capsys):
    make(out, "a.pdf")
    (mine := tmp_path / "mine.pdf").write_bytes(b"ours")
    if path.startswith("link"):
        link(out / "link", tmp_path)
        link(out / "link.pdf", mine)
    (entry,) = json.loads((out / RECORD).read_text())
    (out / RECORD).write_text(json.dumps([entry, entry | {"path": path.format(tmp_path)}]))
    make(out, "a.pdf")
    assert (out / path if path.startswith("link") else mine).read_bytes() == b"ours"
    assert "Warning" in capsys.readouterr().err


@pytest.mark.parametrize("damage", [b"", b'[{"path": 1}]', b'[{"path": "\xff"}]', b"[" * 9999])
def test_a_damaged_record_is_begun_again(out, damage, capsys):
    make(out, "a.pdf")
    (out / RECORD).write_bytes(damage)
    make(out, "a.pdf", "b.pdf")
    assert "damaged" in capsys.readouterr().err
    make(out, "a.pdf")
    assert held(out) == {"a.pdf"}


def test_a_refusal_after_the_first_draft_changes_nothing(out):
    def outputs():
        yield Output("g/a.pdf", b"new", "")
        raise Refusal(Fault("b.pdf", "", "it is wrong", "Mend it."))

    with pytest.raises(Refusal):
        deliver(out / "deeper", outputs())
    assert not out.exists()
    make(out, "g/a.pdf")
    before = sorted(out.rglob("*"))
    with pytest.raises(Refusal):
        deliver(out, outputs())
    assert (sorted(out.rglob("*")), (out / "g/a.pdf").read_bytes()) == (before, b"ours")


@pytest.mark.parametrize("killed", [True, False])
def test_a_killed_run_s_drafts_go_and_a_live_run_s_stay(out, killed):
    command, pipe = [sys.executable, "-c", HELD_RUN, out], subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe) as slow:
        assert slow.stdout.readline().strip() == b"drafted"
        if killed:
            slow.kill()
            slow.wait()
        make(out, "a.pdf")
        assert len(list(out.glob(".treepress/.drafts-*"))) == (not killed)
        slow.communicate()
    recorded = {entry["path"] for entry in json.loads((out / RECORD).read_text())}
    assert held(out) == recorded == ({"a.pdf"} if killed else {"a.pdf", "slow.pdf"})


def test_a_killed_run_s_drafts_go_from_a_folder_that_has_no_record(out):
    for room in (f".drafts-{'0' * 32}", ".drafts-of-my-own"):
        (out / room).mkdir(parents=True)
        (out / room / "0").touch()
    write_all(out, [Output("game.toml", b"", "")])
    assert {file.name for file in out.iterdir()} == {"game.toml", ".drafts-of-my-own"}


def test_runs_at_once_lose_no_entry(out):
    with ThreadPoolExecutor(6) as pool:
        list(pool.map(lambda n: make(out, f"{n}.pdf", batch=str(n % 3)), range(12)))
    recorded = {entry["path"] for entry in json.loads((out / RECORD).read_text())}
    assert held(out) == recorded
    assert len(recorded) == 3


def test_a_dropped_expansion_goes_only_from_what_is_asked_for_again(own, out, built):
    def expansion():
        return {name for name in held(out) if "expansion" in name or "blank" in name}

    run(out, "build", *STAR, "--templates", own(EXPANSION))
    left = expansion()
    assert "Removed" not in run(out, "build", *STAR, "--edition", "free")
    assert "Removed" not in run(out, "sheets", "--copies", "1")
    for command, gone in (
        (["shop"], ("standard-en.pdf",)),
        (["build", "--paper", "a4"], ("a4.pdf", ".svg")),
    ):
        assert "Removed" in run(out, *command, *STAR)
        assert expansion() == (left := {name for name in left if not name.endswith(gone)})
    assert len(left) == 4
    ours = {name for name in held(built) if not name.startswith("tree-")}
    assert held(out) == ours | left | {"star-on-top/star-on-top-sheets-en-a4.pdf"}


def test_the_record_describes_each_file(built):
    entries = {entry["path"]: entry for entry in json.loads((built / RECORD).read_text("utf-8"))}
    assert entries.keys() == {name for name in held(built) if "." in name} - {"index.html"}
    assert all({"title", "audience", "kind", "language"} <= e.keys() for e in entries.values())
    board = entries["tree-trimming/tree-trimming-board-en-a3.pdf"]
    assert (board["kind"], board["language"], board["paper"]) == ("board", "en", "a3")


def test_with_no_record_our_old_files_are_set_aside_and_no_others(own, out):
    shop = "shop", *STAR, "--preset", "thegamecrafter"
    run(out, *shop, "--templates", own(EXPANSION))
    shutil.rmtree(out / ".treepress")
    images = out / "star-on-top/star-on-top-print-shop-thegamecrafter-en"
    ours, before = set(images.iterdir()), held(out)
    shutil.copy(min(ours), images / "11-dropped-x1-front.png")
    (images / ".11-dropped-x1-back.png.4242.part").touch()
    mine = {shutil.copy(min(ours), images / "my-card.png"), images / "12-mine-x1-front.png"}
    (images / "12-mine-x1-front.png").write_bytes(b"\x89PNG of my own")
    ticket = out / "star-on-top/star-on-top-expansion-job-ticket-thegamecrafter-en.pdf"
    other_preset = shutil.copy(ticket, str(ticket).replace("thegamecrafter", "europe"))
    assert "Moved 4 old files" in run(out, *shop)
    assert set(images.iterdir()) == ours | mine
    assert [str(file) for file in out.glob("star-on-top/*expansion*")] == [other_preset]
    assert {f"kept/{name}" for name in before if "expansion" in name} < held(out)


def test_with_no_record_a_dropped_expansion_goes_whatever_its_kind_of_pdf(own, out):
    run(out, "shop", *STAR, "--templates", own(EXPANSION))
    shutil.rmtree(out / ".treepress")
    assert "Moved 2 old files" in run(out, "shop", *STAR)
    assert not list(out.glob("star-on-top/*expansion*"))


def test_a_link_in_the_record_s_place_is_refused(out, tmp_path):
    out.mkdir()
    link(out / ".treepress", tmp_path)
    assert "a link is in our record's place" in refused("shop", "--out", out)
