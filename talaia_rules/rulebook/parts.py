"""The blocks that several editions share."""

import re
from collections.abc import Collection, Iterable, Sequence
from itertools import groupby
from typing import Final

from talaia_rules.core.options import written
from talaia_rules.explain import OptionNote, option_notes
from talaia_rules.kit import kit_of
from talaia_rules.kit.drawing.pictures import Scene
from talaia_rules.kit.drawing.svg import Picture
from talaia_rules.kit.handbook import Exhibit
from talaia_rules.records.episodes import Episode
from talaia_rules.rulebook.blocks import (
    Block,
    Box,
    Columns,
    Cover,
    Document,
    Framed,
    Heading,
    Items,
    Link,
    Panels,
    Paragraph,
    Span,
    Table,
    Tag,
    Text,
    joined,
)
from talaia_rules.rulebook.source import Source, language_code
from talaia_rules.text.wording import house_label, told_by_house

_NARROW: Final = 420


def document(source: Source, blocks: Iterable[Block], name: str = "") -> Document:
    """A document with a compact cover. `name` says which edition it is; `attrs.evolve` changes the rest."""
    pictures = kit_of(source.game).pictures()
    return Document(
        lang=language_code(source.wording),
        colour=pictures.colour,
        title=source.say("game", "title"),
        subtitle=" · ".join(filter(None, [name, source.word("edition")])),
        blocks=tuple(blocks),
        cover=Cover(pictures.cover(source.wording), source.say("game", "tagline"), compact=True),
    )


def credit(source: Source) -> Paragraph:
    """Whose game it is, what the text rests on, and who translated it."""
    return Paragraph(joined([source.say("game", "credit"), source.word("translation")]), "note")


def marked(text: str) -> Text:
    """An edition's text, in which `**` stands around words in bold."""
    parts = re.split(r"\*\*(.+?)\*\*", text)
    return tuple(Span(part) if place % 2 else part for place, part in enumerate(parts))


def basis_tag(source: Source, basis: str) -> Tag:
    """The label of a basis, such as "ruling"."""
    return Tag(source.wording.say("basis", "name", basis), basis)


def passage(source: Source, basis: str, text: str) -> Paragraph | Framed:
    """A passage of a clause, framed and labelled unless it is published."""
    return Paragraph(text) if basis == "published" else Framed(basis_tag(source, basis), text)


def cited(source: Source, clauses: Iterable[str], *, linked: bool = False) -> Text:
    """Clauses' numbers in brackets. Only a document that holds the clauses can have them `linked`."""
    links = [source.links[id] for id in clauses]
    if linked:
        return ("(", joined(links, ", "), ")")
    return Span(f"({', '.join(link.text for link in links)})", "small") if links else ""


def setting(note: OptionNote, value: str) -> Span:
    """An option as it is typed."""
    return Span(f"{note.name}={value}", "code")


def this_table(source: Source, *, linked: bool = False) -> list[Block]:
    """A notice of how the house, players, components and options differ from the usual ones, if they do."""
    game, items = source.game, list[Text]()
    if house := house_label(game, source.wording):
        items.append(Link("house-rules", house) if linked else house)
    if len(source.tables) == 1 and game.players != game.default_players:
        items.append(source.word("other-players"))
    if game.own_components() is not None:
        items.append(source.word("own-components"))
    for note in option_notes(game, lang=source.wording.lang):
        if (value := written(note.value)) != (default := written(note.default)):
            usually = f"({source.word('by-default')} {note.meanings.get(default, default)})"
            answer, where = Span(note.meanings.get(value, value)), cited(source, note.clauses, linked=linked)
            items.append(joined([note.question, answer, usually, setting(note, value), where]))
    return [Box(source.word("this-table"), (Items(tuple(items)),), "notice", "this-table")] if items else []


def exhibit(source: Source, shown: Exhibit, name: str = "") -> list[Block]:
    """One of the game's tables under its heading. Its pictures come too if they are given a `name`."""
    blocks: list[Block] = [
        Heading(joined([shown.title, basis_tag(source, "stand-in") if shown.stand_in else ""]))
    ]
    blocks += [Panels(shown.pictures, name)] if name and shown.pictures else []
    if shown.icons:
        rows = tuple[tuple[Text, ...], ...](
            (icon, *row) for icon, row in zip(shown.icons, shown.rows, strict=True)
        )
        return [*blocks, Table(("", *shown.headings), rows)]
    return blocks + ([Table(shown.headings, shown.rows)] if shown.rows else [])


def drawn(source: Source, episode: Episode, subject: Collection[str] = ()) -> tuple[Picture, ...]:
    """The pictures of an episode: how it begins, then what it comes to, as far as its `subject` needs."""
    pictures, states = kit_of(episode.start).pictures(), (episode.start, *(s.after for s in episode.steps))
    views = tuple(state.view(None) for state in states)
    scene = Scene(views, episode.events, episode.refused, frozenset(subject))
    return (*pictures.setting(episode.start, scene, source.wording), *pictures.outcome(scene, source.wording))


def told(source: Source, episode: Episode, subject: Collection[str], *, linked: bool = False) -> Text:
    """What happens in an episode, in the engine's words. What the clauses of its `subject` do is in bold."""
    routine, wording = kit_of(episode.start).handbook().routine, source.wording
    events = [event for event in episode.events if event.clause in subject or not isinstance(event, routine)]
    lines: list[Text] = []
    for clause, alike in groupby(events or episode.events, lambda event: event.clause):
        run = list(alike)
        words = (
            told_by_house(wording, clause, run)
            if clause in wording.house
            else " ".join(map(wording.describe, run))
        )
        lines.append(
            (Span(words), "\xa0", cited(source, [clause], linked=linked)) if clause in subject else words
        )
    if (refusal := episode.refusal) is not None:
        verdict = Span(source.word("not-allowed"), "refused"), " ", Span(wording.describe(refusal))
        lines.append((verdict, "\xa0", cited(source, [refusal.clause], linked=linked)))
    return joined(lines)


def illustrated(title: str, pictures: Sequence[Picture], words: Text, name: str) -> Box:
    """An example's box, with the words beside the pictures if these are narrow, and otherwise under them."""
    panels = Panels(tuple(pictures), name, 0.64 if len(pictures) > 2 else 0.7)
    if 0 < sum(picture.size[0] for picture in pictures) <= _NARROW:
        return Box(title, (Columns(((panels,), (Paragraph(words),)), (3, 2)),), "example")
    return Box(title, (panels, Paragraph(words)), "example")
