"""Floors and Dangers: the next round, turning up its cards, and what each Danger does."""

from typing import TYPE_CHECKING

from talaia_rules.core.marks import clause
from talaia_rules.core.refusals import Refusal, refuse
from talaia_rules.core.transition import Outcome
from talaia_rules.core.values.evolve import evolve
from talaia_rules.plan_de_secours.cards import (
    Card,
    Danger,
    DirectionCount,
    Distance,
    Effect,
    Floor,
    Pattern,
    PictogramCount,
    Region,
    Run,
    named,
)
from talaia_rules.plan_de_secours.components import Components
from talaia_rules.plan_de_secours.events import (
    DangerFired,
    DangerRevealed,
    FloorRevealed,
    HandPassed,
    Log,
    SeatSkipped,
    TilesGathered,
)
from talaia_rules.plan_de_secours.pieces import Path, Tile, ends_with, mirror_image
from talaia_rules.plan_de_secours.rules.turns import order_after
from talaia_rules.plan_de_secours.table import Dealing, DrawingDanger, DrawingFloor, Layout, Phase, Table

if TYPE_CHECKING:
    from talaia_rules.plan_de_secours.game import PlanDeSecours


@clause("round.next")
def next_round(game: "PlanDeSecours", table: Table, log: Log) -> Outcome[Table, Phase]:
    """All the tiles are taken back. A new Floor is turned up before the deal, while any is left."""
    table = evolve(table, round=table.round + 1)
    floors_left = len(game.components.floors) - len(table.floors)
    log.append(TilesGathered("round.next", table.round, floors_left))
    return Outcome(table, DrawingFloor() if floors_left else danger_or_deal(game, table))


def danger_or_deal(game: "PlanDeSecours", table: Table) -> DrawingDanger | Dealing:
    """In Danger mode, a new Danger is turned up before each deal, while any is left."""
    if game.options.danger and len(table.dangers) < len(game.components.dangers):
        return DrawingDanger()
    return Dealing()


def face_down(cards: tuple[Card, ...], face_up: tuple[Card, ...]) -> tuple[str, ...]:
    """The names of the cards that are yet to be turned up."""
    known = [card.name for card in face_up]
    return tuple([card.name for card in cards if card.name not in known])


def draw_refusal(cause: str, name: str, left: tuple[str, ...]) -> Refusal | None:
    """Only a card that is still face down can be turned up."""
    return None if name in left else refuse(cause, "card-not-left", name=name, left=left)


def turn_up_floor(box: Components, table: Table, name: str, log: Log) -> Table:
    """A new Floor adds its condition to the earlier ones."""
    (card,) = named(box.floors, [name])
    log.append(FloorRevealed("round.next", card, "floors" in box.stand_ins))
    return evolve(table, floors=named(box.floors, [name, *[old.name for old in table.floors]]))


def floor_holds(floor: Floor, path: Path) -> bool:
    """Whether a Floor's condition holds at the path's last tile. Repeats and mirrors count as resolved."""
    last = path[-1]
    match floor:
        case Distance():
            return abs(last.x) >= floor.cells or abs(last.y) >= floor.cells
        case Run():
            return ends_with(path, (floor.direction,) * floor.count)
        case Pattern():
            if ends_with(path, floor.directions):
                return True
            return floor.or_mirrored and ends_with(path, mirror_image(floor.directions))
        case PictogramCount():
            return [step.tile.pictogram for step in path].count(floor.pictogram) >= floor.count
        case DirectionCount():
            return [step.direction for step in path].count(floor.direction) >= floor.count
        case Region():
            rows = {"ahead": last.y, "behind": -last.y, "left": -last.x, "right": last.x}
            return rows[floor.side] >= floor.cells


def turn_up_danger(box: Components, table: Table, name: str, log: Log) -> Table:
    """Dangers pile up as Floors do."""
    (card,) = named(box.dangers, [name])
    log.append(DangerRevealed("danger.cards", card, "dangers" in box.stand_ins))
    return evolve(table, dangers=named(box.dangers, [name, *[old.name for old in table.dangers]]))


@clause("danger.cards")
def dangers_fired(dangers: tuple[Danger, ...], tile: Tile) -> list[Danger]:
    """A Danger in force fires when a tile with its pictogram is played. Several fire in the order listed."""
    return [card for card in dangers if card.pictogram == tile.pictogram]


def apply_danger(layout: Layout, card: Danger, log: Log) -> Layout:
    """What a Danger does when it fires."""
    log.append(DangerFired("danger.cards", card))
    effects = layout.effects
    match card.effect:
        case Effect.REVERSE:
            return evolve(layout, effects=evolve(effects, reversed=not effects.reversed))
        case Effect.SKIP:
            return layout  # `skip_players` applies it, once the order of play is settled.
        case Effect.PASS_HANDS:
            return _pass_hands(layout, log)
        case Effect.MIRROR:  # The next tile is laid as mirrored, and `reveal.next_step` counts it so.
            return evolve(layout, effects=evolve(effects, mirror=True))
        case Effect.UNSEEN:  # `turns.turn_refusal` then demands the top tile of the deck.
            return evolve(layout, effects=evolve(effects, unseen=True))


def skip_players(order: tuple[int, ...], fired: list[Danger], log: Log) -> tuple[int, ...]:
    """The order of play once the turn has gone past one player for each skip that fired."""
    for card in fired:
        if card.effect is Effect.SKIP:
            skipped, *others = order
            log.append(SeatSkipped("danger.cards", skipped))
            order = (*others, skipped)
    return order


def _pass_hands(layout: Layout, log: Log) -> Layout:
    """Every hand, empty or not, goes to the next player still in."""
    hands = list(layout.hands)
    for giver in layout.holders:
        receiver = order_after(layout, giver)[0]
        hands[receiver] = layout.hands[giver]
        log.append(HandPassed("danger.cards", giver, receiver, hands[receiver]))
    return evolve(layout, hands=tuple(hands))


def must_play_unseen(layout: Layout) -> bool:
    """The Danger that demands an unseen tile binds only while the deck has one."""
    return layout.effects.unseen and bool(layout.deck)
