"""A clause under a house that replaces it, or the clause above it."""

import pytest

from talaia_rules import clauses
from talaia_rules.house import HouseRules, replace
from talaia_rules.talaia import Talaia, decisions
from talaia_rules.text.spec import outline


@pytest.mark.parametrize(
    ("decision", "above", "under"),
    [
        (decisions.trick_winner, "trick.winner", "trick.smoke"),
        (decisions.price_changes, "market.effect", "market.rise"),
    ],
)
def test_an_overridden_clause_keeps_its_title_and_text_and_points_to_the_one_above(decision, above, under):
    house = HouseRules(Talaia, "ours", rules=[replace(decision, en="Our own way.")(decision)])
    usual, ours = (
        {clause.id: clause for clause in clauses(game)} for game in (Talaia(), Talaia().with_house(house))
    )
    assert (ours[above].house, ours[under].house) == ("replaced", "overridden")
    assert (ours[under].title, ours[under].passages[1:]) == (usual[under].title, usual[under].passages)
    assert above in ours[under].passages[0].text


def test_an_outline_can_be_hashed_though_it_holds_tables():
    assert outline(Talaia(3)) in {outline(Talaia(4))}
