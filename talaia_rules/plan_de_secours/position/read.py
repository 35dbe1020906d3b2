"""Building a state from a typed position: what is left out, and what makes one well formed."""

from collections import Counter
from collections.abc import Iterable

from talaia_rules.core.actors import clockwise, label
from talaia_rules.core.errors import InputError
from talaia_rules.core.positions import Key, Typed, require
from talaia_rules.core.strings import quoted, suggestion
from talaia_rules.plan_de_secours.cards import Effect
from talaia_rules.plan_de_secours.components import Components
from talaia_rules.plan_de_secours.options import Options
from talaia_rules.plan_de_secours.pieces import Tile, Tiles
from talaia_rules.plan_de_secours.position import keys
from talaia_rules.plan_de_secours.rules.end import directions_remain
from talaia_rules.plan_de_secours.rules.scoring import target, winners
from talaia_rules.plan_de_secours.rules.setup import HAND_SIZE, Card, opening_table
from talaia_rules.plan_de_secours.seating import opener, order_after, still_to_ask
from talaia_rules.plan_de_secours.table import (
    Dealing,
    DrawingDanger,
    DrawingFloor,
    Effects,
    Following,
    Layout,
    Over,
    Phase,
    PhaseName,
    Table,
    Turn,
)


def arrange(options: Options, box: Components, typed: Typed) -> tuple[Table, Phase]:
    """The table and phase that a position describes."""
    table = _table(options, box, typed)
    filled = _filled_keys(typed, table)
    name = typed.get(keys.PHASE, _likely_phase(options, box, table, bool(filled)))
    require(
        (name == "over") == bool(winners(table.scores)),
        keys.SCORES,
        f"the game is over when, and only when, a score reaches {target(typed.players)}",
    )
    if name == "play":
        return table, _turn(options, typed, table, _layout(box, typed, table))
    if name == "follow":
        return table, _following(options, typed, _layout(box, typed, table))
    if filled:
        raise _fault(filled[0], f'this must be empty between rounds, and the phase is "{name}"')
    return table, _between_rounds(options, box, table, name)


def _fault(key: Key[object], cause: str) -> InputError:
    return InputError(f"{key.name}: {cause}")


def _table(options: Options, box: Components, typed: Typed) -> Table:
    start = opening_table(typed.players)
    dangers = _cards(typed, keys.DANGERS, box.dangers)
    require(options.danger or not dangers, keys.DANGERS, "Dangers need the option danger = true")
    floors = _cards(typed, keys.FLOORS, box.floors)
    return Table(typed.get(keys.ROUND, start.round), typed.get(keys.SCORES, start.scores), floors, dangers)


def _cards(typed: Typed, key: Key[frozenset[str]], cards: tuple[Card, ...]) -> tuple[Card, ...]:
    names, known = typed.get(key, frozenset()), [card.name for card in cards]
    if unknown := min(names.difference(known), default=None):
        raise _fault(key, f"unknown card {quoted(unknown)}; {suggestion(unknown, known)}")
    return tuple(card for card in cards if card.name in names)


def _filled_keys(typed: Typed, table: Table) -> list[Key[object]]:
    """The keys that say something about a round in progress."""
    blank = Typed(keys.write_position(table, Dealing()), typed.players)
    given: list[Key[object]] = [key for key in keys.ROUND_KEYS if key in typed]
    return [key for key in given if typed.get(key, None) != blank.get(key, None)]


def _likely_phase(options: Options, box: Components, table: Table, in_progress: bool) -> PhaseName:
    if winners(table.scores):
        return "over"
    if in_progress:
        return "play"
    if len(table.floors) < min(table.round - 1, len(box.floors)):
        return "floor"
    return "danger" if options.danger and len(table.dangers) < min(table.round, len(box.dangers)) else "deal"


def _between_rounds(options: Options, box: Components, table: Table, name: PhaseName) -> Phase:
    if name == "floor":
        require(table.floors != box.floors, keys.PHASE, "no Floor card is left to turn up")
        return DrawingFloor()
    if name == "danger":
        require(options.danger, keys.PHASE, "Dangers need the option danger = true")
        require(table.dangers != box.dangers, keys.PHASE, "no Danger card is left to turn up")
        return DrawingDanger()
    return Dealing() if name == "deal" else Over()


