"""Choosing each clause's example so that it is true of exactly this table.

In order of preference: the example that the outline names, replayed here; another of the game's examples; an
episode found in seeded play. Records' titles and expectations are never used: other rules may belie them.
"""

from collections.abc import Collection, Iterator
from functools import cache
from pathlib import Path

from talaia_rules.core.game import Game, State, house_clauses
from talaia_rules.records.episodes import MOST_EVENTS, Episode
from talaia_rules.records.record import Record
from talaia_rules.rulebook.counts import table_for
from talaia_rules.rulebook.episodes import Wish, illustration, searched, shows_the_house, worked_example
from talaia_rules.text.spec import ClauseOutline, examples, outline


def examples_for(game: Game[State], player_counts: Collection[int] = ()) -> dict[str, Episode]:
    """An episode for each clause that is illustrated or changed, if it can come into play at this table.

    A worked example keeps its own number of players if that is one of `player_counts`.
    """
    tables = {count: table_for(game, count) for count in player_counts}

    @cache
    def load(path: Path) -> Record:
        return worked_example(game, path.stem)

    @cache
    def play(path: Path, table: Game[State]) -> Episode | None:
        return illustration(load(path), table)

    def candidates(wish: Wish, paths: list[Path]) -> Iterator[tuple[Path, Episode]]:
        for path in paths:
            episode = play(path, tables.get(load(path).game.players) or game)
            if episode and wish.met_by(episode) and (path == paths[0] or len(episode.events) <= MOST_EVENTS):
                yield path, episode

    def shows_change(clause: ClauseOutline, path: Path, episode: Episode) -> bool:
        defaults = {spec.name: spec.default for spec in game.options.specs() if spec.name in clause.options}
        usual = play(path, episode.start.game.with_options(defaults))
        return usual is not None and (usual.events, usual.refusal) != (episode.events, episode.refusal)

    chosen: dict[str, Episode] = {}
    unmet: list[Wish] = []
    everything, house = list(examples(game)), house_clauses(game)
    for clause in outline(game).clauses:
        named = [game.spec_folder() / "examples" / f"{clause.illustration}.toml"] * bool(clause.illustration)
        if clause.id in house:
            if house[clause.id].id == clause.id and house[clause.id].kind != "not-enforced":
                wish = Wish(clause.id, clause.id if house[clause.id].kind == "added" else None, True)
                fitting = candidates(wish, named + everything)
                if telling := next((each for _, each in fitting if shows_the_house(each)), None):
                    chosen[clause.id] = telling
                else:
                    unmet.append(wish)
            continue
        if not game.options.departures().keys().isdisjoint(clause.options):
            fitting = candidates(Wish(clause.id, None, True), named + everything)
            if telling := next((each for path, each in fitting if shows_change(clause, path, each)), None):
                chosen[clause.id] = telling
                continue
        if named and (original := play(named[0], load(named[0]).game)):
            wish = Wish.like(original, clause.id, game)
            may_show = wish.cited and not _is_switched_off(clause, load(named[0]).game, game)
            if first := next(candidates(wish, named + everything * may_show), None):
                chosen[clause.id] = first[1]
            elif may_show:
                unmet.append(wish)
    return chosen | dict(searched(game, unmet))


def _is_switched_off(clause: ClauseOutline, example: Game[State], game: Game[State]) -> bool:
    """Whether an example needs a part of the game that this table does without, so no search can help."""
    needed, here = example.options.values(), game.options.values()
    switches = (*clause.options, *example.options.departures())
    return any(needed[option] is True and here[option] is False for option in switches)
