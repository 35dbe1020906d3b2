"""Set-up, options and the deal."""

from collections import Counter
from random import Random

import pytest

from talaia_rules import CHANCE, ComponentsError, OptionError, new_game
from talaia_rules.talaia import IslandCard, Options, Talaia
from talaia_rules.talaia.events import HandDealt, LeftoversSetAside, OpenerNamed, RoundBegan
from talaia_rules.talaia.invariants import plays_left
from tests.talaia.support import FO, IB, MA, ME, P1, P2, P3, card, cards, play, refusal, run_of, start


def deal(last="X", top=12):
    return f"chance: deal {run_of(MA, 1, top)} X / {run_of(ME, 1, top)} X / {run_of(IB, 1, top)} {last}"


ROUND_2 = {"round": 2, "warehouses": ["MA12", "", ""], "gone": "ME12 IB12"}


def test_each_card_knows_its_island_and_rank():
    expected = [(f"{island}{rank}", island, rank) for island in (MA, ME, IB, FO) for rank in range(1, 13)]
    assert [(f"{each}", each.island, each.rank) for each in sorted(IslandCard)] == expected
    assert (f"{card('X'):>3}", f"{card('MA5'):>4}", repr(cards("MA5 X"))) == ("  X", " MA5", "(MA5, X)")


@pytest.mark.parametrize(("players", "islands"), [(3, "MA ME IB"), (4, "MA ME IB FO"), (5, "MA ME IB FO")])
def test_the_game_opens_with_the_whole_deck_prices_of_2_and_two_smoke_cards(players, islands):
    state = start(players=players)
    position = state.position()
    assert position["undealt"] == " ".join(run_of(island, 1, 12) for island in islands.split()) + " X X X X"
    assert position["prices"] == dict.fromkeys(islands.split(), 2)
    assert (position["smoke"], position["scores"]) == ([2] * players, [0] * players)
    assert (position["round"], position["opener"], state.to_act) == (1, "P1", (CHANCE,))
    assert state == state.game.start({})


@pytest.mark.parametrize("players", [2, 6, 0, True, "4"])
def test_the_game_is_for_three_to_five(players):
    with pytest.raises(OptionError, match="3 to 5 players"):
        Talaia(players)


def test_the_defaults_are_four_players_the_published_numbers_and_the_rulings():
    assert Talaia() == new_game("talaia") == Talaia(4, Options())
    assert Options().values() == {
        "smoke_market": "ordinary",
        "fire_starts": "this_trick",
        "corsair_lead": "next_island",
        "spent_letters": "leave",
        "opener": "rotates",
        "start_price": 2,
        "smoke_cards": 2,
        "fire_bonus": 3,
        "false_alarm": 2,
        "repel_bonus": 2,
        "letter_drop": 2,
        "trick_points": 1,
        "requisition_drop": 1,
        "pillage_drop": 1,
    }
    with pytest.raises(TypeError):
        Options("ignored")
    with pytest.raises(ComponentsError):
        new_game("talaia", components={})


@pytest.mark.parametrize(
    "name", ["start_price", "smoke_cards", "fire_bonus", "false_alarm", "repel_bonus", "letter_drop"]
)
def test_a_house_rule_number_has_its_range(name):
    highest = 6 if name == "start_price" else 20
    assert [getattr(Options(**{name: value}), name) for value in (0, highest)] == [0, highest]
    for value in (-1, highest + 1, True):
        with pytest.raises(OptionError, match=f"use 0 to {highest}"):
            Options(**{name: value})


@pytest.mark.parametrize(
    ("players", "deck", "sizes", "leftovers"),
    [(3, 40, (13, 12, 11, 10), 1), (4, 52, (13, 12, 11, 10), 0), (5, 52, (10, 9, 8, 7), 2)],
)
def test_the_figures_of_the_clause_texts_are_the_published_ones(players, deck, sizes, leftovers):
    assert Talaia(players).figures() == {
        **Options().values(),
        "players": players,
        "islands": (MA, ME, IB, FO)[:players],
        "ranks": 12,
        "corsairs": 4,
        "deck": deck,
        "rounds": 4,
        "hand_sizes": sizes,
        "first_hand": 13,
        "first_hand_of_five": 10,
        "leftovers": leftovers,
        "lowest_price": 0,
        "highest_price": 6,
        "requisition_drop": 1,
        "pillage_drop": 1,
        "supply_step": 1,
        "trick_points": 1,
        "low": {"first": 1, "last": 3, "rise": 3},
        "middle": {"first": 4, "last": 7, "rise": 2},
        "high": {"first": 8, "last": 12, "rise": 1},
    }


