"""Whatever goes into a reader, only a `RulesError` comes out, and what is accepted is sound."""

from contextlib import suppress
from random import Random

from hypothesis import given
from hypothesis import strategies as st

from talaia_rules import Match, RulesError, clauses
from talaia_rules.core.claims import broken
from talaia_rules.plan_de_secours import Options, PlanDeSecours
from talaia_rules.plan_de_secours.kit.probes import PlanDeSecoursProbes
from talaia_rules.plan_de_secours.position.keys import Keys
from tests.conformance.samples import played_on
from tests.plan_de_secours.test_components import OWN

WORDS = """L R S X L-ghost ghost lost pass unseen turned mirrored 90 45 P1 P2 P3 P9
/ - deal floor danger far skip follow é ²"""
texts = st.lists(st.sampled_from(WORDS.split()) | st.text(max_size=3), max_size=6).map(" ".join)
leaves = texts | st.sampled_from([None, True, 0, 1, 2, -1, 10**5000, 1.5, b"L"])
junk = leaves | st.lists(leaves, max_size=3) | st.dictionaries(texts, leaves, max_size=2)


def assert_plays(game, position):
    match = played_on(Match(game, position), Random(0), 8)
    assert game.start(match.start.position()) == match.start
    for case in (match.start, *match.transitions()):
        assert not broken(game.invariants(), case)


@given(junk)
def test_moves(text):
    game = PlanDeSecours()
    try:
        move = game.parse_move(text)
    except RulesError:
        return
    assert game.parse_move(str(move)) == move


@given(st.integers(0, 99), st.sampled_from([key.name for key in Keys(PlanDeSecours()).all]), junk)
def test_positions(seed, key, value):
    game = PlanDeSecours(3, Options(danger=True, last_tile="challenged"))
    position = {**PlanDeSecoursProbes().situation(game, Random(seed)), key: value}
    with suppress(RulesError):
        game.read_position_value(key, value)
    try:
        game.start(position)
    except RulesError:
        return
    assert_plays(game, position)


@given(st.sampled_from(list(OWN)), st.integers(0, 20), junk, st.booleans())
def test_components(part, place, value, whole):
    if whole:
        changed = value
    elif part == "tiles":
        changed = {**OWN[part], value if isinstance(value, str) else "X": place or value}
    else:
        card = OWN[part][place % len(OWN[part])]
        changed = [{**card, list(card)[place % len(card)]: value}]
    try:
        game = PlanDeSecours(2, Options(danger=True), {**OWN, part: changed})
    except RulesError:
        return
    assert Match.loads(Match(game).dumps()).game == game
    assert clauses(game)
    assert_plays(game, None)
