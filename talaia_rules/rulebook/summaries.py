"""The overview, the aid and the glossary, which must follow a house that replaces what they sum up."""

from collections.abc import Mapping, Sequence

from talaia_rules.core.game import Game, State
from talaia_rules.core.strings import fold
from talaia_rules.text.clauses import Clause
from talaia_rules.text.spec import outline
from talaia_rules.text.wording import Wording


class Summaries:
    """An entry that sums up a replaced clause gives way to the clauses that are in force."""

    def __init__(self, game: Game[State], wording: Wording, clauses: Mapping[str, Clause]) -> None:
        self._wording, self._clauses = wording, clauses
        self._outline, self._figures = outline(game), game.figures()

    def paragraphs(self, key: str) -> tuple[str, ...]:
        """A list of `[game]`. A house rule that takes the place of several entries is given once."""
        rests_on = dict(enumerate(self._outline.summaries.get(key, ()), 1))
        entries = self._wording.entries("game", key)
        return tuple(
            dict.fromkeys(
                self._entry(("game", key, entry), rests_on.get(int(entry), ())) for entry in entries
            )
        )

    def aid(self) -> tuple[str, ...]:
        """The aid, ending with each house rule that it has not given yet."""
        lines = self.paragraphs("aid")
        rules = [self._stated(id) for id, rule in self._wording.house.items() if rule.id == id]
        return (*lines, *(rule for rule in rules if not any(rule in line for line in lines)))

    def glossary(self) -> tuple[tuple[str, str], ...]:
        """Each term and its meaning, in alphabetical order."""
        entries = (
            (
                self._wording.fill(("glossary", key, "term"), self._figures),
                self._entry(("glossary", key, "meaning"), self._outline.glossary.get(key, ())),
            )
            for key in self._wording.entries("glossary")
        )
        return tuple(sorted(entries, key=lambda entry: fold(entry[0])))

    def _entry(self, path: Sequence[str], rests_on: Sequence[str]) -> str:
        house = self._wording.house
        if house.keys().isdisjoint(rests_on):
            return self._wording.fill(path, self._figures)
        in_force = dict.fromkeys(house[id].id if id in house else id for id in rests_on)
        return " ".join(map(self._stated, in_force))

    def _stated(self, id: str) -> str:
        """A clause's main passage; of a replaced one, what still holds and then the house's text."""
        first, *others = self._clauses[id].passages
        if first.basis != "house":
            return first.text
        own = self._wording.say("basis", "edge", "house", text=first.text)
        return " ".join([*(passage.text for passage in others), own])
