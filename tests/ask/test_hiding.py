"""Hide the cards of random real games: whatever an answer states as certain is what really happened."""

import random
import re

import pytest

from talaia_rules import CHANCE, Match, new_game
from talaia_rules.ask import ask
from talaia_rules.play import make_bot
from talaia_rules.records import Record, check_record

ISLANDS = {"Mallorca": "MA", "Menorca": "ME", "Ibiza": "IB", "Formentera": "FO"}
PUBLIC = ("round", "opener", "leader", "prices", "trump", "lighter", "tricks", "repelled", "smoke", "scores")


def seeds(count, deep):
    return [*range(count), *(pytest.param(seed, marks=pytest.mark.deep) for seed in range(count, deep))]


def real_game(game, rng, choose=None, most=700):
    match = Match(game)
    while (state := match.state).to_act and match.move_count < most:
        actor = state.to_act[0]
        if actor is CHANCE:
            move = state.random_outcome(rng)
        else:
            move = choose(state.view(actor)) if choose else rng.choice(state.legal_moves(actor))
        match = match.play(actor, move)
    return match.transitions()


def end_of(answer):
    assert check_record(Record.loads(answer.record.dumps())).status == "ok"
    return answer.record.match().state.position()


def talaia_rounds(seed):
    rng = random.Random(seed)
    game, rounds = new_game("talaia", 3 + seed % 3), {}
    for step in real_game(game, rng):
        if step.actor is not CHANCE:
            rounds.setdefault(step.before.position()["round"], []).append(step)
    return game, rng, list(rounds.values())


def plays_of(steps):
    return [step for step in steps if step.before.position()["phase"] == "tricks"]


def typed(steps, rng):
    return ", ".join(f"P{step.actor + 1}: " * rng.randrange(2) + str(step.move) for step in steps)


def public(state):
    return {key: state.position()[key] for key in PUBLIC}


@pytest.mark.parametrize("seed", seeds(3, 150))
def test_talaia_plays_come_to_what_they_did(seed):
    game, rng, rounds = talaia_rounds(seed)
    for plays in map(plays_of, rounds):
        first = rng.randrange(0, len(plays), game.players) * rng.randrange(2)
        seen = plays[first : rng.choice([len(plays), rng.randint(first + 1, len(plays))])]
        answer = ask(game, typed(seen, rng), public(seen[0].before))
        real, found = seen[-1].after.position(), end_of(answer)
        assert answer.legal
        assert {key: found[key] for key in PUBLIC} == {key: real[key] for key in PUBLIC}
        for inference in answer.inferences:
            seat = int(inference[1]) - 1
            held = real["hands"][seat] + real["stored"][seat]
            assert not [name for name in re.findall(r"no (\w+)", inference) if ISLANDS[name] in held]


@pytest.mark.parametrize("seed", seeds(3, 150))
def test_a_talaia_trick_with_its_trump_hidden_is_among_the_cases(seed):
    game, rng, rounds = talaia_rounds(seed)
    for plays in map(plays_of, rounds):
        first = rng.randrange(0, len(plays), game.players)
        trick = plays[first : first + game.players]
        before, after = trick[0].before.position(), trick[-1].after.position()
        answer = ask(game, typed(trick, rng), {"leader": before["leader"], "prices": before["prices"]})
        cases = [case.verdict for case in answer.cases if f"trump={before['trump']})" in case.condition]
        verdict = cases[0] if cases else answer.verdict
        assert len(answer.text.splitlines()) < 15
        assert verdict.startswith(
            f"{after['leader']} wins" if after["tricks"] != before["tricks"] else "Nobody"
        )
        assert ("repels" in verdict) == (after["repelled"] != before["repelled"])
        moved = {
            ISLANDS[name]: int(price) for name, price in re.findall(r"(\w+) \w+ (?:to|at) (\d)", verdict)
        }
        assert before["prices"] | moved == after["prices"]


