"""Two matches that differ only in what a seat cannot know address the same bytes to that seat.

`secrecy/twins.py` plays the twins, `secrecy/channels.py` lists what is compared, and `secrecy/rules.py` says
when a game's rules let the seat tell them apart.
"""

import json
from collections import Counter
from random import Random

import pytest
from attrs import evolve

from talaia_rules import CHANCE, Match, SecretError, View, new_game, to_json
from talaia_rules.adapters import results
from talaia_rules.adapters.pettingzoo import RulesEnv
from talaia_rules.core.refusals import refuse
from talaia_rules.frontend import Host
from talaia_rules.kit import kit_of
from talaia_rules.play.bots.line_up import bot_kinds
from talaia_rules.talaia.events import HandDealt, SaleChosen
from talaia_rules.talaia.state import TalaiaState
from tests.adapters.host import every_game
from tests.conformance.samples import states, tables, transitions
from tests.secrecy.channels import Side
from tests.secrecy.twins import Leak, chooser, through_a_match


def whole_match(game, seed, **effort):
    rng = Random(seed)
    return through_a_match(game.start(), chooser(game, rng), rng, **effort)


@pytest.mark.parametrize(
    ("name", "options", "matches", "in_full_every"),
    [("talaia", {}, 1, 4), ("plan-de-secours", {"danger": True}, 3, 2), ("tobago", {"volcano": True}, 1, 20)],
)
def test_twins_look_the_same_through_whole_matches(name, options, matches, in_full_every):
    game = new_game(name, 3, options)
    tally = sum((whole_match(game, seed, in_full_every=in_full_every) for seed in range(matches)), Counter())
    print(tally)
    assert tally["matches ended"] == matches
    assert tally["moves"] >= 30
    assert tally["runs of ten moves"] >= 1
    assert min(tally[key] for key in ("secret moves", "rewinds", "told apart by the rules")) >= 2


@pytest.mark.deep
@every_game
def test_twins_look_the_same_at_every_table(name):
    tally = sum((whole_match(game, seed) for game in tables(name) for seed in range(3)), Counter())
    assert tally["matches ended"] == 3 * len(tables(name))


@every_game
def test_a_seats_own_bot_plays_the_same_in_both_twins(name):
    rng, compared = Random(0), 0
    for state in states(name, 12):
        for seat in [actor for actor in state.to_act if actor is not CHANCE][:1]:
            twin = kit_of(state).probes().disguised(state, seat, rng)
            compared += twin != state
            for bot in bot_kinds(state.game).keys() - {"search"}:
                one, other = (Side(start) for start in (state, twin))
                assert last_move_of_bot(one, seat, bot) == last_move_of_bot(other, seat, bot)
    assert compared >= 4


def last_move_of_bot(side, seat, bot):
    assert "result" in json.loads(side.ask("bot", match=1, seat=seat, bot=bot))
    return json.loads(side.ask("save", match=1))["result"]["record"].rpartition("moves = ")[2]


@every_game
def test_nothing_of_the_hosts_passes_the_json_gate(name):
    step = next(step for step in transitions(name) if step.actor is CHANCE and step.events)
    match = Match(step.after.game, step.before.position()).play(CHANCE, step.move)
    smuggled = evolve(step.after.view(0), legal_moves=(step.move,))
    for secret in (
        match,
        match.moves,
        match.start,
        step,
        step.move,
        *step.events,
        step.after.position(),
        smuggled,
    ):
        with pytest.raises(SecretError):
            to_json(secret)


def wrap(patch, owner, name, leaky):
    """Replace a function by `leaky`, which is given the honest result and then the arguments."""
    honest = getattr(owner, name)
    patch.setattr(owner, name, lambda *arguments: leaky(honest(*arguments), *arguments))


def leak_in_the_view(patch):
    wrap(patch, TalaiaState, "view", lambda view, state, _: evolve(view, gone=state.table.undealt))


def leak_in_a_deal(patch):
    patch.setattr(HandDealt, "shown_to", lambda event, _: event)


def leak_in_a_secret_choice(patch):
    patch.setattr(SaleChosen, "shown_to", lambda event, _: event)


def leak_in_a_refusal(patch):
    def with_the_leftovers(refusal, state, *_):
        return refusal and refuse(refusal.clause, refusal.reason, **refusal.data, left=state.table.undealt)

    wrap(patch, TalaiaState, "refusal", with_the_leftovers)


def leak_of_the_initial_state(patch):
    wrap(patch, Match, "__repr__", lambda text, match: f"{text} from {match.start}")


def leak_of_the_move_log(patch):
    wrap(patch, results, "progress", lambda progress, _, match: progress | {"log": repr(match.moves)})


def leak_of_the_undo_stack(patch):
    honest = Host.rewind

    def rewind(hosted, move_count):
        undone = str(hosted.match.state.table.undealt)
        honest(hosted, move_count)
        object.__setattr__(hosted.match, "title", undone)

    patch.setattr(Host, "rewind", rewind)


def leak_of_another_agents_mask(patch):
    patch.setattr(RulesEnv, "moves", lambda env, _: env._codec.actions(env.match.state.view(first_seat(env))))


def first_seat(env):
    return next((actor for actor in env.match.state.to_act if actor is not CHANCE), None)


def leak_in_a_drawing(patch):
    latest = []
    wrap(patch, TalaiaState, "view", lambda view, state, _: latest.append(state) or view)
    wrap(patch, View, "_repr_svg_", lambda svg, _: f"{svg}<!-- {latest[-1].table.undealt} -->")


@pytest.mark.parametrize(
    ("plant", "channel"),
    [
        (leak_in_the_view, "view"),
        (leak_in_a_deal, "events"),
        (leak_in_a_secret_choice, "events"),
        (leak_in_a_refusal, "refusals"),
        (leak_of_the_initial_state, "repr"),
        (leak_of_the_move_log, "reply"),
        (leak_of_the_undo_stack, "service"),
        (leak_of_another_agents_mask, "observation"),
        (leak_in_a_drawing, "svg"),
    ],
)
def test_a_planted_leak_is_caught(plant, channel, monkeypatch):
    plant(monkeypatch)
    with pytest.raises(Leak) as caught:
        whole_match(new_game("talaia", 3), 0, in_full_every=100 if channel == "events" else 1)
    assert channel in caught.value.channels
