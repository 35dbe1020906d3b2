"""Choosing a scope by name, and refusing at once one that is too large."""

from random import Random

from talaia_rules.core import reading
from talaia_rules.core.errors import OptionError, located
from talaia_rules.core.game import Game, State
from talaia_rules.core.phrases import Phrase
from talaia_rules.kit import kit_of
from talaia_rules.kit.scopes import Scope, Tree

_PROBES = 60
_DEEPEST = 1000


def chosen_scope(game: Game[State], name: str, depth: int | None, *, may_reduce: bool = False) -> Scope:
    """The scope of that name, if it is small enough. Raises `OptionError`."""
    scopes = {scope.name: scope for scope in kit_of(game).scopes().at(game)}
    if not scopes:
        raise OptionError(
            Phrase("{game} has no scope to exhaust; verify --from RECORD needs none", game=game.name)
        )
    with located("", OptionError):
        scope = scopes[reading.one_of(name, scopes, "scope")]
    if depth is not None:
        scope = scope.at_depth(checked_depth(depth))
    size = _estimated_size(game, scope)
    if size > scope.most_cases and may_reduce and (reduced := scope.reduced()) is not scope:
        return reduced
    if size > scope.most_cases:
        raise OptionError(
            Phrase(
                "the scope {name} has about {size} cases here, and the limit is {limit}; {smaller}",
                name=scope.name,
                size=rounded(size),
                limit=scope.most_cases,
                smaller=Phrase(scope.smaller),
            )
        )
    return scope


def checked_depth(depth: int) -> int:
    """A depth that a user gave."""
    with located("depth", OptionError):
        return reading.integer(depth, 1, _DEEPEST)


def rounded(estimate: int) -> str:
    """An estimate, to two figures."""
    digits = str(estimate)
    return str(round(estimate, 2 - len(digits))) if len(digits) <= 12 else f"10^{len(digits) - 1}"


def _estimated_size(game: Game[State], scope: Scope) -> int:
    """Knuth's estimate: along a random line, multiply the number of choices at each move."""
    rng, total = Random(0), 0
    for _ in range(_PROBES):
        if trees := list(scope.trees(rng.randrange(scope.parts))):
            total += len(trees) * _estimated_cases(game, rng.choice(trees), rng)
    return max(scope.parts, scope.parts * total // _PROBES)


def _estimated_cases(game: Game[State], tree: Tree, rng: Random) -> int:
    state, played, cases = game.start(tree.position), 0, 1
    while not tree.is_case(state, played):
        if not (moves := tree.moves(state, played)):
            return 0
        state, played, cases = state.step(*rng.choice(moves))[0], played + 1, cases * len(moves)
    return cases
