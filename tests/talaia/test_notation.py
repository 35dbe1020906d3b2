"""Moves as people write them, and text that is no move at all."""

import re

import pytest

from talaia_rules import NotationError
from talaia_rules.talaia import CORSAIR, Deal, Declaration, PlaceLetter, PlayCard, PlayCorsair, Sell, Talaia
from tests.talaia.support import MA, card, cards

parse = Talaia().parse_move


@pytest.mark.parametrize(
    ("text", "move"),
    [
        ("MA5", PlayCard(card("MA5"))),
        ("IB12 fire", PlayCard(card("IB12"), fire=True)),
        ("IB2 smoke", PlayCard(card("IB2"), smoke=True)),
        ("IB2 fire smoke", PlayCard(card("IB2"), fire=True, smoke=True)),
        ("X board", PlayCorsair(Declaration.BOARD)),
        ("X pillage", PlayCorsair(Declaration.PILLAGE)),
        ("letter MA", PlaceLetter(MA)),
        ("sell MA5 IB2", Sell(cards("IB2 MA5"))),
        ("sell none", Sell(())),
        ("deal MA2 MA10 X / ME1 IB1 FO1", Deal([cards("X MA10 MA2"), cards("FO1 IB1 ME1")])),
        ("deal ", Deal(())),
    ],
)
def test_each_move_is_written_and_read_in_the_notation(text, move):
    assert (parse(text), str(move)) == (move, text)


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        ("  ib 2  SMOKE, fire ", "IB2 fire smoke"),
        ("Majorque 5 fumée", "MA5 smoke"),
        ("eivissa 2 Feu sur la tour", "IB2 fire"),
        ("ｍａ５", "MA5"),
        ("Herba de formatjar", "ME4"),
        ("Barca salinera foc", "IB10 fire"),
        ("llaüt", "FO11"),
        ("corsaire abordage", "X board"),
        ("x pille", "X pillage"),
        ("lettre de course Minorque", "letter ME"),
        ("vendre rien", "sell none"),
        ("sell ib2;ma10,ma5", "sell MA5 MA10 IB2"),
        ("donne x ma1/me2", "deal MA1 X / ME2"),
    ],
)
def test_case_spacing_order_and_full_names_are_tolerated(typed, written):
    assert str(parse(typed)) == written


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("X", 'a corsair is played as "X board" or "X pillage"'),
        ("X board smoke", "with no other call"),
        ("MA13", '"MA13" is not a card; ranks run from 1 to 12, as in MA5'),
        ("MA0", '"MA0" is not a card'),
        ("MA", '"MA" is not a card'),
        ("", "a play is one card"),
        ("MA5 MA6", "a play is one card"),
        ("MA5 fire fire", "a play is one card"),
        ("MA5 board", "a play is one card"),
        ("sell", 'name the cards to sell, or write "sell none"'),
        ("sell none MA5", '"none" is not a card'),
        ("letter", "a letter names one island"),
        ("letter MA5", "a letter names one island"),
        ("letter MA ME", "a letter names one island"),
        ("M5", '"M" could be Mallorca (MA) or Menorca (ME)'),
        ("MA5 smoek", 'unknown word "smoek"; did you mean "smoke"?'),
        ("5", 'unknown word "5"; cards are written like MA5, IB12 or X'),
        ("MA5 6", 'unknown word "6"'),
        ("MA5!", 'unknown word "!"'),
        ("MA-5", 'unknown word "-"'),
        ("sell -MA5", 'unknown word "-"'),
        ("sell MA5 +", 'unknown word "+"'),
        ("sell MA5 / IB2", '"/" is not a card'),
        pytest.param("\ufdfa" * 10_001, "longer than the limit", id="long before it is normalised"),
        ("zzz", 'unknown word "zzz"'),
        (5, "a move is written as text"),
    ],
)
def test_text_that_is_no_move_is_a_notation_error_with_its_cause(text, cause):
    with pytest.raises(NotationError, match=f"is not a move: .*{re.escape(cause)}"):
        parse(text)


@pytest.mark.parametrize(
    ("kind", "parts"),
    [
        (PlayCard, [CORSAIR]),
        (PlayCard, [int(card("MA5"))]),
        (PlayCard, [card("MA5"), 1]),
        (PlayCard, [card("MA5"), False, "yes"]),
        (PlayCorsair, ["board"]),
        (PlaceLetter, ["MA"]),
        (Sell, [["MA5"]]),
        (Deal, [[[None]]]),
    ],
)
def test_a_move_cannot_be_built_of_junk(kind, parts):
    with pytest.raises(NotationError, match="a move cannot hold"):
        kind(*parts)
