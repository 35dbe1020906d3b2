"""The state machine: whole games and rare situations, over player counts and options.

`GameMachine` checks the named invariants, wrong moves, twin states and that old states stay as they were.
This adds the naive rules, the renaming of islands, and a search of all that a seat gets for others' cards.
"""

import json
import re
from random import Random

import pytest
from hypothesis import stateful
from hypothesis import strategies as st

from talaia_rules import CHANCE, Match, describe, to_json
from talaia_rules.talaia import Talaia
from talaia_rules.talaia.events import CorsairsRepelled, PriceMoved, TrickVoided, TrickWon
from talaia_rules.talaia.invariants import INVARIANTS
from talaia_rules.talaia.kit.probes import TalaiaProbes
from talaia_rules.text.spec import outline
from talaia_rules.verify import GameMachine, games
from tests.talaia import naive

SEEDS = st.integers(0, 2**16)
CARD = re.compile(r"\b(?:MA|ME|IB|FO)\d+")
REFUSING = {
    *("turn.order", "play.own-card", "play.follow", "play.corsair-lead", "corsair.board", "fire.once"),
    *("fire.light", "smoke.supply", "smoke.once", "letter.place", "sale.choose", "sale.final"),
    *("deal.size", "deal.cards"),
}
WITHOUT_EVENT_OR_REFUSAL = {
    "setup.deck",
    "setup.prices",
    "setup.smoke",
    "smoke.spent",
    "trick.winner",
    "market.effect",
    "table.secrets",
}


def renamed(text, names):
    return re.sub("MA|ME|IB|FO", lambda found: names.get(found[0], found[0]), text)


def hidden_from(position, seat):
    """The island cards that a seat has no way to know the place of."""
    others = [
        pile for key in ("hands", "stored") for owner, pile in enumerate(position[key]) if owner != seat
    ]
    return set(CARD.findall(" ".join([*others, position["undealt"]])))


