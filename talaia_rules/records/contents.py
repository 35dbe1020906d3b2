"""What a record says, as the reader, the writer, `Match` and `Record` hand it to each other."""

from collections.abc import Mapping
from typing import NamedTuple

from talaia_rules.core.actors import CHANCE, Actor, label
from talaia_rules.core.errors import RecordError
from talaia_rules.core.game import Game, IllegalMove, State
from talaia_rules.core.moves import Move
from talaia_rules.core.phrases import Phrase
from talaia_rules.core.reading import Plain
from talaia_rules.core.refusals import Refusal
from talaia_rules.core.values.strings import quoted

FORMAT = 1
MOST_MOVES = 200_000


class Contents(NamedTuple):
    """The fields of a `Record`, in the same order."""

    game: Game[State]
    moves: tuple[tuple[Actor, Move], ...]
    position: Mapping[str, Plain] | None
    names: tuple[str, ...]
    title: str
    expect: Mapping[str, Plain]


class HouseNeeded(RecordError):
    """A record names a house that was not given. Unlike other faults in a record, this quotes no secret."""


class IllegalRecordedMove(IllegalMove):
    """The rules refuse a move of a record. `number` counts from 1."""

    def __init__(self, game: Game[State], refusal: Refusal, number: int, text: str) -> None:
        super().__init__(game, refusal)
        self.args = (game, refusal, number, text)
        self.number = number
        self.text = text

    def _message(self, lang: str) -> str:
        why = undealt_hint(self) or super()._message(lang)
        return Phrase(
            "move {number} {move} is illegal: {why}", number=self.number, move=quoted(self.text), why=why
        )


def house_entry(game: Game[State], key: str = "house") -> dict[str, Plain]:
    """The entry that names a table's house in a record or a report; none if it has no house."""
    return {} if game.house is None else {key: {"name": game.house.name, "revision": game.house.revision}}


def undealt_hint(illegal: IllegalRecordedMove) -> str:
    """What to say of a record whose first move is a player's, when nothing has been dealt; else nothing."""
    if illegal.number > 1 or illegal.refusal.data.get("to_act") != (CHANCE,):
        return ""
    return Phrase(
        "Nothing has been dealt. Give the hands in the record's [position], or type only what was seen: "
        'talaia-rules ask {game} "…".',
        game=illegal.game.name,
    )


def move_line(actor: Actor, move: Move) -> str:
    """A move as a record lists it."""
    return f"{label(actor)}: {move}"
