"""From a record's text to its contents."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NewType, cast

import attrs
import cattrs
from attrs import field, frozen

from talaia_rules.core import reading
from talaia_rules.core.actors import Actor
from talaia_rules.core.errors import InputError, at, located, message_of
from talaia_rules.core.game import Game, House, State, under_house
from talaia_rules.core.moves import LONGEST_MOVE, Move
from talaia_rules.core.phrases import Phrase
from talaia_rules.core.reading import Plain
from talaia_rules.core.values.strings import fold, quoted
from talaia_rules.records.contents import FORMAT, MOST_MOVES, Contents, HouseNeeded
from talaia_rules.records.expectations import REFUSED, SEAT_KEYS, expectation_keys, read_expected
from talaia_rules.records.labels import checked_names, checked_title, seat_label, seat_labels
from talaia_rules.registry import new_game
from talaia_rules.text.toml_input import parse_toml

MOST_LINES = 1_000_000
_COMMENT = re.compile(r"(?<!\S)#")

Table = NewType("Table", dict[str, object])
Names = NewType("Names", tuple[str, ...])


@frozen
class _Fields:
    """The top-level keys of a record, typed but not yet checked against a game."""

    game: str
    players: int
    moves: object
    """Read later, since the names tell a move from a comment."""
    format: int = FORMAT
    rules: int = 1
    house: Table | None = None
    title: str = ""
    names: Names = field(factory=lambda: Names(()))
    options: Table = field(factory=lambda: Table({}))
    components: Table | None = None
    position: Table | None = None
    expect: Table = field(factory=lambda: Table({}))


def read_record(text: str, house: House | None = None) -> Contents:
    """Check everything about a record but the legality of its moves. `house` is used if it is named."""
    if house is not None and not isinstance(house, House):
        raise InputError(Phrase("expected HouseRules(...), found {house}", house=quoted(house)))
    fields = _fields(parse_toml(reading.text(text)))
    game = new_game(fields.game, fields.players, fields.options, fields.components)
    if not 1 <= fields.rules <= game.revision:
        raise InputError(
            Phrase(
                "rules: this record follows revision {rules} of {game}, and this release of "
                "talaia-rules knows up to {revision}; upgrade it",
                rules=fields.rules,
                game=game.name,
                revision=game.revision,
            )
        )
    if fields.house is not None:
        _check_house(fields.house, house)
        game = under_house(game, house, fields.options)
    names = checked_names(fields.names, game.players)
    position = None
    if fields.position is not None:
        with located("position"):
            position = _with_seats(fields.position, game.seat_keys, names)
        game.start(position)
    with located("expect"):
        expect = _expect(game, fields.expect, names)
    with located("moves"):
        lines = _lines(fields.moves, names)
    moves = tuple(_moves(game, lines, names))
    if REFUSED in expect and not moves:
        raise InputError("expect: refused: there is no last move to refuse")
    return Contents(game, moves, position, names, checked_title(fields.title), expect)


def _check_house(named: Table, house: House | None) -> None:
    """A record only names its house, so the caller must bring the very one."""
    with located("house"):
        entries = reading.table(named, ("name", "revision"))
        if len(entries) < 2:
            raise InputError("it needs a name and a revision")
        name = reading.entry(entries, "name", reading.text, "")
        revision = reading.entry(entries, "revision", reading.integer, 1)
    needed = Phrase(
        "this record needs the house {name}, revision {revision}", name=quoted(name), revision=revision
    )
    if house is None:
        raise HouseNeeded(Phrase("{needed}; give it with --house FILE, or house= in Python", needed=needed))
    if (house.name, house.revision) != (name, revision):
        raise HouseNeeded(
            Phrase(
                "{needed}, not {name}, revision {revision}",
                needed=needed,
                name=quoted(house.name),
                revision=house.revision,
            )
        )


def _fields(data: Mapping[str, object]) -> _Fields:
    if not data:
        raise InputError("the record is empty")
    _check_format(data)
    entries = reading.table(data, attrs.fields_dict(_Fields))
    for key in ("game", "players", "moves"):
        if key not in entries:
            raise InputError(_missing(key, entries))
    try:
        return _CONVERTER.structure(entries, _Fields)
    except cattrs.BaseValidationError as error:
        key = cattrs.transform_error(error)[0].rpartition(" @ $.")[2]
        raise InputError(at(key, message_of(error.exceptions[0]))) from None


def _check_format(data: Mapping[str, object]) -> None:
    """Checked first, because a newer format may have keys that this release would call unknown."""
    entries = {name: value for key, value in data.items() if (name := fold(key)) == "format"}
    version = reading.entry(entries, "format", reading.integer, FORMAT)
    if version > FORMAT:
        raise InputError(
            Phrase(
                "this record is in format {version}, newer than format {known}; upgrade talaia-rules",
                version=version,
                known=FORMAT,
            )
        )
    if version < 1:
        raise InputError("format: the first format is 1")


def _missing(key: str, entries: Mapping[str, object]) -> str:
    for name, table in entries.items():
        if isinstance(table, dict) and key in map(fold, table):
            return Phrase(
                'the key "{key}" is missing: it stands under [{table}], so move it above the first table',
                key=key,
                table=name,
            )
    if "format" in entries:
        return Phrase('the key "{key}" is missing; the file may be cut off', key=key)
    return Phrase('the key "{key}" is missing', key=key)


def _lines(value: object, names: Sequence[str]) -> tuple[str, ...]:
    """A list of moves, or one string with a move a line, blank lines and comments."""
    if isinstance(value, str):
        with_hash = [name for name in map(fold, names) if "#" in name]
        typed = value.splitlines()
        if len(typed) > MOST_LINES:
            raise InputError(Phrase("the text has more than the limit of {limit} lines", limit=MOST_LINES))
        lines = (_without_comment(line, with_hash).strip() for line in typed)
        value = [line for line in lines if line and (line[0].isalnum() or fold(line))]
    return reading.listed(value, reading.text, MOST_MOVES)


def _without_comment(line: str, names: Sequence[str]) -> str:
    """A `#` at the start of a word begins a comment, except in one of these folded names before its move."""
    start = 0
    for name in names if "#" in line else ():
        *before, after = line.replace("：", ":").split(":", name.count(":") + 1)
        if len(who := ":".join(before)) <= LONGEST_MOVE and fold(who) == name:
            start = max(start, len(line) - len(after))
    comment = _COMMENT.search(line, start)
    return line[: comment.start()] if comment else line


_CONVERTER = cattrs.Converter()
_CONVERTER.register_structure_hook(str, lambda value, _: reading.text(value))
_CONVERTER.register_structure_hook(int, lambda value, _: reading.integer(value))
_CONVERTER.register_structure_hook(Table, lambda value, _: reading.any_table(value))
_CONVERTER.register_structure_hook_func(lambda kind: kind is object, lambda value, _: value)
_CONVERTER.register_structure_hook(Names, lambda value, _: reading.listed(value, reading.text))


def _with_seats(
    table: Mapping[str, object], seat_keys: Sequence[str], names: Sequence[str]
) -> dict[str, Plain]:
    """The table with names turned into seats. The game's readers then vouch that it is plain data."""
    entries = dict(table)
    for key, value in table.items():
        if fold(key) in seat_keys:
            with located(fold(key)):
                entries[key] = seat_labels(value, names)
    return cast("dict[str, Plain]", entries)


def _expect(game: Game[State], table: Table, names: Sequence[str]) -> dict[str, Plain]:
    expect = _with_seats(reading.table(table, expectation_keys(game)), (*game.seat_keys, *SEAT_KEYS), names)
    for key, value in expect.items():
        read_expected(game, key, value)
    return expect


def _moves(game: Game[State], lines: Sequence[str], names: Sequence[str]) -> Iterator[tuple[Actor, Move]]:
    known: dict[str, tuple[Actor, Move]] = {}  # A long record repeats most of its lines.
    for number, line in enumerate(lines, 1):
        if line in known:
            yield known[line]
            continue
        try:
            who, colon, what = line.replace("：", ":").rpartition(":")
            if not colon:
                raise InputError('a move starts with who makes it, as in "P1: …" or "chance: …"')
            yield known.setdefault(
                line, (reading.actor(seat_label(who, names)), game.parse_move(what.strip()))
            )
        except InputError as error:
            place = Phrase("move {number} {move}", number=number, move=quoted(line))
            raise InputError(at(place, message_of(error))) from None
