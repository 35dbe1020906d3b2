"""Moves, written and read."""

import pickle

import pytest

from talaia_rules import NotationError, PositionError
from talaia_rules.tobago import Cell, Clue, Direction, Pawn, Piece, Tobago, Treasure, moves, rolls
from talaia_rules.tobago.pieces import CURSE
from tests.tobago.tables import at

parse = Tobago().parse_move
T1, T3 = Treasure.T1, Treasure.T3
CANONICAL = {
    "place explorer A12": moves.Place(Piece.EXPLORER, Cell.A12),
    "place statue C39 NE": moves.Place(Piece.STATUE, Cell.C39, Direction.NE),
    "clue T1 not-in-sight-of-hut": moves.LayClue(T1, Clue.NOT_IN_SIGHT_OF_HUT),
    "amulet clue T3 in-largest-lake": moves.LayClue(T3, Clue.IN_LARGEST_LAKE, amulet=True),
    "go B0": moves.Go(Cell.B0),
    "swap": moves.SwapHand(),
    "amulet swap": moves.SwapHand(amulet=True),
    "lift T1 B30": moves.Lift(T1, Cell.B30),
    "amulet lift T3 A0": moves.Lift(T3, Cell.A0, amulet=True),
    "amulet move": moves.BuyLegs(),
    "amulet roses T1 1 T3 999": moves.SwapRoses(T1, 1, T3, 999),
    "amulet double": moves.DoubleRose(),
    "amulet escape": moves.Escape(),
    "take": moves.TakeAmulet(),
    "dig T3": moves.Dig(T3),
    "end": moves.EndTurn(),
    "give 1": moves.GiveGold(1),
    "give 99": moves.GiveGold(99),
    "give amulet": moves.GiveAmulet(),
    "surrender": moves.Surrender(),
    "accept": moves.Accept(),
    "decline": moves.Decline(),
    "lose gold": moves.LoseGold(),
    "lose amulet": moves.LoseAmulet(),
    "faces A b C": rolls.RollFaces("AbC"),
    "roll statue A9 SW": rolls.RollCell(Piece.STATUE, Cell.A9, Direction.SW),
    "roll volcano B7": rolls.RollCell(Piece.VOLCANO, Cell.B7),
    "d6 6": rolls.RollD6(6),
    "d10 0": rolls.RollD10(0),
    "d12 b2": rolls.RollD12("b2"),
    "target P1": rolls.RollTarget(0),
    "step C20": rolls.RollStep(Cell.C20),
    "shuffle clues in-lake next-to-hut": rolls.ShuffleClues([Clue.IN_LAKE, Clue.NEXT_TO_HUT]),
    "shuffle gold 4 X 2": rolls.ShuffleGold([4, CURSE, 2]),
}


@pytest.mark.parametrize("text", CANONICAL)
def test_each_move_has_one_written_form(text):
    assert (parse(text), str(CANONICAL[text])) == (CANONICAL[text], text)


@pytest.mark.parametrize(
    ("typed", "canonical"),
    [
        ("  GO\u00a0b 00 ", "go B0"),
        ("go to B0", "go B0"),
        ("Indice trésor 1, pas en vue d’une hutte", "clue T1 not-in-sight-of-hut"),
        ("amulette indice 3 dans le plus grand lac", "amulet clue T3 in-largest-lake"),
        ("clue treasure 1 not in sight of a hut", "clue T1 not-in-sight-of-hut"),
        ("poser statue c39 northeast", "place statue C39 NE"),
        ("jet statue A9 SO", "roll statue A9 SW"),
        ("creuser T3", "dig T3"),
        ("give gold 99", "give 99"),
        ("FACES C, b, A", "faces A b C"),
        ("D12 B 2", "d12 b2"),
        ("mélange or 4, malédiction, 2", "shuffle gold 4 X 2"),
    ],
)
def test_moves_as_people_type_them(typed, canonical):
    assert parse(typed) == CANONICAL[canonical]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", 'write it like "clue T1 in-forest" or "go A12"$'),
        ("dig", 'write it like "dig T1"$'),
        ("clue T1", 'write it like "clue T1 in-forest"$'),
        ("give", 'write it like "give 4" or "give amulet"$'),
        ("target chance", 'unknown word "chance"'),
        ("go A40", '"a40" is not a cell'),
        ("dig T5", "the treasures are T1 to T4"),
        ("swpa", 'unknown word "swpa"; did you mean "swap"'),
        ("go qqqq", 'unknown word "qqqq"$'),
        ("give ٣", "unknown word"),
        ("clue T1 in-ocean", '"in ocean" is not a clue'),
        ("place statue A9", "has a facing"),
        ("place hut A9 NE", "has a facing"),
        ("place statue A9 hut", "is not a facing"),
        ("place tribe A9", "does not place a tribe"),
        ("roll explorer A9", "does not place"),
        ("give 0", "use 1 to 99"),
        ("give 100", "use 1 to 99"),
        ("amulet roses T1 0 T2 1", "use 1 to 999"),
        ("d6 7", "use 1 to 6"),
        ("d10 10", "use 0 to 9"),
        ("d12 A4", "its faces are A0 A1 a2 a3"),
        ("faces A a B", "one face of each section"),
        ("faces A B", "one face of each section"),
        ("go " + "1" * 10_000, "longer than the limit"),
    ],
)
def test_text_that_is_no_move(text, cause):
    with pytest.raises(NotationError, match=cause):
        parse(text)


