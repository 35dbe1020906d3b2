"""The Jinja environment. Every value is escaped for its format unless a filter here vouches for it."""

import re
from base64 import b64encode
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING

from talaia_rules.core.errors import needs_extra
from talaia_rules.core.strings import printable
from talaia_rules.kit.svg import Picture

if TYPE_CHECKING:
    from jinja2 import Environment

TEMPLATES = Path(__file__).parent / "templates"

# Marks that mean something anywhere in GitHub's Markdown, what it turns into links, and what opens a block.
_MARKDOWN_MARKS = re.compile(
    r"[\\`*_\[\]<>|~$#&@]|:(?=[\w/+-])|(?<=www)\.|^[-+=]|(?<=\d)[.)](?= |$)(?P<list>)", re.IGNORECASE
)


class Verbatim(str):
    """Markdown that a template made itself."""


def markdown_text(value: object) -> str:
    """A value as Markdown that shows exactly its text."""
    if isinstance(value, Verbatim):
        return value
    text = _one_line(value).strip()

    def escaped(mark: re.Match[str]) -> str:
        ends_a_sentence = mark["list"] is not None and not text[: mark.start()].isdigit()
        return mark[0] if ends_a_sentence else f"\\{mark[0]}"

    return _MARKDOWN_MARKS.sub(escaped, text)


def plain(text: str) -> str:
    """Text on one line, with no control character."""
    return printable(re.sub(r"[ \t]*\n\s*", " ", text))


def _one_line(value: object) -> str:
    return plain(str(value))


def render(template: str, **values: object) -> str:
    """A template, filled."""
    return _environment(markdown=".md" in template).get_template(template).render(values)


@cache
def _environment(*, markdown: bool) -> "Environment":
    with needs_extra("docs"):
        from jinja2 import Environment, FileSystemLoader, StrictUndefined
        from markupsafe import Markup

    def html_text(value: object) -> object:
        return value if isinstance(value, Markup) else _one_line(value)

    def asset(name: str) -> Markup:
        return Markup((TEMPLATES / name).read_text(encoding="utf-8"))

    def script_hash(name: str) -> str:
        return b64encode(sha256(asset(name).encode()).digest()).decode()

    def inline(picture: Picture) -> Markup:
        return Markup(picture.svg)

    environment = Environment(
        loader=FileSystemLoader(TEMPLATES),
        autoescape=not markdown,
        finalize=markdown_text if markdown else html_text,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters.update(asset=asset, script_hash=script_hash, inline=inline, verbatim=Verbatim)
    return environment
