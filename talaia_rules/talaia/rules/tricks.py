"""Who wins the trick. A place in a trick counts from 0 at the lead."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Final

from talaia_rules.core.actors import replaced
from talaia_rules.core.game import in_force
from talaia_rules.core.marks import clause
from talaia_rules.core.values.evolve import evolve, interned
from talaia_rules.talaia.events import Log, TrickVoided, TrickWon
from talaia_rules.talaia.facts import PlayedTrick, Win
from talaia_rules.talaia.moves import PILLAGE, Declaration, Play, PlayCard, PlayCorsair, cards_of
from talaia_rules.talaia.pieces import Island
from talaia_rules.talaia.rules.playing import led_island
from talaia_rules.talaia.rules.signals import smoked_island
from talaia_rules.talaia.table import Tally

if TYPE_CHECKING:
    from talaia_rules.talaia.game import Talaia

_win: Final = interned(Win)
_trick_won: Final = interned(TrickWon)


@clause("trick.smoke")
def smoke_winner(trick: Sequence[Play], /) -> int | None:
    """The place of the highest card of the smoked island, or `None` to let trump decide."""
    smoked = smoked_island(trick)
    return _highest_of(smoked, trick) if smoked else None


@clause("trick.trump")
def trump_winner(trick: Sequence[Play], trump: Island | None, /) -> int | None:
    """The place of the highest trump, or `None` to let boarding decide."""
    return _highest_of(trump, trick) if trump else None


@clause("trick.boarding")
def boarding_winner(trick: Sequence[Play], /) -> int | None:
    """The place of the first boarding corsair, or `None` to let the led island decide."""
    for place, play in enumerate(trick):
        if isinstance(play, PlayCorsair) and play.declaration is Declaration.BOARD:
            return place
    return None


@clause("trick.highest")
def highest_winner(trick: Sequence[Play], /) -> int | None:
    """The place of the highest card of the led island, or `None` if nobody wins the trick."""
    led = led_island(trick)
    return _highest_of(led, trick) if led else None


@clause("trick.void")
def void_trick(tally: Tally, trick: PlayedTrick, log: Log) -> Tally:
    """A trick of nothing but pillaging corsairs has no winner, and its leader leads again."""
    # Only a house rule leaves any other trick without a winner.
    all_pillage = all(play == PILLAGE for play in trick.plays)
    log.append(TrickVoided("trick.void" if all_pillage else "trick.winner", trick.leader))
    return evolve(tally, played=tally.played + cards_of(trick.plays))


@clause("trick.winner")
def trick_winner(game: "Talaia", trick: PlayedTrick, /) -> Win | None:
    """The card that wins the trick, as `Win(place)`, or `None` if nobody wins.

    Smoke comes first, then trump, then boarding, then the led island.
    """
    if (place := in_force(game, smoke_winner)(trick.plays)) is not None:
        return _win(place, "trick.smoke")
    if (place := in_force(game, trump_winner)(trick.plays, trick.trump)) is not None:
        return _win(place, "trick.trump")
    if (place := in_force(game, boarding_winner)(trick.plays)) is not None:
        return _win(place, "trick.boarding")
    if (place := in_force(game, highest_winner)(trick.plays)) is not None:
        return _win(place, "trick.highest")
    return None


def take_trick(tally: Tally, trick: PlayedTrick, win: Win, log: Log) -> Tally:
    """The winner takes the cards, and leads the next trick."""
    winner = (trick.leader + win.place) % len(trick.plays)
    log.append(_trick_won(win.clause, winner, trick.plays[win.place].card))
    tricks = replaced(tally.tricks, winner, tally.tricks[winner] + 1)
    return evolve(tally, leader=winner, tricks=tricks, played=tally.played + cards_of(trick.plays))


def _highest_of(island: Island, trick: Sequence[Play]) -> int | None:
    """The place of the island's highest card, if the trick holds any."""
    best_place, best_rank = None, 0
    for place, play in enumerate(trick):
        if isinstance(play, PlayCard) and play.card.island is island and play.card.rank > best_rank:
            best_place, best_rank = place, play.card.rank
    return best_place
