"""Checks that need veraPDF, poppler or Chromium. A missing tool fails them: none is skipped."""

import shutil
from pathlib import Path

import pytest

from support import treepress

AXE = Path(__file__).parents[2] / "build/tools/node_modules/axe-core/axe.min.js"
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-gpu"]


@pytest.fixture(scope="session")
def tool():
    """Finds a program on PATH, which `make test-tools` extends with build/tools/bin."""

    def find(name):
        return shutil.which(name) or pytest.fail(f"{name} is missing: run .ci/install-tools")

    return find


@pytest.fixture(scope="session")
def browser(tool):
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=tool("chromium"), args=QUIET)


@pytest.fixture
def tab(browser):
    """Opens a browser tab, with Playwright's options such as `viewport`."""
    opened = []

    def open_tab(**options):
        opened.append(browser.new_page(**options))
        return opened[-1]

    yield open_tab
    for page in opened:
        page.close()


@pytest.fixture(scope="session")
def axe():
    """Asserts that axe-core finds nothing on a page, and returns the rules that applied."""
    assert AXE.exists(), "axe-core is missing: run .ci/install-tools"

    def run(page):
        results = page.evaluate(f"{AXE.read_text('utf-8')}; axe.run()")
        assert {rule["id"]: rule["nodes"][0]["html"][:200] for rule in results["violations"]} == {}
        return {rule["id"] for rule in results["passes"]}

    return run


@pytest.fixture(scope="session")
def published(tmp_path_factory):
    """Every language on A4, from a publisher with a name and a link."""
    templates, folder = tmp_path_factory.mktemp("templates"), tmp_path_factory.mktemp("published")
    (templates / "publisher.toml").write_text(
        'name = "Fir & Co"\ncopyright = "© Fir & Co"\nterms = "For one family or class."\n'
        'full_edition_link = "https://example.org/shop?game=1&from=free"\n',
        encoding="utf-8",
    )
    options = ["--lang", "all", "--paper", "a4", "--templates", templates, "--out", folder]
    result = treepress("build", *options)
    assert result.exit_code == 0, result.output
    return folder
