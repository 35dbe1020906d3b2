"""House rules: each decision can be replaced, and no impossible answer gets into a state."""

import runpy
from pathlib import Path
from random import Random

import pytest

from talaia_rules import CHANCE, PositionError, describe
from talaia_rules.core.claims import Transition, broken
from talaia_rules.frontend import prompt
from talaia_rules.house import HouseRuleError, HouseRules, replace
from talaia_rules.kit import kit_of
from talaia_rules.play import play_match
from talaia_rules.tobago import Cell, Pawn, Terrain, Tobago, decisions
from talaia_rules.tobago import events as ev
from talaia_rules.tobago.decisions import CellSet, CurseCost, Die, Habitat, Penalty, Pursuit, Transfer
from talaia_rules.tobago.moves import BuyLegs
from talaia_rules.tobago.phases import Turn
from talaia_rules.tobago.rules.hunters import is_caught_at_once
from tests.driving import after, legal, only, play, refused
from tests.tobago.tables import LOCATED, at, cells, seen

HOUSES = Path(__file__).parents[2] / "docs" / "houses"
ALL = [decision.usual for decision in Tobago.types.decisions]

CURSED = {"phase": "mix", "queue": "P1 P1", "pile": "X 2", "gold_deck": "4"}
LAST_OFFER = {"phase": "offer", "queue": "P1", "shown": "2", "gold_deck": ""}
# For each decision, a position and the moves that lead the engine to ask it.
ASKING = {
    decisions.clue_sites: (at("A0 C0", hands=["in-lake", ""]), "clue T1 in-lake"),
    decisions.legs_in_move: (at("A0 C0"), "go A1"),
    decisions.transfers: (at("A0 A1 C0", gold=["2", "3 5", "4"], amulets=[0, 1, 1]), "go A1"),
    decisions.amulet_target: (at("A0 C0", statues="B2 W", **LAST_OFFER), "accept"),
    decisions.is_caught: (at("A2 C0", tribes="A3", gold=["2", ""]), "go A3", "give 2", "d6 6"),
    decisions.score: (at("A0 C0", **LAST_OFFER), "accept"),
    decisions.offer_order: (at("A2 C0", treasures=[LOCATED]), "dig T1"),
    decisions.curse_cost: (at("A0 C0", gold=["3 5", ""], **CURSED), "shuffle gold X 2"),
    decisions.cursed_seats: (
        at("A0 C0 C1", gold=["3 5", "2", "4"], **CURSED | {"queue": "P2 P1 P2"}),
        "shuffle gold X 2",
    ),
    decisions.cell_after_attack: (at("A2 C0", panthers="A3", crocodiles="B1"), "go A3", "d6 6"),
    decisions.pursuit: (at("A0 -", panthers="A4", turn="P2", volcano="C5"), "end", "d10 3"),
    decisions.habitat: (at("A1 C0", panthers="A3", turn="P2"), "end"),
    decisions.is_wounded: (at("A2 C0", panthers="A3"), "go A3", "d6 6"),
    decisions.penalty: (at("A2 C0", panthers="A3", gold=["3 5", ""], amulets=[1, 0]), "go A3", "d6 1"),
    decisions.volcano_wakes: (at("A0 C0", phase="wake"), "d12 C1"),
    decisions.winners: (at("A0 C0", **LAST_OFFER), "accept"),
}


def house_of(answers):
    rules = [replace(decision, en="Our way.")(answer) for decision, answer in answers.items()]
    return HouseRules(Tobago, "ours", rules=rules)


def under(house, state):
    position = {key: value for key, value in state.position().items() if key != "scores"}
    return state.game.with_house(house).start(position)


def answering(decision, answer):
    """The state and the last events, when a house gives this answer or this function's."""
    state, *moves = ASKING[decision]
    house = house_of({decision: answer if callable(answer) else lambda *facts: answer})
    state, events = play(under(house, state), *moves)
    assert state.game.start(state.position()) == state
    assert all(describe(state.game, event, lang=lang) for event in events for lang in ("en", "fr"))
    return state, events


