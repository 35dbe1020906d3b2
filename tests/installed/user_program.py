"""A user's program. CI runs it against the installed wheel, and checks it with `mypy --strict`."""

import random
from pathlib import Path
from typing import assert_type

from talaia_rules import CHANCE, Match, State, describe, new_game, to_json
from talaia_rules.talaia import Options, Talaia, TalaiaState, TalaiaView
from talaia_rules.talaia.events import GameWon

game = Talaia(players=4, options=Options(smoke_market="ignored"))
rng = random.Random(7)
state = game.start()
while state.to_act:
    actor = state.to_act[0]
    move = state.random_outcome(rng) if actor == CHANCE else rng.choice(state.legal_moves(actor))
    state, events = state.step(actor, move)
print(state.scores, state.winners)

assert_type(state, TalaiaState)
assert_type(state.view(0), TalaiaView)
assert isinstance(events[-1], GameWon)
assert events[-1].winners == state.winners

by_name = Match(new_game("talaia", players=4, options={"smoke_market": "ignored"}))
while by_name.state.to_act:
    now = by_name.state
    who = now.to_act[0]
    by_name = by_name.play(
        who, now.random_outcome(rng) if who == CHANCE else rng.choice(now.legal_moves(who))
    )

assert_type(by_name.state, State)
assert to_json(by_name.state.view(None))["winners"] == list(by_name.state.winners)
print(describe(by_name.game, by_name.seen_by(None)[-1], lang="fr"))

Path("saved.toml").write_text(by_name.dumps(), encoding="utf-8")
typed = Match.loads(by_name.dumps(), Talaia)
assert_type(typed.state, TalaiaState)
assert typed == by_name
