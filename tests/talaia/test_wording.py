"""Sentences that could be misread, with the numbers that would make them so."""

import re

import pytest

from talaia_rules import describe
from talaia_rules.talaia import Talaia
from talaia_rules.talaia.events import PriceMoved
from talaia_rules.text.wording import Wording
from tests.talaia.support import MA, read_line, run_of, start, trick


@pytest.mark.parametrize(("lang", "total"), [("en", "−2 in all"), ("fr", "−2 au total")])
def test_a_pillage_by_two_corsairs_gives_its_fall_as_a_total(lang, total):
    state, events = trick("MA5", "X pillage", "X pillage")
    assert total in describe(state.game, events[-1], lang=lang)


@pytest.mark.parametrize("lang", ["en", "fr"])
@pytest.mark.parametrize("clause", ["letter.place", "market.pillage", "market.requisition"])
def test_a_fall_of_nothing_has_no_plus_sign(lang, clause):
    assert "+" not in describe(Talaia(), PriceMoved(clause, MA, 0, 2, 2), lang=lang)


@pytest.mark.parametrize(
    ("extra", "sentence"),
    [
        ("FO5", "The deal has 1 copy of Formentera 5, but the deck holds none."),
        ("MA5", "The deal has 2 copies of Mallorca 5, but the deck holds only 1."),
    ],
)
def test_a_forged_deal_is_told_how_many_the_deck_holds(extra, sentence):
    state = start()
    deal = f"chance: deal {run_of('MA', 1, 12)} X / {run_of('ME', 1, 12)} X / {run_of('IB', 1, 12)} {extra}"
    assert describe(state.game, state.refusal(*read_line(state, deal))) == sentence


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_no_ruling_leans_on_the_sentence_before_it(lang):
    leaning = re.compile(r"^(This|It|So|Cela|Il faut que ce)\b|\b(too|aussi)\b|^\w+ it\b|^La placer")
    for clause in Wording.of(Talaia(), lang).find("clauses").values():
        rulings = clause.get("ruling", {})
        for ruling in [rulings] if isinstance(rulings, str) else rulings.values():
            assert not leaning.search(ruling), ruling
