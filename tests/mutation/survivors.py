"""The mutants that are known to survive, each with the reason that it changes no behaviour."""

import tomllib
from collections import defaultdict
from pathlib import Path

import tomli_w

FOLDER = Path(__file__).parent / "survivors"


def name(mutant):
    """A mutant by its place and text, with no line number."""
    return mutant.where, mutant.original, mutant.mutated


def listed(target):
    """The names in a target's file that come with a reason, each with that reason."""
    path = FOLDER / f"{target.name}.toml"
    entries = tomllib.loads(path.read_text()).get("survivor", []) if path.exists() else []
    return {
        (entry["where"], entry["original"], mutated): entry["reason"]
        for entry in entries
        for mutated in entry["mutants"]
        if entry["reason"].strip()
    }


def as_entries(mutants, known):
    """Mutants as entries to paste into a target's file. One that has moved is offered its old reason."""
    reasons = {(original, mutated): reason for (_, original, mutated), reason in known.items()}
    grouped = defaultdict(dict)
    for where, original, mutated in map(name, mutants):
        grouped[where, original, reasons.get((original, mutated), "")][mutated] = None
    return "\n".join(
        "[[survivor]]\n"
        + tomli_w.dumps({"where": where, "original": original, "mutants": list(texts), "reason": reason})
        for (where, original, reason), texts in grouped.items()
    )
