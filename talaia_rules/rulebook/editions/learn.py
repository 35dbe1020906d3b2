"""The book that teaches: the game's lesson, in the order in which a table needs it."""

from collections.abc import Iterable, Iterator
from typing import assert_never

from attrs import evolve

from talaia_rules.kit import kit_of
from talaia_rules.rulebook import parts, stories
from talaia_rules.rulebook.blocks import (
    Block,
    Columns,
    Document,
    Heading,
    Items,
    Panels,
    Paragraph,
    Section,
    Span,
    Steps,
    Tag,
    Text,
    joined,
)
from talaia_rules.rulebook.lesson import (
    Beside,
    Bullets,
    Diagram,
    Part,
    Passage,
    Procedure,
    Shown,
    Story,
    Subheading,
    lesson,
)
from talaia_rules.rulebook.retelling import holds, house_notice, in_force
from talaia_rules.rulebook.source import Source


def compose(source: Source) -> Document:
    """The `learn` edition."""
    topics = lesson(source.game).topics
    source = evolve(source, wording=evolve(source.wording, names=source.paragraphs("learn", "names")))
    teacher = _Teacher(source)
    first, *others = (
        Section(topic.id, source.say("learn", "headings", topic.id), blocks)
        for topic in topics
        if (blocks := tuple(teacher.blocks(topic.parts)))
    )
    first = evolve(
        first, blocks=(*first.blocks, parts.credit(source), Paragraph(source.word("about-numbers"), "note"))
    )
    whole = [*parts.this_table(source), *house_notice(source), first, *others]
    return evolve(parts.document(source, whole, source.word("learn")), margin=16)


class _Teacher:
    """Turns a lesson's parts into blocks, and quotes a changed clause only once."""

    def __init__(self, source: Source) -> None:
        self._source = source
        self._diagrams = kit_of(source.game).handbook().diagrams(source.game, source.wording)
        self._quoted: set[str] = set()

    def blocks(self, lesson_parts: Iterable[Part | Beside]) -> Iterator[Block]:
        source = self._source
        for part in lesson_parts:
            match part:
                case Passage():
                    yield from (Paragraph(text, part.style) for text in [self._taught(part)] if text)
                case Subheading(heading):
                    yield Heading(source.say("learn", "headings", heading))
                case Bullets(passages):
                    yield Items(tuple(filter(None, map(self._taught, passages))))
                case Procedure(passages):
                    # A step keeps its number, which a diagram may show.
                    yield Steps(tuple(self._taught(step) or source.word("see-above") for step in passages))
                case Diagram(name, scale):
                    yield Panels(tuple(self._diagrams[name]), name, scale)
                case Shown(name):
                    for exhibit in (each for each in source.exhibits if each.name == name):
                        yield from parts.exhibit(source, exhibit, name)
                case Story():
                    yield from stories.scenes(source, part)
                case Beside(left, right, shares):
                    yield Columns((tuple(self.blocks(left)), tuple(self.blocks(right))), shares)
                case _:
                    assert_never(part)

    def _taught(self, passage: Passage) -> Text:
        source, path = self._source, ("learn", "text", passage.text)
        if passage.when and not source.game.options.values()[passage.when]:
            return ""
        if holds(source, path, (*passage.teaches, *passage.needs), passage.follows):
            words = source.say(*path)
            return words and (parts.marked(words), *self._numbers(passage.teaches))
        house = source.wording.house
        ruling = dict.fromkeys(house[id].id if id in house else id for id in passage.teaches)
        if not (new := [id for id in ruling if id not in self._quoted]):
            return ""
        self._quoted.update(new)
        return (joined([Tag(source.word("changed"), "changed"), in_force(source, new)]), *self._numbers(new))

    def _numbers(self, clauses: Iterable[str]) -> tuple[Text, ...]:
        """The clauses' numbers in the reference, with a dagger on each that is partly ours."""
        source = self._source
        ours = {
            id: not {"ruling", "stand-in"}.isdisjoint(source.clauses[id].basis.split("+")) for id in clauses
        }
        numbers = ", ".join(source.links[id].text + "†" * is_ours for id, is_ours in ours.items())
        return ("\xa0", Span(f"({numbers})", "small")) if numbers else ()
