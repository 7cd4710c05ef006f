import gc
import hashlib
import shutil
from functools import partial
from pathlib import Path
from typing import NamedTuple

import pytest
from filelock import FileLock
from hypothesis import settings
from PIL import Image

from drafts import write
from support import treepress

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")
Image.core.set_blocks_max(16)  # memory for a rendered page is reused, not asked for afresh


@pytest.hookimpl(wrapper=True)
def pytest_collection():
    """What is imported and collected lasts the whole run, so the collector need not look at it."""
    gc.disable()
    try:
        return (yield)
    finally:
        gc.freeze()


def pytest_sessionfinish():
    gc.freeze()  # or pytest and Python would go through every cache on their way out


@pytest.fixture(autouse=True)
def _collect_only_between_tests():
    """The command runs with the collector off, which saves a fifth of its time."""
    gc.disable()
    yield
    gc.collect(0)  # all that the test made; older objects are looked at once a module


@pytest.fixture(autouse=True, scope="module")
def _collect_between_modules():
    gc.disable()
    yield
    gc.collect(1)  # what outlives its module is a cache, and is not looked at again


@pytest.fixture(scope="session")
def once(request, tmp_path_factory):
    """`once(name, fill)` is a folder that `fill(folder)` filled, once for all xdist's workers.

    Tests only read it.
    """
    base = tmp_path_factory.getbasetemp()
    shared = (base.parent if hasattr(request.config, "workerinput") else base) / "once"
    shared.mkdir(exist_ok=True)

    def filled(name, fill):
        folder, done = shared / name, shared / f"{name}.done"
        with FileLock(shared / f"{name}.lock"):
            if not done.exists():
                shutil.rmtree(folder, ignore_errors=True)  # what a failed attempt left
                folder.mkdir()
                fill(folder)
                done.touch()
        return folder

    return filled


class Run(NamedTuple):
    folder: Path
    output: str


@pytest.fixture(scope="session")
def run_once(once):
    """The `--out` folder and the output of a command that succeeds, shared by all who ask."""

    def run(*arguments):
        def fill(folder):
            result = treepress(*arguments, "--out", folder / "out")
            assert result.exit_code == 0, result.output
            (folder / "said").write_text(result.output, "utf-8")

        digest = hashlib.sha256(repr(arguments).encode()).hexdigest()
        folder = once(f"{arguments[0]}-{digest[:8]}", fill)
        return Run(folder / "out", (folder / "said").read_text("utf-8"))

    return run


@pytest.fixture(scope="session")
def built(run_once):
    """The folder that a plain `treepress build` fills."""
    return run_once("build").folder


@pytest.fixture
def own(tmp_path):
    """Writes files into a publisher's templates folder, and returns the folder."""
    return partial(write, tmp_path / "my templates")
