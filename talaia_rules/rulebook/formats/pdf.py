"""PDF, through typst. The book reaches the layout as JSON, so no text of it is ever read as typst code."""

import json
import math
from collections.abc import Sequence
from typing import Final

import attrs

from talaia_rules.core.errors import needs_extra
from talaia_rules.kit.drawing.svg import MARGIN, Picture
from talaia_rules.rulebook.blocks import Document
from talaia_rules.rulebook.formats.markup import TEMPLATES, plain

PAPERS: Final = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
"""Each paper's width and height, in millimetres."""

# Copy-fitting: the first of these scales at which no page is left short is used, or else the best of them.
_ZOOMS: Final = (1, 0.97, 1.04, 0.94, 1.08)
# The share of the first page, of the last and of any other that must be filled.
_FULL_AT_FIRST, _FULL_AT_LAST, _FULL = 0.6, 0.55, 0.7
# So that a long book is still built in seconds: after this many pages of trials, this shortfall will do.
_TOLERANCES: Final = {0: 0.0, 15: 0.05**2, 45: math.inf}


def typeset(document: Document, paper: str) -> bytes:
    """The book as a PDF, in typst's own fonts and with no date, so that it is the same on every machine."""
    with needs_extra("pdf"):
        import typst

    layout = (TEMPLATES / "rulebook.typ").read_bytes()
    inputs = {"book": json.dumps(_data(document)), "paper": json.dumps(PAPERS[paper])}
    shortfalls, trial_pages = dict[float, float](), 0
    # A book with no page numbers is a set of sheets, each of a fixed size.
    for zoom in _ZOOMS if document.footer else ():
        dummy = {**inputs, "zoom": str(zoom), "dummy": "true"}
        filled = json.loads(
            typst.query(layout, "<filled>", "value", one=True, ignore_system_fonts=True, sys_inputs=dummy)
        )
        shortfalls[zoom], trial_pages = _shortfall(filled), trial_pages + len(filled)
        tolerance = max(allowed for pages, allowed in _TOLERANCES.items() if trial_pages >= pages)
        if min(shortfalls.values()) <= tolerance:
            break
    inputs["zoom"] = str(min(shortfalls, key=shortfalls.__getitem__, default=1))
    return typst.compile(layout, format="pdf", ignore_system_fonts=True, sys_inputs=inputs)


def _shortfall(filled: Sequence[float]) -> float:
    """How much too empty some pages are, given the share of each that is filled."""
    wanted = [_FULL_AT_FIRST, *[_FULL] * (len(filled) - 2), _FULL_AT_LAST]
    return sum(max(0, least - share) ** 2 for least, share in zip(wanted, filled, strict=False))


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
