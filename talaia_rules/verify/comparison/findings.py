"""What a comparison's pairs show, in words: who gains, what else changes, and whether a second bot agrees."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING

from talaia_rules.play.simulation.chance import FEW_GAMES, Measure
from talaia_rules.play.simulation.figures import Finding, Glossary, capitalised, percent, signed
from talaia_rules.play.simulation.findings import allowance, reach, seats_within_chance, unweighed
from talaia_rules.text.wording import Wording
from talaia_rules.verify.comparison.study import AFFECTED, WINNERS, Run

if TYPE_CHECKING:
    from talaia_rules.verify.comparison.compare import Comparison

_MOST_DETAILS = 4
"""Of the lesser measures, the findings name so many, and leave the rest to the tables."""
_SLIGHT = 0.005
"""A change of under 1% may be beyond chance, and still of no interest."""


def bots_of(run: Run) -> str:
    """A run's bots by seat, or the one that has every seat."""
    bots = run.effect.bots
    return ", ".join(bots if len(set(bots)) > 1 else bots[:1])


class Findings:
    """The words for one comparison."""

    def __init__(self, comparison: "Comparison", wording: Wording) -> None:
        self.study, self.wording = comparison._study, wording
        self._games = comparison.baseline, comparison.variant
        self.glossary = Glossary(self._games, self.study.profiles, wording)
        self._say = partial(wording.say, "balance", "compare")
        self._mixed = len(set(self.study.main.effect.bots)) > 1

    def __iter__(self) -> Iterator[Finding]:
        main, second = self.study.main, self.study.second
        if not main.effect.played:
            return
        yield from self._use(main)
        if main.use == "used" and main.effect.finished:
            if main.effect.finished < FEW_GAMES:
                yield Finding(self._say("few-pairs", few=FEW_GAMES), stands_out=True)
                yield from self._incidents(())
            else:
                yield from self._judged()
        yield from self._second_opinion()
        bots = (*main.effect.bots, *(second.effect.bots if second else ()))
        houses = {game.house: game for game in self._games}
        for game in houses.values():
            yield from unweighed(game, bots, self.wording)

    def _use(self, run: Run) -> Iterator[Finding]:
        """Whether the bots met the difference at all, which decides what the figures are worth."""
        effect, untaken = run.effect, [self.glossary.name(key) for key in run.untaken]
        values = {"effect": effect, "affected": run.affected, "choices": untaken}
        if self._games[0] == self._games[1]:
            yield Finding(self.wording.say("compare", "same"), stands_out=True)
        elif run.use != "used":
            text = [self._say(run.use, **values), *[self._say("untaken", **values)] * bool(untaken)]
            yield Finding(" ".join(text), stands_out=True)
            if (
                run.use == "never-met"
                and effect.played >= FEW_GAMES
                and effect.affected
                and effect.affected.high
            ):
                yield Finding(self._say("rarity", share=percent(effect.affected.high, self.wording)))
            yield Finding(self._say("unknown-effect"))
        else:
            changed = round(run.share(WINNERS).total)
            shares = {key[1]: percent(run.share(key).mean, self.wording) for key in (AFFECTED, WINNERS)}
            felt = "felt" if changed else "felt-by-none" if effect.finished else "none-finished"
            yield Finding(self._say(felt, **shares))
            if untaken:
                yield Finding(self._say("untaken", **values), stands_out=True)
            if run.unlike < FEW_GAMES <= effect.finished:
                yield Finding(self._say("seldom-met", unlike=run.unlike), stands_out=True)

    def _judged(self) -> Iterator[Finding]:
        verdicts, players = self.study.verdicts, self._games[0].players
        seats = [(group, str(seat)) for seat in range(players) for group in ("wins", "score")]
        if gains := tuple(self._seat_change(key) for key in seats if verdicts[key].beyond_chance):
            yield Finding(self._say("seats-shift"), gains, stands_out=True)
        else:
            yield Finding(self._say("seats-even"), stands_out=True)
        if self._mixed:
            yield Finding(self._say("mixed"))

        measures = self.glossary.measures
        changed = self._by_weight([key for key in measures if verdicts[key].beyond_chance])
        if changed:
            # Several rules may count the same thing as a choice does, which is then told once.
            firsts = {self.study.contrast(key).shift[key]: key for key in reversed(changed)}.values()
            told = [key for key in changed if key[0] != "rules" or key in firsts]
            yield Finding(self._say("changes"), self._listed(told, self._change), stands_out=True)
        else:
            yield Finding(self._say("no-changes"), stands_out=True)
        yield from self._incidents(changed)

        within = [key for key in measures if key not in changed and key[0] != "incidents"]
        named = [self.glossary.name(key) for key in within if self._is_major(key)]
        things = [seats_within_chance(verdicts, players, self.wording) if gains else "", *named]
        things.append(self._say("others", count=len(within) - len(named)) if len(within) > len(named) else "")
        if (gains or changed) and any(things):
            joined = self.wording.say("balance", "separator").join(filter(None, things))
            yield Finding(self.wording.say("balance", "within", things=joined))
        yield Finding(
            f"{reach(verdicts, self.wording)} {allowance(self.study.judge.comparisons, self.wording)}"
        )

    def _incidents(self, told: Sequence[Measure]) -> Iterator[Finding]:
        """An incident is told even if it is too rare to be beyond chance."""
        contrast = self.study.main.contrast
        for key in self.glossary.measures:
            if key[0] == "incidents" and key not in told:
                before, after = contrast.baseline[key], contrast.variant[key]
                if before.nonzero or after.nonzero:
                    yield Finding(
                        self._say("incident", name=capitalised(self.name(key)), before=before, after=after)
                    )

    def _is_major(self, measure: Measure) -> bool:
        return measure[0] in ("pairs", "wins", "score", "game", "skill", "incidents") or (
            measure in self.glossary.sources
        )

    def relative_change(self, measure: Measure) -> float:
        """How much a measure moves for its size, from 0 to 1."""
        contrast = self.study.contrast(measure)
        size = abs(contrast.baseline[measure].mean) + abs(contrast.variant[measure].mean)
        return abs(contrast.shift[measure].mean) / size if size else 0

    def _rank(self, measure: Measure) -> tuple[int, float]:
        """Pairs and seats, then the major measures, the rest and the slight, each from the largest down."""
        if measure[0] in ("pairs", "wins", "score"):
            return 0, 0
        size = self.relative_change(measure)
        return 4 if size < _SLIGHT else 1 if self._is_major(measure) else 3 if measure[
            0
        ] == "rules" else 2, -size

    def _by_weight(self, measures: Sequence[Measure]) -> list[Measure]:
        return sorted(measures, key=self._rank)

    def _listed(self, measures: Sequence[Measure], write: Callable[[Measure], str]) -> tuple[str, ...]:
        count = sum(self._rank(key)[0] <= 1 for key in measures) + _MOST_DETAILS
        count += len(measures) == count + 1
        more = [self._say("more")] if len(measures) > count else []
        return (*map(write, measures[:count]), *more)

    def seat(self, number: int) -> str:
        """A seat's name, with its bot if the bots differ."""
        name, bot = self.wording.actor(number), self.study.main.effect.bots[number]
        return self.wording.say("balance", "seat-and-bot", seat=name, bot=bot) if self._mixed else name

    def name(self, measure: Measure) -> str:
        """The name of any measure, of a seat or of the pairs too."""
        if measure[0] == "pairs":
            return self._say("names", measure[1])
        if measure[0] in ("wins", "score"):
            return self._say("names", f"seat-{measure[0]}", seat=self.seat(int(measure[1])))
        return self.glossary.name(measure)

    def _seat_change(self, measure: Measure) -> str:
        if measure[0] == "wins":
            return self._change(measure)
        shift = self.study.verdicts[measure].difference
        return self._say("seat-score", name=self.name(measure), shift=signed(shift, self.wording, 2))

    def _change(self, measure: Measure) -> str:
        contrast, words = self.study.contrast(measure), self.glossary
        sides = contrast.baseline, contrast.variant
        before, after = (words.number(measure, side[measure].mean) for side in sides)
        up = contrast.shift[measure].mean > 0
        key = "change"
        if measure[0] in ("choices", "rules", "incidents") and not all(
            side[measure].nonzero for side in sides
        ):
            key = "new" if up else "gone"
        text = self._say(key, name=self.name(measure), before=before, after=after, up=up)
        was, now = (words.share_of_points(measure, side) for side in sides)
        if not now or was == now:
            return text
        return self._say("of-points" if was else "now-of-points", change=text, before=was, after=now)

    def _second_opinion(self) -> Iterator[Finding]:
        main, second, agreement = self.study.main, self.study.second, self.study.agreement
        if second is None:
            yield Finding(self._say("one-bot", bots=bots_of(main)))
            return
        say = partial(self._say, first=bots_of(main), second=bots_of(second), effect=second.effect)
        if main.use != "used" or second.use != "used":
            key = "second-used" if second.use == "used" else f"second-{second.use}"
            winners = percent(second.share(WINNERS).mean, self.wording)
            disputed = (main.use == "used") != (second.use == "used")
            yield Finding(say(key, affected=second.affected, winners=winners), stands_out=disputed)
            return
        if min(main.effect.finished, second.effect.finished) < FEW_GAMES:
            yield Finding(say("second-few"))
            return

        def dispute(key: Measure) -> str:
            ours, theirs = (
                percent(run.share(key).mean, self.wording)
                if key[0] == "pairs"
                else self.glossary.change(key, run.contrast.shift[key].mean)
                for run in (main, second)
            )
            return say("dispute", name=self.name(key), ours=ours, theirs=theirs)

        def those(verdict: str) -> list[Measure]:
            return self._by_weight([key for key in agreement if agreement[key] == verdict])

        if disputes := those("disagree"):
            yield Finding(say("disagree"), self._listed(disputes, dispute), stands_out=True)
        else:
            yield Finding(say("no-dispute"))
        for verdict in ("agree", "unconfirmed"):
            if measures := those(verdict):
                names = self.wording.say("balance", "separator").join(self._listed(measures, self.name))
                yield Finding(say(verdict, names=names))
