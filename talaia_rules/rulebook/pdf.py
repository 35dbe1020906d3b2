"""PDF, through typst. The book reaches the layout as JSON, so no text of it is ever read as typst code."""

import json

import attrs

from talaia_rules.core.errors import needs_extra
from talaia_rules.kit.svg import Picture
from talaia_rules.rulebook.book import Book
from talaia_rules.rulebook.markup import TEMPLATES, plain


def typeset(book: Book) -> bytes:
    """The book as a PDF, in typst's own fonts and with no date, so that it is the same on every machine."""
    with needs_extra("pdf"):
        import typst

    return typst.compile(
        (TEMPLATES / "rulebook.typ").read_bytes(),
        format="pdf",
        ignore_system_fonts=True,
        sys_inputs={"book": json.dumps(_data(book))},
    )


def _data(value: object) -> object:
    if isinstance(value, Picture):
        return {"svg": value.svg, "alt": plain(value.alt), "width": value.size[0]}
    if isinstance(value, tuple):
        return [_data(item) for item in value]
    if isinstance(value, dict):
        return {key: _data(item) for key, item in value.items()}
    kind: type = type(value)
    if attrs.has(kind):
        return {field.name: _data(getattr(value, field.name)) for field in attrs.fields(kind)}
    return plain(value) if isinstance(value, str) else value