class TalaiaMachine(GameMachine):
    games = games(Talaia)

    def begin(self, match):
        self.position = match.state.position()

    def check(self, step):
        before, self.position = self.position, step.after.position()
        if before["phase"] == "tricks":
            assert self._naive_verdict(before, step.actor, str(step.move)) is None
            if len(before["trick"]) + 1 == step.before.game.players:
                self._check_outcome(before, step)
        if before["phase"] != self.position["phase"] != "deal" and step.after.to_act:
            self._check_that_nothing_hidden_is_named()
        self.coverage.phases["fourth Llotja of a whole game"] += (
            not step.after.to_act and self.match.start == self.match.game.start()
        )

    def _naive_verdict(self, position, seat, move):
        trick, hand = [naive.read(text) for text in position["trick"]], position["hands"][seat].split()
        options = self.match.game.options.values()
        return naive.refusing_clause(
            options, trick, hand, bool(position["trump"]), position["smoke"][seat], move
        )

    def _check_outcome(self, before, step):
        trick = [naive.read(text) for text in (*before["trick"], str(step.move))]
        trump = None if any("fire" in play.calls for play in trick) else before["trump"] or None
        clause, place, changes, repelled = naive.outcome(self.match.game.options.values(), trick, trump)
        leader = (step.actor + 1) % len(trick)
        (decided,) = step.events_of(TrickWon) + step.events_of(TrickVoided)
        assert (decided.clause, decided.seat) == (clause, (leader + (place or 0)) % len(trick))
        assert {event.island: event.change for event in step.events_of(PriceMoved)} == changes
        assert sum(event.count for event in step.events_of(CorsairsRepelled)) == repelled
        moved = {
            island: naive.bounded(price + changes.get(island, 0))
            for island, price in before["prices"].items()
        }
        assert self.position["prices"] == moved

    def _check_that_nothing_hidden_is_named(self):
        match = self.match
        for seat in (None, *range(match.game.players)):
            got = [match.state.view(seat), *match.seen_by(seat, max(0, match.move_count - 1))]
            named = set(CARD.findall(json.dumps([to_json(value) for value in got])))
            assert named.isdisjoint(hidden_from(self.position, seat))

    @stateful.rule(count=st.integers(1, 5), seed=SEEDS)
    def every_writable_move(self, count, seed):
        """At each of the next few moves, try everything that can be written, against the naive rules too."""
        rng = Random(seed)
        for _ in range(count):
            if not (state := self.match.state).to_act:
                return
            actor, game = rng.choice(state.to_act), state.game
            legal, hidden, worded = set(state.legal_moves(actor)), hidden_from(self.position, actor), set()
            for move in TalaiaProbes().writable_moves(state, rng):
                self._try(actor, move, listed=move in legal)
                refusal = state.refusal(actor, move)
                if self.position["phase"] == "tricks" and hasattr(move, "card"):
                    assert (refusal and refusal.clause) == self._naive_verdict(
                        self.position, actor, str(move)
                    )
                if refusal and actor is not CHANCE and refusal.reason not in worded:
                    worded.add(refusal.reason)
                    message = re.sub(r"(Ma|Me|Ib|Fo)[a-z]+ (\d+)", r"\1\2", describe(game, refusal)).upper()
                    assert set(CARD.findall(message)) & hidden <= set(CARD.findall(str(move)))
            self.burst(1, rng.randrange(2**16), skilled=False)

    @stateful.rule(seed=SEEDS)
    def on_to_the_llotja(self, seed):
        """Stop where random bursts seldom do: at a letter or a sale."""
        for step in range(60):
            if self.position["phase"] not in ("deal", "tricks"):
                break
            self.burst(1, seed + step, skilled=False)
        self.every_writable_move(2, seed)

    @stateful.rule(seed=SEEDS)
    def renaming_the_islands_changes_nothing_but_the_names(self, seed):
        rng, game, islands = Random(seed), self.match.game, list(self.position["prices"])
        names = dict(zip(islands, rng.sample(islands, len(islands)), strict=True))

        def twin_of(position):
            return game.start(json.loads(renamed(json.dumps(position), names)))

        twin = twin_of(self.position)
        for _ in range(8):
            if not (state := self.match.state).to_act:
                return
            actor = rng.choice(state.to_act)
            moves = {move: game.parse_move(renamed(str(move), names)) for move in state.legal_moves(actor)}
            assert (twin.to_act, set(twin.legal_moves(actor))) == (state.to_act, set(moves.values()))
            move = state.random_outcome(rng) if actor is CHANCE else rng.choice(list(moves))
            self.play(actor, move)
            twin, _ = twin.step(actor, game.parse_move(renamed(str(move), names)))
            assert twin == twin_of(self.position)

    @stateful.precondition(lambda self: self.match.start != self.match.game.start())
    @stateful.rule(seed=SEEDS)
    def rare_situations(self, seed):
        """Play a trick in which all pillage, and then look through small positions for several letters.

        Uniform play meets such a trick about once in 300 games.
        """
        rng, game = Random(seed), self.match.game
        pillage, board = game.parse_move("X pillage"), game.parse_move("X board")
        self._restart(Match(Talaia(3, game.options), {"hands": ["MA1 X", "ME1 X", "IB1 X"]}))
        for seat in range(3):
            self._try(seat, board, listed=board in self.match.state.legal_moves(seat))
            self.play(seat, pillage)
        for _ in range(10):
            position = TalaiaProbes().situation(game, rng)
            if position.get("phase") == "letters":
                self._restart(Match(game, position))
                self.every_writable_move(1, seed)


@pytest.mark.parametrize("examples", [60, pytest.param(1000, marks=pytest.mark.deep)])
def test_the_machine_reaches_the_fourth_llotja_and_triggers_every_clause(examples):
    reached = TalaiaMachine.run(max_examples=examples, steps=15)
    clauses = {clause.id for clause in outline(Talaia()).clauses}
    assert set(reached.refusals) == REFUSING
    assert clauses - set(reached.clauses) - REFUSING == WITHOUT_EVENT_OR_REFUSAL
    assert {claim.name for claim in INVARIANTS if not reached.claims[claim.name]} == set()
    assert WITHOUT_EVENT_OR_REFUSAL.issubset(clause for claim in INVARIANTS for clause in claim.clauses)
    assert reached.phases["fourth Llotja of a whole game"] >= 3
    assert reached.disguises >= 20
