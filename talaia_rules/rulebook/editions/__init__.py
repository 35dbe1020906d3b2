"""The editions. Each is a module whose `compose` makes a `Document` of blocks from a `Source`."""

from collections.abc import Callable, Mapping
from typing import Final

from attrs import frozen

from talaia_rules.rulebook.blocks import Document
from talaia_rules.rulebook.editions import aid, faq, learn, printables, reference
from talaia_rules.rulebook.source import Source

FORMATS: Final = ("html", "md", "pdf")


@frozen
class Edition:
    """How to write one kind of book, and the formats that it comes in, with the usual one first."""

    compose: Callable[[Source], Document]
    formats: tuple[str, ...] = FORMATS


EDITIONS: Final[Mapping[str, Edition]] = {
    "reference": Edition(reference.compose),
    "learn": Edition(learn.compose),
    "aid": Edition(aid.compose),
    "faq": Edition(faq.compose),
    "print": Edition(printables.compose, ("pdf",)),
}
