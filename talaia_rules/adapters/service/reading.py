"""The methods that give something to read: a game's introduction, its rulebook, and a record's frames."""

from functools import lru_cache
from typing import Literal

from talaia_rules.adapters import display
from talaia_rules.adapters.methods import Methods
from talaia_rules.adapters.service.discretion import discreet
from talaia_rules.adapters.service.languages import built_in
from talaia_rules.adapters.service.open_matches import OpenMatches
from talaia_rules.adapters.service.opening import at_this_table
from talaia_rules.core import reading
from talaia_rules.core.actors import check_viewer
from talaia_rules.core.errors import located
from talaia_rules.core.game import House
from talaia_rules.core.options import written
from talaia_rules.explain.rulings import option_notes
from talaia_rules.kit import kit_of
from talaia_rules.records.record import Record
from talaia_rules.registry import new_game
from talaia_rules.rulebook import editions
from talaia_rules.rulebook.formats.html import html_body
from talaia_rules.rulebook.pages.frames import Frames
from talaia_rules.rulebook.source import Source
from talaia_rules.text.wording import house_label

METHODS = Methods()


@METHODS.offered_to("anyone")
def _introduction(
    matches: OpenMatches, *, game: str, components: dict[str, object] | None = None, lang: str = "en"
) -> display.Introduction:
    """A game as a front-end presents it: its title, its art, its options in words and its clause numbers."""
    rules = at_this_table(new_game(game, components=components), matches.house, {})
    source, kit = Source.of(rules, built_in(rules, lang)), kit_of(rules)
    cover = kit.pictures().cover(source.wording)
    return {
        "title": source.say("game", "title"),
        "tagline": source.say("game", "tagline"),
        "credit": source.say("game", "credit"),
        "house": house_label(rules, source.wording),
        "colour": kit.pictures().colour,
        "cover": None if cover is None else cover.svg,
        "opponent": kit.bots().for_comparing,
        "options": {
            note.name: {
                "question": note.question,
                "answers": [note.meanings.get(written(value), written(value)) for value in note.allowed],
            }
            for note in option_notes(rules, lang=source.wording.lang)
        },
        "clauses": {id: {"number": link.text, "title": link.title} for id, link in source.links.items()},
    }


@METHODS.offered_to("anyone")
def _rulebook(
    matches: OpenMatches,
    *,
    game: str,
    players: int | None = None,
    options: dict[str, object] | None = None,
    components: dict[str, object] | None = None,
    lang: str = "en",
) -> display.Book:
    """The reference rulebook for one table, as HTML in which each clause has its id."""
    rules = at_this_table(new_game(game, players, options, components), matches.house, options or {})
    book = editions.EDITIONS["reference"].compose(Source.of(rules, built_in(rules, lang)))
    return {"subtitle": book.subtitle, "html": html_body(book)}


@METHODS.offered_to("host")
def _frame(
    matches: OpenMatches,
    *,
    record: str,
    number: int = 0,
    seat: int | None = None,
    secrets: bool = False,
    lang: str = "en",
    reveal: bool = False,
) -> display.Frame:
    """A record after `number` moves, as a seat or a spectator saw it, or with all its `secrets`."""
    with discreet(reveal):
        read = _record(record, matches.house)
    game, viewer = read.game, check_viewer(seat, read.game.players)
    frames = _frames(record, matches.house, "host" if secrets else viewer, built_in(game, lang))
    with located("number"):
        frame = frames.at(reading.integer(number, 0, frames.last))
    components = game.own_components()
    return {
        "game": game.name,
        "players": game.players,
        "options": dict(game.options.values()),
        "components": None if components is None else dict(components),
        "names": list(read.names),
        "title": read.title if secrets else "",
        "last": frames.last,
        "heading": frame.heading,
        "refused": frame.refused,
        "sentences": [{"text": text, "clause": clause} for text, clause in frame.told],
        "status": frame.status,
        "panels": display.panels(frame.panels),
    }


# Whoever steps through a record sends it again and again, so it is read and replayed once.
@lru_cache(maxsize=2)
def _record(text: str, house: House | None) -> Record:
    return Record.loads(text, house=house)


@lru_cache(maxsize=2)
def _frames(text: str, house: House | None, seat: int | Literal["host"] | None, lang: str) -> Frames:
    return Frames(_record(text, house), seat, lang)
