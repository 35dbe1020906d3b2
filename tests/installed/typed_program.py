"""A user's program, for `mypy --strict`: a match has its own game's types.

Each `type: ignore` marks a mistake. Strict mode fails if mypy does not find it.
"""

from collections.abc import Sequence
from typing import TypeVar, assert_type

from talaia_rules import Event, Game, Match, SeenEvent, State, new_game, plan_de_secours, talaia, tobago
from talaia_rules.frontend import Host
from talaia_rules.house import replace
from talaia_rules.plan_de_secours import PlanDeSecours, PlanDeSecoursState
from talaia_rules.plan_de_secours.events import PlanDeSecoursEvent
from talaia_rules.talaia import Talaia, TalaiaState
from talaia_rules.talaia.events import TalaiaEvent
from talaia_rules.tobago import Tobago, TobagoState
from talaia_rules.tobago.events import TobagoEvent

S = TypeVar("S", bound=State)


def of_talaia(match: Match[TalaiaState]) -> None:
    assert_type(match.game, Talaia)
    assert_type(match.game.options, talaia.Options)
    assert_type(match.seen_by(0)[0].event, TalaiaEvent)
    assert_type(match.transitions()[0].events[0], TalaiaEvent)
    assert_type(Host(match).news(0)[0].event, TalaiaEvent)
    assert_type(Host.loads(match.dumps(), Talaia).match, Match[TalaiaState])
    print(match.game.options.fire_bonus)
    print(match.game.options.fire_bonsu)  # type: ignore[attr-defined]
    print(match.seen_by(0)[0].event.card)  # type: ignore[union-attr]


def of_plan_de_secours(match: Match[PlanDeSecoursState]) -> None:
    assert_type(match.game, PlanDeSecours)
    assert_type(match.game.options, plan_de_secours.Options)
    assert_type(match.seen_by(0)[0].event, PlanDeSecoursEvent)
    assert_type(match.transitions()[0].events[0], PlanDeSecoursEvent)


def of_tobago(match: Match[TobagoState]) -> None:
    assert_type(match.game, Tobago)
    assert_type(match.game.options, tobago.Options)
    assert_type(match.seen_by(0)[0].event, TobagoEvent)
    assert_type(match.transitions()[0].events[0], TobagoEvent)


def of_any_game(match: Match[S]) -> Game[S]:
    told: tuple[SeenEvent, ...] = match.seen_by(0)
    assert_type(told[0].event, Event)
    return match.game


@replace(talaia.decisions.boarding_winner, en="A decision answers with a place.")  # type: ignore[arg-type]
def wrong_answer(trick: Sequence[talaia.decisions.Play]) -> str:
    return str(trick[-1])


@replace(talaia.decisions.boarding_winner, en="A decision takes its own facts.")  # type: ignore[arg-type]
def wrong_facts(trick: Sequence[talaia.decisions.Play], leader: int) -> int | None:
    return leader


by_name = Match(new_game("talaia"))
assert_type(by_name.game, Game[State])
assert_type(by_name.seen_by(None), tuple[SeenEvent, ...])
widened: Match[State] = Match(Talaia())
