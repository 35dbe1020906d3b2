"""A small part of the proofs, and that each scope catches a fault. `make proofs` runs the rest."""

import ast
from itertools import product
from math import comb
from pathlib import Path
from random import Random

import pytest

from talaia_rules import OptionError
from talaia_rules.house import HouseRules, replace
from talaia_rules.kit import kit_of
from talaia_rules.talaia import Island, Options, Talaia, decisions
from talaia_rules.talaia.events import PriceMoved, PriceStopped
from talaia_rules.talaia.facts import PriceChange
from talaia_rules.talaia.rules import llotja, market, scoring
from talaia_rules.verify import exhaust
from talaia_rules.verify.exhaustion.whole_scope import scope_for
from tests.talaia import naive, proofs, trick_space
from tests.talaia.trick_space import CALLS, CORSAIR_MOVES, READINGS

THREE = Talaia(3)


def statuses(answer):
    return {result.claim.name: result.status for result in answer.results}


def cases(game, tree, state=None, line=()):
    state = state or game.start(tree.position)
    if tree.is_case(state, len(line)):
        yield line
        return
    for actor, move in tree.moves(state, len(line)):
        yield from cases(game, tree, state.step(actor, move)[0], (*line, str(move)))


def naive_tricks(hands, is_lit, trick=()):
    """Every trick that the naive rules allow with these hands."""
    if len(trick) == len(hands):
        yield trick
        return
    hand, earlier = hands[len(trick)], [naive.read(play) for play in trick]
    for card in hand:
        for move in CORSAIR_MOVES if card == "X" else [card + calls for calls in CALLS]:
            lit = is_lit or any("fire" in play for play in trick)
            if naive.refusing_clause(READINGS[0], earlier, hand, lit, 1, move) is None:
                yield from naive_tricks(hands, is_lit, (*trick, move))


@pytest.mark.parametrize(
    "reading",
    [READINGS[0], READINGS[-1], *(pytest.param(one, marks=pytest.mark.deep) for one in READINGS[1:-1])],
    ids=lambda reading: "-".join(reading.values()),
)
def test_every_reduced_three_player_trick_meets_the_theorems_and_the_naive_rules(reading):
    answer = proofs.prove(Talaia(3, Options(**reading)), "reduced-tricks")
    assert set(statuses(answer).values()) == {"proved"}
    assert answer.scope.count == trick_space.reduced_count(3, reading)


def test_the_counts_of_the_manual():
    assert [trick_space.reduced_count(players, READINGS[0]) for players in (3, 4)] == [5_314, 101_326]
    assert trick_space.unreduced_count(3, READINGS[0]) == 1_029_608


