"""What every edition is written from: a table's rules in one language, for one or all numbers of players."""

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from functools import cached_property
from pathlib import Path

from attrs import evolve, frozen

from talaia_rules.core.game import Game, State
from talaia_rules.kit import kit_of
from talaia_rules.kit.handbook import Exhibit
from talaia_rules.kit.printables import CELL_SIZE
from talaia_rules.rulebook.blocks import Link
from talaia_rules.rulebook.counts import every_table, in_words, merged
from talaia_rules.text.clauses import Clause, clause_title, clauses
from talaia_rules.text.spec import outline
from talaia_rules.text.wording import Wording


@frozen(slots=False)
class Source:
    """The rules that a book is for. Whatever it words is true of each of its `tables`."""

    game: Game[State]
    """The table at which examples are played."""
    tables: tuple[Game[State], ...]
    """One for each number of players that the book covers."""
    wording: Wording
    paper: str = "a4"
    clarifications: Path | None = None
    """A folder of the user's own records, for the FAQ."""
    cell_size: float = CELL_SIZE
    """In millimetres, for the pieces to print."""

    @classmethod
    def of(cls, game: Game[State], lang: str, *, all_players: bool = False, paper: str = "a4") -> "Source":
        """The source for this table, or for the same rules with any number of players."""
        return cls(game, tuple(every_table(game)) if all_players else (game,), Wording.of(game, lang), paper)

    @property
    def players(self) -> str:
        """The numbers of players, in words."""
        return in_words([table.players for table in self.tables], self.wording)

    def say(self, *path: str, **values: object) -> str:
        """A text of the language, filled with the engine's figures and `values`."""
        return self.for_all(lambda table: self.wording.fill(path, {**self._figures[table.players], **values}))

    def word(self, key: str, **values: object) -> str:
        """A text of the `[rulebook]` table."""
        figures = self._figures[self.game.players]
        return self.wording.fill(("rulebook", key), {**figures, "players": self.players, **values})

    def paragraphs(self, *path: str) -> tuple[str, ...]:
        """Each text of a list or a table of the language."""
        return tuple(self.say(*path, entry) for entry in self.wording.entries(*path))

    def for_all(self, text_at: Callable[[Game[State]], str]) -> str:
        """A text of the table, with a sentence for each number of players where they differ."""
        return merged({table.players: text_at(table) for table in self.tables}, self.wording)

    @cached_property
    def clauses(self) -> Mapping[str, Clause]:
        """The clauses by id, in the reference's order. Their passages cover every table."""
        counts = [table.players for table in self.tables]
        found = {}
        for versions in zip(*(clauses(table, lang=self.wording.lang) for table in self.tables), strict=True):
            passages = []
            for alike in zip(*(version.passages for version in versions), strict=True):
                texts = {count: passage.text for count, passage in zip(counts, alike, strict=True)}
                passages.append(evolve(alike[0], text=merged(texts, self.wording)))
            found[versions[0].id] = evolve(versions[0], passages=tuple(passages))
        return found

    @cached_property
    def links(self) -> Mapping[str, Link]:
        """For each clause, its number in the reference edition and its title."""
        return clause_links(self.game, self.wording)

    @cached_property
    def exhibits(self) -> tuple[Exhibit, ...]:
        """The game's tables and pictures. One that depends on the players gets a column for their number."""
        handbook = kit_of(self.game).handbook()
        exhibits = handbook.exhibits(self.game, self.wording)
        if len(self.tables) > 1 and any(exhibit.by_players for exhibit in exhibits):
            versions = zip(*(handbook.exhibits(table, self.wording) for table in self.tables), strict=True)
            exhibits = [
                self._for_all_players(alike) if exhibit.by_players else exhibit
                for exhibit, alike in zip(exhibits, versions, strict=True)
            ]
        return tuple(each for each in exhibits if self.wording.house.keys().isdisjoint(each.rests_on))

    def _for_all_players(self, versions: Sequence[Exhibit]) -> Exhibit:
        groups: dict[tuple[tuple[str, ...], ...], list[int]] = {}
        for table, version in zip(self.tables, versions, strict=True):
            groups.setdefault(version.rows, []).append(table.players)
        rows = [(in_words(counts, self.wording), *row) for rows, counts in groups.items() for row in rows]
        return evolve(versions[0], headings=(self.word("count"), *versions[0].headings), rows=tuple(rows))

    @cached_property
    def _figures(self) -> Mapping[int, Mapping[str, object]]:
        return {table.players: table.figures() for table in self.tables}


def clause_links(game: Game[State], wording: Wording) -> dict[str, Link]:
    """Each clause's number and title, by id."""
    return {
        clause.id: Link(clause.id, f"{major}.{minor}", clause_title(clause.id, wording))
        for major, chapter in enumerate(outline(game).chapters, 1)
        for minor, clause in enumerate(chapter.clauses, 1)
    }


def tool_words(
    wording: Wording, table: str, values: Mapping[str, object], *, but: Collection[str]
) -> dict[str, str]:
    """A table of the language, filled in for a template, `but` for the texts that need other values."""
    return {key: wording.fill((table, key), values) for key in wording.entries(table) if key not in but}


def language_code(wording: Wording) -> str:
    """The tag for screen readers: `[language] code`, or else the file's name, as in `ca.toml`."""
    for code in (wording.find("language", "code"), Path(wording.lang).stem.rpartition(".")[2]):
        if isinstance(code, str) and re.fullmatch("[a-z]{2,3}(-[A-Za-z0-9]{2,8})*", code):
            return code
    return "und"