@pytest.mark.parametrize("seed", seeds(3, 150))
def test_one_talaia_hand_is_enough_to_judge_its_play(seed):
    game, rng, rounds = talaia_rounds(seed)
    for plays in map(plays_of, rounds):
        place = rng.randrange(len(plays))
        step, trick = plays[place], plays[place - place % game.players : place]
        hand = step.before.position()["hands"][step.actor]
        card = rng.choice(hand.split())
        play = card + rng.choice([" board", " pillage"] if card == "X" else ["", " fire", " smoke"])
        facts = public([*trick, step][0].before)
        answer = ask(game, f"{typed(trick, rng)}. I hold {hand}. May I play {play}?", facts)
        refusal = step.before.refusal(step.actor, game.parse_move(play))
        assert answer.record.expect.get("refused") == (refusal and refusal.clause)
        assert answer.legal == (refusal is None)


@pytest.mark.parametrize("seed", seeds(3, 150))
def test_a_talaia_round_or_its_sheet_gives_the_real_scores(seed):
    game, rng, rounds = talaia_rounds(seed)
    for steps in rounds:
        plays = plays_of(steps)
        start, sheet, real = plays[0].before, plays[-1].after.position(), steps[-1].after.position()
        llotja = ", ".join(f"P{step.actor + 1}: {step.move}" for step in steps[len(plays) :])
        facts = {key: start.position()[key] for key in ("round", "leader", "prices", "smoke", "scores")}
        tallies = {key: sheet[key] for key in ("round", "tricks", "repelled", "trump", "lighter", "prices")}
        whole = ask(game, f"{typed(plays, rng)} / {llotja}", facts)
        for answer in (whole, ask(game, llotja, tallies | {"scores": facts["scores"]})):
            assert answer.record.expect == {"scores": real["scores"], "prices": real["prices"]}


@pytest.mark.parametrize("seed", seeds(4, 300))
def test_a_pile_is_revealed_as_it_was(seed):
    rng = random.Random(seed)
    game = new_game("plan-de-secours", 2 + seed % 4, {"danger": seed % 2 == 1})

    def seldom_lost(view):
        others = [move for move in view.legal_moves if str(move) != "lost"]
        return rng.choice(others if others and rng.random() < 0.7 else view.legal_moves)

    pile = []
    for step in real_game(game, rng, seldom_lost):
        for event in step.events:
            match type(event).__name__:
                case "TilePlayed":
                    pile.append(str(event.tile))
                case "LostDeclared":
                    pile.append(f"P{event.seat + 1} says lost")
                case "FollowAnswered":
                    pile.append(f"P{event.seat + 1} {'follows' if event.follows else 'passes'}")
                case "PathRevealed":
                    before = step.before.position()
                    facts = {key: before[key] for key in ("floors", "dangers", "scores")}
                    answer, pile = ask(game, ", ".join(pile), facts), []
                    assert end_of(answer)["scores"] == list(step.after.scores)
                    assert (f"lost at tile {event.lost_at}," if event.lost_at else "sound") in answer.verdict


@pytest.mark.parametrize("seed", seeds(1, 20))
def test_tobago_sites_and_sharings_are_the_real_ones(seed):
    rng, game = random.Random(seed), new_game("tobago", 2 + seed % 3)
    steps = real_game(game, rng, make_bot(game, "purposeful", rng).choose, most=200)
    checked, sharing = [], None
    for step in steps:
        word, before, after = str(step.move).split(), step.before.position(), step.after.position()
        if word[0] == "clue" and not after["lifted"][index := int(word[1][1]) - 1] and rng.random() < 0.3:
            clues = [laid.split()[-1] for laid in after["treasures"][index].split(",")]
            facts = {key: after[key] for key in ("island", "huts", "palms", "statues")}
            assert end_of(ask(game, ", ".join(clues), facts))["sites"][0] == after["sites"][index]
            checked.append("sites")
        elif word[0] == "dig":
            roses = re.findall(r"P\d", before["treasures"][int(word[1][1]) - 1])
            sharing = [f"roses {' '.join(roses)}", f"P{step.actor + 1} digs"]
            facts = {key: before[key] for key in ("gold", "amulets")}
        elif sharing and before["phase"] != "top-up":
            sharing.append(
                f"gold {' '.join(word[2:])}" if word[0] == "shuffle" else f"P{step.actor + 1} {step.move}"
            )
            if after["phase"] not in ("offer", "curse"):
                found, sharing = end_of(ask(game, ". ".join(sharing), facts)), None
                assert (found["gold"], found["amulets"]) == (after["gold"], after["amulets"])
                checked.append("sharing")
    assert set(checked) == {"sites", "sharing"}