def test_every_decision_is_public_and_tried_here():
    assert (
        set(ALL)
        == ASKING.keys()
        == {getattr(decisions, name) for name in decisions.__all__ if name.islower()}
    )


@pytest.mark.parametrize("decision", ALL)
def test_a_decision_is_given_no_hand_and_no_deck(decision):
    given = []

    def spy(*facts):
        given.extend(facts)
        return decision(*facts)

    answering(decision, spy)
    assert given
    assert not [fact for fact in given if hasattr(fact, "hands") or hasattr(fact, "gold_deck")]


def test_a_clue_may_allow_other_sites():
    def lakes_include_rivers(game, board, clue):
        rivers = board.island.terrain[Terrain.RIVER] if str(clue) == "in-lake" else CellSet()
        return decisions.clue_sites(game, board, clue) | rivers

    state, _ = answering(decisions.clue_sites, lakes_include_rivers)
    assert seen(state, "sites")[0] == "B1 B2 B4 B5 C2 C5"


def test_a_move_may_have_more_legs():
    assert answering(decisions.legs_in_move, 5)[1] == [ev.LegMoved("move.legs", 0, Cell.A0, Cell.A1, 4)]


def test_offers_may_go_to_the_oldest_rose_first():
    state, _ = answering(decisions.offer_order, lambda game, table, roses, discoverer: roses[::-1])
    assert seen(state, "queue") == ["P2", "P1", "P1"]


def test_a_curse_may_spare_the_poorest_as_they_stood_when_it_turned_up():
    def all_but_the_poorest(game, table, roses):
        least = min(sum(player.gold) for player in table.players)
        return {seat for seat in roses if sum(table.players[seat].gold) > least}

    state, events = answering(decisions.cursed_seats, all_but_the_poorest)
    assert only(events, ev.CurseTurnedUp) == [ev.CurseTurnedUp("share.curse", (0,))]
    assert only(events, ev.CursePassedOver) == [ev.CursePassedOver("share.struck", (1,))]
    assert seen(state, "gold") == ["3", "2", "4"]
    assert len({player.roses for player in state.view(None).players}) == 1


def test_a_curse_may_strike_nobody():
    state, events = answering(decisions.cursed_seats, [])
    assert seen(state, "gold") == ["3 5", "2", "4"]
    (curse,) = only(events, ev.CurseTurnedUp)
    assert describe(state.game, curse) == "The next card is a curse, which strikes nobody."


def test_a_predator_may_flee_or_leave_the_game():
    state, events = answering(decisions.cell_after_attack, Cell.A4)
    assert events[-1] == ev.PredatorFled("meet.after", Pawn.PANTHER1, Cell.A4)
    assert seen(state, "panthers", "crocodiles") == ("A4", "B1")
    state, events = answering(decisions.cell_after_attack, None)
    assert events[-1] == ev.PredatorRemoved("meet.after", Pawn.PANTHER1)
    assert [hunter.cell for hunter in state.view(None).hunters] == [Cell.B1]


def test_a_curse_may_cost_a_card_for_each_rose():
    def per_rose(game, table, seat, roses):
        return CurseCost(gold=table.players[seat].gold[:roses])

    _, events = answering(decisions.curse_cost, per_rose)
    assert only(events, ev.GoldLost) == [
        ev.GoldLost("share.curse", 0, 3, 5),
        ev.GoldLost("share.curse", 0, 5, 0),
    ]


@pytest.mark.parametrize(("choice", "left"), [("lose gold", ("5", 2)), ("lose amulet", ("3 5", 0))])
def test_a_player_chooses_between_the_two_costs_of_a_curse(choice, left):
    house = house_of({decisions.curse_cost: lambda *facts: CurseCost(gold=(3,), amulets=2)})
    state = under(house, at("A0 C0", gold=["3 5", ""], amulets=[2, 0], **CURSED))
    assert next(zip(*seen(after(state, "shuffle gold X 2", choice), "gold", "amulets"), strict=True)) == left


