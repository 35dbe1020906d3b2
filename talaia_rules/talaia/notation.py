"""Reading cards and moves: the notation, and the full names in English, French and Catalan."""

import re
from typing import Final

from talaia_rules.core.errors import NotationError, located
from talaia_rules.core.moves import move_text
from talaia_rules.core.phrases import Phrase
from talaia_rules.core.values.strings import fold, quoted, suggestion
from talaia_rules.talaia.moves import BOARD, PILLAGE, Deal, PlaceLetter, PlayCard, Sell, TalaiaMove
from talaia_rules.talaia.pieces import CATALAN_NAMES, CORSAIR, RANKS, Card, Cards, Island, IslandCard

_OTHER_NAMES: Final = {
    "MA": "mallorca majorca majorque",
    "ME": "menorca minorca minorque",
    "IB": "ibiza eivissa",
    "FO": "formentera",
    "X": "corsair corsaire corsari",
    "board": "boards boarding abordage aborde abordatge",
    "pillage": "pillages pillaging pille pillatge saqueig",
    "fire": "feu foc",
    "smoke": "fumee fum",
    "letter": "lettre patent",
    "sell": "sells vend vends vendre vente ven venda",
    "none": "nothing rien res",
    "deal": "donne repartiment",
}
WORDS: Final = {name: word for word, names in _OTHER_NAMES.items() for name in (word.lower(), *names.split())}
_PHRASES: Final = {
    **{fold(name): card.name.lower() for card, name in CATALAN_NAMES.items()},
    **dict.fromkeys(("letter of marque", "lettre de course", "patent de cors"), "letter"),
    "feu sur la tour": "fire",
}


def parse_move(text: str) -> TalaiaMove:
    """The move that `text` names."""
    with located(Phrase("{text} is not a move", text=quoted(text)), NotationError):
        match _words(text):
            case ["deal", *hands]:
                return Deal(_cards(hand.split()) for hand in " ".join(hands).split("/") if hands)
            case ["sell", "none"]:
                return Sell(())
            case ["sell", *cards] if cards:
                return Sell(_cards(cards))
            case ["sell"]:
                raise NotationError('name the cards to sell, or write "sell none"')
            case ["letter", island] if island in Island.__members__:
                return PlaceLetter(Island(island))
            case ["letter", *_]:
                raise NotationError('a letter names one island, as in "letter MA"')
            case ["X", "board"]:
                return BOARD
            case ["X", "pillage"]:
                return PILLAGE
            case ["X", *_]:
                raise NotationError('a corsair is played as "X board" or "X pillage", with no other call')
            case [card, *calls] if sorted(calls) in ([], ["fire"], ["smoke"], ["fire", "smoke"]):
                return PlayCard(_island_card(card), "fire" in calls, "smoke" in calls)
            case _:
                raise NotationError('a play is one card, then "fire", "smoke" or both, as in "IB2 smoke"')


def parse_cards(text: str) -> Cards:
    """A set of cards, in written order."""
    return _cards(_words(text))


def parse_island(text: str) -> Island:
    """An island, by its code or its name."""
    match _words(text):
        case [island] if island in Island.__members__:
            return Island(island)
    raise NotationError(
        Phrase(
            "{text} is not an island; the islands are {islands}", text=quoted(text), islands=", ".join(Island)
        )
    )


def _words(text: str) -> list[str]:
    """The words of `text` in canonical form, with each island and its rank as one word."""
    text = re.sub(rf"\b(?:{'|'.join(_PHRASES)})\b", lambda found: _PHRASES[found[0]], fold(move_text(text)))
    words: list[str] = []
    for token in re.findall(r"[a-z]+|[0-9]+|[^ ,;]", text):
        if token.isdigit() and words and words[-1] in Island.__members__:
            words[-1] += token
        elif token in WORDS or token == "/":
            words.append(WORDS.get(token, token))
        elif token == "m":
            raise NotationError('"M" could be Mallorca (MA) or Menorca (ME)')
        else:
            raise NotationError(Phrase("unknown word {word}; {hint}", word=quoted(token), hint=_hint(token)))
    return words


def _hint(token: str) -> str:
    nearest = suggestion(token, WORDS)
    return nearest if nearest.endswith("?") else Phrase("cards are written like MA5, IB12 or X")


def _cards(words: list[str]) -> Cards:
    cards: list[Card] = [CORSAIR if word == "X" else _island_card(word) for word in words]
    return tuple(sorted(cards))


def _island_card(word: str) -> IslandCard:
    if word not in IslandCard.__members__:
        raise NotationError(
            Phrase(
                "{word} is not a card; ranks run from 1 to {top}, as in MA5", word=quoted(word), top=RANKS[-1]
            )
        )
    return IslandCard[word]
