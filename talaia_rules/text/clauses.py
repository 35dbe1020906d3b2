"""A game's clauses as text, for one table's options."""

from collections.abc import Mapping

from attrs import frozen

from talaia_rules.core.game import Game, State
from talaia_rules.core.options import written
from talaia_rules.text.spec import Basis, ClauseOutline, outline
from talaia_rules.text.wording import Wording


@frozen
class Passage:
    """The part of a clause that has one basis."""

    basis: Basis
    text: str


@frozen
class Clause:
    """One numbered rule."""

    id: str
    title: str
    basis: str
    """`published`, `base-game`, `ruling` or `stand-in`; several are joined, as in `published+ruling`."""
    text: str
    """The whole clause, with a label wherever the basis changes."""
    passages: tuple[Passage, ...]
    options: tuple[str, ...]
    """The options that can change it."""
    changed_by: tuple[str, ...]
    """Those of its options that are not at their default here, so that it departs from its basis."""


def clauses(game: Game[State], *, lang: str = "en") -> tuple[Clause, ...]:
    """Every clause in teaching order, worded for this game's players, options and components."""
    wording = Wording.of(game, lang)
    figures = game.figures()
    return tuple(_clause(game, clause, wording, figures) for clause in outline(game).clauses)


def _clause(
    game: Game[State], clause: ClauseOutline, wording: Wording, figures: Mapping[str, object]
) -> Clause:
    passages = []
    for basis in clause.basis:
        path: tuple[str, ...] = ("clauses", clause.id, basis)
        if clause.options and isinstance(wording.find(*path), dict):
            path += (written(game.options.values()[clause.options[0]]),)
        passages.append(Passage(basis, wording.fill(path, figures)))
    edges = [wording.say("basis", "edge", passage.basis, text=passage.text) for passage in passages[1:]]
    departures = game.options.departures()
    return Clause(
        id=clause.id,
        title=wording.say("clauses", clause.id, "title"),
        basis="+".join(clause.basis),
        text=" ".join([passages[0].text, *edges]),
        passages=tuple(passages),
        options=clause.options,
        changed_by=tuple(option for option in clause.options if option in departures),
    )
