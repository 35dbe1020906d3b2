"""Setting up a round: a new Floor, a new Danger, and the deal."""

from collections import Counter
from random import Random
from typing import Final, TypeVar

from talaia_rules.core.refusals import Refusal, refuse
from talaia_rules.plan_de_secours.cards import Danger, Floor
from talaia_rules.plan_de_secours.components import Components
from talaia_rules.plan_de_secours.events import (
    DangerRevealed,
    FirstFloorLaid,
    FloorRevealed,
    HandDealt,
    Log,
    OpenerNamed,
    RoundBegan,
    TilesGathered,
)
from talaia_rules.plan_de_secours.moves import Deal, DrawDanger, DrawFloor
from talaia_rules.plan_de_secours.options import Options
from talaia_rules.plan_de_secours.rules.reveal import U_TURN_LENGTH
from talaia_rules.plan_de_secours.seating import opener
from talaia_rules.plan_de_secours.table import (
    NO_EFFECTS,
    Dealing,
    DrawingDanger,
    DrawingFloor,
    Layout,
    Phase,
    Table,
    Turn,
)

Card = TypeVar("Card", bound=Floor | Danger)
HAND_SIZE: Final = 3  # setup.tiles


def opening_table(players: int) -> Table:
    """setup.tiles, setup.floor: nobody has scored, and only the first Floor is in force."""
    return Table(1, (0,) * players, (), ())


def next_round(options: Options, box: Components, table: Table, log: Log) -> tuple[Table, Phase]:
    """round.next: everything returns, and a new Floor comes first while any is left."""
    table = Table(table.round + 1, table.scores, table.floors, table.dangers)
    floors_left = len(box.floors) - len(table.floors)
    log.append(TilesGathered("round.next", table.round, floors_left))
    return table, DrawingFloor() if floors_left else danger_or_deal(options, box, table)


def danger_or_deal(options: Options, box: Components, table: Table) -> Phase:
    """danger.cards: in Danger mode one card is revealed each round, while any is left."""
    return DrawingDanger() if options.danger and len(table.dangers) < len(box.dangers) else Dealing()


def face_down(cards: tuple[Card, ...], in_force: tuple[Card, ...]) -> tuple[str, ...]:
    """The names of the cards that are yet to be turned up."""
    known = [card.name for card in in_force]
    return tuple([card.name for card in cards if card.name not in known])


def draw_refusal(clause: str, name: str, left: tuple[str, ...]) -> Refusal | None:
    """Only a card that is still face down can be turned up."""
    return None if name in left else refuse(clause, "card-not-left", name=name, left=left)


def _turn_up(name: str, cards: tuple[Card, ...], in_force: tuple[Card, ...]) -> tuple[Card, tuple[Card, ...]]:
    """The card with this name, and the cards in force with it."""
    by_name = {card.name: card for card in cards}
    names = [name, *[card.name for card in in_force]]
    return by_name[name], tuple([card for card in cards if card.name in names])


def reveal_floor(
    options: Options, box: Components, table: Table, draw: DrawFloor, log: Log
) -> tuple[Table, Phase]:
    """round.next: a new Floor adds its condition to the earlier ones."""
    card, floors = _turn_up(draw.name, box.floors, table.floors)
    log.append(FloorRevealed("round.next", card, "floors" in box.stand_ins))
    table = Table(table.round, table.scores, floors, table.dangers)
    return table, danger_or_deal(options, box, table)


def reveal_danger(box: Components, table: Table, draw: DrawDanger, log: Log) -> tuple[Table, Phase]:
    """danger.cards: Dangers pile up as Floors do."""
    card, dangers = _turn_up(draw.name, box.dangers, table.dangers)
    log.append(DangerRevealed("danger.cards", card, "dangers" in box.stand_ins))
    return Table(table.round, table.scores, table.floors, dangers), Dealing()


def random_deal(box: Components, players: int, rng: Random) -> Deal:
    """A fair shuffle."""
    tiles = list(box.tiles)
    rng.shuffle(tiles)
    dealt = players * HAND_SIZE
    return Deal([tiles[first : first + HAND_SIZE] for first in range(0, dealt, HAND_SIZE)], tiles[dealt:])


def deal_refusal(box: Components, players: int, deal: Deal) -> Refusal | None:
    """setup.tiles: each seat takes a full hand, and the deck is all the other tiles."""
    if list(map(len, deal.hands)) != [HAND_SIZE] * players:
        return refuse("setup.tiles", "wrong-hand-sizes", players=players, size=HAND_SIZE)
    tiles = sum(deal.hands, deal.deck)
    if tuple(sorted(tiles)) == box.tiles:
        return None
    dealt, boxed = Counter(tiles), Counter(box.tiles)
    tile = min((dealt - boxed) or (boxed - dealt))
    return refuse("setup.tiles", "wrong-tiles", tile=tile, dealt=dealt[tile], boxed=boxed[tile])


def deal_hands(options: Options, table: Table, deal: Deal, log: Log) -> tuple[Table, Phase]:
    """The round begins on the bare Start, with everyone in."""
    players = len(deal.hands)
    clause = "setup.tiles" if table.round == 1 else "round.next"
    log.append(RoundBegan(clause, table.round))
    if table.round == 1:
        log.append(FirstFloorLaid("setup.floor", U_TURN_LENGTH[options.u_turn]))
    log += [HandDealt(clause, seat, hand) for seat, hand in enumerate(deal.hands)]
    first = opener(table.round, players)
    log.append(OpenerNamed("turn.order", first))
    return table, Turn(
        Layout(deal.hands, deal.deck, (), (), (), tuple(range(players)), NO_EFFECTS), first, ()
    )
