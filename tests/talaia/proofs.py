"""Exhaustive checks of tricks: `python -m tests.talaia.proofs`. `make test` runs the 3-player part."""

import time
from collections import Counter
from functools import cache
from operator import getitem

import click
from attrs import evolve

from talaia_rules.talaia import CORSAIR, Island, Options, Talaia, TalaiaState
from talaia_rules.talaia.events import PriceMoved, PriceStopped, TrickVoided, TrickWon
from talaia_rules.talaia.facts import PriceChange
from talaia_rules.talaia.notation import parse_cards, parse_move
from talaia_rules.talaia.rules import market
from talaia_rules.talaia.rules.flow import resolve_trick
from talaia_rules.talaia.table import Fire, Tally, Tricks
from tests.talaia import naive, trick_space
from tests.talaia.trick_space import CALLS, CORSAIR_MOVES, READINGS, is_lit, islands_for, shapes

_move, _cards = cache(parse_move), cache(parse_cards)


def text(play):
    return " ".join(("X" if play.island == "X" else f"{play.island}{play.rank}", *play.calls))


@cache
def _each_rank(island, calls):
    """A play at every rank, for the naive rules and for the engine."""
    plays = [naive.Play(island, rank, calls) for rank in range(13)]
    return plays, [_move(text(play)) if play.rank or island == "X" else None for play in plays]


def _tally(players, leader, trump, trick):
    fire = Fire(Island(trump), 0) if trump else None
    for place, play in enumerate(trick):
        if "fire" in play.calls:
            fire = Fire(Island(play.island), (leader + place) % players)
    return Tally(leader, fire, (0,) * players, (0,) * players, ())


def _outcome(leader, tally, events):
    """What the engine made of a trick, in the form of `naive.outcome`."""
    clause, changes = None, {}
    for event in events:
        if type(event) is PriceMoved:
            changes[event.island] = changes.get(event.island, 0) + event.change
        elif type(event) is TrickWon or type(event) is TrickVoided:
            clause = event.clause
    won, repelled = tally.tricks[tally.leader], tally.repelled[tally.leader]
    assert sum(tally.tricks) == won <= 1
    assert sum(tally.repelled) == repelled
    assert won or tally.leader == leader
    return clause, (tally.leader - leader) % len(tally.tricks) if won else None, changes, repelled


def _theorems(reading, trump, trick, place, changes, repelled):
    """Each theorem that speaks of this trick, and whether it is true of it."""
    islands = [play.island for play in trick]
    smoked = [play.island for play in trick if "smoke" in play.calls]
    lit = [play.island for play in trick if "fire" in play.calls and reading["fire_starts"] == "this_trick"]
    trump, winner = lit[0] if lit else trump, None if place is None else trick[place]
    ordinary = not smoked or reading["smoke_market"] == "ordinary"
    yield "no winner exactly when all pillage", (winner is None) == all("pillage" in p.calls for p in trick)
    yield "only the trick's islands move", set(changes) <= set(islands)
    if any("pillage" in play.calls for play in trick):
        yield "a pillager never wins", winner is None or "pillage" not in winner.calls
    if "X" in islands and ordinary:
        yield "no price rises with a corsair", all(change < 0 for change in changes.values())
        by_trump = winner is not None and winner.island == trump
        yield "a trump repels all corsairs, and nothing else any", repelled == islands.count("X") * by_trump
    if trump and ordinary:
        yield "the trump's price never rises", changes.get(trump, 0) <= 0
    if smoked:
        yield "the smoked island wins", winner.island == smoked[0]
    elif trump in islands:
        yield "without smoke, a trump wins", winner.island == trump


def prove_outcomes(players, reading):
    """Resolve every reduced trick both ways. Returns how many there are, and how many each theorem met."""
    game = Talaia(players, Options(**reading))
    table, hands, met = game.start().table, ((),) * players, Counter()
    for number, (trump, shape) in enumerate(shapes(players, reading, players)):
        leader = number % players
        tally = _tally(players, leader, trump, shape)
        plays, moves = zip(*(_each_rank(play.island, play.calls) for play in shape), strict=True)
        rankings, seen = trick_space.rankings(tuple(play.island for play in shape)), []
        for ranks in rankings:
            events, trick = [], tuple(map(getitem, plays, ranks))
            _, after = resolve_trick(
                game, table, Tricks(tally, hands, tuple(map(getitem, moves, ranks))), events
            )
            found = _outcome(leader, after.tally, events)
            assert found == naive.outcome(reading, trick, trump), (reading, trump, [*map(text, trick)], found)
            if found not in seen:
                seen.append(found)
        # No theorem mentions a rank, so each is checked once for each outcome that the shape has.
        for _, *found in seen:
            theorems = dict(_theorems(reading, trump, shape, *found))
            assert all(theorems.values()), (reading, trump, [*map(text, shape)], theorems)
        met.update(dict.fromkeys(("tricks", *theorems), len(rankings)))
    return met.pop("tricks"), met


