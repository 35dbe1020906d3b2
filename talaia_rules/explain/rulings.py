"""What a game rests on that is ours rather than published, and the options that change it."""

from attrs import frozen

from talaia_rules.core.game import Game, State
from talaia_rules.core.options import OptionSpec, OptionValue, written
from talaia_rules.core.values.frozen_map import FrozenMap, freeze
from talaia_rules.text.clauses import Clause, clauses
from talaia_rules.text.spec import Basis, outline
from talaia_rules.text.wording import Wording

OURS: tuple[Basis, ...] = ("ruling", "stand-in")


@frozen
class Ruling:
    """A passage that is a ruling or a stand-in. `whole` is false when the rest of its clause is published."""

    clause: str
    title: str
    basis: Basis
    whole: bool
    text: str
    options: tuple[str, ...]


@frozen
class OptionNote:
    """An option, the question that it answers, and what each value means. Few numbers have a meaning."""

    name: str
    value: OptionValue
    default: OptionValue
    allowed: tuple[OptionValue, ...]
    question: str
    meanings: FrozenMap[str, str]
    clauses: tuple[str, ...]


def rulings(game: Game[State], *, lang: str = "en") -> tuple[Ruling, ...]:
    """Every ruling and stand-in, in teaching order, worded for this game's options."""
    return tuple(ruling for clause in clauses(game, lang=lang) for ruling in rulings_in(clause))


def reasons(game: Game[State], wording: Wording) -> dict[str, str]:
    """Why we ruled as we did, by clause, for each ruling in force that has its reason on record."""
    return {
        ruling.clause: wording.fill(("reasons", ruling.clause), game.figures())
        for ruling in rulings(game, lang=wording.lang)
        if ruling.basis == "ruling" and wording.find("reasons", ruling.clause)
    }


def house_rules(game: Game[State], lang: str) -> tuple[Clause, ...]:
    """The clauses that the table's house adds or replaces, in teaching order."""
    return tuple(clause for clause in clauses(game, lang=lang) if clause.house not in ("", "overridden"))


def rulings_in(clause: Clause) -> list[Ruling]:
    """The passages of one clause that are ours."""
    whole = all(passage.basis in OURS for passage in clause.passages)
    return [
        Ruling(clause.id, clause.title, passage.basis, whole, passage.text, clause.options)
        for passage in clause.passages
        if passage.basis in OURS
    ]


def option_notes(game: Game[State], *, lang: str = "en") -> tuple[OptionNote, ...]:
    """Every option of the game, in words."""
    wording = Wording.of(game, lang)
    return tuple(_note(game, spec, wording) for spec in game.options.specs())


def _note(game: Game[State], spec: OptionSpec, wording: Wording) -> OptionNote:
    figures = game.figures()
    paths = {written(value): ("options", spec.name, "values", written(value)) for value in spec.allowed}
    return OptionNote(
        name=spec.name,
        value=game.options.values()[spec.name],
        default=spec.default,
        allowed=spec.allowed,
        question=wording.fill(("options", spec.name, "question"), figures),
        meanings=freeze(
            {value: wording.fill(path, figures) for value, path in paths.items() if wording.find(*path)}
        ),
        clauses=tuple(clause.id for clause in outline(game).clauses if spec.name in clause.options),
    )
