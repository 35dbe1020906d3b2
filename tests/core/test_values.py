"""Maps, events, claims and JSON, on values made for the purpose."""

import attrs
import pytest

from talaia_rules import CHANCE, Event, IllegalMove, InputError, Match, SecretError, SeenEvent, State, to_json
from talaia_rules.core.claims import Transition, always, broken, can_happen
from talaia_rules.core.events import PublicEvent, seen_by
from talaia_rules.core.refusals import refuse
from talaia_rules.core.values.frozen_map import freeze
from talaia_rules.kit.sketching import sketch
from talaia_rules.talaia import Deal, Island, IslandCard, PlayCard, Talaia
from talaia_rules.talaia.events import CardPlayed, TrickWon

GAME = Talaia(3)
BEFORE = GAME.start({"hands": ["MA5 ME1", "ME3 IB2", "MA9 X"]})
PLAY = PlayCard(IslandCard.MA5)
STEP = Transition(BEFORE, 0, PLAY, *BEFORE.step(0, PLAY))


def test_a_frozen_map_is_a_hashable_mapping():
    frozen = freeze({"b": 1, 1000: 2, "a": 3})
    assert (list(frozen), len(frozen), frozen["a"], frozen[int("1000")], frozen.get("z")) == (
        ["b", 1000, "a"],
        3,
        3,
        2,
        None,
    )
    assert frozen == {"a": 3, "b": 1, 1000: 2} == freeze({"a": 3, "b": 1, 1000: 2})
    assert hash(frozen) == hash(freeze({"a": 3, "b": 1, 1000: 2}))
    assert repr(freeze({"a": 1})) == "FrozenMap({'a': 1})"


def test_an_event_is_secret_unless_its_type_says_otherwise():
    secret, public = Event("a.b"), PublicEvent("c.d")
    (seen,) = seen_by(0, 7, (secret, public))
    assert (seen, seen.clause) == (SeenEvent(7, public), "c.d")
    assert public.meets_ruled_edge() is True


def test_an_event_has_no_dictionary_through_which_to_change_it():
    assert not any(hasattr(event, "__dict__") for event in (PublicEvent("a.b"), *STEP.events))


def test_an_illegal_move_is_worded_with_its_clause():
    with pytest.raises(IllegalMove) as raised:
        BEFORE.step(1, PLAY)
    assert str(raised.value) == "It is not the turn of P2: the game is waiting for P1. [turn.order]"


def test_json_forms():
    assert to_json(PLAY) == {"type": "PlayCard", "card": "MA5", "fire": False, "smoke": False, "text": "MA5"}
    seen = SeenEvent(2, STEP.events[0])
    assert to_json(seen) == {
        "type": "CardPlayed",
        "clause": "play.own-card",
        "seat": 0,
        "card": "MA5",
        "move": 2,
    }
    assert to_json(refuse("a.b", "why", who=(0, CHANCE), led=Island.MA)) == {
        "type": "Refusal",
        "clause": "a.b",
        "reason": "why",
        "data": {"who": [0, "chance"], "led": "MA"},
    }
    view = to_json(STEP.after.view(None))
    assert (view["seat"], view["prices"], view["trick"]) == (
        None,
        {"MA": 2, "ME": 2, "IB": 2},
        [to_json(PLAY)],
    )


@pytest.mark.parametrize(
    "secret", [BEFORE, STEP.events[0], Deal([]), object(), [PLAY], 1.5], ids=lambda _: ""
)
def test_a_secret_is_refused_even_inside_a_view(secret):
    for value in (secret, attrs.evolve(BEFORE.view(0), stored=secret)):
        with pytest.raises(SecretError):
            to_json(value)


def test_a_transition_answers_for_its_events():
    assert (STEP.events_of(CardPlayed), STEP.events_of(TrickWon)) == (STEP.events, ())
    assert (STEP.cites("x.y", "play.own-card"), STEP.cites("x.y")) == (True, False)


@always(clauses=["turn.order"])
def p1_is_to_act(state: State) -> bool:
    return state.to_act == (0,)


@always(given=lambda step: step.actor == 1)
def p2_never_moves(step: "Transition[State]") -> bool:
    """The second
    seat never moves."""
    return False


@can_happen()
def nothing_happens(step: Transition) -> bool:
    return not step.events


def test_a_claim_knows_what_it_is_about():
    assert [
        (claim.kind, claim.about, claim.statement, claim.clauses)
        for claim in (p1_is_to_act, p2_never_moves, nothing_happens)
    ] == [
        ("always", "state", "p1 is to act", ("turn.order",)),
        ("always", "transition", "The second seat never moves.", ()),
        ("can_happen", "transition", "nothing happens", ()),
    ]


def test_a_claim_is_true_false_or_silent():
    assert [p1_is_to_act.verdict(case) for case in (BEFORE, STEP)] == [True, False]
    assert [p2_never_moves.verdict(case) for case in (BEFORE, STEP, attrs.evolve(STEP, actor=1))] == [
        None,
        None,
        False,
    ]
    assert broken([p1_is_to_act, p2_never_moves, nothing_happens], STEP) == [p1_is_to_act]
    assert broken([p1_is_to_act], BEFORE) == []


def test_a_claim_takes_one_annotated_parameter():
    def two(state: State, other: State): ...

    for test in (lambda state: True, lambda: True, two):
        with pytest.raises(TypeError, match="must take one parameter"):
            always()(test)


def test_a_claim_about_a_match_is_judged_only_on_a_match():
    @can_happen(toward=len)
    def someone_moves(match: Match[State]) -> bool:
        return match.move_count > 0

    assert (str(someone_moves), someone_moves.about, someone_moves.toward) == ("someone_moves", "match", len)
    assert [someone_moves.verdict(case) for case in (BEFORE, STEP)] == [None, None]
    assert someone_moves.judge(Match(GAME)) is False


def test_a_claim_that_forgets_to_return_is_at_fault():
    @always()
    def forgetful(state: State | None): ...

    with pytest.raises(TypeError, match="returns True or False, not a NoneType"):
        forgetful.verdict(BEFORE)


def test_a_view_is_drawn_only_for_its_own_game():
    view = BEFORE.view(0)
    assert "MA5" in sketch(GAME, view)
    assert sketch(GAME, view, SeenEvent(0, STEP.events[0])) == ""
    for wrong in (
        (Talaia(4), view),
        (GAME, Talaia(4).start().view(0)),
        (GAME, BEFORE),
        (GAME, view, STEP.events[0]),
    ):
        with pytest.raises(InputError, match="expected a"):
            sketch(*wrong)
