"""Each invariant can fail, and none does in many games."""

import pytest
from attrs import evolve

from talaia_rules.core.claims import Transition, broken
from talaia_rules.plan_de_secours import PlanDeSecours, invariants
from talaia_rules.plan_de_secours import events as ev
from talaia_rules.plan_de_secours.pieces import Group
from talaia_rules.play import simulate
from tests.plan_de_secours.tables import at, tiles


def transition(text, **position):
    before = at(**position)
    move = before.game.parse_move(text)
    return Transition(before, before.to_act[0], move, *before.step(before.to_act[0], move))


def with_layout(step, **changes):
    phase = step.after.phase
    return evolve(step, after=evolve(step.after, phase=evolve(phase, layout=evolve(phase.layout, **changes))))


def with_table(step, **changes):
    return evolve(step, after=evolve(step.after, table=evolve(step.after.table, **changes)))


def with_reveal(step, **changes):
    return evolve(step, events=tuple(evolve(e, **changes) for e in step.events_of(ev.PathRevealed)))


class ShownToAll(ev.TileDrawn):
    def shown_to(self, seat):
        return self


FORGERIES = {
    "tiles_are_conserved": lambda play, end: with_layout(play, aside=tiles("X")),
    "hands_are_full_while_the_deck_lasts": lambda play, end: with_layout(play, hands=(tiles("L"),) * 2),
    "only_one_of_several_holders_acts": lambda play, end: with_layout(play, holders=(1,)),
    "cards_only_accumulate": lambda play, end: with_table(play, floors=()),
    "more_floors_lose_no_later": lambda play, end: with_reveal(end, lost_at=2),
    "someone_never_declares": lambda play, end: with_reveal(end, groups=(Group(3, (0, 1, 2)),)),
    "one_group_or_the_keepers_or_nobody_scores": lambda play, end: with_table(end, scores=(1, 0, 1)),
    "the_scoring_group_is_the_first_in_time": lambda play, end: with_table(end, scores=(0, 1, 0)),
    "scores_rise_by_one_at_a_reveal": lambda play, end: with_table(end, scores=(2, 0, 0)),
    "facing_changes_no_result": lambda play, end: with_reveal(end, lost_at=None),
    "a_round_always_ends": lambda play, end: evolve(play, after=play.before),
    "hidden_tiles_reach_only_their_owner": lambda play, end: evolve(
        play, events=(ShownToAll("c", 0, "L", 1),)
    ),
}


@pytest.mark.parametrize("claim", invariants.INVARIANTS, ids=lambda claim: claim.name)
def test_each_invariant_catches_a_forgery(claim):
    play = transition("L", pile="S", floors=["far"])
    end = transition("lost", players=3, pile="L L lost P2 L")
    assert not broken([claim], play) and not broken([claim], end)
    assert broken([claim], FORGERIES[claim.name](play, end)) == [claim]


@pytest.mark.parametrize("games", [12, pytest.param(10_000, marks=pytest.mark.deep)])
@pytest.mark.parametrize("danger", [False, True])
@pytest.mark.parametrize("players", PlanDeSecours.player_counts)
def test_whole_games_hold_every_invariant(players, danger, games):
    game = PlanDeSecours.create(players, {"danger": danger})
    assert simulate(game, games, bots=["random"], check=True).unfinished == 0


@pytest.mark.parametrize("games", [3, pytest.param(250, marks=pytest.mark.deep)])
@pytest.mark.parametrize(
    "options", [{}, {"danger": True, "last_tile": "challenged"}], ids=["basic", "danger"]
)
@pytest.mark.parametrize("players", PlanDeSecours.player_counts)
def test_so_do_the_long_rounds_of_bots_that_remember(players, options, games):
    assert (
        simulate(PlanDeSecours.create(players, options), games, bots=["forgetful"], check=True).unfinished
        == 0
    )
