"""A game's clauses as text, for one table's options."""

import re
from collections.abc import Mapping
from typing import Literal, TypeAlias

from attrs import frozen

from talaia_rules.core.game import Game, State
from talaia_rules.core.options import written
from talaia_rules.text.spec import Basis, ClauseOutline, outline
from talaia_rules.text.wording import Wording, house_text

HouseMark: TypeAlias = Literal["", "added", "not-enforced", "replaced", "overridden"]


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
    """`published`, `base-game`, `ruling`, `stand-in` or `house`; several are joined with `+`."""
    text: str
    """The whole clause, with a label wherever the basis changes."""
    passages: tuple[Passage, ...]
    options: tuple[str, ...]
    """The options that can change it."""
    changed_by: tuple[str, ...]
    """Those of its options that are not at their default here, so that it departs from its basis."""
    house: HouseMark = ""
    """What the table's house does to it. It is `overridden` when the clause above it is replaced."""


def clauses(game: Game[State], *, lang: str = "en") -> tuple[Clause, ...]:
    """Every clause in teaching order, worded for this game's players, options, components and house."""
    wording = Wording.of(game, lang)
    figures = game.figures()
    return tuple(_clause(game, clause, wording, figures) for clause in outline(game).clauses)


def _clause(
    game: Game[State], clause: ClauseOutline, wording: Wording, figures: Mapping[str, object]
) -> Clause:
    rule = wording.house.get(clause.id)
    passages = []
    for basis in clause.basis:
        if basis == "house":
            passages.append(Passage(basis, _house_text(clause.id, wording)))
            continue
        if rule is not None and rule.id == clause.id:
            # Of a replaced clause, only what the decision has no say in still holds.
            if wording.find(*(kept := ("facts", "clauses", clause.id))) is not None:
                passages += _not_yet_said(Passage(basis, wording.fill(kept, figures)), passages[0].text)
            break
        path: tuple[str, ...] = ("clauses", clause.id, basis)
        if clause.options and isinstance(wording.find(*path), dict):
            path += (written(game.options.values()[clause.options[0]]),)
        passages.append(Passage(basis, wording.fill(path, figures)))
    edges = [wording.say("basis", "edge", passage.basis, text=passage.text) for passage in passages[1:]]
    departures = game.options.departures()
    return Clause(
        id=clause.id,
        title=clause_title(clause.id, wording),
        basis="+".join(passage.basis for passage in passages),
        text=" ".join([passages[0].text, *edges]),
        passages=tuple(passages),
        options=clause.options,
        changed_by=tuple(option for option in clause.options if option in departures),
        house="" if rule is None else rule.kind if rule.id == clause.id else "overridden",
    )


def _not_yet_said(kept: Passage, said: str) -> list[Passage]:
    """A passage without the sentences that the house's own text repeats, if any is left."""
    sentences = [each for each in re.split(r"(?<=\.) ", kept.text) if each.rstrip(".") not in said]
    return [Passage(kept.basis, " ".join(sentences))] if sentences else []


def clause_title(id: str, wording: Wording) -> str:
    """A clause's title. A replaced one takes the house's, since a title often states the rule."""
    rule = wording.house.get(id)
    return rule.title if rule is not None and rule.id == id else wording.say("clauses", id, "title")


def _house_text(id: str, wording: Wording) -> str:
    rule = wording.house[id]
    if rule.id != id:
        return wording.say("house", "overridden", title=rule.title, id=rule.id)
    text = house_text(rule, wording.lang)
    return wording.say("house", "not-enforced", text=text) if rule.kind == "not-enforced" else text
