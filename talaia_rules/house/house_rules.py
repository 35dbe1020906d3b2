"""A house: one table's own rules for one game."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Self, SupportsIndex, TypeVar, cast

from attrs import field, frozen

from talaia_rules.core import reading
from talaia_rules.core.decisions import Decision, HouseClause
from talaia_rules.core.errors import InputError, message_of
from talaia_rules.core.game import Game, House, State, View
from talaia_rules.core.moves import Move
from talaia_rules.core.options import OptionValue
from talaia_rules.core.phrases import Phrase
from talaia_rules.core.refusals import HOUSE_RULE, Refusal, refuse
from talaia_rules.core.transition import BaseState
from talaia_rules.core.values.frozen_map import FrozenMap, freeze
from talaia_rules.core.values.strings import printable, quoted, suggestion
from talaia_rules.house.rule_kinds import Ban, CodedRule, HouseRule, HouseRuleError, Replacement, TextRule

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
    _clauses: Mapping[str, HouseClause] = field(eq=False)
    _load: Callable[[], "HouseRules"] | None = field(eq=False, default=None)
    """How another process gets a house that came from a file, since its functions are in no module."""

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
                raise InputError(
                    Phrase("expected a game's class, such as Talaia, found {value}", value=quoted(game_type))
                )
            if not reading.text(name).strip():
                raise InputError("it needs a name")
            revision = reading.integer(revision, 1)
            values = game_type.options_type.read(options or {}).values()
            chosen = freeze({key: values[key] for key in reading.table(options or {}, values)})
            listed = _checked_rules(rules)
        except InputError as error:
            raise HouseRuleError(Phrase("house {name}", name=quoted(name)), message_of(error)) from None
        bans = tuple(rule for rule in listed if isinstance(rule, Ban))
        answers = _answers(game_type, listed)
        self.__attrs_init__(
            game_type, name, revision, chosen, listed, bans, answers, _clauses(game_type, listed)
        )

    def _is_followed_by(self, state: State) -> bool:
        return isinstance(state, BaseState) and type(state).step is BaseState.step

    @property
    def _forbids_moves(self) -> bool:
        return bool(self._bans)

    def _allowed(self, view: View, moves: tuple[M, ...]) -> tuple[M, ...]:
        for ban in self._bans:
            moves = tuple([move for move in moves if not _forbids(ban, view, move)])
            if not moves:
                raise ban.fault(Phrase("it leaves a seat with no legal move"))
        return moves

    def _refusal(self, view: View, move: Move) -> Refusal | None:
        for ban in self._bans:
            if _forbids(ban, view, move):
                return refuse(ban.clause, HOUSE_RULE)
        return None

    def _in_force(self, usual: F) -> F:
        return cast(F, self._answers.get(usual, usual))

    def _loaded_by(self, load: Callable[[], "HouseRules"]) -> Self:
        object.__setattr__(self, "_load", load)
        return self

    def __reduce_ex__(self, protocol: SupportsIndex) -> str | tuple[object, ...]:
        return object.__reduce_ex__(self, protocol) if self._load is None else (self._load, ())

    def __repr__(self) -> str:
        return f"<HouseRules {self.name!r} of {self.game_type.name}, revision {self.revision}>"


def _forbids(ban: Ban, view: View, move: Move) -> bool:
    answer = ban.ask(view, move)
    # A forgotten `return` would otherwise read as "allowed".
    if type(answer) is not bool:
        raise ban.fault(Phrase("it must answer True or False, not {answer}", answer=quoted(answer)))
    return answer


def _checked_rules(rules: Iterable[object]) -> tuple[HouseRule, ...]:
    if not isinstance(rules, Iterable):
        raise InputError("rules: expected a list in square brackets")
    listed: list[HouseRule] = []
    for rule in rules:
        if not isinstance(rule, Ban | Replacement | TextRule):
            name = getattr(rule, "__name__", None) or quoted(rule)
            raise InputError(
                Phrase(
                    "rules: {name} is no house rule; decorate it with @forbid(...) or @replace(...)",
                    name=name,
                )
            )
        taken = [other.clause for other in listed if not isinstance(other, Replacement)]
        if not isinstance(rule, Replacement) and rule.clause in taken:
            raise InputError(Phrase("rules: the id of {clause} is used twice", clause=rule.clause))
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
                hint = suggestion(None, [usual.__name__ for usual in decisions])
                cause = "{name} is not one of the decisions of {game}; {hint}"
                raise rule.fault(Phrase(cause, name=name, game=game_type.name, hint=hint))
            if rule.usual in answers:
                raise rule.fault(Phrase("{name} is replaced twice", name=name))
            answers[rule.usual] = partial(_checked_answer, rule, decisions[rule.usual])
    return answers


def _checked_answer(rule: CodedRule, decision: Decision, *facts: object) -> object:
    answer = rule.ask(*facts)
    try:
        return decision.check(answer, *facts)
    except InputError as error:
        raise rule.fault(
            Phrase("its answer {answer} is impossible: {why}", answer=quoted(answer), why=message_of(error))
        ) from None


def _clauses(game_type: type[Game[State]], rules: Iterable[HouseRule]) -> dict[str, HouseClause]:
    """By the id of each clause that the house adds, replaces or overrides, the rule that does so."""
    decisions = {decision.usual: decision for decision in game_type.types.decisions}
    own: dict[str, HouseClause] = {}
    overridden: dict[str, HouseClause] = {}
    for rule in rules:
        match rule:
            case Ban():
                own[rule.clause] = HouseClause(rule.clause, "added", _title(rule.clause), rule.texts)
            case TextRule():
                own[rule.clause] = HouseClause(rule.clause, "not-enforced", _title(rule.clause), rule.texts)
            case Replacement():
                decision, name = decisions[rule.usual], getattr(rule.function, "__name__", "")
                title = _title(name if name.strip("_").isidentifier() else rule.usual.__name__)
                own[decision.clause] = HouseClause(decision.clause, "replaced", title, rule.texts)
                overridden |= dict.fromkeys(decision.overrides, own[decision.clause])
    return own | {id: clause for id, clause in overridden.items() if id not in own}


def _title(name: str) -> str:
    """`house.late-smoke` and `late_smoke` both give "Late smoke"."""
    return printable(name.removeprefix("house.").replace("-", " ").replace("_", " ").strip().capitalize())
