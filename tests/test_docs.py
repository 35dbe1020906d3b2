"""The examples in the README and the docs run, and their links lead somewhere.

A page's blocks run in order, in an empty folder that holds a link to `spec`. A `python` block is executed, a
`pycon` block is a doctest, and in a `console` block the lines under each `$ talaia-rules` command must appear
in its output, in order, with `…` for any text. A block after `<!-- file: NAME -->` is written to that file.
"""

import doctest
import re
import shlex
import sys
import types

import pytest

from tests.support import ROOT, run_cli

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r"(?:^<!-- file: (\S+) -->\n+)?^```(\w*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)
RUNNABLE = [
    page for page in PAGES if re.search(r"^```(python|pycon|console)$", page.read_text("utf-8"), re.MULTILINE)
]


def run_console(block):
    for command, shown in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", block, re.MULTILINE):
        program, *arguments = shlex.split(command)
        assert program == "talaia-rules", f"only talaia-rules runs in a console block: {command}"
        code, out, err = run_cli(*arguments)
        assert code == 0 or (code in (1, 2) and shown.strip()), f"{command}: {err}"
        unread = " ".join(f"{out}\n{err}".split())
        for piece in filter(str.strip, re.split("[\n…]", shown)):
            _, found, unread = unread.partition(" ".join(piece.split()))
            assert found, f"{command} did not print {piece!r} there:\n{out}{err}"


@pytest.mark.parametrize("page", RUNNABLE, ids=lambda page: page.name)
def test_the_examples_run(page, tmp_path, monkeypatch):
    (tmp_path / "spec").symlink_to(ROOT / "spec")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setitem(sys.modules, "page", module := types.ModuleType("page"))
    for file, language, block in BLOCK.findall(page.read_text("utf-8")):
        if file:
            (tmp_path / file).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / file).write_text(block, encoding="utf-8")
        elif language == "python":
            exec(compile(block, f"<{page.name}>", "exec"), vars(module))
        elif language == "pycon":
            example = doctest.DocTestParser().get_doctest(block, vars(module), page.name, str(page), 0)
            runner = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE)
            assert runner.run(example, clear_globs=False).failed == 0
            vars(module).update(example.globs)
        elif language == "console":
            run_console(block)


def anchors(page):
    text = BLOCK.sub("", page.read_text("utf-8"))
    headings = re.findall(r"^#+ (.*)", text, re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings} | set(
        re.findall(r'<a (?:id|name)="([^"]+)"', text)
    )


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    prose = re.sub(r"`[^`\n]*`", "", BLOCK.sub("", page.read_text("utf-8")))
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#\s]*)(?:#([^)\s]*))?\)", prose):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), f"{path}#{anchor}"


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text("utf-8")
    assert [page.name for page in PAGES[1:] if f"docs/{page.name}" not in readme] == []
