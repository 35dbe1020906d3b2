"""Reading the facts of a question: position keys, with values as in a record or typed without quotes."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import cast

from talaia_rules.core import reading
from talaia_rules.core.errors import InputError, PositionError, at, located
from talaia_rules.core.game import Game, State
from talaia_rules.core.reading import Plain
from talaia_rules.kit.asking.form import Fact
from talaia_rules.text.toml_input import parse_toml


def read_facts(
    game: Game[State], typed: object, offered: Sequence[Fact], worked_out: Sequence[str]
) -> dict[str, Plain]:
    """The facts under their keys' own spelling. The game's readers judge the values later."""
    kinds = {fact.key: fact.kind for fact in offered}
    with located("", PositionError):
        facts = reading.table(typed, game.start().position())
    for key in facts.keys() & worked_out:
        raise PositionError(at(key, "this follows from the question's text, and cannot be set"))
    return {
        key: cast(Plain, _value(value, kinds.get(key, "")) if isinstance(value, str) else value)
        for key, value in facts.items()
    }


def _value(text: str, kind: str) -> object:
    with suppress(InputError):
        data = parse_toml(f"value = {text}")
        if len(data) == 1 and "#" not in text:
            return data["value"]
    text = text.strip()
    inner = text[1:-1] if text[:1] + text[-1:] in ("[]", "{}") else text
    if text.startswith("{") or kind == "number-by-choice":
        pairs = (re.fullmatch(r"(.*?)[\s=:]*([0-9]*)", item, re.DOTALL) for item in _items(inner, ","))
        return {pair[1].strip("\"'"): pair[2] for pair in pairs if pair}
    if kind == "number-by-seat":
        return inner.replace(",", " ").split()
    if text.startswith("[") or kind == "text-by-seat":
        return _items(inner, ",/")
    return _items(text, ",/") if kind == "rows" and re.search("[,/]", text) else text


def _items(text: str, separators: str) -> list[str]:
    return [item.strip().strip("\"'") for item in re.split(f"[{separators}]", text)]


def seats_listed(facts: Mapping[str, Plain], offered: Sequence[Fact]) -> int | None:
    """The number of players, if a fact has an entry for each."""
    by_seat = (facts.get(fact.key) for fact in offered if fact.kind.endswith("by-seat"))
    return next((len(value) for value in by_seat if isinstance(value, list | tuple)), None)
