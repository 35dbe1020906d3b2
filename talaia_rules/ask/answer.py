"""The parts of the answer to a question."""

from collections.abc import Callable

from attrs import field, frozen

from talaia_rules.core.options import OptionValue
from talaia_rules.explain import Finding, Ruling
from talaia_rules.kit.drawing.svg import Picture
from talaia_rules.records.record import Record


@frozen
class OtherCase:
    """The verdict if something that the question left out was not as assumed."""

    condition: str
    verdict: str


@frozen
class OtherReading:
    """The verdict under another value of one option."""

    option: str
    value: OptionValue
    verdict: str


@frozen
class Answer:
    """The answer to a question from a real table. `str` gives it as text."""

    verdict: str
    """The answer in one line."""
    legal: bool
    understood: tuple[str, ...]
    """What the text was taken to say, item by item. It is empty if the answer only quotes clauses."""
    unread: str
    """The words of the text that were not read as facts."""
    reasons: tuple[Finding, ...]
    """The steps to the verdict, then any clauses that were looked up for a question about a rule."""
    drawing: str
    """A path or a map in plain text, if the answer has one."""
    inferences: tuple[str, ...]
    """What follows from the plays about cards that were not seen."""
    assumptions: tuple[str, ...]
    cases: tuple[OtherCase, ...]
    """Only those that change the verdict."""
    rulings: tuple[Ruling, ...]
    """The rulings and stand-ins that matter here."""
    readings: tuple[OtherReading, ...]
    """Only those that change the verdict."""
    record: Record
    """The question as a complete record. Its title is the question, and its `expect` holds the answer."""
    text: str
    _draw: Callable[[], list[Picture]] = field(eq=False, repr=False)

    def pictures(self) -> tuple[Picture, ...]:
        """The answer drawn, as panels that are each narrow enough for a phone."""
        return tuple(self._draw())

    def __str__(self) -> str:
        return self.text
