"""The wrong moves, twin states and small situations of Plan de Secours, for the testing tools."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from random import Random

from attrs import evolve

from talaia_rules.core.moves import Move
from talaia_rules.core.reading import Plain
from talaia_rules.kit.probes import Probes
from talaia_rules.plan_de_secours.game import PlanDeSecours
from talaia_rules.plan_de_secours.kit import completion, situations
from talaia_rules.plan_de_secours.moves import LOST, PASS, Deal, DrawDanger, DrawFloor, PlayTile, PlayUnseen
from talaia_rules.plan_de_secours.pieces import (
    ANGLES,
    Pile,
    Tile,
    laid_on,
)
from talaia_rules.plan_de_secours.rules.setup import random_deal
from talaia_rules.plan_de_secours.rules.turns import allowed_angles
from talaia_rules.plan_de_secours.state import PlanDeSecoursState
from talaia_rules.plan_de_secours.table import Layout, Playing
from talaia_rules.plan_de_secours.view import PlanDeSecoursView

TRIES_TO_KEEP_THE_TOP = 20


class PlanDeSecoursProbes(Probes[PlanDeSecours, PlanDeSecoursState, PlanDeSecoursView]):
    """The probes of Plan de Secours."""

    def writable_moves(self, state: PlanDeSecoursState, rng: Random) -> Sequence[Move]:
        """Every seat's move, every card, a card that does not exist, and fair and forged deals."""
        box = state.game.components
        names = dict.fromkeys([*(card.name for card in (*box.floors, *box.dangers)), "no-such-card"])
        deal = random_deal(state.game, rng)
        first, *others = deal.hands
        return [
            *(PlayTile(tile, turned) for tile in dict.fromkeys(box.tiles) for turned in ANGLES),
            *map(PlayUnseen, ANGLES),
            LOST,
            PASS,
            *map(DrawFloor, names),
            *map(DrawDanger, names),
            deal,
            Deal(others, first + deal.deck),
            Deal([first[1:], *others], first[:1] + deal.deck),
            Deal(deal.hands, deal.deck + first),
            Deal([first[:1] * len(first), *others], deal.deck[1:]),
        ]

    def disguised(self, state: PlanDeSecoursState, seat: int | None, rng: Random) -> PlanDeSecoursState:
        """Other hands, the deck, tiles set aside and, if the top can stay as it lies, those under it."""
        phase = state.phase
        if not isinstance(phase, Playing):
            return state
        pile = phase.layout.pile
        twins = (_mixed(phase.layout, seat, len(pile[:-1]), rng) for _ in range(TRIES_TO_KEEP_THE_TOP))
        layout = next((twin for twin in twins if twin.pile[-1:] == pile[-1:]), None)
        return evolve(state, phase=evolve(phase, layout=layout or _mixed(phase.layout, seat, 0, rng)))

    def situation(self, game: PlanDeSecours, rng: Random) -> Mapping[str, Plain]:
        return situations.situation(game, rng)

    def completed(
        self, game: PlanDeSecours, position: Mapping[str, Plain], rng: Random
    ) -> Mapping[str, Plain] | None:
        return completion.completed(game, position, rng)

    def simpler(self, game: PlanDeSecours, position: Mapping[str, Plain]) -> Iterator[Mapping[str, Plain]]:
        return situations.simpler(game, position)


def _mixed(layout: Layout, seat: int | None, covered: int, rng: Random) -> Layout:
    """The layout with its hidden tiles shuffled, the lowest `covered` of the pile among them."""
    hidden = [tile for other, hand in enumerate(layout.hands) if other != seat for tile in hand]
    hidden += [*layout.deck, *layout.aside, *(laid.tile for laid in layout.pile[:covered])]
    rng.shuffle(hidden)
    spare = iter(hidden)
    hands = tuple(
        hand if other == seat else tuple(sorted(islice(spare, len(hand))))
        for other, hand in enumerate(layout.hands)
    )
    deck, aside = tuple(islice(spare, len(layout.deck))), tuple(sorted(islice(spare, len(layout.aside))))
    pile = _relaid(layout.pile, [*spare, layout.pile[-1].tile], rng) if covered else layout.pile
    return evolve(layout, hands=hands, deck=deck, aside=aside, pile=pile)


def _relaid(old: Pile, tiles: list[Tile], rng: Random) -> Pile:
    """Other tiles in the places of the old ones, each laid as the rules allow."""
    pile: Pile = ()
    for laid, tile in zip(old, tiles, strict=True):
        angles = allowed_angles(pile[-1].tile if pile else None)
        turned = rng.choice(angles) if len(angles) > 1 else 0
        pile += (laid_on(pile, tile, turned, laid.mirrored),)
    return pile
