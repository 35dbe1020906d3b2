"""Questions from a real table, where nobody knows the other hands: type what was seen, and get a verdict."""

from talaia_rules.ask.answer import Answer, OtherCase, OtherReading
from talaia_rules.ask.asking import ask

__all__ = ["Answer", "OtherCase", "OtherReading", "ask"]
