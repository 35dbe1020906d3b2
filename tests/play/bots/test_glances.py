"""A built-in bot that is spared its view learns nothing that the view lacks, and plays the same."""

from random import Random

import attrs
import pytest

from talaia_rules import CHANCE, InputError, new_game
from talaia_rules.play import Bot, make_bot, play_match
from talaia_rules.talaia.kit.bots import glance as talaia
from talaia_rules.tobago import Cell
from talaia_rules.tobago.geography.cell_set import NO_CELLS, CellSet
from talaia_rules.tobago.kit.bots import glance as tobago
from talaia_rules.tobago.kit.bots.routes import FAR, legs_between, legs_from
from talaia_rules.tobago.table import PublicTable
from talaia_rules.tobago.view import board_in

TABLES = [
    ("talaia", "heuristic", {}),
    ("tobago", "purposeful", {}),
    ("tobago", "purposeful", {"setup": "players", "volcano": True, "marker_action": True}),
]


def decisions(name, bot, options):
    """Each state in which a seat moves in two games, with that seat and its view."""
    matches = [play_match(new_game(name, options=options), bot, index=index) for index in range(2)]
    steps = [step for match in matches for step in match.transitions() if step.actor is not CHANCE]
    assert len(steps) > 200
    return [(step.before, step.actor, step.before.view(step.actor)) for step in steps]


def test_a_glance_at_talaia_is_a_part_of_the_view():
    for state, seat, view in decisions(*TABLES[0]):
        glance = talaia.glance_at(state, seat, view.legal_moves)
        if view.phase == "tricks":
            seen = attrs.asdict(glance, recurse=False)
            assert seen == {name: getattr(view, name) for name in seen}
        else:
            assert glance is None


@pytest.mark.parametrize("table", TABLES[1:])
def test_a_glance_at_tobago_can_be_made_from_the_view(table):
    for state, seat, view in decisions(*table):
        glance = tobago.glance_at(state, seat, view.legal_moves)
        assert glance == tobago.glance_in(view, board_in(view))
        assert type(glance.table) is PublicTable


@pytest.mark.parametrize(("name", "bot", "options"), TABLES)
def test_a_bot_plays_the_same_from_views_alone(name, bot, options):
    class Looking(Bot):
        def __init__(self, game, rng):
            self.bot = make_bot(game, bot, rng)

        def choose(self, view):
            return self.bot.choose(view)

    game = new_game(name, options=options)
    for index in range(3):
        assert play_match(game, Looking, index=index).moves == play_match(game, bot, index=index).moves


@pytest.mark.parametrize(("name", "bot", "options"), TABLES[:2])
def test_a_bot_refuses_a_view_with_no_move(name, bot, options):
    game = new_game(name)
    with pytest.raises(InputError, match="seat that is to act"):
        make_bot(game, bot, Random(0)).choose(game.start().view(None))


def test_the_legs_to_several_goals_are_those_to_the_nearest_of_them():
    island, rng = new_game("tobago").components.island_for("ABC"), Random(0)
    cells = list(island.land)
    for barred in (NO_CELLS, island.within(Cell.B16, 2)):
        free = list(island.land - barred)
        for count in range(4):
            goals = rng.sample(cells, count)
            nearest = [
                min([legs_from(island, cell, barred)[goal] for goal in goals] or [FAR]) for cell in free
            ]
            assert legs_between(island, free, CellSet(goals), barred) == nearest
