"""danger.cards: what each Danger does when it fires."""

from attrs import evolve

from talaia_rules.plan_de_secours.cards import Danger, Effect
from talaia_rules.plan_de_secours.events import DangerFired, HandPassed, Log, SeatSkipped
from talaia_rules.plan_de_secours.seating import order_after
from talaia_rules.plan_de_secours.table import Layout


def fire(in_force: tuple[Danger, ...], layout: Layout, log: Log) -> tuple[Layout, int]:
    """Fire each Danger whose pictogram is on the top tile. Also returns how many players are skipped."""
    pictogram, skips = layout.pile[-1].tile.pictogram, 0
    for card in in_force:
        if card.pictogram != pictogram:
            continue
        log.append(DangerFired("danger.cards", card))
        effects = layout.effects
        match card.effect:
            case Effect.REVERSE:
                layout = evolve(layout, effects=evolve(effects, reversed=not effects.reversed))
            case Effect.SKIP:
                skips += 1
            case Effect.PASS_HANDS:
                layout = _pass_hands(layout, log)
            case Effect.MIRROR:
                layout = evolve(layout, effects=evolve(effects, mirror=True))
            case Effect.UNSEEN:
                layout = evolve(layout, effects=evolve(effects, unseen=True))
    return layout, skips


def _pass_hands(layout: Layout, log: Log) -> Layout:
    """Every hand, empty or not, goes to the next player still in, in the order of play."""
    hands = list(layout.hands)
    for giver in layout.holders:
        seat = order_after(layout, giver)[0]
        hands[seat] = layout.hands[giver]
        log.append(HandPassed("danger.cards", giver, seat, hands[seat]))
    return evolve(layout, hands=tuple(hands))


def skip(order: tuple[int, ...], skips: int, log: Log) -> tuple[int, ...]:
    """The order of play once the turn has gone past so many players."""
    for _ in range(skips):
        log.append(SeatSkipped("danger.cards", order[0]))
        order = (*order[1:], order[0])
    return order