def _layout(box: Components, typed: Typed, table: Table) -> Layout:
    pile, groups = typed.get(keys.PILE, ((), ()))
    declared = [seat for group in groups for seat in group.seats]
    require(len(set(declared)) == len(declared), keys.PILE, "a seat has only one Lost tile")
    holders = tuple(seat for seat in range(typed.players) if seat not in declared)
    require(len(holders) > 1, keys.PILE, "play goes on only while two players hold their Lost tile")

    spare = Counter(box.tiles)
    _take(spare, keys.PILE, [laid.tile for laid in pile])
    hands, deck, aside = _hidden_tiles(typed, holders, spare)

    effects = Effects(*(typed.get(key, False) for key in (keys.REVERSED, keys.MIRROR, keys.UNSEEN)))
    in_force = [card.effect for card in table.dangers]
    for key, used, effect in (
        (keys.REVERSED, effects.reversed, Effect.REVERSE),
        (keys.MIRROR, effects.mirror, Effect.MIRROR),
        (keys.UNSEEN, effects.unseen, Effect.UNSEEN),
        (keys.PILE, any(laid.mirrored for laid in pile), Effect.MIRROR),
    ):
        require(not used or effect in in_force, key, f'no Danger of the kind "{effect}" is in force')
    return Layout(hands, deck, aside, pile, groups, holders, effects)


def _hidden_tiles(
    typed: Typed, holders: tuple[int, ...], spare: Counter[Tile]
) -> tuple[tuple[Tiles, ...], Tiles, Tiles]:
    """The hands, the deck and the tiles set aside. Spare tiles fill those left out, in that order."""
    hands = list(typed.get(keys.HANDS, ((),) * typed.players))
    deck, aside = typed.get(keys.DECK, ()), typed.get(keys.ASIDE, ())
    _take(spare, keys.HANDS, [tile for hand in hands for tile in hand])
    _take(spare, keys.DECK, deck)
    _take(spare, keys.ASIDE, aside)
    rest = tuple(spare.elements())
    if keys.HANDS not in typed:
        for seat in holders:
            hands[seat], rest = rest[:HAND_SIZE], rest[HAND_SIZE:]
    for seat, hand in enumerate(hands):
        require(seat in holders or not hand, keys.HANDS, f"{label(seat)} has declared, and so has no hand")
        require(len(hand) <= HAND_SIZE, keys.HANDS, f"{label(seat)} holds more than {HAND_SIZE} tiles")
    full = all(len(hands[seat]) == HAND_SIZE for seat in holders)
    if keys.DECK not in typed and full:
        deck, rest = rest, ()
    require(
        full or not deck, keys.HANDS, f"while the deck lasts, each player still in holds {HAND_SIZE} tiles"
    )
    require(
        keys.ASIDE not in typed or not rest, keys.ASIDE, f"these tiles are nowhere: {quoted(' '.join(rest))}"
    )
    return tuple(hands), deck, aside + rest


def _take(spare: Counter[Tile], key: Key[object], tiles: Iterable[Tile]) -> None:
    for tile in tiles:
        if tile not in spare:
            raise _fault(key, f"the box has no tile {quoted(tile)}; {suggestion(tile, spare)}")
        if not spare[tile]:
            raise _fault(key, f"the position uses more {quoted(tile)} tiles than the box has")
        spare[tile] -= 1


def _turn(options: Options, typed: Typed, table: Table, layout: Layout) -> Turn:
    seats = clockwise(opener(table.round, typed.players), typed.players)
    seat = typed.get(keys.TURN, next(seat for seat in seats if seat in layout.holders))
    if seat is None or seat not in layout.holders:
        raise _fault(keys.TURN, "the turn must be that of a player who is still in the round")
    require(
        directions_remain(layout) or options.last_tile == "challenged",
        keys.HANDS,
        "no Direction is left, so the round would be over",
    )
    others = order_after(layout, seat)[:-1]
    return Turn(layout, seat, _last_turns(options, typed, layout, others))


def _following(options: Options, typed: Typed, layout: Layout) -> Following:
    require(
        layout.groups and layout.groups[-1].after == len(layout.pile),
        keys.PILE,
        'players are asked to follow only when it ends in a Lost, as in "L L lost P2"',
    )
    group = layout.groups[-1].seats
    waiting = still_to_ask(layout, group[-1])
    seat = typed.get(keys.TURN, waiting[0] if waiting else None)
    if seat is None or seat not in waiting:
        raise _fault(
            keys.TURN, f"the player asked must be still in, after {label(group[-1])} and before the declarer"
        )
    return Following(layout, seat, _last_turns(options, typed, layout, order_after(layout, group[0])))


def _last_turns(options: Options, typed: Typed, layout: Layout, others: tuple[int, ...]) -> tuple[int, ...]:
    """Those of `others` whose last turn is to come: all of them, by default."""
    possible = others if options.last_tile == "challenged" and not directions_remain(layout) else ()
    named = typed.get(keys.LAST_TURNS, frozenset(possible))
    require(
        named.issubset(possible),
        keys.LAST_TURNS,
        'only other players still in have one, once no Direction is left and if last_tile = "challenged"',
    )
    return tuple(seat for seat in possible if seat in named)
