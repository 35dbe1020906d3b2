"""round.end: whether play goes on. Where it stops, a rule returns the bare `Layout`, to be revealed."""

from talaia_rules.plan_de_secours.events import LastTurnsGiven, Log
from talaia_rules.plan_de_secours.options import Options
from talaia_rules.plan_de_secours.seating import order_after
from talaia_rules.plan_de_secours.table import Layout, Turn


def directions_remain(layout: Layout) -> bool:
    """Whether a Direction is left in the deck or in the hand of someone still in."""
    return bool(layout.deck) or any(layout.hands)


def is_last_tile_unchallenged(options: Options, layout: Layout) -> bool:
    """Whether the tile just played ends the round at once."""
    return options.last_tile == "unchallenged" and not directions_remain(layout)


def last_turns(layout: Layout, order: tuple[int, ...], log: Log) -> Turn:
    """If the last tile may be challenged, those still in get one more turn each."""
    log.append(LastTurnsGiven("round.end", order))
    return Turn(layout, order[0], order[1:])


def go_on(layout: Layout, seat: int, last_turns: tuple[int, ...]) -> Turn | Layout:
    """The turn after that of `seat`, while two holders remain and either a Direction or a last turn does."""
    if len(layout.holders) == 1:
        return layout
    if directions_remain(layout):
        return Turn(layout, order_after(layout, seat)[0], ())
    return Turn(layout, last_turns[0], last_turns[1:]) if last_turns else layout
