"""The parts of a referee's answer."""

from attrs import frozen

from talaia_rules.core.values.evolve import quick_init
from talaia_rules.explain.alternatives import Alternative
from talaia_rules.explain.rulings import Ruling


@quick_init
@frozen
class Finding:
    """One thing that happens, or the reason for a refusal, with its clause."""

    text: str
    clause: str
    rests_on: tuple[str, ...]
    """`ruling`, `stand-in` or both; empty if it rests on the published rules alone."""
    changed_by: tuple[str, ...]
    """The options that take this clause away from its default here."""
    drawing: str


@quick_init
@frozen
class Step:
    """One move and what it causes. `number` counts from 1."""

    number: int
    actor: str
    move: str
    refused: bool
    findings: tuple[Finding, ...]


@frozen
class Explanation:
    """A referee's answer, secrets included. `str` gives it as text."""

    title: str
    table: str
    """The game, the players and the options, in a sentence."""
    start: str
    """A drawing of the opening position, if the record has one."""
    steps: tuple[Step, ...]
    end: str
    result: str
    """Who is to act, or who has won."""
    rulings: tuple[Ruling, ...]
    """The rulings and stand-ins that the steps rest on."""
    alternatives: tuple[Alternative, ...]
    text: str
    """The full account: the verdict, then every move."""
    verdict: str = ""
    """The answer in one line."""
    summary: str = ""
    """A long record told round by round. It is empty for a short one."""
    warnings: tuple[str, ...] = ()
    """What the record's opening position means, where its author may have meant something else."""

    def __str__(self) -> str:
        return self.text
