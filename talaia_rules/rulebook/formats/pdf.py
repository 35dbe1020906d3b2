"""PDF, through typst. The book reaches the layout as JSON, so no text of it is ever read as typst code."""

import json
from typing import Final

import attrs

from talaia_rules.core.errors import needs_extra
from talaia_rules.kit.drawing.svg import MARGIN, Picture
from talaia_rules.rulebook.blocks import Document
from talaia_rules.rulebook.formats.markup import TEMPLATES, plain

PAPERS: Final = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
"""Each paper's width and height, in millimetres."""


def typeset(document: Document, paper: str) -> bytes:
    """The book as a PDF, in typst's own fonts and with no date, so that it is the same on every machine."""
    with needs_extra("pdf"):
        import typst

    return typst.compile(
        (TEMPLATES / "rulebook.typ").read_bytes(),
        format="pdf",
        ignore_system_fonts=True,
        sys_inputs={"book": json.dumps(_data(document)), "paper": json.dumps(PAPERS[paper])},
    )


def _data(value: object) -> object:
    if isinstance(value, Picture):
        size = dict(zip(("width", "height"), value.size, strict=True))
        return {"kind": "Picture", "svg": value.svg, "alt": plain(value.alt), "margin": MARGIN, **size}
    if isinstance(value, tuple):
        return [_data(item) for item in value]
    kind: type = type(value)
    if attrs.has(kind):
        fields = {field.name: _data(getattr(value, field.name)) for field in attrs.fields(kind)}
        return {"kind": kind.__name__, **fields}
    return plain(value) if isinstance(value, str) else value
