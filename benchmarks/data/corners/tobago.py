"""Ten claims about three-player Tobago, each false only in a rare corner. The witnesses are in tobago/."""

from talaia_rules.tobago import TobagoState
from talaia_rules.tobago.events import (
    AmuletTaken,
    CardsShort,
    Caught,
    CrowdHarmless,
    GameWon,
    GoldLost,
    NoAmuletRose,
    RosesAdded,
    TreasureDug,
    TurnLost,
)
from talaia_rules.verify import Transition, always

Step = Transition[TobagoState]


@always()
def a_crowd_is_four_at_most(step: Step) -> bool:
    """At most four predators and tribes stand on an explorer's cell."""
    return all(len(crowd.pawns) <= 4 for crowd in step.events_of(CrowdHarmless))


@always()
def an_amulet_keeps_tribes_off(step: Step) -> bool:
    """A tribe never catches an explorer whose player holds two amulets."""
    return all(caught.kept < 2 for caught in step.events_of(Caught))


@always()
def somebody_is_free_to_play(step: Step) -> bool:
    """The three players never all sit out their turns, one after another."""
    return len({lost.seat for lost in step.events_of(TurnLost)}) < 3


@always()
def a_dig_leaves_little_doubt(step: Step) -> bool:
    """A treasure is never dug up while more than two of its sites remain."""
    return all(
        len(step.before.view(None).treasures[dug.treasure.index].sites) <= 2
        for dug in step.events_of(TreasureDug)
    )


@always()
def the_discoverer_adds_a_rose(step: Step) -> bool:
    """Whoever digs up a treasure adds a rose to it."""
    return all(added.count > 0 for added in step.events_of(RosesAdded))


@always()
def a_treasure_is_never_three_cards_short(step: Step) -> bool:
    """With the top-up, a treasure never lacks more than two of its cards."""
    return all(short.missing <= 2 for short in step.events_of(CardsShort))


@always()
def a_curse_never_takes_the_last_gold_of_two(step: Step) -> bool:
    """One curse never takes the last gold card of two players."""
    return sum(lost.total == 0 for lost in step.events_of(GoldLost)) < 2


@always()
def the_reserve_never_runs_out(step: Step) -> bool:
    """The reserve always has an amulet for a statue's free target."""
    return all(missed.occupied for missed in step.events_of(NoAmuletRose))


@always()
def nobody_holds_six_amulets(step: Step) -> bool:
    """Nobody ever holds six amulets."""
    return all(step.after.view(None).players[taken.seat].amulets < 6 for taken in step.events_of(AmuletTaken))


@always()
def the_win_is_never_shared(step: Step) -> bool:
    """Gold, and then amulets, always name a single winner."""
    return not any(won.shared for won in step.events_of(GameWon))
