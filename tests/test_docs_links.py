"""Every link in the manual leads to a file that exists, and to a heading in it."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[1]
DOCS = sorted(ROOT.glob("docs/**/*.md"))
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *DOCS]

FENCED = re.compile(r"^ *```.*?^ *```", re.MULTILINE | re.DOTALL)
HEADING = re.compile(r"^#+ (.+)", re.MULTILINE)
LINK = re.compile(r'(?:\]\(|<img src=")([^)"\s]+)')


def prose(page):
    return FENCED.sub("", page.read_text(encoding="utf-8"))


def anchors(page):
    """As GitHub makes them from headings."""
    headings = HEADING.findall(prose(page))
    return {re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings}


def local_links(page):
    return [link for link in LINK.findall(prose(page)) if not re.match(r"[a-z]+:", link)]


def target_of(page, link):
    path = link.partition("#")[0]
    return (page.parent / path).resolve() if path else page


def resolves(page, link):
    target, anchor = target_of(page, link), link.partition("#")[2]
    return target.exists() and (not anchor or anchor in anchors(target))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_every_link_resolves(page):
    assert [link for link in local_links(page) if not resolves(page, link)] == []


def test_the_readme_links_to_every_page():
    readme = ROOT / "README.md"
    assert set(DOCS) <= {target_of(readme, link) for link in local_links(readme)}


def test_a_missing_file_or_heading_is_noticed(tmp_path):
    page = tmp_path / "page.md"
    text = "# It's `here`\n[a](#its-here) [b](page.md#code) [c](gone.md)\n```\n# code\n```\n"
    page.write_text(text, encoding="utf-8")
    assert [resolves(page, link) for link in local_links(page)] == [True, False, False]
