"""Possible worlds: every sample replays to the same sight, and the current deal is drawn evenly."""

from collections import Counter
from itertools import permutations, product
from math import sqrt
from random import Random

import pytest

from talaia_rules import CHANCE, IllegalMove, InputError, Match, new_game
from talaia_rules.kit import kit_of
from talaia_rules.play import PossibleWorlds
from talaia_rules.talaia import CORSAIR, Deal, Options, Talaia


def any_game(rng):
    readings = {spec.name: rng.choice(spec.allowed) for spec in Options.specs() if not spec.is_number}
    return new_game("talaia", rng.choice([3, 4, 5]), {**readings, "smoke_cards": rng.choice([0, 2, 9])})


def played_out(match, rng, moves=1000):
    """Random play that often holds corsairs back, so that letters are common."""
    hoarding = rng.random() < 0.5
    while match.state.to_act and match.move_count < moves:
        actor = rng.choice(match.state.to_act)
        legal = match.state.legal_moves(actor)
        legal = [move for move in legal if not (hoarding and str(move).startswith("X"))] or legal
        match = match.play(actor, match.state.random_outcome(rng) if actor is CHANCE else rng.choice(legal))
    return match


def worlds_of(match, seat):
    return PossibleWorlds(
        match.game, match.state.view(seat), match.seen_by(seat), start=match.start.view(seat)
    )


def typed(moves=(), players=3, options=None, **position):
    match = Match(new_game("talaia", players, options), position)
    for line in moves:
        match = match.play(match.state.to_act[0], match.game.parse_move(line))
    return match


def replay_samples(seeds):
    """Replay 50 samples a seed from scratch, a third of them from typed positions. Counts them by phase."""
    phases = Counter()
    for seed in seeds:
        rng = Random(seed)
        game = any_game(rng)
        whole = played_out(Match(game), rng)
        by_phase = {}
        for number, step in enumerate(whole.transitions(), 1):
            by_phase.setdefault(step.after.view(None).phase, []).append(number)
        for _ in range(10):
            moments = by_phase.get(rng.choice(["tricks"] * 4 + list(by_phase)))
            match = whole.at(rng.choice(moments))
            if rng.random() < 1 / 3:
                begin = max(0, match.move_count - rng.choice([0, 1, 2, 5, 20, 70]))
                moves, match = match.moves[begin:], Match(game, match.at(begin).state.position())
                for actor, move in moves:
                    match = match.play(actor, move)
            seat = rng.choice([None, *range(game.players)])
            worlds, events = worlds_of(match, seat), match.seen_by(seat)
            for _ in range(5):
                world = worlds.sample(rng)
                replay = Match(game, world.start.position())
                for actor, move in world.moves:
                    replay = replay.play(actor, move)
                assert replay.start.view(seat) == match.start.view(seat), seed
                assert replay.seen_by(seat) == events, seed
                assert replay.state.view(seat) == match.state.view(seat), seed
                phases[match.state.view(None).phase] += 1
    return phases


def test_samples_replay_to_the_same_events_and_view():
    assert set(replay_samples(range(12))) == {"deal", "tricks", "letters", "sale", "over"}


@pytest.mark.deep
def test_none_of_ten_thousand_samples_is_impossible():
    assert replay_samples(range(100, 300)).total() == 10_000


def fitting_shuffles(match, seat):
    """By brute force: each deal of round 1 that replays to the same sight, and how many shuffles give it."""
    position = match.state.position()
    players = match.game.players
    others = [other for other in range(players) if other != seat]
    (_, dealt), *plays = match.moves
    played = [[move.card for actor, move in plays if actor == holder] for holder in range(players)]
    held = {
        other: list((Counter(dealt.hands[other]) - Counter(played[other])).elements()) for other in others
    }
    leftovers = list(match.game.parse_move(f"sell {position['undealt'] or 'none'}").cards)
    deals = set()
    for order in permutations([card for cards in held.values() for card in cards] + leftovers):
        cards = iter(order)
        deals.add(
            Deal(
                played[holder] + [next(cards) for _ in held[holder]]
                if holder in held
                else dealt.hands[holder]
                for holder in range(players)
            )
        )
    shuffles = {}
    for deal in deals:
        try:
            replay = Match(match.game).play(CHANCE, deal)
            for actor, move in plays:
                replay = replay.play(actor, move)
        except IllegalMove:
            continue
        if replay.seen_by(seat) == match.seen_by(seat):
            # Tell the four corsairs apart, and send each to a hand or to the leftovers.
            wanted = [hand.count(CORSAIR) for hand in deal.hands]
            homes = product(range(players + 1), repeat=4)
            shuffles[deal] = sum(
                [home.count(holder) for holder in range(players)] == wanted for home in homes
            )
    return shuffles, len(deals)


def departure(drawn, weights):
    """Pearson's chi-square, in standard deviations above its mean."""
    scale = drawn.total() / sum(weights.values())
    chi_square = sum(
        (drawn[deal] - weight * scale) ** 2 / (weight * scale) for deal, weight in weights.items()
    )
    return (chi_square - (len(weights) - 1)) / sqrt(2 * (len(weights) - 1))


ENDINGS = [(3, {}, 34, 0), (4, {}, 45, 0), (3, {"corsair_lead": "free"}, 35, 1), (5, {}, 46, 2)]


