"""One text for several numbers of players."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Final

from talaia_rules.core.errors import InputError
from talaia_rules.core.game import Game, State
from talaia_rules.text.wording import Wording

_BETWEEN_SENTENCES: Final = re.compile(r"(?<=[.!?]) +")
# No filled text holds this character, so it can stand for "3 players" while sentences are compared.
_PLAYERS: Final = "\0"


def table_for(game: Game[State], players: int) -> Game[State] | None:
    """The same rules for a number of players, or `None` if the table's components are too few for them."""
    if players == game.players:
        return game
    options = game.options.values()
    try:
        return (
            game.create(players, options, game.own_components()).with_house(game.house).with_options(options)
        )
    except InputError:
        return None


def every_table(game: Game[State]) -> Iterator[Game[State]]:
    """The same rules for each number of players that the table's components are enough for."""
    return filter(None, (table_for(game, players) for players in game.player_counts))


def in_words(counts: Sequence[int], wording: Wording) -> str:
    """Some numbers of players: "3", "3 or 4", or "2 to 5"."""
    *others, last = counts
    if not others:
        return str(last)
    if len(others) > 1 and last - others[0] == len(others):
        return wording.say("rulebook", "from-to", first=others[0], last=last)
    return wording.say("rulebook", "either", first=", ".join(map(str, others)), last=last)


def merged(texts: Mapping[int, str], wording: Wording) -> str:
    """The texts for each number of players as one, in which only the sentences that differ are repeated."""
    if len(set(texts.values())) == 1:
        return next(iter(texts.values()))
    sentences = [_BETWEEN_SENTENCES.split(text) for text in texts.values()]
    if len(set(map(len, sentences))) > 1:
        sentences = [[text] for text in texts.values()]
    places = zip(*sentences, strict=True)
    return " ".join(_sentence(dict(zip(texts, place, strict=True)), wording) for place in places)


def _sentence(versions: Mapping[int, str], wording: Wording) -> str:
    if len(set(versions.values())) == 1:
        return next(iter(versions.values()))
    groups: dict[str, list[int]] = {}
    for count, version in versions.items():
        own = wording.say("rulebook", "players", players=count)
        groups.setdefault(version.replace(own, _PLAYERS), []).append(count)
    said = []
    for version, counts in groups.items():
        players = wording.say("rulebook", "players", players=in_words(counts, wording))
        if _PLAYERS in version:
            said.append(version.replace(_PLAYERS, players))
        elif version:
            # Only an article is sure to lose its capital inside a sentence.
            if without_article(version, wording) != version:
                said.append(
                    wording.say("rulebook", "with", players=players, text=version[0].lower() + version[1:])
                )
            else:
                said.append(wording.say("rulebook", "with-colon", players=players, text=version))
    return " ".join(said)


def without_article(text: str, wording: Wording) -> str:
    """A sentence or a title, less the article that opens it."""
    articles = wording.say("rulebook", "articles").split("|")
    return next((text.removeprefix(article) for article in articles if text.startswith(article)), text)