def prove_legality(players, reading):
    """At every point of every shape, compare the verdicts on each kind of move. Returns how many."""
    game, count = Talaia(players, Options(**reading)), 0
    tables = [game.start({"smoke": [left] * players}).table for left in (0, 1)]
    kinds = {f"{island}12": [f"{island}12{calls}" for calls in CALLS] for island in islands_for(players)}
    kinds["X"] = list(CORSAIR_MOVES)
    for length in range(players):
        for number, (trump, trick) in enumerate(shapes(players, reading, length)):
            leader = number % players
            seat, tally = (leader + length) % players, _tally(players, leader, trump, trick)
            on_table, lit = tuple(_move(text(play)) for play in trick), is_lit(trump, trick)
            led = [f"{play.island}12" for play in trick if play.island != "X"][:1]
            for hand in sorted({tuple(sorted({card, *extra})) for card in kinds for extra in ([], led)}):
                phase = Tricks(tally, (_cards(" ".join(hand)),) * players, on_table)
                moves = ["MA11 fire smoke", *(move for card in hand for move in kinds[card])]
                for left, table in enumerate(tables):
                    state = TalaiaState(game, table, phase)
                    legal = state.legal_moves(seat)
                    verdicts = [
                        naive.refusing_clause(reading, trick, hand, lit, left, move) for move in moves
                    ]
                    assert len(legal) == verdicts.count(None), (reading, trump, trick, hand, left)
                    for move, clause in zip(moves, verdicts, strict=True):
                        refusal = state.refusal(seat, _move(move))
                        found = (refusal and refusal.clause, _move(move) in legal)
                        assert found == (clause, clause is None), (reading, trump, trick, hand, left, move)
                    count += len(moves)
    return count


def prove_bounds():
    """Every price, moved by every change that a clause or a house rule can make. Returns how many."""
    cases = [(island, price, change) for island in Island for price in range(7) for change in range(-20, 4)]
    tables = {price: Talaia(4, Options(start_price=price)).start().table for price in range(7)}
    for island, price, change in cases:
        events, after = [], naive.bounded(price + change)
        prices = market.move_prices(
            tables[price], [PriceChange(island, change, "market.rise")], events
        ).prices
        assert prices == dict.fromkeys(Island, price) | {island: after}
        lost = [PriceStopped("market.bounds", island, after, abs(price + change - after))]
        assert events == [
            PriceMoved("market.rise", island, change, price, after),
            *lost * (after != price + change),
        ]
    return len(cases)


def _every_trick(state, cards, trick=()):
    """Let the engine play out every trick, giving each seat in turn every card that is left."""
    players, (seat,) = state.game.players, state.to_act
    for card in dict.fromkeys(cards):
        # Corsairs fill the hand: they keep the round going and oblige nobody to follow.
        holding = TalaiaState(
            state.game, state.table, evolve(state.phase, hands=((card, CORSAIR, CORSAIR),) * players)
        )
        place = cards.index(card)
        for move in holding.legal_moves(seat):
            if move.card is card:
                after, events = holding.step(seat, move)
                if len(trick) + 1 == players:
                    yield (*trick, _read(move)), after, events
                else:
                    yield from _every_trick(after, cards[:place] + cards[place + 1 :], (*trick, _read(move)))


@cache
def _read(move):
    return naive.read(str(move))


def check_reduction(reading, cards=None):
    """Every unreduced 3-player trick, played through `step`, ends like the trick that stands for it.

    Returns the number of tricks, and the set of those that stand for them.
    """
    game, count, outcomes = Talaia(3, Options(**reading)), 0, {}
    table = game.start().table
    for trump in (None, *islands_for(3)):
        start = TalaiaState(game, table, Tricks(_tally(3, 0, trump, ()), ((),) * 3, ()))
        for trick, after, events in _every_trick(start, cards or table.undealt):
            key, names = trick_space.reduced(trump, trick)
            if key not in outcomes:
                outcomes[key] = naive.outcome(reading, key[1], key[0])
            clause, place, changes, repelled = _outcome(0, after.phase.tally, events)
            renamed = {names[island]: change for island, change in changes.items()}
            assert (clause, place, renamed, repelled) == outcomes[key], (reading, trump, trick)
            count += 1
    return count, set(outcomes)


def reduced_tricks(players, reading):
    return {
        (trump, tuple(play._replace(rank=rank) for play, rank in zip(shape, ranks, strict=True)))
        for trump, shape in shapes(players, reading, players)
        for ranks in trick_space.rankings(tuple(play.island for play in shape))
    }


@click.command()
@click.option("--players", "counts", type=click.IntRange(3, 5), multiple=True, default=(3, 4, 5))
def main(counts):
    """Prove the trick theorems, and agreement with the naive rules, under all 8 readings of a trick."""
    if not __debug__:
        raise click.UsageError("the proofs are assertions, so they cannot run under python -O")
    print(f"Price bounds: proved for all {prove_bounds():,} changes of a price.")
    for players in counts:
        print(f"\n{players} players")
        total = Counter()
        for reading in READINGS:
            (tricks, met), verdicts = prove_outcomes(players, reading), prove_legality(players, reading)
            total += met
            name = ", ".join(reading.values())
            print(f"  {name}: proved for all {tricks:,} reduced tricks and {verdicts:,} verdicts", flush=True)
        for theorem, count in total.items():
            print(f"  {theorem}: proved for all {count:,} that it speaks of")
        for reading in (READINGS[0], READINGS[-1]) if players == 3 else ():
            tricks, classes = check_reduction(reading)
            assert classes == reduced_tricks(3, reading)
            name = ", ".join(reading.values())
            print(f"  {name}: all {tricks:,} unreduced tricks end like their {len(classes):,} reduced ones")
    print(f"\n{time.process_time():.0f} CPU seconds")


if __name__ == "__main__":
    main(prog_name="python -m tests.talaia.proofs")
