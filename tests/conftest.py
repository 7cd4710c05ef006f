import pytest
from hypothesis import settings

from support import treepress

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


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