@pytest.mark.parametrize(("steps", "cell"), [(1, "A3"), (3, "A1"), (9, "A0")])
def test_a_hunter_may_come_from_afar_and_take_several_steps(steps, cell):
    _, events = answering(decisions.pursuit, Pursuit((0,), steps))
    assert only(events, ev.HunterStepped) == [
        ev.HunterStepped("hunt.step", Pawn.PANTHER1, Cell.A4, Cell[cell], 0, False)
    ]


def test_a_hunter_may_be_barred_even_from_the_cell_where_it_starts():
    state, events = answering(decisions.habitat, Habitat(CellSet(cells("C0"))))
    assert (seen(state, "panthers"), len(only(events, ev.HunterStayed))) == ("A3", 1)


def test_a_predator_may_wound_on_any_face():
    assert only(answering(decisions.is_wounded, True)[1], ev.Penalised) == [
        ev.Penalised("meet.penalty", 0, True)
    ]


@pytest.mark.parametrize(
    ("cost", "events", "turn"),
    [
        (Penalty(), [ev.NothingLost("meet.penalty", 0)], "P1"),
        (Penalty(gold=(3,)), [ev.GoldLost("meet.penalty", 0, 3, 5)], "P1"),
        (
            Penalty(1, amulets=1),
            [ev.AmuletLost("meet.penalty", 0), ev.Penalised("meet.penalty", 0, False)],
            "P2",
        ),
    ],
)
def test_a_penalty_may_cost_turns_gold_or_an_amulet(cost, events, turn):
    state, logged = answering(decisions.penalty, cost)
    assert ([event for event in logged if event.clause == "meet.penalty"], seen(state, "turn")) == (
        events,
        turn,
    )


def test_the_volcano_may_wake_on_any_face():
    assert seen(answering(decisions.volcano_wakes, True)[0], "phase") == "fissures"


def test_a_tribe_may_accept_any_gift():
    state, events = answering(decisions.is_caught, False)
    assert (events, seen(state, "turn")) == ([ev.GiftRolled("meet.tribe", 0, 6, 2, False)], "P1")


@pytest.mark.parametrize(("target", "risen"), [(Cell.C5, "C5"), (None, "")])
def test_an_amulet_may_rise_elsewhere_or_not_at_all(target, risen):
    assert seen(answering(decisions.amulet_target, target)[0], "risen", "statues") == (risen, "B2 NW")


def test_each_amulet_may_be_worth_one_gold():
    def with_amulets(game, table, seat):
        return decisions.score(game, table, seat) + table.players[seat].amulets

    start = at("A0 C0", gold=["3", "4"], amulets=[0, 2], **LAST_OFFER)
    assert after(start, "accept").winners == (0,)
    game = start.game.with_house(house_of({decisions.score: with_amulets}))
    state, events = play(game.start(start.position() | {"scores": [3, 6]}), "accept")
    assert (state.view(0).scores, events[-1]) == ((5, 6), ev.GameWon("game.winner", (1,), 6, False))


def test_an_explorer_may_steal_an_amulet_where_a_leg_ends():
    def pickpocket(game, table, seat, others, legs_left):
        return [Transfer(other, seat, amulets=1) for other in others if table.players[other].amulets][:1]

    state = under(house_of({decisions.transfers: pickpocket}), at("A0 A1 A2", amulets=[0, 2, 0]))
    state, events = play(state, "go A1")
    assert describe(state.game, events[-1]) == "P2 hands P1 1 amulet. House rule: Our way."
    assert seen(after(state, "go A2"), "amulets") == [1, 1, 0]


