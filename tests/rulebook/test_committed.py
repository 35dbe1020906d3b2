"""The generated pages under docs/ keep up with the code. `make docs` writes them."""

import re
from importlib import import_module

from talaia_rules.registry import BUILT_IN
from tests.rulebook.reading import every_game
from tools import api_reference, generate_docs

STALE = "stale: run `make docs`"


@every_game
def test_the_committed_rulebooks_are_up_to_date(name):
    committed = {path: path.read_bytes() for path in generate_docs.committed_files(name)}
    fresh = generate_docs.rulebook_files(name)
    assert sorted(path.name for path in committed | fresh if committed.get(path) != fresh.get(path)) == [], (
        STALE
    )


def test_nothing_else_is_among_them():
    assert generate_docs.committed_files() == set().union(*map(generate_docs.committed_files, BUILT_IN))


def test_the_api_reference_is_up_to_date():
    is_fresh = (generate_docs.DOCS / "api.md").read_text("utf-8") == api_reference.page()
    assert is_fresh, STALE


def test_the_api_reference_has_every_public_name_under_a_link_of_its_own():
    page = (generate_docs.DOCS / "api.md").read_text("utf-8")
    modules = re.findall(r"^## (\S+)$", page, re.MULTILINE)
    assert {"talaia_rules", "talaia_rules.rulebook", "talaia_rules.adapters.service"} < set(modules)
    public = [f"{module}.{name}" for module in modules for name in import_module(module).__all__]
    assert re.findall(r"^### (\S+)$", page, re.MULTILINE) == public
    assert len(set(re.findall(r"\]\(#(\S+?)\)", page))) == len(modules) + len(public)


def test_the_api_reference_shows_signatures_and_docstrings_and_nothing_private(tmp_path):
    (tmp_path / "toy").mkdir()
    (tmp_path / "toy" / "__init__.py").write_text(
        '"""A toy."""\n__all__ = ["roll"]\n'
        'def roll(dice: int, *, sides: int = 6) -> int:\n    """Throw some dice."""\n'
        'def cheat(): """Load them."""\n'
    )
    page = api_reference.page("toy", tmp_path)
    assert "```py\ndef roll(dice: int, *, sides: int = 6) -> int\n```\n\nThrow some dice." in page
    assert "cheat" not in page
