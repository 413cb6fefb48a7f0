"""Every Python example in the README and the docs runs."""

from pathlib import Path

import pytest

from tests.support.examples import BLOCK, run_examples

ROOT = Path(__file__).parents[1]
PAGES = [
    page.relative_to(ROOT).as_posix()
    for page in (ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md")))
    if BLOCK.search(page.read_text(encoding="utf-8"))
    and page.name != "protocol.md"  # Its client needs a table: see terminal/test_own_bot.py.
]


def test_the_python_page_is_among_them():
    assert "docs/programmers/python.md" in PAGES


@pytest.mark.parametrize("page", PAGES)
def test_the_examples_run(page, tmp_path, monkeypatch):
    run_examples(ROOT / page, tmp_path, monkeypatch)
