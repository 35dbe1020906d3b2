"""The answer to a set of claims, whether sampled or exhaustive."""

import os
import re
from pathlib import Path

from attrs import frozen

from talaia_rules.core.game import Game, State, house_clauses
from talaia_rules.core.values.frozen_map import FrozenMap
from talaia_rules.kit import kit_of
from talaia_rules.records.record import Record
from talaia_rules.text.spec import outline
from talaia_rules.verify.claims import verification_text
from talaia_rules.verify.claims.result import ClaimResult
from talaia_rules.verify.saving import save_found

CONTINUATIONS = "continuations"


@frozen
class Exhausted:
    """The scope that a proof went through, and how much it holds."""

    name: str
    """One of the game's scopes, or `continuations` for those of a match."""
    count: int
    """Its tricks, Llotjas, paths or positions. It is short of the whole unless `complete`."""
    complete: bool
    """False if every claim had its counterexample or witness before the end."""
    facts: FrozenMap[str, int]
    """The figures that set its bounds, such as `depth`."""


@frozen
class Verification:
    """The answer of `verify`, which samples, or of `exhaust`, which proves. `str` gives it as text."""

    game: Game[State]
    seed: int
    results: tuple[ClaimResult, ...]
    games: int
    """The lines of play from the real start. Many begin as an earlier one did."""
    situations: int
    """The lines of play from set-up positions."""
    moves: int
    _reached: frozenset[str] = frozenset()
    scope: Exhausted | None = None
    """What was exhausted; `None` for a sample."""

    @property
    def unreached(self) -> tuple[str, ...]:
        """The clauses that caused no event and refused no move, so that a sample says nothing of them."""
        if self.scope is not None:
            return ()
        in_words = {id for id, rule in house_clauses(self.game).items() if rule.kind == "not-enforced"}
        known = self._reached.union(kit_of(self.game).trials().standing_clauses)
        return tuple(
            clause.id
            for clause in outline(self.game).clauses
            if clause.id not in known and clause.id not in in_words
        )

    @property
    def passed(self) -> bool:
        """Whether every claim passed."""
        return all(result.passed for result in self.results)

    def save(self, folder: str | os.PathLike[str]) -> tuple[Path, ...]:
        """Write each counterexample or witness as `NAME.toml`, and `NAME-real-game.toml` if that differs."""
        records: dict[Path, Record] = {}
        for result in self.results:
            name = re.sub(r"\W", "_", result.claim.name)[:60]
            if any(path.stem.casefold() == name.casefold() for path in records):
                name = f"{name}-{len(records)}"
            real_game = None if result.real_game == result.smallest else result.real_game
            for stem, record in ((name, result.smallest), (f"{name}-real-game", real_game)):
                if record is not None:
                    records[Path(folder, f"{stem}.toml")] = record
        return save_found(records)

    def text(self, lang: str = "en") -> str:
        """The answer in words."""
        return verification_text.whole(self, lang)

    def __str__(self) -> str:
        return self.text()
