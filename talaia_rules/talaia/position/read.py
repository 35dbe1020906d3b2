"""Reading a position: filling in the keys that are left out, and refusing one that is ill formed."""

from collections import Counter
from typing import TYPE_CHECKING, cast

from talaia_rules.core.actors import clockwise, label, replaced
from talaia_rules.core.errors import InputError
from talaia_rules.core.moves import Move
from talaia_rules.core.phrases import Phrase
from talaia_rules.core.positions import Key, Typed, require
from talaia_rules.core.refusals import Refusal
from talaia_rules.core.transition import Outcome
from talaia_rules.core.values.evolve import evolve
from talaia_rules.core.values.frozen_map import freeze
from talaia_rules.talaia.holdings import holdings_of, placed_cards
from talaia_rules.talaia.options import Options
from talaia_rules.talaia.pieces import CORSAIR, Cards, Goods, written
from talaia_rules.talaia.position import keys
from talaia_rules.talaia.rules.deal import ROUNDS, hand_size, is_last_round
from talaia_rules.talaia.rules.flow import after_play
from talaia_rules.talaia.rules.legality import play_refusal, sale_refusal
from talaia_rules.talaia.rules.llotja import whole_warehouse
from talaia_rules.talaia.rules.playing import seat_to_play
from talaia_rules.talaia.rules.setup import deck, opening_table
from talaia_rules.talaia.table import (
    Dealing,
    Fire,
    Letters,
    Over,
    Phase,
    PhaseName,
    Sale,
    Table,
    Tally,
    Tricks,
    blank_tally,
)

if TYPE_CHECKING:
    from talaia_rules.talaia.game import Talaia


def read_position(game: "Talaia", typed: Typed) -> tuple[Table, Phase]:
    """The table and phase that a position describes."""
    table = _table(game.options, typed)
    table, phase = _phase(game, typed, table)
    table = evolve(table, undealt=_undealt(typed, table, phase))
    _check_remaining_deals(game.options, table, phase)
    return table, phase


def _table(options: Options, typed: Typed) -> Table:
    start = opening_table(options, typed.players)
    round = typed.get(keys.ROUND, ROUNDS if typed.get(keys.PHASE, "deal") == "over" else 1)
    smoke = typed.get(keys.SMOKE, start.smoke)
    cause = Phrase("the allowance is {count} each", count=options.smoke_cards)
    require(max(smoke) <= options.smoke_cards, keys.SMOKE, cause)
    return Table(
        round=round,
        opener=typed.get(keys.OPENER, (round - 1) % typed.players),
        prices=freeze({**start.prices, **typed.get(keys.PRICES, start.prices)}),
        smoke=smoke,
        scores=typed.get(keys.SCORES, start.scores),
        warehouses=tuple(_warehouse(cards, round) for cards in typed.get(keys.WAREHOUSES, start.warehouses)),
        gone=typed.get(keys.GONE, ()),
        undealt=(),
    )


def _warehouse(cards: Cards, round: int) -> Goods:
    require(CORSAIR not in cards, keys.WAREHOUSES, "a corsair never stays in a warehouse")
    cause = Phrase("in round {round} a warehouse shows at most {count} cards", round=round, count=round - 1)
    require(len(cards) < round, keys.WAREHOUSES, cause)
    return tuple(card for card in cards if card is not CORSAIR)


def _phase(game: "Talaia", typed: Typed, table: Table) -> tuple[Table, Phase]:
    hands = typed.get(keys.HANDS, ((),) * typed.players)
    stored = typed.get(keys.STORED, (None,) * typed.players)
    choices = typed.get(keys.CHOICES, (None,) * typed.players)
    name: PhaseName = typed.get(keys.PHASE, "tricks" if any(hands) else "deal")
    tally = _tally(typed, table)

    def only_in(key: Key[object], used: bool, *phases: PhaseName) -> None:
        cause = Phrase(
            'this needs phase = "{needed}", but the phase is "{name}"', needed=phases[0], name=name
        )
        require(not used or name in phases, key, cause)

    only_in(keys.HANDS, any(hands), "tricks")
    only_in(keys.TRICK, any(typed.get(keys.TRICK, ())), "tricks")
    only_in(keys.STORED, any(stored), "sale", "letters")
    only_in(keys.CHOICES, any(choices), "sale")
    for key, used in (
        (keys.LEADER, tally.leader != table.opener),
        (keys.TRUMP, tally.fire is not None),
        (keys.TRICKS, any(tally.tricks)),
        (keys.REPELLED, any(tally.repelled)),
        (keys.PLAYED, any(tally.played)),
    ):
        only_in(key, used, "tricks", "letters", "sale")

    match name:
        case "deal":
            return table, Dealing()
        case "tricks":
            return _tricks(game, typed, table, Tricks(tally, hands, ()))
        case "letters":
            require(CORSAIR in stored, keys.STORED, "nobody has a corsair to place as a letter")
            return table, Letters(tally, stored)
        case "sale":
            require(
                CORSAIR not in stored,
                keys.STORED,
                'a letter is placed before the sale; use phase = "letters"',
            )
            return table, _sale(
                table, Sale(tally, tuple(card for card in stored if card is not CORSAIR), choices)
            )
        case "over":
            cause = Phrase("the game ends after round {round}", round=ROUNDS)
            require(is_last_round(table.round), keys.ROUND, cause)
            require(not any(table.warehouses), keys.WAREHOUSES, "the last sale empties every warehouse")
            return table, Over()


