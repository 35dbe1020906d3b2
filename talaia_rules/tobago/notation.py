"""Reading a move."""

import re
from functools import reduce
from typing import Final

from talaia_rules.core import reading
from talaia_rules.core.actors import CHANCE
from talaia_rules.core.errors import NotationError, located
from talaia_rules.core.moves import move_text
from talaia_rules.core.phrases import Phrase
from talaia_rules.core.values.strings import fold, quoted
from talaia_rules.tobago import moves, rolls
from talaia_rules.tobago import vocabulary as read
from talaia_rules.tobago.geography.cells import Cell, Direction
from talaia_rules.tobago.moves import ORDINALS, SeatMove
from talaia_rules.tobago.pieces import D6, D10, D12, Piece
from talaia_rules.tobago.rolls import Roll, TobagoMove

_FIXED: Final[dict[str, SeatMove]] = {
    str(move): move
    for move in (
        *(moves.SwapHand(), moves.SwapHand(amulet=True), moves.BuyLegs(), moves.DoubleRose(), moves.Escape()),
        *(moves.TakeAmulet(), moves.EndTurn(), moves.GiveAmulet(), moves.Surrender()),
        *(moves.Accept(), moves.Decline(), moves.LoseGold(), moves.LoseAmulet()),
    )
}
_FORMS: Final = (
    *("place explorer A12", "place statue A12 NE", "clue T1 in-forest", "go A12", "lift T1 A12", "dig T1"),
    *("give 4", "amulet clue T1 in-forest", "amulet lift T1 A12", "amulet roses T1 2 T3 1", *_FIXED),
    *("roll hut A12", "target P2", "step A12", "shuffle gold 4 X 2", "shuffle clues in-lake next-to-hut"),
)
_D12_FACES: Final = {face.lower(): face for face in D12}


def parse_move(text: str) -> TobagoMove:
    """The move that `text` names."""
    with located(Phrase("{text} is not a move", text=quoted(text)), NotationError):
        if move := _die_or_faces(move_text(text)):
            return move
        words = read.words(text)
        if found := _FIXED.get(" ".join(words)) or _seat_move(words) or _roll(words):
            return found
        alike = [quoted(form) for form in _FORMS if form.split()[:1] == words[:1]]
        forms = reduce(
            lambda one, other: Phrase("{one} or {other}", one=one, other=other),
            alike or map(quoted, _FORMS[2:4]),
        )
        raise NotationError(Phrase("write it like {forms}", forms=forms))


def _die_or_faces(text: str) -> Roll | None:
    """A die's roll or a choice of faces. These are read first, since their letters are not words."""
    if faces := re.fullmatch(r"\s*faces\b(.*)", text, re.IGNORECASE | re.DOTALL):
        return rolls.RollFaces(read.faces(faces[1]))
    match fold(text).split():
        case ["d6", *face]:
            return rolls.RollD6(read.number(" ".join(face), D6, Phrase("a face of the d6")))
        case ["d10", *face]:
            return rolls.RollD10(read.number(" ".join(face), D10, Phrase("a face of the d10")))
        case ["d12", *face]:
            return rolls.RollD12(_D12_FACES.get("".join(face), "".join(face)))
    return None


def _seat_move(words: list[str]) -> SeatMove | None:
    amulet = words[:1] == ["amulet"]
    match words[amulet:]:
        case ["clue", treasure, *clue] if clue:
            return moves.LayClue(read.treasure(treasure), read.clue(clue), amulet)
        case ["lift", treasure, cell]:
            return moves.Lift(read.treasure(treasure), read.cell(cell), amulet)
    match words:
        case ["place", piece, cell, *facing]:
            return moves.Place(*_placing(piece, cell, facing))
        case ["go", cell]:
            return moves.Go(read.cell(cell))
        case ["dig", treasure]:
            return moves.Dig(read.treasure(treasure))
        case ["give", value] | ["give", "gold", value]:
            return moves.GiveGold(read.gold(value))
        case ["amulet", "roses", treasure, rose, other_treasure, other_rose]:
            own, other = (
                read.number(word, ORDINALS, Phrase("the number of a rose")) for word in (rose, other_rose)
            )
            return moves.SwapRoses(read.treasure(treasure), own, read.treasure(other_treasure), other)
    return None


def _roll(words: list[str]) -> Roll | None:
    match words:
        case ["roll", piece, cell, *facing]:
            return rolls.RollCell(*_placing(piece, cell, facing))
        case ["target", name] if (seat := reading.actor(name)) is not CHANCE:
            return rolls.RollTarget(seat)
        case ["step", cell]:
            return rolls.RollStep(read.cell(cell))
        case ["shuffle", "clue", *clues]:
            return rolls.ShuffleClues(read.clues(clues))
        case ["shuffle", "gold", *cards]:
            return rolls.ShuffleGold(map(read.card, cards))
    return None


def _placing(piece: str, cell: str, facing: list[str]) -> tuple[Piece, Cell, Direction | None]:
    kind = reading.one_of(piece, Piece, "piece")
    return kind, read.cell(cell), read.direction(" ".join(facing)) if facing else None
