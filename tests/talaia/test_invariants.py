"""Each named invariant can fail: it is true of a real move, and false of the same move falsified."""

import pytest
from attrs import evolve

from talaia_rules.core.claims import Transition
from talaia_rules.core.values.frozen_map import freeze
from talaia_rules.talaia import Talaia, TalaiaState
from talaia_rules.talaia.events import CardStored, TrickWon
from talaia_rules.talaia.invariants import INVARIANTS
from talaia_rules.talaia.pieces import ISLANDS
from talaia_rules.talaia.rules import llotja, setup
from talaia_rules.talaia.table import Fire
from tests.talaia.support import IB, MA, ME, P1, P2, card, cards, play, read_line, run_of, start

CLAIMS = {claim.name: claim for claim in INVARIANTS}
TRICK = {"hands": ["MA5 ME1 ME2", "ME3 IB2 IB3", "MA9 ME4 X"]}, "P1: MA5", "P2: IB2 fire", "P3: X pillage"
LAST_TRICK = {"hands": ["MA5 ME1", "ME3 IB2", "MA9 X"]}, "P1: MA5", "P2: IB2", "P3: MA9"
FOLLOW = TRICK[0], "P1: ME1", "P2: ME3"
LETTER = {"phase": "letters", "stored": ["X", "X", "MA1"], "prices": {"MA": 3}}, "P1: letter MA"
LAST_SALE = (
    {"round": 4, "phase": "sale", "stored": ["", "", "MA1"]},
    "P1: sell none",
    "P2: sell none",
    "P3: sell MA1",
)
DEAL = {}, "chance: deal " + " / ".join(f"{run_of(island, 1, 12)} X" for island in (MA, ME, IB))


def last_step(position, *lines):
    before = play(start(**position), *lines[:-1])[0] if lines[1:] else start(**position)
    actor, move = read_line(before, lines[-1])
    return Transition(before, actor, move, *before.step(actor, move))


def table(**changes):
    return lambda step: evolve(step, after=evolve(step.after, table=evolve(step.after.table, **changes)))


def phase(**changes):
    return lambda step: evolve(step, after=evolve(step.after, phase=evolve(step.after.phase, **changes)))


def tally(**changes):
    return lambda step: phase(tally=evolve(step.after.phase.tally, **changes))(step)


def move(text):
    return lambda step: evolve(step, move=Talaia().parse_move(text))


FALSIFIED = [
    ("cards_are_conserved", TRICK, table(gone=cards("MA5"))),
    ("cards_are_conserved", TRICK, tally(played=())),
    ("each_round_removes_one_card_a_player", LAST_TRICK, table(gone=cards("MA1"))),
    ("each_round_removes_one_card_a_player", LETTER, table(gone=())),
    ("prices_stay_within_bounds", TRICK, table(prices=freeze({MA: 7, ME: 2, IB: 1}))),
    ("prices_stay_within_bounds", TRICK, table(prices=freeze({MA: 2, ME: 2, IB: -1}))),
    ("prices_follow_their_events", TRICK, table(prices=freeze({MA: 2, ME: 2, IB: 2}))),
    ("scores_are_the_sum_of_their_events", LAST_TRICK, table(scores=(0, 0, 2))),
    ("smoke_is_conserved", TRICK, table(smoke=(2, 1, 2))),
    ("smoke_is_conserved", FOLLOW, move("ME3 smoke")),
    *(("every_play_is_legal", FOLLOW, move(text)) for text in ("IB2", "ME4", "ME3 fire", "sell none")),
    ("every_play_is_legal", TRICK, move("X board")),
    ("every_play_is_legal", (TRICK[0], "P1: ME1 smoke", "P2: ME3"), move("ME3 smoke")),
    ("the_fire_is_lit_at_most_once_a_round", TRICK, tally(fire=Fire(MA, P2))),
    ("the_fire_is_lit_at_most_once_a_round", TRICK[:3], tally(fire=None)),
    ("every_move_brings_the_end_nearer", TRICK, lambda step: evolve(step, after=step.before)),
    ("every_move_brings_the_end_nearer", LETTER, lambda step: evolve(step, after=step.before)),
    ("every_move_brings_the_end_nearer", DEAL, lambda step: evolve(step, after=step.before)),
    ("whoever_is_to_act_has_a_move", TRICK, phase(hands=((), (), ()))),
    ("only_a_trick_of_pillagers_has_no_winner", TRICK, tally(tricks=(0, 0, 0))),
    ("no_price_rises_in_a_trick_with_a_corsair", TRICK, table(prices=freeze({MA: 3, ME: 2, IB: 1}))),
    ("the_price_of_trump_never_rises", TRICK, table(prices=freeze({MA: 2, ME: 2, IB: 3}))),
    ("without_smoke_a_trump_wins", TRICK, lambda step: evolve(step, events=(TrickWon("", P1, card("MA5")),))),
    ("the_supply_move_changes_no_score", LAST_SALE, table(scores=(0, 0, 1))),
    ("the_game_ends_sold_out_with_a_winner", LAST_SALE, table(warehouses=((), (), cards("MA1")))),
]


def halving_letter(options, table, *rest, place=llotja.place_letter):
    """A faulty letter, which halves every price first."""
    return place(options, evolve(table, prices=freeze({k: v // 2 for k, v in table.prices.items()})), *rest)


FAULTS = [
    ("the_game_opens_as_set_up", DEAL, setup, "islands_in_play", lambda players: ISLANDS),
    ("the_order_of_letters_does_not_matter", LETTER, llotja, "place_letter", halving_letter),
    ("secrets_reach_their_owner_alone", LAST_TRICK, CardStored, "shown_to", lambda self, seat: self),
    ("the_game_ends_sold_out_with_a_winner", LAST_SALE, TalaiaState, "winners", (P1,)),
]


@pytest.mark.parametrize(("name", "line", "falsify"), FALSIFIED)
def test_an_invariant_catches_a_falsified_move(name, line, falsify):
    step = last_step(*line)
    assert (CLAIMS[name].verdict(step), CLAIMS[name].verdict(falsify(step))) == (True, False)


@pytest.mark.parametrize(("name", "line", "owner", "attribute", "fault"), FAULTS)
def test_an_invariant_catches_a_faulty_rule(monkeypatch, name, line, owner, attribute, fault):
    step = last_step(*line)
    assert CLAIMS[name].verdict(step) is True
    monkeypatch.setattr(owner, attribute, fault)
    assert CLAIMS[name].verdict(step) is False


def test_every_invariant_is_shown_to_fail():
    assert {name for name, *_ in (*FALSIFIED, *FAULTS)} == set(CLAIMS)
