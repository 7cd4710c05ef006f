import gc

import pytest
from hypothesis import settings

from support import treepress

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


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
    gc.collect()


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """The folder that a plain `treepress build` fills."""
    folder = tmp_path_factory.mktemp("built")
    result = treepress("build", "--out", folder)
    assert result.exit_code == 0, result.output
    return folder


@pytest.fixture
def own(tmp_path):
    """Writes files into a publisher's templates folder, and returns the folder."""
    folder = tmp_path / "my templates"

    def write(files):
        for name, content in files.items():
            path = folder / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return folder

    return write
