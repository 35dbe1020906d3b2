"""A house: one table's own rules for one game."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import TypeVar, cast

from attrs import field, frozen

from talaia_rules.core import reading
from talaia_rules.core.decisions import Decision
from talaia_rules.core.errors import InputError
from talaia_rules.core.frozen_map import FrozenMap, freeze
from talaia_rules.core.game import Game, House, State, View
from talaia_rules.core.moves import Move
from talaia_rules.core.options import OptionValue
from talaia_rules.core.refusals import Refusal, refuse
from talaia_rules.core.strings import quoted
from talaia_rules.house.rules import Ban, CodedRule, HouseRule, HouseRuleError, Replacement, TextRule

F = TypeVar("F", bound=Callable[..., object])
M = TypeVar("M", bound=Move)


@frozen(init=False, repr=False)
class HouseRules(House):
    """A named set of house rules. Raise `revision` when they change, since records rest on it."""

    game_type: type[Game[State]]
    name: str
    revision: int
    options: FrozenMap[str, OptionValue]
    rules: tuple[HouseRule, ...]
    _bans: tuple[Ban, ...] = field(eq=False)
    _answers: Mapping[object, Callable[..., object]] = field(eq=False)

    def __init__(
        self,
        game_type: type[Game[State]],
        name: str,
        *,
        revision: int = 1,
        options: Mapping[str, object] | None = None,
        rules: Iterable[HouseRule] = (),
    ) -> None:
        try:
            if not (isinstance(game_type, type) and issubclass(game_type, Game)):
                raise InputError(f"expected a game's class, such as Talaia, found {quoted(game_type)}")
            if not reading.text(name).strip():
                raise InputError("it needs a name")
            revision = reading.integer(revision, 1)
            values = game_type.options_type.read(options or {}).values()
            chosen = freeze({key: values[key] for key in reading.table(options or {}, values)})
            listed = _checked_rules(rules)
        except InputError as error:
            raise HouseRuleError(f"house {quoted(name)}", str(error)) from None
        bans = tuple(rule for rule in listed if isinstance(rule, Ban))
        self.__attrs_init__(game_type, name, revision, chosen, listed, bans, _answers(game_type, listed))

    @property
    def _forbids_moves(self) -> bool:
        return bool(self._bans)

    def _allowed(self, view: View, moves: tuple[M, ...]) -> tuple[M, ...]:
        for ban in self._bans:
            moves = tuple([move for move in moves if not _forbids(ban, view, move)])
            if not moves:
                raise ban.fault("it leaves a seat with no legal move")
        return moves

    def _refusal(self, view: View, move: Move) -> Refusal | None:
        for ban in self._bans:
            if _forbids(ban, view, move):
                return refuse(ban.clause, "house-rule")
        return None

    def _in_force(self, usual: F) -> F:
        return cast(F, self._answers.get(usual, usual))

    def __repr__(self) -> str:
        return f"<HouseRules {self.name!r} of {self.game_type.name}, revision {self.revision}>"


def _forbids(ban: Ban, view: View, move: Move) -> bool:
    answer = ban.ask(view, move)
    # A forgotten `return` would otherwise read as "allowed".
    if type(answer) is not bool:
        raise ban.fault(f"it must answer True or False, not {quoted(answer)}")
    return answer


def _checked_rules(rules: Iterable[object]) -> tuple[HouseRule, ...]:
    if not isinstance(rules, Iterable):
        raise InputError("rules: expected a list in square brackets")
    listed: list[HouseRule] = []
    for rule in rules:
        if not isinstance(rule, Ban | Replacement | TextRule):
            name = getattr(rule, "__name__", None) or quoted(rule)
            raise InputError(
                f"rules: {name} is no house rule; decorate it with @forbid(...) or @replace(...)"
            )
        taken = [other.clause for other in listed if not isinstance(other, Replacement)]
        if not isinstance(rule, Replacement) and rule.clause in taken:
            raise InputError(f"rules: the id of {rule.clause} is used twice")
        listed.append(rule)
    return tuple(listed)


def _answers(game_type: type[Game[State]], rules: Iterable[HouseRule]) -> dict[object, Callable[..., object]]:
    """For each replaced decision, the function that asks the house and checks its answer."""
    decisions = {decision.usual: decision for decision in game_type.types.decisions}
    answers: dict[object, Callable[..., object]] = {}
    for rule in rules:
        if isinstance(rule, Replacement):
            name = getattr(rule.usual, "__name__", None) or quoted(rule.usual)
            if rule.usual not in decisions:
                raise rule.fault(f"{name} is not one of the decisions of {game_type.name}")
            if rule.usual in answers:
                raise rule.fault(f"{name} is replaced twice")
            answers[rule.usual] = partial(_checked_answer, rule, decisions[rule.usual])
    return answers


def _checked_answer(rule: CodedRule, decision: Decision, *facts: object) -> object:
    answer = rule.ask(*facts)
    try:
        return decision.check(answer, *facts)
    except InputError as error:
        raise rule.fault(f"its answer {quoted(answer)} is impossible: {error}") from None