def _tally(typed: Typed, table: Table) -> Tally:
    blank = blank_tally(table.opener, typed.players)
    trump, lighter = typed.get(keys.TRUMP, None), typed.get(keys.LIGHTER, None)
    require((trump is None) == (lighter is None), keys.TRUMP, "give both trump and lighter, or neither")
    return Tally(
        leader=typed.get(keys.LEADER, blank.leader),
        fire=None if trump is None or lighter is None else Fire(trump, lighter),
        tricks=typed.get(keys.TRICKS, blank.tricks),
        repelled=typed.get(keys.REPELLED, blank.repelled),
        played=typed.get(keys.PLAYED, blank.played),
    )


def _tricks(game: "Talaia", typed: Typed, table: Table, phase: Tricks) -> tuple[Table, Tricks]:
    """Take the trick on the table back and replay it, so that the rules themselves judge it."""
    options, trick, stated_fire = game.options, typed.get(keys.TRICK, ()), phase.tally.fire
    for seat, play in zip(clockwise(phase.tally.leader, typed.players), trick, strict=False):
        phase = evolve(
            phase, hands=replaced(phase.hands, seat, tuple(sorted((*phase.hands[seat], play.card))))
        )
        if play.fire:
            phase = evolve(phase, tally=evolve(phase.tally, fire=None))
        if play.smoke and keys.SMOKE in typed:
            cause = Phrase(
                "{seat} has smoke on the table, so cannot have all {count} left",
                seat=label(seat),
                count=options.smoke_cards,
            )
            require(table.smoke[seat] < options.smoke_cards, keys.SMOKE, cause)
            table = evolve(table, smoke=replaced(table.smoke, seat, table.smoke[seat] + 1))

    sizes, dealt = [len(hand) for hand in phase.hands], hand_size(typed.players, table.round)
    cause = Phrase(
        "with their cards on the table, hands must be equal in size, from 2 to {most}; found {sizes}",
        most=dealt,
        sizes=sizes,
    )
    require(2 <= min(sizes) == max(sizes) <= dealt, keys.HANDS, cause)

    for play in trick:
        seat = seat_to_play(phase)
        hand, trump, smoke_left = phase.hands[seat], phase.tally.trump, table.smoke[seat]
        refusal = play_refusal(options, hand, phase.trick, trump, smoke_left, seat, play)
        _require_legal(keys.TRICK, seat, play, refusal)
        # The trick is never full, so this is still the phase of tricks.
        table, phase = cast(Outcome[Table, Tricks], after_play(game, table, phase, seat, play, []))
    stated = keys.TRUMP in typed or keys.LIGHTER in typed
    require(
        not stated or phase.tally.fire == stated_fire, keys.TRUMP, "this is not the fire lit in the trick"
    )
    return table, phase


def _sale(table: Table, phase: Sale) -> Sale:
    require(None in phase.choices, keys.CHOICES, 'once all have chosen the sale is over; leave one as ""')
    for seat, choice in enumerate(phase.choices):
        if choice is not None:
            warehouse = whole_warehouse(table.warehouses[seat], phase.stored[seat])
            _require_legal(keys.CHOICES, seat, choice, sale_refusal(table.round, warehouse, seat, choice))
    return phase


def _require_legal(key: Key[object], seat: int, move: Move, refusal: Refusal | None) -> None:
    if refusal is not None:
        cause = Phrase(
            '"{move}" by {seat} is refused by {clause}',
            move=str(move),
            seat=label(seat),
            clause=refusal.clause,
        )
        require(False, key, cause)


def _undealt(typed: Typed, table: Table, phase: Phase) -> Cards:
    """The undealt cards: by default, all that are named nowhere else. No card may be named too often."""
    whole = Counter(deck(typed.players))
    placed = Counter(placed_cards(table, phase))
    undealt = typed.get(keys.UNDEALT, tuple((whole - placed).elements()))
    named = placed + Counter(undealt)
    for card in sorted(named - whole):
        if card not in whole:
            raise InputError(
                Phrase("{piece} is not in play with {players} players", piece=card, players=typed.players)
            )
        raise InputError(
            Phrase(
                "{card} is named {times} times, but the deck has {count}",
                card=card,
                times=named[card],
                count=whole[card],
            )
        )
    missing = written((whole - named).elements())
    cause = Phrase("these cards have no place: {cards}; name them, or leave undealt out", cards=missing)
    require(not missing, keys.UNDEALT, cause)
    return undealt


def _check_remaining_deals(options: Options, table: Table, phase: Phase) -> None:
    """Refuse a position whose deck would run short.

    Each round takes one card a player out of the deck, and the next deal is that much smaller. So if the
    next deal has enough cards, the later ones have too.
    """
    players = len(table.scores)
    round = table.round if isinstance(phase, Dealing) else table.round + 1
    _, stored, _ = holdings_of(table, phase)
    leaving = players if isinstance(phase, Tricks) else sum(card is not None for card in stored)
    if options.spent_letters == "return":
        leaving -= stored.count(CORSAIR)
    left = len(deck(players)) - len(table.gone) - sum(map(len, table.warehouses)) - leaving
    needed = players * hand_size(players, round)
    cause = Phrase(
        "round {round} deals {needed} cards, but only {left} would be left",
        round=round,
        needed=needed,
        left=left,
    )
    require(round > ROUNDS or left >= needed, keys.GONE, cause)
