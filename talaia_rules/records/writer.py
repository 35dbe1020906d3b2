"""From a record's contents to its canonical text."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import cast

import tomli_w

from talaia_rules.core.errors import InputError, RecordError
from talaia_rules.core.phrases import Phrase
from talaia_rules.core.reading import Plain
from talaia_rules.core.values.strings import quoted
from talaia_rules.records.contents import FORMAT, MOST_MOVES, Contents, house_entry, move_line
from talaia_rules.text.toml_input import LARGEST_FILE, parse_toml

_WIDTH = 100


def write_record(record: Contents) -> str:
    """Dotted keys, no table headers, and `moves` last: a file cut off anywhere then fails to load."""
    game = record.game
    head: dict[str, Plain | None] = {
        "format": FORMAT,
        "game": game.name,
        "rules": game.revision,
        **house_entry(game),
        "players": game.players,
        "title": record.title or None,
        "names": record.names or None,
        "options": game.options.values(),
        "components": game.own_components(),
        "position": record.position,
        "expect": record.expect or None,
    }
    text = _laid_out(head, [move_line(actor, move) for actor, move in record.moves])
    if len(record.moves) > MOST_MOVES or len(text.encode()) > LARGEST_FILE:
        raise RecordError(
            Phrase(
                "a record holds at most {most} moves and {limit} MiB",
                most=MOST_MOVES,
                limit=LARGEST_FILE // 2**20,
            )
        )
    return text


def unedited_record(text: str) -> Mapping[str, object]:
    """The data of a text that is exactly as `write_record` lays it out, in any release. Otherwise, nothing.

    A comment, a table header or another spacing shows that a person has been at it.
    """
    with suppress(InputError):
        data = cast("dict[str, Plain]", parse_toml(text))
        moves = data.pop("moves", None)
        if (
            "format" in data
            and isinstance(moves, list)
            and _laid_out(data, moves) == text.replace("\r\n", "\n")
        ):
            return data
    return {}


def _laid_out(head: "Mapping[str, Plain | None]", moves: Sequence[Plain]) -> str:
    lines = [line for key, value in head.items() if value is not None for line in _entries(key, value)]
    return "\n".join([*lines, f"moves = {_one_a_line([inline(move) for move in moves])}", ""])


def _entries(key: str, value: Plain) -> Iterator[str]:
    line = f"{key} = {inline(value)}"
    if isinstance(value, Mapping) and value and key != "house" and ("." not in key or len(line) > _WIDTH):
        for name, inner in value.items():
            yield from _entries(f"{key}.{_key(name)}", inner)
    elif isinstance(value, list | tuple) and len(line) > _WIDTH:
        yield f"{key} = {_one_a_line([inline(item) for item in value])}"
    else:
        yield line


def _one_a_line(items: list[str]) -> str:
    return "[\n" + "".join(f"  {item},\n" for item in items) + "]"


# tomli_w quotes keys and scalars; it cannot be told to avoid table headers, so the layout is ours.
def inline(value: Plain) -> str:
    """A value as TOML, on one line."""
    if isinstance(value, str | int):
        return tomli_w.dumps({"_": value}).removeprefix("_ = ").removesuffix("\n")
    if isinstance(value, Mapping):
        entries = ", ".join(f"{_key(name)} = {inline(inner)}" for name, inner in value.items())
        return f"{{ {entries} }}" if entries else "{}"
    if isinstance(value, Iterable):
        return f"[{', '.join(map(inline, value))}]"
    raise RecordError(Phrase("a record cannot hold {value}", value=quoted(value)))


def _key(name: str) -> str:
    return tomli_w.dumps({name: 0}).removesuffix(" = 0\n")
