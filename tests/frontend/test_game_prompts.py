"""Each game's picks, blocked pieces and previews, in positions whose answers the rules give."""

from talaia_rules import new_game
from talaia_rules.frontend import prompt
from talaia_rules.house import HouseRules, load_house, replace
from talaia_rules.talaia import Talaia
from talaia_rules.talaia import decisions as talaia_decisions
from talaia_rules.tobago import Tobago
from talaia_rules.tobago import decisions as tobago_decisions
from tests.driving import after
from tests.frontend.walking import blocked, choice, mover, targets
from tests.support import ROOT

HANDS = {"hands": ["MA5 ME1", "MA2 IB3", "IB9 X"]}
SALE = {"round": 2, "phase": "sale", "stored": ["MA1", "IB2", "ME3"], "warehouses": ["IB4", "", ""]}
ISLAND = {
    "island": ["B B F F F M", " P R R F L L", "P P R M M L"],
    "explorers": ["A2", "C0"],
    "treasures": ["P2 in-forest"],
    "hands": ["next-to-lake in-lake", ""],
}


def club_night():
    return Talaia(3).with_house(load_house(ROOT / "docs" / "houses" / "club-night.py"))


def test_a_card_that_does_not_follow_is_blocked():
    step = prompt(*mover(after(Talaia(3).start(HANDS), "MA5")))
    assert (step.text, [each.target for each in step.choices]) == ("Follow Mallorca.", ["card:MA2"])
    assert blocked(step) == {"card:IB3": "play.follow"}


def test_a_card_comes_before_its_calls_which_come_in_any_order():
    game, view = mover(after(Talaia(3).start(HANDS), "MA5", "MA2"))
    assert (
        prompt(game, view, ["card:IB9"]).text == "Play Ibiza 9. You may first light the fire and call smoke."
    )
    for calls in (["call:fire", "call:smoke"], ["call:smoke", "call:fire"]):
        assert str(prompt(game, view, ["card:IB9", *calls, "done"]).move) == "IB9 fire smoke"
    marks = targets(prompt(game, view, ["card:IB9"]).panels())
    assert (marks["card:IB9"].get("class"), marks["call:fire"].get("role")) == ("card picked", "button")


def test_a_call_is_blocked_by_the_rules_or_by_the_house():
    step = prompt(*mover(club_night().start(HANDS)), ["card:MA5"])
    assert blocked(step) == {"call:fire": "fire.light", "call:smoke": "house.late-smoke"}
    assert "Nobody may call smoke in the last trick" in step.blocked[1].text


def test_the_last_card_previews_the_trick():
    game, view = mover(after(Talaia(3).start(HANDS), "MA5", "MA2"))
    step = prompt(game, view, ["card:IB9"])
    assert choice(step, "done").preview.text == "P1 would win the trick. Mallorca would go from 2 to 4."
    assert choice(step, "call:fire").preview.text == "You would win the trick. Ibiza would go from 2 to 1."


def test_the_preview_of_a_trick_follows_the_house():
    for game, winner in ((Talaia(3), "P2"), (club_night(), "You")):
        state = after(game.start({"hands": ["MA5 ME1", "X IB3", "IB9 X"]}), "MA5", "X board")
        assert choice(prompt(*mover(state), ["card:X"]), "board").preview.text.startswith(
            f"{winner} would win"
        )


def test_cards_are_sold_in_any_order_at_the_payment_in_force():
    @replace(talaia_decisions.payment, en="A card earns its rank.")
    def by_rank(sales, seat, card):
        return card.rank

    house = HouseRules(Talaia, "ranks", revision=1, rules=[by_rank])
    for game, earns in (
        (Talaia(3), "4 points."),
        (Talaia(3).with_house(house), "5 points, if nobody else sells."),
    ):
        view = game.start(SALE).view(0)
        for cards in (["card:MA1", "card:IB4"], ["card:IB4", "card:MA1"]):
            assert choice(prompt(game, view, cards), "done").preview.text == f"The sale would earn {earns}"
            assert str(prompt(game, view, [*cards, "done"]).move) == "sell MA1 IB4"


def test_a_tile_on_a_repeat_is_then_given_a_heading():
    state = new_game("plan-de-secours", 3).start({"pile": "L X", "hands": ["L-ghost S S", "R R S", "L R X"]})
    game, view = mover(state)
    assert blocked(prompt(game, view)) == {"deck:top": "turn.choice"}
    # The pile leads west, so a tile that heads east is turned right round, and its left turn points north.
    assert (
        choice(prompt(game, view, ["tile:L-ghost"]), "facing:east").preview.text
        == "Its arrow will point north."
    )
    assert str(prompt(game, view, ["tile:L-ghost", "facing:east"]).move) == "L-ghost turned 180"
    asked = prompt(*mover(after(state, "lost")))
    assert [each.label for each in asked.choices] == ["Follow with your Lost tile", "Stay in"]
    assert blocked(asked)["tile:R"] == "lost.follow"


def test_a_clue_previews_the_sites_that_it_would_leave():
    game, view = mover(Tobago(2).start(ISLAND))
    preview = choice(prompt(game, view, ["clue:next-to-lake"]), "treasure:T1").preview
    assert (preview.text, preview.targets) == (
        "It would leave 2 sites of 4 for treasure 1.",
        ("cell:A4", "cell:B3"),
    )
    assert blocked(prompt(game, view, ["clue:in-lake"])) == {"treasure:T1": "clue.play"}


def test_the_preview_of_a_clue_follows_the_house():
    @replace(tobago_decisions.clue_sites, en="Every clue is read the other way round.")
    def contrary(game, board, clue):
        return board.island.land - tobago_decisions.clue_sites(game, board, clue)

    game = Tobago(2).with_house(HouseRules(Tobago, "contrary", revision=1, rules=[contrary]))
    step = prompt(*mover(game.start(ISLAND | {"treasures": []})), ["clue:in-lake"])
    assert choice(step, "treasure:T1").preview.text == "It would leave 15 sites of 18 for treasure 1."


def test_a_leg_previews_its_route_and_a_far_cell_is_blocked():
    step = prompt(*mover(Tobago(2).start(ISLAND)))
    assert choice(step, "cell:A4").preview.targets == ("cell:A2", "cell:A3", "cell:A4")
    assert blocked(step)["cell:C5"] == "move.legs"
    assert step.text == "Pick a clue to lay, or a cell to start a move of 3 legs."


def test_an_amulet_opens_a_menu_of_its_powers():
    game, view = mover(Tobago(2).start(ISLAND | {"amulets": [1, 0]}))
    step = prompt(game, view, ["amulet", "lift"])
    assert [each.target for each in step.choices] == ["treasure:T1"]
    assert blocked(step) == dict.fromkeys(["treasure:T2", "treasure:T3", "treasure:T4"], "clue.markers")
    assert str(prompt(game, view, ["amulet", "lift", "treasure:T1", "cell:B3"]).move) == "amulet lift T1 B3"