def test_gold_may_pass_both_ways_and_the_decision_is_told_who_is_there():
    def swap(game, table, seat, others, legs_left):
        assert (seat, others, legs_left) == (0, (1,), 2)
        return [Transfer(0, 1, gold=(2,)), Transfer(1, 0, gold=(5,))]

    state, events = answering(decisions.transfers, swap)
    assert seen(state, "gold") == ["5", "2 3", "4"]
    assert events[1:] == [
        ev.GoldHandedOver("move.company", 0, 1, 2),
        ev.GoldHandedOver("move.company", 1, 0, 5),
    ]


ROLL_TO_MOVE = house_of({decisions.legs_in_move: lambda *facts: Die((2, 2, 3, 3, 4, 4))})


@pytest.mark.parametrize(("face", "legs"), [(1, 2), (2, 2), (3, 3), (6, 4)])
def test_chance_may_roll_for_the_legs_of_a_move(face, legs):
    rolling = after(under(ROLL_TO_MOVE, at("A0 C0")), "go A1")
    assert (rolling.to_act, seen(rolling, "phase", "going")) == ((CHANCE,), ("legs", "A1"))
    assert rolling.game.start(rolling.position()) == rolling
    assert refused(rolling, "d10 3")[1] == "wrong-kind-of-move"
    state, events = play(rolling, f"d6 {face}")
    assert events == [
        ev.LegsRolled("move.legs", 0, face, legs),
        ev.LegMoved("move.legs", 0, Cell.A0, Cell.A1, legs - 1),
    ]
    assert after(state, "go A2").to_act == (0,)


def test_a_move_bought_with_an_amulet_is_rolled_for_too():
    state = under(ROLL_TO_MOVE, at("A0 C0", amulets=[1, 0]))
    rolling, _ = state.step(0, BuyLegs())
    assert rolling.game.start(rolling.position()) == rolling
    assert seen(after(rolling, "d6 5"), "extra_legs", "action", "amulets") == (4, "none", [0, 0])


@pytest.mark.parametrize(
    ("house", "change"),
    [(None, {}), *((ROLL_TO_MOVE, change) for change in ({"going": "C5"}, {"action": "none"}, {"legs": 1}))],
)
def test_a_position_waits_for_the_legs_only_where_the_rules_would(house, change):
    rolling = after(under(ROLL_TO_MOVE, at("A0 C0")), "go A1")
    with pytest.raises(PositionError, match="a house that rolls for legs"):
        rolling.game.with_house(house).start(rolling.position() | change)


def test_bots_prompts_and_encodings_cope_with_a_roll_for_legs():
    state = under(ROLL_TO_MOVE, at("A0 C0"))
    assert "The d6 then gives the move its legs." in prompt(state.game, state.view(0)).text
    codec = kit_of(state).encoding().codec(state.game)
    assert not any(codec.features(after(state, "go A1").view(0))["phase"])
    match = play_match(Tobago(2).with_house(ROLL_TO_MOVE), ["purposeful"], cap=150)
    assert any(step.events_of(ev.LegsRolled) for step in match.transitions())


@pytest.mark.parametrize(("players", "option", "size"), [(2, 0, 6), (3, 0, 4), (2, 3, 3), (4, 5, 5)])
def test_an_option_sets_the_size_of_a_hand(players, option, size):
    state = at(" ".join(["A0"] * players), hand_size=option)
    assert len(after(state, "swap").view(0).hand) == size


def test_the_poorest_may_win():
    state, events = answering(decisions.winners, [1])
    assert (state.winners, events[-1]) == ((1,), ev.GameWon("game.winner", (1,), 0, False))


