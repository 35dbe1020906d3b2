"""What a claim is about, and when a house sets it aside."""

import pytest

from talaia_rules import IllegalMove, State
from talaia_rules.core.claims import Transition, always, invariants_in_force, is_ban
from talaia_rules.core.decisions import HouseClause
from talaia_rules.core.refusals import HOUSE_RULE, refuse
from talaia_rules.house import HouseRules, replace
from talaia_rules.talaia import Talaia, decisions


def refused_for(reason):
    return IllegalMove(Talaia(), refuse("turn.order", reason))


def raising(error):
    @always()
    def claim(state: State) -> bool:
        raise error

    return claim


def test_a_claim_says_nothing_of_a_case_in_which_it_tries_a_banned_move():
    assert raising(refused_for(HOUSE_RULE)).verdict(Talaia().start()) is None
    assert not is_ban(ValueError())


@pytest.mark.parametrize("reason", ["game-over", "not-your-turn"])
def test_any_other_refusal_in_a_claim_is_raised(reason):
    with pytest.raises(IllegalMove):
        raising(refused_for(reason)).verdict(Talaia().start())


def test_an_annotation_may_be_written_as_text():
    def claim(step: "Transition") -> bool:
        return True

    assert always()(claim).about == "transition"


def test_a_house_sets_aside_the_invariants_of_the_clauses_that_it_replaces_and_no_others():
    rule = replace(decisions.winners, en="Ours.")(decisions.winners)
    game = Talaia().with_house(HouseRules(Talaia, "ours", rules=[rule]))
    aside = set(game.invariants()) - set(invariants_in_force(game))
    assert aside == {claim for claim in game.invariants() if "game.winner" in claim.clauses} != set()


def test_a_house_clause_falls_back_on_english_and_then_on_its_first_language():
    def text(lang, **texts):
        return HouseClause("house.ours", "added", "Ours", texts).text(lang)

    assert text("fr", de="Nein", en="No", fr="Non") == "Non"
    assert text("fr", de="Nein", en="No") == "No"
    assert text("fr", de="Nein", es="Nunca") == "Nein"
