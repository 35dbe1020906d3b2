"""The library's three uses, as `make demo` shows them: a game, a question and a rulebook."""

import random
from pathlib import Path

from talaia_rules import CHANCE, describe, new_game
from talaia_rules.ask import ask
from talaia_rules.rulebook import rulebook

print("1. A game of Talaia, played at random through the library\n")
game, rng = new_game("talaia", players=3), random.Random(7)
state, moves, told = game.start(), 0, []
while state.to_act:
    actor = state.to_act[0]
    move = state.random_outcome(rng) if actor == CHANCE else rng.choice(state.legal_moves(actor))
    state, events = state.step(actor, move)
    moves += 1
    told += [
        f"   {describe(game, event)} [{event.clause}]" for event in events if event.shown_to(None) == event
    ]
print(*told[:10], f"   … and so on, for {moves} checked moves.", told[-1], sep="\n")

question = "Ann: 5 of Mallorca, Bob: salt 2 with smoke, Cleo: corsair pillages"
print(f'\n2. A question from a real table\n\n   $ talaia-rules ask talaia "{question}"')
print(*(f"   {line}" for line in ask("talaia", question).text.splitlines()), sep="\n")

page = Path("build", "talaia.html")
print(f"\n3. A rulebook, written from the same clauses\n\n   $ talaia-rules rulebook talaia --out {page}")
page.parent.mkdir(exist_ok=True)
rulebook(new_game("talaia")).save(page)
print(f"   Open {page} in a browser.\n\nTo ask your own question, first run: . .venv/bin/activate")
