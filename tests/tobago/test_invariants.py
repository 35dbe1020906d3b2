"""Each invariant can fail, and none does in many games."""

import pytest
from attrs import evolve

from talaia_rules.core.claims import Transition, broken
from talaia_rules.play import simulate
from talaia_rules.tobago import Cell, Clue, Pawn, Tobago
from talaia_rules.tobago import events as ev
from talaia_rules.tobago.decisions import CellSet
from talaia_rules.tobago.phases import Over, Renewing
from talaia_rules.tobago.table import Hunter, Volcano
from tests.tobago.tables import at

BEFORE = at("A0 C0", hands=["next-to-lake", ""], treasures=["P2 in-forest"], tribes="A2", volcano="C5")
MOVE = BEFORE.game.parse_move("clue T1 next-to-lake")
STEP = Transition(BEFORE, 0, MOVE, *BEFORE.step(0, MOVE))
TABLE = STEP.after.table


class ShownToAll(ev.CluesDrawn):
    def shown_to(self, seat):
        return self


def with_table(table=TABLE, **changes):
    return evolve(STEP, after=evolve(STEP.after, table=evolve(table, **changes)))


def with_sites(sites):
    return with_table(trails=(evolve(TABLE.trails[0], sites=sites), *TABLE.trails[1:]))


FORGERIES = {
    "gold_and_curses_are_conserved": with_table(gold_discards=(2,)),
    "clues_are_conserved": with_table(discards=(Clue.IN_LAKE,)),
    "roses_are_conserved": with_table(TABLE.with_roses(0, 1)),
    "amulets_are_conserved": with_table(risen=CellSet([Cell.A0])),
    "sites_follow_from_the_clues": with_sites(CellSet([Cell.A4])),
    "sites_only_shrink": with_sites(CellSet([Cell.A0])),
    "no_curse_comes_early": with_table(gold_deck=TABLE.gold_deck[::-1]),
    "no_pawn_is_on_barred_terrain": with_table(hunters=(Hunter(Pawn.TRIBE1, Cell.A5),)),
    "no_pawn_outlives_an_eruption": with_table(volcano=Volcano(Cell.A4, 6)),
    "whoever_is_to_act_can_move": evolve(STEP, after=evolve(STEP.after, phase=Renewing(STEP.after.phase, 1))),
    "the_end_is_earned": evolve(STEP, after=evolve(STEP.after, phase=Over())),
    "a_leg_takes_nothing_from_anyone": evolve(
        with_table(TABLE.with_player(1, evolve(TABLE.players[1], amulets=1))),
        events=(ev.LegMoved("move.legs", 0, Cell.A0, Cell.A1, 2),),
    ),
    "a_predator_that_misses_stays": evolve(
        with_table(hunters=()), events=(ev.AttackRolled("meet.predator", 0, Pawn.PANTHER1, 6, wounded=False),)
    ),
    "a_curse_strikes_every_rose_left": evolve(STEP, events=(ev.CurseTurnedUp("share.curse", (1,)),)),
    "cards_are_shown_to_their_holder_alone": evolve(STEP, events=(ShownToAll("clue.play", 0, ()),)),
}


@pytest.mark.parametrize("claim", BEFORE.game.invariants(), ids=str)
def test_each_invariant_catches_a_forgery(claim):
    assert (broken([claim], STEP), broken([claim], FORGERIES[claim.name])) == ([], [claim])


@pytest.mark.parametrize("games", [3, pytest.param(1000, marks=pytest.mark.deep)])
@pytest.mark.parametrize("volcano", [False, True])
@pytest.mark.parametrize("players", Tobago.player_counts)
def test_bot_games_hold_every_invariant_and_end(players, volcano, games):
    assert (
        simulate(Tobago.create(players, {"volcano": volcano}), games, check=True).unfinished <= games // 100
    )
