"""A referee's answers: what happens in a record and why, and which rulings a game rests on."""

from talaia_rules.explain.alternatives import Alternative
from talaia_rules.explain.answer import Explanation, Finding, Step
from talaia_rules.explain.explanation import explain
from talaia_rules.explain.rulings import OptionNote, Ruling, option_notes, rulings

__all__ = [
    "Alternative",
    "Explanation",
    "Finding",
    "OptionNote",
    "Ruling",
    "Step",
    "explain",
    "option_notes",
    "rulings",
]
