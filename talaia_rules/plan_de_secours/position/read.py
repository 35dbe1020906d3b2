"""Building a state from a typed position: filling in what is left out, and refusing what is ill-formed."""

from collections import Counter
from collections.abc import Iterable
from typing import TYPE_CHECKING

from attrs import evolve

from talaia_rules.core.actors import clockwise, label
from talaia_rules.core.errors import InputError, at
from talaia_rules.core.game import in_force
from talaia_rules.core.phrases import Phrase
from talaia_rules.core.positions import Key, Typed, require
from talaia_rules.core.transition import Outcome
from talaia_rules.core.values.strings import quoted, suggestion
from talaia_rules.plan_de_secours.cards import Card, Effect, named
from talaia_rules.plan_de_secours.pieces import Tile, written
from talaia_rules.plan_de_secours.position.keys import Keys
from talaia_rules.plan_de_secours.position.write import write_position
from talaia_rules.plan_de_secours.rules.end import target, winners
from talaia_rules.plan_de_secours.rules.lost import directions_remain, still_to_ask
from talaia_rules.plan_de_secours.rules.setup import opening_table
from talaia_rules.plan_de_secours.rules.turns import opener, order_after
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

if TYPE_CHECKING:
    from talaia_rules.plan_de_secours.game import PlanDeSecours


def read_position(game: "PlanDeSecours", position: object) -> Outcome[Table, Phase]:
    """The table and the phase that a position describes."""
    reader = _Reader(game, position)
    table = reader.table()
    return Outcome(table, reader.phase(table))