@pytest.mark.parametrize(("players", "options", "moves", "seat"), ENDINGS)
def test_small_endings_are_drawn_as_often_as_enumeration_says(players, options, moves, seat):
    game = new_game("talaia", players, options)
    # The first ending in which play rules some deals out and the corsairs make the rest unequal.
    for seed in range(200):
        match = played_out(Match(game), Random(seed), moves)
        hidden = match.state.position()
        del hidden["hands"][seat], hidden["stored"][seat]
        if " ".join([*hidden["hands"], *hidden["stored"], hidden["undealt"]]).count("X") not in (1, 2):
            continue
        shuffles, arrangements = fitting_shuffles(match, seat)
        if 4 <= len(shuffles) < arrangements and (players == 5 or len(set(shuffles.values())) > 1):
            break
    else:
        pytest.fail("no such ending")

    histories = kit_of(game).worlds().histories(game, match.start.view(seat), match.seen_by(seat))
    rng = Random(1)
    drawn = Counter(histories.draw(rng)[1][0][1] for _ in range(1500))
    assert set(drawn) == set(shuffles)
    assert departure(drawn, shuffles) < 4
    if players < 5:
        assert departure(drawn, dict.fromkeys(shuffles, 1)) > 4, "the test cannot tell weights apart"


def holdings(match, viewer, seat, key="hands"):
    worlds, rng = worlds_of(match, viewer), Random(0)
    return [worlds.sample(rng).state.position()[key][seat] for _ in range(60)]


HANDS = ["MA1 MA2 MA3 X", "ME1 ME2 ME3 X", "IB1 IB2 IB3 IB4"]


@pytest.mark.parametrize(
    ("moves", "options", "shows_void"),
    [
        (["MA1", "ME1"], {}, True),
        (["MA1", "ME1 fire"], {}, True),
        (["MA1", "X board"], {}, True),
        (["MA1", "X pillage"], {}, False),
        (["X pillage", "ME1"], {}, False),
        (["X pillage", "ME1 fire"], {"corsair_lead": "free"}, False),
    ],
)
def test_what_shows_a_void(moves, options, shows_void):
    played = typed(moves, options=options, hands=HANDS)
    on_the_table = Match(played.game, played.state.position())
    for match in (played, on_the_table):
        assert any("MA" in hand for hand in holdings(match, 0, 1)) is not shows_void


@pytest.mark.parametrize(("reading", "shows_void"), [("next_island", True), ("free", False)])
def test_a_discard_after_a_corsair_lead(reading, shows_void):
    match = typed(["X pillage", "ME1", "IB1"], options={"corsair_lead": reading}, hands=HANDS)
    assert any("ME" in hand for hand in holdings(match, 0, 2)) is not shows_void


def test_a_stored_card_was_in_hand_all_round_and_is_no_corsair():
    match = typed(["MA1", "ME1", "MA9"], hands=["MA1 MA2", "ME1 ME2", "MA9 IB2"])
    assert {card[:2] for card in holdings(match, 0, 1, "stored")} == {"ME", "IB"}


def test_a_waiting_choice_of_sale_may_be_any_legal_one():
    match = typed(round=2, phase="sale", warehouses=["", "MA1", ""], stored=["IB1", "IB2", "IB3"])
    match = match.play(1, match.game.parse_move("sell MA1"))
    kinds = {("MA1" in choice.split(), len(choice.split())) for choice in holdings(match, 0, 1, "choices")}
    assert kinds == {(False, 2), (True, 2), (True, 3)}


def test_a_finished_match_has_one_world():
    match = played_out(Match(Talaia()), Random(3))
    assert PossibleWorlds(match.game, match.state.view(None), match.seen_by(None)).sample(Random(0)) == match


def test_samples_do_not_depend_on_the_true_secrets():
    match = played_out(Match(Talaia()), Random(4), 70)
    twin = worlds_of(match, 2).sample(Random(0))
    assert twin != match
    assert worlds_of(twin, 2).sample(Random(5)) == worlds_of(match, 2).sample(Random(5))


def test_a_sight_that_no_match_gives_is_refused():
    match = played_out(Match(Talaia()), Random(5), 70)
    view, events = match.state.view(0), match.seen_by(0)
    for wrong in (events[1:], events[:-1], events[40:], events[::-1], events * 2, match.seen_by(1), ()):
        with pytest.raises(InputError, match="no match gives"):
            PossibleWorlds(match.game, view, wrong)
    with pytest.raises(InputError, match="seen_by"):
        PossibleWorlds(match.game, view, match.transitions()[0].events)
    for game, wrong in ((match.game, match.state), (Talaia(3), view)):
        with pytest.raises(InputError, match="expected a view"):
            PossibleWorlds(game, wrong, events)


def test_a_typed_position_needs_its_first_view():
    match = typed(["MA1"], hands=HANDS)
    with pytest.raises(InputError, match="`start`"):
        PossibleWorlds(match.game, match.state.view(0), match.seen_by(0))


def test_a_game_without_worlds_says_so():
    game = new_game("plan-de-secours")
    with pytest.raises(InputError, match="has no possible worlds"):
        PossibleWorlds(game, game.start().view(0), ())