@pytest.mark.parametrize(
    ("kind", "parts"),
    [
        (moves.Go, ["A0"]),
        (moves.Dig, [1]),
        (moves.Place, ["hut", Cell.A0]),
        (moves.Place, [Piece.HUT, 1]),
        (moves.Place, [Piece.STATUE, Cell.A0, "E"]),
        (moves.LayClue, [1, Clue.IN_LAKE]),
        (moves.LayClue, [T1, 5]),
        (moves.LayClue, [T1, Clue.IN_LAKE, 1]),
        (moves.Lift, [1, Cell.A0]),
        (moves.Lift, [T1, 1]),
        (moves.Lift, [T1, Cell.A0, None]),
        (moves.SwapHand, [1]),
        (moves.SwapRoses, [1, 1, T3, 1]),
        (moves.SwapRoses, [T1, 0, T3, 1]),
        (moves.SwapRoses, [T1, 1, T3, 1000]),
        (moves.GiveGold, [True]),
        (moves.GiveGold, [0]),
        (moves.GiveGold, [100]),
        (rolls.RollFaces, ["ABD"]),
        (rolls.RollD6, [0]),
        (rolls.RollD10, [10]),
        (rolls.RollTarget, [-1]),
        (rolls.RollStep, [1]),
        (rolls.ShuffleClues, [[1]]),
        (rolls.ShuffleGold, [[0]]),
    ],
)
def test_a_move_cannot_be_built_from_junk(kind, parts):
    with pytest.raises(NotationError):
        kind(*parts)


@pytest.mark.parametrize(("kind", "count"), [(Cell, 120), (Clue, 88), (Pawn, 12), (Treasure, 4)])
def test_pieces_are_numbered_from_one_in_order_so_that_none_is_false(kind, count):
    assert [piece.value for piece in kind.__members__.values()] == list(range(1, count + 1))
    assert all(pickle.loads(pickle.dumps(piece)) is piece and f"{piece}" == repr(piece) for piece in kind)


@pytest.mark.parametrize("text", ["faces A B", "faces A B D", "accept lift T1 A0", "end" + " " * 9_999])
def test_what_is_nearly_a_move_is_none(text):
    with pytest.raises(NotationError):
        parse(text)


def test_a_move_may_be_spread_over_lines_and_up_to_the_limit():
    assert parse("faces A\nb C") == rolls.RollFaces("AbC")
    assert parse("end".ljust(10_000)) == moves.EndTurn()


def test_a_curse_is_no_gold_card():
    assert parse("shuffle gold X") != parse("shuffle gold 1")


@pytest.mark.parametrize(
    ("words", "clue"),
    [
        ("next to the largest forest", "next-to-largest-forest"),
        ("not in sight of the largest mountain range", "not-in-sight-of-largest-mountain"),
        ("pas à côté du plus grand lac", "not-next-to-largest-lake"),
        ("in the largest scrubland", "in-largest-plain"),
        ("within sight of a palm tree", "in-sight-of-palm"),
        ("not-next-to-palm-tree", "not-next-to-palm"),
    ],
)
def test_the_clues_of_the_box_are_read_in_its_own_words(words, clue):
    assert str(parse(f"clue T1 {words}")) == f"clue T1 {clue}"


@pytest.mark.parametrize(
    "text",
    [
        *("give -4", "give –4", "give −4", "give - 4", "give +4", "give 4²", "give 4.5", "dig -1", "d6 -4"),
        *("amulet roses T1 -2 T3 1", "shuffle gold 4 -3", "clue T1 -in-forest", "go A1 A", "target -P2"),
        *("clue T1 next to the largest hut", "clue T1 in a forest tree"),
    ],
)
def test_no_sign_or_stray_word_is_dropped(text):
    with pytest.raises(NotationError):
        parse(text)


@pytest.mark.parametrize(
    "entries", [{"gold": ["-4", ""]}, {"gold_deck": "2 -3"}, {"risen": "A A2"}, {"tribes": "A A2"}]
)
def test_no_sign_or_stray_word_is_dropped_from_a_position(entries):
    with pytest.raises(PositionError, match=r"minus sign|is missing after"):
        at("A0 C0", **entries)


def test_a_hyphen_still_joins_words_and_numbers():
    assert parse("shuffle gold 4-3 - 2") == parse("shuffle-gold 4 3 2") == rolls.ShuffleGold([4, 3, 2])


def test_numpy_integers_in_a_move_become_plain_ones():
    two = pytest.importorskip("numpy").int64(2)
    made = [moves.GiveGold(two), moves.SwapRoses(T1, two, T3, two), rolls.RollD6(two), rolls.RollD10(two)]
    made += [rolls.RollTarget(two), rolls.ShuffleGold([two, CURSE])]
    assert [repr(move) for move in made] == [repr(parse(str(move))) for move in made]


def test_a_clue_that_stops_at_an_article_is_told_so():
    with pytest.raises(PositionError, match='is missing after "the"'):
        Tobago(2).start({"explorers": ["A0", "C0"], "hands": ["in lake, next to the", ""]})
