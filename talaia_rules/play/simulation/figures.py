"""Numbers, tables and the names of measures, as the reports of `simulate` and `compare` write them."""

from collections.abc import Iterator, Sequence

from attrs import frozen

from talaia_rules.core.game import Game, State
from talaia_rules.kit import kit_of
from talaia_rules.kit.statistics import Topic
from talaia_rules.play.simulation.chance import FEW_GAMES, Measure, Profile
from talaia_rules.play.simulation.intervals import Estimate
from talaia_rules.play.simulation.measures import GAME, SKILL
from talaia_rules.text.clauses import clauses
from talaia_rules.text.wording import Wording

NO_VALUE = "–"
_SHARES = (("game", "leader"), ("game", "shared"), ("skill", "wins"))


@frozen
class Table:
    """A titled table of text. Each row's first cell names it."""

    title: str
    headings: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]

    def without_empty_columns(self) -> "Table":
        """The table without the columns that have no value, such as the intervals of a handful of games."""
        kept = [n for n in range(len(self.headings)) if not n or any(row[n] != NO_VALUE for row in self.rows)]
        headings, *rows = (tuple(row[n] for n in kept) for row in (self.headings, *self.rows))
        return Table(self.title, headings, tuple(rows))


@frozen
class Finding:
    """A sentence or two, and any list that they lead to. One that `stands_out` is what to read first."""

    text: str
    items: tuple[str, ...] = ()
    stands_out: bool = False

    def lines(self) -> list[str]:
        """As plain text."""
        return [self.text, *(f"  - {item}" for item in self.items)]


def capitalised(name: str) -> str:
    """A name that opens a sentence."""
    return name[:1].upper() + name[1:]


def decimal(value: float, wording: Wording, places: int = 1) -> str:
    """A number as the language writes it."""
    text = f"{value:z.{places}f}".replace("-", "−")
    return text.replace(".", wording.say("simulate", "decimal-point"))


def signed(value: float, wording: Wording, places: int = 1) -> str:
    """A difference, with its sign."""
    return "+" * (round(value, places) > 0) + decimal(value, wording, places)


def percent(value: float, wording: Wording, places: int = 1) -> str:
    """A share from 0 to 1 as a percentage."""
    return wording.say("simulate", "percent", number=decimal(100 * value, wording, places))


def worth_showing(estimate: Estimate | None, games: int) -> Estimate | None:
    """An interval means little over a handful of games, and nothing over games that were all alike."""
    if estimate is not None and (games < FEW_GAMES or estimate.low == estimate.high):
        return Estimate(estimate.value, None, None)
    return estimate


def is_share(measure: Measure) -> bool:
    """Whether a measure is a share of games, and not an amount."""
    return measure in _SHARES or measure[0] in ("incidents", "wins", "pairs")


@frozen
class Group:
    """Measures that share a table. `id` is `game`, `choices`, `rules` or that of a topic."""

    id: str
    title: str
    note: str
    measures: tuple[Measure, ...]
    topic: Topic | None = None


class Glossary:
    """The measures that some runs of a game took, in reading order, and the words for them."""

    def __init__(self, games: Sequence[Game[State]], profiles: Sequence[Profile], wording: Wording) -> None:
        self._wording = wording
        taken = {measure for profile in profiles for measure in profile.samples}
        self._names: dict[Measure, str] = {}
        self._row_names: dict[Measure, str] = {}
        for game in games:
            self._names = dict(self._named(game)) | self._names
        self._names |= {key: key[1] for key in sorted(taken) if key[0] == "rules" and key not in self._names}

        def group(id: str, *kinds: str) -> Group:
            measures = (key for kind in kinds for key in self._names if key[0] == kind and key in taken)
            title, note = (wording.say("balance", "groups", id, part) for part in ("title", "note"))
            return Group(id, title, note, tuple(measures))

        topics = [
            Group(
                topic.id,
                _title(topic, wording),
                wording.say("balance", "groups", "by-seat" if topic.columns is None else "by-column"),
                tuple(key for row in topic.rows if (key := ("topics", f"{topic.id}.{row}")) in taken),
                topic,
            )
            for topic in kit_of(games[0]).statistics().topics(games[0])
        ]
        groups = [group("game", "game", "incidents", "skill"), *topics]
        groups += [group("choices", "choices"), group("rules", "rules")]
        self.groups = [group for group in groups if group.measures]
        self.measures = [measure for group in groups for measure in group.measures]
        self.sources = next((g.measures for g in topics if g.topic and g.topic.adds_up_to_score), ())
        """The measures that say where points come from."""

    def _named(self, game: Game[State]) -> Iterator[tuple[Measure, str]]:
        wording, statistics = self._wording, kit_of(game).statistics()
        good = kit_of(game).bots().for_comparing
        yield from ((key, wording.say("balance", *key, bot=good)) for key in (*GAME, *SKILL))
        for topic in statistics.topics(game):
            own = ("statistics", topic.id, "measure")
            for row in topic.rows:
                key, words = ("topics", f"{topic.id}.{row}"), statistics.label(topic, row, wording)
                self._row_names[key] = words
                yield key, words if wording.find(*own) is None else wording.say(*own, row=words)
        for group, ids in (("choices", statistics.choices(game)), ("incidents", statistics.incidents(game))):
            yield from (((group, id), wording.say("statistics", group, id)) for id in ids)
        yield from ((("rules", clause.id), clause.title) for clause in clauses(game, lang=wording.lang))

    def name(self, measure: Measure) -> str:
        """A measure's name in a sentence."""
        if measure[0] == "rules":
            return self._wording.say("balance", "rule", title=self._names[measure], id=measure[1])
        return self._names[measure]

    def row_name(self, measure: Measure) -> str:
        """A measure's name in its group's table."""
        return self._row_names.get(measure) or self._names[measure]

    def value(self, measure: Measure, mean: float) -> str:
        """A measure's mean. A choice or a rule that never came up is said to be so, and not written as 0."""
        if not mean and measure[0] in ("choices", "rules", "incidents"):
            return self._wording.say("balance", "never")
        return self.number(measure, mean)

    def value_and_share(self, measure: Measure, profile: Profile) -> str:
        """The value, and for a source of points its part in them."""
        value, share = self.value(measure, profile[measure].mean), self.share_of_points(measure, profile)
        return f"{value} ({share})" if share else value

    def number(self, measure: Measure, mean: float) -> str:
        """A measure's mean as a number, or as a percentage."""
        if is_share(measure):
            return percent(mean, self._wording)
        return decimal(mean, self._wording, _places(mean))

    def change(self, measure: Measure, difference: float) -> str:
        """A difference in a measure. That of a share is in percentage points."""
        if is_share(measure):
            return self._wording.say("balance", "points", number=signed(100 * difference, self._wording))
        return signed(difference, self._wording, _places(difference))

    def share_of_points(self, measure: Measure, profile: Profile) -> str:
        """A source's part in all the points gained, or `""` if it is a loss, the only gain or no source."""
        gains = [mean for source in self.sources if (mean := profile[source].mean) > 0]
        if measure not in self.sources or profile[measure].mean < 0 or len(gains) < 2:
            return ""
        return percent(profile[measure].mean / sum(gains), self._wording, 0)


def _title(topic: Topic, wording: Wording) -> str:
    title = wording.say("statistics", topic.id, "title")
    return title if topic.columns is None else wording.say("balance", "groups", "averaged", title=title)


def _places(value: float) -> int:
    return 1 if abs(value) >= 10 else 3 if 0 < abs(value) < 0.01 else 2
