"""Filling the hands of a short position.

Its island and scenery stay as they are: a box of the user's own may have as small an island, and as few huts.
"""

from collections.abc import Mapping

from talaia_rules.core import reading
from talaia_rules.core.actors import label
from talaia_rules.core.errors import PositionError
from talaia_rules.core.reading import Plain
from talaia_rules.tobago.game import Tobago
from talaia_rules.tobago.rules.decks import hand_size


def completed(game: Tobago, position: Mapping[str, Plain]) -> Mapping[str, Plain] | None:
    """The position with each hand as full as the clues allow, or `None` if that is ill-formed."""
    whole = game.start(position).position()
    if not whole["round"] and whole["phase"] != "animals":
        return position
    hands = [hand.split() for hand in reading.listed(whole["hands"], reading.text)]
    deck, discards = str(whole["deck"]).split(), str(whole["discards"]).split()
    for seat, hand in enumerate(hands):
        is_drawing = whole["phase"] == "reshuffle" and whole["seat"] == label(seat)
        # From the bottom of the deck, so that the next draws stay the same.
        while not is_drawing and len(hand) < hand_size(game) and (source := discards or deck):
            hand.append(source.pop())
    whole |= {
        "hands": [" ".join(hand) for hand in hands],
        "deck": " ".join(deck),
        "discards": " ".join(discards),
    }
    try:
        game.start(whole)
    except PositionError:
        return None
    return whole
