"""Small positions in which the rare clauses are close at hand, and ways to make a position smaller."""

from collections.abc import Iterator, Mapping, Sequence
from random import Random
from typing import TypeVar

from talaia_rules.core.actors import label, replaced
from talaia_rules.core.game import in_force
from talaia_rules.core.positions import Typed
from talaia_rules.core.reading import Plain
from talaia_rules.core.values.evolve import evolve
from talaia_rules.plan_de_secours.cards import Floor
from talaia_rules.plan_de_secours.game import PlanDeSecours
from talaia_rules.plan_de_secours.pieces import Path, Tile, written
from talaia_rules.plan_de_secours.position.keys import Keys
from talaia_rules.plan_de_secours.position.pile import write_pile
from talaia_rules.plan_de_secours.rules.end import target
from talaia_rules.plan_de_secours.rules.reveal import conditions_met, next_step
from talaia_rules.plan_de_secours.rules.setup import opening_table

T = TypeVar("T")


def situation(game: PlanDeSecours, rng: Random) -> dict[str, Plain]:
    """A round under way, often with a long sound path, few tiles left and someone about to win."""
    box, players = game.components, game.players
    floors = _some(box.floors, rng)
    dangers = _some(box.dangers, rng) if game.options.danger else ()
    spare = rng.sample(box.tiles, len(box.tiles))
    if dangers and rng.randrange(2):
        # Hands are taken from the end, so the tiles that fire come to hand.
        spare.sort(key=lambda tile: any(card.pictogram == tile.pictogram for card in dangers))
    seats = rng.sample(range(players), players)
    out = rng.choice((0, rng.randrange(players - 1)))
    declared, holders = seats[:out], seats[out:]

    has_deck = rng.randrange(2)
    hands, full = [""] * players, game.options.hand_size
    for seat in holders:
        size = full if has_deck else rng.randint(seat == holders[0], rng.choice((1, full)))
        hands[seat] = written(sorted(spare.pop() for _ in range(size)))
    deck = [spare.pop() for _ in range(min(len(spare), has_deck * rng.randrange(6)))]
    pile: list[str] = [*_mostly_sound(game, floors, spare, rng)]
    for seat in declared:
        pile.insert(rng.randint(0, len(pile)), f"lost {label(seat)}")

    position: dict[str, Plain] = {
        "scores": [rng.randrange(target(game)) for _ in range(players)] if rng.randrange(2) else [],
        "floors": [card.name for card in floors],
        "dangers": [card.name for card in dangers],
        "pile": ", ".join(pile),
    }
    given = {key: value for key, value in position.items() if value}
    return {**given, "turn": label(holders[0]), "hands": hands, "deck": written(deck)}


def _some(cards: Sequence[T], rng: Random) -> tuple[T, ...]:
    return tuple(rng.sample(cards, rng.choice((0, rng.randint(0, len(cards)), len(cards)))))


def _mostly_sound(
    game: PlanDeSecours, floors: tuple[Floor, ...], spare: list[Tile], rng: Random
) -> list[Tile]:
    """A pile that is sound if the spare tiles allow, but for its last tile or two."""
    loses, table = in_force(game, conditions_met), evolve(opening_table(game.players), floors=floors)
    path: Path = ()
    sound = rng.randint(0, rng.choice((3, 16)))
    for _ in range(min(len(spare), sound + rng.randrange(3))):
        steps = (next_step(path, tile) for tile in spare)
        safe = (s for s in steps if len(path) >= sound or not loses(game, table, (*path, s)))
        if (step := next(safe, None)) is None:
            break
        spare.remove(step.tile)
        path += (step,)
    return [step.tile for step in path]


def simpler(game: PlanDeSecours, position: Mapping[str, Plain]) -> Iterator[dict[str, Plain]]:
    """Positions with less in them, the largest cuts first."""
    keys = Keys(game)
    # The tiles set aside are whatever is left over, so that a tile cut from anywhere has a place to go.
    base = {key: value for key, value in position.items() if key != keys.aside.name}
    if len(base) < len(position):
        yield base
    for dropped in base:
        yield {key: value for key, value in base.items() if key != dropped}
    for changes in _cuts(keys, Typed.of(base, keys.all, game.players), game.options.hand_size):
        if (smaller := {**base, **changes}) != base:
            yield smaller


def _cuts(keys: Keys, typed: Typed, full: int) -> Iterator[Mapping[str, Plain]]:
    deck, hands = typed.get(keys.deck, ()), tuple(map(written, typed.get(keys.hands, ())))
    for size in dict.fromkeys((0, len(deck) // 2, len(deck) - 1) if deck else ()):
        yield {"deck": written(deck[:size])}
    for key in (keys.floors, keys.dangers):
        yield from ({key.name: names} for names in _less_one(sorted(typed.get(key, frozenset()))))
    pile = [entry for entry in write_pile(*typed.get(keys.pile, ((), ()))).split(", ") if entry]
    if len(pile) > 2:
        yield {"pile": ", ".join(pile[len(pile) // 2 :])}
    yield from ({"pile": ", ".join(entries)} for entries in _plainer(pile))
    for seat, hand in enumerate(hands):
        for tiles in _plainer(hand.split()):
            shorter: dict[str, Plain] = {"deck": ""} if len(tiles) < full and deck else {}
            yield {"hands": list(replaced(hands, seat, " ".join(tiles))), **shorter}
    scores = typed.get(keys.scores, ())
    yield from ({"scores": list(replaced(scores, seat, 0))} for seat, score in enumerate(scores) if score)


def _less_one(items: list[str]) -> Iterator[list[str]]:
    return (items[:index] + items[index + 1 :] for index in range(len(items)))


def _plainer(entries: list[str]) -> Iterator[list[str]]:
    """The entries less one, or with one tile stripped to its arrow."""
    yield from _less_one(entries)
    for index, entry in enumerate(entries):
        if len(entry) > 1 and not entry.startswith("lost"):
            yield [*entries[:index], entry[0], *entries[index + 1 :]]
