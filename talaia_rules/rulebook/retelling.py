"""An edition's own words for some clauses, which give way wherever this table's rules would belie them."""

from collections.abc import Collection, Iterator, Sequence

from talaia_rules.core.options import written
from talaia_rules.explain import option_notes
from talaia_rules.rulebook.blocks import Box, Items, Paragraph, Span, Tag, Text, joined
from talaia_rules.rulebook.parts import marked
from talaia_rules.rulebook.source import Source
from talaia_rules.text.spec import outline


def retold(source: Source, path: Sequence[str], clauses: Collection[str]) -> Text:
    """The text at `path`, which retells some clauses; or, if it does not hold here, the clauses in force."""
    if holds(source, path, clauses):
        return marked(source.say(*path))
    return joined([Tag(source.word("changed"), "changed"), in_force(source, clauses)])


def holds(
    source: Source, path: Sequence[str], clauses: Collection[str], follows: Collection[str] = ()
) -> bool:
    """Whether the text at `path` is true of these clauses at this table.

    It is not if a house has replaced one of them, or if an option changes one and leaves the text as it was.
    The options in `follows` are known to leave it true.
    """
    if is_replaced(source, clauses):
        return False
    game, wording = source.game, source.wording
    defaults = {spec.name: spec.default for spec in game.options.specs()}
    return all(
        wording.fill(path, game.with_options({option: defaults[option]}).figures())
        != wording.fill(path, game.figures())
        for id in clauses
        for option in source.clauses[id].changed_by
        if option not in follows
    )


def is_replaced(source: Source, clauses: Collection[str]) -> bool:
    """Whether a house rule takes the place of one of these clauses."""
    return not source.wording.house.keys().isdisjoint(clauses)


def summed_up(source: Source, path: Sequence[str], clauses: Collection[str]) -> str:
    """A summary that follows the options by itself, or the clauses in force if a house has replaced one."""
    return in_force(source, clauses, briefly=True) if is_replaced(source, clauses) else source.say(*path)


def summaries(source: Source, key: str) -> tuple[str, ...]:
    """A list of `[game]`. Of an entry that a house belies, `[facts]` gives the part that still holds."""
    rests_on, said = dict(enumerate(outline(source.game).summaries.get(key, ()), 1)), []
    for n in source.wording.entries("game", key):
        text = summed_up(source, ("game", key, n), clauses := rests_on.get(int(n), ()))
        keeps_part = is_replaced(source, clauses) and source.wording.find("facts", key, n)
        said.append(f"{source.say('facts', key, n)} {text}" if keeps_part else text)
    return tuple(dict.fromkeys(said))


def in_force(source: Source, clauses: Collection[str], *, briefly: bool = False) -> str:
    """The text of some clauses, or `briefly` each one's first passage. A house rule is given once."""
    house, said = source.wording.house, []
    for id in dict.fromkeys(house[id].id if id in house else id for id in clauses):
        first, *others = source.clauses[id].passages
        if first.basis == "house":
            # What still holds of a replaced clause comes before the house's words.
            said += [each.text for each in others]
            said.append(source.wording.say("basis", "edge", "house", text=first.text))
        else:
            said += [first.text, *(each.text for each in others if not briefly)]
    return " ".join(said)


def option_in_force(source: Source, option: str) -> Text:
    """The question that an option settles, with this table's answer in bold."""
    note = next(each for each in option_notes(source.game, lang=source.wording.lang) if each.name == option)
    return (note.question, " ", Span(note.meanings.get(written(note.value), written(note.value))))


def house_rules(source: Source) -> list[str]:
    """The ids of the clauses that the house adds or replaces, in the reference's order."""
    return [id for id, clause in source.clauses.items() if clause.house not in ("", "overridden")]


def house_notice(source: Source) -> Iterator[Box]:
    """The house's rules come first, since one that forbids a move may qualify any passage."""
    if rules := house_rules(source):
        items = tuple((Span(f"{source.clauses[id].title}."), " ", in_force(source, [id])) for id in rules)
        blocks = (Paragraph(source.word("house-lead")), Items(items))
        yield Box(source.word("house-rules"), blocks, "notice", "house-rules")
