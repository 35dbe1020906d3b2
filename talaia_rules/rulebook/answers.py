"""An entry of the FAQ, whether it is ours or a user's: a question, its verdict, a picture and the clauses."""

from collections.abc import Iterable, Iterator
from typing import Final

from attrs import frozen

from talaia_rules.kit.drawing.svg import Picture
from talaia_rules.rulebook import parts
from talaia_rules.rulebook.blocks import Block, Box, Link, Paragraph, Span, Tag, Text, joined
from talaia_rules.rulebook.source import Source

_LONGEST_QUOTATION: Final = 600
"""In characters, for all of an entry's clauses."""


@frozen
class Ground:
    """A clause that an answer rests on, and the basis of the part of it that counts."""

    clause: str
    basis: str


@frozen
class Answer:
    """What an entry says. `name` is that of its pictures' file."""

    name: str
    question: str
    verdict: Text
    players: int
    pictures: tuple[Picture, ...]
    account: Text
    """What happens in the pictures."""
    grounds: tuple[Ground, ...]
    is_changed: bool = False
    """Whether this table's rules give another answer than the one that was written down."""


def grounds_of(source: Source, clause: str, *, whole: bool) -> Iterator[Ground]:
    """A clause's first passage, or the `whole` of it. Under a house rule, that rule."""
    house = source.wording.house
    found = source.clauses[house[clause].id if clause in house else clause]
    for passage in found.passages if whole and not found.house else found.passages[:1]:
        yield Ground(found.id, passage.basis)


def entries(source: Source, answers: Iterable[Answer], first: int = 1) -> Iterator[Box]:
    """Each answer under its number."""
    for number, answer in enumerate(answers, first):
        changed = Tag(source.word("changed"), "changed") if answer.is_changed else ""
        title = source.wording.say("rulebook", "example-for", players=answer.players)
        blocks: tuple[Block, ...] = (
            Paragraph(joined([changed, answer.verdict]), "lead"),
            parts.illustrated(title, answer.pictures, answer.account, answer.name),
            *_cited(source, answer),
        )
        yield Box(f"{number}. {answer.question}", blocks, "question", f"question-{number}")


def links(answers: Iterable[Answer]) -> tuple[tuple[str, Link], ...]:
    """Each question's number, and the way to its entry."""
    return tuple((str(n), Link(f"question-{n}", answer.question)) for n, answer in enumerate(answers, 1))


def _cited(source: Source, answer: Answer) -> list[Paragraph]:
    """The clauses with their text, or by title alone if that is long. A changed rule is always quoted."""
    titles: list[Text] = []
    texts = []
    for ground in dict.fromkeys(answer.grounds):
        clause = source.clauses[ground.clause]
        title = Span(f"{source.links[clause.id].text} {clause.title}.")
        titles.append((parts.basis_tag(source, ground.basis), " ", title))
        texts.append(next(passage.text for passage in clause.passages if passage.basis == ground.basis))
    if not answer.is_changed and sum(map(len, texts)) > _LONGEST_QUOTATION:
        return [Paragraph(joined(titles), "note")]
    return [Paragraph((title, " ", text), "note") for title, text in zip(titles, texts, strict=True)]
