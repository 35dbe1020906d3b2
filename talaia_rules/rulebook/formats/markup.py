"""HTML, through Jinja. Every value is escaped unless a filter here vouches for it."""

import re
from base64 import b64encode
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING, Final

from talaia_rules.core.errors import needs_extra
from talaia_rules.core.values.strings import printable
from talaia_rules.kit.drawing.svg import Picture

if TYPE_CHECKING:
    from jinja2 import Environment

TEMPLATES: Final = Path(__file__).parent.parent / "templates"
TOP: Final = "rulebook-top"
"""The id at the head of every edition, by which a file is known to be ours."""


def plain(text: str) -> str:
    """Text on one line, with no control character."""
    return printable(re.sub(r"[ \t]*\n\s*", " ", text))


def render(template: str, **values: object) -> str:
    """A template, filled."""
    return _environment().get_template(template).render(values)


@cache
def _environment() -> "Environment":
    with needs_extra("docs"):
        from jinja2 import Environment, FileSystemLoader, StrictUndefined
        from markupsafe import Markup

    def html_text(value: object) -> object:
        return value if isinstance(value, Markup) else plain(str(value))

    def asset(name: str) -> Markup:
        """A page is one file, so a script's imports are written into it."""
        text = (TEMPLATES / name).read_text(encoding="utf-8")
        return Markup(re.sub(r'(?m)^import .* from "\./(.*)";$', lambda line: str(asset(line[1])), text))

    def script_hash(name: str) -> str:
        return b64encode(sha256(asset(name).encode()).digest()).decode()

    def inline(picture: Picture) -> Markup:
        return Markup(picture.svg)

    environment = Environment(
        loader=FileSystemLoader(TEMPLATES),
        autoescape=True,
        finalize=html_text,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters.update(asset=asset, script_hash=script_hash, inline=inline)
    return environment
