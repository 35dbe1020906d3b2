"""The reference: every clause under its number, with examples, the rulings, the options and an index."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import Final, TypeAlias, get_args

from attrs import evolve

from talaia_rules.core.options import written
from talaia_rules.core.values.strings import fold
from talaia_rules.explain import OptionNote, option_notes
from talaia_rules.explain.rulings import rulings_in
from talaia_rules.kit import kit_of
from talaia_rules.records.episodes import Episode
from talaia_rules.rulebook import parts, stories
from talaia_rules.rulebook.blocks import (
    Block,
    Box,
    Contents,
    Document,
    Entries,
    Entry,
    Index,
    Items,
    Link,
    PageBreak,
    Paragraph,
    Rule,
    Search,
    Section,
    Span,
    Tag,
    Text,
    joined,
)
from talaia_rules.rulebook.counts import without_article
from talaia_rules.rulebook.editions import aid
from talaia_rules.rulebook.episodes import clause_narrowed
from talaia_rules.rulebook.examples import examples_for
from talaia_rules.rulebook.retelling import house_rules, in_force, is_replaced, summaries, summed_up
from talaia_rules.rulebook.source import Source
from talaia_rules.text.spec import Basis, outline
from talaia_rules.text.wording import house_label

_MOST_PLACES_IN_THE_INDEX: Final = 4

Notes: TypeAlias = Mapping[str, Sequence[Text]]


def compose(source: Source) -> Document:
    """The reference edition."""
    word = source.word
    leads = [*summaries(source, "overview"), *[word("house-prevails")] * bool(source.wording.house)]
    overview = (*(Paragraph(text, "lead") for text in leads), parts.credit(source))
    episodes = examples_for(source.game, _example_sizes(source))
    bans = _ban_notes(source, episodes)
    sections = [
        *_house(source),
        Section("reading", word("reading"), (Box("", _key(source)),)),
        Section("components", word("components"), _components(source)),
        *_chapters(source, episodes, bans),
        Section("rulings", word("rulings"), (Paragraph(word("rulings-lead")), _rulings(source, bans))),
        Section("options", word("options"), (Paragraph(word("options-lead")), _options(source))),
        Section("glossary", word("glossary"), (_glossary(source),)),
        Section("index", word("index"), (_index(source),)),
    ]
    links = [(section.number, Link(section.id, section.title)) for section in sections]
    blocks = [
        *parts.this_table(source, linked=True),
        Section("overview", word("overview"), overview),
        Contents(word("contents"), (*links, ("", Link("aid", word("aid"))))),
        *[PageBreak()] * (source.game.house is not None),
        *sections,
        aid.sheet(source),
    ]
    book = parts.document(source, blocks)
    cover = book.cover and evolve(book.cover, compact=False)
    return evolve(book, cover=cover, search=Search(word("search"), word("nothing-found")))


def _house(source: Source) -> Iterator[Section]:
    """All that the house changes, on one page."""
    if label := house_label(source.game, source.wording):
        entries = [
            Entry((source.links[id], " ", Span(source.clauses[id].title)), (in_force(source, [id]),))
            for id in house_rules(source)
        ]
        for note in option_notes(source.game, lang=source.wording.lang):
            if (value := written(note.value)) != written(note.default):
                entries.append(Entry(_question(source, note), (Span(note.meanings.get(value, value)),)))
        blocks = (Paragraph(f"{label} {source.word('house-lead')}"), Entries(tuple(entries), share=39))
        yield Section("house-rules", source.word("house-rules"), blocks)


def _question(source: Source, note: OptionNote) -> Text:
    return (note.question, " ", parts.cited(source, note.clauses, linked=True))


def _key(source: Source) -> tuple[Block, ...]:
    used = {passage.basis for clause in source.clauses.values() for passage in clause.passages}
    used.update("stand-in" for exhibit in source.exhibits if exhibit.stand_in)
    bases = [basis for basis in get_args(Basis) if basis in used]
    examples = source.word("example-sizes") * (len(_example_sizes(source)) > 1)
    return (
        Paragraph(joined([source.word("how-to-read"), examples])),
        *(parts.passage(source, basis, source.word(f"about-{basis}")) for basis in bases),
    )


def _components(source: Source) -> tuple[Block, ...]:
    return (Items(source.paragraphs("game", "components")), *_exhibits(source, "", "components"))


def _exhibits(source: Source, chapter: str, name: str) -> Iterator[Block]:
    for exhibit in source.exhibits:
        if exhibit.chapter == chapter:
            yield from parts.exhibit(source, exhibit, name)


def _example_sizes(source: Source) -> Sequence[int]:
    """The numbers of players at which a worked example is shown as it was written."""
    if len(source.tables) == 1 and kit_of(source.game).handbook().keeps_examples_small:
        return range(source.game.player_counts[0], source.game.players + 1)
    return [table.players for table in source.tables]


def _ban_notes(source: Source, episodes: Mapping[str, Episode]) -> Notes:
    """By clause, a pointer to each house rule that forbids a move which the clause allows."""
    notes = defaultdict[str, list[Text]](list)
    for id, episode in episodes.items():
        if source.clauses[id].house == "added" and (narrowed := clause_narrowed(episode)):
            tag = parts.basis_tag(source, "house")
            notes[narrowed].append((tag, " ", source.word("see-ban"), " ", source.links[id], "."))
    return notes


def _chapters(source: Source, episodes: Mapping[str, Episode], bans: Notes) -> Iterator[Section]:
    for number, chapter in enumerate(outline(source.game).chapters, 1):
        id, rules = (
            f"chapter-{chapter.id}",
            (_rule(source, each.id, episodes, bans) for each in chapter.clauses),
        )
        blocks = (*rules, *_exhibits(source, chapter.id, id))
        title = (
            source.say("house", "chapter") if chapter.id == "house" else source.say("chapters", chapter.id)
        )
        yield Section(id, title, blocks, str(number))


def _rule(source: Source, id: str, episodes: Mapping[str, Episode], bans: Notes) -> Rule:
    clause, blocks, example = source.clauses[id], list[Block](), None
    if clause.changed_by:
        options = Span(", ".join(clause.changed_by), "code")
        blocks.append(Paragraph((Tag(source.word("changed"), "changed"), " ", options)))
    blocks += [parts.passage(source, passage.basis, passage.text) for passage in clause.passages]
    blocks += map(Paragraph, bans.get(id, ()))
    if episode := episodes.get(id):
        # An example that serves several clauses comes after the last, when the reader has met them all.
        subject = [other for other in source.clauses if episodes.get(other) == episode]
        if id == subject[-1]:
            example = stories.example(source, episode, subject)
        else:
            blocks.append(
                Paragraph((source.word("see-example"), " ", source.links[subject[-1]], "."), "note")
            )
    return Rule(id, source.links[id].text, clause.title, tuple(blocks), example)


def _rulings(source: Source, bans: Notes) -> Entries:
    """Each ruling and stand-in, with the reason for it where `[reasons]` gives one."""
    entries = []
    for id, clause in source.clauses.items():
        for ruling in rulings_in(clause):
            tag = "" if ruling.basis == "ruling" else parts.basis_tag(source, ruling.basis)
            lines = [joined([tag, ruling.text]), *bans.get(id, ())]
            if ruling.basis == "ruling" and source.wording.find("reasons", id):
                lines.append(Span(source.word("why", reason=source.say("reasons", id)), "quiet"))
            entries.append(Entry((source.links[id], " ", clause.title), tuple(lines)))
    return Entries(tuple(entries))


def _options(source: Source) -> Entries:
    entries = []
    for note in option_notes(source.game, lang=source.wording.lang):
        value = written(note.value)
        lines: list[Text] = [(Span(note.meanings.get(value, value)), " ", parts.setting(note, value))]
        others = {other: meaning for other, meaning in note.meanings.items() if other != value}
        lines += [
            (Span(meaning, "quiet"), " ", parts.setting(note, other)) for other, meaning in others.items()
        ]
        if len(note.meanings) < len(note.allowed):
            lines.append(Span(source.word("limits", least=note.allowed[0], most=note.allowed[-1]), "quiet"))
        if is_replaced(source, note.clauses):
            lines.append((parts.basis_tag(source, "house"), " ", source.word("house-option")))
        entries.append(Entry(_question(source, note), tuple(lines)))
    return Entries(tuple(entries), share=39)


def _terms(source: Source) -> list[tuple[str, str]]:
    rests_on = outline(source.game).glossary
    terms = [
        (
            source.say("glossary", key, "term"),
            summed_up(source, ("glossary", key, "meaning"), rests_on.get(key, ())),
        )
        for key in source.wording.entries("glossary")
    ]
    return sorted(terms, key=lambda term: fold(term[0]))


def _glossary(source: Source) -> Entries:
    return Entries(tuple(Entry(Span(term), (meaning,)) for term, meaning in _terms(source)))


def _index(source: Source) -> Index:
    """Each term of the glossary with the clauses that say most about it, and each clause by its title."""
    places: dict[str, list[str]] = {}
    for id, clause in source.clauses.items():
        title = without_article(clause.title, source.wording)
        places.setdefault(title[:1].upper() + title[1:], []).append(id)
    for term, _ in _terms(source):
        # The stem finds "boarding" for "Board", and "pillent" for "Piller".
        stem = re.compile(r"\b" + re.escape(re.sub("(?<=...)(er|re)$", "", fold(term))))
        weights = {
            id: 10 * len(stem.findall(fold(clause.title))) + len(stem.findall(fold(clause.text)))
            for id, clause in source.clauses.items()
        }
        best = sorted(weights, key=lambda id: -weights[id])[:_MOST_PLACES_IN_THE_INDEX]
        places[term] = [id for id in weights if id in best and weights[id]]
    terms = sorted((term for term in places if places[term]), key=fold)
    return Index(tuple((term, tuple(source.links[id] for id in places[term])) for term in terms))
