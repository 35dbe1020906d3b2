"""The state machine: the invariants, and a referee who keeps the round's story from the moves alone."""

import pytest

from talaia_rules.plan_de_secours import PlanDeSecours
from talaia_rules.plan_de_secours import events as ev
from talaia_rules.plan_de_secours.table import layout_of
from talaia_rules.text.spec import outline
from talaia_rules.verify import GameMachine, games
from tests.plan_de_secours import naive


class Machine(GameMachine):
    games = games(PlanDeSecours)
    longest_burst = 60
    moves_tried = 25

    def begin(self, match):
        layout = layout_of(match.state.table, match.state.phase)
        self.tiles = [laid.tile for laid in layout.pile]
        self.mirrored = {number for number, laid in enumerate(layout.pile, 1) if laid.mirrored}
        self.groups = [(group.after, list(group.seats)) for group in layout.groups]

    def check(self, step):
        view = step.before.view(None)
        if str(step.move) == "lost":
            if view.phase == "play":
                self.groups.append((len(self.tiles), []))
            self.groups[-1][1].append(step.actor)
        for played in step.events_of(ev.TilePlayed):
            self.tiles.append(played.tile)
            self.mirrored |= {len(self.tiles)} if view.mirror else set()
        if step.cites("reveal.path"):
            self.check_the_scores(step, [floor.name for floor in view.floors])
            self.tiles, self.mirrored, self.groups = [], set(), []
        assert step.after.view(None).top == (self.tiles[-1] if self.tiles else None)

    def check_the_scores(self, step, floors):
        game = step.before.game
        lost_at, _ = naive.loss(self.tiles, floors, game.options.u_turn == "two_turns", self.mirrored)
        if lost_at is None:
            scorers = [s for s in range(game.players) if not any(s in seats for _, seats in self.groups)]
        else:
            scorers = next((seats for after, seats in self.groups if after >= lost_at), [])
        assert step.after.scores == tuple(old + (s in scorers) for s, old in enumerate(step.before.scores))


@pytest.mark.parametrize("runs", [40, pytest.param(600, marks=pytest.mark.deep)])
def test_the_machine(runs):
    reached = Machine.run(max_examples=runs, steps=15)
    every_clause = {clause.id for clause in outline(PlanDeSecours()).clauses}
    assert every_clause - reached.clauses.keys() == {"table.secrets"}
    assert reached.refusals.keys() >= {"turn.order", "turn.choice", "pile.orient"}
    assert reached.phases.keys() == {"floor", "danger", "deal", "play", "follow", "over"}
    assert reached.finished and reached.disguises
    assert len(reached.claims) == len(PlanDeSecours().invariants()) and all(reached.claims.values())
