"""The example questions in a game's language file."""

import re
from typing import NamedTuple

from talaia_rules.core.values.strings import fold
from talaia_rules.text.wording import Wording


class Example(NamedTuple):
    """A question, and its facts as `--set` takes them."""

    text: str
    facts: dict[str, str]


def examples(wording: Wording) -> list[Example]:
    """The examples, simplest first. Each is written as its text, then ` --set KEY=VALUE` for each fact."""
    found = []
    for key in wording.entries("ask", "examples"):
        text, *pairs = str(wording.find("ask", "examples", key)).split(" --set ")
        found.append(Example(text, dict(pair.split("=", 1) for pair in pairs)))
    return found


def nearest_example(text: str, wording: Wording) -> str:
    """The example that has the most words in common with a text, and so is likely of its kind."""

    def stems(text: str) -> set[str]:
        return {word[:4] for word in re.findall("[a-z]{3,}", fold(text))} - {
            "the",
            "and",
            "who",
            "ann",
            "bob",
        }

    typed = stems(text)
    return max(
        (each.text for each in examples(wording)), key=lambda each: len(typed & stems(each)), default=""
    )