IMPOSSIBLE = {
    decisions.clue_sites: [CellSet([Cell.C39]), {Cell.A0}],
    decisions.legs_in_move: [
        0,
        21,
        True,
        "3",
        Die((1, 2)),
        Die((0, 1, 2, 3, 4, 5)),
        Die(6),
        (1, 2, 3, 4, 5, 6),
    ],
    decisions.transfers: [
        *([Transfer(*seats)] for seats in ((0, 0), (2, 0), (0, 2), (0, 3), (None, 0))),
        [Transfer(1, 0, gold=(2,))],
        [Transfer(1, 0, amulets=-1)],
        [Transfer(1, 0, amulets=1)] * 2,
        [Transfer(1, 0, gold=(5,))] * 2,
        [(1, 0)],
        Transfer(1, 0),
    ],
    decisions.amulet_target: [Cell.C39, 1, [Cell.A0]],
    decisions.is_caught: [1],
    decisions.score: [1001, 1.5, True],
    decisions.offer_order: [(), (0, 1, 1), (0, 0, 1, 1), ("0", "0", "1")],
    decisions.curse_cost: [CurseCost((4,)), CurseCost((5, 5)), CurseCost(5), CurseCost(amulets=1), Penalty()],
    decisions.pursuit: [Pursuit((1,)), Pursuit((2,)), Pursuit((0, 0)), Pursuit((0,), 0), Pursuit(0), (0,)],
    decisions.habitat: [Habitat(CellSet([Cell.C39])), Habitat(CellSet(), (None,)), Habitat(CellSet(), 1)],
    decisions.is_wounded: [1],
    decisions.cursed_seats: [[2], [3], [0, 0], 0],
    decisions.cell_after_attack: [Cell.B4, Cell.C39, 1],
    decisions.penalty: [Penalty(3), Penalty(-1), Penalty(gold=(4,)), Penalty(amulets=2), Penalty(amulets=-1)],
    decisions.volcano_wakes: [1],
    decisions.winners: [[], [2], [-1], [0, 0], 0],
}


@pytest.mark.parametrize(
    ("decision", "answer"),
    [
        (decision, answer)
        for decision in ALL
        for answer in (None, "P1", *IMPOSSIBLE[decision])
        if answer is not None or decision not in (decisions.amulet_target, decisions.cell_after_attack)
    ],
)
def test_an_impossible_answer_is_the_house_rules_fault(decision, answer):
    with pytest.raises(HouseRuleError, match="is impossible"):
        answering(decision, answer)


@pytest.mark.parametrize(
    ("decision", "answer", "cause"),
    [
        (decisions.clue_sites, CellSet([Cell.A0, Cell.C39]), "this island has no cell C39"),
        (decisions.legs_in_move, 0, "from 1 to 20"),
        (decisions.offer_order, (0, 0, 2), "from 0 to 1"),
        (decisions.curse_cost, CurseCost((0,)), "gold: item 1: 0 is not a whole number from 1 to 99"),
        (decisions.curse_cost, CurseCost(amulets=-1), "amulets: -1 is not a whole number from 0 to 0"),
        (decisions.pursuit, Pursuit((0,), 21), "steps: 21 is not a whole number from 1 to 20"),
        (decisions.penalty, Penalty(3), "turns: 3 is not a whole number from 0 to 2"),
    ],
)
def test_an_impossible_answer_is_told_what_is_possible(decision, answer, cause):
    with pytest.raises(HouseRuleError, match=rf"{cause}\b"):
        answering(decision, answer)


def test_hunters_that_swap_victims_for_ever_cannot_hang_a_move():
    def the_other_explorer(game, table, hunter):
        return Pursuit(
            tuple(seat for seat, one in enumerate(table.players) if one.explorer is not hunter.cell)
        )

    state = under(house_of({decisions.pursuit: the_other_explorer}), at("A2 A3", tribes="A2 A3", turn="P2"))
    assert legal(after(state, "end")) == ["surrender"]


