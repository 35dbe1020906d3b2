"""An entry of the FAQ, whether it is ours or a user's: a question, its verdict, a picture and the clauses."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Final

from attrs import frozen

from talaia_rules.kit.svg import Picture
from talaia_rules.rulebook import parts
from talaia_rules.rulebook.blocks import Block, Box, Paragraph, Span, Tag, Text, joined
from talaia_rules.rulebook.source import Source

_MOST_PASSAGES_QUOTED: Final = 3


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
    """Each answer under its number, in a box that stays on one page."""
    for number, answer in enumerate(answers, first):
        changed = Tag(source.word("changed"), "changed") if answer.is_changed else ""
        title = source.wording.say("rulebook", "example-for", players=answer.players)
        blocks = (
            Paragraph(joined([changed, answer.verdict]), "lead"),
            parts.illustrated(title, answer.pictures, answer.account, answer.name),
            *_cited(source, list(dict.fromkeys(answer.grounds))),
        )
        yield Box(f"{number}. {answer.question}", blocks, "question", f"question-{number}")


def _cited(source: Source, grounds: Sequence[Ground]) -> Iterator[Block]:
    """The clauses with their text, or by title alone if they are many."""
    lines: list[Text] = []
    for ground in grounds:
        clause = source.clauses[ground.clause]
        label = parts.basis_tag(source, ground.basis), " ", Span(source.links[clause.id].text), " "
        if len(grounds) > _MOST_PASSAGES_QUOTED:
            lines.append((*label, f"{clause.title}."))
        else:
            text = next(passage.text for passage in clause.passages if passage.basis == ground.basis)
            yield Paragraph((*label, Span(f"{clause.title}."), " ", text), "note")
    if lines:
        yield Paragraph(joined(lines), "note")
