"""The state machine: the invariants, and the naive rules kept beside every game."""

import pytest

from talaia_rules import CHANCE
from talaia_rules.text.spec import outline
from talaia_rules.tobago import Tobago
from talaia_rules.tobago import events as ev
from talaia_rules.tobago.geography.cells import Cell
from talaia_rules.tobago.moves import Go
from talaia_rules.verify import GameMachine, games
from tests.tobago import naive
from tests.tobago.islands import our_map


class Machine(GameMachine):
    # A volcano that wakes only after dozens of rounds would leave its clauses untried.
    games = games(Tobago, options={"volcano_from_round": 1})
    longest_burst = 120
    moves_tried = 40

    def begin(self, match):
        self.chart = None

    def check(self, step):
        before, after = step.before.view(None), step.after.view(None)
        if self.chart is None and after.tiles:
            self.chart = (
                our_map(after.faces) if after.faces else naive.typed_map(step.after.position()["island"])
            )
        for narrowed in step.events_of(ev.SitesNarrowed):
            self.check_the_sites(narrowed, before)
        if step.events_of(ev.LegMoved):
            self.check_the_legs(step.before.view(step.actor))
        for moved in step.events_of(ev.HunterStepped):
            barred = self.covered(after, "eruption")
            prey = str(after.players[moved.seat].explorer)
            assert str(moved.cell) in self.chart.steps(moved.pawn.kind, str(moved.origin), prey, barred)
        self.check_the_eruption(step.after, after)
        gained = sum(event.value for event in step.events_of(ev.GoldAccepted))
        lost = sum(event.value for event in step.events_of(ev.GoldLost) + step.events_of(ev.GoldGiven))
        assert sum(after.scores) == sum(before.scores) + gained - lost

    def check_the_sites(self, narrowed, view):
        pieces = {"hut": view.huts, "palm": view.palms, "statue": [statue.cell for statue in view.statues]}
        scenery = {kind: list(map(str, cells)) for kind, cells in pieces.items()}
        excluding = self.match.game.options.negative_clues == "exclude_subject"
        allowed = self.chart.sites(str(narrowed.clue), scenery, excluding)
        sites = view.treasures[narrowed.treasure.index].sites
        assert narrowed.sites == tuple(site for site in sites if str(site) in allowed)

    def check_the_legs(self, view):
        stops = {str(hunter.cell) for hunter in view.hunters} | self.covered(view, "rifts")
        reach = self.chart.legs(str(view.players[view.seat].explorer), stops, self.covered(view, "eruption"))
        assert {text[3:] for text in map(str, view.legal_moves) if text.startswith("go ")} == reach

    def check_the_eruption(self, state, view):
        """An eruption is short, so `wrong_moves` would seldom fall within one."""
        for cell in sorted(self.covered(view, "eruption")):
            for seat in set(state.to_act) - {CHANCE}:
                if any(isinstance(move, Go) for move in state.legal_moves(seat)):
                    assert state.refusal(seat, Go(Cell[cell])).clause == "volcano.barred"
                    self.coverage.refusals["volcano.barred"] += 1

    def covered(self, view, tile):
        if view.volcano is None or view.volcano.tile != tile:
            return set()
        radius = {"rifts": 1, "eruption": 2}[tile]
        return {
            name for name in self.chart.place if self.chart.distance(str(view.volcano.cell), name) <= radius
        }


@pytest.mark.parametrize("runs", [80, pytest.param(1000, marks=pytest.mark.deep)])
def test_the_machine_ends_games_and_triggers_every_clause(runs):
    reached = Machine.run(max_examples=runs, steps=12)
    every_clause = {clause.id for clause in outline(Tobago()).clauses}
    never_cited = {"move.company", "share.struck", "meet.after", "game.score", "table.secrets"}
    assert every_clause - reached.clauses.keys() - reached.refusals.keys() == never_cited
    assert reached.finished and reached.disguises
    assert len(reached.claims) == len(Tobago.create(2, {"volcano": True}).invariants())
    assert all(reached.claims.values())
