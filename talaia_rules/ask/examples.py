"""The example questions in a game's language file."""

from typing import NamedTuple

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
