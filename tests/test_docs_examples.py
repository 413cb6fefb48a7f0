"""Every Python example in the README and the docs runs.

A page's `python` and `pycon` blocks run in order, in one namespace and an empty folder. A block
with `>>>` prompts must print what it shows. One that starts with `# name.py` is saved as that file.
"""

import doctest
import re
import sys
import textwrap
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
BLOCK = re.compile(r"^ *```(?:python|pycon|py)\n(.*?)^ *```", re.MULTILINE | re.DOTALL)
PAGES = [
    page.relative_to(ROOT).as_posix()
    for page in (ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md")))
    if BLOCK.search(page.read_text(encoding="utf-8"))
]


def test_the_python_page_is_among_them():
    assert "docs/python.md" in PAGES


@pytest.mark.parametrize("page", PAGES)
def test_the_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path[:])
    text, namespace = (ROOT / page).read_text(encoding="utf-8"), {"__name__": "__main__"}
    for block in BLOCK.finditer(text):
        code, line = textwrap.dedent(block[1]), text.count("\n", 0, block.start(1))
        if file := re.match(r"# (\w+\.py)\n", code):
            Path(file[1]).write_text(code, encoding="utf-8")
        if code.startswith(">>>"):
            session = doctest.DocTestParser().get_doctest(code, namespace, page, page, line)
            results = doctest.DocTestRunner(verbose=False).run(session, clear_globs=False)
            assert not results.failed, f"{page}, line {line}"
            namespace = session.globs
        else:
            exec(compile("\n" * line + code, page, "exec"), namespace)