WILD = {
    decisions.clue_sites: lambda game, board, clue: board.island.around(
        decisions.clue_sites(game, board, clue)
    ),
    decisions.legs_in_move: lambda game, table, seat: table.players[seat].explorer % 5 or Die(range(1, 7)),
    decisions.transfers: lambda game, table, seat, others, _: [
        Transfer(other, seat, table.players[other].gold, table.players[other].amulets) for other in others
    ],
    decisions.amulet_target: lambda game, table, statue, facing: table.players[table.totem].explorer,
    decisions.score: lambda game, table, seat: table.players[seat].amulets - table.players[seat].roses,
    decisions.offer_order: lambda game, table, roses, discoverer: sorted(roses),
    decisions.curse_cost: lambda game, table, seat, _: CurseCost(
        table.players[seat].gold, table.players[seat].amulets
    ),
    decisions.pursuit: lambda game, table, _: Pursuit(
        [seat for seat, one in enumerate(table.players) if one.explorer], 2
    ),
    decisions.habitat: lambda game, board, kind: Habitat(board.island.land - board.huts),
    decisions.penalty: lambda game, table, seat, *_: Penalty(table.round % 3, table.players[seat].gold[:1]),
    decisions.volcano_wakes: lambda game, table, face, gold_deck_size: gold_deck_size < 35,
    decisions.winners: lambda game, table: [table.totem],
}


@pytest.mark.parametrize("seed", [0, *(pytest.param(seed, marks=pytest.mark.deep) for seed in range(1, 40))])
def test_a_wild_house_conserves_everything_and_its_positions_round_trip(seed):
    game = Tobago.create(2 + seed % 3, {"volcano": True, "halt": "all_pawns"}).with_house(house_of(WILD))
    replaced = {decision.clause for decision in Tobago.types.decisions}
    claims = [claim for claim in game.invariants() if replaced.isdisjoint(claim.clauses)]
    assert sum("conserved" in claim.name for claim in claims) == 4
    state, rng = game.start(), Random(seed)
    for number in range(600):
        if not state.to_act:
            break
        actor = state.to_act[0]
        move = state.random_outcome(rng) if actor is CHANCE else rng.choice(state.legal_moves(actor)[:8])
        step = Transition(state, actor, move, *state.step(actor, move))
        state = step.after
        assert broken(claims, step) == []
        assert number % 7 or game.start(state.position()) == state


def house_file(name):
    return runpy.run_path(HOUSES / f"{name}.py")["HOUSE"]


def test_under_the_house_file_a_predator_costs_an_amulet_and_a_tribe_does_not():
    def after_meeting(*moves, **entries):
        state = under(house_file("predators-take-amulets"), at("A2 C0", **entries))
        return seen(after(state, "go A3", *moves), "amulets", "turn")

    assert after_meeting("d6 1", panthers="A3", amulets=[1, 0]) == ([0, 0], "P1")
    assert after_meeting("d6 1", panthers="A3") == ([0, 0], "P2")
    assert after_meeting("surrender", tribes="A3", amulets=[1, 0]) == ([1, 0], "P2")


@pytest.mark.parametrize(
    ("gold", "face", "phase"), [("4 5", "A0", "turn"), ("5 5", "A0", "fissures"), ("5 5", "B0", "turn")]
)
def test_under_the_house_file_the_volcano_waits_for_a_rich_player(gold, face, phase):
    state = under(house_file("late-volcano"), at("A0 C0", phase="wake", gold=["", gold]))
    assert seen(after(state, f"d12 {face}"), "phase") == phase


def test_a_roll_picks_among_the_ends_of_several_steps():
    house = house_of(
        {
            decisions.pursuit: lambda *facts: Pursuit((0,), 2),
            decisions.habitat: lambda game, board, kind: Habitat(board.island.land),
        }
    )
    state = after(under(house, at("A0 C0", panthers="C2", turn="P2")), "end")
    assert refused(state, "step C2")[2]["cells"] == ["A1", "B0"]


def transferring(*transfers):
    """The amulets of three explorers, once the first has joined the other two."""
    house = house_of({decisions.transfers: lambda *facts: transfers})
    return seen(after(under(house, at("A0 A1 A1", amulets=[0, 4, 0])), "go A1"), "amulets")


