"""The questions that players ask: those of the game's `editions/faq.toml`, then a user's own."""

from collections.abc import Iterator, Mapping, Sequence

from attrs import evolve, frozen

from talaia_rules.core.errors import InputError
from talaia_rules.core.phrases import Phrase
from talaia_rules.records.episodes import Episode, replayed
from talaia_rules.rulebook import parts, stories
from talaia_rules.rulebook.answers import Answer, Ground, entries, grounds_of, links
from talaia_rules.rulebook.blocks import (
    Block,
    Box,
    Contents,
    Document,
    Items,
    Paragraph,
    Section,
    Span,
    Text,
    joined,
)
from talaia_rules.rulebook.clarifications import clarifications
from talaia_rules.rulebook.counts import table_for
from talaia_rules.rulebook.episodes import illustration, worked_example
from talaia_rules.rulebook.retelling import house_notice, is_replaced, option_in_force
from talaia_rules.rulebook.source import Source
from talaia_rules.text.spec import Basis, structured
from talaia_rules.text.wording import house_text


@frozen
class Question:
    """A worked example, with the `question`, `verdict` and `example` under its name in `[faq]`."""

    example: str
    clauses: tuple[str, ...]
    """Those on which the verdict rests. The first is quoted."""
    basis: Basis
    """Which passage of that first clause gives the answer."""
    follows: tuple[str, ...] = ()
    """Options of its clauses that leave the verdict true."""


@frozen
class Questions:
    """The questions, in the order of the rules."""

    questions: tuple[Question, ...]


def compose(source: Source) -> Document:
    """The `faq` edition."""
    word, path = source.word, source.game.spec_folder() / "editions" / "faq.toml"
    ours = (
        [_answered(source, each) for each in structured(path, Questions).questions] if path.is_file() else []
    )
    theirs = [] if source.clarifications is None else clarifications(source, source.clarifications)
    if not (ours or theirs):
        raise InputError(
            Phrase(
                "{game} has no questions at {path}; give your own with --clarifications DIR",
                game=source.game.name,
                path=path,
            )
        )
    answers = [each for each in (*ours, *theirs) if isinstance(each, Answer)]
    blocks: list[Block] = [
        *parts.this_table(source),
        *house_notice(source),
        Contents(word("contents"), links(answers)),
        Box("", (Paragraph(word("faq-lead"), "note"), parts.credit(source))),
        *_listed(source, ours, 1),
    ]
    if theirs:
        listed = _listed(source, theirs, 1 + sum(isinstance(each, Answer) for each in ours))
        blocks.append(Section("clarifications", word("clarifications"), tuple(listed)))
    return evolve(parts.document(source, blocks, word("faq")), margin=16)


def _listed(source: Source, answers: Sequence[Answer | str], first: int) -> Iterator[Block]:
    """The entries, then the bare questions whose example cannot be played at this table."""
    yield from entries(source, (each for each in answers if isinstance(each, Answer)), first)
    if left_out := tuple(each for each in answers if isinstance(each, str)):
        yield Box(
            source.word("left-out"), (Paragraph(source.word("left-out-lead")), Items(left_out)), "notice"
        )


def _answered(source: Source, question: Question) -> Answer | str:
    """The answer at this table, or the bare question if its example cannot be played here."""
    name, path = question.example, ("faq", question.example)
    record = worked_example(source.game, name)
    # A question about an optional part of the game says so, and is played with that part.
    needed = record.game.options.departures()
    table = table_for(source.game, record.game.players)
    written, played = (
        replayed(record, record.game),
        table and illustration(record, table.with_options(needed)),
    )
    asked = source.say(*path, "question")
    if not (written and played):
        return asked
    if played.refused_by not in (None, written.refused_by, *question.clauses, *source.wording.house):
        # Its last move has no place here, which teaches something only if the question's own rule is why.
        played = Episode(played.start, played.steps)
        if not _changed_clauses(source, question, needed, written, played):
            return asked
    answer = Answer(
        name,
        asked,
        parts.marked(source.say(*path, "verdict")),
        record.game.players,
        parts.drawn(source, played),
        parts.told(source, played, question.clauses),
        (Ground(question.clauses[0], question.basis),),
    )
    if changed := _changed_clauses(source, question, needed, written, played):
        grounds = tuple(each for id in changed for each in grounds_of(source, id, whole=True))
        verdict = _changed_verdict(source, changed)
        return evolve(answer, verdict=verdict, grounds=grounds, is_changed=True)
    if stories.goes_as_written(source, played, written):
        account = source.wording.fill((*path, "example"), stories.events_by_name(played))
        return evolve(answer, account=account, pictures=parts.drawn(source, played, question.clauses))
    return answer


def _changed_clauses(
    source: Source, question: Question, needed: Mapping[str, object], written: Episode, played: Episode
) -> Sequence[str]:
    """The clauses by which the written verdict is not to be trusted at this table, if there are any."""
    if played.refused_by and played.refused_by != written.refused_by:
        return [played.refused_by]
    harmless = {*question.follows, *needed}
    changed = [
        id
        for id in question.clauses
        if is_replaced(source, [id]) or not harmless.issuperset(source.clauses[id].changed_by)
    ]
    return changed or (question.clauses if written.refused_by != played.refused_by else [])


def _changed_verdict(source: Source, clauses: Sequence[str]) -> Text:
    """What the house says in place of these clauses, or how the table sets the options that change them."""
    house, said = source.wording.house, list[Text]()
    for id in clauses:
        if id in house:
            said.append(Span(house_text(house[id], source.wording.lang)))
        else:
            said += [option_in_force(source, option) for option in source.clauses[id].changed_by]
    return joined(dict.fromkeys(said)) or Span(source.word("see-rule"))
