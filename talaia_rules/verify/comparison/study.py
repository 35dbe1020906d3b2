"""The runs of pairs behind a comparison, and the verdicts that they bear out."""

from collections.abc import Mapping
from functools import cached_property
from typing import Literal, TypeAlias

from attrs import field, frozen

from talaia_rules.play.simulation.chance import Judge, Measure, Profile, Sample, Verdict
from talaia_rules.verify.comparison.effect import Contrast, Effect

Agreement: TypeAlias = Literal["agree", "disagree", "unconfirmed"]
AFFECTED, WINNERS = ("pairs", "affected"), ("pairs", "winners")


@frozen
class Run:
    """The pairs that one line-up of bots played."""

    effect: Effect
    contrast: Contrast
    unlike: int
    """The pairs whose two games differed in their length, their scores or anything that is measured."""

    @property
    def affected(self) -> int:
        """The pairs in which the readings parted."""
        return round(self.share(AFFECTED).total)

    def share(self, measure: Measure) -> Sample:
        """The pairs that were `AFFECTED`, or whose `WINNERS` changed."""
        effect = self.effect
        games, share = (
            (effect.played, effect.affected)
            if measure == AFFECTED
            else (effect.finished, effect.winners_change)
        )
        count = round(games * share.value) if share else 0
        return Sample(games, count, count, count)

    @property
    def untaken(self) -> tuple[Measure, ...]:
        """The choices that only one reading allows, and that no bot made."""
        sides = self.contrast.baseline, self.contrast.variant
        apart = sides[0].samples.keys() ^ sides[1].samples.keys()
        return tuple(
            key for key in sorted(apart) if key[0] == "choices" and not self.contrast.shift[key].nonzero
        )

    @property
    def use(self) -> Literal["never-met", "never-used", "used"]:
        """Whether the bots came to where the readings part, and whether they then made anything of it."""
        if not self.affected:
            return "never-met"
        scores = self.effect.scores_change
        idle = not self.unlike or (
            self.untaken and scores and not scores.value and not self.share(WINNERS).total
        )
        return "never-used" if idle and self.effect.finished else "used"


@frozen
class Study:
    """The main run, any run of a second bot, and any pairs of the good bot against random ones."""

    main: Run
    second: Run | None = None
    skill: Contrast = field(factory=Contrast)

    def contrast(self, measure: Measure) -> Contrast:
        """The pairs that tell of a measure."""
        return self.skill if measure[0] == "skill" else self.main.contrast

    @property
    def profiles(self) -> tuple[Profile, ...]:
        return self.main.contrast.shift, self.skill.shift

    @cached_property
    def _checked(self) -> tuple[Measure, ...]:
        """What the second bot checks. Any other style of play meets each rule more or less often."""
        shifts = self.main.contrast.shift.samples
        return () if self.second is None else tuple(key for key in shifts if key[0] != "rules")

    @cached_property
    def judge(self) -> Judge:
        """A checked measure is compared twice more: for the second bot, and between the two bots."""
        own = sum(len(profile.samples) for profile in self.profiles)
        return Judge(own + 2 * len(self._checked) + (0 if self.second is None else len((AFFECTED, WINNERS))))

    @cached_property
    def verdicts(self) -> Mapping[Measure, Verdict]:
        """On each shift, the variant less the baseline. A seat's `score` counts from the table's mean."""
        shifts = (shift for profile in self.profiles for shift in profile.samples.items())
        return {measure: self.judge.verdict(sample) for measure, sample in shifts}

    @cached_property
    def second_verdicts(self) -> Mapping[Measure, Verdict]:
        second = self.second
        return (
            {key: self.judge.verdict(second.contrast.shift[key]) for key in self._checked} if second else {}
        )

    @cached_property
    def agreement(self) -> Mapping[Measure, Agreement]:
        """What the two bots make of each shift that either finds, and any disputed share of pairs."""
        if (second := self.second) is None:
            return {}
        found: dict[Measure, Agreement] = {
            key: "disagree"
            for key in (WINNERS, AFFECTED)
            if self.judge.differ(self.main.share(key), second.share(key))
        }
        for key, theirs in self.second_verdicts.items():
            ours = self.verdicts[key]
            small, large = sorted((ours.difference, theirs.difference), key=abs)
            both = ours.beyond_chance and theirs.beyond_chance
            # Enough pairs tell any two bots apart, so a dispute is a shift of under half the other's.
            far = small * large <= 0 or abs(small) < abs(large) / 2
            if not (ours.beyond_chance or theirs.beyond_chance):
                continue
            if far and self.judge.differ(self.main.contrast.shift[key], second.contrast.shift[key]):
                found[key] = "disagree"
            elif both and small * large > 0:
                found[key] = "agree"
            elif ours.beyond_chance:
                found[key] = "unconfirmed"
        return found