def test_a_deal_begins_the_round():
    state, events = play(start(**ROUND_2), deal(top=11))
    assert events == [
        RoundBegan("game.rounds", 2),
        HandDealt("deal.size", P1, cards(f"{run_of(MA, 1, 11)} X")),
        HandDealt("deal.size", P2, cards(f"{run_of(ME, 1, 11)} X")),
        HandDealt("deal.size", P3, cards(f"{run_of(IB, 1, 11)} X")),
        LeftoversSetAside("deal.cards", 1),
        OpenerNamed("deal.opener", P2),
    ]
    assert (state.to_act, state.position()["undealt"]) == ((P2,), "X")


@pytest.mark.parametrize(
    "forged",
    [
        deal(""),
        deal("X X"),
        deal(top=11),
        deal("X / X"),
        deal().rpartition("/")[0],
        "chance: deal",
        deal("FO1 FO1"),
    ],
)
def test_a_deal_of_the_wrong_size_is_refused_before_its_cards_are_looked_at(forged):
    assert refusal(start(), forged) == (
        "deal.size",
        "wrong-hand-sizes",
        {"players": 3, "size": 13, "round": 1},
    )


@pytest.mark.parametrize(
    ("name", "dealt", "available"),
    [("MA1", 2, 1), ("MA12", 1, 0), ("IB12", 1, 0), ("FO1", 1, 0)],
    ids=["twice", "in a warehouse", "sold", "not in play"],
)
def test_a_forged_deal_is_refused(name, dealt, available):
    data = {"card": card(name), "dealt": dealt, "available": available}
    assert refusal(start(**ROUND_2), deal(name, top=11)) == ("deal.cards", "card-not-in-deck", data)


def test_a_spent_letter_cannot_be_dealt():
    forged = refusal(start(round=2, gone="X X MA12"), deal(top=11))
    assert forged == ("deal.cards", "card-not-in-deck", {"card": card("X"), "dealt": 3, "available": 2})


def test_a_random_deal_can_put_any_card_anywhere():
    state, rng, places = start(), Random(1), Counter()
    for _ in range(100):
        places.update(
            (seat, each) for seat, hand in enumerate(state.random_outcome(rng).hands) for each in hand
        )
    # Each is binomial with mean 32.5 and deviation 4.7.
    assert all(12 <= places[seat, each] <= 53 for seat in range(3) for each in state.table.undealt[:36])


@pytest.mark.parametrize(
    ("players", "plays", "decks", "sizes", "openers"),
    [
        (3, 126, [40, 37, 34, 31], [13, 12, 11, 10], [0, 1, 2, 0]),
        (4, 168, [52, 48, 44, 40], [13, 12, 11, 10], [0, 1, 2, 3]),
        (5, 150, [52, 47, 42, 37], [10, 9, 8, 7], [0, 1, 2, 3]),
    ],
)
def test_a_whole_game_has_its_deals_and_its_number_of_plays(players, plays, decks, sizes, openers):
    state, rng, deals, played = start(players=players), Random(players), [], 0
    assert plays_left(state) == plays
    for _ in range(220):
        if not state.to_act:
            break
        actor, before = state.to_act[0], state
        move = state.random_outcome(rng) if actor is CHANCE else rng.choice(state.legal_moves(actor))
        state, _ = state.step(actor, move)
        played += hasattr(move, "card")
        if actor is CHANCE:
            deals.append((len(before.table.undealt), len(move.hands[0]), *state.to_act))
    assert (state.to_act, played) == ((), plays)
    assert deals == list(zip(decks, sizes, openers, strict=True))


def test_one_event_of_the_deal_opens_the_round():
    state = start()
    _, events = state.step(CHANCE, state.random_outcome(Random(0)))
    assert [event for event in events if event.opens_round] == [RoundBegan("game.rounds", 1)]


def test_the_game_is_for_three_to_five_players():
    assert list(Talaia.player_counts) == [3, 4, 5]


def test_two_states_before_a_deal_or_after_the_end_are_equal():
    assert start() == start()
    assert start(phase="over", round=4) == start(phase="over", round=4)
