"""Watching a house's functions in sampled play: how often each is asked, and whether its answers repeat."""

import random
from collections import Counter
from itertools import chain

import attrs
from attrs import evolve, frozen

from talaia_rules.core.errors import InputError
from talaia_rules.core.game import Game, State
from talaia_rules.core.phrases import Phrase
from talaia_rules.house.house_rules import HouseRules
from talaia_rules.house.rule_kinds import Ban, HouseRuleError, Replacement
from talaia_rules.verify.search.explorer import Explorer
from talaia_rules.verify.search.lines import from_its_start
from talaia_rules.verify.search.starts import worked_examples

_MOVES = 300
"""Played from the real start, and as many again from set-up positions."""


@frozen
class RuleUse:
    """How often a house's function was asked in a sample, and how often it departed from the usual rules."""

    name: str
    asked: int
    departed: int


def audit(game: Game[State], seed: int) -> tuple[RuleUse, ...]:
    """Play a sample under the game's house. A rule whose answer does not follow from its facts raises."""
    house = game.house
    if not isinstance(house, HouseRules):
        return ()
    counts = Counter[tuple[_Watch, str]]()
    watches = [_Watch(rule, game, counts) for rule in house.rules if isinstance(rule, Ban | Replacement)]
    if not watches:
        return ()
    rules = [evolve(watch.rule, function=watch) for watch in watches]
    watched, rng = game.with_house(HouseRules(house.game_type, house.name, rules=rules)), random.Random(seed)
    explorers = (Explorer(watched, rng, _MOVES, real=real).walks() for real in (True, False))
    try:
        for _, walk in chain(map(from_its_start, worked_examples(watched)), *explorers):
            for match in walk:
                # Some rules are asked only for a view.
                match.state.view(None)
    except HouseRuleError:
        # Any other fault is for the caller's own play to meet, and to report in its own way.
        if any(watch.is_fickle for watch in watches):
            raise
    return tuple(
        RuleUse(watch.__name__, counts[watch, "asked"], counts[watch, "departed"]) for watch in watches
    )


class _Watch:
    """Stands in for a rule's function, and puts each question to it twice."""

    def __init__(
        self, rule: Ban | Replacement, game: Game[State], counts: "Counter[tuple[_Watch, str]]"
    ) -> None:
        self.rule, self._counts = rule, counts
        self.is_fickle = False
        self._checks = {decision.usual: decision.check for decision in game.types.decisions}
        # An error names the user's function and line by these.
        self.__name__: str = getattr(rule.function, "__name__", type(rule.function).__name__)
        self.__code__: object = getattr(rule.function, "__code__", None)

    def __call__(self, *facts: object) -> object:
        before, answer, between = random.getstate(), self.rule.ask(*facts), random.getstate()
        counted = self._counts.copy()
        try:
            meant, again = self._meant(answer, facts), self._meant(self.rule.ask(*facts), facts)
        except InputError:
            return answer  # The engine refuses it, and says why.
        # Another thread may move the shared generator once, but hardly during both calls.
        if meant != again or before != between != random.getstate():
            self.is_fickle = True
            raise self.rule.fault(
                Phrase("it draws a random number or remembers something, so games could not be replayed")
            )
        usual = self.rule.usual(*facts) if isinstance(self.rule, Replacement) else False
        departs = meant != self._meant(usual, facts)
        # Our own questions may have asked other rules, which play did not.
        self._counts.clear()
        self._counts.update(counted + Counter({(self, "asked"): 1, (self, "departed"): departs}))
        return answer

    def _meant(self, answer: object, facts: tuple[object, ...]) -> object:
        if isinstance(self.rule, Replacement):
            return _without_clauses(self._checks[self.rule.usual](answer, *facts))
        return bool(answer)


def _without_clauses(answer: object) -> object:
    """An answer without the clauses that it cites, which a house leaves out."""
    if isinstance(answer, list | tuple):
        return tuple(map(_without_clauses, answer))
    if attrs.has(kind := type(answer)) and "clause" in attrs.fields_dict(kind):
        return [getattr(answer, name) for name in attrs.fields_dict(kind) if name != "clause"]
    return answer
