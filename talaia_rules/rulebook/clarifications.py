"""A user's own records as entries of the FAQ, such as those that `ask --save` writes."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import partial
from itertools import product
from pathlib import Path
from typing import Final

from attrs import evolve

from talaia_rules.ask import Answer as Asked
from talaia_rules.ask import ask
from talaia_rules.core.errors import InputError, RecordError, at, located
from talaia_rules.core.game import Game, State
from talaia_rules.core.phrases import Phrase
from talaia_rules.core.reading import Plain
from talaia_rules.core.values.strings import printable
from talaia_rules.explain.rulings import OURS
from talaia_rules.explain.summary import verdict
from talaia_rules.kit import kit_of
from talaia_rules.records.checking import check_record, record_files
from talaia_rules.records.episodes import MOST_EVENTS, Episode, replayed
from talaia_rules.records.record import Record
from talaia_rules.rulebook import parts
from talaia_rules.rulebook.answers import Answer, Ground, grounds_of
from talaia_rules.rulebook.blocks import Span, joined
from talaia_rules.rulebook.counts import table_for
from talaia_rules.rulebook.source import Source

# `ask` says which flag would change an assumption, which means nothing to the reader of a book.
_FLAG: Final = re.compile(r"\s\(--[^)]*\)")


def clarifications(source: Source, folder: Path) -> list[Answer | str]:
    """The answer at this table to each of the game's records, or its bare question if it cannot be played."""
    return [_answered(source, record, path.stem) for path, record in _sound_records(source, folder).items()]


def _sound_records(source: Source, folder: Path) -> dict[Path, Record]:
    """The game's records under a folder. Raises `RecordError` with each that fails under its own rules."""
    game, place = source.game, printable(str(folder))
    if not folder.is_dir():
        raise InputError(at(place, "this is not a folder"))
    records, faults = {}, []
    for path in record_files(folder):
        if (record := _loaded(path, game)).game.name == game.name:
            records[path] = record
            with located(printable(str(path)), RecordError):
                problems = check_record(record, lang=source.wording.lang).problems
            faults += [f"\n  {printable(str(path))}: {problem}" for problem in problems]
    if faults:
        raise RecordError(Phrase("a clarification no longer holds:{faults}", faults="".join(faults)))
    if not records:
        raise InputError(at(place, Phrase("this folder has no record of {game}", game=game.name)))
    return records


def _loaded(path: Path, game: Game[State]) -> Record:
    """Only a record that names a house is opened with this table's."""
    with suppress(RecordError):
        return Record.load(path)
    return Record.load(path, house=game.house)


def _answered(source: Source, record: Record, name: str) -> Answer | str:
    question, table = record.title or name, table_for(source.game, record.game.players)
    if table is None:
        return question
    source = evolve(source, wording=evolve(source.wording, names=record.names))
    if asked := _as_asked(source, record, table, name):
        return asked
    here = evolve(record, game=table)
    written, played = replayed(record, record.game), replayed(record, table)
    if not (written and played):
        return question
    match, illegal = here.replay()
    ending = _ending(played)
    return Answer(
        name,
        question,
        Span(verdict(match.transitions(), match.state, illegal, source.wording)),
        table.players,
        parts.drawn(source, ending),
        parts.told(source, ending, ()),
        tuple(_grounds(source, played, ending)),
        is_changed=(written.events, written.refusal) != (played.events, played.refusal),
    )


def _grounds(source: Source, played: Episode, ending: Episode) -> Iterator[Ground]:
    """The chief clauses of the ending, then each ruling or stand-in that any move rests on."""
    on_edge = {played.refused_by, *(event.clause for event in played.events if event.meets_ruled_edge())}
    for id in [played.refused_by] if played.refused_by else _chief_clauses(ending):
        yield from grounds_of(source, id, whole=id in on_edge)
    for id in dict.fromkeys(event.clause for event in played.events):
        yield from (each for each in grounds_of(source, id, whole=id in on_edge) if each.basis in OURS)


def _chief_clauses(episode: Episode) -> list[str]:
    chief = [event for event in episode.events if event.importance != "minor"] or episode.events
    return [event.clause for event in chief]


def _ending(episode: Episode) -> Episode:
    """As many of the last moves as one example can show."""
    steps = episode.steps
    while len(steps) > 1 and sum(len(step.events) for step in steps) > MOST_EVENTS:
        steps = steps[1:]
    return evolve(episode, start=steps[0].before, steps=steps) if steps else episode


def _as_asked(source: Source, record: Record, table: Game[State], name: str) -> Answer | None:
    """The answer in the words of `ask`, if the record's title is a question that gives this very record.

    Those words and pictures leave out the cards that `ask` filled in, which the record itself cannot tell.
    """
    start = record.game.start(record.position)
    for facts, count_players in product(_possible_facts(source, record), (True, False)):
        answer_at = partial(
            ask, text=record.title, facts=facts, count_players=count_players, lang=source.wording.lang
        )
        with suppress(InputError):
            written = answer_at(record.game)
            saved = written.record
            if (saved.game.start(saved.position), saved.moves) == (start, record.moves):
                here = written if table == record.game else answer_at(table)
                return evolve(_entry(source, here, name), is_changed=here.verdict != written.verdict)
    return None


def _possible_facts(source: Source, record: Record) -> Iterator[Mapping[str, Plain]]:
    """What `--set` may have given: nothing, the facts that a form offers, or all that can be set."""
    part, position = kit_of(record.game).questions(), record.position or {}
    offered = {fact.key for fact in part.facts(record.game, source.wording)}
    yield {}
    yield {key: value for key, value in position.items() if key in offered - {"hands"}}
    yield {key: value for key, value in position.items() if key not in part.worked_out}


def _entry(source: Source, asked: Asked, name: str) -> Answer:
    wording = source.wording
    account = [reason.text for reason in asked.reasons if reason.text not in asked.verdict]
    if asked.assumptions:
        items = wording.say("ask", "between").join(asked.assumptions)
        account.append(wording.say("ask", "assumptions", items=_FLAG.sub("", items)))
    return Answer(
        name,
        asked.record.title,
        Span(asked.verdict),
        asked.record.game.players,
        asked.pictures(),
        joined(account),
        tuple(
            each for why in asked.reasons for each in grounds_of(source, why.clause, whole=bool(why.rests_on))
        ),
    )