class _Reader:
    """One typed position, at one table."""

    def __init__(self, game: "PlanDeSecours", position: object) -> None:
        self.game, self.keys = game, Keys(game)
        self.typed = Typed.of(position, self.keys.all, game.players)

    def table(self) -> Table:
        game, keys, typed = self.game, self.keys, self.typed
        start = opening_table(game.players)
        dangers = self._cards(keys.dangers, game.components.dangers)
        require(game.options.danger or not dangers, keys.dangers, "Dangers need the option danger = true")
        floors = self._cards(keys.floors, game.components.floors)
        return Table(
            typed.get(keys.round, start.round), typed.get(keys.scores, start.scores), floors, dangers
        )

    def phase(self, table: Table) -> Phase:
        game, keys = self.game, self.keys
        filled = self._filled_round_keys(table)
        won = tuple(in_force(game, winners)(game, table))
        if in_force(game, winners) is winners:
            name = self.typed.get(keys.phase, "over" if won else self._likely_phase(table, bool(filled)))
            require(
                (name == "over") == bool(won),
                keys.scores,
                "the game is over when, and only when, a score reaches {target}",
                target=target(game),
            )
        else:
            # A house may end the game after some round, so the table alone cannot tell that it is over.
            name = self.typed.get(keys.phase, self._likely_phase(table, bool(filled)))
            require(won or name != "over", keys.scores, "under these house rules, nobody has won")
        if name == "play":
            return self._turn(table, self._layout(table))
        if name == "follow":
            return self._following(self._layout(table))
        if filled:
            raise _fault(
                filled[0], Phrase('this must be empty between rounds, and the phase is "{name}"', name=name)
            )
        return Over(won) if name == "over" else self._between_rounds(table, name)

    def _cards(self, key: Key[frozenset[str]], cards: tuple[Card, ...]) -> tuple[Card, ...]:
        names, known = self.typed.get(key, frozenset()), [card.name for card in cards]
        if unknown := min(names.difference(known), default=None):
            raise _fault(
                key,
                Phrase("unknown card {name}; {hint}", name=quoted(unknown), hint=suggestion(unknown, known)),
            )
        return named(cards, names)

    def _filled_round_keys(self, table: Table) -> list[Key[object]]:
        """The keys that say something about a round in progress."""
        typed, blank = self.typed, Typed(write_position(table, Dealing()), self.game.players)
        return [
            key
            for key in self.keys.of_a_round
            if key in typed and typed.get(key, None) != blank.get(key, None)
        ]

    def _likely_phase(self, table: Table, in_progress: bool) -> PhaseName:
        box = self.game.components
        if in_progress:
            return "play"
        if len(table.floors) < min(table.round - 1, len(box.floors)):
            return "floor"
        danger_is_due = self.game.options.danger and len(table.dangers) < min(table.round, len(box.dangers))
        return "danger" if danger_is_due else "deal"

    def _between_rounds(self, table: Table, name: PhaseName) -> Phase:
        box, key = self.game.components, self.keys.phase
        if name == "floor":
            require(table.floors != box.floors, key, "no Floor card is left to turn up")
            return DrawingFloor()
        if name == "danger":
            require(self.game.options.danger, key, "Dangers need the option danger = true")
            require(table.dangers != box.dangers, key, "no Danger card is left to turn up")
            return DrawingDanger()
        return Dealing()

    def _layout(self, table: Table) -> Layout:
        keys, typed = self.keys, self.typed
        pile, groups = typed.get(keys.pile, ((), ()))
        declared = [seat for group in groups for seat in group.seats]
        require(len(set(declared)) == len(declared), keys.pile, "a seat has only one Lost tile")
        holders = tuple(seat for seat in range(typed.players) if seat not in declared)
        require(len(holders) > 1, keys.pile, "play goes on only while two players hold their Lost tile")

        spare = Counter(self.game.components.tiles)
        _take(spare, keys.pile, [laid.tile for laid in pile])
        layout = self._hidden_tiles(holders, spare)

        effects = Effects(*(typed.get(key, False) for key in (keys.reversed, keys.mirror, keys.unseen)))
        possible = [card.effect for card in table.dangers]
        for key, used, effect in (
            (keys.reversed, effects.reversed, Effect.REVERSE),
            (keys.mirror, effects.mirror, Effect.MIRROR),
            (keys.unseen, effects.unseen, Effect.UNSEEN),
            (keys.pile, any(laid.mirrored for laid in pile), Effect.MIRROR),
        ):
            if used and effect not in possible:
                raise _fault(key, Phrase('no Danger of the kind "{kind}" is in force', kind=effect))
        return evolve(layout, pile=pile, groups=groups, effects=effects)

    def _hidden_tiles(self, holders: tuple[int, ...], spare: Counter[Tile]) -> Layout:
        """The hands, the deck and the tiles set aside. Spare tiles fill those left out, in that order."""
        keys, typed = self.keys, self.typed
        hands = list(typed.get(keys.hands, ((),) * typed.players))
        deck, aside = typed.get(keys.deck, ()), typed.get(keys.aside, ())
        _take(spare, keys.hands, [tile for hand in hands for tile in hand])
        _take(spare, keys.deck, deck)
        _take(spare, keys.aside, aside)
        rest, size = tuple(spare.elements()), self.game.options.hand_size
        if keys.hands not in typed:
            for seat in holders:
                hands[seat], rest = rest[:size], rest[size:]
        for seat, hand in enumerate(hands):
            if hand and seat not in holders:
                raise _fault(keys.hands, Phrase("{seat} has declared, and so has no hand", seat=label(seat)))
            if len(hand) > size:
                raise _fault(
                    keys.hands,
                    Phrase("{seat} holds more than {size} tiles", seat=label(seat), size=size),
                )
        full = all(len(hands[seat]) == size for seat in holders)
        if keys.deck not in typed and full:
            deck, rest = rest, ()
        if deck and not full:
            raise _fault(
                keys.hands,
                Phrase("while the deck lasts, each player still in holds {size} tiles", size=size),
            )
        if rest and keys.aside in typed:
            raise _fault(keys.aside, Phrase("these tiles are nowhere: {tiles}", tiles=quoted(written(rest))))
        return Layout(hands=tuple(hands), holders=holders, deck=deck, aside=aside + rest)

    def _turn(self, table: Table, layout: Layout) -> Turn:
        game, keys = self.game, self.keys
        seats = clockwise(in_force(game, opener)(game, table), game.players)
        seat = self.typed.get(keys.turn, next(seat for seat in seats if seat in layout.holders))
        if seat is None or seat not in layout.holders:
            raise _fault(keys.turn, "the turn must be that of a player who is still in the round")
        require(
            directions_remain(layout) or game.options.last_tile == "challenged",
            keys.hands,
            "no Direction is left, so the round would be over",
        )
        return Turn(layout, seat, self._last_turns(layout, order_after(layout, seat)[:-1]))

    def _following(self, layout: Layout) -> Following:
        require(
            layout.groups and layout.groups[-1].after == len(layout.pile),
            self.keys.pile,
            'players are asked to follow only when it ends in a Lost, as in "L L lost P2"',
        )
        last_to_join = layout.groups[-1].seats[-1]
        waiting = still_to_ask(layout, last_to_join)
        seat = self.typed.get(self.keys.turn, waiting[0] if waiting else None)
        if seat is None or seat not in waiting:
            raise _fault(
                self.keys.turn,
                Phrase(
                    "the player asked must be still in, after {seat} and before the declarer",
                    seat=label(last_to_join),
                ),
            )
        return Following(layout, seat, self._last_turns(layout, order_after(layout, layout.declarer)))

    def _last_turns(self, layout: Layout, others: tuple[int, ...]) -> tuple[int, ...]:
        """Those of `others` whose last turn is to come: all of them, by default."""
        possible = (
            others if self.game.options.last_tile == "challenged" and not directions_remain(layout) else ()
        )
        given = self.typed.get(self.keys.last_turns, frozenset(possible))
        require(
            given.issubset(possible),
            self.keys.last_turns,
            'only other players still in have one, once no Direction is left and if last_tile = "challenged"',
        )
        return tuple(seat for seat in possible if seat in given)


def _take(spare: Counter[Tile], key: Key[object], tiles: Iterable[Tile]) -> None:
    for tile in tiles:
        if tile not in spare:
            raise _fault(
                key,
                Phrase("the box has no tile {tile}; {hint}", tile=quoted(tile), hint=suggestion(tile, spare)),
            )
        if not spare[tile]:
            raise _fault(
                key, Phrase("the position uses more {tile} tiles than the box has", tile=quoted(tile))
            )
        spare[tile] -= 1


def _fault(key: Key[object], cause: str) -> InputError:
    return InputError(at(key.name, cause))