@pytest.mark.parametrize("part", [0, 36, 1368, 1369 + 36, 2 * 1369 + 500, 3 * 1369 + 37 * 36 + 4])
def test_a_part_of_the_unreduced_tricks_holds_each_of_its_tricks_once(part):
    deck = [f"{island}{rank}" for island in ("MA", "ME", "IB") for rank in range(1, 13)] + ["X"]
    first, second, is_lit = deck[part % 37], deck[part // 37 % 37], part >= 37 * 37
    thirds = [card for card in deck if card == "X" or card not in (first, second)]
    expected = [t for card in thirds for t in naive_tricks([[first], [second], [card]], is_lit)]
    found = [line for tree in proofs.scope_of(THREE, "tricks").trees(part) for line in cases(THREE, tree)]
    assert sorted(found) == ([] if first == second != "X" else sorted(expected))


def test_the_end_of_a_round_keeps_the_invariants_in_as_many_cases_as_the_naive_rules_count():
    answer = proofs.prove(THREE, "round-end")
    tables = product([["MA1", "ME1"], ["MA1", "X"], ["ME1", "X"]], repeat=3)
    assert answer.scope.count == sum(
        1 for hands in tables for lit in (0, 1) for _ in naive_tricks(hands, lit)
    )
    assert set(statuses(answer).values()) == {"proved"}


def llotjas_at_each_row_of_prices():
    """With three goods, a seat sells or keeps one of them, or else places a letter on one."""
    count = (2 * 3 + 3) ** 3
    for round in (2, 3, 4):
        choices = 1 if round == 4 else 2
        for size in range(round):
            count += comb(size + 2, 2) * (3 * choices + 3) * choices**size * choices**2
    return count


def test_the_llotja_has_as_many_cases_as_its_description():
    scope = proofs.scope_of(THREE, "llotja")
    trees = [list(scope.trees(part)) for part in range(scope.parts)]
    assert sum(1 for rows in trees for _ in cases(THREE, rows[10])) == llotjas_at_each_row_of_prices()
    for one, other in (("MA", "ME"), ("MA", "IB"), ("ME", "IB")):
        pairs = [(tree.position["prices"][one], tree.position["prices"][other]) for tree in trees[-1]]
        assert sorted(pairs) == list(product(range(7), repeat=2))


@pytest.mark.deep
def test_every_three_player_llotja_keeps_the_invariants():
    answer = proofs.prove(THREE, "llotja")
    assert answer.scope.count == 49 * llotjas_at_each_row_of_prices()
    assert set(statuses(answer).values()) == {"proved"}


def test_the_unreduced_tricks_catch_a_fault_in_one_card():
    @replace(decisions.smoke_winner, en="A fault: smoke on Ibiza 6 counts for nothing.")
    def faulty(trick):
        return None if "IB6 smoke" in map(str, trick) else decisions.smoke_winner(trick)

    game = THREE.with_house(HouseRules(Talaia, "faulty", rules=[faulty]))
    (result,) = exhaust(game, "tricks", proofs.tricks_end_as_the_naive_rules_and_the_theorems_say).results
    assert result.status == "false" and "IB6 smoke" in [str(move) for _, move in result.smallest.moves]


def test_the_end_of_a_round_catches_a_stored_card_that_is_lost(monkeypatch):
    store = scoring.store_cards
    monkeypatch.setattr(scoring, "store_cards", lambda *facts: store(*facts)[:1] * 3)
    assert exhaust(THREE, "round-end", proofs.cards_are_conserved).results[0].status == "false"


def test_the_llotja_catches_a_spent_letter_that_is_lost(monkeypatch):
    monkeypatch.setattr(llotja, "spend_letter", lambda options, table, log: table)
    assert exhaust(THREE, "llotja", proofs.cards_are_conserved).results[0].status == "false"


def test_the_llotja_catches_a_price_that_passes_its_bound(monkeypatch):
    monkeypatch.setattr(market, "within_bounds", lambda price: max(0, price))
    assert exhaust(THREE, "llotja", proofs.prices_stay_within_bounds).results[0].status == "false"


def test_the_proof_fails_when_the_two_statements_of_legality_part(monkeypatch):
    monkeypatch.setattr(proofs, "_agreed", {})
    monkeypatch.setattr(naive, "refusing_clause", lambda *facts: None)
    assert (
        exhaust(THREE, "tricks", proofs.plays_are_refused_as_the_naive_rules_say).results[0].status == "false"
    )


def test_only_our_own_invariants_under_no_house_get_the_reduction():
    assert scope_for(THREE, "tricks", None, is_ours=True).name == "tricks"
    assert scope_for(Talaia(4), "tricks", None, is_ours=True).name == "reduced-tricks"
    for game, is_ours in ((Talaia(4), False), (Talaia(4).with_house(HouseRules(Talaia, "plain")), True)):
        with pytest.raises(OptionError, match=r"about \d{9} cases.*--players 3"):
            scope_for(game, "tricks", None, is_ours=is_ours)


@pytest.mark.parametrize("players", [3, 4, 5])
@pytest.mark.parametrize("name", ["tricks", "round-end", "llotja"])
def test_the_positions_of_a_scope_add_up(players, name):
    game, rng = Talaia(players), Random(0)
    scope = proofs.scope_of(game, name)
    trees = [tree for _ in range(4) for tree in list(scope.trees(rng.randrange(scope.parts)))[:1]]
    assert trees
    for tree in trees:
        assert game.start(kit_of(game).probes().completed(game, tree.position, rng)) == game.start(
            tree.position
        )


def test_every_price_change_stops_at_the_bounds():
    for island, price, change in product(Island, range(7), range(-20, 7)):
        table = Talaia(4, Options(start_price=price)).start().table
        events, after = [], naive.bounded(price + change)
        prices = market.move_prices(table, [PriceChange(island, change, "market.rise")], events).prices
        assert prices == dict.fromkeys(Island, price) | {island: after}
        lost = [PriceStopped("market.bounds", island, after, abs(price + change - after))]
        assert events == [
            PriceMoved("market.rise", island, change, price, after),
            *lost * (after != price + change),
        ]


def test_the_naive_rules_share_no_code_with_the_library():
    tree = ast.parse(Path(naive.__file__).read_text(encoding="utf-8"))
    imports = [ast.unparse(node) for node in ast.walk(tree) if isinstance(node, ast.Import | ast.ImportFrom)]
    assert imports == ["from typing import NamedTuple"]
