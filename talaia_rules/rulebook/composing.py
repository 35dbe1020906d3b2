"""From a game and a language to a `Book`."""

import re
from collections.abc import Collection, Mapping, Sequence
from itertools import groupby
from pathlib import Path
from typing import get_args

from talaia_rules.core.events import Event
from talaia_rules.core.game import Game, State
from talaia_rules.core.options import written
from talaia_rules.explain import OptionNote, option_notes, rulings
from talaia_rules.explain.rulings import house_rules
from talaia_rules.kit import kit_of
from talaia_rules.kit.pictures import Scene
from talaia_rules.records.episodes import Episode
from talaia_rules.rulebook.book import Book, Example, Line, Note, Reference, Rule, Section, Setting
from talaia_rules.rulebook.examples import examples_for
from talaia_rules.rulebook.summaries import Summaries
from talaia_rules.text.clauses import clause_title, clauses
from talaia_rules.text.spec import Basis, outline
from talaia_rules.text.wording import Wording, house_label, told_by_house


def compose(game: Game[State], lang: str) -> Book:
    """The book for exactly this table."""
    wording, figures = Wording.of(game, lang), game.figures()
    by_id = {clause.id: clause for clause in clauses(game, lang=lang)}
    references = clause_references(game, wording)
    pictures, summaries = kit_of(game).pictures(), Summaries(game, wording, by_id)
    exhibits = [
        exhibit
        for exhibit in kit_of(game).handbook().exhibits(game, wording)
        if wording.house.keys().isdisjoint(exhibit.rests_on)
    ]
    episodes = examples_for(game)
    # An example that serves several clauses comes after the last, when the reader has met them all.
    homes = {episode: id for id in by_id if (episode := episodes.get(id))}

    def rule(id: str) -> Rule:
        episode = episodes.get(id)
        if episode is None:
            return Rule(references[id].number, by_id[id], None, None)
        if homes[episode] != id:
            return Rule(references[id].number, by_id[id], None, references[homes[episode]])
        shows = [other for other in by_id if episodes.get(other) == episode]
        return Rule(references[id].number, by_id[id], _example(episode, shows, references, wording), None)

    settings = tuple(_setting(note, references, wording) for note in option_notes(game, lang=lang))
    used = {passage.basis for clause in by_id.values() for passage in clause.passages}
    used.update("stand-in" for exhibit in exhibits if exhibit.stand_in)
    words = tool_words(wording, "rulebook", figures, but=("example", "limits"))
    return Book(
        lang=language_code(wording),
        colour=pictures.colour,
        words=words,
        bases={basis: wording.say("basis", "name", basis) for basis in get_args(Basis) if basis in used},
        title=wording.fill(("game", "title"), figures),
        tagline=wording.fill(("game", "tagline"), figures),
        credit=wording.fill(("game", "credit"), figures),
        cover=pictures.cover(wording),
        differences=(
            *[words["other-players"]] * (game.players != game.default_players),
            *[words["own-components"]] * (game.own_components() is not None),
        ),
        departures=tuple(setting for setting in settings if setting.value != setting.default),
        house=house_label(game, wording),
        house_rules=tuple(Note(references[each.id], "house", each.text) for each in house_rules(game, lang)),
        overview=(*summaries.paragraphs("overview"), *[words["house-prevails"]] * bool(wording.house)),
        components=summaries.paragraphs("components"),
        exhibits=tuple(exhibit for exhibit in exhibits if not exhibit.chapter),
        sections=tuple(
            Section(
                f"chapter-{chapter.id}",
                number,
                wording.fill(
                    ("house", "chapter") if chapter.id == "house" else ("chapters", chapter.id), figures
                ),
                tuple(rule(clause.id) for clause in chapter.clauses),
                tuple(exhibit for exhibit in exhibits if exhibit.chapter == chapter.id),
            )
            for number, chapter in enumerate(outline(game).chapters, 1)
        ),
        notes=tuple(
            Note(references[each.clause], each.basis, each.text) for each in rulings(game, lang=lang)
        ),
        settings=settings,
        glossary=summaries.glossary(),
        aid=summaries.aid(),
        aid_exhibits=tuple(exhibit for exhibit in exhibits if exhibit.on_aid),
    )


def clause_references(game: Game[State], wording: Wording) -> dict[str, Reference]:
    """Each clause's number and title, by id."""
    return {
        clause.id: Reference(clause.id, f"{major}.{minor}", clause_title(clause.id, wording))
        for major, chapter in enumerate(outline(game).chapters, 1)
        for minor, clause in enumerate(chapter.clauses, 1)
    }


def tool_words(
    wording: Wording, table: str, values: Mapping[str, object], *, but: Collection[str]
) -> dict[str, str]:
    """A table of the language, filled in for a template, `but` for the texts that need other values."""
    return {key: wording.fill((table, key), values) for key in wording.entries(table) if key not in but}


def language_code(wording: Wording) -> str:
    """The tag for screen readers: `[language] code`, or else the file's name, as in `ca.toml`."""
    for code in (wording.find("language", "code"), Path(wording.lang).stem.rpartition(".")[2]):
        if isinstance(code, str) and re.fullmatch("[a-z]{2,3}(-[A-Za-z0-9]{2,8})*", code):
            return code
    return "und"


def _example(
    episode: Episode, shows: Sequence[str], references: Mapping[str, Reference], wording: Wording
) -> Example:
    pictures, routine = kit_of(episode.start).pictures(), kit_of(episode.start).handbook().routine
    told = [event for event in episode.events if event.clause in shows or not isinstance(event, routine)]
    lines = [
        Line(_told(clause, list(events), wording), references[clause], clause in shows)
        for clause, events in groupby(told or episode.events, lambda event: event.clause)
    ]
    if (refusal := episode.refusal) is not None:
        lines.append(Line(wording.describe(refusal), references[refusal.clause], True, refused=True))
    title = wording.say("rulebook", "example", title=references[shows[-1]].title)
    states = (episode.start, *(step.after for step in episode.steps))
    scene = Scene(tuple(state.view(None) for state in states), episode.events, episode.refused)
    before, after = pictures.setting(episode.start, scene, wording), pictures.outcome(scene, wording)
    return Example(title, tuple(before), tuple(lines), tuple(after))


def _told(clause: str, events: Sequence[Event], wording: Wording) -> str:
    if clause in wording.house:
        return told_by_house(wording, clause, events)
    return " ".join(map(wording.describe, events))


def _setting(note: OptionNote, references: Mapping[str, Reference], wording: Wording) -> Setting:
    value, default = written(note.value), written(note.default)
    others = tuple((other, meaning) for other, meaning in note.meanings.items() if other != value)
    limits = wording.say("rulebook", "limits", least=note.allowed[0], most=note.allowed[-1])
    return Setting(
        name=note.name,
        question=note.question,
        value=value,
        answer=note.meanings.get(value, value),
        default=default,
        default_answer=note.meanings.get(default, default),
        others=others,
        limits="" if others else limits,
        clauses=tuple(references[id] for id in note.clauses),
        replaced=not wording.house.keys().isdisjoint(note.clauses),
    )
