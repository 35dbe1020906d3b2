"""Worked examples told in an author's words, with every card and number taken from the engine's events."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise

from attrs import evolve

from talaia_rules.kit import kit_of
from talaia_rules.records.episodes import Episode, replayed
from talaia_rules.rulebook import parts
from talaia_rules.rulebook.blocks import Box, Text
from talaia_rules.rulebook.counts import table_for
from talaia_rules.rulebook.episodes import illustration, worked_example
from talaia_rules.rulebook.lesson import Story
from talaia_rules.rulebook.retelling import is_replaced
from talaia_rules.rulebook.source import Source
from talaia_rules.text.spec import outline
from talaia_rules.text.wording import Wording


def scenes(source: Source, story: Story) -> Iterator[Box]:
    """The story under this table's rules, for its own number of players, if it can be played so."""
    record = worked_example(source.game, story.story)
    table = table_for(source.game, record.game.players)
    written, played = replayed(record, record.game), table and illustration(record, table)
    if not (written and played) or written.refused != played.refused:
        return
    for number, (first, last) in enumerate(pairwise((0, *story.cuts, len(record.moves))), 1):
        path, scene = ("learn", "stories", story.story, str(number)), _cut(played, first, last)
        words: Text
        if goes_as_written(source, scene, _cut(written, first, last)):
            title = source.say(*path, "title")
            words = parts.marked(source.wording.fill((*path, "text"), events_by_name(scene)))
        else:
            title, words = source.word("changed-example"), parts.told(source, scene, ())
        yield parts.illustrated(title, parts.drawn(source, scene), words, story.story)


def example(source: Source, episode: Episode, subject: Sequence[str]) -> Box:
    """The reference's example of some clauses, named after the last. It stops once they have been seen."""
    episode, id = _cut_short(episode, subject), subject[-1]
    words: Text
    if _has_own_words(source, episode, subject):
        pictures = parts.drawn(source, episode, subject)
        words = parts.marked(source.wording.fill(("examples", id), events_by_name(episode)))
        if episode.refusal is not None:
            words = (words, " ", parts.told(source, evolve(episode, steps=()), subject, linked=True))
    else:
        # The engine's words tell of all that happens, so their pictures leave nothing out.
        pictures, words = parts.drawn(source, episode), parts.told(source, episode, subject, linked=True)
    title = source.word("example", title=source.links[id].title)
    return parts.illustrated(title, pictures, words, id)


def _has_own_words(source: Source, episode: Episode, subject: Sequence[str]) -> bool:
    """Whether `[examples]` tells this very episode, in the book's own language."""
    game, wording, id = source.game, source.wording, subject[-1]
    text = wording.find("examples", id)
    if text is None or (wording.lang != "en" and text == Wording.of(game).find("examples", id)):
        return False
    record = worked_example(game, next(each.illustration for each in outline(game).clauses if each.id == id))
    written = replayed(record, record.game)
    return written is not None and goes_as_written(source, episode, _cut_short(written, subject))


def _cut_short(episode: Episode, subject: Collection[str]) -> Episode:
    at_rest = kit_of(episode.start).handbook().at_rest
    citing = [place for place, step in enumerate(episode.steps) if any(map(step.cites, subject))]
    if episode.refusal is None and citing:
        for place, step in enumerate(episode.steps):
            if place >= citing[-1] and at_rest(step.after):
                return Episode(episode.start, episode.steps[: place + 1])
    return episode


def _cut(episode: Episode, first: int, last: int) -> Episode:
    start = episode.steps[first - 1].after if first else episode.start
    ending = (episode.refused, episode.refusal) if last > len(episode.steps) else ()
    return Episode(start, episode.steps[first:last], *ending)


def goes_as_written(source: Source, scene: Episode, written: Episode) -> bool:
    """Whether the same things happen, and for the reasons that the author gives."""
    clauses = {event.clause for event in scene.events} | {scene.refused_by or ""} & source.clauses.keys()
    options = {option for id in clauses for option in source.clauses[id].changed_by}
    here, there = scene.start.game.options.values(), written.start.game.options.values()
    return (
        (scene.events, scene.refusal) == (written.events, written.refusal)
        and not is_replaced(source, clauses)
        and all(here[option] == there[option] for option in options)
    )


def events_by_name(scene: Episode) -> dict[str, object]:
    """The first `CardPlayed` of a scene goes by that name, the second by `CardPlayed2`, and so on."""
    seen: Counter[str] = Counter()
    named: dict[str, object] = {}
    for event in scene.events:
        seen[kind := type(event).__name__] += 1
        named[kind if seen[kind] == 1 else f"{kind}{seen[kind]}"] = event
    return named