def test_any_two_explorers_on_a_cell_may_trade_all_that_they_hold_and_no_more():
    assert transferring(Transfer(1, 0, amulets=1), Transfer(1, 2, amulets=3)) == [1, 0, 3]
    with pytest.raises(HouseRuleError, match="4 is not a whole number from 0 to 3"):
        transferring(Transfer(1, 0, amulets=1), Transfer(1, 2, amulets=4))


def test_a_die_has_six_faces_of_one_leg_or_more():
    assert seen(answering(decisions.legs_in_move, Die((1,) * 6))[0], "phase") == "legs"
    with pytest.raises(HouseRuleError, match="each of the 6 faces"):
        answering(decisions.legs_in_move, Die((2,) * 7))


def test_the_last_of_four_seats_may_be_offered_gold_first():
    state = at("A2 C0 C0 C0", treasures=["P4 in-forest, P1 next-to-beach"])
    house = house_of({decisions.offer_order: lambda game, table, roses, discoverer: roses[::-1]})
    assert seen(after(under(house, state), "dig T1"), "queue")[0] == "P4"


@pytest.mark.parametrize("winner", [0, 1])
def test_a_house_that_names_one_of_two_tied_seats_has_broken_no_tie_on_gold(winner):
    state = under(
        house_of({decisions.winners: lambda *facts: [winner]}), at("A0 C0", gold=["", "2"], **LAST_OFFER)
    )
    assert play(state, "accept")[1][-1] == ev.GameWon("game.winner", (winner,), 2, tied=False)


@pytest.mark.parametrize(
    ("spared", "turn", "caught"),
    [(None, Turn(0), True), (Pawn.TRIBE2, Turn(0), False), (Pawn.TRIBE2, Turn(0, last_leg="own"), True)],
)
def test_under_a_house_a_penniless_player_is_asked_only_as_the_turn_after_a_penalty_starts(
    spared, turn, caught
):
    player, game = decisions.Player(15, spared=spared), Tobago(2)
    assert is_caught_at_once(game, player, turn)
    assert (
        is_caught_at_once(game.with_house(house_of({decisions.score: decisions.score})), player, turn)
        is caught
    )


def test_transfers_are_asked_for_only_in_company_and_with_every_leg_left():
    asked = []
    house = house_of({decisions.transfers: lambda game, table, *facts: asked.append(facts) or []})
    state = at("A1 C0 A1", turn="P2", legs=2, extra_legs=4)
    after(under(house, state), "go B0", "go A1")
    assert asked == [(1, (0, 2), 4)]


def test_amulets_that_change_hands_are_counted_out_and_in():
    house = house_of({decisions.transfers: lambda *facts: [Transfer(1, 0, amulets=1)]})
    assert seen(after(under(house, at("A0 A1", amulets=[1, 4])), "go A1"), "amulets") == [2, 3]


def test_a_statue_that_raises_no_amulet_does_not_stop_the_next():
    house = house_of(
        {decisions.amulet_target: lambda game, table, statue, facing: None if statue is Cell.A9 else statue}
    )
    state = at("A0 C0", island="A B C", statues="A9 E, B18 E", **LAST_OFFER)
    assert seen(after(under(house, state), "accept"), "risen") == "B18"


def test_a_predator_cannot_be_driven_into_an_eruption():
    house = house_of({decisions.cell_after_attack: lambda *facts: Cell.A4})
    state = under(house, at("A0 C0", panthers="A1", volcano="B5", volcano_step=6))
    with pytest.raises(HouseRuleError, match="may not step onto that cell"):
        after(state, "go A1", "d6 6")


def test_a_penalty_and_a_transfer_are_of_nothing_by_default():
    assert (Penalty(), Transfer(0, 1)) == (Penalty(0, (), 0), Transfer(0, 1, (), 0))
